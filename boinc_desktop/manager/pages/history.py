"""The History page: the tasks that have ended, and how each went."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import attrgetter

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from ...control.client import Client
from ...control.failures import Diagnosis
from ...control.spreadsheet import HISTORY_HEADINGS, Cell, history_row
from ...protocol.gui_rpc_extensions import PastTask, outcome_of
from ...protocol.health import FAILING_STREAK
from ..actions.desktop import copy
from ..actions.export import offer_to_save
from ..connection.history import History, read_history
from ..connection.link import CoreLink
from ..context import Context
from ..text.format import day_and_time, duration, number, sentence, task_count, tr
from ..text.translation import joined, named, translated
from ..widgets.basic import Button, Callout, Line, Paragraph, column, row
from ..widgets.details import ContentOrPlaceholder
from ..widgets.diagnosis import DiagnosisView
from ..widgets.inputs import Chips, Search
from ..widgets.sheet import sheet, style_as_foot, toolbar
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import fixed_font
from .base import Page

_MOST_ROWS, _LEAST_EACH = 4000, 50  # of all computers together, and of one; besides failures
_ICONS = {
    "finished": ("check", "accent"),
    "failed": ("alert", "danger"),
    "aborted": ("cross", "muted"),
}


class HistoryEntry(Struct, frozen=True):
    """One row: a task that has ended, with the names of its computer and project."""

    computer: str
    project: str
    task: PastTask
    diagnosis: Diagnosis | None

    @property
    def app(self) -> str:
        return self.task.bd_app or self.task.app_name

    @property
    def outcome(self) -> str:
        return outcome_of(self.task)

    @property
    def error(self) -> str:
        return sentence(self.diagnosis.cause) if self.diagnosis else ""


def spreadsheet(rows: Iterable[HistoryEntry]) -> Iterator[Sequence[Cell]]:
    """The rows for the CSV export, with the header first."""
    yield HISTORY_HEADINGS
    for entry in rows:
        yield history_row(entry.computer, entry.project, entry.task, entry.error)


def _columns() -> list[Column[HistoryEntry]]:
    def seconds(key: str, title: str, field: str, optional: bool) -> Column[HistoryEntry]:
        value = attrgetter(f"task.{field}")
        return Column(key, title, lambda p: duration(value(p)), value, 6, optional, 3, right=True)

    return [
        Column("task", tr("Task"), lambda p: p.task.result_name, width=0, tone="text"),
        Column("computer", tr("Computer"), lambda p: p.computer, spare=1),
        Column("project", tr("Project"), lambda p: p.project, width=8, spare=4),
        Column("app", tr("Application"), lambda p: p.app, width=9.5, spare=5),
        Column(
            "outcome",
            tr("Outcome"),
            lambda p: p.error or tr("Finished"),
            lambda p: (p.outcome, p.error),
            width=21,
            icon=lambda p: _ICONS[p.outcome],
            tint=lambda p: "danger" if p.outcome == "failed" else "muted",
        ),
        seconds("elapsed", tr("Ran for"), "elapsed_time", optional=False),
        seconds("cpu", tr("CPU time"), "cpu_time", optional=True),
        Column(
            "ended",
            QCoreApplication.translate("History", "Ended"),
            lambda p: day_and_time(p.task.completed_time),
            lambda p: p.task.completed_time,
            width=8.5,
        ),
    ]


def _matches(entry: HistoryEntry, outcome: str, words: list[str]) -> bool:
    if outcome != "all" and outcome != entry.outcome:
        return False
    if not words:
        return True
    texts = (entry.task.result_name, entry.project, entry.app, entry.computer, entry.error)
    text = " ".join(texts).casefold()
    return all(word in text for word in words)


def _key(link: CoreLink, task: PastTask) -> tuple[CoreLink, str, str]:
    return link, task.project_url, task.result_name


def _history_version(link: CoreLink) -> object:
    """A value that changes when a task ends or is reported."""
    ended = sum(p.njobs_success + p.njobs_error for p in link.replica.projects.all.values())
    return ended, len(link.replica.tasks.all)


class _Detail(QFrame):
    """The foot of the page while one task is selected: why it failed, its times and its stderr."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._text = ""
        self.diagnosis = DiagnosisView(context)
        self.title, self.times = Line(role="strong"), Paragraph(role="caption")
        self.stderr = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.stderr.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.stderr.setAccessibleName(tr("What the app wrote"))
        self.stderr.setFont(fixed_font())
        self.stderr.setFixedHeight(6 * self.fontMetrics().height())
        self.copy = Button(tr("Copy"))
        self.copy.clicked.connect(lambda: copy(context, self._text))
        words = column(self.title, self.times, gap=0)
        style_as_foot(self, column(self.diagnosis, row(words, self.copy, grow=words), self.stderr))

    def show_entry(self, entry: HistoryEntry) -> None:
        task, found = entry.task, entry.diagnosis
        self.title.set_text(task.result_name)
        self.diagnosis.setVisible(found is not None)
        if found:
            self.diagnosis.show_diagnosis(found, entry.outcome == "aborted")
        moments = (
            (tr("Received {time}"), task.bd_received_time),
            (tr("Reported {time}"), task.create_time),
            (tr("Due {time}"), task.bd_deadline),
        )
        facts = [
            f"{entry.project} · {entry.app}",
            tr("Exit status {status}").format(status=task.exit_status) if task.exit_status else "",
            tr("Ran for {time}").format(time=duration(task.elapsed_time)),
            tr("CPU time {time}").format(time=duration(task.cpu_time)),
            *(text.format(time=day_and_time(when)) for text, when in moments if when > 0),
        ]
        self.times.set_text(" · ".join(filter(None, facts)))
        self.stderr.setVisible(bool(task.bd_stderr))
        if task.bd_stderr != self.stderr.toPlainText():
            self.stderr.setPlainText(task.bd_stderr)
            self.stderr.moveCursor(QTextCursor.MoveOperation.End)  # where the failure is
        texts = (task.result_name, entry.error, self.times.text(), task.bd_stderr)
        self._text = "\n".join(filter(None, texts))


class HistoryPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._poll = self.poll(self._read, every=60, when=_history_version)
        self._most = self._most_each()
        self._shown: object = None
        self._streak: list[HistoryEntry] = []
        self._to_reveal = ""  # a task that was asked for before the history had it
        self.search, self.outcome = Search(tr("Search the history")), Chips(tr("Outcome"), {})
        self.search.textChanged.connect(self.invalidate)
        self.outcome.changed.connect(self.invalidate)
        self.table = TableView("history", tr("History"), _columns(), self.settings, "ended", True)
        self.table.selection_changed.connect(self._show_detail)
        self.export = Button(tr("Export…"))
        self.export.clicked.connect(
            lambda: offer_to_save(self, context, "history.csv", spreadsheet(self.table.listed()))
        )
        self.alert = Callout("", tr("Show the last"))
        self.alert.button.clicked.connect(self._show_failure)
        self.detail: _Detail | None = None  # made when first needed
        self.totals, self._note = Line(role="strong"), Paragraph(role="caption")
        self._summary = style_as_foot(QFrame(), column(self.totals, self._note, gap=0))
        self.content = ContentOrPlaceholder(self.table, "history")
        self._filters = toolbar(column(self.alert, self.outcome))
        self._body = sheet(self, self._filters, self.content, self._summary)
        self.compose(tr("History"), self._body, self.search, self.export, flush=True)

    def _most_each(self) -> int:
        return max(_MOST_ROWS // len(self.fleet.shown), _LEAST_EACH)

    def _read(self, core: Client, last: History | None) -> History:
        return read_history(core, last, self._most)

    def refresh(self) -> None:
        if self._most != self._most_each():
            self._most = self._most_each()
            self._poll.now()
        results, words = self._poll.results, self.search.words
        # The replica changes far more often than the history does.
        inputs = (results, self._poll.errors, self._poll.loading, words, self.outcome.value)
        if inputs == self._shown:
            return
        self._shown = inputs
        everything = {
            _key(link, task): HistoryEntry(
                link.name,
                task.bd_project_name or link.replica.project_name(task.project_url),
                task,
                found,
            )
            for link, history in results.items()
            for task, found in history.tasks.items()
        }
        self._count_outcomes(Counter(entry.outcome for entry in everything.values()))
        outcome = self.outcome.value
        rows = {key: each for key, each in everything.items() if _matches(each, outcome, words)}
        self.table.withhold("computer", not self.fleet.several)
        self.table.show_rows(rows)
        self.export.setEnabled(bool(rows))
        self._summarize(list(rows.values()))
        streaks = (
            [everything[key] for t in history.streak if (key := _key(link, t)) in everything]
            for link, history in results.items()
        )
        self._streak = max(streaks, key=len, default=[])
        self._show_detail()
        if everything:
            self.content.set_state(bool(rows), tr("No task matches"), tr("Try other words."))
        else:
            text = tr("Each task is listed here when it ends, with how it went.")
            self.content.set_state(False, tr("No task has ended yet"), text, self._poll)
        self._select_wanted()

    def _count_outcomes(self, counts: Counter[str]) -> None:
        names = {
            "all": tr("All {count}"),
            "finished": tr("Finished {count}"),
            "failed": tr("Failed {count}"),
            "aborted": tr("Aborted {count}"),
        }
        counts["all"] = counts.total()
        self.outcome.set_options(
            {k: name.format(count=number(counts[k])) for k, name in names.items()}
        )
        self._filters.setVisible(counts["all"] > 0)

    def _summarize(self, rows: list[HistoryEntry]) -> None:
        time = duration(sum(entry.task.elapsed_time for entry in rows))
        text = tr("{tasks}, {time} of work").format(tasks=task_count(len(rows)), time=time)
        self.totals.set_text(text)
        self._note.set_text(reduce(joined, notes) if (notes := list(self._notes())) else "")

    def _notes(self) -> Iterator[str]:
        """What the list lacks."""
        if cut_at := max((each.cut_at for each in self._poll.results.values()), default=0):
            text = tr(
                "These are each computer's last {count} tasks, and its failures. "
                "Choose one computer to see more."
            )
            yield text.format(count=number(cut_at))
        if stock := [link for link in self.fleet.live if not link.ours]:
            yield tr(
                "The standard BOINC client keeps only the last hour, so its earlier tasks are "
                "those that this app has seen."
            )
            if fault := stock[0].observations.fault:
                yield translated(fault)

    def _show_detail(self) -> None:
        chosen, streak = self.table.selected(), self._streak
        single = chosen[0] if len(chosen) == 1 else None
        self._summary.setVisible(not single and bool(self.table.rows.rows or self._note.text()))
        self.alert.setVisible(len(streak) >= FAILING_STREAK and not single)
        if single and not self.detail and (layout := self._body.layout()):
            self.detail = _Detail(self.context)
            layout.addWidget(self.detail)
        if self.detail:
            self.detail.setVisible(single is not None)
            if single:
                self.detail.show_entry(single)
        if streak:
            title = tr("The last {count} tasks of {app} failed")
            self.alert.title.set_text(title.format(count=number(len(streak)), app=streak[0].app))
            cause = named(streak[0].computer, streak[0].error)
            self.alert.text.set_text(cause if self.fleet.several else streak[0].error)

    def _show_failure(self) -> None:
        self.reveal(self._streak[0].task.result_name)

    def reveal(self, target: str) -> None:
        self.search.clear()
        self.outcome.set_value("all")
        self._to_reveal, self._shown = target, None
        self.refresh()

    def _select_wanted(self) -> None:
        rows = self.table.rows.rows if self._to_reveal else {}
        if keys := [key for key, each in rows.items() if each.task.result_name == self._to_reveal]:
            self._to_reveal = ""
            self.table.select(keys)
