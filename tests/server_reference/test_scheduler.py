from concurrent.futures import ThreadPoolExecutor

import pytest

from boinc_desktop.protocol.codes import ExitStatus, TaskState
from boinc_desktop.protocol.scheduler import Named, OtherResult
from boinc_desktop.protocol.signing import PrivateKey, PublicKey
from boinc_desktop.protocol.work import ResultReport
from server_reference.errors import ProjectError
from server_reference.jobs.apps import add_version
from tests.server_reference.support import PLATFORM

WEEK = 7 * 86400


def volunteers(bench, names):
    """Each takes what work there is, in turn."""
    made = [bench.volunteer(name) for name in names.split()]
    for volunteer in made:
        volunteer.fetch()
    return made


def test_two_matching_results_are_validated_and_credited_alike(bench):
    bench.submit("job")
    ada, bob = volunteers(bench, "ada bob")
    ada.finish("job_0", final_elapsed_time=1e9)
    assert bench.credit() == {"ada": 0, "bob": 0}

    reply = bob.finish("job_1")

    assert bench.credit() == {"ada": 5, "bob": 5}
    assert (reply.user_total_credit, reply.host_total_credit) == (5, 5)
    [job] = bench.results()["jobs"]
    assert (job["name"], job["users"], job["outputs"]["out"]["text"]) == (
        "job",
        ["ada", "bob"],
        "42",
    )


def test_a_third_volunteer_settles_a_disagreement(bench):
    bench.submit("job")
    liar, ada = volunteers(bench, "liar ada")
    liar.finish("job_0", b"41")
    ada.finish("job_1")
    assert (bench.results()["jobs"], liar.fetch(), ada.fetch()) == ([], [], [])

    [bob] = volunteers(bench, "bob")
    bob.finish("job_2")

    assert bench.credit() == {"liar": 0, "ada": 5, "bob": 5}
    assert bench.results()["jobs"][0]["outputs"]["out"]["text"] == "42"


def test_no_user_holds_a_job_twice_on_any_computer(bench):
    bench.submit("job")
    [ada] = volunteers(bench, "ada")
    assert list(ada.tasks) == ["job_0"]
    assert bench.computer(ada.key).fetch() == []


def test_requests_at_the_same_moment_share_no_instance(bench):
    bench.submit(*(f"job{n}" for n in range(20)))
    crowd = [bench.volunteer(f"user{n}") for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        sent = [name for names in pool.map(lambda one: one.fetch(240), crowd) for name in names]
    assert len(set(sent)) == len(sent) == 24


def test_started_jobs_are_completed_before_new_ones_begin(bench):
    bench.submit("a", "b", "c")
    ada, bob, cy = (bench.volunteer(name) for name in ("ada", "bob", "cy"))
    assert (ada.fetch(1), bob.fetch(1)) == (["a_0"], ["a_1"])
    ada.fail("a_0")
    assert cy.fetch() == ["a_2", "b_0", "c_0"]


def test_work_follows_the_request_and_stops_at_the_computers_share(bench):
    bench.submit(*(f"job{n}" for n in range(20)))
    ada = bench.volunteer("ada")
    ada.cpus = 5
    bench.rules(tasks_per_cpu=2)
    assert not ada.call().results
    assert not ada.call(cpu_req_secs=1e6, dont_send_work=True).results
    assert len(ada.fetch(61)) == 2
    assert len(ada.call(cpu_req_secs=1, cpu_req_instances=3).results) == 3
    assert [len(ada.fetch()) for _ in range(3)] == [5, 0, 0]
    ada.finish("job0_0")
    assert len(ada.fetch()) == 1


def test_a_timed_out_instance_is_replaced_and_still_earns_if_it_comes_late(bench):
    bench.submit("job")
    slow, ada = volunteers(bench, "slow ada")
    ada.finish("job_1")
    bob = bench.volunteer("bob")
    bench.wait(WEEK - 1)
    assert bob.fetch() == []
    bench.wait(2)
    assert bob.fetch() == ["job_2"]
    assert slow.call().unstarted_aborts == (Named("job_0"),)
    bob.finish("job_2")
    slow.finish("job_0")
    assert bench.credit() == {"slow": 5, "ada": 5, "bob": 5}


def test_a_replacement_that_is_no_longer_needed_is_not_sent(bench):
    bench.submit("job")
    slow, ada = volunteers(bench, "slow ada")
    ada.finish("job_1")
    bench.wait(WEEK + 1)
    slow.finish("job_0")
    assert bench.volunteer("bob").fetch() == []
    assert bench.count("instances") == {"valid": 2}


def test_a_job_that_keeps_crashing_is_given_up_and_called_back(bench):
    bench.submit("job", max_errors=1)
    patient, ada = volunteers(bench, "patient ada")
    ada.fail("job_1")
    [bob] = volunteers(bench, "bob")
    bob.fail("job_2")
    assert bench.count("jobs") == {"failed": 1}
    assert patient.call().result_aborts == (Named("job_0"),)


def test_aborts_are_no_errors_but_cannot_go_on_for_ever(bench):
    bench.submit("job", min_quorum=1, max_errors=0, max_instances=3)
    for number in range(3):
        assert bench.count("jobs") == {"active": 1}
        volunteers(bench, f"user{number}")[0].fail(f"job_{number}", ExitStatus.ABORTED_BY_USER)
    assert bench.count("jobs") == {"failed": 1}


def test_a_job_on_which_nobody_agrees_is_given_up(bench):
    bench.submit("job", max_successes=2)
    for number in range(3):
        volunteers(bench, f"user{number}")[0].finish(f"job_{number}", b"%d" % number)
    assert bench.count("jobs") == {"failed": 1}
    assert set(bench.credit().values()) == {0}


def test_a_success_without_its_file_earns_nothing_and_is_replaced(bench):
    bench.submit("job")
    ada, bob = volunteers(bench, "ada bob")
    ada.finish("job_0", None)
    bob.finish("job_1", None)
    assert bench.count("instances") == {"invalid": 2, "unsent": 2}


def test_repeated_unknown_and_foreign_reports_are_acknowledged_and_change_nothing(bench):
    bench.submit("done", "open")
    ada, bob = volunteers(bench, "ada bob")
    ada.finish("done_0")
    bob.finish("done_1")
    names = ("done_0", "open_1", "unheard_of")

    reply = ada.call(results=tuple(ResultReport(name, state=TaskState.UPLOADED) for name in names))

    assert reply.result_acks == tuple(map(Named, names))
    assert bench.credit() == {"ada": 5, "bob": 5}
    assert bench.count("instances") == {"valid": 2, "in_progress": 2}


def test_lost_work_is_sent_again_as_it_was(bench):
    bench.submit("a", "b", "c")
    ada = bench.volunteer("ada")
    ada.fetch(61)
    lost = ada.tasks.pop("b_0")
    assert ada.call(cpu_req_secs=1e6).results == (lost,)


def test_a_client_that_lists_no_tasks_is_not_taken_to_have_lost_them(bench):
    bench.submit("job")
    [ada] = volunteers(bench, "ada")
    assert ada.call(cpu_req_secs=1, other_results=None).results == ()


def test_a_task_that_the_project_never_sent_is_aborted(bench):
    reply = bench.volunteer("ada").call(other_results=(OtherResult("stray"),))
    assert reply.result_aborts == (Named("stray"),)


def test_a_reinstalled_computer_keeps_its_record_and_a_copied_one_gets_its_own(bench):
    ada = bench.volunteer("ada")
    ada.cpid = "c" * 32
    first = ada.call().hostid
    assert [ada.call().hostid, ada.call().hostid] == [None, None]
    assert ada.call(hostid=0).hostid == first
    assert [ada.call().hostid, ada.call().hostid] == [None, None]
    assert ada.call(rpc_seqno=0).hostid == first + 1
    assert bench.volunteer("bob").call(hostid=first, rpc_seqno=99).hostid == first + 2


def test_apps_are_signed_and_the_newest_version_for_the_best_platform_is_sent(bench):
    with bench.project.database.writing() as db:
        for platform, program in [(PLATFORM, b"new"), (PLATFORM, b"new"), ("old32", b"32-bit")]:
            add_version(db, bench.project, "sum", platform, "main", {"main": program})
    bench.submit("job")
    others = (Named(PLATFORM), Named("old32"))

    reply = bench.volunteer("ada").call(cpu_req_secs=1, platform_name="new", alt_platforms=others)

    [version] = reply.app_versions
    assert (version.platform, version.version_num) == (PLATFORM, 101)
    [file] = [one for one in reply.file_infos if one.name == version.file_refs[0].file_name]
    assert PublicKey.from_text(reply.code_sign_key).signed(b"new", file.file_signature)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"authenticator": "f" * 32}, "account key"),
        ({"authenticator": ""}, "account key"),
        ({"platform_name": "toaster"}, "no app for your kind of computer (toaster)"),
        ({"code_sign_key": "1024\nabcd\n."}, "signing key"),
    ],
)
def test_a_refusal_names_its_cause(bench, fields, cause):
    bench.submit("job")
    reply = bench.volunteer("ada").call(cpu_req_secs=1, **fields)
    [message] = reply.messages
    assert cause in message.text
    assert (message.priority, reply.results, reply.request_delay) == ("notice", (), 3600)


def test_work_goes_out_with_the_private_code_key_taken_off_the_server(bench):
    key = bench.project.directory / "keys" / "code_private"
    public = PrivateKey.from_text(key.read_text()).public
    key.unlink()
    bench.submit("job")
    assert bench.volunteer("ada").call(cpu_req_secs=1, code_sign_key=public.text).results


def test_recent_credit_settles_at_the_daily_rate_and_halves_in_a_week(bench):
    ada = bench.volunteer("ada")
    for day in range(60):
        bench.submit(f"job{day}", min_quorum=1, credit=100)
        ada.finish(*ada.fetch())
        bench.wait(86400)
    average = ada.call().user_expavg_credit
    assert average == pytest.approx(100, rel=0.06)
    bench.wait(WEEK)
    assert ada.call().user_expavg_credit == pytest.approx(average / 2)


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("../job", {}, "cannot name a job"),
        ("taken", {}, "already has a job"),
        ("job", {"inputs": {"../in": b""}}, "contains '..'"),
        ("job", {"min_quorum": 0}, "quorum"),
    ],
)
def test_a_bad_job_is_refused_with_the_rest_of_its_batch(bench, name, fields, cause):
    bench.submit("taken")
    with pytest.raises(ProjectError, match=cause):
        bench.submit("good", name, **fields)
    assert bench.count("jobs") == {"active": 1}
