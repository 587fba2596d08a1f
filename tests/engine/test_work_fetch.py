"""Which project is asked for work, when, and for how much."""

import json
import math

import pytest
from msgspec.structs import replace

from boinc_desktop.engine.handlers import forecast as forecast_module
from boinc_desktop.engine.messages.host import ConfigFileRead, HostSampled, OptionsRead, SetMode
from boinc_desktop.engine.messages.lifecycle import ClockJumped, Exit
from boinc_desktop.engine.messages.projects import ControlProject, SetGrants
from boinc_desktop.engine.messages.scheduler_rpc import CallScheduler, SchedulerRpcFailed
from boinc_desktop.engine.messages.tasks import SuspendTask
from boinc_desktop.model.config import APP_CONFIG, LOCAL_PREFS
from boinc_desktop.model.host import DiskUse, Readings, Session
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Grant, ProcessExit
from boinc_desktop.model.tasks import ProcessPhase, Progress
from boinc_desktop.protocol.codes import Mode
from boinc_desktop.protocol.config import ExcludeGpu, Options
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from boinc_desktop.protocol.work import CoprocUse
from tests.support.computer import (
    DAY,
    HOUR,
    checkpoint,
    configure_apps,
    equip,
    explained,
    idle,
    prefer,
    progress,
    running,
)
from tests.support.folders import FIELD_CASES
from tests.support.world import PROJECT, URL, work

BETA, BETA_URL = "beta.example", "http://beta.example/"
NOTHING = SchedulerReply()
BUFFER = 0.6 * DAY  # by default


def shared(amount):
    return {"project_preferences": f"<resource_share>{amount}</resource_share>"}


def asked(world, project=PROJECT):
    """What the request in flight asks for, in seconds by resource."""
    rpc = world.state.rpcs_in_flight.get(project)
    return {each.resource: each.seconds for each in rpc.asked} if rpc else {}


def why_not(world, project=PROJECT):
    return world.state.fetch_plans[project].reason


def test_a_first_request_takes_a_sample_and_the_next_fills_the_buffer(world):
    world.given_project(reply=work("one", "two"))

    assert asked(world) == {"CPU": 2 * BUFFER - 2 * HOUR}


def test_nothing_is_asked_between_the_marks_except_by_a_request_made_anyway(world):
    world.given_tasks(*"abcdef", seconds=2 * HOUR)
    world.advance(60)
    assert asked(world) == {} and why_not(world).code == "buffer_full"

    assert world.call().request.cpu_req_secs == 2 * BUFFER - 12 * HOUR


def test_each_project_is_asked_for_its_share_of_the_buffer(world):
    world.given_project(URL, replace(work("a"), request_delay=60))
    world.given_project(BETA_URL, replace(work("b"), request_delay=60, **shared(300)))
    world.advance(60)

    assert asked(world, BETA) == {"CPU": 1.5 * BUFFER - HOUR}
    assert asked(world, PROJECT) == {"CPU": 0.5 * BUFFER - HOUR}


def test_a_request_shrinks_to_what_the_deadlines_allow(world):
    prefer(world, work_buf_min_days=5, work_buf_additional_days=5)

    world.given_project(reply=work("one", "two", deadline=world.now + 2 * DAY))

    assert 0 < asked(world)["CPU"] < 2 * DAY


def test_a_request_allows_for_tasks_that_take_longer_than_the_project_says(world):
    equip(world, cpus=1)
    task = world.given_running_task()
    world.end_app(task, progress=Progress(elapsed=3 * HOUR))
    world.collect()
    world.advance(7)

    assert asked(world) == {"CPU": pytest.approx(BUFFER / 3, abs=1)}


def test_a_project_without_work_is_asked_ever_more_rarely(world):
    world.given_project()
    waits = []
    for _ in range(12):
        reason = why_not(world)
        assert reason.code == "no_work" and idle(world) == [("CPU", 2, "no_work")]
        waits.append(reason.until - world.now)
        world.advance(waits[-1] - 1)
        assert asked(world) == {}
        world.advance(2)
        assert asked(world)
        world.answer(NOTHING)

    assert waits[0] <= 900 and DAY / 2 <= waits[-1] <= 1.5 * DAY


def test_idle_cores_shorten_the_wait_for_a_project_that_has_had_work(world):
    world.given_running_task()
    for _ in range(12):
        world.advance(3 * HOUR + 1)
        assert asked(world)
        world.answer(NOTHING)


def test_a_project_that_limits_tasks_in_progress_is_asked_again_when_one_ends(world):
    task = world.given_running_task()
    world.advance(7)
    world.answer(NOTHING)

    world.end_app(task)
    world.collect()

    request = world.call().request
    assert request.cpu_req_secs > 0 and [each.name for each in request.results] == [task.name]


def test_a_project_whose_tasks_keep_failing_is_backed_off_and_then_tried_with_little(world):
    equip(world, cpus=3)
    for task in world.given_tasks("one", "two", "three"):
        world.start_apps()
        world.end_app(task, ProcessExit(exit_code=1), Progress(elapsed=HOUR))
        world.collect()
    assert why_not(world).code == "tasks_failing" and not world.state.fetch_plans[PROJECT].requests

    world.advance(why_not(world).until - world.now)

    assert [each.seconds for each in world.state.fetch_plans[PROJECT].requests] == [1]


def test_a_call_that_the_project_requested_takes_a_sample_though_its_tasks_failed(world):
    equip(world, cpus=3)
    tasks = world.given_tasks("one", "two", "three")
    world.answer(SchedulerReply(next_rpc_delay=60))
    for task in tasks:
        world.start_apps()
        world.end_app(task, ProcessExit(exit_code=1), Progress(elapsed=HOUR))
        world.collect()
    assert why_not(world).code == "tasks_failing"
    assert why_not(world).until > world.now + 60 and not asked(world)

    world.advance(60)

    assert asked(world) == {"CPU": 1}


@pytest.mark.parametrize("trouble", ["silent", "down"])
def test_a_project_in_trouble_holds_up_no_other(world, trouble):
    world.given_project(BETA_URL, replace(work("b"), request_delay=60))
    world.given_project(URL, work("a"))
    call = world.call()
    if trouble == "down":
        world.feed(SchedulerRpcFailed(PROJECT, call.attempt, "refused"))

    world.advance(60)

    whole = 2 * BUFFER - 2 * HOUR
    assert asked(world, BETA)["CPU"] >= (whole if trouble == "down" else whole / 2)


def test_a_backup_project_is_asked_only_when_the_others_leave_a_core_idle(world):
    one, _ = world.given_tasks("one", "two")
    world.start_apps()
    world.given_project(BETA_URL, replace(work("spare"), **shared(0)))
    world.feed(ControlProject(PROJECT, no_new_tasks=True), SuspendTask(Key(BETA, "spare")))
    assert running(world) == ["one", "two"] and asked(world, BETA) == {}
    assert why_not(world, BETA).code == "backup"

    world.advance(HOUR - 200)
    checkpoint(world, one, HOUR - 200, fraction_done=0.95)
    world.advance(1800)

    assert 0 < asked(world, BETA)["CPU"] < HOUR


def test_a_suspended_task_does_not_block_its_project(world):
    tasks = world.given_tasks("one", "two", seconds=DAY)
    world.advance(7)
    assert asked(world) == {}

    world.feed(SuspendTask(tasks[0]))

    assert asked(world) == {"CPU": BUFFER}


def test_tasks_that_cannot_run_are_not_fetched_without_end(world):
    prefer(world, ram_max_used_busy_pct=10, ram_max_used_idle_pct=10)
    world.given_tasks("one", "two", seconds=DAY, memory_bound=5e9)
    for _ in range(2):
        [launch] = world.start_apps()
        progress(world, launch.key, working_set=4e9)
        world.end_app(launch.key, ProcessExit())

    world.advance(HOUR)

    assert running(world) == [] and asked(world) == {}
    assert idle(world) == [("CPU", 2, "memory")]


def test_tasks_that_have_waited_too_long_are_replaced_before_they_start(world):
    equip(world, cpus=1)
    first = world.given_running_task()
    world.end_app(first, progress=Progress(elapsed=HOUR))
    world.collect()
    world.feed(SetMode("computing", Mode.NEVER, 20 * HOUR))
    world.given_tasks("one", "two", "three", seconds=9 * HOUR, deadline=world.now + DAY)
    assert world.state.fetch_plans[PROJECT].requests == ()

    world.advance(19 * HOUR)

    assert [each.seconds > 0 for each in world.state.fetch_plans[PROJECT].requests] == [True]


def test_nothing_is_fetched_while_the_disk_allowance_is_used_up(world):
    prefer(world, disk_max_used_gb=1)
    world.given_tasks("one")

    world.feed(HostSampled(Readings(disk=DiskUse(1e12, 5e11, own=2e9))))
    world.advance(60)
    assert asked(world) == {} and why_not(world).code == "disk_full"

    world.feed(HostSampled(Readings(disk=DiskUse(1e12, 5e11, own=1e6))))
    assert asked(world)


def test_no_request_is_made_for_work_during_a_pause(world):
    world.given_tasks("one")
    world.feed(SetMode("computing", Mode.NEVER, HOUR))

    world.advance(HOUR - 1)
    assert asked(world) == {} and why_not(world).until == world.now + 1

    world.advance(2)
    assert asked(world)


def test_gpu_work_is_asked_for_only_the_devices_that_a_project_may_use(world):
    equip(world, gpus=2)
    world.feed(OptionsRead(Options(exclude_gpu=(ExcludeGpu(URL, 0),))))
    reply = work("one", plan_class="cuda", coproc=CoprocUse("NVIDIA", 1))

    world.given_project(reply=replace(reply, no_rsc_apps=("CPU",)))
    assert asked(world) == {"NVIDIA": BUFFER - HOUR}

    world.feed(OptionsRead(Options(exclude_gpu=(ExcludeGpu(URL),))))
    assert world.state.fetch_plans[PROJECT].requests == ()


def test_a_project_that_is_not_cpu_intensive_is_kept_at_one_task(world):
    world.given_project(reply=replace(work("sensor"), non_cpu_intensive=True))
    world.finish_downloads()
    [launch] = world.start_apps()
    assert asked(world) == {} and not launch.throttled

    world.end_app(launch.key)
    world.collect()

    assert asked(world) == {"CPU": 1}


def test_minimal_work_is_fetched_once(world):
    world.feed(OptionsRead(Options(fetch_minimal_work=True)))

    world.given_project(reply=work("one"))

    assert asked(world) == {} and why_not(world).code == "fetch_minimal_work"


@pytest.mark.parametrize("while_running", [True, False])
def test_no_wait_for_work_outlasts_a_clock_that_is_set_back(world, while_running):
    world.given_project()
    world.now -= 3650 * DAY
    if while_running:
        world.feed(ClockJumped(-3650 * DAY))
    else:
        world.crash_and_restart()

    world.advance(900)

    assert asked(world)


@pytest.mark.parametrize(
    ("process_exit", "days_left", "wait"),
    [
        (ProcessExit(finish_status=0), 9, 4 * HOUR),
        (ProcessExit(exit_code=1), 9, 600),
        (ProcessExit(finish_status=0), 1.125, 3 * HOUR),
    ],
)
def test_a_result_waits_a_while_for_a_request_to_ride_on(world, process_exit, days_left, wait):
    task = world.given_running_task(deadline=world.now + days_left * DAY)
    world.given_tasks("long", "longer", seconds=9 * DAY, app="other")
    world.end_app(task, process_exit)
    world.collect()

    world.advance(wait - 1)
    assert world.effects(CallScheduler) == []

    world.advance(1)
    assert [len(call.request.results) for call in world.effects(CallScheduler)] == [1]


def test_cores_that_a_cap_leaves_idle_do_not_stretch_a_queue_past_its_deadlines(world):
    equip(world, cpus=8)
    prefer(world, work_buf_min_days=3)
    world.given_project()
    configure_apps(world, "<project_max_concurrent>1</project_max_concurrent>")

    world.given_tasks(*"abcdef", deadline=world.now + DAY)
    world.advance(60)

    assert asked(world) == {} and why_not(world).code == "deadlines"


def test_a_capped_app_is_neither_overfetched_nor_left_to_run_dry(world):
    folder = FIELD_CASES / "max-concurrent-overfetch"
    case = json.loads((folder / "scenario.json").read_text())
    expected, state, began = case["expected"], world.state, world.now
    seconds, delay = case["task_hours"] * HOUR, case["server"]["request_delay_s"]
    names = (f"task{number}" for number in range(1000))

    def send(count, acks=()):
        deadline = world.now + case["deadline_days"] * DAY
        reply = work(*(next(names) for _ in range(count)), seconds=seconds, deadline=deadline)
        return replace(reply, request_delay=delay, result_acks=tuple(acks))

    equip(world, cpus=case["cpus"])
    world.given_project()
    world.feed(
        ConfigFileRead(LOCAL_PREFS, (folder / LOCAL_PREFS).read_bytes()),
        ConfigFileRead(APP_CONFIG, (folder / APP_CONFIG).read_bytes(), PROJECT),
    )
    world.answer(send(case["tasks_queued_at_start"]))
    world.finish_downloads()
    elapsed, finished, asked_at = 0.0, 0, []
    while world.now < began + case["run_hours"] * HOUR:
        world.start_apps()
        [active] = [active for active in state.active_tasks if active.phase is ProcessPhase.RUNNING]
        assert idle(world) == [("CPU", case["cpus"] - expected["running_at_once"], "app_limit")]
        assert len(state.tasks) <= expected["most_tasks_held"]
        world.advance(60)
        if (elapsed := elapsed + 60) < seconds:
            checkpoint(world, active.key, elapsed, fraction_done=elapsed / seconds)
        else:
            world.end_app(active.key, progress=Progress(elapsed=elapsed))
            world.collect()
            elapsed, finished = 0.0, finished + 1
        if rpc := state.rpcs_in_flight.get(PROJECT):
            wanted = [max(e.seconds / seconds, e.instances) for e in rpc.asked]
            asked_at += [world.now - began] * len(wanted)
            world.answer(send(math.ceil(sum(wanted)), map(Named, rpc.reported)))

    assert sum(at < 6 * HOUR for at in asked_at) == expected["requests_for_work_in_first_6_hours"]
    assert finished >= expected["fewest_tasks_finished"]


def test_a_long_queue_is_not_forecast_after_each_reply_nor_fetched_for_twice(world, monkeypatch):
    monkeypatch.setattr(forecast_module, "SHORT_QUEUE", 0)
    monkeypatch.setattr(forecast_module, "BASIS_DELAY_PER_TASK", 30)
    world.given_tasks("first", "second", seconds=600)
    forecast = world.state.forecast.value
    world.advance(10)
    assert asked(world)
    world.answer(work("third", seconds=600))
    world.advance(20)
    assert world.state.forecast.value is forecast
    assert not asked(world)
    world.advance(31)
    assert world.state.forecast.value.counts == {PROJECT: 3}
    assert asked(world)


def test_exit_when_idle_exits_as_soon_as_no_work_is_wanted(world):
    world.given_project(reply=SchedulerReply(request_delay=60))
    world.feed(SetMode("network", Mode.NEVER), SetGrants(PROJECT, frozenset(Grant)))
    world.feed(OptionsRead(Options(exit_when_idle=True)))
    assert world.state.fetch_plans[PROJECT].needed and not world.effects(Exit)

    world.feed(SetMode("computing", Mode.NEVER))

    assert world.effects(Exit)


def test_a_project_gets_its_part_of_the_buffer_back_when_its_delay_is_nearly_over(world):
    world.given_project(reply=replace(work("a"), request_delay=1000))
    assert why_not(world).code == "asked_to_wait"

    world.advance(401)

    assert world.state.fetch_plans[PROJECT].needed


@pytest.mark.parametrize(
    ("session", "why"),
    [(Session.REMOTE, "during Remote Desktop"), (Session.DISCONNECTED, "until you return")],
)
def test_gpu_tasks_quit_wait_and_are_not_fetched_away_from_the_console(world, session, why):
    equip(world, gpus=1)
    world.feed(SetMode("gpu", Mode.ALWAYS))
    task = world.given_running_task(plan_class="cuda", coproc=CoprocUse("NVIDIA", 1))

    def wanted():
        return {request.resource for request in world.state.fetch_plans[PROJECT].requests}

    world.feed(HostSampled(Readings(session=session)))
    assert world.state.active_tasks[task].phase is ProcessPhase.QUITTING
    world.end_app(task, ProcessExit())
    assert why in str(explained(world, task))
    assert wanted() == {"CPU"}
    world.feed(SetMode("computing", Mode.NEVER))
    assert "NVIDIA" not in wanted()

    world.feed(SetMode("computing", Mode.AUTO))
    world.feed(OptionsRead(Options(no_rdp_check=True)))
    assert running(world) == [task.name] and "NVIDIA" in wanted()
