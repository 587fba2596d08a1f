"""Sporadic apps, and apps that say that they wait for the network."""

from msgspec.structs import replace

from boinc_desktop.engine import views
from boinc_desktop.engine.messages.host import HostSampled, SetMode
from boinc_desktop.engine.messages.projects import SetGrants
from boinc_desktop.engine.messages.tasks import TellSporadicState, WishesChanged
from boinc_desktop.model.host import Readings
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Grant, ProcessExit
from boinc_desktop.protocol.codes import Mode, SporadicState
from boinc_desktop.protocol.work import App, CoprocUse
from tests.support.computer import DAY, equip, prefer, progress, running
from tests.support.world import PROJECT, work

DONT, COULD, COMPUTING = SporadicState


def given_sporadic(world, *names, **version):
    reply = work(*names, app="listener", seconds=1, **version)
    world.answer(replace(reply, apps=(App("listener", sporadic=True),)))
    world.finish_downloads()
    return world.start_apps()


def wish(world, name, **wishes):
    key = Key(PROJECT, name)
    world.feed(WishesChanged(key, world.state.active_tasks[key].attempt, **wishes))


def told(world):
    names = {active.slot: active.key.name for active in world.state.active_tasks}
    return {names[each.slot]: each.state for each in world.effects(TellSporadicState)}


def test_a_sporadic_task_runs_beside_a_full_load_and_takes_a_core_only_while_it_computes(world):
    world.given_tasks("a", "b")
    given_sporadic(world, "ear")
    assert running(world) == ["a", "b", "ear"] and told(world) == {"ear": COULD}

    wish(world, "ear", compute=True)
    assert running(world) == ["a", "ear"] and told(world) == {"ear": COMPUTING}

    wish(world, "ear", compute=False)
    assert running(world) == ["a", "b", "ear"] and told(world) == {"ear": COULD}

    progress(world, Key(PROJECT, "ear"), elapsed=10 * DAY)  # it has no time bound
    assert "ear" in running(world)


def test_sporadic_tasks_take_turns_within_the_limits(world):
    world.given_project()
    given_sporadic(world, "first", "second", avg_ncpus=2)
    told(world)

    wish(world, "second", compute=True)
    wish(world, "first", compute=True)
    assert told(world) == {"first": DONT, "second": COMPUTING}

    world.end_app(Key(PROJECT, "second"))
    assert told(world)["first"] is COMPUTING


def test_a_sporadic_gpu_task_has_the_gpu_while_it_computes_and_hears_of_a_pause(world):
    equip(world, gpus=1)
    gpu = {"plan_class": "cuda", "coproc": CoprocUse("NVIDIA"), "avg_ncpus": 0.1}
    [batch] = world.given_tasks("batch", **gpu)
    world.start_apps()
    [launch] = given_sporadic(world, "ear", **gpu)
    assert launch.init_data.gpu_device_num == 0 and running(world) == ["batch", "ear"]

    wish(world, "ear", compute=True)
    assert running(world) == ["ear"] and told(world) == {"ear": COMPUTING}

    world.end_app(batch, ProcessExit())
    world.feed(SetMode("gpu", Mode.NEVER))
    assert running(world) == ["ear"] and told(world) == {"ear": DONT}


def test_other_programs_load_stops_its_computing_and_a_pause_suspends_it(world):
    world.given_project()
    prefer(world, suspend_cpu_usage=25)
    given_sporadic(world, "ear")
    wish(world, "ear", compute=True)

    world.feed(HostSampled(Readings(other_load=0.9)))
    world.advance(120)
    assert running(world) == ["ear"] and told(world) == {"ear": DONT}

    world.feed(SetMode("computing", Mode.NEVER))
    assert not running(world)
    world.feed(SetMode("computing", Mode.ALWAYS))
    assert running(world) == ["ear"] and told(world) == {"ear": COMPUTING}


def test_the_volunteer_is_told_while_an_app_waits_for_the_network(world):
    world.given_project()
    world.feed(SetGrants(PROJECT, frozenset({Grant.NETWORK})))
    key = world.given_running_task()

    wish(world, key.name, network=True)

    view = views.task_view(world.state, world.state.tasks[key], world.now)
    assert view.active_task.want_network
    assert views.status_view(world.state, world.now).network_status == 1
    assert ["connection" in notice.text for notice in world.state.notices] == [True]
    world.feed(SetMode("network", Mode.NEVER))
    assert ["paused" in notice.text for notice in world.state.notices] == [True]
    wish(world, key.name, network=False)
    assert not world.state.notices


def test_a_confined_app_that_wants_the_network_is_asked_about_and_restarted_with_it(world):
    key = world.given_running_task()
    wish(world, key.name, network=True)
    [question] = world.state.notices
    assert question.offers == ("network",)
    wish(world, key.name, network=False)
    wish(world, key.name, network=True)
    assert list(world.state.notices) == [question]  # not put anew each time

    world.feed(SetGrants(PROJECT, frozenset()))
    assert [notice.offers for notice in world.state.notices] == [()]

    world.feed(SetGrants(PROJECT, frozenset({Grant.NETWORK})))
    world.end_app(key, ProcessExit())
    [launch] = world.start_apps()
    assert (launch.key, launch.grants) == (key, {Grant.NETWORK}) and not world.state.notices
