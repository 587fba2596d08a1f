"""The Remote access page: who may connect to a computer, and the code that lets another in."""

import math
import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ....control import remote_access
from ....control.client import Client
from ....control.connection import Endpoint
from ....protocol.remote_access import DeviceView, PairingCode, RemoteStatus, plain_name
from ...connection.link import CoreLink
from ...connection.saved import RemoteLink
from ...context import Context
from ...dialogs.base import Question
from ...text.format import day_and_time, relative, sentence, tr
from ...text.subjects import needs_naming
from ...text.translation import listed
from ...widgets.basic import Button, Glyph, Label, Line, Pool, column, panel, row
from ...widgets.inputs import FormRow, Section, Switch, not_on_stock, scrolling
from ...widgets.layouts import Pair
from ...widgets.theme import XS, L, M
from ..base import Page
from .unencrypted import Unencrypted

_WIDEST = 48  # line heights
_READ_EVERY, _READ_EVERY_WITH_CODE = 10, 2  # seconds
_MOST_DEVICES = 100
_SLACK = 30.0  # seconds by which the client's count of a code's time may be above ours


class _Code(Pair):
    """The address and the code to type on the other computer."""

    def __init__(self) -> None:
        super().__init__()
        self.address, self.digits = Label(role="title"), Label(role="display")
        self.note = Label(role="muted")
        for label in (self.address, self.digits):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.new = Button(tr("New code"))
        self.caption = Label(tr("Code"), "caption")
        address = column(Label(tr("Address"), "caption"), self.address, gap=0)
        words = column(address, column(self.caption, self.digits, self.note, gap=0), gap=M)
        self.set_layouts(words, column(None, self.new))


class _Device(QWidget):
    def __init__(self, revoke: Callable[[DeviceView], object]) -> None:
        super().__init__()
        self._device = DeviceView()
        self.name, self.facts = Line(role="strong"), Label(role="caption")
        self.revoke = Button(tr("Revoke…"))
        self.revoke.clicked.connect(lambda: revoke(self._device))
        words = column(self.name, self.facts, gap=0)
        self.setLayout(row(Glyph("computers"), words, self.revoke, gap=M, grow=words))

    def show_device(self, device: DeviceView, link: CoreLink) -> None:
        self._device, now = device, link.now()
        self.name.set_text(plain_name(device.name))
        last = tr("Last seen {time}").format(time=relative(min(device.last_seen, now - 1), now))
        facts = (
            tr("Connected") if device.connected else last,
            plain_name(device.address),
            tr("Paired {time}").format(time=day_and_time(device.paired_at - link.clock_offset)),
            tr("Key {key}").format(key=device.key[:8]),
        )
        self.facts.set_text(" · ".join(filter(None, facts)))
        self.revoke.setAccessibleDescription(self.name.text())


class AccessPage(Page):
    """It is about the computer that is shown or, if several are, the one it was opened on."""

    needs_connection = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._about: tuple[CoreLink, int] | None = None  # a link, and its session
        self._status: RemoteStatus | None = None
        self._code, self._code_ends, self._code_note = "", 0.0, ""
        self._changes = 0  # so that an answer from before the last change is ignored
        self._reading, self._read_at = False, 0.0
        self.switch = Switch(tr("Let other computers connect"))
        self.switch.clicked.connect(self._switch)
        help = tr("Only those that you pair with a code, and over an encrypted connection.")
        # From the outside in, since each new ancestor would restyle every widget within it.
        self.compose(tr("Remote access"), scrolling(body := row(gap=0)))
        body.addWidget(frame := panel(cards := column(gap=M)), 1)
        body.addStretch(0)
        body.setContentsMargins(0, 0, XS, 0)
        frame.setMaximumWidth(_WIDEST * self.fontMetrics().height())
        self._pairing, self._paired = Section(""), Section(tr("Paired devices"))
        self.unencrypted = Unencrypted(context)
        for card in (self._pairing, self._paired, self.unencrypted):
            cards.addWidget(card)
        cards.addStretch(1)
        self.fault, self.code = Label(role="error"), _Code()
        self.code.new.clicked.connect(self._new_code)
        self._inset = panel(inset := column(margin=L), "inset")
        switch = FormRow(self.switch.accessibleName(), self.switch, help=help)
        for part in (switch, self.fault, self._inset):
            self._pairing.body.addWidget(part)
        inset.addWidget(self.code)
        self.devices = Pool(partial(_Device, self._offer_to_revoke))
        self._none = Label(tr("None yet. A paired device has full control here."), "muted")
        self._paired.body.addWidget(self._none)
        self._paired.body.addWidget(self.devices)
        self._ticker = QTimer(self, interval=1000)
        self._ticker.timeout.connect(self.invalidate)

    @property
    def _link(self) -> CoreLink:
        return self.fleet.chosen or self.fleet.first

    def showEvent(self, event: QShowEvent) -> None:
        self._read_at = 0.0
        self._ticker.start()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._ticker.stop()

    def refresh(self) -> None:
        link = self._link
        if (link, link.session) != self._about:
            self._about, self._status = (link, link.session), None
            self._code = self._code_note = ""
            self._read_at, self._reading = 0.0, False
            self._changes += 1
        self._read_if_due(link)
        status = self._status if link.connected else None
        self._pairing.title.set_text(link.name if needs_naming(self.fleet) else "")
        self.switch.setEnabled(status is not None)
        self.switch.setChecked(bool(status and status.enabled))
        if not link.connected:
            self.fault.set_text(link.summary.headline)
        elif not link.ours:
            self.fault.set_text(not_on_stock())
        else:
            self.fault.set_text(sentence(status.fault, status.fault_wording) if status else "")
        self._inset.setVisible(bool(status and status.port))
        self._paired.setVisible(bool(status and (status.enabled or status.devices)))
        if status:
            self._show_code(status)
            devices = status.devices[:_MOST_DEVICES]
            for each, device in zip(self.devices.set_count(len(devices)), devices, strict=True):
                each.show_device(device, link)
            self._none.setVisible(not devices)
        self.unencrypted.refresh(link, status)

    def _show_code(self, status: RemoteStatus) -> None:
        places = [str(Endpoint(plain_name(each), status.port)) for each in status.addresses]
        no_network = tr("Port {port}, but this computer has no network").format(port=status.port)
        self.code.address.set_text(listed(places) or no_network)
        left = math.ceil(self._code_ends - time.monotonic())
        if self._code and left <= 0:
            self._code, self._code_note = "", tr("The code has expired.")
        self.code.digits.set_text(self._code)
        self.code.caption.setVisible(bool(self._code))
        how = tr(
            "On the other computer, choose “Add a computer” and enter it. "
            "It works once, and expires in {time}."
        ).format(time="{}:{:02}".format(*divmod(max(left, 0), 60)))
        without = self._code_note or tr("To pair another computer, make a new code.")
        self.code.note.set_text(how if self._code else without)

    def _read_if_due(self, link: CoreLink) -> None:
        every = _READ_EVERY_WITH_CODE if self._code else _READ_EVERY
        due = not self._read_at or time.monotonic() - self._read_at >= every
        if due and link.connected and link.ours and not self._reading:
            self._reading, self._read_at, changes = True, time.monotonic(), self._changes

            def arrived(status: RemoteStatus) -> None:
                self._reading = False
                if changes == self._changes:
                    self._note_end_of_code(status)
                    self._status = status
                    self.invalidate()

            link.read(remote_access.status, arrived, lambda why: arrived(RemoteStatus(fault=why)))

    def _note_end_of_code(self, status: RemoteStatus) -> None:
        left = self._code_ends - time.monotonic()
        if not self._code or 0 < status.code_seconds <= left + _SLACK:
            return
        known = {(d.key, d.paired_at) for d in (self._status.devices if self._status else ())}
        new = [plain_name(d.name) for d in status.devices if (d.key, d.paired_at) not in known]
        self._code = ""
        if new:
            self._code_note = tr("{device} is paired.").format(device=listed(new))
        elif status.code_seconds:
            self._code_note = tr("A newer code was made elsewhere.")
        elif left > _SLACK:
            self._code_note = tr("The code no longer works: too many wrong ones were tried.")
        else:
            self._code_note = tr("The code has expired.")

    def _change(self, work: Callable[[Client], tuple[RemoteStatus, PairingCode | None]]) -> None:
        about = self._about

        def done(result: tuple[RemoteStatus, PairingCode | None]) -> None:
            if about == self._about:
                self._changes += 1
                self._status, code = result
                if code:
                    self._code, self._code_note = code.code, ""
                    self._code_ends = time.monotonic() + code.seconds
                self.invalidate()

        self._link.send(work, done)

    def _new_code(self) -> None:
        def work(core: Client) -> tuple[RemoteStatus, PairingCode]:
            code = remote_access.new_code(core)
            return remote_access.status(core), code

        self._change(work)

    def _switch(self, wanted: bool) -> None:
        link = self._link
        self.switch.setChecked(not wanted)  # until the client has taken it

        def turn_off() -> None:
            self._change(lambda core: (remote_access.disable(core), PairingCode()))

        if wanted:
            self._change(_turn_on)
        elif _is_paired(link):
            text = tr("This app then loses {computer}, until it is turned on again there.")
            question = (
                tr("Turn off remote access?"),
                text.format(computer=link.name),
                tr("Turn off"),
            )
            Question(self.window(), *question, destructive=True).then(turn_off)
        else:
            turn_off()

    def _offer_to_revoke(self, device: DeviceView) -> None:
        link, name = self._link, plain_name(device.name)
        text = tr("{device} is disconnected from {computer}, and needs a new code to come back.")
        text = text.format(device=name, computer=link.name)
        if _is_paired(link) and device.connected:
            text += "\n\n" + tr("If that is this app, it loses the computer too.")
        Question(self.window(), tr("Revoke this device?"), text, tr("Revoke"), True).then(
            lambda: self._change(lambda core: (remote_access.revoke(core, device.key), None))
        )


def _turn_on(core: Client) -> tuple[RemoteStatus, PairingCode | None]:
    status = remote_access.enable(core)
    return status, remote_access.new_code(core) if status.port else None


def _is_paired(link: CoreLink) -> bool:
    return isinstance(link, RemoteLink) and bool(link.computer.key)
