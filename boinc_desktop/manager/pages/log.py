"""The Log page: each core's messages, and its log flags (`clientgui/DlgEventLog.cpp` in BOINC)."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import asdict
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QFrame, QMenu

from ...control.client import Client
from ...control.config import cc_config, set_log_flags
from ...control.diagnostics import diagnostics
from ...protocol.codes import Priority
from ...protocol.config import TROUBLESHOOTING_FLAGS, LogFlags
from ...protocol.gui_rpc import LogLine
from ..actions.desktop import copy
from ..connection.fleet import FEW, Fleet
from ..connection.link import CoreLink
from ..connection.poll import Poll
from ..context import Context
from ..text.format import date_and_time, number, sentence, tr
from ..widgets.basic import Button, Label, Paragraph, column, panel, plain_tooltip, row
from ..widgets.details import ContentOrPlaceholder
from ..widgets.inputs import Chips, ComboBox, Search, Switch, literal, scrolling
from ..widgets.sheet import Filters, sheet, style_as_foot, toolbar
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import M, S
from .base import Page

_DEFAULT_FLAGS = asdict(LogFlags())

_MOST_LINES, _MOST_OF_MANY = 5000, 3000  # of the computers shown together
_LEAST_LINES = 50  # of each
_ICONS = {Priority.ALERT: ("alert", "warning"), Priority.ERROR: ("cross", "danger")}
_NARROW = 32  # in a page less wide than this many line heights, the flags go above the log

Entry = tuple[CoreLink, LogLine]


class LogPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._poll = self.poll(
            lambda core, current: _more_lines(core, current, self._most),
            when=lambda link: link.replica.message_seqno,
        )
        self._most = self._most_each()
        self._shown: object = None
        self.search, self.project = Search(tr("Search the log")), ComboBox(tr("Project"))
        self.project.setMaximumWidth(12 * self.fontMetrics().height())
        levels = {"all": tr("Everything"), "alerts": tr("Alerts"), "errors": tr("Errors")}
        self.level, self.follow = Chips(tr("Level"), levels), Switch(tr("Follow new lines"))
        self.follow.setChecked(True)
        self.follow.clicked.connect(self._scroll_to_newest)
        for changed in (self.search.textChanged, self.level.changed, self.project.activated):
            changed.connect(self.invalidate)
        self.table = TableView("log", tr("Log"), self._columns(), self.settings, "time")
        self.table.selection_changed.connect(self._show_selection)
        bar = self.table.verticalScrollBar()
        bar.actionTriggered.connect(lambda: self.follow.setChecked(self._at_newest()))
        bar.rangeChanged.connect(self._scroll_to_newest)
        self.copy = QAction(tr("Copy the selected lines"), self)
        self.copy.setShortcut(QKeySequence.StandardKey.Copy)
        self.copy.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.copy.triggered.connect(lambda: self._copy(self.table.selected()))
        self.copy_all = QAction(tr("Copy all lines shown"), self)
        self.copy_all.triggered.connect(lambda: self._copy(self.table.listed()))
        self.table.addActions([self.copy, self.copy_all])
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        more = Button.icon_only(tr("Copy lines or diagnostics"), "more")
        more.setMenu(self.menu)
        self.whole = Paragraph()
        self.whole.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._detail = style_as_foot(QFrame(), column(self.whole))
        self.note = Paragraph(role="caption")
        self._summary = style_as_foot(QFrame(), column(self.note))
        self.content = ContentOrPlaceholder(self.table, "log")
        following = Label(tr("Follow"), "muted", wrap=False)
        filters = Filters(self.level, row(self.project, following, self.follow))
        self.flags: LogFlagsPanel | None = None  # made when first wanted
        self.show_flags = Button(tr("What to log"))
        self.show_flags.setCheckable(True)
        self.show_flags.toggled.connect(self._toggle_flags)
        self._middle = middle = row(self.content, gap=M, grow=self.content)
        body = sheet(self, toolbar(filters), middle, self._detail, self._summary)
        self.compose(tr("Log"), body, self.search, self.show_flags, more, flush=True)
        self.show_flags.setChecked(self.settings.get("log/flags_shown", False))
        self._summary.hide()
        self._show_selection()

    def _columns(self) -> list[Column[Entry]]:
        def order(entry: Entry) -> tuple[int, int]:
            """One computer's lines stay in the order written, even if its clock jumped."""
            return entry[1].time if self.fleet.several else 0, entry[1].seqno

        return [
            Column(
                "time",
                tr("Time"),
                lambda e: date_and_time(e[1].time, True, brief=True),
                order,
                width=8,
            ),
            Column("computer", tr("Computer"), lambda e: e[0].name, width=7.5, spare=True),
            Column("project", tr("Project"), lambda e: e[1].project, width=9, spare=True),
            Column(
                "message",
                tr("Message"),
                lambda e: e[1].body.strip(),
                width=0,
                tone="text",
                icon=lambda e: _ICONS.get(e[1].pri),
            ),
        ]

    def _most_each(self) -> int:
        count = len(self.fleet.shown)
        return max((_MOST_OF_MANY if count > FEW else _MOST_LINES) // count, _LEAST_LINES)

    def refresh(self) -> None:
        before, self._most = self._most, self._most_each()
        if self._most > before:
            self._poll.restart()
        poll, words = self._poll, self.search.words
        inputs = (poll.results, poll.errors, words, self.level.value, self.project.value)
        if inputs == self._shown:
            return
        self._shown = inputs
        entries = [
            (link, line) for link, lines in poll.results.items() for line in lines[-self._most :]
        ]
        names = sorted({line.project for _, line in entries} - {""}, key=str.casefold)
        self.project.set_options([("", tr("All projects")), *((name, name) for name in names)])
        least = {"alerts": Priority.ALERT, "errors": Priority.ERROR}.get(self.level.value, 0)
        project = self.project.value
        rows = {
            (link, line.seqno): (link, line)
            for link, line in entries
            if line.pri >= least
            and project in ("", line.project)
            and not (
                words and any(w not in f"{line.project} {line.body}".casefold() for w in words)
            )
        }
        self.table.withhold("computer", not self.fleet.several)
        self.table.show_rows(rows)
        self._say_if_cut()
        title = tr("No line matches") if entries else tr("The log is empty")
        self.content.set_state(bool(rows), title, "", poll)
        QTimer.singleShot(0, self, self._scroll_to_newest)

    def _say_if_cut(self) -> None:
        """Say so if sharing the list among computers leaves out earlier lines."""
        most, logs = self._most, self._poll.results.values()
        cut = self.fleet.several and any(len(log) >= most and log[-most].seqno > 1 for log in logs)
        text = tr("These are each computer's last {count} lines. Choose one computer to see more.")
        self.note.set_text(text.format(count=number(most)) if cut else "")
        self._summary.setVisible(cut)

    def _newest(self) -> int:
        bar = self.table.verticalScrollBar()
        return bar.minimum() if self.table.rows.sorting[1] else bar.maximum()

    def _at_newest(self) -> bool:
        return self.table.verticalScrollBar().sliderPosition() == self._newest()

    def _scroll_to_newest(self) -> None:
        if self.follow.isChecked():
            self.table.verticalScrollBar().setValue(self._newest())

    def _show_selection(self) -> None:
        chosen = self.table.selected()
        self.copy.setEnabled(bool(chosen))
        self._detail.setVisible(len(chosen) == 1)
        if chosen:
            self.follow.setChecked(False)
            self.whole.set_text(chosen[0][1].body.strip())

    def _copy(self, entries: Sequence[Entry]) -> None:
        copy(self.context, _text(entries, self.fleet.several))

    def _fill_menu(self) -> None:
        self.menu.clear()
        self.menu.addActions([self.copy, self.copy_all])
        self.menu.addSeparator()
        title = (
            tr("Copy diagnostics of {computer}") if self.fleet.several else tr("Copy diagnostics")
        )
        for link in self.fleet.live:
            named = literal(title.format(computer=link.name))
            self.menu.addAction(named, partial(self._copy_diagnostics, link))

    def _copy_diagnostics(self, link: CoreLink) -> None:
        link.read(diagnostics, partial(copy, self.context), link.refused.emit)

    def _toggle_flags(self, shown: bool) -> None:
        if not self.flags:
            self.flags = LogFlagsPanel(self.fleet)
            self._middle.addWidget(self.flags)
        self.flags.setVisible(shown)
        self.settings.set("log/flags_shown", shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, direction = (
            self.width() < _NARROW * self.fontMetrics().height(),
            QBoxLayout.Direction,
        )
        self._middle.setDirection(direction.BottomToTop if narrow else direction.LeftToRight)


def _more_lines(core: Client, current: list[LogLine] | None, most: int) -> list[LogLine]:
    """The lines held, and those that the core has written since."""
    current = current or []
    return [*current, *core.messages(current[-1].seqno if current else 0)][-most:]


def _text(entries: Sequence[Entry], named: bool) -> str:
    def cells(link: CoreLink, line: LogLine) -> list[str]:
        computer = [link.name] if named else []
        return [date_and_time(line.time, True), *computer, line.project, line.body.strip()]

    return "".join(" | ".join(cells(*entry)) + "\n" for entry in entries)


class LogFlagsPanel(QFrame):
    """A check box for each of `<log_flags>` in `cc_config.xml`. A change applies at once."""

    def __init__(self, fleet: Fleet) -> None:
        super().__init__()
        self.setAccessibleName(tr("What to log"))
        self._fleet = fleet
        self._poll: Poll[LogFlags] = Poll(self, fleet, lambda c, _: cc_config(c).log_flags, 10)
        self._poll.arrived.connect(self._draw)
        titles = _flag_titles()
        self.boxes = {name: self._box(name, titles.get(name, name)) for name in _DEFAULT_FLAGS}
        usual = [self.boxes[name] for name, on in _DEFAULT_FLAGS.items() if on]
        more = [self.boxes[name] for name in TROUBLESHOOTING_FLAGS]
        rest = [self.boxes[name] for name in sorted(_DEFAULT_FLAGS.keys() - titles.keys())]
        self._stock = panel(column(Label(tr("Standard BOINC client only"), "caption"), *rest))
        self._error = Label(role="error")
        advice = Label(tr("For troubleshooting. Some fill the log quickly."), "caption")
        advice.setContentsMargins(0, S, 0, 0)
        self._list = area = scrolling(column(*usual, advice, *more, self._stock, None))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for surface in filter(None, (area.viewport(), area.widget())):
            surface.setAutoFillBackground(False)
        self.defaults = Button(tr("Defaults"), "link")
        self.defaults.clicked.connect(lambda: self._send(_DEFAULT_FLAGS))
        self.setLayout(column(self._error, area, row(self.defaults, None), margin=M, grow=area))
        self.setMinimumSize(QSize(13, 9) * self.fontMetrics().height())
        self._draw()

    def _box(self, name: str, title: str) -> QCheckBox:
        box = _FlagCheckBox(title)
        box.setAccessibleName(title)
        box.setToolTip(plain_tooltip(name))  # as forums and cc_config.xml call it
        box.clicked.connect(lambda on: self._send({name: on}))
        return box

    def _send(self, flags: Mapping[str, bool]) -> None:
        for link in self._fleet.live:
            link.send(partial(set_log_flags, flags=flags), lambda _: self._poll.now())

    def _draw(self) -> None:
        current, errors, state = self._poll.results.values(), self._poll.errors, Qt.CheckState
        self._error.set_text(sentence(next(iter(errors.values()), "")))
        self._list.setEnabled(bool(current))
        self._stock.setVisible(any(not link.ours for link in self._fleet.live))
        for name, box in self.boxes.items():
            values = {getattr(flags, name) for flags in current}
            same = state.Checked if True in values else state.Unchecked
            box.setCheckState(state.PartiallyChecked if len(values) > 1 else same)


class _FlagCheckBox(QCheckBox):
    """A check box whose third state shows that the computers differ. A click never chooses it."""

    def nextCheckState(self) -> None:
        """The third state says that the computers differ, and cannot be chosen."""
        self.setChecked(self.checkState() != Qt.CheckState.Checked)


def _flag_titles() -> dict[str, str]:
    return {
        "task": tr("Tasks"),
        "file_xfer": tr("Transfers"),
        "sched_ops": tr("Project contacts"),
        "cpu_sched": tr("Starts and pauses"),
        "cpu_sched_debug": tr("Why tasks wait"),
        "task_debug": tr("Processes"),
        "checkpoint_debug": tr("Checkpoints"),
        "mem_usage_debug": tr("Memory"),
        "coproc_debug": tr("GPUs"),
        "suspend_debug": tr("Limits in force"),
        "rr_simulation": tr("The forecast"),
        "work_fetch_debug": tr("Requests for work"),
        "sched_op_debug": tr("Requests in detail"),
        "file_xfer_debug": tr("Transfers in detail"),
        "http_debug": tr("Web requests"),
    }
