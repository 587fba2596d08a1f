"""Chooses the task that a scene shows, and words its caption."""

import time
from functools import reduce

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from ...control.extensions import graphics_of
from ...control.replica import Key
from ...control.status import StatusKind, is_stopped
from ...control.task_status import TaskPhase, elapsed, phase_of, progress
from ...protocol.codes import Mode
from ...protocol.gui_rpc import TaskView
from ...protocol.gui_rpc_extensions import Fold, GraphicsView
from ..connection.link import CoreLink
from ..text import format
from ..text.format import tr
from ..text.science import Science, science_of, science_of_task
from ..text.tasks import explanation, phase_name, progress_text
from ..text.translation import joined

_REFRESH_MS = 3000
_SECONDS_PER_TASK = 60.0  # seconds for each running task


class TaskSummary(Struct, frozen=True):
    """All that a scene shows: the caption's texts, and what the picture is drawn from."""

    title: str
    subject: str = ""
    about: str = ""
    status: str = ""
    fraction: float | None = None  # for the bar
    figures: tuple[tuple[str, str], ...] = ()  # each value, and what it is
    account: str = ""
    source: str = ""  # what the picture shows
    science: Science = Science()
    drawn: float = 0.0  # how much of the illustration is filled in
    fold: Fold | None = None
    running: bool = False


def source_of(fold: Fold | None) -> str:
    """Says whether a task's picture is its app's data or only an illustration."""
    if fold:
        return tr("The protein as the app has folded it just now.")
    return tr("An illustration, not the task's data. It fills in with the progress.")


def about_the_fold() -> str:
    return tr(
        "The bright beads shun water. The more of them touch, the lower the energy and the "
        "steadier the protein."
    )


def _why_nothing_runs(link: CoreLink) -> str:
    """The client's status in sentences, such as why it is paused and until when."""
    summary, status = link.summary, link.replica.status
    reasons = [idle.text for idle in summary.idle_reasons[:1]]
    if summary.kind is not StatusKind.PAUSED:
        return reduce(joined, [format.sentence(summary.headline), *reasons])
    if status.task_mode is Mode.NEVER:
        reasons = [tr("You paused it."), format.sentence(summary.headline)]
    return reduce(joined, filter(None, [*reasons, summary.detail]))


def _app_of(task: TaskView) -> tuple[str, str]:
    return task.project_url, task.bd_app


class TaskPicker(QObject):
    """Keeps `summary` up to date for the task with `key`, or else for each running task in turn."""

    updated = Signal()

    def __init__(
        self, parent: QObject, link: CoreLink, with_account: bool, key: Key | None = None
    ) -> None:
        super().__init__(parent)
        self._link, self._with_account, self._pinned = link, with_account, key is not None
        self._key, self._switch_at = key, 0.0
        self._asking = False
        self.task: TaskView | None = None
        self.graphics = GraphicsView()
        self.summary = TaskSummary("")
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._refresh)
        link.state_changed.connect(self._refresh)

    def start(self) -> None:
        self._timer.start()
        self._refresh()

    def stop(self) -> None:
        self._timer.stop()

    def _refresh(self) -> None:
        if self._asking or not self._timer.isActive():
            return
        task = self._choose() if self._link.connected else None
        if task and task.active_task and self._link.ours:
            self._asking = True
            self._link.read(
                lambda core: graphics_of(core, task),
                lambda graphics: self._publish(task, graphics),
                lambda _: self._publish(task, GraphicsView()),
            )
        else:
            self._publish(task, GraphicsView())

    def _choose(self) -> TaskView | None:
        replica = self._link.replica
        tasks, paused = replica.tasks.all, is_stopped(replica.status)
        if not self._pinned:
            running = sorted(
                key
                for key, task in tasks.items()
                if task.active_task and phase_of(task, paused) is TaskPhase.RUNNING
            )
            if self._key not in running or time.monotonic() > self._switch_at:
                later = [key for key in running if self._key and key > self._key]
                self._key = next(iter(later or running), None)
                self._switch_at = time.monotonic() + _SECONDS_PER_TASK
        return tasks.get(self._key) if self._key else None

    def _publish(self, task: TaskView | None, graphics: GraphicsView) -> None:
        if not isValid(self):
            return
        self._asking = False
        fold = graphics.fold if graphics.fold and graphics.fold.sites() else None
        if not fold and task and self.task and _app_of(task) == _app_of(self.task):
            fold = self.summary.fold  # between two folds, as when the next task is just starting
        self.task, self.graphics = task, graphics
        self.summary = self._for_task(task, fold) if task else self._without_task()
        self.updated.emit()

    def _without_task(self) -> TaskSummary:
        link = self._link
        if not link.connected:
            return TaskSummary(tr("Not connected") if link.problem_text else tr("Connecting…"))
        if self._pinned:
            ended, science = tr("This task has ended"), self.summary.science
            return TaskSummary(ended, figures=self._totals(), science=science, drawn=1.0)
        # The picture stands still where its task stopped.
        started = next((t for t in link.replica.tasks.all.values() if t.active_task), None)
        url = next(iter(link.replica.projects.all), "")
        paused = link.summary.kind is StatusKind.PAUSED
        return TaskSummary(
            title=tr("Computing is paused") if paused else tr("No task is running"),
            about=_why_nothing_runs(link),
            figures=self._totals(),
            source=tr("The picture is an illustration."),
            science=science_of_task(started) if started else science_of(url),
            drawn=progress(started) if started else 0.0,
        )

    def _for_task(self, task: TaskView, fold: Fold | None) -> TaskSummary:
        replica, science = self._link.replica, science_of_task(task)
        phase, fraction = phase_of(task, is_stopped(replica.status)), progress(task)
        if phase is TaskPhase.RUNNING:
            left = format.duration(task.estimated_cpu_time_remaining)
            status = tr("{progress}, about {time} left").format(
                progress=progress_text(task), time=left
            )
        elif phase is TaskPhase.PAUSED:
            status = _why_nothing_runs(self._link)
        else:
            status = explanation(task, phase) or phase_name(phase)
        about, figures = science.blurb, self._totals()
        if fold:
            about = about_the_fold()
            figures = (
                (format.number(fold.energy), tr("Energy now")),
                (format.number(fold.best_energy), tr("Lowest found")),
                figures[1],
            )
        return TaskSummary(
            title=replica.project_name(task.project_url),
            subject=" · ".join(filter(None, (science.subject, task.bd_app))),
            about=about,
            status=status,
            fraction=fraction,
            figures=figures,
            account=self._account(task) if self._with_account else "",
            source=source_of(fold),
            science=science,
            drawn=fraction,
            fold=fold,
            running=phase is TaskPhase.RUNNING,
        )

    def _totals(self) -> tuple[tuple[str, str], ...]:
        replica = self._link.replica
        projects, paused = replica.projects.all.values(), is_stopped(replica.status)
        active = [task for task in replica.tasks.all.values() if task.active_task]
        given = sum(p.elapsed_time for p in projects) + sum(map(elapsed, active))
        running = sum(phase_of(task, paused) is TaskPhase.RUNNING for task in active)
        return (
            (format.number(running), tr("Tasks running")),
            (format.number(sum(p.njobs_success for p in projects)), tr("Tasks finished")),
            (format.duration(given), tr("Time given")),
        )

    def _account(self, task: TaskView) -> str:
        if not (project := self._link.replica.projects.all.get(task.project_url)):
            return ""
        profile = project.profile
        earned = tr("Credit: {credit}").format(credit=format.credit(profile.user_total_credit))
        return " · ".join(filter(None, (profile.user_name, profile.team_name, earned)))
