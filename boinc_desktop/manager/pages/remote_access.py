"""Whether other computers may connect to this one."""

from functools import partial

from msgspec.structs import replace

from ...control.client import Client
from ...control.config import cc_config, set_cc_config
from ..context import Context
from ..controls import FormRow, Section, Switch
from ..dialogs.question import Question
from ..widgets import Button
from .parts import copy


class RemoteAccess(Section):
    def __init__(self, context: Context) -> None:
        super().__init__("")
        self._context = context
        self.switch = Switch(self.tr("Let other computers connect to this one"))
        self.switch.clicked.connect(self._switch)
        self.copy = Button(self.tr("Copy the password"))
        self.copy.clicked.connect(self._copy_password)
        warning = self.tr(
            "They need its password. BOINC's protocol is not encrypted, so use this only on a "
            "network that you trust. An SSH tunnel is safer, and works while this is off."
        )
        name = self.switch.accessibleName()
        self.body.addWidget(FormRow(name, self.copy, self.switch, help=warning))
        self._session = -1  # of the connection on which the switch was read

    def refresh(self) -> None:
        first = self._context.fleet.first
        self.setVisible(first.data_dir is not None)
        self.setEnabled(first.connected)
        if first.connected and first.data_dir and first.session != self._session:
            self._session = first.session
            first.read(_is_open, self.switch.setChecked, first.refused.emit)

    def _copy_password(self) -> None:
        self._context.fleet.first.send(
            lambda core: core.endpoint.password, partial(copy, self._context)
        )

    def _switch(self, wanted: bool) -> None:
        link = self._context.fleet.first
        self.switch.setChecked(not wanted)  # until the core has taken it

        def saved(_: None) -> None:
            self.switch.setChecked(wanted)
            if wanted and link.can_start:
                link.restart()

        def save() -> None:
            link.send(partial(_set_open, wanted=wanted), saved)

        if not wanted:
            save()
            return
        text = self.tr(
            "Anyone on your network who has the password can then add projects and run their "
            "programs here, and anyone who listens can read the traffic, account keys included."
        )
        now = self.tr("Computing restarts, and tasks go on from their last checkpoint.")
        later = self.tr("It takes effect when the background program next starts.")
        Question(
            self.window(),
            self.tr("Let other computers connect?"),
            f"{text}\n\n{now if link.can_start else later}",
            self.tr("Turn on"),
            destructive=True,
        ).then(save)


def _is_open(core: Client) -> bool:
    return cc_config(core).options.allow_remote_gui_rpc


def _set_open(core: Client, wanted: bool) -> None:
    config = cc_config(core)
    options = replace(config.options, allow_remote_gui_rpc=wanted)
    set_cc_config(core, replace(config, options=options))
