"""Transfers: the files on their way, and the data used."""

import time

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from ...context import Context
from ...dialogs.question import Question
from ...page import Page
from ...table import Column, Table
from ...task_facts import loss
from ...theme import XS, M
from ...widgets import Button, Label, Pool, column, panel, row
from ...words import counted, duration, percent, size, tr
from ..parts import Content
from .files import File, act, files_of, overview
from .quota import Quota, strain, usage_of


def _columns() -> list[Column[File]]:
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
            mark=lambda f: ("alert", "warning") if f.next_try else None,
        ),
    ]


class TransfersPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._usage = self.poll(lambda core, _: usage_of(core, time.time()), every=10)
        self._countdown = QTimer(self, singleShot=True, interval=1000)
        self._countdown.timeout.connect(self.invalidate)
        self.table = Table("transfers", tr("Transfers"), _columns(), self.settings, "state")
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
        self.quotas = Pool(lambda: Quota(context))
        self.content = Content(panel(column(self.table, margin=XS), "card"), "transfers")
        body = column(self.content, self._chosen, self.quotas, gap=M, grow=self.content)
        self.compose(tr("Transfers"), panel(body), self.retry_all)

    def _group(self, file: File) -> tuple[str, str]:
        name = file.link.replica.project_name(file.view.project_url)
        return f"{name} · {file.link.name}" if self.fleet.several else name, file.view.project_url

    def refresh(self) -> None:
        files = [file for link in self.fleet.live for file in files_of(link)]
        self.table.show_rows({(f.link, f.view.project_url, f.view.name): f for f in files})
        self.subtitle.say(overview(files) if files else "")
        stalled = any(file.next_try for file in files)
        self.retry_all.setEnabled(stalled)
        if stalled:
            self._countdown.start()
        text = tr("Files appear here while they are downloaded or uploaded.")
        self.content.settle(bool(files), tr("Nothing is being transferred"), text)
        usages = list(self._usage.results.items())
        if len(usages) > 1:
            usages = sorted(usages, key=lambda each: -strain(each[1]))[:2]
        for card, (link, usage) in zip(self.quotas.take(len(usages)), usages, strict=True):
            card.show_usage(usage, link.name if self.fleet.several else "")
        self._show_selection()

    def _show_selection(self) -> None:
        files = self.table.selected()
        self._chosen.setVisible(bool(files))
        self.retry.setEnabled(any(not file.view.file_xfer for file in files))
        if len(files) == 1:
            self.why.say("\n".join(filter(None, (files[0].state, files[0].cause))))
        elif files:
            self.why.say(overview(files))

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
