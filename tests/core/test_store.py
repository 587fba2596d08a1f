"""Commits, failed commits and migrations."""

import contextlib
import math
import sqlite3

import pytest

from boinc_desktop.core.store import Store, StoreError, database
from boinc_desktop.core.store.rows import rows_of, state_of
from boinc_desktop.engine.handlers import projects
from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages.host import SetMode
from boinc_desktop.engine.messages.lifecycle import Exit, NoticeRaised, QuitRequested
from boinc_desktop.engine.messages.scheduler_rpc import CallScheduler, SchedulerReplied, Update
from boinc_desktop.engine.messages.tasks import ControlTask
from boinc_desktop.engine.state import State
from boinc_desktop.model.host import Identity
from boinc_desktop.model.launch import Control
from boinc_desktop.model.projects import ProjectTotals
from boinc_desktop.protocol import templates
from boinc_desktop.protocol.codes import Mode
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.wording import wording_of
from tests.support.world import PROJECT, StoryWorld


def run_sql(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@contextlib.contextmanager
def unwritable(path):
    """Make SQLite itself refuse every write."""
    run_sql(path, "CREATE TRIGGER no BEFORE INSERT ON rows BEGIN SELECT RAISE(ABORT, 'full'); END")
    yield
    run_sql(path, "DROP TRIGGER no")


def test_nothing_leaves_until_it_is_stored_but_pause_still_works(world, tmp_path):
    world.given_running_task()
    world.pending.clear()
    with unwritable(tmp_path / "state.sqlite"):
        world.feed(Update(PROJECT), SetMode("computing", Mode.NEVER))
        world.advance(60)

        assert len(world.effects(ControlTask)) == 1
        assert not world.effects(CallScheduler)
        assert "cannot be written: full" in next(iter(world.state.notices)).text
    world.advance(10)

    assert len(world.effects(CallScheduler)) == 1
    assert not world.state.notices


def test_a_bad_sector_under_the_header_is_repaired_from_the_backup_log(tmp_path, monkeypatch):
    path, connect = tmp_path / "state.sqlite", sqlite3.connect
    with contextlib.closing(Store(path, durable=False)) as store:
        store.commit({})

    def fail_once(*arguments, **options):
        monkeypatch.setattr(sqlite3, "connect", connect)
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = 8458  # what SQLite 3.40 gives when that read fails with EIO
        raise error

    monkeypatch.setattr(sqlite3, "connect", fail_once)

    with contextlib.closing(Store(path, durable=False)) as store:
        assert store.news.kept_as and store.news.source == "spare"


def test_a_held_resume_does_not_undo_a_later_pause(world, tmp_path):
    world.given_running_task()
    world.feed(SetMode("computing", Mode.NEVER))
    with unwritable(tmp_path / "state.sqlite"):
        world.feed(SetMode("computing", Mode.AUTO))
        world.feed(SetMode("computing", Mode.NEVER))
    world.advance(10)

    assert world.effects(ControlTask)[-1].control is not Control.RESUME


def test_a_fault_in_a_handler_undoes_its_event_and_the_project_is_tried_again(world, monkeypatch):
    world.given_project()
    call = world.call()
    monkeypatch.setattr(projects, "update_from_reply", lambda *_: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        world.feed(SchedulerReplied(PROJECT, call.attempt, SchedulerReply(request_delay=9e4)))

    world.advance(121)
    assert len(world.effects(CallScheduler)) == 1
    assert "Internal error" in world.log_text()


def test_a_refused_command_changes_nothing(world):
    before = {name: list(table) for name, table in world.state.tables.items()}
    with pytest.raises(Refusal, match="No such project"):
        world.feed(Update("nowhere"))
    assert {name: list(table) for name, table in world.state.tables.items()} == before


def test_the_database_is_private(world, tmp_path):
    world.given_project()
    assert {path.stat().st_mode & 0o077 for path in tmp_path.glob("state.s*")} == {0}


def test_a_migration_runs_once_and_whole_or_not_at_all(tmp_path, monkeypatch):
    path, present, latest = tmp_path / "state.sqlite", database.MIGRATIONS, database.latest_format()

    def add_table(db):
        db.execute("CREATE TABLE later (x)")

    def break_off(db):
        add_table(db)
        db.execute("not SQL")

    monkeypatch.setattr(database, "MIGRATIONS", (*present, break_off))
    with pytest.raises(StoreError):
        Store(path)
    assert run_sql(path, "PRAGMA user_version") == [(latest,)]

    monkeypatch.setattr(database, "MIGRATIONS", (*present, add_table))
    Store(path).close()
    Store(path).close()
    assert run_sql(path, "PRAGMA user_version") == [(latest + 1,)]


def test_a_new_database_is_never_in_a_format_that_no_release_reads(tmp_path):
    with contextlib.closing(database.Database.to_write(tmp_path / "new", durable=False)) as db:
        db.migrate(1)  # the first transaction, after which the power may fail
        assert db.format == 2 and db.verify() == 0


def test_a_figure_that_overflowed_does_not_lock_the_core_out(tmp_path):
    with contextlib.closing(Store(tmp_path / "state.sqlite")) as opened:
        totals = opened.load().project_totals
        totals.put(ProjectTotals("p", njobs_success=3, cpu_time=math.inf, cpu_ec=math.nan))
        opened.commit({totals: ["p"]})

        [loaded] = opened.load().project_totals

    assert (loaded.njobs_success, loaded.cpu_ec) == (3, 0) and loaded.cpu_time > 1e300


def test_the_core_can_be_stopped_while_a_start_waits_for_the_disk(world, tmp_path):
    world.feed(SetMode("computing", Mode.NEVER))
    world.given_tasks("job")
    with unwritable(tmp_path / "state.sqlite"):
        world.feed(SetMode("computing", Mode.AUTO))
        world.feed(QuitRequested())
        world.advance(120)

        assert world.effects(Exit)
    world.feed()


def test_a_messages_wording_is_stored_beside_its_english(tmp_path):
    world, message = StoryWorld(tmp_path / "state.sqlite"), templates.TASK_SAYS(text="héllo")
    world.feed(NoticeRaised("parting", message))

    world.crash_and_restart()

    assert [(n.text, n.wording) for n in world.state.notices] == [(message, wording_of(message))]
    world.close()


def test_a_message_in_a_field_for_text_is_stored_as_its_english():
    state = State()
    state.identity.put(Identity(templates.NO_SUCH_TASK()))
    assert state_of(rows_of({state.identity: state.identity.keys()})).identity.value == Identity(
        "No such task"
    )


def test_text_that_is_not_unicode_does_not_stop_the_store(tmp_path):
    world = StoryWorld(tmp_path / "state.sqlite")
    world.feed(NoticeRaised("file", "caf\udce9.xml cannot be read"))

    world.crash_and_restart()

    assert [each.text for each in world.state.notices] == ["caf?.xml cannot be read"]
    world.close()
