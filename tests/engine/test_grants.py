from dataclasses import replace

from boinc_desktop.engine.messages.computer import MachineProbed
from boinc_desktop.engine.messages.contact import CallScheduler
from boinc_desktop.engine.messages.projects import SetGrants
from boinc_desktop.engine.messages.transfers import StartDownload
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Ending, Grant
from boinc_desktop.model.tasks import Progress
from boinc_desktop.protocol.scheduler import SchedulerReply
from tests.support.world import PROJECT, work


def fail_tasks(world, count, stderr="curl: could not resolve host", elapsed=2):
    for _ in range(count):
        world.start_apps()
        world.end_app(next(iter(world.state.runs)).key, Ending(6), Progress(elapsed))
        world.collect(stderr)


def test_repeated_early_failures_hold_the_app_and_offer_the_grant(world):
    world.given_tasks(*"abcdefgh")

    fail_tasks(world, 3)

    [notice] = world.state.notices
    assert notice.offers == ("network",) and "boinc-desktop grant" in notice.text
    fail_tasks(world, len(world.state.runs))
    assert not world.state.runs and world.state.unfinished_of[PROJECT]

    world.feed(SetGrants(PROJECT, frozenset({Grant.NETWORK})))

    assert [launch.grants for launch in world.start_apps()] == [{Grant.NETWORK}] * 2
    assert not world.state.notices


def test_a_held_app_is_not_fetched_until_a_day_has_passed(world):
    world.given_tasks(*"abc")
    fail_tasks(world, 3)
    asked = []
    for hour in range(72):
        world.advance(3600)
        if any(isinstance(effect, CallScheduler) for effect in world.pending):
            asked += [hour] * bool(world.answer(SchedulerReply()).cpu_req_secs)

    assert asked and asked[0] >= 23


def test_a_held_apps_new_tasks_go_back_undownloaded_while_other_apps_work(world):
    world.given_tasks(*"abc")
    world.answer(replace(work("fine", app="other"), next_rpc_delay=50))
    fail_tasks(world, 3)
    world.finish_downloads()
    fine = Key(PROJECT, "fine")
    world.advance(60)

    world.answer(work("doomed", inputs=["big"]))

    assert not world.effects(StartDownload)
    assert not world.state.tasks[Key(PROJECT, "doomed")].unfinished
    assert fine in world.state.runs


def test_late_failures_are_not_blamed_on_the_sandbox(world):
    world.given_tasks(*"abcd")
    fail_tasks(world, 4, elapsed=2000)
    assert not any(notice.offers for notice in world.state.notices)


def test_a_declared_need_is_offered_before_anything_fails(world):
    world.given_tasks("job", needs_network=True)
    assert [notice.offers for notice in world.state.notices] == [("network",)]


def test_the_key_and_virtualbox_reach_a_project_only_by_grant(world):
    info = replace(world.machine.info, virtualbox_version="7.0", docker_version="24")
    world.feed(MachineProbed(replace(world.machine, info=info)))
    world.given_tasks("before")
    [before] = world.start_apps()
    assert world.answer(SchedulerReply()).host_info.virtualbox_version == ""
    assert (before.init_data.authenticator, before.init_data.host_info.virtualbox_version) == (
        "",
        "",
    )

    world.feed(SetGrants(PROJECT, frozenset({Grant.ACCOUNT_KEY, Grant.VIRTUALBOX})))

    host = world.answer(SchedulerReply()).host_info
    assert (host.virtualbox_version, host.docker_version) == ("7.0", "")
    world.given_tasks("after")
    assert world.start_apps()[0].init_data.authenticator == "key"
