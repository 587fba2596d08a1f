"""The dialog that copies one computer's settings or projects to others, with a preview."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem, QWidget
from shiboken6 import isValid

from ...control import copying, joining
from ...control.client import Client
from ...control.copy_text import describe
from ...control.copying import Change, Plan, Source
from ...control.overview import name_order
from ..connection.link import CoreLink
from ..context import Context, Settings
from ..text.format import number, tr
from ..text.subjects import computer_names
from ..text.translation import listed, named, tr_declared, translated
from ..widgets.basic import Button, Label, Paragraph, column, panel, row
from ..widgets.table_model import Column
from ..widgets.table_view import TableView
from ..widgets.theme import XS, L
from .base import Dialog, field


class Difference(NamedTuple):
    """A row of the preview. Computers that differ from the source alike share one."""

    what: str
    before: str
    after: str
    obstacle: str


Row = tuple[Difference, list[CoreLink]]


def _difference(change: Change) -> Difference:
    def figure(value: float) -> str:
        return number(value, len(f"{value:.4f}".rstrip("0").partition(".")[2]))

    return Difference(*map(translated, (*describe(change, tr_declared, figure), change.obstacle)))


def _columns() -> list[Column[Row]]:
    def computers(links: list[CoreLink]) -> str:
        many = tr("{count} computers").format(count=number(len(links)))
        return links[0].name if len(links) == 1 else many

    return [
        Column(
            "what",
            tr("Setting or project"),
            lambda r: r[0].what,
            width=0,
            tone="text",
            icon=lambda r: ("alert", "warning") if r[0].obstacle else None,
        ),
        Column("before", tr("Now"), lambda r: r[0].before, width=6.5, essential=True),
        Column(
            "after",
            tr("Then"),
            lambda r: tr("left out") if r[0].obstacle else r[0].after,
            width=7.5,
            essential=True,
        ),
        Column(
            "on", tr("Computers"), lambda r: computers(r[1]), lambda r: len(r[1]), essential=True
        ),
    ]


class CopyDialog(Dialog):
    """First what and where, then the preview, and last what could not be copied, if anything."""

    def __init__(self, context: Context, parent: QWidget, link: CoreLink) -> None:
        super().__init__(parent, link, tr("Copy from {computer}").format(computer=link.name))
        self._context = context
        self._source = Source()
        self._round = 0  # so that answers to an earlier preview are ignored
        self._awaited: set[CoreLink] = set()
        self._plans: dict[CoreLink, Plan] = {}
        self._errors: dict[CoreLink, str] = {}
        self._applied: set[CoreLink] | None = None  # None until Copy is chosen
        self._choosing, self._preview = self._build_choice(), self._build_preview()
        self.fill_with(both := panel(column(self._choosing, self._preview)), grow=both)
        self.back = Button(tr("Back"))
        self.back.clicked.connect(self._show_choice)
        self.buttons.insertWidget(0, self.back)
        self.save.clicked.connect(self._next)
        self._soon = QTimer(self, singleShot=True, interval=100)
        self._soon.timeout.connect(self._show_preview)
        self.resize(
            min(46 * self.fontMetrics().height(), parent.window().width() - L), self.height()
        )
        self._show_choice()

    def _build_choice(self) -> QWidget:
        self.settings = QCheckBox(tr("Settings"))
        self.settings.setChecked(True)
        self.projects = QCheckBox(tr("Projects"))
        of_settings = tr("Effort, pauses, hours, limits and kinds of science. Not the proxy.")
        of_projects = tr(
            "Adds those that are missing, with the same account, share and limits. "
            "None is removed, and permissions beyond the sandbox are not copied."
        )
        links = sorted(self._context.fleet.links, key=lambda link: name_order(link.name))
        self._others = [link for link in links if link is not self.link]
        self.targets = QListWidget()
        self.targets.setAccessibleName(tr("Computers to copy to"))
        self.targets.setObjectName("checklist")
        for link in self._others:
            name = link.name if link.connected else named(link.name, link.summary.headline)
            item = QListWidgetItem(name, self.targets)
            item.setCheckState(Qt.CheckState.Unchecked)
            if not link.connected:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.all = QCheckBox(tr("To all that are connected"))
        self.all.clicked.connect(self._tick_all)
        for changed in (self.settings.toggled, self.projects.toggled, self.targets.itemChanged):
            changed.connect(self._check_choice)
        card = panel(column(self.targets, margin=XS), "card")
        return panel(
            column(
                column(self.settings, Label(of_settings, "caption"), gap=0),
                column(self.projects, Label(of_projects, "caption"), gap=0),
                self.all,
                card,
                grow=card,
            )
        )

    def _build_preview(self) -> QWidget:
        self.summary, self.detail = Label(role="muted"), Paragraph(role="caption")
        self.table = TableView("copy", tr("Preview"), _columns(), Settings())
        self.table.selection_changed.connect(self._show_detail)
        self.unencrypted = QCheckBox(tr("Send account keys over unencrypted connections"))
        self.unencrypted.clicked.connect(self._plan)
        self.sign_in = Button("")
        self.sign_in.clicked.connect(self._sign_in)
        card = panel(column(self.table, margin=XS), "card")
        parts = (self.summary, card, self.detail, self.unencrypted, row(self.sign_in, None))
        return panel(column(*parts, grow=card))

    def _tick_all(self, ticked: bool) -> None:
        for n in range(self.targets.count()):
            if (item := self.targets.item(n)).flags() & Qt.ItemFlag.ItemIsEnabled:
                item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)

    def _ticked(self) -> list[CoreLink]:
        states = (self.targets.item(n).checkState() for n in range(self.targets.count()))
        pairs = zip(self._others, states, strict=True)
        return [link for link, state in pairs if state == Qt.CheckState.Checked]

    def _check_choice(self) -> None:
        wanted = self.settings.isChecked() or self.projects.isChecked()
        self.save.setEnabled(wanted and bool(self._ticked()))

    def _show_choice(self) -> None:
        self._round += 1
        self._soon.stop()
        for part in (self._preview, self.back, self.error):
            part.hide()
        self._choosing.show()
        self.save.set_text(tr("Preview"))
        self._check_choice()

    def _next(self) -> None:
        if self._preview.isHidden():
            what = self.settings.isChecked(), self.projects.isChecked()
            self.save.setEnabled(False)
            self.link.read(lambda c: copying.read_source(c, *what), self._take_source, self._failed)
        else:
            self._apply()

    def _take_source(self, source: Source) -> None:
        if isValid(self):
            self._source = source
            self._choosing.hide()
            self._preview.show()
            self.back.show()
            self._plan()

    def _plan(self) -> None:
        work = partial(copying.plan, self._source, unencrypted=self.unencrypted.isChecked())
        self._start_round(dict.fromkeys(self._ticked(), work), CoreLink.read)

    def _apply(self) -> None:
        def work(planned: Plan, core: Client) -> Plan:
            return Plan(left_out=tuple(copying.apply(source, core, planned)))

        source = self._source
        works = {link: partial(work, plan) for link, plan in self._plans.items() if plan.changes}
        self._applied = set(works)
        for part in (self.back, self.save):
            part.hide()
        self.cancel.set_text(tr("Close"))
        self._start_round(works, CoreLink.ask)

    def _start_round(self, works: dict[CoreLink, Any], call: Callable[..., object]) -> None:
        """Each computer answers by itself, so a slow one delays no other."""
        self._round += 1
        self._awaited, self._plans, self._errors = set(works), {}, {}
        for link, work in works.items():
            note = partial(self._note, self._round, link)
            call(link, work, partial(note, self._plans), partial(note, self._errors))
        self._show_preview()

    def _note(self, round: int, link: CoreLink, results: dict[CoreLink, Any], result: Any) -> None:
        if isValid(self) and round == self._round:
            results[link] = result
            self._awaited.discard(link)
            # What the volunteer is about to confirm must be what is on the screen.
            self.save.setEnabled(False)
            if not self._soon.isActive():
                self._soon.start()

    def _show_preview(self) -> None:
        rows: dict[Difference, Row] = {}
        texts: dict[str, Difference] = {}  # most changes are the same on every computer
        for link, plan in self._plans.items():
            for change in (*plan.left_out, *plan.changes):
                found = texts.get(key := repr(change)) or texts.setdefault(key, _difference(change))
                rows.setdefault(found, (found, []))[1].append(link)
        self.table.show_rows(dict(sorted(rows.items(), key=lambda pair: not pair[0].obstacle)))
        changing = [link for link, plan in self._plans.items() if plan.changes]
        self.summary.set_text(" ".join(self._summary(changing)))
        causes = [named(link.name, text) for link, text in self._errors.items()]
        self.error.set_text("\n".join(causes[:3]))
        previewing = self._applied is None
        offered = any(plan.needs_unencrypted for plan in self._plans.values())
        self.unencrypted.setVisible(previewing and (offered or self.unencrypted.isChecked()))
        self.sign_in.setVisible(previewing and bool(lacking := self._lacking_key()))
        if previewing and lacking:
            text = tr("Sign in to {project}…").format(project=lacking.name[:40])
            self.sign_in.set_text(text.replace("&", "&&"))
        self.save.set_text(self.tr("Copy to %n computer(s)", "", len(changing)))
        self.save.setEnabled(bool(changing))
        self._show_detail()
        if self._applied and not (self._awaited or self._errors or rows):
            self._context.toast(self.tr("Copied to %n computer(s)", "", len(self._applied)))
            self.accept()

    def _summary(self, changing: list[CoreLink]) -> Iterator[str]:
        if self._applied is not None:
            whole = sum(not plan.left_out for plan in self._plans.values())
            yield self.tr("All was copied to %n computer(s).", "", whole)
        elif changing:
            yield tr("Nothing has been changed yet.")
        elif not self._awaited:
            yield tr("There is nothing that can be copied.")
        if self._applied is None and (alike := sum(p == Plan() for p in self._plans.values())):
            yield self.tr("No difference on %n computer(s).", "", alike)
        if self._errors:
            yield tr("It failed on {computers}.").format(computers=computer_names([*self._errors]))
        if self._awaited:
            awaited = sorted(self._awaited, key=lambda link: name_order(link.name))
            yield tr("Waiting for {computers}…").format(computers=computer_names(awaited))

    def _show_detail(self) -> None:
        """The selected row in full, or else why the first that is left out is."""
        rows = self.table.selected() or [r for r in self.table.listed() if r[0].obstacle]
        text = ""
        for found, links in rows[:1]:
            change = f"{found.before} \N{RIGHTWARDS ARROW} {found.after}"
            names = listed(link.name for link in links[:12]) + "…" * (len(links) > 12)
            text = f"{named(found.what, found.obstacle or change)} ({names})"
        self.detail.set_text(text)

    def _lacking_key(self) -> copying.SourceProject | None:
        urls = {url for plan in self._plans.values() for url in plan.lacks_keys}
        return next((each for each in self._source.projects if each.view.master_url in urls), None)

    def _sign_in(self) -> None:
        def take(url: str, key: str) -> None:
            self._source = self._source.with_key(url, key)
            self._plan()

        if project := self._lacking_key():
            # What is typed then crosses no network but to the project.
            first = self._context.fleet.first
            link = first if first.data_dir and first.connected else self.link
            SignInDialog(self, link, project, partial(take, project.view.master_url)).open()


class SignInDialog(Dialog):
    """Gets the account key of a project whose client does not give it out."""

    def __init__(
        self,
        parent: QWidget,
        link: CoreLink,
        project: copying.SourceProject,
        take: Callable[[str], object],
    ) -> None:
        super().__init__(parent, link, tr("Sign in to {project}").format(project=project.name), 23)
        self._url, self._take = project.view.master_url, take
        self.login = QLineEdit(maxLength=250)
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=1000)
        self.key = QLineEdit(echoMode=QLineEdit.EchoMode.Password, maxLength=250)
        self.body.addWidget(Label(self._url, "muted"))
        self.body.addLayout(field(tr("Email address or user name"), self.login))
        self.body.addLayout(field(tr("Password"), self.password))
        self.body.addLayout(field(tr("Or the account key"), self.key))
        self.save.set_text(tr("Sign in"))
        self.save.clicked.connect(self._save)
        self.login.setFocus()

    def _save(self) -> None:
        url, login, password = self._url, self.login.text().strip(), self.password.text()

        def work(core: Client) -> str:
            return joining.sign_in(core, *joining.look_up_project(core, url), login, password)

        if key := self.key.text().strip():
            self._done(key)
        elif login and password:
            self.save.setEnabled(False)
            self.link.read(work, self._done, self._failed)
        else:
            self.error.set_text(tr("Enter your email address and password, or the account key."))

    def _done(self, key: str) -> None:
        if isValid(self):
            self._take(key)
            self.accept()
