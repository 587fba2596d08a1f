"""Chooses the task that a scene shows, and words its caption."""

import time

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from ...control.extensions import graphics_of
from ...control.replica import Key
from ...control.task_status import TaskPhase, elapsed, is_paused, phase_of, progress
from ...host.catalogue import catalogue, listed_at
from ...protocol.gui_rpc import TaskView
from ...protocol.gui_rpc_extensions import Fold, GraphicsView
from ..connection.link import CoreLink
from ..text import format
from ..text.format import tr
from ..text.tasks import phase_name
from ..text.translation import catalogued

_REFRESH_MS = 3000
_SECONDS_PER_TASK = 60.0  # seconds for each running task


class TaskSummary(Struct, frozen=True):
    """All that a scene shows: the caption's texts, and what the picture is drawn from."""

    title: str
    science: str = ""
    about: str = ""
    status: str = ""
    fraction: float | None = None
    figures: tuple[tuple[str, str], ...] = ()  # each value, and what it is
    account: str = ""
    fold: Fold | None = None
    running: bool = False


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
        tasks, paused = replica.tasks.all, is_paused(replica.status)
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
            return TaskSummary(tr("This task has ended"), figures=self._totals())
        title = tr("Computing is paused") if is_paused(link.replica.status) else tr("At rest")
        return TaskSummary(title, about=tr("No task is running just now."), figures=self._totals())

    def _for_task(self, task: TaskView, fold: Fold | None) -> TaskSummary:
        replica = self._link.replica
        listed = listed_at(catalogue().projects, task.project_url)
        phase, fraction = phase_of(task, is_paused(replica.status)), progress(task)
        status = phase_name(phase)
        if phase is TaskPhase.RUNNING:
            left = format.duration(task.estimated_cpu_time_remaining)
            status = tr("{percent} done, about {time} left").format(
                percent=format.percent(fraction), time=left
            )
        about, figures = catalogued(listed.blurb) if listed else "", self._totals()
        if fold:
            about = tr(
                "The bright beads shun water. The more of them touch, the lower the energy and "
                "the steadier the protein."
            )
            figures = (
                (format.number(fold.energy), tr("Energy now")),
                (format.number(fold.best_energy), tr("Lowest found")),
                figures[1],
            )
        return TaskSummary(
            title=replica.project_name(task.project_url),
            science=" · ".join(
                filter(None, (catalogued(listed.subject) if listed else "", task.bd_app))
            ),
            about=about,
            status=status,
            fraction=fraction,
            figures=figures,
            account=self._account(task) if self._with_account else "",
            fold=fold,
            running=phase is TaskPhase.RUNNING,
        )

    def _totals(self) -> tuple[tuple[str, str], ...]:
        replica = self._link.replica
        projects, paused = replica.projects.all.values(), is_paused(replica.status)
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
