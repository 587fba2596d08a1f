"""Whatever happens to one of the store's files, the last commit comes back."""

import contextlib
import shutil
import sqlite3
from random import Random

import pytest

from boinc_desktop.core.store import Store, StoreError, backup_log, database, peek
from boinc_desktop.engine.messages.host import SetMode
from boinc_desktop.engine.messages.lifecycle import NoticeCleared, NoticeRaised
from boinc_desktop.protocol.codes import Mode
from tests.support.world import PROJECT, StoryWorld


def rows(state):
    return {name: list(table) for name, table in state.tables.items() if table.stored}


def contents(folder):
    """Each file's bytes, but for the log's index, which SQLite changes even when reading."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if "-shm" not in path.name}


def notice(world):
    return world.state.notices[("", "store-mended")].text


@pytest.fixture(scope="module")
def snapshots(tmp_path_factory):
    """One state, as a core leaves it when it is killed and when it quits."""
    quit_, killed = tmp_path_factory.mktemp("quit"), tmp_path_factory.mktemp("killed")
    world = StoryWorld(quit_ / "state.sqlite")
    world.given_tasks(*(f"job{n}" for n in range(12)), inputs=["{}.in"], outputs=["{}.out"])
    world.crash_and_restart()
    world.end_app(world.start_apps()[0].key)
    world.collect()
    (quit_ / "state.reserve").write_bytes(b"")
    shutil.copytree(quit_, killed, dirs_exist_ok=True)
    world.close()
    return {"quit": quit_, "killed": killed, "rows": rows(peek(quit_ / "state.sqlite"))}


@pytest.fixture
def copy_store(snapshots, tmp_path):
    def copy(how, name="data"):
        return shutil.copytree(snapshots[how], tmp_path / name) / "state.sqlite"

    return copy


def edit(path, change):
    path.write_bytes(change(path.read_bytes()))


def log_of(path):
    return path.with_name(path.name + "-wal")


DAMAGES = {
    "emptied": ("quit", lambda p: edit(p, lambda data: b"")),
    "cut short": ("quit", lambda p: edit(p, lambda data: data[: len(data) // 2])),
    "zeroed": ("quit", lambda p: edit(p, lambda data: bytes(len(data)))),
    "no database": ("quit", lambda p: edit(p, lambda data: b"precious" * 200)),
    "a page lost": ("quit", lambda p: edit(p, lambda d: d[:4096] + bytes(4096) + d[8192:])),
    "a digit changed": ("quit", lambda p: edit(p, lambda d: d.replace(b'id":7', b'id":8'))),
    "marked read-only": ("quit", lambda p: edit(p, lambda d: d[:18] + b"\x09" + d[19:])),
    "an absurd format": ("quit", lambda p: edit(p, lambda d: d[:61] + b"\x10" + d[62:])),
    "format 1": ("quit", lambda p: edit(p, lambda d: d[:63] + b"\x01" + d[64:])),
    "log cut short": ("killed", lambda p: edit(log_of(p), lambda data: data[:-5000])),
    "log deleted": ("killed", lambda p: log_of(p).unlink()),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_database_is_kept_aside_and_the_last_commit_restored(
    snapshots, copy_store, damage
):
    how, do_damage = DAMAGES[damage]
    do_damage(path := copy_store(how))
    damaged = path.read_bytes()

    with contextlib.closing(Store(path, durable=False)) as store:
        assert rows(store.load()) == snapshots["rows"]
        assert path.with_name(store.news.kept_as).read_bytes() == damaged

    with contextlib.closing(Store(path, durable=False)) as store:
        assert store.news is None


@pytest.mark.parametrize("count", [25, pytest.param(3000, marks=pytest.mark.long)])
def test_no_random_damage_to_any_one_file_changes_the_state(snapshots, copy_store, count):
    restored = 0
    for seed in range(count):
        rng = Random(seed)
        path = copy_store(rng.choice(["quit", "killed"]))
        victim = rng.choice(sorted(path.parent.glob("state.s*")))
        data = bytearray(victim.read_bytes())
        at, size = rng.randrange(rng.choice([200, len(data)])), rng.choice([1, 1, 8, 512])
        format_number = data[60:64]
        data[at : at + size] = rng.randbytes(size)
        found = int.from_bytes(data[60:64])
        if victim == path and database.latest_format() < found <= database.LAST_FORMAT:
            data[60:64] = format_number  # or it would be refused as a newer release's
        victim.write_bytes(data)

        with contextlib.closing(Store(path, durable=False)) as store:
            state = store.load()
            assert rows(state) == snapshots["rows"], seed
            store.commit({state.tasks: state.tasks.keys()})
            restored += store.news is not None
        shutil.rmtree(path.parent)
    assert restored > count / 10


def test_the_volunteer_is_told_for_a_week_and_the_work_goes_on(copy_store):
    edit(path := copy_store("quit"), lambda data: data[:5000])
    world = StoryWorld(path)
    [kept] = path.parent.glob("damaged-*")
    assert "restored" in notice(world) and kept.name in notice(world)
    assert len(world.start_apps()) == 2

    world.crash_and_restart()
    assert notice(world)
    world.now += 8 * 86_400
    world.crash_and_restart()
    assert ("", "store-mended") not in world.state.notices
    world.close()


def test_a_deleted_database_is_restored(snapshots, copy_store):
    (path := copy_store("quit")).unlink()
    with contextlib.closing(Store(path)) as store:
        assert rows(store.load()) == snapshots["rows"]
        assert store.news.kept_as == ""


def test_a_backup_log_that_ends_early_gets_a_notice_and_repeats_no_sequence_number(world, tmp_path):
    world.given_project()
    earlier = (tmp_path / "state.spare").read_bytes()
    world.call()
    world.crash_and_restart()
    sent = world.call().request.rpc_seqno
    world.close()
    (tmp_path / "state.spare").write_bytes(earlier)
    (tmp_path / "state.sqlite").write_bytes(b"")

    world.crash_and_restart()

    assert world.call().request.rpc_seqno > sent
    assert "may lack the latest changes" in notice(world)


def test_with_both_copies_damaged_the_core_starts_afresh_and_says_so(copy_store):
    edit(path := copy_store("quit"), lambda data: data[:5000])
    edit(path.with_suffix(".spare"), lambda data: data[:20])

    world = StoryWorld(path)

    assert not world.state.tasks and "must be fetched again" in notice(world)
    assert [kept.stat().st_size for kept in path.parent.glob("damaged-*")] == [5000]
    world.close()


def test_commits_beyond_a_hole_in_the_backup_log_never_come_back(tmp_path):
    written = backup_log.BackupLog(path := tmp_path / "state.spare")
    written.rewrite([], 2, 0, durable=False)
    hole = path.stat().st_size
    for serial in (1, 2):
        written.append([(b"table", b"key", b"old")], 2, serial)
    edit(path, lambda data: data[:hole] + b"\0" + data[hole + 1 :])

    backup_log.BackupLog(path).append([row := (b"table", b"key", b"new")], 2, 1)

    assert list(backup_log.BackupLog(path).rows()) == [row]


def test_a_damaged_backup_log_is_renewed_without_a_notice(snapshots, copy_store):
    edit((path := copy_store("quit")).with_suffix(".spare"), lambda data: data[:-3])
    with contextlib.closing(Store(path)) as store:
        assert store.news is None
    path.unlink()
    with contextlib.closing(Store(path)) as store:
        assert rows(store.load()) == snapshots["rows"]


def test_files_deleted_under_a_running_core_are_written_again(world, tmp_path):
    world.given_tasks("job")
    for path in tmp_path.glob("state.*"):
        path.unlink()

    world.feed(SetMode("computing", Mode.NEVER))
    world.advance(1)
    assert "restored" in notice(world) and "may lack" not in notice(world)
    world.crash_and_restart()

    assert PROJECT in world.state.projects and len(world.state.tasks) == 1
    assert world.state.modes.value.computing.permanent is Mode.NEVER


def test_damage_that_a_running_core_meets_is_repaired_from_memory(copy_store):
    world = StoryWorld(path := copy_store("quit"))
    with contextlib.closing(sqlite3.connect(path)) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # which also makes the core read afresh
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(bytes(8192))

    world.feed(SetMode("computing", Mode.NEVER))
    world.advance(1)

    assert "kept in the data directory" in notice(world)
    world.assert_stored()
    assert len(world.state.tasks) == 12
    world.close()


def test_damage_that_comes_straight_back_holds_work_up_and_leaves_one_damaged_copy(tmp_path):
    world = StoryWorld(path := tmp_path / "state.sqlite")
    for mode in (Mode.NEVER, Mode.AUTO, Mode.ALWAYS):
        (tmp_path / "other").write_bytes(b"no database")
        (tmp_path / "other").replace(path)
        world.feed(SetMode("computing", mode))

    assert "deleted or replaced" in world.state.notices["", "store"].text
    assert len(list(tmp_path.glob("damaged-*.sqlite"))) == 1
    world.close()


def test_the_backup_log_does_not_grow_without_end(world, tmp_path, monkeypatch):
    monkeypatch.setattr(backup_log, "SLACK_BYTES", 10_000)
    for number in range(100):
        world.feed(NoticeRaised("any", f"{number} " * 500))
    world.feed(NoticeCleared("any"))
    assert (tmp_path / "state.spare").stat().st_size < 30_000

    world.close()
    (tmp_path / "state.sqlite").unlink()
    world.crash_and_restart()
    assert [each.topic for each in world.state.notices] == ["store-mended"]


@pytest.mark.parametrize("how", ["quit", "killed", "its database damaged"])
def test_a_store_from_a_newer_release_is_refused_untouched(copy_store, tmp_path, monkeypatch, how):
    path = copy_store("quit", "newer")
    with monkeypatch.context() as newer:
        newer.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, lambda db: None))
        with contextlib.closing(Store(path)):
            if how == "killed":  # the new format is still only in the log
                path = shutil.copytree(path.parent, tmp_path / "killed") / path.name
                path.with_suffix(".spare").unlink()
    if how == "its database damaged":
        edit(path, lambda data: data[100:])
    before = contents(path.parent)

    with pytest.raises(StoreError, match="newer release"):
        Store(path)

    assert contents(path.parent) == before


def test_a_backup_log_in_an_older_format_is_restored_and_then_migrated(copy_store, monkeypatch):
    def rename(db):
        db.execute("UPDATE rows SET value = replace(value, '\"Sieve\"', '\"Riddle\"')")

    (path := copy_store("quit")).write_bytes(b"")
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, rename))
    with contextlib.closing(Store(path)) as store:
        assert [each.app.user_friendly_name for each in store.load().apps] == ["Riddle"]


def test_a_look_at_a_damaged_store_changes_nothing(copy_store):
    edit(path := copy_store("quit"), lambda data: data[:5000])
    before = contents(path.parent)
    with pytest.raises(StoreError, match="cannot be opened"):
        peek(path)
    assert contents(path.parent) == before
