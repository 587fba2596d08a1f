"""A small lab's jobs either go on, or the owner is told why not."""

import json
import time

import pytest

from boinc_desktop.protocol.codes import ExitStatus
from server_reference import cancel
from server_reference.cli import follow
from server_reference.scheduler.handler import BUSY_CALL_SECONDS, IDLE_CALL_SECONDS
from server_reference.web import status_page

DAY = 86400


def names(prefix, count):
    return [f"{prefix}{number}" for number in range(count)]


def lab_of(bench, *people):
    made = [bench.volunteer(name) for name in people]
    for host in made:
        host.call()
    return made


def disagreeing(bench, job="job"):
    bench.submit(job)
    ada, bob = lab_of(bench, "ada", "bob")
    ada.finish(*ada.fetch(), b"1.0000")
    bob.finish(*bob.fetch(), b"1.0001")
    return ada, bob


@pytest.mark.parametrize("status", [ExitStatus.ABORTED_BY_USER, 1])
def test_an_abort_or_error_does_not_bar_an_account(bench, status):
    bench.submit("job")
    ada, bob = lab_of(bench, "ada", "bob")
    ada.finish(*ada.fetch())
    bob.fail(*bob.fetch(), status)
    bob.finish(*bob.fetch())
    assert (bench.count("jobs"), bench.stalls()) == ({"validated": 1}, "")


def test_a_task_that_was_lost_and_timed_out_does_not_bar_an_account(bench):
    bench.submit("job", min_quorum=1)
    [ada] = lab_of(bench, "ada")
    ada.fetch()
    ada.tasks.clear()
    bench.wait(8 * DAY)
    assert ada.fetch() == ["job_1"]


def test_a_broken_computer_cannot_fail_a_job_that_a_sound_one_has_yet_to_try(bench):
    bench.submit("job", min_quorum=1)
    broken, sound = lab_of(bench, "broken", "sound")
    broken.fail(*broken.fetch())
    assert broken.fetch() == []
    sound.fail(*sound.fetch(), ExitStatus.ABORTED_BY_USER)
    assert broken.fetch() == []
    sound.finish(*sound.fetch())
    assert bench.count("jobs") == {"validated": 1}


@pytest.mark.parametrize("other", ["has left", "cannot run it"])
def test_a_job_is_not_kept_for_a_computer_that_will_not_take_it(bench, other):
    bench.submit("job", min_quorum=1)
    ada, bob = lab_of(bench, "ada", "bob")
    ada.fail(*ada.fetch())
    if other == "has left":
        bench.wait(DAY + 1)
    else:
        bob.info["m_nbytes"] = 1e6
        assert bob.fetch() == []
    assert ada.fetch() == ["job_1"]


def test_a_typo_is_named_at_its_first_error_and_then_fails_the_job(bench):
    bench.submit("job")
    hosts = lab_of(bench, "ada", "bob")
    assert bench.stalls() == ""
    for number, host in enumerate(hosts * 2):
        host.fail(*host.fetch(), 195, stderr_out="sort: unknown option -Q")
        if not number:
            said = bench.stalls()
    assert "the program failed (status 195). Its stderr ends: sort: unknown option -Q" in said
    assert "`job job`" in said and "`cancel jobs`" in said
    assert "job: too many errors" in bench.command("watch", "jobs", status=1)


def test_watch_status_and_the_page_say_why_outputs_that_differ_wait(bench, monkeypatch):
    bench.now = time.time()
    disagreeing(bench, "secret")
    monkeypatch.setattr(follow.time, "sleep", lambda _: cancel(bench.project, "jobs"))

    def page(owner):
        return " ".join(
            status_page.template_values(bench.project, bench.now, "hour", owner)["stalls"]
        )

    public = page(False)
    [from_json] = json.loads(bench.command("status", "--json"))["stalls"]
    for said in (
        page(True),
        from_json,
        bench.command("status"),
        bench.command("watch", "jobs", status=1),
    ):
        assert "outputs that disagree" in said and "`job secret`" in said and "--tolerance" in said
    assert "outputs that disagree" in public and "secret" not in public


def test_computers_on_one_account_are_told_to_get_another_or_lower_the_quorum(bench):
    bench.submit("a", "b")
    [ada] = lab_of(bench, "ada")
    ada.fetch()
    ada.finish("a_0")
    assert bench.computer(ada.key).fetch() == []
    assert "on one account are not a quorum. Stalled: 2, such as a." in bench.stalls()
    assert "`retry jobs --min-quorum 1`" in bench.stalls()

    bench.command("retry", "jobs", "--min-quorum", "1")

    ada.finish("b_0")
    assert bench.count("jobs") == {"validated": 2}


def test_a_job_that_fits_no_computer_and_a_project_with_none_are_explained(bench):
    bench.submit("job", memory_bound=1e12)
    assert "No computer that could take the jobs has called" in bench.stalls()
    [ada] = lab_of(bench, "ada")
    assert bench.stalls() == ""
    ada.fetch()
    assert "need more memory" in bench.stalls()
    ada.info["m_nbytes"] = 2e12
    assert ada.fetch() and "memory" not in bench.stalls()


def test_a_job_that_waits_for_a_volunteer_who_is_away_says_so(bench):
    bench.submit("job")
    ada, _ = lab_of(bench, "ada", "bob")
    bench.wait(2 * DAY)
    ada.finish(*ada.fetch())
    assert "has called in the last day" in bench.stalls()


def test_a_spare_instance_that_nobody_can_take_is_no_stall(bench):
    bench.submit("job", initial_instances=3)
    assert [host.fetch() for host in lab_of(bench, "ada", "bob")] == [["job_0"], ["job_1"]]
    assert bench.stalls() == ""


def test_a_busy_computer_is_no_stall(bench):
    bench.rules(tasks_per_cpu=1)
    bench.submit(*names("job", 5), min_quorum=1)
    [ada] = lab_of(bench, "ada")
    assert (len(ada.fetch()), ada.fetch()) == (2, [])
    for _ in range(8):
        bench.wait(ada.call().next_rpc_delay)
        assert bench.stalls() == ""


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [({"memory_bound": 1e12}, "more memory"), ({"delay_bound": 1}, "by their deadline")],
)
def test_a_batch_that_suits_nobody_is_named_while_another_keeps_all_busy(bench, mistake, cause):
    bench.submit("odd", batch="odd", priority=1, **mistake)
    bench.submit(*names("job", 9), min_quorum=1, fpops_estimate=1e12)
    [ada] = lab_of(bench, "ada")
    assert ada.fetch(1) and ada.fetch(1)
    assert bench.stalls().startswith("odd: Jobs suit none") and cause in bench.stalls()
    assert "jobs:" not in bench.stalls()


def test_a_full_queue_is_no_refusal(bench):
    bench.submit(*names("job", 9), min_quorum=1, delay_bound=100)
    [ada] = lab_of(bench, "ada")
    assert (len(ada.fetch()), ada.fetch(estimated_delay=90), bench.stalls()) == (2, [], "")


def test_a_computer_that_went_away_with_tasks_is_named_and_bars_nobody(bench):
    bench.submit("gone", "aborted", min_quorum=1)
    ada, bob = lab_of(bench, "ada", "bob")
    bob.fetch(1)
    ada.fail(*ada.fetch(), ExitStatus.ABORTED_BY_USER)
    bench.wait(DAY + 1)
    ada.finish(*ada.fetch())
    assert "has not called in the last day. The first due is gone on computer 2" in bench.stalls()


def test_a_client_that_would_back_off_is_asked_to_call_again_soon(bench):
    [ada] = lab_of(bench, "ada")
    assert ada.call().next_rpc_delay == 0
    assert ada.call(cpu_req_secs=1).next_rpc_delay == IDLE_CALL_SECONDS
    bench.submit("a", "b")
    assert ada.call(cpu_req_secs=1e6).next_rpc_delay == BUSY_CALL_SECONDS
    assert ada.fail("a_0").next_rpc_delay == IDLE_CALL_SECONDS
    assert ada.fail("b_0", ExitStatus.ABORTED_BY_PROJECT).next_rpc_delay == IDLE_CALL_SECONDS


def test_the_errors_of_a_replaced_program_are_no_longer_reported(bench):
    bench.submit(*"abcd", min_quorum=1)
    [ada] = lab_of(bench, "ada")
    for task in ada.fetch():
        ada.fail(task)
    assert "keep failing" in bench.stalls()
    bench.version(program=b"fixed")
    assert bench.stalls() == ""


def test_successes_that_the_server_rejects_use_up_the_quota_too(bench):
    bench.configure("hooks.py", "def check(app, outputs):\n    return False")
    bench.rules(daily_quota=4)
    bench.submit(*names("job", 9), min_quorum=1, max_errors=0)
    [ada] = lab_of(bench, "ada")
    ada.cpus = 1
    while tasks := ada.fetch(1):
        ada.finish(*tasks)
    assert bench.count("instances")["invalid"] == 2


@pytest.mark.parametrize("change", ["hook", "tolerance"])
def test_a_new_way_to_compare_judges_the_waiting_jobs_again(bench, change):
    disagreeing(bench)
    bench.wait(1)
    assert bench.count("jobs") == {"active": 1}
    if change == "hook":
        bench.configure("hooks.py", "def compare(app, one, other):\n    return True")
    else:
        bench.rules(tolerance=1e-3)
    bench.wait(1)
    assert (bench.count("jobs"), bench.credit()) == ({"validated": 1}, {"ada": 5, "bob": 5})


def test_a_hook_that_is_saved_with_a_mistake_leaves_the_last_one_in_force(bench, caplog):
    bench.configure("hooks.py", "def compare(app, one, other):\n    return True")
    bench.wait(1)
    bench.configure("hooks.py", "def compare(app, one, other)")
    disagreeing(bench)
    assert bench.count("jobs") == {"validated": 1}
    assert caplog.text.count("SyntaxError") == 1


def test_a_flawless_host_is_not_stopped_by_the_daily_quota(bench):
    bench.rules(daily_quota=2)
    bench.submit(*names("job", 20), min_quorum=1)
    [ada] = lab_of(bench, "ada")
    for _ in range(20):
        ada.finish(*ada.fetch(1))
    assert bench.count("jobs") == {"validated": 20}


def test_errors_use_up_the_quota_of_their_own_batch_only_and_a_success_restores_it(bench):
    bench.rules(daily_quota=4)
    bench.submit(*names("bad", 400), batch="bad", min_quorum=1, max_errors=0)
    [ada] = lab_of(bench, "ada")
    ada.cpus = 1
    while tasks := ada.fetch(1):
        ada.fail(*tasks)
    assert bench.count("instances")["failed"] == 2
    assert "daily quota" in bench.stalls()

    bench.submit(*names("good", 9), batch="good", min_quorum=1)
    assert ada.fetch() == [f"{name}_0" for name in names("good", 9)]
    for name in list(ada.tasks):
        ada.finish(name)
    bench.wait(DAY)
    assert len(ada.fetch()) == 2
    ada.finish(min(ada.tasks))
    assert len(ada.fetch()) > 4
