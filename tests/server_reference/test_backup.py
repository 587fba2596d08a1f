"""Backups, and the databases of earlier releases. `test_postgresql.py` runs these there too."""

import contextlib
import shutil
import sqlite3
import sys

import pytest

from server_reference import open_project
from server_reference.db import database, migrations, schema
from server_reference.db.database import Database
from server_reference.jobs.mending import ban
from tests.faults.keep_stores import KEPT
from tests.server_reference.support import Bench
from tests.server_reference.test_mending import files_below

HOOKS = """
def assimilate(job, folder, db):
    db.exec_driver_sql("CREATE TABLE IF NOT EXISTS sums (job TEXT, total BIGINT, p NUMERIC)")
    db.exec_driver_sql(f"INSERT INTO sums VALUES ('{job.name}', {1 << 40}, 1e-15)")
    (folder / "note").write_text(job.name)
"""


def contents(project):
    with project.database.reading() as db:
        return {
            table.name: sorted(map(repr, db.execute(table.select())))
            for table in schema.metadata.sorted_tables
        }


def test_a_backup_restores_whole_and_work_goes_on(bench, tmp_path, database_url=None):
    bench.configure("hooks.py", HOOKS)
    bench.submit("done", "half", inputs={"in": b"data"})
    ada, bob = bench.volunteer("ada"), bench.volunteer("bob")
    ada.fetch(), bob.fetch()
    ada.finish("done_0"), bob.finish("done_1"), ada.finish("half_0")
    bob.call(msg_from_host=(b"<result_name>half_1</result_name>\n\xff",))
    bench.wait(1)

    bench.command("backup", tmp_path / "backup")
    saved = files_below(tmp_path / "backup")
    options = ("--database", database_url) if database_url else ()
    bench.command("restore", tmp_path / "backup", "--dir", tmp_path / "new", *options)

    assert files_below(tmp_path / "backup") == saved
    assert (tmp_path / "new/project.sqlite").exists() == (not database_url)
    with open_project(tmp_path / "new") as project:
        assert contents(project) == contents(bench.project)
        for part in ("keys", "download", "upload", "results"):
            assert files_below(project.directory / part) == files_below(
                bench.project.directory / part
            )
        restored = Bench(project)
        bob.send, bob.uploads = restored.computer(bob.key).send, project.uploads
        bob.finish("half_1")
        restored.submit("new")
        assert restored.volunteer("cy").fetch() == ["new_0"]
        restored.wait(1)
        with project.database.reading() as db:
            assert sorted(database.rows(db, "SELECT job, total FROM sums WHERE p > 0")) == [
                ("done", 1 << 40),
                ("half", 1 << 40),
            ]


def test_a_backup_taken_while_jobs_end_has_every_file_that_it_names(bench, tmp_path, monkeypatch):
    bench.submit("job", inputs={"in": b"data"}, min_quorum=1)
    ada, copy = bench.volunteer("ada"), shutil.copyfile
    ada.fetch()

    def serve_and_copy(*paths):
        if ada.tasks:
            ada.finish("job_0")
        bench.wait(1)
        return copy(*paths)

    monkeypatch.setattr(shutil, "copyfile", serve_and_copy)
    bench.command("backup", tmp_path / "backup")

    assert bench.count("jobs") == {"validated": 1}
    with open_project(tmp_path / "backup") as project:
        assert Bench(project).count("jobs") == {"active": 1}
        assert [path.read_bytes() for path in project.downloads.glob("in*")] == [b"data"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
@pytest.mark.parametrize("mode", [0o777, 0o555])
def test_a_backup_from_any_disk_restores_private_and_writable(bench, tmp_path, mode):
    bench.command("backup", backup := tmp_path / "backup")
    for path in (backup, *backup.rglob("*")):
        path.chmod(mode)
    bench.command("restore", backup, "--dir", new := tmp_path / "new")
    assert {path.stat().st_mode & 0o677 for path in (new, *new.rglob("*"))} == {0o600}


def test_a_backup_or_restore_overwrites_nothing(bench, tmp_path):
    bench.command("backup", tmp_path / "backup")
    for words, cause in [
        (("backup", tmp_path / "backup"), "is not empty"),
        (("backup", bench.project.directory / "inner"), "is inside"),
        (("restore", tmp_path / "backup"), "is not empty"),
        (("restore", tmp_path, "--dir", tmp_path / "new"), "not a backup"),
        (
            ("restore", tmp_path / "backup", "--dir", tmp_path / "new", "--database", "x"),
            "starts with",
        ),
    ]:
        assert cause in bench.command(*words, status=1)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["backup", "project"]


@pytest.mark.parametrize("number", [1, 2])
def test_a_project_of_an_earlier_format_goes_on_whole(tmp_path, number, move=None):
    """`move` puts the released project's rows into another database, and returns its URL."""
    shutil.unpack_archive(KEPT / "0.1.0.zip", tmp_path)
    path = tmp_path / "server" / "project.sqlite"
    with contextlib.closing(sqlite3.connect(path)) as old:
        columns = ", ".join(row[1] for row in old.execute("PRAGMA table_info(instances)"))
        instances = old.execute(f"SELECT {columns} FROM instances ORDER BY id").fetchall()
        [key, _] = [key for [key] in old.execute("SELECT authenticator FROM users ORDER BY id")]
        location = move(old) if move else path
    if move:
        path.with_name("database_url").write_text(location)
    if number == 2:
        with contextlib.closing(Database(location, schema.SCHEMA)) as store, store.writing() as db:
            migrations.keep_trickles_as_bytes(db)
            database.run(db, "UPDATE about SET format = 2")

    with open_project(path.parent) as project:
        with project.database.reading() as db:
            assert database.rows(db, f"SELECT {columns} FROM instances ORDER BY id") == instances
            assert database.column(db, "SELECT data FROM trickles") == [b"up"]
        bench = Bench(project)
        ada = bench.computer(key)
        ada.hostid, ada.seqno = 1, 9
        ada.fail(*ada.fetch())  # it is sent again, as it was lost
        assert ada.fetch() == ["out_2", "unsent_0"]
        bench.wait(1)
        assert bench.results()["jobs"][0]["outputs"]["out"]["text"] == "42"
        assert ban(project, "bob@example.org") == (1, 1)
