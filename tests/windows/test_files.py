"""Files that are open elsewhere, odd and long names, and links in slots."""

import _winapi
import errno
import os
import shutil
import stat

import pytest

from boinc_desktop.core.stock.importing import import_directory
from boinc_desktop.core.stock.reader import StockError
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import OutputFile
from boinc_desktop.runtime import files, outputs, trees
from boinc_desktop.runtime.layout import Layout
from boinc_desktop.runtime.slots import Slot
from boinc_desktop.runtime.windows import files as windows_files
from boinc_desktop.runtime.windows.calls import closing
from tests.support.stock import StockDirectory


@pytest.fixture
def layout(tmp_path):
    return Layout(tmp_path)


@pytest.fixture
def slot(layout):
    (slot := Slot(layout, 0)).create()
    return slot


def download(layout, name, content):
    key = Key("project", name)
    layout.incoming(key).parent.mkdir(parents=True, exist_ok=True)
    layout.incoming(key).write_bytes(content)
    files.install(layout, key, executable=False)
    return key


def unshared(path):
    return closing(_winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, 3, 0, 0))


def test_a_file_is_replaced_once_a_scanner_lets_go_of_it(tmp_path, monkeypatch):
    (path := tmp_path / "settings").write_bytes(b"old")
    with path.open("rb") as scanner:
        monkeypatch.setattr(windows_files.time, "sleep", lambda _: scanner.close())
        files.write_atomically(path, b"new")
        assert scanner.closed
    assert path.read_bytes() == b"new"


def test_a_file_that_stays_open_is_left_whole_and_named(tmp_path):
    (path := tmp_path / "settings").write_bytes(b"old")
    with path.open("rb"), pytest.raises(OSError, match="settings"):
        files.write_atomically(path, b"new")
    assert [(found.name, found.read_bytes()) for found in tmp_path.iterdir()] == [
        ("settings", b"old")
    ]


def test_an_output_that_is_open_elsewhere_is_sealed_later_and_not_lost(layout, slot):
    slot.write("out", b"result")
    wanted = OutputFile("out_0", "out", copy=True)
    with unshared(slot.path / "out"), pytest.raises(OSError, match="Another program") as caught:
        outputs.seal(layout, "project", slot, wanted, final=True)
    assert caught.value.errno == errno.EBUSY
    assert outputs.seal(layout, "project", slot, wanted, final=True).content.size == 6


def test_one_open_file_does_not_keep_the_rest_of_a_slot(slot):
    for name in ("a", "held", "deep/z"):
        slot.write(name, b"x")
    (slot.path / "a").chmod(stat.S_IREAD)
    with unshared(slot.path / "held"), pytest.raises(OSError, match=r"Another program.*held"):
        slot.clear()
    assert slot.names() == ["held"]
    slot.clear()
    assert slot.names() == []


@pytest.mark.parametrize(
    ("lock", "who"), [("lockfile", "a BOINC client"), ("slots/0/boinc_lockfile", "a science app")]
)
def test_a_stock_directory_that_is_in_use_is_not_imported(tmp_path, lock, who):
    stock = StockDirectory(tmp_path / "stock")
    stock.save()
    (path := stock.path / lock).parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    with unshared(path), pytest.raises(StockError, match=f"in use by {who}"):
        import_directory(stock.path, tmp_path / "ours")


def test_a_file_that_is_being_written_counts_in_full(slot):
    with (slot.path / "growing").open("wb", buffering=0) as file:
        file.write(bytes(5000))
        assert trees.size(slot.path) == 5000


@pytest.mark.parametrize("name", ["nul", "COM1.txt", "n" * 240])
def test_a_download_of_any_name_is_a_file(layout, name):
    key = download(layout, name, b"content")
    with files.open_regular(layout.file(key)) as file:
        assert file.read() == b"content"
    assert os.listdir(layout.project("project")) == [name]
    trees.remove(layout.project("project"))
    assert not layout.project("project").exists()


def test_a_download_never_replaces_a_file_whose_name_differs_in_case(layout):
    first = download(layout, "Model.dat", b"first")
    with pytest.raises(FileExistsError, match="takes its name for that of another"):
        download(layout, "model.dat", b"second")
    assert layout.file(first).read_bytes() == b"first"


def test_a_tree_deeper_than_any_path_limit_is_measured_and_cleared(slot):
    name = "/".join(["directory"] * 40)
    slot.write(f"{name}/ünï 山", b"12345")
    assert (slot.read(f"{name}/ünï 山", 9), trees.size(slot.path)) == (b"12345", 5)
    slot.clear()
    assert slot.names() == []


def test_a_directory_of_many_files_is_listed_whole(slot):
    for number in range(700):
        (slot.path / f"{number:040}").write_bytes(b"x")
    assert trees.size(slot.path) == 700


def test_a_directory_in_the_way_is_not_worth_waiting_for(slot):
    slot.make_parents("init_data.xml/x")
    with pytest.raises(IsADirectoryError):
        slot.write("init_data.xml", b"")
    assert slot.names() == ["init_data.xml"]


@pytest.fixture
def private(tmp_path):
    (tmp_path / "private").mkdir()
    (tmp_path / "private" / "key").write_bytes(b"secret")
    yield tmp_path / "private"
    assert [(path.name, path.read_bytes()) for path in (tmp_path / "private").iterdir()] == [
        ("key", b"secret")
    ]


def test_a_junction_in_a_slot_leads_nowhere(slot, private):
    _winapi.CreateJunction(str(private), str(slot.path / "way"))
    assert (slot.read("way/key", 9), trees.size(slot.path)) == (None, 0)
    with pytest.raises(OSError, match="Is a link"):
        slot.write("way/key", b"overwritten")
    slot.discard("way/key")
    slot.clear()
    assert slot.names() == []


def test_an_import_follows_no_junction_of_an_app(tmp_path, private):
    stock = StockDirectory(tmp_path / "stock")
    _winapi.CreateJunction(str(private), str(stock.files / "way"))
    import_directory(stock.save(), tmp_path / "ours")
    assert os.listdir(tmp_path / "ours/projects" / stock.id) == ["sieve_100"]
    shutil.rmtree(stock.files)
    _winapi.CreateJunction(str(private), str(stock.files))
    with pytest.raises(StockError, match="Put the folder itself there"):
        import_directory(stock.path, tmp_path / "another")


def test_a_slot_that_became_a_junction_is_made_anew(slot, private):
    slot.path.rmdir()
    _winapi.CreateJunction(str(private), str(slot.path))
    assert slot.read("key", 9) is None
    slot.clear()
    slot.create()
    assert slot.names() == []
