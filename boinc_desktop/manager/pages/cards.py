"""The cards and rows of Home."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QWidget

from ...control.phases import progress
from ...protocol.gui import TaskView
from ..context import Context
from ..fixes import Fix
from ..graphics import show_graphics
from ..link import CoreLink
from ..theme import XS, L, M, S, color
from ..widgets import Button, Glyph, Label, Line, column, row
from ..words import duration, percent

_AFTER_FIRST_PAINT_MS = 50


class CoreMeter(QWidget):
    """A segment for each core of the computer, lit while it works."""

    _MOST_SEGMENTS = 64

    def __init__(self) -> None:
        super().__init__()
        self._reading = (0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_cores(self, busy: int, total: int) -> None:
        segments = min(total, self._MOST_SEGMENTS)
        reading = (round(busy * segments / max(total, 1)), segments)
        self.setVisible(total > 0)
        if reading != self._reading:
            self._reading = reading
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(S, S)

    def paintEvent(self, event: QPaintEvent) -> None:
        lit, segments = self._reading
        step = (self.width() + XS) / max(segments, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for place in range(segments):
                painter.setBrush(color("accent" if place < lit else "line"))
                painter.drawRoundedRect(QRectF(place * step, 0, step - XS, S), XS, XS)


class Note(QWidget):
    """A remark, with the button that deals with it if there is one."""

    def __init__(self) -> None:
        super().__init__()
        self._fix: Fix | None = None
        self.glyph = Glyph("info")
        self.text = Label(role="muted")
        self.button = Button("", "link")
        self.button.clicked.connect(lambda: self._fix and self._fix.apply())
        self.setLayout(row(self.glyph, self.text, self.button, grow=self.text))

    def show_note(self, text: str, mark: tuple[str, str], fix: Fix | None) -> None:
        self._fix = fix
        self.glyph.become(*mark)
        self.text.say(text)
        self.button.setVisible(fix is not None)
        if fix and fix.title != self.button.text():
            self.button.rename(fix.title)


class Tile(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.figure, self.name = Line(role="title"), Label(role="caption")
        self.setLayout(layout := column(self.figure, self.name, None, gap=2))
        layout.setContentsMargins(L, M, S, M)

    def show_figure(self, figure: str, name: str) -> None:
        self.figure.say(figure)
        self.name.say(name)


class TaskCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shown: tuple[CoreLink, TaskView] | None = None
        self.setProperty("role", "card")
        self.app = Line(role="strong")
        self.project = Line(role="caption")
        self.science = Label(role="muted")
        self._described = ("", "")  # a project's address, and a job's keywords
        self.graphics = Button.wordless(self.tr("Show graphics"), "eye", "link")
        self.graphics.clicked.connect(self._show_graphics)
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._done, self._left = Line(role="caption"), Line(role="caption")
        self._left.setAlignment(Qt.AlignmentFlag.AlignRight)
        names = column(self.app, self.project, gap=2)
        top = row(names, self.graphics, grow=names)
        self.setLayout(
            column(top, self.science, None, self._bar, row(self._done, self._left), margin=L)
        )
        self.science.hide()

    def show_task(self, link: CoreLink, task: TaskView) -> None:
        self._shown = (link, task)
        computer = link.name if self._context.fleet.several else ""
        project = link.replica.project_name(task.project_url)
        self.app.say(task.bd_app or task.name)
        self.project.say(" · ".join(filter(None, (computer, project, task.resources, task.name))))
        subject = task.project_url, task.active_task.bd_keywords if task.active_task else ""
        if subject != self._described:  # later, as reading the catalogue takes a moment
            self._described = subject
            QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, self._describe)
        self._bar.setValue(round(progress(task) * self._bar.maximum()))
        self._bar.setAccessibleName(self.tr("Progress of {task}").format(task=task.name))
        self._done.say(percent(progress(task)))
        left = task.estimated_cpu_time_remaining
        self._left.say(self.tr("{time} left").format(time=duration(left)) if left >= 1 else "")

    def _describe(self) -> None:
        from ..science import science_of

        self.science.say(science_of(*self._described))

    def _show_graphics(self) -> None:
        if self._shown:
            show_graphics(self._context, *self._shown, self.window()).prefer_program()
