import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from server_reference import Progress, ProjectError, create_project, open_project, progress
from server_reference.web import status_page
from tests.server_reference import (
    test_access,
    test_backup,
    test_dispatch,
    test_mending,
    test_messages,
    test_stalls,
    test_submission,
    test_validation,
)
from tests.server_reference.support import Bench, Computer, serving
from tests.support.waiting import wait_until

NOBODY = 65534


@pytest.fixture(scope="module")
def new_database():
    """Debian's PostgreSQL, on a socket in a private directory. It refuses to run as root."""
    roots = (Path("/"), Path(sys.prefix, "postgresql"))
    found = [path for root in roots for path in root.glob("usr/lib/postgresql/*/bin/initdb")]
    if not found:
        pytest.skip("PostgreSQL is missing; `make test` unpacks it")
    user = {"user": NOBODY, "group": NOBODY} if os.getuid() == 0 else {}
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # a socket's path must be short
        programs = found[0].parent
        if user:
            os.chown(folder, NOBODY, NOBODY)
            if not programs.is_relative_to("/usr"):  # the checkout may be closed to other users
                shutil.copytree(roots[1] / "usr", f"{folder}/usr")
                programs = folder / programs.relative_to(roots[1])
        options = {"cwd": folder, "stdout": subprocess.DEVNULL, **user}
        settings = ["-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([programs / "initdb", "-D", "data", *settings], check=True, **options)
        settings = ["-k", folder, "-h", "", "-F", "-c", "jit=off"]
        with subprocess.Popen(
            [programs / "postgres", "-D", "data", *settings], **options
        ) as server:
            try:
                wait_until(lambda: execute(folder, "SELECT 1"), "PostgreSQL to start", 120)

                def new_database(name):
                    assert execute(folder, f'CREATE DATABASE "{name}"')
                    return f"postgresql://test@/{name}?host={folder}"

                yield new_database
            finally:
                server.send_signal(2)


def execute(folder, statement):
    import psycopg

    try:
        with psycopg.connect(host=folder, user="test", dbname="postgres", autocommit=True) as db:
            return db.execute(statement) is not None
    except psycopg.OperationalError:
        return False


@pytest.fixture
def bench(tmp_path, new_database):
    create_project(tmp_path / "project", "Test", "", new_database(tmp_path.name))
    with open_project(tmp_path / "project") as project:
        yield Bench(project)


def test_several_processes_never_hand_out_an_instance_twice(bench):
    bench.submit(*(f"job{n}" for n in range(60)), delay_bound=1e10)
    keys = [bench.volunteer(f"user{n}").key for n in range(6)]
    directory = bench.project.directory

    def work(key, server):
        host = Computer(key, lambda text: server.post("cgi", text).content, bench.project.uploads)
        got = []
        while names := host.fetch(180):
            got += names
            for name in names:
                host.finish(name)
        return got

    with (
        serving(directory, sample=False) as one,
        serving(directory, sample=False) as other,
        ThreadPoolExecutor(6) as pool,
    ):
        shares = list(pool.map(work, keys, [one, other] * 3))

    sent = sorted(name for share in shares for name in share)
    assert sent == sorted(f"job{n}_{copy}" for n in range(60) for copy in (0, 1))
    assert progress(bench.project, "jobs") == Progress(validated=60)
    assert sum(bench.credit().values()) == 120 * 5
    assert not (directory / "project.sqlite").exists()
    with bench.project.database.reading() as db:
        assert sum(count for *_, count in status_page.throughput(db, 0, 3600)) == 60


def test_a_database_without_the_tables_is_named_as_the_fault(tmp_path, new_database):
    (tmp_path / "database_url").write_text(new_database("empty"))
    with pytest.raises(ProjectError, match='"about" does not exist'), open_project(tmp_path):
        pass


def test_text_that_postgresql_cannot_hold_does_no_harm(bench):
    bench.submit("job")
    ada = bench.volunteer("ada")
    send = ada.send
    ada.send = lambda text: send(text.replace(b"NUL", b"\0"))
    ada.cpid = "NUL"
    assert ada.call(authenticator="NUL").userid is None
    ada.finish(*ada.fetch(), stderr_out="NUL", exit_status=1 << 40)
    assert bench.count("instances")["failed"] == 1


@pytest.mark.parametrize(
    "sqlite_test",
    [
        test_dispatch.test_a_trickle_is_taken_once_from_its_own_user_and_answered,
        test_messages.test_trickles_are_kept_as_the_bytes_that_were_written,
        test_messages.test_stderr_is_kept_whole_and_shown_as_text,
        test_dispatch.test_a_sticky_file_is_deleted_everywhere_after_its_last_job,
        test_dispatch.test_a_job_stays_with_the_version_that_began_it,
        test_validation.test_a_cancelled_batch_is_called_back_and_no_more_of_it_is_sent,
        test_validation.test_nothing_is_accepted_from_a_trusted_host_after_it_turns_bad,
        test_access.test_a_banned_account_is_shut_out_and_its_work_is_done_again,
        test_access.test_two_accounts_on_one_computer_are_not_a_quorum_but_two_behind_one_router_are,
        test_stalls.test_a_typo_is_named_at_its_first_error_and_then_fails_the_job,
        test_stalls.test_errors_use_up_the_quota_of_their_own_batch_only_and_a_success_restores_it,
        test_mending.test_a_failed_job_is_retried_with_its_inputs_and_its_good_result,
        test_mending.test_a_withdrawn_version_is_called_back_and_its_jobs_go_to_another,
        test_submission.test_requests_are_answered_during_a_submission_and_see_none_until_it_is_whole,
    ],
)
def test_what_holds_on_sqlite_holds_on_postgresql(bench, sqlite_test):
    sqlite_test(bench)


def test_assimilation_takes_effect_once_on_postgresql(bench, monkeypatch):
    test_validation.test_a_job_is_assimilated_once_through_failures_and_crashes(bench, monkeypatch)


def test_a_backup_moves_a_project_to_postgresql_and_back(new_database, tmp_path):
    for name, source, target in [
        ("to", None, new_database("to")),
        ("back", new_database("from"), None),
    ]:
        create_project(tmp_path / name / "project", "Test", "", source)
        with open_project(tmp_path / name / "project") as project:
            test_backup.test_a_backup_restores_whole_and_work_goes_on(
                Bench(project), tmp_path / name, target
            )


@pytest.mark.parametrize("number", [1, 2])
def test_a_project_of_an_earlier_format_goes_on_whole(new_database, tmp_path, number):
    import psycopg

    url, fresh = new_database(f"format{number}"), new_database(f"fresh{number}")

    def move(old):
        with psycopg.connect(url) as db:
            db.execute(Path(__file__).with_name("format_1_postgresql.sql").read_text())
            tables = "SELECT name FROM sqlite_master WHERE type = 'table'"
            for [table] in old.execute(f"{tables} ORDER BY name NOT IN ('users', 'apps')"):
                with db.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                    for row in old.execute(f"SELECT * FROM {table}"):
                        copy.write_row(row)
            for table in ("hosts", "instances"):
                db.execute(f"SELECT setval('{table}_id_seq', max(id)) FROM {table}")
        return url

    def shape(url):
        with psycopg.connect(url) as db:
            columns = (
                "SELECT table_name, column_name, data_type, is_nullable"
                " FROM information_schema.columns WHERE table_schema = 'public'"
            )
            indexes = "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'"
            return {*db.execute(columns), *db.execute(indexes)}

    test_backup.test_a_project_of_an_earlier_format_goes_on_whole(tmp_path, number, move)
    create_project(tmp_path / "fresh", "Test", "", fresh)
    assert shape(url) == shape(fresh)
