"""The links to the saved computers, which `control/computers.py` keeps.

The list is followed, so a change by the command line shows at once. A manager whose settings do not
last, as in the demo, neither reads nor changes it.
"""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QFileSystemWatcher

from ...control import computers, secrets
from ...control.client import Client
from ...control.computers import Computer
from ...control.errors import ControlError
from ...protocol.wording import error_text
from ..context import Context
from ..text.translation import translated
from .link import CoreLink

_EARLIER_LIST = "computers"  # the setting in which release 0.1.0 kept them
_CARRIED_OVER = "computers_carried_over"


class RemoteLink(CoreLink):
    """A link to another computer. If that needs a password and has none, it asks the key store."""

    def __init__(self, computer: Computer, password: str | None = None, saved: bool = True) -> None:
        super().__init__(self._connect, name=computer.name or computer.address)
        self.computer, self.saved, self.password = computer, saved, password

    def set_computer(self, computer: Computer) -> None:
        self.computer, self.name = computer, computer.name or computer.address

    def store_password(self, computer: Computer, password: str | None) -> None:
        """Save an unencrypted computer's password in the key store, or delete it if None.

        A key store may block to ask the user, so this runs on a thread.
        """

        def store() -> None:
            name = computer.address
            try:
                secrets.forget(name) if password is None else secrets.remember(name, password)
            except ControlError as error:
                self._post(self.refused.emit, translated(error_text(error)))

        if not computer.key:
            threading.Thread(target=store, name="key store", daemon=True).start()

    def _connect(self) -> Client:
        if self.password is None and not self.computer.key:
            self.password = secrets.recall(self.computer.address) or ""
        return computers.connect(self.computer, self.password)


def restore_computers(context: Context) -> None:
    """Connect to the saved computers, and follow changes to their list."""
    if not context.settings.persistent:
        return
    with _reporting(context):
        if not context.settings.get(_CARRIED_OVER, False):
            computers.adopt(_earlier_computers(context))
            context.settings.set(_CARRIED_OVER, True)
        elif not computers.file().exists():
            computers.adopt([])  # only a file that exists can be watched
    watcher = QFileSystemWatcher(context.fleet)

    def follow() -> None:
        watcher.addPath(str(computers.file()))  # each change replaces the file
        show_saved(context)

    watcher.fileChanged.connect(follow)
    follow()


def show_saved(context: Context) -> None:
    """Make the fleet agree with the saved list. One that the command line opened is not doubled."""
    with _reporting(context):
        listed = {computer.id: computer for computer in computers.saved()}
        for link in _remote_links(context):
            if computer := listed.pop(link.computer.id, None):
                link.saved = True
                link.set_computer(computer)
            elif link is context.fleet.first:
                link.saved = False
            elif link.saved:
                context.fleet.remove(link)
        for computer in listed.values():
            _open(context, RemoteLink(computer))
        context.fleet.changed.emit()


def link_to(context: Context, computer: Computer) -> RemoteLink | None:
    return next((link for link in _remote_links(context) if link.computer.id == computer.id), None)


def add_computer(context: Context, computer: Computer, password: str | None = None) -> RemoteLink:
    """Connect to a computer that has been tested, now and at every start."""
    saved = False
    with _reporting(context):
        if context.settings.persistent:
            computer, saved = computers.save(computer), True
    if link := link_to(context, computer):
        link.saved = saved
        _change_link(context, link, computer, password)
        return link
    link = RemoteLink(computer, password, saved)
    if password is not None:
        link.store_password(computer, password)
    _open(context, link)
    return link


def change_computer(
    context: Context, link: RemoteLink, computer: Computer, password: str | None
) -> None:
    """Raises `ControlError` if it cannot be saved. A `password` of None keeps the present one."""
    if link.saved and context.settings.persistent:
        computer = computers.change(link.computer, computer)
    _change_link(context, link, computer, password)


def forget_computer(context: Context, link: RemoteLink) -> None:
    with _reporting(context):
        if link.saved and context.settings.persistent:
            computers.remove(link.computer, with_password=False)
        link.store_password(link.computer, None)
        context.fleet.remove(link)


def _change_link(
    context: Context, link: RemoteLink, computer: Computer, password: str | None
) -> None:
    if computer.address != link.computer.address:
        password = link.password if password is None else password
        link.store_password(link.computer, None)
    if password is not None:
        link.password = password
        link.store_password(computer, password)
    link.set_computer(computer)
    link.reconnect()
    context.fleet.changed.emit()


def _remote_links(context: Context) -> list[RemoteLink]:
    return [link for link in context.fleet.links if isinstance(link, RemoteLink)]


def _open(context: Context, link: RemoteLink) -> None:
    context.fleet.add(link)
    link.open()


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
