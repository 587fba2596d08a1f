"""The cards and rows of Home."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QProgressBar, QSizePolicy, QWidget

from ...control.client import ProjectAction
from ...protocol.gui import ProjectView, TaskView
from ..dialogs.question import Question
from ..link import CoreLink
from ..summary import reason_text
from ..task_facts import loss, progress
from ..theme import XS, L, M, S, color
from ..widgets import Button, Glyph, Label, Line, column, row
from ..words import credit, duration, percent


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
    def __init__(self) -> None:
        super().__init__()
        self.glyph = Glyph("info")
        self.text = Label(role="muted")
        self.setLayout(row(self.glyph, self.text, grow=self.text))


class TaskCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.app = Line(role="strong")
        self.project = Line(role="caption")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._done = Label(role="caption", wrap=False)
        self._left = Label(role="caption", wrap=False)
        names = column(self.app, self.project, gap=2)
        self.setLayout(column(names, self._bar, row(self._done, None, self._left), margin=L))

    def show_task(self, task: TaskView, project: str) -> None:
        self.app.say(task.bd_app or task.name)
        self.project.say(" · ".join(filter(None, (project, task.resources, task.name))))
        self._bar.setValue(round(progress(task) * self._bar.maximum()))
        self._bar.setAccessibleName(self.tr("Progress of {task}").format(task=task.name))
        self._done.setText(percent(progress(task)))
        left = task.estimated_cpu_time_remaining
        self._left.say(self.tr("{time} left").format(time=duration(left)) if left >= 1 else "")


class ProjectRow(QFrame):
    def __init__(self, link: CoreLink) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._link = link
        self._url = ""
        self.name = Line(role="strong")
        self.state = Label(role="caption")
        self.credit = Label(role="strong", wrap=False)
        unit = Label(self.tr("credit"), "caption", wrap=False)
        for label in (self.credit, unit):
            label.setAlignment(Qt.AlignmentFlag.AlignRight)
        menu = QMenu(self)
        menu.addAction(self.tr("Contact now"), lambda: self._act("update", self._url))
        self.remove = menu.addAction(self.tr("Remove…"), self._offer_to_remove)
        more = Button.wordless(self.tr("Project actions"), "more", "quiet")
        more.setMenu(menu)
        words = column(self.name, self.state, gap=2)
        figure = column(None, self.credit, unit, None, gap=2)
        layout = row(
            Glyph("flask", "accent", 2.25), words, figure, more, gap=M, margin=M, grow=words
        )
        self.setLayout(layout)

    def show_project(self, project: ProjectView, now: float) -> None:
        self._url = project.master_url
        self.name.say(project.profile.project_name or project.master_url)
        self.credit.setText(credit(project.profile.user_total_credit))
        self.remove.setEnabled(not project.attached_via_acct_mgr)
        said = self.tr("The project says: {message}").format(message=project.bd_last_message)
        lines = (self._state(project, now), said if project.bd_last_message else "")
        self.state.say("\n".join(filter(None, lines)))

    def _state(self, project: ProjectView, now: float) -> str:
        if project.suspended_via_gui:
            return self.tr("Suspended")
        if project.nrpc_failures or not project.profile.hostid:
            reason = project.bd_reason
            return reason_text(reason, now) if reason else self.tr("Waiting for the project")
        return self.tr("Contributing as {name}").format(name=project.profile.user_name)

    def _act(self, action: ProjectAction, url: str) -> None:
        self._link.send(lambda core: core.act_on_project(action, url))

    def _offer_to_remove(self) -> None:
        url, replica = self._url, self._link.replica
        tasks = [task for task in replica.tasks.all.values() if task.project_url == url]
        Question(
            self.window(),
            self.tr("Remove {project}?").format(project=self.name.text()),
            self.tr("{loss} Your account keeps the credit that it has.").format(loss=loss(tasks)),
            self.tr("Remove"),
            destructive=True,
        ).then(lambda: self._act("detach", url))
