"""Tasks that need something beyond the sandbox wait for it, and the volunteer is asked once."""

import pytest
from msgspec.structs import replace

from boinc_desktop.core.net.proxy import environment_proxy
from boinc_desktop.engine import views
from boinc_desktop.engine.launch import launch_of
from boinc_desktop.engine.messages.app_messages import RewriteInitData
from boinc_desktop.engine.messages.host import (
    EnvironmentProxyRead,
    HostProbed,
    IsolationProbed,
    SetProxy,
    SetUnconfinedConsent,
)
from boinc_desktop.engine.messages.projects import Detach, NeedsListed, SetGrants
from boinc_desktop.engine.messages.scheduler_rpc import Update
from boinc_desktop.engine.messages.tasks import CollectTask, TaskCollected
from boinc_desktop.engine.needs import TIME_TO_ANSWER, TIME_TO_RECONSIDER
from boinc_desktop.host.catalogue import catalogue, named
from boinc_desktop.model.files import FileFault
from boinc_desktop.model.launch import Grant, Isolation, Level, ProcessExit, Sealed
from boinc_desktop.model.needs import ListedNeeds
from boinc_desktop.model.tasks import Cause, Progress
from boinc_desktop.policy.grants import symptoms
from boinc_desktop.protocol.codes import Error, ExitStatus
from boinc_desktop.protocol.config import ProxyInfo
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from tests.support.computer import DAY, HOUR, checkpoint, explained, idle, running
from tests.support.world import PROJECT, work

NETWORK, KEY, VIRTUALBOX, CONTAINERS = Grant
NO_HOST = b"curl: (6) Could not resolve host: example.org"


def allow(world, *grants, undecided=()):
    world.feed(SetGrants(PROJECT, frozenset(grants), frozenset(undecided)))


def list_as(world, name):
    """Join a project, of which the catalogue says what it says of the one of this name."""
    (listed,) = named(catalogue().projects, name)
    world.given_project(reply=SchedulerReply(request_delay=7))
    grants = listed.needs_on(world.host.platforms)
    world.feed(NeedsListed(ListedNeeds(PROJECT, grants, listed.task_needs)))


def install(world, virtualbox="7.0", podman="5.4", **host):
    info = replace(
        world.host.info,
        virtualbox_version=virtualbox,
        docker_version=podman,
        docker_type=2 if podman else None,
    )
    world.host = replace(world.host, info=info, **host)
    world.feed(HostProbed(world.host))


def fail_tasks(world, count, stderr):
    for _ in range(count):
        world.start_apps()
        world.end_app(next(iter(world.state.active_tasks)).key, ProcessExit(6), Progress(2))
        world.collect(stderr)


def offers(world):
    return [notice.offers for notice in world.state.notices]


def asks_for_work(world):
    return bool(world.state.fetch_plans[PROJECT].requests)


def why_no_work(world):
    return world.state.fetch_plans[PROJECT].reason


def test_a_declared_need_is_asked_for_and_its_tasks_wait_until_it_is_granted(world):
    [key] = world.given_tasks("job", needs_network=True)
    world.advance(2 * DAY)
    world.feed(Update(PROJECT))

    [notice] = world.state.notices
    assert notice.offers == ("network",) and NETWORK.opens in notice.text
    view = views.task_view(world.state, world.state.tasks[key], world.now)
    assert view.bd_reason.offers == ("network",) and "permission" in view.scheduler_wait_reason
    assert idle(world) == [("CPU", 2, "needs_grant")]
    assert not running(world) and world.answer(SchedulerReply()).cpu_req_secs == 0

    allow(world, NETWORK)

    assert running(world) == ["job"] and asks_for_work(world) and not world.state.notices


def test_a_question_that_is_never_answered_is_put_once_and_its_tasks_go_back_in_time(world):
    [key] = world.given_tasks("job", needs_network=True, deadline=world.now + 3 * DAY)
    [notice] = world.state.notices
    world.crash_and_restart()
    world.advance(3 * DAY - 1)
    assert world.state.tasks[key].unfinished

    world.advance(2)

    [report] = world.call().request.results
    assert report.exit_status == ExitStatus.UNSTARTED_LATE
    assert "permission to use the network" in report.stderr_out
    assert list(world.state.notices) == [notice]


def test_while_a_question_is_open_other_apps_are_sampled_once_a_day(world):
    world.given_tasks("plain", app="other", seconds=60)
    world.given_tasks("job", needs_network=True)
    assert running(world) == ["plain"] and not asks_for_work(world)
    assert why_no_work(world).until == world.now + TIME_TO_ANSWER

    world.advance(TIME_TO_ANSWER + 1)

    assert world.answer(work("more", needs_network=True)).cpu_req_secs == 1
    assert not asks_for_work(world)


def test_declining_ends_the_question_hands_tasks_back_and_lets_other_work_come(world):
    keys = world.given_tasks(*"abcdefgh", needs_network=True, seconds=DAY)
    allow(world)
    world.crash_and_restart()
    assert not world.state.notices and asks_for_work(world)
    world.given_tasks("plain", app="other")
    assert running(world) == ["plain"]

    world.advance(TIME_TO_RECONSIDER + 1)

    assert {world.state.tasks[key].outcome.cause for key in keys} == {Cause.GRANT_DECLINED}
    assert not world.state.notices


def test_a_project_that_sends_only_what_was_declined_is_backed_off(world):
    world.given_tasks("a", needs_network=True)
    allow(world)
    world.advance(TIME_TO_RECONSIDER + 1)
    world.answer(replace(work("b", needs_network=True), result_acks=(Named("a"),)))

    assert not world.state.unfinished_of[PROJECT] and not world.state.transfers
    assert not asks_for_work(world) and why_no_work(world).offers == ("network",)
    world.advance(why_no_work(world).until - world.now + 1)
    assert asks_for_work(world)


def test_a_refusal_that_is_taken_back_soon_costs_no_task(world):
    world.given_tasks("job", needs_network=True)
    allow(world)
    world.advance(TIME_TO_RECONSIDER / 2)
    allow(world, NETWORK)
    world.advance(TIME_TO_RECONSIDER)
    assert running(world) == ["job"]


def test_taking_a_grant_back_spares_running_tasks_and_work_done(world):
    world.given_project()
    allow(world, NETWORK)
    key = world.given_running_task(needs_network=True, deadline=world.now + DAY)
    checkpoint(world, key, 100)
    allow(world)
    assert running(world) == [key.name]

    world.crash_and_restart()
    world.advance(DAY - HOUR)
    assert explained(world, key).reason.offers == ("network",) and not world.state.notices

    world.advance(2 * HOUR)
    assert world.state.tasks[key].outcome.cause is Cause.GRANT_DECLINED


def test_an_answer_may_leave_other_questions_open_and_is_forgotten_with_the_project(world):
    list_as(world, "lhc")
    allow(world, NETWORK, undecided=[VIRTUALBOX])
    view = views.project_view(world.state, world.state.projects[PROJECT], world.now)
    assert offers(world) == [view.bd_asks] == [("virtualbox",)] and len(view.bd_needs) == 4

    world.feed(Detach(PROJECT))
    world.pending.clear()
    list_as(world, "lhc")
    assert len(offers(world)[0]) == 4


def test_no_work_is_fetched_where_the_catalogue_says_that_every_task_has_the_need(world):
    list_as(world, "loda")
    assert not asks_for_work(world) and offers(world) == [("network",)]
    allow(world)
    assert why_no_work(world).offers == ("network",) and not world.state.notices
    allow(world, NETWORK)
    assert asks_for_work(world)


def test_where_only_some_apps_have_a_need_the_others_run(world):
    list_as(world, "lhc")
    assert asks_for_work(world)
    world.given_tasks("sixtrack")
    [native] = world.given_tasks("atlas", app="ATLAS", plan_class="native_mt")
    assert running(world) == ["sixtrack"]
    assert explained(world, native).reason.offers == ("containers", "network")

    allow(world, NETWORK, CONTAINERS)  # it brings its own virtualizer
    assert running(world) == ["atlas", "sixtrack"]


def test_under_landlock_only_an_app_known_to_start_containers_is_marked_for_it(world):
    world.feed(IsolationProbed(Isolation(Level.LANDLOCK)))
    list_as(world, "lhc")
    world.given_tasks("sixtrack")
    [native] = world.given_tasks("atlas", app="ATLAS", plan_class="native_mt")
    assert explained(world, native).reason.offers == ("containers", "network")

    allow(world, NETWORK, CONTAINERS)
    marked = {
        t.key.name: launch_of(world.state, t, 1, ()).starts_containers for t in world.state.tasks
    }
    assert marked == {"sixtrack": False, "atlas": True}


def test_a_vm_task_needs_no_network_grant_but_may_need_the_key(world):
    install(world)
    list_as(world, "lhc")
    allow(world, VIRTUALBOX, undecided=Grant)
    world.given_tasks("theory", app="Theory", plan_class="vbox64", needs_network=True)
    [cms] = world.given_tasks("cms", app="CMS", plan_class="vbox64")
    assert running(world) == ["theory"]
    assert explained(world, cms).reason.offers == ("account_key",)


@pytest.mark.parametrize(
    ("level", "version"),
    [
        (Level.TOKEN, {"needs_network": True}),
        (Level.NONE, {"needs_network": True}),
        (Level.NONE, {"plan_class": "vbox64"}),
    ],
)
def test_nothing_waits_for_a_grant_that_would_change_nothing(world, level, version):
    install(world)
    world.feed(IsolationProbed(Isolation(level)), SetUnconfinedConsent(True))
    world.given_tasks("job", **version)
    [launch] = world.start_apps()
    assert not world.state.notices
    assert bool(launch.init_data.host_info.virtualbox_version) == (level is Level.NONE)


def test_the_key_and_virtualbox_reach_a_project_only_by_grant(world):
    install(world)
    world.given_tasks("before")
    [before] = world.start_apps()
    assert world.answer(SchedulerReply()).host_info.virtualbox_version == ""
    assert before.init_data.authenticator == before.init_data.host_info.virtualbox_version == ""

    allow(world, KEY, VIRTUALBOX)

    host = world.answer(SchedulerReply()).host_info
    assert (host.virtualbox_version, host.docker_version) == ("7.0", "")
    world.given_tasks("after")
    assert world.start_apps()[0].init_data.authenticator == "key"


def test_only_tasks_that_may_use_the_network_are_told_the_proxy_in_use(world, monkeypatch):
    monkeypatch.setenv("https_proxy", "http://ada:p%40ss@gate.example:3128")
    world.feed(EnvironmentProxyRead(environment_proxy()))
    world.given_project()
    allow(world, CONTAINERS)
    world.given_tasks("confined")
    world.given_tasks("boxed", plan_class="docker")
    confined, boxed = (launch.init_data.proxy_info for launch in world.start_apps())
    assert confined is None
    assert (boxed.http_server_name, boxed.http_user_passwd) == ("gate.example", "p@ss")

    typed = {"socks_server_name": "socks5://Tunnel.example/", "http_server_name": "off.example"}
    world.feed(SetProxy(ProxyInfo(use_socks_proxy=True, **typed)))

    confined, boxed = (each.init_data.proxy_info for each in world.effects(RewriteInitData))
    assert confined is None
    assert (boxed.socks_server_name, boxed.http_server_name) == ("tunnel.example", "")


def test_a_mac_names_neither_docker_nor_podman(world):
    install(world, platforms=("arm64-apple-darwin",))
    world.given_project()
    allow(world, *Grant)
    host = world.answer(SchedulerReply()).host_info
    assert (host.virtualbox_version, host.docker_version) == ("7.0", "")


def test_a_container_task_waits_for_detection_and_for_as_long_as_podman_is_gone(world):
    install(world)
    world.given_project()
    allow(world, CONTAINERS)
    key = world.given_running_task(plan_class="docker")
    checkpoint(world, key, 100)
    world.host = replace(world.host, info=replace(world.host.info, docker_version=""))
    world.host = replace(world.host, detecting_virtualizers=True)

    world.crash_and_restart()
    assert explained(world, key).reason.code == "detecting" and not world.state.notices
    assert world.answer(SchedulerReply(request_delay=7)).host_info.docker_version == "5.4"

    install(world, podman="", detecting_virtualizers=False)
    world.advance(DAY)
    [notice] = world.state.notices
    assert explained(world, key).reason.code == "needs_virtualizer" and "Podman" in notice.text
    assert asks_for_work(world)  # the request names no virtualizer, so it brings other work

    install(world)
    [launch] = world.start_apps()
    assert launch.init_data.host_info.docker_type == 2 and launch.resume_from.elapsed == 100
    assert not world.state.notices


def test_a_task_sent_whatever_is_announced_is_tried_and_kept_if_it_misses_one(world):
    [key] = world.given_tasks("job", plan_class="vbox64")
    assert not running(world) and not asks_for_work(world)
    allow(world, VIRTUALBOX)

    fail_tasks(world, 1, b"sh: 1: VBoxManage: not found")

    assert explained(world, key).reason.code == "needs_virtualizer" and offers(world) == [()]
    install(world)
    assert running(world) == ["job"] and not world.state.notices


@pytest.mark.parametrize(
    ("stderr", "grant"),
    [
        (NO_HOST, NETWORK),
        (b"OSError: [Errno 101] Network is unreachable", NETWORK),
        (b"bash: connect: Connection refused", NETWORK),
        (b"error: missing authenticator", KEY),
        (b"unshare: unshare failed: Operation not permitted", CONTAINERS),
        (b"unshare: unshare(0x10000000): Operation not permitted", CONTAINERS),
        (b"ERROR  : Failed to create user namespace: user namespace disabled", CONTAINERS),
        (b"nsexec[7]: failed to unshare user namespace: Operation not permitted", CONTAINERS),
        (b"bwrap: No permissions to create new namespace, likely because", CONTAINERS),
        (b"bwrap: Creating new namespace failed: nesting depth or", CONTAINERS),
        (b"cannot clone: Operation not permitted", CONTAINERS),
    ],
)
def test_a_complaint_shows_which_grant_was_lacking(stderr, grant):
    assert symptoms(stderr) == {grant}


def test_tasks_that_fail_with_a_symptom_are_kept_and_run_from_the_start_once_granted(world):
    keys = world.given_tasks(*"abcdefgh")
    world.start_apps()
    checkpoint(world, keys[0], 1)
    fail_tasks(world, 1, NO_HOST)
    assert offers(world) == [("network",)] and asks_for_work(world)

    fail_tasks(world, 4, NO_HOST)
    world.crash_and_restart()
    assert len(running(world)) == 1 and why_no_work(world).offers == ("network",)
    assert all(task.unfinished for task in world.state.tasks) and not world.state.history
    world.start_apps()

    allow(world, NETWORK)

    [launch] = world.start_apps()
    assert (launch.key, launch.fresh, launch.resume_from) == (keys[0], True, Progress())
    assert launch.grants == {NETWORK} and not world.state.notices


def test_a_task_whose_output_is_missing_after_a_symptom_is_kept_too(world):
    key = world.given_running_task(outputs=["out"])
    world.end_app(key)
    [collect] = world.effects(CollectTask)
    missing = Sealed("out", fault=FileFault(Error.MISSING, "it is missing"))
    world.feed(TaskCollected(key, collect.attempt, NO_HOST, (missing,)))
    assert explained(world, key).reason.offers == ("network",)


def test_a_run_that_began_before_the_grant_is_repeated_but_only_once(world):
    key = world.given_running_task()
    allow(world, NETWORK)

    fail_tasks(world, 1, NO_HOST)
    assert running(world) == [key.name]
    fail_tasks(world, 1, NO_HOST)

    assert world.state.tasks[key].outcome.cause is Cause.APP_FAILED and not world.state.notices


def test_once_declined_a_kept_task_is_reported_as_it_failed_and_no_more_are_kept(world):
    first, second, *_ = world.given_tasks(*"abcdef")
    fail_tasks(world, 1, NO_HOST)
    allow(world)
    fail_tasks(world, 4, NO_HOST)
    assert world.state.tasks[second].outcome.cause is Cause.WITHHELD

    world.advance(TIME_TO_RECONSIDER + 1)

    task = world.state.tasks[first]
    assert (task.outcome.exit_status, task.stderr) == (6, NO_HOST) and task.ready_to_report
    assert not any(offers(world))


@pytest.mark.parametrize(
    ("level", "stderr"),
    [
        (Level.NAMESPACES, b"bad input on line 3"),
        (Level.NAMESPACES, b"the neural network did not converge; cannot resolve peak 4"),
        (Level.NAMESPACES, b"sh: 1: VBoxManage: not found"),  # its plan class keeps it confined
        (Level.TOKEN, NO_HOST),
    ],
)
def test_a_failure_that_no_grant_would_mend_is_reported(world, level, stderr):
    world.feed(IsolationProbed(Isolation(level)))
    keys = world.given_tasks(*"abcd")

    fail_tasks(world, 4, stderr)

    [notice] = world.state.notices
    assert not notice.offers and "sandbox" not in notice.text
    assert {world.state.tasks[key].outcome.cause for key in keys} == {Cause.APP_FAILED}


def test_work_done_is_not_given_up_while_a_notice_asks_for_what_it_lacks(world):
    install(world)
    world.given_project()
    allow(world, VIRTUALBOX)
    key = world.given_running_task(plan_class="vbox64", deadline=world.now + DAY)
    checkpoint(world, key, 100)
    install(world, virtualbox="")
    world.crash_and_restart()

    world.advance(3 * DAY)

    assert world.state.tasks[key].unfinished and len(world.state.notices) == 1
