import pytest
from msgspec.structs import replace

from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages.account_manager import (
    CallManager,
    JoinManager,
    LeaveManager,
    ManagerFailed,
    ManagerReplied,
    SetKeywords,
    SyncManager,
)
from boinc_desktop.engine.messages.host import HostProbed
from boinc_desktop.engine.messages.projects import Detach, SetGrants
from boinc_desktop.engine.messages.scheduler_rpc import FetchMaster, MasterFetched
from boinc_desktop.engine.views import project_view
from boinc_desktop.model.host import Host
from boinc_desktop.model.launch import Grant
from boinc_desktop.protocol.account_manager import ManagedAccount, ManagerReply
from boinc_desktop.protocol.codes import Error, TaskState
from boinc_desktop.protocol.host import HostInfo
from boinc_desktop.protocol.scheduler import Keywords, Named, SchedulerReply
from boinc_desktop.protocol.signing import PrivateKey
from tests.support.computer import equip
from tests.support.world import PLATFORM, PROJECT, URL

MANAGER = "https://manager.example/"
KEY, OTHER_KEY = PrivateKey.generate(), PrivateKey.generate()


def account(url=URL, key=KEY, **fields):
    return ManagedAccount(url, key.sign(url.encode()), **{"authenticator": "1_weak"} | fields)


def answer(world, *accounts, **fields):
    """Answer the call in flight, and any first contacts that follow; return its request."""
    [call] = world.effects(CallManager)
    reply = replace(ManagerReply(name="Steward", signing_key=KEY.public.text), **fields)
    world.feed(ManagerReplied(call.attempt, replace(reply, accounts=accounts)))
    for fetch in world.effects(FetchMaster):
        world.feed(MasterFetched(fetch.project, fetch.attempt, (fetch.url,)))
        world.answer(SchedulerReply(hostid=7, userid=1), fetch.project)
    return call.request


def join(world, *accounts, url=MANAGER, **fields):
    world.feed(JoinManager(url, "ada", "hash"))
    return answer(world, *accounts, **fields)


def sync(world, *accounts, **fields):
    world.feed(SyncManager())
    return answer(world, *accounts, **fields)


def test_a_token_replaces_the_password_and_the_manager_is_called_on_its_period(world):
    join(world, authenticator="token", repeat_sec=7200, opaque="<id>1</id>")
    world.crash_and_restart()

    world.advance(7190)
    assert not world.effects(CallManager)
    world.advance(20)

    request = answer(world)
    assert (request.authenticator, request.opaque) == ("token", "<id>1</id>")
    assert not request.password_hash and not world.state.manager.value.password_hash


def test_the_manager_suspends_weights_and_restricts_and_can_take_it_all_back(world):
    join(world, account(suspend=True, resource_share=25, no_cuda=True, dont_request_more_work=True))
    project = world.state.projects[PROJECT]
    assert (project.suspended, project.no_new_tasks, project.share) == (True, True, 25)
    assert project.refused_resources == {"NVIDIA"}

    sync(world, account(suspend=False))

    project = world.state.projects[PROJECT]
    assert (project.suspended, project.no_new_tasks, project.share) == (False, False, 100)
    assert not project.refused_resources


def test_the_manager_sets_preferences(world):
    join(world, global_preferences="<mod_time>5</mod_time><disk_interval>77</disk_interval>")
    assert world.state.prefs.value.disk_interval == 77


def test_a_changed_signing_key_applies_nothing(world):
    join(world)

    sync(world, account(key=OTHER_KEY), signing_key=OTHER_KEY.public.text)

    assert not world.state.projects
    assert "signing key has changed" in next(iter(world.state.notices)).text


def test_a_reply_without_a_signing_key_is_checked_against_the_one_that_is_held(world):
    join(world, signing_key="")
    assert world.state.manager_call.value.error == Error.SIGNATURE
    join(world)

    sync(world, account(), account("http://beta.example/", key=OTHER_KEY), signing_key="")

    assert list(world.state.projects.keys()) == [PROJECT]
    assert world.state.manager.value.signing_key == KEY.public.text


def test_the_manager_hears_of_virtualbox_and_containers_only_if_a_project_may_use_them(world):
    info = HostInfo(virtualbox_version="7.0.14", docker_version="5.4", docker_type=2)
    world.feed(HostProbed(Host(info, (PLATFORM,))))
    heard = join(world, account()).host_info
    assert (heard.virtualbox_version, heard.docker_version) == ("", "")

    world.feed(SetGrants(PROJECT, frozenset({Grant.VIRTUALBOX})))

    heard = sync(world, account()).host_info
    assert (heard.virtualbox_version, heard.docker_version) == ("7.0.14", "")


def test_the_advice_on_a_new_address_is_one_that_can_be_followed(world):
    def advice():
        world.answer(SchedulerReply(master_url="https://new.example/", userid=1))
        return next(each.text for each in world.state.notices if "new.example" in each.text)

    join(world, account())
    assert "Your account manager chooses" in advice()
    world.feed(LeaveManager())
    assert "add it there" in advice()


def test_a_project_added_by_hand_is_not_detached_or_taken_over_unsigned_and_keeps_its_key(world):
    world.given_project()

    join(world, account(detach=True), account(key=OTHER_KEY, suspend=True))

    project = world.state.projects[PROJECT]
    assert project.assignment is None and not project.suspended
    assert [each.account_key for each in sync(world).projects] == [""]


def test_another_spelling_of_an_attached_project_adds_no_second_one(world):
    world.given_project("https://alpha.example/")
    join(world, account("HTTP://Alpha.example"))
    assert [each.url for each in world.state.projects] == ["https://alpha.example/"]


def test_one_bad_entry_does_not_cost_the_others(world):
    join(
        world,
        account("ftp://x.example/"),
        account("http://y.example/", authenticator=""),
        account(),
    )
    assert list(world.state.projects.keys()) == [PROJECT]


def test_a_managed_project_is_removed_by_hand_only_after_leaving(world):
    join(world, account(resource_share=25))
    with pytest.raises(Refusal, match="account manager"):
        world.feed(Detach(PROJECT))

    world.feed(LeaveManager())
    assert world.state.projects[PROJECT].share == 100
    world.feed(Detach(PROJECT))
    assert not world.state.projects


def test_a_failed_login_elsewhere_keeps_the_manager_and_reveals_no_key(world):
    join(world, account())

    request = join(world, url="https://other.example/", error_num=Error.BAD_PASSWORD)

    assert [each.account_key for each in request.projects] == [""]
    assert world.state.manager.value.url == MANAGER
    assert world.state.manager_call.value.error == Error.BAD_PASSWORD


def test_an_unreachable_manager_is_retried_with_back_off(world):
    join(world)
    world.feed(SyncManager())
    world.feed(ManagerFailed(world.effects(CallManager)[0].attempt, Error.CONNECT, "no route"))

    world.advance(590)
    assert not world.effects(CallManager)
    world.advance(620)
    assert world.effects(CallManager)


def test_tasks_that_have_not_started_can_be_withdrawn(world):
    join(world, account())
    world.given_tasks("a", "b", "c")
    world.start_apps()

    sync(world, account(abort_not_started=True))

    assert sorted(task.state is TaskState.ABORTED for task in world.state.tasks) == [0, 0, 1]


def test_a_dynamic_manager_hears_the_last_totals_before_a_project_goes(world):
    join(world, account(cpu_time=1000, njobs_success=5, user_total_ec=77), dynamic=True)
    shown = project_view(world.state, world.state.projects[PROJECT], world.now)
    assert shown.profile.user_total_credit == 77
    task = world.given_running_task()
    sync(world, account(detach_when_done=True), dynamic=True)
    world.end_app(task)
    world.collect()
    world.answer(SchedulerReply(result_acks=(Named(task.name),)))
    assert PROJECT in world.state.projects

    [report] = sync(world, account(detach_when_done=True), dynamic=True).projects

    assert (report.cpu_time, report.njobs_success) == (1010, 6) and report.cpu_ec > 0
    assert not world.state.projects


def test_an_idle_computer_asks_a_dynamic_manager_early_and_ever_less_often(world):
    join(world, dynamic=True)
    began, times = world.now, []
    while len(times) < 3:
        world.advance(world.wake_at - world.now)
        if world.state.manager_call.value.attempt:
            times.append(round(world.now - began))
            answer(world, dynamic=True)

    assert times == [600, 1800, 4200]


def test_a_dynamic_manager_is_asked_early_when_a_new_gpu_stands_idle(world):
    join(world, account(), dynamic=True)
    world.given_tasks("a", "b")
    world.start_apps()

    equip(world, gpus=1)
    world.advance(601)

    assert world.effects(CallManager)


def test_keywords_set_here_outrank_the_managers_and_reach_every_scheduler(world):
    own = world.given_project("http://own.example/")
    join(world, account(), user_keywords=Keywords(yes=(1, 9), no=(20,)))

    world.feed(SetKeywords(Keywords(yes=(4,), no=(9,))))

    for project in (own, PROJECT):
        assert world.call(project).request.user_keywords == Keywords(yes=(1, 4), no=(9, 20))
