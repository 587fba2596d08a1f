import pytest

from boinc_desktop.protocol.scheduler import Named
from boinc_desktop.protocol.web_rpc import ProjectRefusal
from server_reference import Progress, cancel, collect, progress
from server_reference.backend import validator
from server_reference.db import database
from server_reference.files import durable
from server_reference.web import accounts
from server_reference.web.login import FREE_FAILURES, LoginLimiter

WEEK = 7 * 86400
ASSIMILATE = """
def assimilate(job, folder, db):
    db.exec_driver_sql("UPDATE about SET description = description || 'x'")
    (folder / "sum").write_bytes(job.outputs["out"].read_bytes())
    if (folder.parent.parent / "broken").exists():
        raise OSError("the archive is down")
    return True
"""


def outputs_agree(bench, one, other, **fields):
    """Whether two volunteers' outputs are taken to agree."""
    bench.submit("job", **fields)
    for name, output in (("ada", one), ("bob", other)):
        host = bench.volunteer(name)
        host.finish(*host.fetch(), output)
    return bench.count("jobs") == {"validated": 1}


@pytest.mark.parametrize(
    ("other", "agrees"),
    [
        (b"e =  1.0005e2\r\n", True),
        (b"e = 100.2\n", False),
        (b"f = 100\n", False),
        (b"e = nan\n", False),
        (b"e = 100\n1\n", False),
    ],
)
def test_a_tolerance_lets_only_numbers_differ_and_only_a_little(bench, other, agrees):
    bench.rules(tolerance=1e-3)
    assert outputs_agree(bench, b"e = 100\n", other) == agrees


@pytest.mark.parametrize(
    ("form", "agrees"),
    [
        *((form, True) for form in ("x\t{}", "a,{},b", "({})", "e={};", '{{"e":{}}}', "-{}e-3")),
        *((form, False) for form in ("seq{}", "seq_{}", "seq-{}", "seq.{}", "chr1:{}", "gi|{}|")),
        *((form, False) for form in (">{}", '"{}"', "样本{}", "{}a", "1.2.{}", "{}e999")),
    ],
)
def test_only_whole_numeric_fields_are_numbers(tmp_path, form, agrees):
    for number in ("100001", "100077"):
        (tmp_path / number).write_text(form.format(number), "utf-8")
    assert validator._near(tmp_path / "100001", tmp_path / "100077", 1e-3) == agrees


@pytest.mark.parametrize(("other", "agrees"), [(b"12", True), (b"13", False), (b"junk", False)])
def test_a_project_may_compare_with_its_own_function(bench, other, agrees):
    code = (
        "def compare(app, *both):\n    return sum(int(x['out'].read_text()) for x in both) % 2 == 0"
    )
    bench.configure("hooks.py", code)
    assert outputs_agree(bench, b"42", other) == agrees


@pytest.mark.parametrize(("other", "agrees"), [(None, True), (b"42", False)])
def test_an_optional_output_may_be_absent_from_both(bench, other, agrees):
    assert outputs_agree(bench, None, other, optional=["out"]) == agrees


def test_a_job_is_assimilated_once_through_failures_and_crashes(bench, monkeypatch):
    project = bench.project
    bench.configure("hooks.py", ASSIMILATE)
    outputs_agree(bench, b"42", b"42")
    (project.directory / "broken").touch()
    bench.wait(1)
    assert list(project.results.iterdir()) == []
    (project.directory / "broken").unlink()

    def crash(_path):
        if (project.results / "job").exists():
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(durable, "sync_directory", crash)
        bench.wait(60)
    bench.wait(60)
    bench.wait(60)

    with project.database.reading() as db:
        assert database.value(db, "SELECT description FROM about") == "x"
    assert [path.read_bytes() for path in project.results.glob("*/*")] == [b"42"]
    assert list(project.uploads.iterdir()) == []


def test_a_hook_that_waits_for_the_projects_lock_does_not_wait_for_its_caller(bench):
    hook = """
import server_reference
def assimilate(job, folder, db):
    with server_reference.open_project(folder.parent.parent) as project, project.try_lock() as free:
        (folder / "free").write_text(str(free))
"""
    bench.configure("hooks.py", hook)
    outputs_agree(bench, b"42", b"42")
    bench.wait(1)
    assert (bench.project.results / "job/free").read_text() == "True"


def test_files_go_when_their_last_user_is_done_and_the_result_when_collected(bench, tmp_path):
    project = bench.project
    bench.submit("a", "b", inputs={"in": b"shared"})
    ada, bob = bench.volunteer("ada"), bench.volunteer("bob")
    ada.fetch(), bob.fetch()
    kept = []
    for job in "ab":
        ada.finish(f"{job}_0"), bob.finish(f"{job}_1")
        bench.wait(1)
        kept.append(
            (len(list(project.downloads.glob("in*"))), len(list(project.uploads.iterdir())))
        )
    assert kept == [(1, 1), (0, 2)]
    assert collect(project, "jobs", tmp_path / "got", delete=True) == 2
    assert (tmp_path / "got" / "b" / "out").read_bytes() == b"42"
    assert list(project.uploads.iterdir()) == []


def test_a_cancelled_batch_is_called_back_and_no_more_of_it_is_sent(bench):
    bench.submit("a", "b", "c", min_quorum=1)
    ada = bench.volunteer("ada")
    ada.fetch(61)
    ada.finish("a_0")
    assert cancel(bench.project, "jobs") == 2
    reply = ada.call(cpu_req_secs=1e6)
    assert (reply.result_aborts, reply.results) == ((Named("b_0"),), ())
    assert progress(bench.project, "jobs") == Progress(validated=1, cancelled=2)


def test_credit_follows_the_work_done_whatever_a_host_claims(bench):
    fast, slow = bench.volunteer("fast"), bench.volunteer("slow")
    slow.info["p_fpops"] = 9e10  # a false benchmark
    times = [(100, 700)] * 12 + [(100, 70_000), (200, 2100)]
    for number, elapsed in enumerate(times):
        bench.submit(f"job{number}", fpops_estimate=432e9, credit=None)
        tasks = fast.fetch() + slow.fetch()
        bench.now += 1e5
        for host, task, seconds in zip((fast, slow), tasks, elapsed, strict=True):
            host.finish(task, final_elapsed_time=seconds)
    *usual, longer = [job["credit"] for job in bench.results()["jobs"]]
    assert usual == pytest.approx([1] * 13)
    assert 1.5 < longer <= 2


class Pair:
    """Under adaptive replication, `ada` takes every job first and `bob` only checks."""

    def __init__(self, bench):
        bench.rules(adaptive=True)
        self.bench, self.made = bench, 0
        self.ada, self.bob = bench.volunteer("ada"), bench.volunteer("bob")

    def work(self, count, output=b"42"):
        for _ in range(count):
            self.made += 1
            self.bench.now += 60
            self.bench.submit(f"job{self.made}")
            self.ada.finish(*self.ada.fetch(), output)
            self.check()

    def check(self):
        for name in self.bob.fetch():
            self.bob.finish(name)


def test_a_proven_host_is_only_spot_checked_and_its_last_results_are_not_left_waiting(bench):
    pair = Pair(bench)
    pair.work(10)
    assert bench.count("instances") == {"valid": 20}
    pair.work(60)
    bench.wait(1)
    pair.check()
    assert bench.count("jobs") == {"validated": 70}
    assert 80 < bench.count("instances")["valid"] <= 88


def test_nothing_is_accepted_from_a_trusted_host_after_it_turns_bad(bench):
    pair = Pair(bench)
    pair.work(15)
    pair.work(12, b"wrong")
    cy = bench.volunteer("cy")
    for _ in range(3):
        bench.wait(WEEK)
        pair.check()
        for name in cy.fetch():
            cy.finish(name)
    assert [job["outputs"]["out"]["text"] for job in bench.results()["jobs"]] == ["42"] * 27
    pair.work(1)
    assert "held" not in bench.count("instances")


def test_password_guessing_is_slowed_and_the_owner_gets_in_later(bench):
    key = bench.volunteer("ada").key

    def log_in(password, now):
        return accounts.look_up_account(bench.project.database, "ada@example.org", password, now)

    for cause in ["is wrong"] * accounts.FREE_GUESSES + ["Too many"]:
        with pytest.raises(ProjectRefusal, match=cause):
            log_in("1" * 32, 0)
    with pytest.raises(ProjectRefusal, match="Too many"):
        log_in("0" * 32, 59)
    assert log_in("0" * 32, 60) == log_in("0" * 32, 60) == key


def test_an_address_that_keeps_failing_is_slowed_and_others_are_not():
    limiter = LoginLimiter()
    for error in [KeyError] * FREE_FAILURES + [ProjectRefusal]:
        with pytest.raises(error), limiter.attempt("guesser", 0):
            raise KeyError
    for address, now in [("other", 0)] * 2 * FREE_FAILURES + [("guesser", 10)]:
        with limiter.attempt(address, now):
            pass
