"""The Transfers page, with the data used against the quota (`clientgui/ViewTransfers.cpp`)."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from ...control.client import Client, TransferAction
from ...control.errors import Refused
from ...control.preferences import working
from ...protocol.codes import SuspendReason
from ...protocol.gui_rpc import TransferView
from ..connection.link import CoreLink
from ..context import Context
from ..dialogs.base import Question
from ..text.format import DAY, counted, duration, number, percent, relative, sentence, size, tr
from ..text.tasks import loss
from ..widgets.basic import Button, Label, Pool, column, panel, row
from ..widgets.charts import BarSegment, StackedBar
from ..widgets.details import ContentOrPlaceholder
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import XS, M
from .base import Page

_MB = 1 << 20
_DAYS_WITHOUT_QUOTA = 30


class TransferRow(Struct, frozen=True):
    """One file transfer, with its state in words."""

    link: CoreLink
    view: TransferView
    task: str
    now: float

    @property
    def upload(self) -> bool:
        return self.view.persistent_file_xfer.is_upload

    @property
    def done(self) -> float:
        xfer = self.view.file_xfer
        return xfer.bytes_xferred if xfer else self.view.persistent_file_xfer.last_bytes_xferred

    @property
    def fraction(self) -> float:
        return min(max(self.done / self.view.nbytes, 0), 1) if self.view.nbytes > 0 else 0.0

    @property
    def left(self) -> float:
        return max(0.0, self.view.nbytes - self.done)

    @property
    def speed(self) -> float:
        return self.view.file_xfer.xfer_speed if self.view.file_xfer else 0.0

    @property
    def next_try(self) -> float | None:
        backoff = self.now + (self.view.project_backoff or 0.0)
        when = max(self.view.persistent_file_xfer.next_request_time, backoff)
        return when if when > self.now and not self.view.file_xfer else None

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
        """Why it is stalled, or how fast it moves."""
        if self.view.file_xfer:
            return _speed_text(self.speed, self.left)
        if self.view.bd_error:
            return sentence(self.view.bd_error, self.view.bd_error_wording)
        if not (tries := self.view.persistent_file_xfer.num_retries):
            return tr("Other files of this project failed.") if self.next_try else ""
        return QCoreApplication.translate("Transfers", "It has failed %n time(s).", None, tries)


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
        yield TransferRow(link, view, view.bd_task or _task_by_name(link, view), now)


def _task_by_name(link: CoreLink, view: TransferView) -> str:
    """Guess an upload's task, for a stock client. Servers name an output after its task."""
    name = view.name if view.persistent_file_xfer.is_upload else ""
    while name and (view.project_url, name) not in link.replica.tasks.all:
        name = name.rpartition("_")[0]
    return name


def act(action: TransferAction, files: Sequence[TransferRow]) -> None:
    """Retry or abort transfers. A refusal is ignored if the transfer has gone meanwhile."""

    def work(link: CoreLink, core: Client) -> None:
        for file in files:
            if file.link is link:
                try:
                    core.act_on_transfer(action, file.view.project_url, file.view.name)
                except Refused:
                    # It may have finished meanwhile, or have gone with its task.
                    if any(each.name == file.view.name for each in core.transfers()):
                        raise

    for link in {file.link for file in files}:
        link.send(partial(work, link))


def _columns() -> list[Column[TransferRow]]:
    return [
        Column(
            "file",
            tr("File"),
            lambda f: f.view.name,
            width=0,
            tone="text",
            below=lambda f: tr("For task {task}").format(task=f.task) if f.task else "",
        ),
        Column(
            "progress",
            tr("Progress"),
            lambda f: percent(f.fraction),
            lambda f: f.fraction,
            bar=lambda f: (f.fraction, f.view.file_xfer is not None),
        ),
        Column(
            "size",
            tr("Size"),
            lambda f: size(f.view.nbytes),
            lambda f: f.view.nbytes,
            width=5,
            right=True,
            spare=True,
        ),
        Column(
            "elapsed",
            tr("Elapsed"),
            lambda f: duration(f.view.persistent_file_xfer.time_so_far),
            lambda f: f.view.persistent_file_xfer.time_so_far,
            optional=True,
        ),
        Column(
            "state",
            tr("Status"),
            lambda f: f.state,
            lambda f: (not f.view.file_xfer, not f.next_try),
            width=17,
            tone="text",
            below=lambda f: f.cause,
            icon=lambda f: ("alert", "warning") if f.next_try else None,
        ),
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
        self.why = Label(role="muted")
        self._chosen = panel(row(self.why, self.retry, self.abort, margin=M, grow=self.why), "card")
        self.quotas = Pool(lambda: QuotaCard(context))
        self.content = ContentOrPlaceholder(
            panel(column(self.table, margin=XS), "card"), "transfers"
        )
        body = column(self.content, self._chosen, self.quotas, gap=M, grow=self.content)
        self.compose(tr("Transfers"), panel(body), self.retry_all)

    def _group(self, file: TransferRow) -> tuple[str, str]:
        name = file.link.replica.project_name(file.view.project_url)
        return f"{name} · {file.link.name}" if self.fleet.several else name, file.view.project_url

    def refresh(self) -> None:
        files = [file for link in self.fleet.live for file in files_of(link)]
        self.table.show_rows({(f.link, f.view.project_url, f.view.name): f for f in files})
        self.subtitle.set_text(overview(files) if files else "")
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
        self._chosen.setVisible(bool(files))
        self.retry.setEnabled(any(not file.view.file_xfer for file in files))
        if len(files) == 1:
            self.why.set_text("\n".join(filter(None, (files[0].state, files[0].cause))))
        elif files:
            self.why.set_text(overview(files))

    def _retry_all(self) -> None:
        act("retry", [file for file in self.table.listed() if file.next_try])

    def _offer_to_abort(self) -> None:
        if not (files := self.table.selected()):
            return
        keys = {(file.link, (file.view.project_url, file.task)) for file in files}
        tasks = [task for link, key in keys if (task := link.replica.tasks.all.get(key))]
        title = counted(len(files), tr("Abort this transfer?"), tr("Abort {count} transfers?"))
        text = tr("Every task that needs these files fails. {loss}")
        cost = loss(tasks) if tasks else ""
        Question(self.window(), title, text.format(loss=cost), tr("Abort"), destructive=True).then(
            lambda: act("abort", files)
        )


class NetworkUsage(Struct, frozen=True):
    """The bytes that a computer has moved in the quota's period. A `quota` of 0 is none."""

    up: float
    down: float
    days: int
    quota: float


def usage_of(core: Client, now: float) -> NetworkUsage:
    prefs = working(core)
    limited = prefs.daily_xfer_limit_mb > 0 and prefs.daily_xfer_period_days > 0
    period = prefs.daily_xfer_period_days if limited else _DAYS_WITHOUT_QUOTA
    today = (now + core.host_info().timezone) // DAY
    days = [day for day in core.daily_transfers() if today - period < day.when <= today + 1]
    quota = prefs.daily_xfer_limit_mb * _MB if limited else 0.0
    return NetworkUsage(sum(d.up for d in days), sum(d.down for d in days), period, quota)


def quota_used(usage: NetworkUsage) -> float:
    """The fraction of the quota that is used."""
    return (usage.up + usage.down) / usage.quota if usage.quota else 0.0


class QuotaCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.title, self.text, self._meter = (
            Label(role="strong"),
            Label(role="caption"),
            StackedBar(),
        )
        button = Button(tr("Change the quota"), "quiet")
        button.clicked.connect(lambda: context.go("settings", "daily_xfer_limit_mb"))
        words = column(self.title, self.text, gap=2)
        self.setLayout(column(row(words, button, grow=words), self._meter, margin=M))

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
