"""The card that opens BOINC's own protocol to other computers, which is not encrypted."""

from functools import partial

from ....control.client import Client
from ....control.config import cc_config
from ....control.remote_access import set_unencrypted
from ....protocol.remote_access import RemoteStatus
from ...actions.desktop import copy
from ...connection.link import CoreLink
from ...context import Context
from ...dialogs.base import Question
from ...text.format import tr
from ...widgets.basic import Button, Label
from ...widgets.inputs import FormRow, Section, Switch


class Unencrypted(Section):
    """The switch for `<allow_remote_gui_rpc>`. It is shown only for a core on this computer."""

    def __init__(self, context: Context) -> None:
        super().__init__(tr("Standard BOINC tools"))
        self._context, self._link = context, context.fleet.first
        self.switch = Switch(tr("Let other computers connect without encryption"))
        self.switch.clicked.connect(self._switch)
        self.copy = Button(tr("Copy the password"))
        self.copy.clicked.connect(self._copy_password)
        warning = tr(
            "For BOINC Manager, boinccmd and BoincTasks, which need the password. Use it only on a "
            "network that you trust. Paired computers and SSH tunnels work while this is off."
        )
        self.note = Label(role="caption")
        name = self.switch.accessibleName()
        self.body.addWidget(FormRow(name, self.copy, self.switch, help=warning))
        self.body.addWidget(self.note)
        self._session = -1  # of the connection on which the switch was read

    def refresh(self, link: CoreLink, status: RemoteStatus | None) -> None:
        self.setVisible(link is self._link and link.data_dir is not None)
        self.setEnabled(link.connected)
        if not self.isHidden() and link.connected and link.session != self._session:
            self._session = link.session
            link.read(_allows_remote, self.switch.setChecked, link.refused.emit)
        note, on = "", self.switch.isChecked()
        if status and on and not status.unencrypted:
            note = tr("It takes effect when the client next starts.")
        elif status and not on and status.unencrypted and status.unencrypted_at_restart:
            note = tr("It is open all the same, by remote_hosts.cfg or by the client's flags.")
        self.note.set_text(note)

    def _copy_password(self) -> None:
        self._link.send(lambda core: core.endpoint.password, partial(copy, self._context))

    def _switch(self, wanted: bool) -> None:
        link = self._link
        self.switch.setChecked(not wanted)  # until the core has taken it

        def saved(_: None) -> None:
            self.switch.setChecked(wanted)
            if wanted and link.can_start:
                link.restart()

        def save() -> None:
            link.send(partial(set_unencrypted, wanted=wanted), saved)

        if not wanted:
            save()
            return
        text = tr(
            "Anyone on your network who has the password can then add projects and run their "
            "programs here, and anyone who listens can read the traffic, account keys included."
        )
        now = tr("Computing restarts, and tasks go on from their last checkpoint.")
        later = tr("It takes effect when the client next starts.")
        Question(
            self.window(),
            tr("Let other computers connect without encryption?"),
            f"{text}\n\n{now if link.can_start else later}",
            tr("Turn on"),
            destructive=True,
        ).then(save)


def _allows_remote(core: Client) -> bool:
    return cc_config(core).options.allow_remote_gui_rpc
