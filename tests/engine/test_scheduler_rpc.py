import itertools
import json

import pytest
from msgspec.structs import replace

from boinc_desktop.engine.handlers import new_work
from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages.lifecycle import ClockJumped
from boinc_desktop.engine.messages.projects import (
    Attach,
    ControlProject,
    Detach,
    EraseProject,
    Reset,
)
from boinc_desktop.engine.messages.scheduler_rpc import (
    CallScheduler,
    FetchMaster,
    MasterFetched,
    SchedulerReplied,
    SchedulerRpcFailed,
    Update,
)
from boinc_desktop.protocol.scheduler import Message, Named, SchedulerReply
from boinc_desktop.protocol.signing import PrivateKey
from tests.support.computer import DAY, configure_apps
from tests.support.folders import FIELD_CASES
from tests.support.world import PROJECT, URL, work

SPELLINGS = json.loads((FIELD_CASES / "project-url-spellings/expected.json").read_text())


def notices(world):
    return [notice.text for notice in world.state.notices]


def fail_once(world):
    """Fail the request in flight; return the seconds until the next, which is then in flight."""
    world.feed(SchedulerRpcFailed(PROJECT, world.state.rpcs_in_flight[PROJECT].attempt, "no route"))
    world.pending.clear()
    began = world.now
    while PROJECT not in world.state.rpcs_in_flight:
        world.advance(world.wake_at - world.now)
    return world.now - began


def test_a_silent_project_delays_no_other(world):
    world.given_project()
    world.call()  # never answered

    other = world.given_project("http://beta.example/")

    assert world.state.projects[other].profile.hostid == 7


def test_failures_back_off_exponentially_with_jitter_up_to_four_hours(world):
    world.given_project()
    world.feed(Update(PROJECT))

    waits = [fail_once(world) for _ in range(9)]

    ceilings = [min(60 * 2**n, 4 * 3600) for n in range(1, 10)]
    assert all(top / 2 <= wait <= top for wait, top in zip(waits, ceilings, strict=True))
    assert waits[-1] != waits[-2]


def test_the_master_page_is_read_again_after_ten_failures(world):
    world.given_project()
    world.feed(Update(PROJECT))
    for _ in range(9):
        fail_once(world)
        assert not world.effects(FetchMaster)

    fail_once(world)

    assert len(world.effects(FetchMaster)) == 1


def test_a_page_without_a_scheduler_is_named_as_the_cause(world):
    world.feed(Attach(URL, "key"))
    [fetch] = world.effects(FetchMaster)

    world.feed(MasterFetched(PROJECT, fetch.attempt, ()))

    assert "names no scheduler" in world.log_text()
    assert not world.effects(FetchMaster)


def test_a_sequence_number_is_never_repeated_after_a_crash(world):
    world.given_project()
    before = world.call().request.rpc_seqno

    world.crash_and_restart()

    assert world.call().request.rpc_seqno == before + 1


def test_a_second_host_id_restarts_the_sequence_and_renews_the_computers_id(world):
    world.given_project()
    old = world.answer(SchedulerReply(hostid=8))

    new = world.call().request

    assert (new.hostid, new.rpc_seqno) == (8, 0)
    assert new.host_info.host_cpid != old.host_info.host_cpid


def test_an_update_asked_for_during_a_request_is_not_forgotten(world):
    world.given_project()
    call = world.call()
    world.feed(Update(PROJECT))

    world.feed(SchedulerReplied(PROJECT, call.attempt, SchedulerReply(request_delay=3600)))

    assert len(world.effects(CallScheduler)) == 1


def test_a_reply_that_crosses_a_reset_is_dropped(world):
    world.given_project()
    call = world.call()
    world.feed(Reset(PROJECT))

    world.feed(SchedulerReplied(PROJECT, call.attempt, work("late")))

    assert not world.state.tasks


def test_a_server_that_does_not_acknowledge_is_not_hammered(world):
    task = world.given_running_task()
    world.feed(ControlProject(PROJECT, no_new_tasks=True))
    world.end_app(task)
    world.collect()
    world.advance(10)
    assert world.answer(SchedulerReply()).results

    world.advance(50)
    assert not world.effects(CallScheduler)
    world.advance(20)
    assert world.effects(CallScheduler)


def test_an_acknowledgement_of_an_unfinished_task_loses_no_work(world):
    task = world.given_running_task()
    world.answer(SchedulerReply(result_acks=(Named(task.name),)))
    assert task in world.state.active_tasks


def test_a_wrong_account_key_becomes_a_notice_until_the_project_lets_us_in(world):
    world.feed(Attach(URL, "wrong"))
    world.feed(MasterFetched(PROJECT, world.effects(FetchMaster)[0].attempt, (URL,)))

    world.answer(SchedulerReply(messages=(Message('_("Invalid account key")'),), request_delay=9))
    assert notices(world) == ["The project did not let this computer in: Invalid account key"]

    world.answer(SchedulerReply(userid=1, hostid=1))
    assert notices(world) == []


@pytest.mark.parametrize("restart", [False, True])
def test_a_clock_set_back_does_not_stretch_a_wait(world, restart):
    world.given_project(reply=SchedulerReply(next_rpc_delay=500, request_delay=100))

    world.now -= 1e8
    world.crash_and_restart() if restart else world.feed(ClockJumped(-1e8))

    rpc_state = world.state.scheduler_rpcs[PROJECT]
    assert rpc_state.not_before <= world.now + 100 and rpc_state.next_at <= world.now + 500


def test_a_new_signing_key_needs_the_old_ones_word(world):
    first, second = PrivateKey.generate(), PrivateKey.generate()
    offer = SchedulerReply(code_sign_key=second.public.text)
    world.given_project(reply=SchedulerReply(code_sign_key=first.public.text))

    world.answer(replace(offer, code_sign_key_signature=second.sign(second.public.text.encode())))
    assert world.state.projects[PROJECT].code_sign_key == first.public.text
    assert "signing key was refused" in notices(world)[0]

    world.answer(replace(offer, code_sign_key_signature=first.sign(second.public.text.encode())))
    assert world.state.projects[PROJECT].code_sign_key == second.public.text
    assert notices(world) == []


@pytest.mark.parametrize("spelling", SPELLINGS["already_attached"])
def test_another_spelling_is_the_same_project(world, spelling):
    world.given_project(SPELLINGS["attached"])
    with pytest.raises(Refusal, match="Already attached"):
        world.feed(Attach(spelling, "key"))


@pytest.mark.parametrize("case", SPELLINGS["master_url_in_reply"])
def test_a_project_moves_to_https_with_its_tasks_and_never_back(world, case):
    project = world.given_project(case["attached"])
    [task] = world.given_tasks("kept", project=project)

    world.answer(SchedulerReply(master_url=case["reply"]), project)

    assert [each.url for each in world.state.projects] == [case["then"]]
    assert task in world.state.tasks


def test_a_project_cannot_move_itself_to_another_site(world):
    world.given_project(reply=SchedulerReply(master_url="https://elsewhere.example/"))
    assert world.state.projects[PROJECT].url == URL
    assert "https://elsewhere.example/" in notices(world)[0]


def test_projects_with_one_email_address_get_the_oldest_cross_project_id(world):
    def account(name, email, created):
        reply = SchedulerReply(cross_project_id=name, email_hash=email, user_create_time=created)
        return world.given_project(f"http://{name}.example/", reply)

    young, _, stranger = account("young", "a", 9), account("old", "a", 5), account("other", "b", 7)

    assert world.call(young).request.cross_project_id == "old"
    assert world.call(stranger).request.cross_project_id == "other"


def test_detach_when_done_waits_for_the_acknowledgement(world):
    task = world.given_running_task()
    world.feed(ControlProject(PROJECT, no_new_tasks=True, detach_when_done=True))
    world.end_app(task)
    world.collect()
    assert PROJECT in world.state.projects

    world.answer(SchedulerReply(result_acks=(Named(task.name),)))

    assert world.effects(EraseProject) == [EraseProject(PROJECT)]


def test_detaching_leaves_no_row_of_the_project(world):
    world.given_running_task(inputs=["in"], outputs=["out"])

    world.feed(Detach(PROJECT))

    kept = [name for name, table in world.state.tables.items() if PROJECT in repr(list(table))]
    assert set(kept) <= {"log"}


def test_a_move_to_https_is_completed_though_the_new_page_failed_at_first(world):
    secure = URL.replace("http:", "https:")
    world.given_project(reply=SchedulerReply(master_url=secure))
    world.feed(Update(PROJECT))
    world.feed(SchedulerRpcFailed(PROJECT, world.effects(FetchMaster)[0].attempt, "no route"))
    world.answer(SchedulerReply())

    world.feed(Update(PROJECT))

    assert [each.url for each in world.effects(FetchMaster)] == [secure]


def test_a_web_page_cannot_take_an_https_scheduler_back_to_http(world):
    secure = URL.replace("http:", "https:")
    world.given_project(secure)
    world.feed(Update(PROJECT))
    while not (fetches := world.effects(FetchMaster)):
        world.feed(SchedulerRpcFailed(PROJECT, world.call().attempt, "no route"), Update(PROJECT))

    world.feed(MasterFetched(PROJECT, fetches[0].attempt, (URL + "cgi",)))

    assert world.call().urls == (secure + "cgi",)
    assert "unencrypted" in world.log_text()


def test_the_volunteer_is_told_when_an_https_project_has_no_https_scheduler(world):
    world.feed(Attach("https://alpha.example/", "key"))
    world.feed(MasterFetched(PROJECT, world.effects(FetchMaster)[0].attempt, (URL + "cgi",)))
    assert "unencrypted" in notices(world)[0]


def test_reports_that_are_never_acknowledged_are_repeated_ever_more_rarely(world):
    task = world.given_running_task()
    world.feed(ControlProject(PROJECT, no_new_tasks=True))
    world.end_app(task)
    world.collect()
    times = []
    while len(times) < 11:
        while PROJECT not in world.state.rpcs_in_flight:
            world.advance(world.wake_at - world.now)
        times.append(world.now)
        assert world.answer(SchedulerReply()).results

    waits = [later - earlier for earlier, later in itertools.pairwise(times)]
    assert waits == pytest.approx([60 * 2**n for n in range(8)] + [4 * 3600] * 2)


@pytest.mark.parametrize("pile", ["tasks", "versions"])
def test_what_a_server_pushes_unasked_stops_piling_up(world, monkeypatch, pile):
    monkeypatch.setattr(new_work, "MOST_TASKS_HELD", 5)
    monkeypatch.setattr(new_work, "MOST_APPS_HELD", 5)
    world.given_project()
    for n in range(10):
        world.answer(work(f"a{n}", f"b{n}") if pile == "tasks" else work(app=f"app{n}"))

    assert len(world.state.tables[pile]) == {"tasks": 6, "versions": 5}[pile]
    assert "far more than" in world.state.notices[PROJECT, "too-much"].text


def test_a_schedulers_message_cannot_replace_a_warning_about_its_project(world):
    world.given_project()
    said = (Message("signing-key", "notice"),)

    world.answer(SchedulerReply(code_sign_key="nonsense", messages=said))

    warning, message = notices(world)
    assert "signing key was refused" in warning and message == "signing-key"


def test_report_results_immediately_in_app_config_sends_a_waiting_report_at_once(world):
    task = world.given_running_task()
    world.given_tasks("long", "longer", seconds=9 * DAY, app="other")
    world.end_app(task)
    world.collect()
    world.advance(60)
    assert not world.effects(CallScheduler)

    configure_apps(world, "<report_results_immediately/>")

    assert [len(call.request.results) for call in world.effects(CallScheduler)] == [1]
