"""The middle of Home: one task with its science and live picture, beside a list of the tasks."""

import time
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QProgressBar
from shiboken6 import isValid

from ....control.extensions import graphics_of
from ....control.task_status import TaskPhase, progress
from ....protocol.gui_rpc_extensions import Fold, GraphicsView
from ...connection.link import CoreLink
from ...context import Context
from ...graphics.pictures import LivePicture
from ...graphics.task_picker import about_the_fold, source_of
from ...text.format import number, tr
from ...text.science import Science, science_of
from ...widgets.basic import Button, Label, Line, Pool, column, panel, row
from ...widgets.theme import DARK, NIGHT, XS, M, S
from ...widgets.tiles import Sides
from .task_list import ROW_LINES, ShownTask, TaskLine, tasks_to_show

_SECONDS_PER_PROJECT = 45.0
_YOUNG = 10.0  # seconds for which a task may be about to publish a picture of its own
# Seconds between two requests for it: while the task is young, once it has one, and otherwise.
_YOUNG_EVERY, _FOLD_EVERY, _NO_FOLD_EVERY = 1.5, 4.0, 60.0
_STACKED = 27  # line heights of width, below which the picture goes above the words
_ROWS_IF_NARROW = 4

_STYLE = f"""
    #stage {{ background: {NIGHT}; border: 1px solid {DARK.line}; border-radius: {M}px; }}
    QLabel {{ color: {DARK.text}; }}
    QLabel[role="caption"] {{ color: {DARK.muted}; }}
    #subject {{ color: {DARK.accent}; }}
    QProgressBar {{ background: {DARK.line}; }}
    QProgressBar::chunk {{ background: {DARK.accent}; }}
    QPushButton[role="link"] {{ color: {DARK.accent}; }}
    QPushButton[role="link"]:hover {{ background: {DARK.accent_soft}; }}
    QPushButton[keyboard="true"]:focus {{ border-color: {DARK.text}; }}
"""


class Spotlight(Sides):
    """The stage shows each running project in turn, unless a task is picked from the list."""

    def __init__(self, context: Context) -> None:
        self._fleet = context.fleet
        self.stage, self.rows = Stage(context), Pool(self._make_row, gap=0)
        self.all = Button("", "link")
        self.all.clicked.connect(lambda: context.go("tasks"))
        self._none = Label(tr("Tasks appear here as soon as a project sends some."), "muted")
        head = row(title := Label(tr("Tasks in hand"), "strong"), self.all, grow=title)
        for part in (head, none := column(self._none)):
            part.setContentsMargins(S, 0, 0, 0)
        self._list = panel(column(head, self.rows, none, None, gap=XS, margin=S), "card")
        super().__init__(column(self.stage), column(self._list), 46, (13, 7))
        self._key: object = None
        self._picked, self._turn_ends = False, 0.0
        self._keywords: dict[tuple[str, str], str] = {}

    def _make_row(self) -> TaskLine:
        line = TaskLine()
        line.picked.connect(self._pick)
        return line

    def _pick(self, key: object) -> None:
        self._key, self._picked = key, True
        self.refresh()

    def refresh(self) -> None:
        links, line = self._fleet.live, self.fontMetrics().height()
        room = self.stage.picture.height() + M
        fitting = max(3, int(room / (ROW_LINES * line))) if self.beside else _ROWS_IF_NARROW
        tasks = list(map(self._with_keywords, tasks_to_show(links, fitting)))
        if featured := self._featured(tasks):
            self.stage.show_task(featured)
        else:
            self.stage.show_project(next(link for link in links if link.replica.projects.all))
        listed = tasks[:fitting]
        for each, shown in zip(self.rows.set_count(len(listed)), listed, strict=True):
            each.show_task(shown, shown is featured, self._fleet.several)
        count = sum(len(link.rows) for link in links)
        self.all.set_text(tr("Show all {count}").format(count=number(count)))
        self.all.setVisible(count > 0)
        self._none.setVisible(not listed)

    def _with_keywords(self, shown: ShownTask) -> ShownTask:
        """Only a started task has keywords, so a waiting one takes its app's last."""
        task = shown.task
        app = task.project_url, task.bd_app
        if task.active_task:
            self._keywords[app] = task.active_task.bd_keywords
        return ShownTask(shown.link, task, shown.phase, self._keywords.get(app, ""))

    def _featured(self, tasks: list[ShownTask]) -> ShownTask | None:
        now, shown = time.monotonic(), next((t for t in tasks if t.key == self._key), None)
        running = [each for each in tasks if each.phase is TaskPhase.RUNNING]
        self._picked = self._picked and shown is not None
        if not shown or (running and shown not in running and not self._picked):
            shown, self._turn_ends = next(iter(tasks), None), now + _SECONDS_PER_PROJECT
        elif running and now > self._turn_ends and not self._picked:
            firsts = {each.task.project_url: each for each in reversed(running)}
            later = [url for url in sorted(firsts) if url > shown.task.project_url]
            shown = firsts[min(later or firsts)] if len(firsts) > 1 else shown
            self._turn_ends = now + _SECONDS_PER_PROJECT
        self._key = shown.key if shown else None
        return shown


class Stage(QFrame):
    """One task's science in words and as a picture. It is dark in both themes."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shown: ShownTask | None = None
        self._words: object = None
        self._science = Science()
        self.fold: Fold | None = None
        self._ask_at = 0.0
        self.setObjectName("stage")
        self.setStyleSheet(_STYLE)
        self.picture = LivePicture()
        self.picture.setAccessibleName(tr("Picture of the task"))
        self.subject, self.project = Label(role="strong"), Label(role="display")
        self.subject.setObjectName("subject")
        self.blurb, self.institution = Label(), Line(role="caption")
        self.app, self.source = Line(role="strong"), Label(role="caption")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self.done, self.outlook = Line(role="caption"), Label(role="caption", wrap=False)
        self.graphics = Button(tr("Show graphics"), "link")
        self.graphics.clicked.connect(self._show_graphics)
        science = column(self.subject, self.project, self.blurb, self.institution, gap=XS)
        work = column(self.app, self._bar, row(self.done, self.outlook, grow=self.done), gap=6)
        words = column(None, science, None, work, gap=S, margin=S)
        self._top = top = row(self.picture, words, gap=S, grow=words)
        foot = row(self.source, self.graphics, grow=self.source)
        foot.setContentsMargins(XS, 0, 0, 0)
        self.setLayout(layout := column(top, foot, gap=0, margin=M, grow=top))
        layout.setContentsMargins(M, M, M, S)

    def resizeEvent(self, event: QResizeEvent) -> None:
        tallest = max(11 * self.fontMetrics().height(), 0.36 * self.window().height())
        side = round(min(0.42 * self.width(), tallest))
        self.picture.setFixedSize(side, side)
        wide, way = self.width() >= _STACKED * self.fontMetrics().height(), QBoxLayout.Direction
        self._top.setDirection(way.LeftToRight if wide else way.TopToBottom)
        self._top.setAlignment(self.picture, Qt.AlignmentFlag.AlignCenter)

    def show_project(self, link: CoreLink) -> None:
        """Show a computer's first project, while there is no task."""
        url = next(iter(link.replica.projects.all))
        self._shown = self.fold = None
        self._describe(link, url, None)
        self.picture.animation.show(self._science, 1.0, False, None)

    def show_task(self, shown: ShownTask) -> None:
        task, before = shown.task, self._shown
        if not before or (before.key, before.phase) != (shown.key, shown.phase):
            self._ask_at = 0.0
            if not before or (before.task.project_url, before.app) != (task.project_url, shown.app):
                self.fold = None
        self._shown = shown
        self._ask_for_fold(shown)
        self._describe(shown.link, task.project_url, shown)
        self._bar.setValue(round(progress(task) * self._bar.maximum()))
        self.done.setText(shown.done)
        self.outlook.setText(shown.outlook)
        running = shown.phase is TaskPhase.RUNNING
        self.picture.animation.show(self._science, progress(task), running, self.fold)

    def _describe(self, link: CoreLink, url: str, shown: ShownTask | None) -> None:
        """Set the words that change only with the task."""
        name, keywords = link.replica.project_name(url), shown.keywords if shown else ""
        computer = link.name if self._context.fleet.several else ""
        words = url, name, computer, shown and shown.key, keywords, not self.fold
        if words == self._words:
            return
        self._words = words
        self._science = science = science_of(url, keywords)
        self.subject.set_text(science.subject)
        self.project.set_text(name[:80])
        self.blurb.set_text(science.blurb or (about_the_fold() if self.fold else ""))
        self.institution.set_text(science.institution)
        source = source_of(self.fold) if shown else tr("The picture is an illustration.")
        self.source.set_text(source)
        self.picture.setAccessibleDescription(source)
        parts = (shown.app, shown.task.resources, computer) if shown else ()
        self.app.set_text(" · ".join(filter(None, parts)))
        for part in (self._bar, self.done, self.outlook, self.graphics):
            part.setVisible(shown is not None)
        if shown:
            self._bar.setAccessibleName(tr("Progress of {task}").format(task=shown.task.name))

    def _ask_for_fold(self, shown: ShownTask) -> None:
        """Ask whether the app publishes a picture of its own: seldom, once it seems not to."""
        task, now = shown.task, time.monotonic()
        if task.active_task and shown.link.ours and now >= self._ask_at:
            running, young = (
                shown.phase is TaskPhase.RUNNING,
                task.active_task.elapsed_time < _YOUNG,
            )
            soon = _FOLD_EVERY if self.fold else _YOUNG_EVERY if young else _NO_FOLD_EVERY
            self._ask_at = now + (soon if running else _NO_FOLD_EVERY)
            arrived = partial(self._on_graphics, shown)
            shown.link.read(lambda core: graphics_of(core, task), arrived, lambda _: None)

    def _on_graphics(self, asked: ShownTask, graphics: GraphicsView) -> None:
        shown, fold = self._shown, graphics.fold
        if isValid(self) and shown and shown.key == asked.key and fold and fold.sites():
            self.fold = fold
            self.show_task(shown)

    def _show_graphics(self) -> None:
        from ...graphics.viewer import show_graphics

        if shown := self._shown:
            show_graphics(self._context, shown.link, shown.task, self.window()).prefer_program()
