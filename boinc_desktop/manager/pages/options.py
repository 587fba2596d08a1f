"""The manager's own options, and those of a core that are not computing preferences."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from ... import APP_NAME, __version__
from ...control.client import Client
from ...host.login import starts_at_login
from .. import language, theme
from ..context import Context
from ..controls import Choice, FormRow, Section, Switch, offer, scrolling
from ..graphics.options import SaverOptions
from ..own_command import set_start_at_login
from ..page import Page
from ..theme import L, S
from ..widgets import Button, Label, Pool, column
from ..words import number
from .options_manager import ManagerCard
from .options_proxy import ProxyForm


class _Languages(Choice):
    """Each in its own words. Listed when wanted, as each script loads a font: 8 MB for Chinese."""

    def __init__(self, name: str, system: tuple[object, str], chosen: str) -> None:
        codes = [code for code in language.available() if code != "en"]
        every = [system, ("en", "English"), *((code, language.own_name(code)) for code in codes)]
        super().__init__(name, [each for each in every if each[0] in ("", chosen)])
        self._every = every
        self.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(14)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.set_options(self._every)
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self.set_options(self._every)
        super().showPopup()


def _reread(core: Client) -> None:
    core.call("read_cc_config")
    core.call("read_global_prefs_override")


class OptionsPage(Page):
    needs_connection = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.controls: dict[str, QWidget] = {}
        self._held = self.poll(lambda core, _: (core.account_manager(), core.proxy()), every=10)
        self.manager, self.proxy = ManagerCard(context), ProxyForm()
        self.manager.changed.connect(self._held.now)
        self.other_managers = Pool(self._manager_card, gap=L)
        self.proxy.save.clicked.connect(self._save_proxy)
        self.benchmark, self.reread = Button(self.tr("Run")), Button(self.tr("Read"))
        self._tools = self._tool_section()
        about = self.tr("{app} {version}. Free software, independent of the BOINC project.")
        version = Label(about.format(app=APP_NAME, version=__version__), "caption")
        own = (self._appearance(), self._starting(), self._asking(), SaverOptions(context))
        managers = (self.manager, self.other_managers)
        content = column(*own, *managers, self.proxy, self._tools, version, None, gap=L)
        content.setContentsMargins(0, 0, S, 0)
        self._scroll = scrolling(content)
        self.compose(self.tr("Options"), self._scroll)

    def refresh(self) -> None:
        live = self.fleet.live
        held = self._held.results.get(live[0]) if live else None
        for section in (self.manager, self.proxy, self._tools):
            section.setVisible(held is not None)
        if held:
            self.manager.present(live[0], held[0])
            self.proxy.present(held[1])
        others = [each for each in self._held.results.items() if each[0] is not live[0]]
        for card, (link, its) in zip(self.other_managers.take(len(others)), others, strict=True):
            card.present(link, its[0])
        several = self.tr("The proxy shown is that of: {name}. Proxy and tools apply to all.")
        self.subtitle.say(several.format(name=live[0].name) if len(live) > 1 else "")

    def _manager_card(self) -> ManagerCard:
        card = ManagerCard(self.context)
        card.changed.connect(self._held.now)
        return card

    def reveal(self, target: str) -> None:
        if target in ("exclusive_app", "exclusive_gpu_app"):
            self.context.go("preferences", target)
        elif part := {"proxy_info": self.proxy, "account_manager": self.manager}.get(target):
            QTimer.singleShot(300, self, lambda: self._scroll.ensureWidgetVisible(part))

    def _switch(self, key: str, title: str, help: str = "", inverted: bool = False) -> FormRow:
        self.controls[key] = switch = Switch(title)
        switch.setChecked(self.settings.get(key, not inverted) != inverted)
        switch.clicked.connect(lambda on: self.settings.set(key, on != inverted))
        return FormRow(title, switch, help=help)

    def _choice(
        self, key: str, default: object, title: str, options: Sequence[tuple[object, str]]
    ) -> Choice:
        return self._bind(key, default, Choice(title, options))

    def _bind(self, key: str, default: object, choice: Choice) -> Choice:
        self.controls[key] = choice
        choice.set_value(self.settings.get(key, default))
        choice.activated.connect(lambda: self.settings.set(key, choice.value))
        return choice

    def _appearance(self) -> Section:
        system: tuple[object, str] = ("", self.tr("Same as the desktop"))
        chosen = self.settings.get("language", "")
        tongue = self._bind("language", "", _Languages(self.tr("Language"), system, chosen))
        shades = [system, ("light", self.tr("Light")), ("dark", self.tr("Dark"))]
        shade = self._choice("theme", "", self.tr("Theme"), shades)
        shade.activated.connect(lambda: theme.prefer(str(shade.value)))
        later = self.tr("Takes effect when the manager next starts.")
        return Section(
            self.tr("Appearance"),
            FormRow(self.tr("Language"), tongue, help=later),
            FormRow(self.tr("Theme"), shade),
            self._switch("tray", self.tr("Show an icon in the tray"), later),
        )

    def _starting(self) -> Section:
        self.at_login = Switch(self.tr("Start when I log in"))
        self.at_login.setChecked(starts_at_login())
        self.at_login.clicked.connect(self._set_at_login)
        own = self.fleet.first.data_dir and self.settings.lasting
        offer(self.at_login, "" if own else self.tr("This window is not your usual manager."))
        return Section(
            self.tr("Starting"),
            FormRow(self.tr("Start when I log in"), self.at_login),
            self._switch("start_core", self.tr("Start computing when the manager opens")),
        )

    def _asking(self) -> Section:
        spans: list[tuple[object, str]] = [
            (1, self.tr("Every hour")),
            (6, self.tr("Every {hours} hours").format(hours=number(6))),
            (24, self.tr("Every day")),
            (168, self.tr("Every week")),
            (0, self.tr("Never")),
        ]
        remind = self.tr("Remind me of unread notices")
        closing = self.tr("Say that computing goes on when I next close the window")
        return Section(
            self.tr("Questions and notifications"),
            self._switch("confirm_stop", self.tr("Ask before stopping and quitting")),
            self._switch("told", closing, inverted=True),
            self._switch("notifications", self.tr("Notify me when something needs me")),
            FormRow(remind, self._choice("notice_reminder_hours", 24, remind, spans)),
        )

    def _tool_section(self) -> Section:
        measure, reread = self.tr("Run benchmarks"), self.tr("Read the configuration files again")
        self.benchmark.setAccessibleName(measure)
        self.reread.setAccessibleName(reread)
        started, read = self.tr("Benchmarks started"), self.tr("Configuration read")
        self.benchmark.clicked.connect(lambda: self._send(Client.run_benchmarks, started))
        self.reread.clicked.connect(lambda: self._send(_reread, read))
        return Section(
            self.tr("Tools"),
            FormRow(measure, self.benchmark, help=self.tr("Projects size their tasks by them.")),
            FormRow(reread, self.reread, help=self.tr("After you have edited them by hand.")),
        )

    def _send(
        self, work: Callable[[Client], None], said: str, then: Callable[[], None] = lambda: None
    ) -> None:
        def done(_: None) -> None:
            then()
            self.context.toast(said)
            self._held.now()

        for link in self.fleet.live:
            link.send(work, done)

    def _set_at_login(self, wanted: bool) -> None:
        if (data_dir := self.fleet.first.data_dir) and (
            error := set_start_at_login(data_dir, wanted)
        ):
            self.context.toast(error)
        self.at_login.setChecked(starts_at_login())

    def _save_proxy(self) -> None:
        if proxy := self.proxy.filled():
            self._send(lambda core: core.set_proxy(proxy), self.tr("Saved"), self.proxy.saved)
