"""The History page: the tasks that have ended, and how each went."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from ...protocol.codes import ExitStatus
from ...protocol.gui_rpc_extensions import PastTask, outcome_of
from ..actions.desktop import copy
from ..actions.export import Cell, Timestamp, offer_to_save
from ..connection.link import CoreLink
from ..context import Context
from ..text.format import date_and_time, duration, number, sentence, task_count, tr
from ..widgets.basic import Button, Callout, Line, Paragraph, column, panel, row
from ..widgets.details import ContentOrPlaceholder
from ..widgets.inputs import Chips, Search
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import XS, M, fixed_font
from .base import Page

_ALERT_STREAK = 3  # failures in a row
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

    @property
    def app(self) -> str:
        return self.task.bd_app or self.task.app_name

    @property
    def outcome(self) -> str:
        return outcome_of(self.task)

    @property
    def outcome_name(self) -> str:
        names = {"finished": tr("Finished"), "failed": tr("Failed"), "aborted": tr("Aborted")}
        return names[self.outcome]

    @property
    def error(self) -> str:
        if self.outcome == "finished":
            return ""
        task = self.task
        return sentence(task.bd_error, task.bd_error_wording) or _exit_text(task.exit_status)


def _exit_text(status: int) -> str:
    """A sentence for an exit status, for a stock client, which gives no text."""
    known: dict[int, str] = {
        ExitStatus.ABORTED_BY_CLIENT: tr("The client stopped it."),
        ExitStatus.CHILD_FAILED: tr("A program that it started failed."),
        ExitStatus.DISK_LIMIT: tr("It used more disk space than its project allows."),
        ExitStatus.TIME_LIMIT: tr("It ran for longer than its project allows."),
        ExitStatus.MEMORY_LIMIT: tr("It needed more memory than is allowed."),
        ExitStatus.CLIENT_EXITING: tr("It was given up when the client quit."),
        ExitStatus.UNSTARTED_LATE: tr("Its deadline passed before it started."),
        ExitStatus.MISSING_GPU: tr("The GPU that it needs is missing."),
        ExitStatus.ABORTED_BY_PROJECT: tr("Its project no longer needed it."),
        ExitStatus.ABORTED_BY_USER: tr("You aborted it."),
        ExitStatus.OVERDUE: tr("It was too far past its deadline."),
        ExitStatus.COULD_NOT_START: tr("Its program could not be started."),
        ExitStatus.DOWNLOAD_FAILED: tr("Its files could not be downloaded."),
        ExitStatus.UPLOAD_FAILED: tr("Its results could not be uploaded."),
        ExitStatus.TOO_MANY_EXITS: tr("Its program kept quitting without finishing."),
    }
    return known.get(status) or tr("Its program ended with error {status}.").format(status=status)


def longest_streak(newest_first: Iterable[HistoryEntry]) -> list[HistoryEntry]:
    """The longest run of one app's failures that no success has ended yet."""
    streaks: dict[object, list[HistoryEntry]] = {}
    ended = set()
    for entry in newest_first:
        app = (entry.computer, entry.task.project_url, entry.task.app_name)
        if entry.outcome == "finished":
            ended.add(app)
        elif entry.outcome == "failed" and app not in ended:
            streaks.setdefault(app, []).append(entry)
    return max(streaks.values(), key=len, default=[])


def spreadsheet(rows: Iterable[HistoryEntry]) -> Iterator[list[Cell]]:
    """The rows for the CSV export, with the header first."""
    yield [
        *("computer", "project", "application", "task", "outcome", "exit_status", "error"),
        *("elapsed_s", "cpu_s", "received_utc", "ended_utc", "reported_utc", "deadline_utc"),
        "stderr",
    ]
    for entry in rows:
        task = entry.task
        times = (task.bd_received_time, task.completed_time, task.create_time, task.bd_deadline)
        yield [
            *(entry.computer, entry.project, entry.app, task.result_name, entry.outcome),
            *(task.exit_status, entry.error, round(task.elapsed_time, 2), round(task.cpu_time, 2)),
            *map(Timestamp, times),
            task.bd_stderr,
        ]


def _columns() -> list[Column[HistoryEntry]]:
    return [
        Column(
            "task",
            tr("Task"),
            lambda p: p.task.result_name,
            width=0,
            tone="text",
            below=lambda p: f"{p.project} · {p.app}",
        ),
        Column("computer", tr("Computer"), lambda p: p.computer, width=7.5, spare=True),
        Column("project", tr("Project"), lambda p: p.project, optional=True),
        Column(
            "outcome", tr("Outcome"), lambda p: p.outcome_name, icon=lambda p: _ICONS[p.outcome]
        ),
        Column("error", tr("Error"), lambda p: p.error, width=14, optional=True),
        Column(
            "elapsed",
            tr("Ran for"),
            lambda p: duration(p.task.elapsed_time),
            lambda p: p.task.elapsed_time,
            width=6,
            right=True,
            spare=True,
        ),
        Column(
            "cpu",
            tr("CPU time"),
            lambda p: duration(p.task.cpu_time),
            lambda p: p.task.cpu_time,
            right=True,
            optional=True,
        ),
        Column(
            "ended",
            QCoreApplication.translate("History", "Ended"),
            lambda p: date_and_time(p.task.completed_time),
            lambda p: p.task.completed_time,
            width=9.5,
        ),
    ]


def _history_version(link: CoreLink) -> object:
    """A value that changes when a task ends or is reported."""
    ended = sum(p.njobs_success + p.njobs_error for p in link.replica.projects.all.values())
    return ended, len(link.replica.tasks.all)


class _Detail(QFrame):
    """The card under the table, with the selected task's times and stderr."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.title, self.error = Line(role="strong"), Paragraph()
        self.times = Paragraph(role="caption")
        self.stderr = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.stderr.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.stderr.setAccessibleName(tr("What the program wrote"))
        self.stderr.setFont(fixed_font())
        self.stderr.setFixedHeight(5 * self.fontMetrics().height())
        button = Button(tr("Copy"), "quiet")
        button.clicked.connect(lambda: copy(context, self._text()))
        words = column(self.title, self.error, self.times, gap=2)
        self.setLayout(column(row(words, button, grow=words), self.stderr, margin=M))

    def _text(self) -> str:
        texts = (self.title.text(), self.error.text(), self.times.text(), self.stderr.toPlainText())
        return "\n".join(filter(None, texts))

    def show_entry(self, entry: HistoryEntry) -> None:
        task = entry.task
        self.title.set_text(task.result_name)
        self.error.set_text(entry.error)
        moments = (
            (tr("Received {time}"), task.bd_received_time),
            (tr("Reported {time}"), task.create_time),
            (tr("Due {time}"), task.bd_deadline),
        )
        facts = [
            tr("Ran for {time}").format(time=duration(task.elapsed_time)),
            tr("CPU time {time}").format(time=duration(task.cpu_time)),
            *(text.format(time=date_and_time(when)) for text, when in moments if when > 0),
        ]
        self.times.set_text(" · ".join(facts))
        self.stderr.setVisible(bool(task.bd_stderr))
        if task.bd_stderr != self.stderr.toPlainText():
            self.stderr.setPlainText(task.bd_stderr)


class HistoryPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._poll = self.poll(lambda core, _: core.history(), every=60, when=_history_version)
        self._shown: object = None
        self._streak: list[HistoryEntry] = []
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
        self.detail = _Detail(context)
        self.content = ContentOrPlaceholder(panel(column(self.table, margin=XS), "card"), "history")
        body = column(self.alert, self.outcome, self.content, self.detail, gap=M, grow=self.content)
        self.compose(tr("History"), panel(body), self.search, self.export)
        self.detail.hide()

    def refresh(self) -> None:
        results, words = self._poll.results, self.search.words
        # The replica changes far more often than the history does.
        inputs = (results, self._poll.errors, self._poll.loading, words, self.outcome.value)
        if inputs == self._shown:
            return
        self._shown = inputs
        everything = {
            (link, task.project_url, task.result_name): HistoryEntry(
                link.name, task.bd_project_name or link.replica.project_name(task.project_url), task
            )
            for link, tasks in results.items()
            for task in tasks
        }
        self._count_outcomes(Counter(entry.outcome for entry in everything.values()))
        rows = {key: entry for key, entry in everything.items() if self._wanted(entry, words)}
        self.table.withhold("computer", not self.fleet.several)
        self.table.show_rows(rows)
        self.export.setEnabled(bool(rows))
        self._summarize(list(rows.values()))
        self._streak = longest_streak(everything.values())
        self._show_detail()
        if everything:
            self.content.set_state(bool(rows), tr("No task matches"), tr("Try other words."))
        else:
            text = tr("Each task is listed here when it ends, with how it went.")
            self.content.set_state(False, tr("No task has ended yet"), text, self._poll)

    def _wanted(self, entry: HistoryEntry, words: list[str]) -> bool:
        if self.outcome.value not in ("all", entry.outcome):
            return False
        if not words:
            return True
        texts = (entry.task.result_name, entry.project, entry.app, entry.computer, entry.error)
        text = " ".join(texts).casefold()
        return all(word in text for word in words)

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
        self.outcome.setVisible(counts["all"] > 0)

    def _summarize(self, rows: list[HistoryEntry]) -> None:
        if not all(link.ours for link in self.fleet.live):
            self.subtitle.set_text(tr("The standard BOINC client keeps only the last hour."))
            return
        time = duration(sum(entry.task.elapsed_time for entry in rows))
        text = tr("{tasks}, {time} of work").format(tasks=task_count(len(rows)), time=time)
        self.subtitle.set_text(text if rows else "")

    def _show_detail(self) -> None:
        chosen, streak = self.table.selected(), self._streak
        self.detail.setVisible(len(chosen) == 1)
        self.alert.setVisible(len(streak) >= _ALERT_STREAK and len(chosen) != 1)
        if len(chosen) == 1:
            self.detail.show_entry(chosen[0])
        if streak:
            title = tr("The last {count} tasks of {app} failed")
            self.alert.title.set_text(title.format(count=number(len(streak)), app=streak[0].app))
            self.alert.text.set_text(streak[0].error)

    def _show_failure(self) -> None:
        self.reveal(self._streak[0].task.result_name)

    def reveal(self, target: str) -> None:
        self.search.clear()
        self.outcome.set_value("all")
        self.refresh()
        rows = self.table.rows.rows
        self.table.select([key for key, entry in rows.items() if entry.task.result_name == target])
