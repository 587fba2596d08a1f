"""A computer's row, its trouble, and when that is announced."""

import time

import pytest
from msgspec.structs import replace

from boinc_desktop import __version__
from boinc_desktop.control import observations, overview
from boinc_desktop.control.alerts import Alerts
from boinc_desktop.control.observations import Observations, Store
from boinc_desktop.control.overview import Facts, TroubleKind, overview_of, read_overview
from boinc_desktop.control.replica import Replica
from boinc_desktop.control.status import Formats
from boinc_desktop.protocol.codes import (
    Mode,
    ProcessState,
    SchedulerState,
    SuspendReason,
    TaskState,
)
from boinc_desktop.protocol.gui_rpc import (
    ActiveTaskView,
    Changes,
    IdleView,
    ProjectView,
    Reason,
    ServerVersion,
    StatusView,
    TaskView,
)
from boinc_desktop.protocol.gui_rpc_extensions import (
    DayFigures,
    MissView,
    PastTask,
    ProjectStatistics,
)
from boinc_desktop.protocol.health import Health, failures_in, latest
from boinc_desktop.protocol.host import Coprocs, HostInfo, NvidiaCoproc
from tests.control.test_settings import connect

URL, HOUR, DAY = "https://a.example/", 3600, 86400
NOW = 20_000 * DAY + 12 * HOUR
FORMATS = Formats(str, lambda when: f"+{(when - NOW) / HOUR:g} h")
RUNNING = ActiveTaskView(ProcessState.EXECUTING, scheduler_state=SchedulerState.SCHEDULED)
UNREACHABLE, FAILING, IDLE, DEADLINE = TroubleKind


def fail_three(lab):
    project = lab.project()
    jobs = [project.add_job("exit 3") for _ in range(3)]
    client = lab.client(project)
    client.wait(lambda: client.update(project) and all(job.reports for job in jobs), "reports")
    client.wait(lambda: not any(map(client.task, jobs)), "the tasks to be gone")
    return client, jobs


def test_failures_count_after_they_are_reported(lab):
    client, jobs = fail_three(lab)
    with connect(client) as core:
        row = read_overview(core, FORMATS)
        assert len(core.history(last=1)) == 1
    assert (row.failures.today, row.tasks, row.description.version) == (3, 0, __version__)
    assert row.troubles[0].kind is FAILING and row.troubles[0].task in [job.name for job in jobs]
    assert row.description.processor and row.description.memory > 1e8 and row.description.system


def test_a_stock_client_has_a_row_and_a_history_that_outlasts_its_own(stock_lab, tmp_path):
    client, jobs = fail_three(stock_lab)
    for _ in range(2):
        with connect(client) as core:
            core.observations = Observations(store := Store(tmp_path / "kept"), "attic")
            row = read_overview(core, FORMATS)
            assert {task.result_name for task in core.history()} == {job.name for job in jobs}
            assert sum(day.bd_seconds for day in core.statistics()[0].days) > 0
            store.close()
        assert (row.failures.today, row.troubles[0].kind) == (3, FAILING)
        assert not row.description.ours and row.description.version.count(".") == 2
        client.restart()
    with connect(client) as core:
        assert core.history() == []


def task(name="t", left=HOUR, due=9 * DAY, **fields):
    fields = {"state": TaskState.DOWNLOADED, "project_url": URL, **fields}
    return TaskView(name, estimated_cpu_time_remaining=left, report_deadline=NOW + due, **fields)


def row_of(*tasks, project=None, health=None, **status):
    projects = (ProjectView(URL, **project or {}),)
    changes = Changes("", 0, True, StatusView(bd_cpus=2, **status), projects, tasks)
    return overview_of(Replica().after(changes), Facts(health=health or Health()), NOW, FORMATS)


def kinds(row):
    return [trouble.kind for trouble in row.troubles]


def test_idle_is_trouble_only_if_the_volunteer_did_not_ask_for_it():
    no_work = (IdleView("CPU", 2, Reason("no_work", "Alpha had no work.")),)
    assert row_of(bd_idle=no_work).troubles[0].detail == "Alpha had no work."
    assert kinds(row_of()) == kinds(row_of(task())) == [IDLE]
    assert kinds(row_of(task(state=TaskState.DOWNLOADING))) == [IDLE]
    assert kinds(row_of(task(), bd_needs_consent=True)) == [IDLE]
    for row in (
        row_of(task(active_task=RUNNING)),
        row_of(task(), task_mode=Mode.NEVER),
        row_of(task(), task_suspend_reason=SuspendReason.BATTERIES),
        row_of(task(), bd_finishing=True),
        row_of(task(suspended_via_gui=True)),
        row_of(task(resources="1 CPU + 1 GPU"), gpu_suspend_reason=SuspendReason.USER_ACTIVE),
        row_of(task(), bd_idle=(IdleView("CPU", 2, Reason("other_load")),)),
        row_of(network_suspend_reason=SuspendReason.TIME_OF_DAY),
        row_of(project={"dont_request_more_work": True}),
        row_of(project={"suspended_via_gui": True}),
        row_of(project={"scheduler_rpc_in_progress": True}),
        overview_of(Replica(), Facts(), NOW, FORMATS),
    ):
        assert kinds(row) == []


def test_a_deadline_is_at_risk_before_it_is_too_late():
    busy = [task(name, 4 * HOUR, 5 * HOUR, active_task=RUNNING) for name in "ab"]
    assert (row_of(*busy).at_risk, row_of(*busy).work_lasts) == (0, 4 * HOUR)
    queued = row_of(*busy, task("c", 4 * HOUR, 5.5 * HOUR))
    assert (queued.at_risk, queued.work, queued.work_lasts) == (1, 12 * HOUR, 6 * HOUR)
    assert queued.troubles[0].detail == "A task may miss its deadline, at +5.5 h."
    assert row_of(*busy, task_mode=Mode.NEVER).at_risk == 2
    assert row_of(task("a", 3 * DAY, 2 * DAY, active_task=RUNNING)).at_risk == 1
    forecast = Health("1.0", misses=(MissView(URL, "b"),))
    assert row_of(*busy, health=forecast).troubles[0].task == "b"
    done = task("d", 0, HOUR, state=TaskState.UPLOADED)
    assert row_of(*busy, done).at_risk == 0
    assert row_of(*busy, done, project={"nrpc_failures": 4}).at_risk == 1


def past(name, hours_ago, status=0, app="a"):
    return PastTask(URL, name, app, status, 100, completed_time=NOW - hours_ago * HOUR)


def test_failures_are_counted_by_day_and_by_app_without_aborts():
    history = [past("1", 1, 3), past("2", 2, 0, "b"), past("3", 3, 203), past("4", 4, 3)]
    history += [past("5", 13, 3), past("6", 14), past("7", 15, 3), past("8", 200, 3)]
    found = failures_in(history, NOW - 12 * HOUR, NOW)
    assert (found.today, found.week, found.streak, found.streak_task) == (2, 4, 3, "1")
    assert failures_in(history, NOW + 12 * HOUR, NOW + DAY).streak == 0
    assert [task.result_name for task in latest(history, 2)] == ["1", "2", "4"]


@pytest.mark.parametrize(
    ("model", "system", "wanted"),
    [
        (
            "Intel(R) Core(TM) i7-8700K CPU @ 3.70GHz [Family 6 Model 158 Stepping 10]",
            ("Microsoft Windows 11", "Professional x64 Edition, (10.00.22631.00)"),
            ("Intel Core i7-8700K", "Windows 11"),
        ),
        (
            "AMD Ryzen 9 5950X 16-Core Processor [Family 25]",
            ("Linux Debian", "Debian GNU/Linux 12 (bookworm) [6.1.0|libc 2.36]"),
            ("AMD Ryzen 9 5950X", "Debian 12 (bookworm)"),
        ),
        ("Apple\x1b M2\n", ("Darwin", "23.1.0"), ("Apple M2", "Darwin 23.1.0")),
    ],
)
def test_a_description_is_short_and_plain(model, system, wanted):
    gpus = Coprocs(NvidiaCoproc(count=2, name="RTX 3060"))
    host = HostInfo(p_model=model, os_name=system[0], os_version=system[1], coprocs=gpus)
    client = type("Stock", (), {"host_info": lambda: host, "version": ServerVersion(8, 0, 2)})
    found = overview.describe(client, Health(), ours=False)
    assert (found.processor.replace("\ufffd", ""), found.system) == wanted
    assert (found.gpus, found.version) == (("RTX 3060", "RTX 3060"), "8.0.2")


def test_observations_are_bounded_and_count_each_task_once(tmp_path, monkeypatch):
    monkeypatch.setattr(observations, "MOST_TASKS", 3)
    store = Store(tmp_path / "kept")
    tasks = [past("failed", 9, 3), *(past(str(n), 8 - n) for n in range(5))]
    Observations(store, "attic").add([replace(tasks[0], bd_app="Folding")])
    for _ in range(2):
        kept = Observations(store, "attic").history(tasks)
    assert {task.result_name: task.bd_app for task in kept} == {
        "failed": "Folding",
        "3": "",
        "4": "",
    }
    yesterday = ProjectStatistics(URL, (DayFigures(19_999 * DAY, 500),))
    (project,) = Observations(store, "attic").with_days([yesterday])
    assert project.days[1] == DayFigures(20_000 * DAY, 500, bd_tasks=5, bd_seconds=600)
    assert Observations(store, "other").history() == []
    store.close()


def test_a_damaged_or_unwritable_file_of_observations_stops_nothing(tmp_path):
    (tmp_path / "kept").write_bytes(b"not a database" * 100)
    for path, lasts in ((tmp_path / "kept", True), (tmp_path / "kept/below", False)):
        seen = Observations(store := Store(path), "attic")
        seen.note_seen("a computer")
        assert seen.last_seen(str) == (pytest.approx(time.time(), abs=60), "a computer")
        assert bool(seen.fault) != lasts
        store.close()
    assert (tmp_path / "kept.damaged").exists()


def play(alerts, minutes, troubles_at, start=0):
    """The notifications, by the minute in which each came."""
    said = {m: alerts.review(troubles_at(m), m * 60) for m in range(start, start + minutes)}
    return {minute: subjects for minute, subjects in said.items() if subjects}


def test_trouble_that_comes_and_goes_is_announced_once_and_a_restart_never():
    assert play(Alerts(), 300, lambda m: {"a": [UNREACHABLE] * (m % 30 < 4)}) == {}
    flapping = play(alerts := Alerts(), 600, lambda m: {"a": [UNREACHABLE] * (m % 40 < 20)})
    assert flapping == {5: [("a", UNREACHABLE)]}
    later = Alerts(alerts.announced)
    assert play(later, 200, lambda m: {"a": None if m < 2 else [UNREACHABLE]}) == {}
    assert list(play(later, 90, lambda m: {"a": [UNREACHABLE] * (m > 270)}, 200)) == [276]


def test_computers_that_fail_together_make_one_notification():
    said = play(Alerts(), 60, lambda m: {str(n): [UNREACHABLE] * (m > n % 3) for n in range(50)})
    assert [len(subjects) for subjects in said.values()] == [50]


def test_a_fruitless_request_a_lost_link_or_a_sleep_changes_no_count():
    assert list(play(Alerts(), 60, lambda m: {"a": [IDLE] * (m % 10 != 9)})) == [16]
    away = play(Alerts(), 300, lambda m: {"a": [UNREACHABLE if 10 < m < 200 else FAILING]})
    assert list(away) == [0, 16]
    alerts = Alerts()
    assert not alerts.review({"a": [UNREACHABLE]}, 0) + alerts.review({"a": [UNREACHABLE]}, DAY)
