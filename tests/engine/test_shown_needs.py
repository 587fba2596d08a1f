"""Needs that nothing declares, and what follows for work fetch and for virtualizers."""

import pytest
from msgspec.structs import replace

from boinc_desktop.engine import views
from boinc_desktop.engine.messages.host import IsolationProbed, OptionsRead
from boinc_desktop.engine.messages.projects import SetGrants
from boinc_desktop.engine.needs import TIME_TO_RECONSIDER
from boinc_desktop.model.launch import Isolation, Level, Postponement, ProcessExit
from boinc_desktop.model.tasks import Cause
from boinc_desktop.protocol.config import Options
from boinc_desktop.protocol.scheduler import Message, Named, SchedulerReply
from boinc_desktop.protocol.work import App
from tests.engine.test_grants import (
    CONTAINERS,
    NETWORK,
    NO_HOST,
    VIRTUALBOX,
    allow,
    asks_for_work,
    fail_tasks,
    install,
    offers,
    why_no_work,
)
from tests.support.computer import DAY, HOUR, checkpoint, running
from tests.support.world import PROJECT, work

NO_NAMESPACE = b"unshare: unshare failed: Operation not permitted"


def project_view(world):
    return views.project_view(world.state, world.state.projects[PROJECT], world.now)


@pytest.mark.parametrize("granted_before", [False, True])
def test_under_landlock_an_app_that_tried_to_start_a_container_runs_again_able_to(
    world, granted_before
):
    world.feed(IsolationProbed(Isolation(Level.LANDLOCK)))
    [key] = world.given_tasks("job", plan_class="native_mt")
    if granted_before:
        allow(world, CONTAINERS)

    fail_tasks(world, 1, NO_NAMESPACE)
    if not granted_before:
        assert offers(world) == [("containers",)] and not running(world)
        allow(world, CONTAINERS)
    world.given_tasks("plain", app="other")

    marked = {launch.key.name: launch.starts_containers for launch in world.start_apps()}
    assert marked == {"job": True, "plain": False}
    world.end_app(key, ProcessExit(1))
    world.collect(NO_NAMESPACE + NO_HOST)  # it lacked neither this time
    assert world.state.tasks[key].outcome.cause is Cause.APP_FAILED


@pytest.mark.parametrize(
    ("said", "grant"),
    [("Docker not present", CONTAINERS), ("VirtualBox is not installed", VIRTUALBOX)],
)
def test_a_scheduler_that_misses_a_virtualizer_which_is_here_raises_the_question(
    world, said, grant
):
    reply = SchedulerReply(messages=(Message(said, "notice"),), request_delay=7)
    world.given_project(reply=reply)
    assert [notice.text for notice in world.state.notices] == [said]  # which is true so far

    install(world)
    world.answer(reply)
    assert offers(world) == [(grant.value,)] and said not in project_view(world).bd_last_message

    allow(world)
    world.answer(reply)
    assert not world.state.notices


def test_a_need_that_a_failure_showed_is_still_known_after_the_answer(world):
    world.given_tasks("job")
    fail_tasks(world, 1, NO_HOST)
    allow(world)
    world.advance(TIME_TO_RECONSIDER + 1)
    world.crash_and_restart()
    assert (project_view(world).bd_needs, project_view(world).bd_asks) == (("network",), ())


def test_an_app_that_postpones_itself_for_the_network_raises_the_question(world):
    key = world.given_running_task()
    world.end_app(key, ProcessExit(postponement=Postponement(600, "Could not resolve host")))
    world.advance(601)
    world.start_apps()
    assert offers(world) == [("network",)]


def test_a_refusal_in_advance_is_kept(world):
    world.given_project()
    world.feed(SetGrants(PROJECT, frozenset(), declined=frozenset({NETWORK})))
    world.given_tasks("job", needs_network=True)
    assert not world.state.notices


def test_no_more_sporadic_tasks_are_fetched_while_they_wait(world):
    world.given_project()
    reply = work("ear", app="listener", needs_network=True)
    world.answer(replace(reply, apps=(App("listener", sporadic=True),), request_delay=7))
    assert not asks_for_work(world) and why_no_work(world).offers == ("network",)


def test_a_project_that_is_not_cpu_intensive_is_backed_off_for_declined_tasks(world):
    world.given_project(reply=SchedulerReply(non_cpu_intensive=True))
    reply = replace(work("a", needs_network=True), non_cpu_intensive=True)
    world.answer(reply)
    allow(world)
    world.advance(TIME_TO_RECONSIDER + 1)

    again = replace(work("b", needs_network=True), non_cpu_intensive=True)
    world.answer(replace(again, result_acks=(Named("a"),)))

    assert not world.state.unfinished_of[PROJECT] and not asks_for_work(world)


def test_after_unanswered_tasks_went_back_only_a_sample_is_fetched(world):
    world.given_tasks("job", needs_network=True, deadline=world.now + 2 * DAY)
    world.advance(2 * DAY + 1)
    assert [request.seconds for request in world.state.fetch_plans[PROJECT].requests] == [1]


def test_a_project_is_asked_as_soon_as_its_virtualizer_is_installed(world):
    world.given_project()
    allow(world, VIRTUALBOX)
    world.answer(SchedulerReply())
    assert why_no_work(world).code == "no_work"

    install(world)

    assert world.call_in_flight().request.host_info.virtualbox_version == "7.0"


def given_started_container_task(world, **options):
    install(world)
    world.given_project()
    allow(world, CONTAINERS)
    key = world.given_running_task(plan_class="docker", **options)
    checkpoint(world, key, 100)
    return key


def test_nobody_is_told_to_install_what_is_turned_off(world):
    given_started_container_task(world)
    install(world, podman="")
    world.crash_and_restart()
    world.feed(OptionsRead(Options(dont_use_docker=True)))
    [notice] = world.state.notices
    assert "cc_config.xml" in notice.text and "install" not in notice.text


def test_a_container_task_from_a_stock_client_on_windows_goes_back_with_no_question(world):
    key = given_started_container_task(world, deadline=world.now + DAY)
    install(world, platforms=("windows_x86_64",))
    world.crash_and_restart()
    [notice] = world.state.notices
    assert "only on Linux" in notice.text and not project_view(world).bd_needs

    world.advance(DAY + HOUR)

    assert world.state.tasks[key].outcome.cause is Cause.NO_VIRTUALIZER
