"""The tasks that Home lists, and the line that shows one."""

from itertools import islice

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ....control.status import is_stopped
from ....control.task_status import TaskPhase, phase_of, progress
from ....protocol.gui_rpc import TaskView
from ...connection.link import CoreLink
from ...graphics.pictures import Thumbnail
from ...text.format import duration, tr
from ...text.science import Science, science_of
from ...text.tasks import progress_text, state_name
from ...widgets.theme import CAPTION, XS, S, color

ROW_LINES = 2.6  # a line's height, in lines of text


class ShownTask(Struct, frozen=True):
    link: CoreLink
    task: TaskView
    phase: TaskPhase
    keywords: str = ""

    @property
    def key(self) -> tuple[CoreLink, str, str]:
        return self.link, self.task.project_url, self.task.name

    @property
    def app(self) -> str:
        return self.task.bd_app or self.task.name

    @property
    def done(self) -> str:
        return progress_text(self.task) if self.task.active_task else ""

    @property
    def outlook(self) -> str:
        """The time left if it runs, or else its state."""
        if self.phase is not TaskPhase.RUNNING:
            return state_name(self.task, self.phase)
        left = self.task.estimated_cpu_time_remaining
        return tr("{time} left").format(time=duration(left)) if left >= 1 else ""


def tasks_to_show(links: list[CoreLink], least: int) -> list[ShownTask]:
    """Every running task. If those are fewer than `least`, then started ones, then the rest."""
    shown = [ShownTask(k, task, TaskPhase.RUNNING) for k in links for task in k.summary.running]
    for started in (True, False):
        others = (
            ShownTask(link, task, phase_of(task, is_stopped(link.replica.status)))
            for link in links
            for task in link.replica.tasks.all.values()
            if (task.active_task is not None) == started
        )
        waiting = (o for o in others if o.phase.unfinished and o.phase is not TaskPhase.RUNNING)
        shown += islice(waiting, max(least - len(shown), 0))
    return shown


class TaskLine(QAbstractButton):
    """A task in the list. It paints its own text, and only when that has changed."""

    picked = Signal(object)  # the task's key

    def __init__(self) -> None:
        super().__init__()
        self._key: object = None
        self._described: object = None
        self._science = Science()
        self.texts = ("", "", "", "")  # in reading order, two to a line
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._thumbnail = Thumbnail(2)
        self._thumbnail.setParent(self)
        self.clicked.connect(lambda: self.picked.emit(self._key))

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(ROW_LINES * self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = self.height() - 2 * XS
        self._thumbnail.setGeometry(XS, XS, side, side)

    def show_task(self, shown: ShownTask, featured: bool, with_computer: bool) -> None:
        task, link = shown.task, shown.link
        self._key = shown.key
        if (described := (task.project_url, shown.keywords)) != self._described:
            self._described, self._science = described, science_of(*described)
        self._thumbnail.show_science(self._science, progress(task))
        self.setChecked(featured)
        origin = link.replica.project_name(task.project_url)
        origin = f"{link.name} · {origin}" if with_computer else origin
        texts = (shown.app, shown.done, origin, shown.outlook)
        if texts != self.texts:
            self.texts = texts
            self.setAccessibleName(shown.app)
            self.setAccessibleDescription(" · ".join(filter(None, texts[1:])))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, left = self.fontMetrics().height(), self.height() + XS
        area = QRectF(left, self.height() / 2 - line, self.width() - left - S, line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = (
                "accent_soft" if self.isChecked() else "hover" if self.underMouse() else "surface"
            )
            painter.setPen(QPen(color("text" if self.hasFocus() else fill), 1))
            painter.setBrush(color(fill))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            painter.setPen(color("text"))
            _paint_pair(painter, area, *self.texts[:2])
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * CAPTION)
            painter.setFont(font)
            painter.setPen(color("muted"))
            _paint_pair(painter, area.translated(0, line), *self.texts[2:])


def _paint_pair(painter: QPainter, area: QRectF, name: str, figure: str) -> None:
    """Paint a name at the left, cut to leave room for a figure at the right."""
    metrics, align = painter.fontMetrics(), Qt.AlignmentFlag
    room = int(area.width()) - metrics.horizontalAdvance(figure) - S
    name = metrics.elidedText(" ".join(name[:200].split()), Qt.TextElideMode.ElideRight, room)
    painter.drawText(area, align.AlignVCenter | align.AlignLeft, name)
    painter.drawText(area, align.AlignVCenter | align.AlignRight, figure)
