"""The status headline, formatted figures, and the theme's contrast."""

from datetime import datetime

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale

from boinc_desktop.cli import status as command_line
from boinc_desktop.control.replica import Replica
from boinc_desktop.manager.actions.run_modes import seconds_until_morning
from boinc_desktop.manager.text import format
from boinc_desktop.manager.text.status import summarize
from boinc_desktop.manager.widgets import theme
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
    StatusView,
    TaskView,
)

URL = "https://example.org/"
NOON = datetime(2030, 1, 15, 12).timestamp()
ACTIVE = ActiveTaskView(ProcessState.EXECUTING, scheduler_state=SchedulerState.SCHEDULED)
WAITING = TaskView("a", project_url=URL, state=TaskState.DOWNLOADED)
RUNNING = replace(WAITING, name="b", active_task=ACTIVE, bd_cpus=4)
THROTTLED = replace(RUNNING, active_task=replace(ACTIVE, active_task_state=ProcessState.SUSPENDED))
SNOOZED = {"task_mode": Mode.NEVER, "task_mode_delay": 3600}


@pytest.fixture(autouse=True)
def german_numbers():
    before = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(before)


def replica_of(tasks, status, projects=(ProjectView(URL),)):
    status = StatusView(bd_cpus=8, **status)
    return Replica().after(Changes(cc_status=status, projects=projects, tasks=tuple(tasks)))


def summary_of(*tasks, **status):
    return summarize(replica_of(tasks, status), NOON)


@pytest.mark.parametrize(
    ("tasks", "status", "headline"),
    [
        ([], {}, "No tasks to run"),
        ([WAITING, RUNNING], {}, "Running 1 task on 4 of 8 cores"),
        ([THROTTLED], {}, "Running 1 task on 4 of 8 cores"),
        ([replace(THROTTLED, suspended_via_gui=True)], {}, "1 task paused"),
        ([replace(WAITING, state=TaskState.DOWNLOADING)], {}, "Downloading 1 task"),
        ([WAITING], {"bd_needs_consent": True}, "Waiting for your decision"),
        ([THROTTLED], SNOOZED, "Paused until 13:00"),
        ([], {**SNOOZED, "task_mode_delay": 86400}, "Paused until 12:00 tomorrow"),
        ([], {**SNOOZED, "task_mode_perm": Mode.NEVER}, "Paused until you resume"),
        ([THROTTLED], {"task_suspend_reason": SuspendReason.BATTERIES}, "Paused for now"),
    ],
)
def test_the_headline_is_true(tasks, status, headline):
    assert summary_of(*tasks, **status).headline == headline


@pytest.mark.parametrize(
    "replica",
    [
        replica_of([], {"task_suspend_reason": SuspendReason.BENCHMARKS}, projects=()),
        replica_of([], {}, projects=(ProjectView(URL, suspended_via_gui=True),)),
        replica_of([replace(RUNNING, bd_cpus=0.2)], {}),
        replica_of([WAITING], {}),
        replica_of([WAITING], {"bd_needs_consent": True}),
        replica_of([WAITING], {"task_suspend_reason": SuspendReason.BATTERIES}),
    ],
    ids=["no project", "suspended", "part of a core", "waiting", "consent", "battery"],
)
def test_the_command_line_gives_the_managers_headline(replica):
    assert command_line.headline(replica).startswith(summarize(replica, NOON).headline + ".")


def test_idle_cores_come_with_their_reason():
    idle = IdleView("CPU", 4, Reason("no_work", "the project has no work", NOON + 600))
    (reason,) = summary_of(RUNNING, bd_idle=(idle,)).idle_reasons
    assert reason.text == "4 cores are idle. The project has no work. Next try at 12:10."


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(-5, "0 s"), (59.9, "59 s"), (3599, "1 h"), (5400, "1 h 30 min"), (9e7, "1.042 days")],
)
def test_durations_are_rounded_and_follow_the_locale(seconds, text):
    assert format.duration(seconds) == text


@pytest.mark.parametrize(("hour", "hours"), [(2, 4), (6, 24), (22, 8)])
def test_a_pause_until_morning_ends_at_the_next_six_o_clock(hour, hours):
    assert seconds_until_morning(datetime(2030, 1, 15, hour)) == hours * 3600


def luminance(color):
    parts = (int(color[at : at + 2], 16) / 255 for at in (1, 3, 5))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("c", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_all_text_has_the_contrast_that_wcag_asks_for(c):
    foregrounds = (c.text, c.muted, c.accent, c.warning, c.danger)
    backgrounds = (c.canvas, c.surface, c.hover, c.accent_soft, c.warning_soft)
    pairs = [(foreground, background) for foreground in foregrounds for background in backgrounds]
    for pair in [*pairs, (c.on_accent, c.accent), (c.on_accent, c.danger)]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
