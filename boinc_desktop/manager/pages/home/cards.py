"""The cards of the Home page: the status with Pause and the effort, running tasks, suggestions."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QProgressBar, QSizePolicy, QWidget

from ....control.task_status import progress
from ....protocol.gui_rpc import TaskView
from ...actions.fixes import Fix, fix_for
from ...actions.run_modes import activities
from ...actions.suggestions import Suggestion, Suggestions
from ...connection.link import CoreLink
from ...context import Context
from ...text.format import duration, percent, sentence, tr
from ...text.status import STATUS_ICONS, combined
from ...text.translation import listed, named
from ...widgets.basic import Button, Glyph, Label, Line, Pool, column, row
from ...widgets.effort import EffortChooser
from ...widgets.layouts import FlowLayout
from ...widgets.theme import XS, L, M, S, color

_AFTER_FIRST_PAINT_MS = 50

_MOST_NOTES = 12
_NARROW = 30  # in a card less wide than this many line heights, the buttons go under the headline

Remark = tuple[str, tuple[str, str], Fix | None]

_MOST_SUGGESTION_ACTIONS = 2


class StatusCard(QFrame):
    """The top of Home: the headline, Pause, the effort preset, and why more is not running."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fleet = context, context.fleet
        self.setProperty("role", "card")
        self._glyph = Glyph("clock", lines=3)
        self.headline = Label(role="display")
        self.detail = Label(role="muted")
        self._meter = CoreMeter()
        self.notes = Pool(Note, gap=XS)
        self.activities = computing, *_ = activities(lambda: self._fleet.live, self)
        usual, *others = computing.choices
        self.pause = Button(usual.text(), icon="pause")
        self.pause.clicked.connect(usual.trigger)
        self.resume = Button(computing.resume.text(), "primary", "play")
        self.resume.clicked.connect(computing.resume.trigger)
        menu = QMenu(self)
        menu.addActions([computing.resume, *others, *computing.graceful])
        menu.addSeparator()
        for activity in self.activities:
            activity.add_menu(menu)
        more = Button.icon_only(self.tr("More ways to pause"), "down")
        more.setMenu(menu)
        more.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

        self.effort = EffortChooser(context)

        words = column(None, self.headline, self.detail, None, gap=2)
        lead = row(self._glyph, words, gap=L, grow=words)
        self._top = top = row(lead, row(self.pause, self.resume, more, gap=XS), gap=L, grow=lead)
        self.setLayout(column(top, self._meter, self.effort, self.notes, gap=L, margin=L + XS))

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, direction = (
            self.width() < _NARROW * self.fontMetrics().height(),
            QBoxLayout.Direction,
        )
        self._top.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)

    def refresh(self) -> None:
        links = self._fleet.live
        summary = combined([link.summary for link in links])
        self._glyph.set_icon(*STATUS_ICONS[summary.kind])
        self.headline.set_text(summary.headline)
        self.detail.set_text(summary.detail)
        self._meter.show_cores(summary.busy_cores, sum(k.replica.status.bd_cpus for k in links))
        for activity in self.activities:
            activity.refresh()
        paused = self.activities[0].paused
        if self.resume.isHidden() == paused or self.pause.isHidden() != paused:
            had_focus = self.pause.hasFocus() or self.resume.hasFocus()
            self.pause.setVisible(not paused)
            self.resume.setVisible(paused)
            if had_focus:
                (self.resume if paused else self.pause).setFocus()
        remarks = [
            (self._about([link], text), icon, fix)
            for link in links
            for text, icon, fix in self._remarks(link)
        ]
        remarks = [*remarks[:_MOST_NOTES], *self._sandbox_remarks(links)]
        for note, remark in zip(self.notes.set_count(len(remarks)), remarks, strict=True):
            note.show_note(*remark)

    def _about(self, links: list[CoreLink], text: str) -> str:
        """`text`, after the computers' names if several are shown."""
        return named(listed(link.name for link in links), text) if self._fleet.several else text

    def _sandbox_remarks(self, links: list[CoreLink]) -> Iterator[Remark]:
        """A line for each kind of sandbox. They do not count towards `_MOST_NOTES`."""
        kinds: dict[tuple[str, tuple[str, str]], list[CoreLink]] = {}
        for link in links:
            status = link.replica.status
            detail = sentence(status.bd_isolation_detail, status.bd_isolation_wording)
            if not link.ours:
                text = self.tr("The standard BOINC client does not say how its tasks are confined.")
                kind = text, ("shield", "muted")
            elif status.bd_isolation == "none":
                kind = detail or self.tr("Tasks have no sandbox."), ("alert", "warning")
            elif status.bd_isolation:
                kind = detail or self.tr("Tasks run in a sandbox."), ("shield", "accent")
            else:
                continue
            kinds.setdefault(kind, []).append(link)
        for (text, icon), those in kinds.items():
            yield self._about(those, text), icon, None

    def _remarks(self, link: CoreLink) -> Iterator[Remark]:
        for idle in link.summary.idle_reasons:
            fix = fix_for(self._context, link, idle.reason, idle.resource)
            yield idle.text, ("info", "muted"), fix
        for url, project in link.replica.projects.all.items():
            if project.bd_last_message and not link.rows:
                text = self.tr("{project} says: {message}").format(
                    project=link.replica.project_name(url), message=project.bd_last_message
                )
                show = Fix(self.tr("Show"), partial(self._context.go, "projects", url))
                yield text, ("info", "muted"), show
            if project.bd_grants:
                text = self.tr("You let {project} reach beyond the sandbox: {grants}.").format(
                    project=link.replica.project_name(url),
                    grants=listed(map(self._grant_name, project.bd_grants)),
                )
                review = Fix(self.tr("Review"), partial(self._context.go, "projects", url))
                yield text, ("shield", "warning"), review

    def _grant_name(self, grant: str) -> str:
        return {
            "network": self.tr("the network"),
            "account_key": self.tr("your account key"),
            "virtualbox": self.tr("VirtualBox"),
            "containers": self.tr("containers"),
        }.get(grant, grant)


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
            for index in range(segments):
                painter.setBrush(color("accent" if index < lit else "line"))
                painter.drawRoundedRect(QRectF(index * step, 0, step - XS, S), XS, XS)


class Note(QWidget):
    """A remark, with the button that deals with it if there is one."""

    def __init__(self) -> None:
        super().__init__()
        self._fix: Fix | None = None
        self.glyph = Glyph("info")
        self.text = Label(role="muted")
        self.button = Button("", "link")
        self.button.clicked.connect(lambda: self._fix and self._fix.apply())
        self.other = Button("", "link")
        self.other.clicked.connect(
            lambda: self._fix and self._fix.other and self._fix.other.apply()
        )
        self.setLayout(row(self.glyph, self.text, self.button, self.other, grow=self.text))

    def show_note(self, text: str, icon: tuple[str, str], fix: Fix | None) -> None:
        self._fix = fix
        self.glyph.set_icon(*icon)
        self.text.set_text(text)
        self.button.setVisible(fix is not None)
        if fix and fix.title != self.button.text():
            self.button.set_text(fix.title)
        self.other.setVisible(bool(fix and fix.other))
        if fix and fix.other:
            self.other.set_text(fix.other.title)


class FigureTile(QFrame):
    """A number with its caption."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.figure, self.name = Line(role="title"), Label(role="caption")
        self.setLayout(layout := column(self.figure, self.name, None, gap=2))
        layout.setContentsMargins(L, M, S, M)

    def show_figure(self, figure: str, name: str) -> None:
        self.figure.set_text(figure)
        self.name.set_text(name)


class TaskCard(QFrame):
    """One running task, with its science and its progress."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._shown: tuple[CoreLink, TaskView] | None = None
        self.setProperty("role", "card")
        self.app = Line(role="strong")
        self.project = Line(role="caption")
        self.science = Label(role="muted")
        self._described = ("", "")  # a project's address, and a job's keywords
        self.graphics = Button.icon_only(self.tr("Show graphics"), "eye", "link")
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
        self.app.set_text(task.bd_app or task.name)
        self.project.set_text(
            " · ".join(filter(None, (computer, project, task.resources, task.name)))
        )
        subject = task.project_url, task.active_task.bd_keywords if task.active_task else ""
        if subject != self._described:  # later, as reading the catalogue takes a moment
            self._described = subject
            QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, self._describe)
        self._bar.setValue(round(progress(task) * self._bar.maximum()))
        self._bar.setAccessibleName(self.tr("Progress of {task}").format(task=task.name))
        self._done.set_text(percent(progress(task)))
        left = task.estimated_cpu_time_remaining
        self._left.set_text(self.tr("{time} left").format(time=duration(left)) if left >= 1 else "")

    def _describe(self) -> None:
        from ...text.science import science_of

        self.science.set_text(science_of(*self._described))

    def _show_graphics(self) -> None:
        from ...graphics.viewer import show_graphics

        if self._shown:
            show_graphics(self._context, *self._shown, self.window()).prefer_program()


class SuggestionCard(QFrame):
    def __init__(self, owner: Suggestions) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._owner = owner
        self._shown: Suggestion | None = None
        self.title, self.text = Label(role="strong"), Label(role="muted")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons = [Button("") for _ in range(_MOST_SUGGESTION_ACTIONS)]
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._act, index))
        self.dismiss = Button.icon_only(tr("Dismiss"), "cross", "quiet")
        self.dismiss.clicked.connect(lambda: self._shown and owner.drop(self._shown))
        words = column(self.title, self.text, gap=2)
        middle = column(words, FlowLayout(*self.buttons))
        sides = column(Glyph("info", "accent"), None), column(self.dismiss, None, gap=XS)
        self.setLayout(row(sides[0], middle, sides[1], gap=M, margin=L, grow=middle))

    def show_suggestion(self, suggestion: Suggestion) -> None:
        if suggestion is self._shown:
            return
        self._shown = suggestion
        self.title.set_text(suggestion.title)
        self.text.set_text(suggestion.text)
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(suggestion.actions))
            if index < len(suggestion.actions):
                button.set_text(suggestion.actions[index][0])

    def _act(self, index: int) -> None:
        if suggestion := self._shown:
            suggestion.actions[index][1]()
            if not suggestion.stays:
                self._owner.drop(suggestion)
