"""What each release wrote, this one opens whole. If a test here fails, add a migration."""

import contextlib
import json
import shutil
import sqlite3

import msgspec
import pytest

from boinc_desktop import __version__
from boinc_desktop.core.store import STORE_FILE, Store
from boinc_desktop.core.store.database import _checksum
from boinc_desktop.emulator.world import EPOCH
from boinc_desktop.engine.state import State
from server_reference.account_manager.store import open_store
from server_reference.project import create_project, open_project
from server_reference.web import status_page
from tests.faults.keep_stores import KEPT, keep
from tests.support.world import StoryWorld


@pytest.fixture(params=sorted(KEPT.glob("*.zip")), ids=lambda archive: archive.stem)
def kept(request, tmp_path):
    shutil.unpack_archive(request.param, tmp_path / "kept")
    return tmp_path / "kept"


def query(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


def tables(path):
    return [name for [name] in query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")]


def counts(path):
    return {name: query(path, f"SELECT count(*) FROM {name}")[0][0] for name in tables(path)}


def shape(path):
    columns = {
        (table, name, kind, required)
        for table in tables(path)
        for _, name, kind, required, *_ in query(path, f"PRAGMA table_info({table})")
    }
    return columns, set(query(path, "SELECT name FROM sqlite_master WHERE type = 'index'"))


def within(old, new):
    """Fields may have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and within(value, new[name]) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_the_stores_of_this_release_are_kept():
    assert (KEPT / f"{__version__}.zip").exists(), "run: python -m tests.faults.keep_stores"


@pytest.mark.parametrize("client", ["client_at_work", "client_with_every_field"])
@pytest.mark.parametrize("source", ["database", "spare"])
def test_no_row_or_field_of_a_client_is_lost(kept, client, source):
    path = kept / client / STORE_FILE
    [[before]] = query(path, "SELECT count(*) FROM rows WHERE kind NOT IN ('commit', 'strikes')")
    (path if source == "spare" else path.with_suffix(".spare")).unlink()

    with contextlib.closing(Store(path, durable=False)) as store:
        state = store.load()

    rows = query(path, "SELECT kind, value FROM rows WHERE kind != 'commit'")
    assert len(rows) >= before
    for kind, value in rows:
        loaded = json.loads(msgspec.json.encode(list(state.tables[kind])))
        assert any(within(json.loads(value), record) for record in loaded), kind


def test_stderr_and_trickles_stored_as_text_become_bytes(kept):
    path = kept / "client_with_every_field" / STORE_FILE

    with contextlib.closing(Store(path, durable=False)) as store:
        state = store.load()

    assert [task.stderr for task in state.tasks] == ["té<x>t".encode()]
    assert [trickle.data for trickle in state.trickles] == ["té<x>t".encode()]


def test_tasks_that_an_earlier_release_held_for_a_day_run_at_once(tmp_path):
    shutil.unpack_archive(KEPT / "0.1.0.zip", tmp_path)
    path = tmp_path / "client_at_work" / STORE_FILE
    path.with_suffix(".spare").unlink()
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        for key, value in db.execute("SELECT key, value FROM rows WHERE kind = 'tasks'").fetchall():
            hold = {"postponed_until": EPOCH + 80_000, "postponed_because": "its app keeps failing"}
            value = json.dumps(json.loads(value) | hold)
            check = _checksum(b"tasks", key.encode(), value.encode())
            update = "UPDATE rows SET value = ?, checksum = ? WHERE kind = 'tasks' AND key = ?"
            db.execute(update, (value, check, key))

    with contextlib.closing(StoryWorld(path)) as world:
        assert {each.key.name for each in world.start_apps()} == {"b", "c"}


def test_a_client_carries_on_with_its_tasks(kept):
    world = StoryWorld(kept / "client_at_work" / STORE_FILE)
    resumed = {each.key.name for each in world.start_apps() if not each.fresh}
    assert resumed == {"b", "c"}
    world.finish_uploads()
    assert [report.name for report in world.call().request.results] == ["a"]
    world.close()


def test_a_server_gets_todays_schema_and_keeps_its_rows(kept, tmp_path):
    path = kept / "server" / "project.sqlite"
    before = counts(path)
    create_project(tmp_path / "new", "New")

    with open_project(kept / "server") as project:
        results = status_page.results(project, 1e9)

    assert {user["name"]: user["total_credit"] for user in results["users"]} == {"ada": 5, "bob": 5}
    assert shape(path) == shape(tmp_path / "new" / path.name)
    assert before.items() <= counts(path).items()


def test_an_account_manager_gets_todays_schema_and_keeps_its_rows(kept, tmp_path):
    path = kept / "account_manager" / "manager.sqlite"
    before, [[key]] = counts(path), query(path, "SELECT public_key FROM about")

    with open_store(tmp_path / "new"), open_store(path.parent) as store:
        assert store.public_key == key

    assert shape(path) == shape(tmp_path / "new" / path.name)
    assert before.items() <= counts(path).items()
    assert query(path, "PRAGMA user_version") == query(
        tmp_path / "new" / path.name, "PRAGMA user_version"
    )


def test_the_next_stores_would_have_rows_in_every_table(tmp_path):
    shutil.unpack_archive(keep(tmp_path / "next"), tmp_path)
    kinds = query(tmp_path / "client_with_every_field" / STORE_FILE, "SELECT kind FROM rows")
    stored = {name for name, table in State().tables.items() if table.stored}
    assert {kind for [kind] in kinds} == stored
    for path in ("server/project.sqlite", "account_manager/manager.sqlite"):
        assert [name for name, count in counts(tmp_path / path).items() if not count] == []
