"""Importing a stock data directory by copying it."""

import errno
import os
import shutil
import subprocess
import sys

import pytest

from boinc_desktop.core.stock import importing
from boinc_desktop.core.stock.importing import import_directory
from boinc_desktop.core.stock.reader import StockError
from tests.support.netns import needs_root
from tests.support.stock import StockDirectory, job, snapshot, tag
from tests.support.world import StoryWorld

HOLD_A_LOCK = (
    "import fcntl, sys; f = open(sys.argv[1], 'w'); fcntl.lockf(f, fcntl.LOCK_EX); print(); input()"
)


@pytest.fixture
def stock(tmp_path):
    stock = StockDirectory(tmp_path / "stock")
    stock.items.append(job("a"))
    stock.slot(0, "a")
    stock.save()
    return stock


@pytest.fixture
def ours(tmp_path):
    return tmp_path / "ours"


def test_the_original_is_only_read(stock, ours):
    before = snapshot(stock.path)
    [project] = import_directory(stock.path, ours).projects
    assert (project.name, project.hostid, project.tasks, project.in_progress) == ("Alpha", 7, 1, 1)
    assert snapshot(stock.path) == before


def test_it_says_which_grants_the_tasks_now_wait_for(stock, ours):
    version = {"app_name": "sieve", "version_num": 100, "needs_network": True}
    program = tag("file_ref", file_name="sieve_100", main_program=True)
    stock.items.append(tag("app_version", program, plan_class="vbox64", **version))
    stock.save()
    [remark] = import_directory(stock.path, ours).remarks
    assert remark.endswith("boinc-desktop grant http://alpha.example/ virtualbox")


def test_a_second_import_changes_nothing(stock, ours):
    import_directory(stock.path, ours)
    (ours / "slots/0/checkpoint").write_text("later")
    assert "taken over already" in import_directory(stock.path, ours).remarks[0]
    assert (ours / "slots/0/checkpoint").read_text() == "later"


def test_settings_are_copied_through_links_but_never_over_our_own(stock, ours, tmp_path):
    (tmp_path / "etc.xml").write_text(tag("cc_config"))
    (stock.path / "cc_config.xml").symlink_to(tmp_path / "etc.xml")
    (stock.path / "global_prefs_override.xml").write_text("theirs")
    (stock.files / "app_config.xml").write_text("limits")
    ours.mkdir()
    (ours / "global_prefs_override.xml").write_text("ours")
    [remark] = import_directory(stock.path, ours).remarks
    assert "global_prefs_override.xml was left out" in remark
    assert (ours / "global_prefs_override.xml").read_text() == "ours"
    assert not (ours / "cc_config.xml").is_symlink() and (ours / "cc_config.xml").exists()
    assert (ours / "projects" / stock.id / "app_config.xml").read_text() == "limits"


def test_a_slot_that_we_use_is_left_alone(stock, ours):
    (ours / "slots/0").mkdir(parents=True)
    (ours / "slots/0/checkpoint").write_text("ours")
    world = StoryWorld(ours / "state.sqlite")
    world.given_running_task(project="beta.example")
    world.close()
    import_directory(stock.path, ours)
    assert [(ours / f"slots/{n}/checkpoint").read_text() for n in (0, 1)] == ["ours", "a"]


def test_what_an_app_left_in_its_slot_leads_the_copy_nowhere(stock, ours, tmp_path):
    slot = stock.path / "slots/0"
    (slot / "link").symlink_to(tmp_path)
    os.mkfifo(slot / "pipe")
    (slot / "boinc_mmap_file").touch()
    (slot / "checkpoint").chmod(0o6777)
    import_directory(stock.path, ours)
    assert sorted(os.listdir(ours / "slots/0")) == ["checkpoint", "link"]
    assert os.readlink(ours / "slots/0/link") == str(tmp_path)
    assert (ours / "slots/0/checkpoint").stat().st_mode & 0o7777 == 0o755


def test_a_project_on_another_disk_is_copied(stock, ours, tmp_path):
    stock.files.symlink_to(stock.files.rename(tmp_path / "elsewhere"))
    import_directory(stock.path, ours)
    assert (ours / "projects" / stock.id / "sieve_100").is_file()


@needs_root
def test_a_link_to_another_users_files_is_refused(stock, ours, tmp_path):
    stock.files.symlink_to(stock.files.rename(tmp_path / "private"))
    os.chown(tmp_path / "private", 4321, 4321)
    with pytest.raises(StockError, match="which is another user's"):
        import_directory(stock.path, ours)


@needs_root
@pytest.mark.parametrize(("folder_mode", "mode"), [(0o755, 0o600), (0o700, 0o644)])
@pytest.mark.parametrize("name", ["remote_hosts.cfg", "client_state_next.xml", "account_x.xml"])
def test_root_reads_nothing_through_a_link_that_the_stock_client_could_not(
    stock, ours, open_dir, name, folder_mode, mode
):
    (secret := open_dir / "secret").write_text("hush")
    secret.chmod(mode)
    open_dir.chmod(folder_mode)
    (stock.path / name).symlink_to(secret)
    os.chown(stock.path, 4321, 4321)
    try:
        said = " ".join(import_directory(stock.path, ours).remarks)
    except StockError as error:
        said = str(error)
    assert name in said and "another user's private file" in said
    assert not [path for path in ours.iterdir() if path.is_file() and b"hush" in path.read_bytes()]


@needs_root
def test_a_link_to_roots_settings_for_the_stock_clients_group_is_followed(stock, ours, open_dir):
    (settings := open_dir / "hosts").write_text("laptop")
    settings.chmod(0o640)
    os.chown(settings, 0, 4321)
    (stock.path / "remote_hosts.cfg").symlink_to(settings)
    os.chown(stock.path, 4321, 4321)
    import_directory(stock.path, ours)
    assert (ours / "remote_hosts.cfg").read_text() == "laptop"


@needs_root
def test_what_root_imports_for_a_user_is_that_users(stock, ours):
    ours.mkdir()
    os.chown(ours, 4321, 4321)
    import_directory(stock.path, ours)
    assert {path.lstat().st_uid for path in ours.rglob("*")} == {4321}


@pytest.mark.parametrize(
    ("lock", "who"), [("lockfile", "a BOINC client"), ("slots/0/boinc_lockfile", "a science app")]
)
def test_a_directory_that_is_in_use_is_refused(stock, ours, lock, who):
    command = [sys.executable, "-uc", HOLD_A_LOCK, stock.path / lock]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(StockError, match=rf"in use by {who} \(process {holder.pid}\)"):
            import_directory(stock.path, ours)
        holder.kill()
    assert not ours.exists()


def test_too_little_room_is_found_out_first(stock, ours):
    with (stock.files / "huge").open("wb") as sparse:
        sparse.truncate(shutil.disk_usage(stock.path).free + (1 << 30))
    with pytest.raises(StockError, match=r"The copy needs \d+ MB"):
        import_directory(stock.path, ours)
    assert not (ours / "projects").exists()


def test_a_copy_that_fails_midway_is_undone_and_can_be_tried_again(stock, ours, monkeypatch):
    def fail_on_slots(source, target, copy=importing.copy_tree):
        copy(source, target)
        if source.parent.name == "slots":
            raise OSError(errno.EIO, "Input/output error", str(source))

    with monkeypatch.context() as patch, pytest.raises(StockError, match=r"slots.0: Input/output"):
        patch.setattr(importing, "copy_tree", fail_on_slots)
        import_directory(stock.path, ours)
    assert not list(ours.glob("*/*"))
    assert import_directory(stock.path, ours).projects[0].in_progress == 1


def test_wrong_directories_are_refused(stock, ours, tmp_path):
    other = StockDirectory(tmp_path / "other").save()
    ours.mkdir()
    for source, target, cause in (
        (ours, other, "is not a BOINC data directory"),
        (stock.path, stock.path / "inside", "inside the other"),
        (stock.path, other, "is itself a stock data directory"),
    ):
        with pytest.raises(StockError, match=cause):
            import_directory(source, target)
