"""The links to the saved computers, which `control/computers.py` keeps.

The list is followed, so a change by the command line shows at once. A manager whose settings do not
last, as in the demo, neither reads nor changes it.
"""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial

from PySide6.QtCore import QFileSystemWatcher, QTimer

from ...control import computers, observations, secrets
from ...control.client import Client
from ...control.computers import Computer
from ...control.errors import ControlError
from ...control.observations import Observations, Store
from ...protocol.wording import error_text
from ..context import Context
from ..text.translation import translated
from .background import in_background
from .link import CoreLink

_EARLIER_LIST = "computers"  # the setting in which release 0.1.0 kept them
_CARRIED_OVER = "computers_carried_over"
_CHOICE = "computers_shown"
_FIRST_OPEN_MS = 150  # after the first paint, which TLS and the key store would hold up
_BETWEEN_OPENS_MS = 60
_SETTLE_MS = 200  # for further changes to the list, as from an import

_key_store = threading.Lock()  # so that a locked one asks once, and not for each computer
_store_at = cache(Store)


class RemoteLink(CoreLink):
    """A link to another computer. If that needs a password and has none, it asks the key store."""

    def __init__(self, computer: Computer, password: str | None = None, saved: bool = True) -> None:
        super().__init__(self._connect, name=computer.name or computer.address)
        self.computer, self.saved, self.password = computer, saved, password

    @property
    def key(self) -> str:
        return self.computer.id

    def set_computer(self, computer: Computer) -> None:
        self.computer, self.name = computer, computer.name or computer.address

    def _connect(self) -> Client:
        if self.password is None and not self.computer.key:
            with _key_store:
                self.password = secrets.recall(self.computer.address) or ""
        return computers.connect(self.computer, self.password)


def restore_computers(context: Context) -> None:
    """Connect to the saved computers, show those that were shown, and follow the list."""
    if not context.settings.persistent:
        return
    fleet = context.fleet
    _observe(context, fleet.first)
    with _reporting(context):
        if not context.settings.get(_CARRIED_OVER, False):
            computers.adopt(_earlier_computers(context))
            context.settings.set(_CARRIED_OVER, True)
        elif not computers.file().exists():
            computers.adopt([])  # only a file that exists can be watched
    watcher = QFileSystemWatcher(fleet)
    settling = QTimer(fleet, singleShot=True, interval=_SETTLE_MS)

    def follow(first_open_ms: int = 0) -> None:
        watcher.addPath(str(computers.file()))  # each change replaces the file
        show_saved(context, first_open_ms)

    watcher.fileChanged.connect(lambda: settling.isActive() or settling.start())
    settling.timeout.connect(follow)
    follow(_FIRST_OPEN_MS)
    if not isinstance(fleet.first, RemoteLink):  # else the command line has said what to show
        _keep_choice(context)


def _keep_choice(context: Context) -> None:
    fleet, settings = context.fleet, context.settings

    def save() -> None:
        choice = json.dumps([link.key for link in fleet.choice])
        if len(fleet.links) > 1 and choice != settings.get(_CHOICE, ""):
            settings.set(_CHOICE, choice)

    with suppress(ValueError, TypeError, RecursionError):
        keys = json.loads(settings.get(_CHOICE, ""))
        links = [link for link in fleet.links if link.key in keys]
        if links or keys == []:
            fleet.choose(*links)
    fleet.changed.connect(save)


def show_saved(context: Context, first_open_ms: int = 0) -> None:
    """Make the fleet agree with the saved list. One that the command line opened is not doubled."""
    fleet, gone = context.fleet, []
    with _reporting(context):
        listed = {computer.id: computer for computer in computers.saved()}
        for link in _remote_links(context):
            if computer := listed.pop(link.computer.id, None):
                link.saved = True
                link.set_computer(computer)
            elif link is fleet.first:
                link.saved = False
            elif link.saved:
                gone.append(link)
        if gone:
            fleet.remove(*gone)
        _open(context, [RemoteLink(computer) for computer in listed.values()], first_open_ms)


def link_to(context: Context, computer: Computer) -> RemoteLink | None:
    return next((link for link in _remote_links(context) if link.computer.id == computer.id), None)


def add_computer(context: Context, computer: Computer, password: str | None = None) -> RemoteLink:
    """Connect to a computer that has been tested, now and at every start."""
    link = show_computer(context, computer, password, saved=False)

    def save() -> None:
        if password is not None:
            secrets.remember(computer.address, password)
        computers.save(computer)

    if context.settings.persistent:
        in_background(link, save, lambda _: show_saved(context), link.refused.emit)
    return link


def show_computer(
    context: Context,
    computer: Computer,
    password: str | None,
    saved: bool = True,
    replacing: RemoteLink | None = None,
) -> RemoteLink:
    """Connect at once to a computer that has just been tested, in place of `replacing`."""
    link = link_to(context, computer) or (replacing if replacing in context.fleet.links else None)
    if link is None:
        _open(context, [link := RemoteLink(computer, password, saved)])
        return link
    link.password, link.saved = password, saved or link.saved
    link.set_computer(computer)
    _observe(context, link)
    link.reconnect()
    context.fleet.changed.emit()
    return link


def saving_change(link: RemoteLink, new: Computer, password: str | None) -> Callable[[], Computer]:
    """The blocking work that gives a computer another name, address or password."""
    old, observed, saved = link.computer, link.observations, link.saved

    def work() -> Computer:
        if password is not None:
            secrets.remember(new.address, password)
        changed = computers.change(old, new) if saved else new
        if changed.id != old.id:
            observed.move_to(changed.id)
            secrets.forget(old.address)
        return changed

    return work


def forget_computers(context: Context, links: Sequence[RemoteLink]) -> None:
    """Take computers off the list, with their passwords and what was observed of them."""
    saved = [link for link in links if link.saved and context.settings.persistent]
    if unsaved := [link for link in links if link not in saved]:
        context.fleet.remove(*unsaved)

    def forget() -> None:
        for link in saved:
            computers.remove(link.computer)
            link.observations.forget()

    if saved:
        refused = partial(context.fleet.refused.emit, context.fleet.first)
        in_background(context, forget, lambda _: show_saved(context), refused)


def _remote_links(context: Context) -> list[RemoteLink]:
    return [link for link in context.fleet.links if isinstance(link, RemoteLink)]


def _observe(context: Context, link: CoreLink) -> None:
    if context.settings.persistent:
        link.observations = Observations(_store_at(observations.file()), link.key)


def _open(context: Context, links: Sequence[RemoteLink], first_open_ms: int = 0) -> None:
    """Add links, and connect them one after the other, so that the window stays responsive."""
    context.fleet.add(*links)
    for place, link in enumerate(links):
        _observe(context, link)
        QTimer.singleShot(first_open_ms + place * _BETWEEN_OPENS_MS, link, link.open)


@contextmanager
def _reporting(context: Context) -> Iterator[None]:
    """Shows it in the window if the list cannot be read or written."""
    try:
        yield
    except ControlError as error:
        context.fleet.first.refused.emit(translated(error_text(error)))


def _earlier_computers(context: Context) -> list[Computer]:
    """The list in the settings. A damaged entry is skipped, and the others are kept."""
    found = []
    with suppress(ValueError, TypeError, RecursionError):
        for entry in json.loads(context.settings.get(_EARLIER_LIST, "[]")):
            with suppress(ValueError, TypeError, KeyError, OverflowError):
                if 0 < (port := int(entry["port"])) < 1 << 16:
                    found.append(Computer(str(entry["name"]), str(entry["host"]), port))
    return found
