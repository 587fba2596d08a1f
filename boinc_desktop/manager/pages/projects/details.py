"""One project in full.

A project's share of the computer: what is intended, what it got, and the slider.

How a project stands on one computer, in figures and in words.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget
from shiboken6 import isValid

from ....control.client import Client
from ....control.task_status import TaskPhase, elapsed, is_paused, phase_of
from ....protocol.gui_rpc import ProjectView, TaskView
from ....protocol.gui_rpc_extensions import ProjectStatistics
from ....protocol.scheduler import GuiUrl
from ....protocol.urls import is_web_url
from ...actions.desktop import visit
from ...connection.link import CoreLink
from ...context import Context
from ...dialogs.app_config import AppConfigDialog
from ...dialogs.grants import GrantsDialog, grant_words
from ...dialogs.project_properties import ProjectProperties
from ...text.format import DAY, credit, moment, number, relative, task_count, tr
from ...text.status import reason_text
from ...text.translation import listed
from ...widgets.basic import Button, Label, column, plain_tooltip, row
from ...widgets.charts import BarSegment, StackedBar
from ...widgets.details import Figures
from ...widgets.inputs import FormRow, Section, Slider, Switch, literal, not_on_stock, offer
from ...widgets.layouts import FlowLayout
from ...widgets.theme import M

_RECENT = 7 * DAY


class ProjectStatus(Struct, frozen=True):
    link: CoreLink
    view: ProjectView
    tasks: Sequence[TaskView]
    running: int
    intended: float  # its part of the computer
    actual: float | None  # None until something has been computed
    now: float

    @property
    def url(self) -> str:
        return self.view.master_url

    @property
    def name(self) -> str:
        return self.view.profile.project_name or self.url

    @property
    def troubled(self) -> bool:
        return bool(self.view.nrpc_failures or self.view.master_fetch_failures or self.view.ended)

    @property
    def state(self) -> str:
        view = self.view
        if view.suspended_via_gui:
            return tr("Suspended")
        if view.ended:
            return tr("This project has ended")
        if view.scheduler_rpc_in_progress:
            return tr("Contacting the project")
        if self.troubled:
            if view.min_rpc_time <= self.now:
                return tr("Cannot be reached")
            when = relative(view.min_rpc_time, self.now)
            return tr("Cannot be reached; next try {when}").format(when=when)
        if view.detach_when_done:
            return tr("Finishing its tasks, then leaving")
        if view.dont_request_more_work:
            return tr("Taking no new tasks")
        if self.running:
            return tr("Running {tasks}").format(tasks=task_count(self.running))
        if self.tasks:
            return tr("Its tasks are waiting")
        if not view.profile.hostid:
            return tr("Waiting for its first answer")
        if view.resource_share <= 0:
            return tr("Standing by as a backup")
        waits = [each.value for each in view.rsc_backoff_time if each.value > self.now]
        if waits:
            when = relative(max(min(waits), view.min_rpc_time), self.now)
            return tr("Has no tasks to give; asking again {when}").format(when=when)
        return tr("No tasks here")

    @property
    def why(self) -> str:
        return reason_text(self.view.bd_reason, self.now) if self.view.bd_reason else ""

    @property
    def last_contact(self) -> str:
        last = self.view.last_rpc_time
        return relative(min(last, self.now - 1), self.now) if last else tr("Never")

    @property
    def next_contact(self) -> str:
        view = self.view
        if view.scheduler_rpc_in_progress:
            return tr("Now")
        wanted = view.bd_reason.until if view.bd_reason else None
        planned = min(filter(None, (view.next_rpc_time, wanted)), default=0.0)
        due = self.now if view.sched_rpc_pending or self.troubled else planned
        return moment(max(due, view.min_rpc_time, self.now), self.now) if due else tr("When needed")


def standings(link: CoreLink, statistics: Sequence[ProjectStatistics]) -> Iterator[ProjectStatus]:
    replica, now = link.replica, link.now()
    projects, paused = replica.projects.all, is_paused(replica.status)
    tasks: dict[str, list[TaskView]] = {url: [] for url in projects}
    running, work = Counter[str](), dict.fromkeys(projects, 0.0)
    for task in replica.tasks.all.values():
        if (url := task.project_url) in tasks:
            tasks[url].append(task)
            if task.active_task:
                running[url] += phase_of(task, paused) == TaskPhase.RUNNING
                work[url] += elapsed(task)
    for each in statistics:
        if each.master_url in work:
            work[each.master_url] += sum(d.bd_seconds for d in each.days if d.day > now - _RECENT)
    if not link.ours:
        work = {url: project.rec or 0.0 for url, project in projects.items()}
    shares = {url: 0.0 if p.suspended_via_gui else p.resource_share for url, p in projects.items()}
    all_shares, all_work = sum(shares.values()) or 1.0, sum(work.values())
    for url, project in projects.items():
        actual = work[url] / all_work if all_work else None
        yield ProjectStatus(
            link, project, tasks[url], running[url], shares[url] / all_shares, actual, now
        )


_USUAL, _HIGHEST = 100, 500
_SETTLE_MS = 300


def portion(fraction: float) -> str:
    return tr("{number}%").format(number=number(100 * fraction))


class Share(Section):
    def __init__(self) -> None:
        super().__init__(tr("Share of the computer"))
        self._standing: ProjectStatus | None = None
        self._chosen: tuple[ProjectStatus, float | None] | None = None  # not yet sent
        self._under_way = 0
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._send)
        self.slider = Slider()
        self.slider.setMinimum(1)
        self.slider.setSingleStep(5)
        self.slider.setAccessibleName(tr("Share"))
        self.slider.valueChanged.connect(self._choose)
        self.backup = Switch(tr("Backup only"))
        self.backup.clicked.connect(lambda on: self._choose(0 if on else _USUAL))
        self.source, self.reset = Label(role="caption"), Button(tr("Use the web site's"), "quiet")
        self.reset.clicked.connect(lambda: self._choose(None))
        self.value, self.intended, self.actual = (Label(wrap=False) for _ in range(3))
        self._meters = StackedBar(), StackedBar()
        grid = QGridLayout()
        grid.setSpacing(M)
        grid.setColumnMinimumWidth(2, 3 * self.fontMetrics().height())
        lines = (
            (tr("Share"), self.slider, self.value),
            (tr("Intended"), self._meters[0], self.intended),
            (tr("Actual, lately"), self._meters[1], self.actual),
        )
        for line, (name, bar, figure) in enumerate(lines):
            grid.addWidget(Label(name, "muted", wrap=False), line, 0)
            grid.addWidget(bar, line, 1)
            grid.addWidget(figure, line, 2, Qt.AlignmentFlag.AlignRight)
        self.body.addLayout(grid)
        help = tr("Ask for its tasks only when no other project has any.")
        self.body.addWidget(FormRow(tr("Backup only"), self.backup, help=help))
        self.body.addLayout(row(self.source, self.reset, grow=self.source))

    def show_standing(self, standing: ProjectStatus) -> None:
        before, self._standing, view = self._standing, standing, standing.view
        same = before is not None and (before.link, before.url) == (standing.link, standing.url)
        if not same:
            self._send()
        if not (same and (self._chosen or self._under_way or self.slider.isSliderDown())):
            share = min(round(view.resource_share), 1_000_000)
            self.slider.blockSignals(True)
            self.slider.setMaximum(max(_HIGHEST, share, self.slider.maximum() if same else 0))
            self.slider.setValue(share)
            self.slider.blockSignals(False)
            self.backup.setChecked(view.resource_share <= 0)
            self.value.setText(number(share))
        parts = (
            (standing.intended, "faint", self.intended),
            (standing.actual, "accent", self.actual),
        )
        for meter, (part, tone, label) in zip(self._meters, parts, strict=True):
            label.setText("\N{EN DASH}" if part is None else portion(part))
            meter.show_parts([BarSegment("", tone, part or 0.0, label.text())], 1.0)
        objection = _objection(standing)
        offer(self.backup, objection)
        offer(self.slider, objection or (tr("It is a backup.") if self.backup.isChecked() else ""))
        local = view.bd_share_source == "local"
        self.reset.setVisible(local)
        origin = tr("Set on this computer.") if local else tr("Set at the project's web site.")
        self.source.say(objection or origin)

    def _choose(self, share: float | None) -> None:
        if self._standing:
            self._chosen = (self._standing, share)
            if share is not None:
                self.value.setText(number(share))
            self._settle.start()

    def _send(self) -> None:
        if not self._chosen:
            return
        (standing, share), self._chosen = self._chosen, None

        def work(core: Client) -> None:
            core.set_share(standing.url, share)

        def ended(error: str | None) -> None:
            if isValid(self):
                self._under_way -= 1
            if error:
                standing.link.refused.emit(error)

        self._under_way += 1
        standing.link.ask(work, ended, ended)


def _objection(standing: ProjectStatus) -> str:
    if standing.view.bd_share_source == "manager":
        return tr("Your account manager sets this share, so change it there.")
    if not standing.link.ours:
        return tr("The standard BOINC client takes its share from a web site, so change it there.")
    return ""


_MOST_LINKS = 30


class Detail(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._standing: ProjectStatus | None = None
        self.account, self.notes = Label(role="muted"), Label()
        self.figures, self.share = Figures(), Share()
        self.limits, self.grants = Button(tr("Limits…")), Button(tr("Permissions…"))
        self.properties, links = Button(tr("Properties…")), Button(tr("Web pages"), icon="down")
        for button in (self.limits, self.grants, self.properties):
            button.clicked.connect(partial(self._open, button))
        self.links = QMenu(self)
        self.links.setToolTipsVisible(True)
        self.links.aboutToShow.connect(self._fill_links)
        links.setMenu(self.links)
        buttons = FlowLayout(self.limits, self.grants, self.properties, links)
        self.card = Section("", self.account, self.notes, self.figures, buttons)
        self.setLayout(column(self.card, self.share, gap=M))

    def show_standing(self, standing: ProjectStatus) -> None:
        self._standing, view = standing, standing.view
        profile = view.profile
        self.card.title.say(standing.name)
        text = tr("Account: {user} · Team: {team}") if profile.team_name else tr("Account: {user}")
        text = text.format(user=profile.user_name, team=profile.team_name)
        self.account.say(text if profile.user_name else "")
        granted = [words[0] for name, words in grant_words().items() if name in view.bd_grants]
        notes = (
            (standing.why, standing.why),
            (
                view.bd_last_message,
                tr("The project says: {text}").format(text=view.bd_last_message),
            ),
            (granted, tr("Allowed beyond the sandbox: {list}").format(list=listed(granted))),
            (view.attached_via_acct_mgr, tr("Your account manager looks after this project.")),
        )
        self.notes.say("\n".join(note for applies, note in notes if applies))
        self.figures.say(
            [
                (tr("Your credit"), credit(profile.user_total_credit)),
                (tr("Credit a day"), credit(profile.user_expavg_credit)),
                (tr("Last contact"), standing.last_contact),
                (tr("Tasks finished"), number(view.njobs_success)),
                (tr("Tasks failed"), number(view.njobs_error)),
                (tr("Next contact"), standing.next_contact),
            ]
        )
        offer(self.grants, "" if standing.link.ours else not_on_stock())
        self.share.show_standing(standing)

    def _open(self, button: Button) -> None:
        if not (standing := self._standing):
            return
        if button is self.properties:
            ProjectProperties(self, self._context, standing.link, standing.view).open()
        else:
            (AppConfigDialog if button is self.limits else GrantsDialog)(
                self, standing.link, standing.url
            ).open()

    def _fill_links(self) -> None:
        self.links.clear()
        if standing := self._standing:
            pages = [GuiUrl(tr("Home page"), "", standing.url), *(standing.view.gui_urls or ())]
            for page in [page for page in pages if is_web_url(page.url)][:_MOST_LINKS]:
                name = " ".join((page.name or page.url).split())[:60]
                action = self.links.addAction(literal(name), partial(visit, page.url))
                action.setToolTip(plain_tooltip(f"{page.description} {page.url}".strip()))
