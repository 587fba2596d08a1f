"""The Transfers page, with the data used against the quota (`clientgui/ViewTransfers.cpp`)."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from ...control.client import TransferAction
from ...control.transfers import NetworkUsage, Transfer, act_on_transfers, task_of, usage_of
from ...protocol.codes import SuspendReason
from ..connection.link import CoreLink
from ..context import Context
from ..dialogs.base import Question
from ..text.format import counted, duration, number, percent, relative, sentence, size, tr
from ..text.tasks import loss
from ..text.translation import joined
from ..widgets.basic import Button, Label, Line, Paragraph, Pool, column, row
from ..widgets.charts import BarSegment, StackedBar
from ..widgets.details import ContentOrPlaceholder
from ..widgets.sheet import sheet, style_as_foot, toolbar
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import XS
from .base import Page


class TransferRow(Transfer, frozen=True):
    """One file transfer, with its state in words."""

    link: CoreLink

    @property
    def state(self) -> str:
        if self.view.file_xfer:
            return tr("Uploading") if self.upload else tr("Downloading")
        if self.link.replica.status.network_suspend_reason != SuspendReason.NONE:
            return tr("Network paused")
        if self.next_try:
            return tr("Next try {when}").format(when=relative(self.next_try, self.now))
        return tr("Waiting to upload") if self.upload else tr("Waiting to download")

    @property
    def cause(self) -> str:
        """Why it is stalled."""
        if self.view.file_xfer:
            return ""
        if self.view.bd_error:
            return sentence(self.view.bd_error, self.view.bd_error_wording)
        if not (tries := self.view.persistent_file_xfer.num_retries):
            return tr("Other files of this project failed.") if self.next_try else ""
        return QCoreApplication.translate("Transfers", "%n attempt(s) failed.", None, tries)


def _speed_text(speed: float, left: float) -> str:
    if speed <= 0:
        return ""
    return tr("{size}/s, {time} left").format(size=size(speed), time=duration(left / speed))


def overview(files: Sequence[TransferRow]) -> str:
    left = sum(file.left for file in files)
    count = QCoreApplication.translate("Transfers", "%n file(s)", None, len(files))
    to_go = tr("{size} to go").format(size=size(left))
    return " · ".join(filter(None, (count, to_go, _speed_text(sum(f.speed for f in files), left))))


def files_of(link: CoreLink) -> Iterator[TransferRow]:
    now = link.now()
    for view in link.replica.transfers.all.values():
        yield TransferRow(view, task_of(view, link.replica), now, link)


def act(action: TransferAction, files: Sequence[TransferRow]) -> None:
    for link in {file.link for file in files}:
        views = [file.view for file in files if file.link is link]
        link.send(partial(act_on_transfers, action=action, views=views))


def _icon(file: TransferRow) -> tuple[str, str]:
    if file.next_try:
        return "alert", "warning"
    return "upload" if file.upload else "download", "accent" if file.view.file_xfer else "faint"


def _columns() -> list[Column[TransferRow]]:
    def figure(
        key: str, title: str, field: str, words: Callable[[float], str], spare: int
    ) -> Column[TransferRow]:
        """A column for a number, which is blank while the number is 0."""
        value = attrgetter(field)
        return Column(
            key, title, lambda f: words(v) if (v := value(f)) else "", value, 6, False, spare, True
        )

    return [
        Column(
            "file",
            tr("File"),
            lambda f: f.view.name,
            width=0,
            icon=_icon,
            tint=lambda _: "text",
        ),
        Column("task", tr("Task"), lambda f: f.task, width=12, spare=4),
        Column(
            "progress",
            tr("Progress"),
            lambda f: percent(f.fraction),
            lambda f: f.fraction,
            width=8,
            right=True,
            bar=lambda f: (f.fraction, f.view.file_xfer is not None),
            essential=True,
        ),
        figure("size", tr("Size"), "view.nbytes", size, spare=2),
        figure(
            "elapsed", tr("Elapsed"), "view.persistent_file_xfer.time_so_far", duration, spare=5
        ),
        Column(
            "state",
            tr("Status"),
            lambda f: " · ".join(filter(None, (f.state, f.cause))),
            lambda f: (not f.view.file_xfer, not f.next_try),
            width=12,
            tint=lambda f: "warning" if f.next_try else "accent" if f.view.file_xfer else "muted",
            essential=True,
            overflows=True,
        ),
        figure(
            "speed", tr("Speed"), "speed", lambda v: tr("{size}/s").format(size=size(v)), spare=3
        ),
        figure("left", tr("Time left"), "time_left", duration, spare=1),
    ]


class TransfersPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._usage = self.poll(lambda core, _: usage_of(core, time.time()), every=10)
        self._countdown = QTimer(self, singleShot=True, interval=1000)
        self._countdown.timeout.connect(self.invalidate)
        self.table = TableView("transfers", tr("Transfers"), _columns(), self.settings, "state")
        self.table.group_by(self._group, lambda group, files: (group[0], overview(files)))
        self.table.selection_changed.connect(self._show_selection)
        self.retry, self.abort = Button(tr("Retry now")), Button(tr("Abort…"))
        self.retry_all = Button(tr("Retry all"))
        self.retry.clicked.connect(lambda: act("retry", self.table.selected()))
        self.retry_all.clicked.connect(self._retry_all)
        self.abort.clicked.connect(self._offer_to_abort)
        for button in (self.retry, self.abort):
            action = QAction(button.text(), self.table)
            action.triggered.connect(button.click)
            self.table.addAction(action)
        self.chosen, self.why = Line(role="strong"), Paragraph(role="caption")
        words = column(None, self.chosen, self.why, None, gap=0)
        line = row(words, self.retry, self.abort, grow=words)
        line.addStrut(2 * self.fontMetrics().height() + 2)
        self._foot = style_as_foot(QFrame(), line)
        self.quotas = Pool(lambda: QuotaRow(context))
        self.content = ContentOrPlaceholder(self.table, "transfers")
        body = sheet(self, toolbar(self.quotas), self.content, self._foot)
        self.compose(tr("Transfers"), body, self.retry_all, flush=True)

    def _group(self, file: TransferRow) -> tuple[str, str]:
        name = file.link.replica.project_name(file.view.project_url)
        return f"{name} · {file.link.name}" if self.fleet.several else name, file.view.project_url

    def refresh(self) -> None:
        files = [file for link in self.fleet.live for file in files_of(link)]
        self.table.show_rows({(f.link, f.view.project_url, f.view.name): f for f in files})
        self._foot.setVisible(bool(files))
        stalled = any(file.next_try for file in files)
        self.retry_all.setEnabled(stalled)
        if stalled:
            self._countdown.start()
        text = tr("Files appear here while they are downloaded or uploaded.")
        self.content.set_state(bool(files), tr("Nothing is being transferred"), text)
        usages = list(self._usage.results.items())
        if len(usages) > 1:
            usages = sorted(usages, key=lambda each: -quota_used(each[1]))[:2]
        for card, (link, usage) in zip(self.quotas.set_count(len(usages)), usages, strict=True):
            card.show_usage(usage, link.name if self.fleet.several else "")
        self._show_selection()

    def _show_selection(self) -> None:
        files = self.table.selected()
        self.retry.setEnabled(any(not file.view.file_xfer for file in files))
        for button in (self.retry, self.abort):
            button.setVisible(bool(files))
        if len(files) == 1:
            self.chosen.set_text(files[0].view.name)
            self.why.set_text(joined(sentence(files[0].state), files[0].cause).strip())
        else:
            self.chosen.set_text(overview(files or self.table.listed()))
            self.why.set_text("" if files else tr("Select files to retry or abort them."))

    def _retry_all(self) -> None:
        act("retry", [file for file in self.table.listed() if file.next_try])

    def _offer_to_abort(self) -> None:
        if not (files := self.table.selected()):
            return
        keys = {(file.link, (file.view.project_url, file.task)) for file in files}
        tasks = [task for link, key in keys if (task := link.replica.tasks.all.get(key))]
        title = counted(len(files), tr("Abort this transfer?"), tr("Abort {count} transfers?"))
        text = tr("Every task that needs these files fails.")
        subjects: dict[str, list[str]] = {}
        for file in files:
            named = tr("{file}, for task {task}").format(file=file.view.name, task=file.task)
            subjects.setdefault(file.link.name, []).append(named if file.task else file.view.name)
        Question(
            self.window(),
            title,
            joined(text, loss(tasks)) if tasks else text,
            tr("Abort"),
            destructive=True,
            subjects=subjects,
        ).then(lambda: act("abort", files))


def quota_used(usage: NetworkUsage) -> float:
    """The fraction of the quota that is used."""
    return (usage.up + usage.down) / usage.quota if usage.quota else 0.0


class QuotaRow(QWidget):
    """The data that one computer has moved, against its quota."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.title, self.text = Label(role="strong"), Label(role="caption")
        self._meter = StackedBar(XS)
        button = Button(tr("Change the quota"), "link")
        button.clicked.connect(lambda: context.go("settings", "daily_xfer_limit_mb"))
        words = column(self.title, self.text, gap=0)
        self.setLayout(column(row(words, button, grow=words), self._meter, gap=XS))

    def show_usage(self, usage: NetworkUsage, computer: str) -> None:
        used = usage.up + usage.down
        title = (
            tr("{used} of the {quota} quota used") if usage.quota else tr("{used} used, no quota")
        )
        title = title.format(used=size(used), quota=size(usage.quota))
        self.title.set_text(f"{computer} · {title}" if computer else title)
        text = (
            tr("Today: {down} down, {up} up")
            if usage.days == 1
            else tr("In the last {days} days: {down} down, {up} up")
        )
        self.text.set_text(
            text.format(days=number(usage.days), down=size(usage.down), up=size(usage.up))
        )
        self._meter.setVisible(usage.quota > 0)
        tone = "warning" if used >= usage.quota else "accent"
        self._meter.show_parts([BarSegment(tr("Used"), tone, used, size(used))], usage.quota)
