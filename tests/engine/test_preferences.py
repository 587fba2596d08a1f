"""What the preferences and run modes allow as time passes and the computer is used."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace

from boinc_desktop.engine.handlers.host import availability, time_stats
from boinc_desktop.engine.handlers.statistics import disk_usage, net_stats
from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages.host import (
    BytesMoved,
    ConfigFileRead,
    HostSampled,
    NetworkWanted,
    OptionsRead,
    PrefsRead,
    SetMode,
    SetThrottle,
    TimeZoneRead,
    WindDown,
)
from boinc_desktop.engine.messages.lifecycle import ClockJumped
from boinc_desktop.engine.messages.tasks import TaskProgressed
from boinc_desktop.model.config import LOCAL_PREFS
from boinc_desktop.model.host import DiskUse, Readings
from boinc_desktop.model.tasks import ProcessPhase, Progress
from boinc_desktop.protocol.codes import Mode, SuspendReason
from boinc_desktop.protocol.config import Options
from boinc_desktop.protocol.prefs import Effort, Prefs
from tests.support.folders import FIELD_CASES

HOUR, DAY, MB, GB = 3600, 86400, 2**20, 2**30
BERLIN = ZoneInfo("Europe/Berlin")


def allowed(world):
    return world.state.allowance.value


def prefer(world, **prefs):
    world.feed(PrefsRead(Prefs(**prefs)))


def sense(world, **readings):
    world.feed(HostSampled(Readings(**readings)))


def set_clock(world, moment):
    seconds, world.now = moment - world.now, moment
    world.feed(ClockJumped(seconds))


def in_berlin(world, text):
    world.feed(TimeZoneRead(BERLIN))
    set_clock(world, berlin(text))


def berlin(text):
    return datetime.fromisoformat(text).replace(tzinfo=BERLIN).timestamp()


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Auckland", "America/St_Johns"])
def test_the_night_window_follows_local_time_by_its_own_timers(world, zone):
    case = FIELD_CASES / "night-window"
    expected = json.loads((case / "expected.json").read_text())["computing_allowed_at_local_time"]
    file = ConfigFileRead(LOCAL_PREFS, (case / LOCAL_PREFS).read_bytes())
    world.feed(TimeZoneRead(ZoneInfo(zone)), file)

    for when, open_then in expected.items():
        day = 21 + ["Thu", "Fri", "Sat", "Sun", "Mon"].index(when[:3])
        moment = datetime.fromisoformat(f"2027-01-{day} {when[4:]}").replace(tzinfo=ZoneInfo(zone))
        world.advance(moment.timestamp() - world.now)
        assert (not allowed(world).computing.blocked_by) == open_then, when
        assert not allowed(world).network.blocked_by


@pytest.mark.parametrize(
    ("now", "start", "hours_to_wait"),
    [("2027-03-28 00:00", 6, 5), ("2027-10-31 00:00", 6, 7), ("2027-03-28 00:00", 2.5, 2)],
)
def test_a_window_opens_by_the_wall_clock_when_daylight_saving_changes(
    world, now, start, hours_to_wait
):
    in_berlin(world, now)
    prefer(world, start_hour=start, end_hour=9)
    assert allowed(world).computing.reason.until == world.now + hours_to_wait * HOUR

    world.advance(hours_to_wait * HOUR - 1)
    assert allowed(world).computing.blocked_by is SuspendReason.TIME_OF_DAY
    world.advance(1)
    assert not allowed(world).computing.blocked_by


def test_setting_the_clock_back_into_a_window_opens_it(world):
    in_berlin(world, "2027-01-20 12:00")
    prefer(world, start_hour=6, end_hour=9)
    set_clock(world, berlin("2027-01-20 07:00"))

    assert not allowed(world).computing.blocked_by


def test_limits_follow_whether_the_computer_is_in_use(world):
    prefer(
        world, max_ncpus_pct=50, niu_max_ncpus_pct=100, cpu_usage_limit=40, niu_cpu_usage_limit=0
    )
    world.effects(SetThrottle)
    sense(world, last_input_at=world.now)
    world.advance(179)
    assert (allowed(world).cpus, allowed(world).memory) == (1, 8e9)
    assert allowed(world).gpu.blocked_by is SuspendReason.USER_ACTIVE

    world.advance(1)
    assert (allowed(world).cpus, allowed(world).memory) == (2, 14.4e9)
    assert not allowed(world).gpu.blocked_by
    assert world.effects(SetThrottle) == [SetThrottle(0.4, 1.0, 1), SetThrottle(1.0, 1.0)]


@pytest.mark.parametrize(
    ("prefs", "readings", "cause"),
    [
        ({}, {"on_batteries": True}, SuspendReason.BATTERIES),
        (
            {"run_on_batteries": True},
            {"on_batteries": True, "battery_percent": 19},
            SuspendReason.BATTERY_CHARGING,
        ),
        ({"run_on_batteries": True}, {"on_batteries": True, "battery_percent": 20}, None),
        ({}, {"on_batteries": False, "battery_percent": 5}, None),
        ({"suspend_if_no_recent_input": 9}, {"last_input_at": 1.0}, SuspendReason.NO_RECENT_INPUT),
        ({"suspend_if_no_recent_input": 9, "run_if_user_active": False}, {}, None),
        ({"run_if_user_active": False}, {"last_input_at": 4e9}, SuspendReason.USER_ACTIVE),
        ({}, {"programs": frozenset({"game.exe"})}, SuspendReason.EXCLUSIVE_APP),
        ({"start_hour": 24, "end_hour": 0}, {}, SuspendReason.TIME_OF_DAY),
    ],
)
def test_each_gate_gives_its_reason_and_always_overrules_it(world, prefs, readings, cause):
    world.feed(OptionsRead(Options(exclusive_app=("Game.exe",))))
    prefer(world, **prefs)
    sense(world, **readings)
    gate = allowed(world).computing
    assert gate.blocked_by is cause
    assert not cause or gate.reason.text in world.log_text()

    world.feed(SetMode("computing", Mode.ALWAYS))
    assert not allowed(world).computing.blocked_by


def test_the_start_delay_ends_by_itself(world):
    world.feed(OptionsRead(Options(start_delay=30)))
    assert allowed(world).computing.reason.until == world.now + 30

    world.advance(30)
    assert not allowed(world).computing.blocked_by


def test_readings_that_change_nothing_leave_the_allowance_alone(world):
    prefer(world, bd_cpu_max_temperature=90)
    versions = set()
    for step in range(1, 11):
        world.advance(5)
        disk = DiskUse(1000 * GB, 101.5 * GB - step * MB)
        sense(world, last_input_at=world.now, other_load=step / 99, cpu_temperature=step, disk=disk)
        versions.add(world.state.allowance.version)

    assert len(versions) == 1


def test_cores_are_given_up_one_by_one_and_taken_back_after_a_calm(world):
    world.feed(OptionsRead(Options(ncpus=16)))
    prefer(world, suspend_cpu_usage=50)
    seen = []
    for cores, seconds in [(12, 14), (0, 1), (2, 15), (5, 15), (9, 15), (1, 29), (1, 1)]:
        sense(world, other_load=cores / 16)
        world.advance(seconds)
        seen.append(allowed(world).computing.blocked_by or allowed(world).cpus)

    busy = SuspendReason.CPU_BUSY
    assert seen == [16, 16, 14, 11, busy, busy, 15]
    assert allowed(world).cpus_reason.code == "other_load"


def test_with_the_load_limit_off_other_programs_change_nothing(world):
    prefer(world, suspend_cpu_usage=0)
    sense(world, other_load=1.0)
    world.advance(600)

    assert (allowed(world).computing.blocked_by, allowed(world).cpus) == (None, 2)


def test_a_hot_gpu_slows_only_gpu_tasks(world):
    prefer(world, bd_cpu_max_temperature=80, bd_gpu_max_temperature=70, bd_gpu_usage_limit=90)
    sense(world, cpu_temperature=60, gpu_temperature=80)
    world.advance(30)

    last = world.effects(SetThrottle)[-1]
    assert (last.cpu, 0.3 < last.gpu < 0.6) == (1.0, True)


def test_effort_differs_by_hour(world):
    in_berlin(world, "2027-01-20 21:00")
    prefer(world, bd_effort=(Effort(22, 7, 50, 30),))
    seen = []
    for hours in (0, 1, 8, 1):
        world.advance(hours * HOUR)
        seen.append((allowed(world).cpus, allowed(world).cpu_duty))

    assert seen == [(2, 1.0), (1, 0.3), (1, 0.3), (2, 1.0)]


def test_the_quota_survives_a_restart_and_ends_when_the_heavy_day_leaves_the_period(world):
    world.prefs = Prefs(daily_xfer_limit_mb=10, daily_xfer_period_days=3)
    in_berlin(world, "2027-01-20 23:00")
    world.feed(BytesMoved(down=8 * MB, seconds=2))
    world.advance(2 * HOUR)
    world.feed(BytesMoved(up=2 * MB, seconds=4))
    world.crash_and_restart()
    world.feed(TimeZoneRead(BERLIN))

    assert allowed(world).transfers.reason.until == berlin("2027-01-23 00:00")
    assert (net_stats(world.state).bwdown, net_stats(world.state).bwup) == (4 * MB, MB / 2)
    world.advance(47 * HOUR)
    assert not allowed(world).transfers.blocked_by


def test_update_reaches_a_project_on_a_metered_network_but_files_still_wait(world):
    sense(world, metered=True)
    world.feed(NetworkWanted())
    assert not allowed(world).network.blocked_by
    assert allowed(world).transfers.blocked_by is SuspendReason.NOT_ON_WIFI

    world.advance(300)
    assert allowed(world).network.blocked_by


def test_a_project_that_needs_more_disk_gets_what_the_others_leave(world):
    small, large = world.given_project(), world.given_project("http://beta.example/")
    prefer(world, disk_max_used_gb=11)
    sense(world, disk=DiskUse(1e12, 5e11, GB, ((small, GB), (large, 6 * GB))))

    assert disk_usage(world.state, small).d_project_share == pytest.approx(5 * GB)
    assert disk_usage(world.state, large).d_project_share == pytest.approx(9 * GB)
    assert disk_usage(world.state, large).d_boinc_used_total == 8 * GB


def test_a_timed_pause_survives_a_restart_and_then_ends(world):
    world.feed(SetMode("computing", Mode.NEVER, HOUR))
    world.advance(HOUR - 1)
    world.crash_and_restart()
    assert allowed(world).computing.reason.until == world.now + 1

    world.advance(1)
    assert not allowed(world).computing.blocked_by


@pytest.mark.parametrize("seconds", [-9e8, 9e8])
def test_a_timed_pause_keeps_its_length_when_the_clock_is_set(world, seconds):
    world.feed(SetMode("computing", Mode.NEVER, HOUR))
    set_clock(world, world.now + seconds)

    assert allowed(world).computing.reason.until == world.now + HOUR
    assert availability(world.state, world.now).cpu == 1


@pytest.mark.parametrize(("passed", "left"), [(10, HOUR), (HOUR, None)])
def test_a_pause_saved_under_a_wrong_clock_neither_lasts_years_nor_returns(world, passed, left):
    world.feed(SetMode("computing", Mode.NEVER, HOUR), BytesMoved(up=5))
    world.advance(passed)
    world.now -= 9e8
    world.crash_and_restart()

    assert allowed(world).computing.recheck_at == (left and world.now + left)
    assert list(world.state.traffic) == []
    assert 0.99 < availability(world.state, world.now).cpu <= 1


def test_restore_ends_a_timed_mode_and_then_goes_back_to_the_previous_one(world):
    world.feed(SetMode("gpu", Mode.NEVER), SetMode("gpu", Mode.ALWAYS, 60))
    seen = []
    for _ in range(2):
        world.feed(SetMode("gpu", Mode.RESTORE))
        seen.append(world.state.modes.value.gpu.at(world.now))

    assert seen == [Mode.NEVER, Mode.AUTO]


def test_a_negative_duration_is_not_taken_for_good(world):
    with pytest.raises(Refusal, match="duration"):
        world.feed(SetMode("computing", Mode.NEVER, -5))


def test_finishing_becomes_a_pause_once_the_started_task_is_done(world):
    task = world.given_running_task()
    world.feed(WindDown("tasks"))
    assert (allowed(world).start_new_tasks, allowed(world).computing.blocked_by) == (False, None)

    world.end_app(task)
    assert world.state.modes.value.computing.permanent is Mode.NEVER
    assert allowed(world).start_new_tasks


def test_each_task_pauses_at_its_own_checkpoint_and_the_last_ends_computing(world):
    tasks = world.given_tasks("a", "b")
    world.start_apps()
    world.feed(WindDown("checkpoint"))
    seen = []
    for key in tasks:
        saved = Progress(elapsed=10, cpu_time=9, checkpoint_cpu_time=9)
        world.feed(TaskProgressed(key, world.state.active_tasks[key].attempt, saved))
        running = sum(active.phase is ProcessPhase.RUNNING for active in world.state.active_tasks)
        seen.append((running, world.state.modes.value.computing.permanent))

    assert seen == [(1, Mode.AUTO), (0, Mode.NEVER)]


def test_resuming_calls_off_a_pause_at_the_next_checkpoint(world):
    world.given_running_task()
    world.feed(WindDown("checkpoint"))
    assert allowed(world).pause_at_checkpoint

    world.feed(SetMode("computing", Mode.AUTO))
    assert (allowed(world).pause_at_checkpoint, allowed(world).computing.blocked_by) == (
        False,
        None,
    )


def test_availability_learns_the_hours_that_are_allowed(world):
    prefer(world, start_hour=0, end_hour=6)
    world.advance(5 * DAY)
    expected = 0.25 + 0.75 * 2.71828**-0.5

    assert availability(world.state, world.now).active == pytest.approx(expected, abs=0.01)
    assert time_stats(world.state, world.now).total_active_duration == 5 * 6 * HOUR


@pytest.mark.parametrize("restarted", [False, True])
def test_time_asleep_or_switched_off_counts_as_off(world, restarted):
    world.now += DAY
    world.crash_and_restart() if restarted else world.feed()

    fractions = availability(world.state, world.now)
    assert fractions == replace(fractions, on=pytest.approx(0.905, abs=0.001), active=1.0)
