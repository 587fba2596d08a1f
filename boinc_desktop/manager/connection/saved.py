"""The saved list of other computers.

Their passwords are in the key store, never in the settings.
"""

import json
import threading
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import asdict

from ...control.client import Client
from ...control.connection import Endpoint
from ...control.errors import ControlError
from ...protocol.codes import GUI_RPC_PORT
from ...protocol.wording import error_text
from ..context import Context
from ..text.translation import translated
from .link import CoreLink

_KEY = "computers"


class Address(Struct, frozen=True):
    name: str
    host: str
    port: int = GUI_RPC_PORT

    def __str__(self) -> str:
        return str(Endpoint(self.host, self.port))


class RemoteLink(CoreLink):
    """A link to a core by address and password. Without a password it asks the key store."""

    def __init__(self, address: Address, password: str | None = None, saved: bool = True) -> None:
        super().__init__(self._connect, name=address.name or str(address))
        self.address, self.saved = address, saved
        self._password = password

    def change(self, address: Address, password: str | None) -> None:
        """Reconnect at `address`. A `password` of None keeps the present one."""
        if password is None and str(address) != str(self.address):
            password = self._password
        if password is not None:
            self._password = password
            self.store_password(str(address), password)
        self.address, self.name = address, address.name or str(address)
        self.reconnect()

    def store_password(self, name: str, password: str | None) -> None:
        """Save the password in the key store, or delete it if None.

        A key store may block to ask the user, so this runs on a thread.
        """

        def store() -> None:
            from ...control import secrets

            try:
                secrets.forget(name) if password is None else secrets.remember(name, password)
            except ControlError as error:
                self._post(self.refused.emit, translated(error_text(error)))

        threading.Thread(target=store, name="key store", daemon=True).start()

    def _connect(self) -> Client:
        if self._password is None:
            from ...control import secrets

            self._password = secrets.recall(str(self.address)) or ""
        return Client(Endpoint(self.address.host, self.address.port, self._password))


def restore_computers(context: Context) -> None:
    """Connect to the saved computers. One that the command line opened is not added twice."""
    for address in _saved_addresses(context):
        if existing := link_at(context, address):
            existing.saved, existing.name = True, address.name or existing.name
        else:
            _open(context, RemoteLink(address))


def link_at(context: Context, address: Address) -> RemoteLink | None:
    remote = (link for link in context.fleet.links if isinstance(link, RemoteLink))
    return next((link for link in remote if str(link.address) == str(address)), None)


def add_computer(context: Context, address: Address, password: str | None = None) -> RemoteLink:
    """Connect to a computer now and at every start. One that is listed already is changed."""
    if link := link_at(context, address):
        link.saved = True
        change_computer(context, link, address, password)
        return link
    link = RemoteLink(address, password)
    if password is not None:
        link.store_password(str(address), password)
    _open(context, link)
    _save(context)
    return link


def change_computer(
    context: Context, link: RemoteLink, address: Address, password: str | None
) -> None:
    old = str(link.address)
    link.change(address, password)
    if old != str(address):
        link.store_password(old, None)
    _save(context)
    context.fleet.changed.emit()


def forget_computer(context: Context, link: RemoteLink) -> None:
    link.store_password(str(link.address), None)
    context.fleet.remove(link)
    _save(context)


def _open(context: Context, link: RemoteLink) -> None:
    context.fleet.add(link)
    link.open()


def _save(context: Context) -> None:
    remote = (link for link in context.fleet.links if isinstance(link, RemoteLink))
    context.settings.set(_KEY, json.dumps([asdict(link.address) for link in remote if link.saved]))


def _saved_addresses(context: Context) -> list[Address]:
    """The saved addresses. A damaged entry is skipped, and the others are kept."""
    found = []
    with suppress(ValueError, TypeError, RecursionError):
        for entry in json.loads(context.settings.get(_KEY, "[]")):
            with suppress(ValueError, TypeError, KeyError, OverflowError):
                if 0 < (port := int(entry["port"])) < 1 << 16:
                    found.append(Address(str(entry["name"]), str(entry["host"]), port))
    return found
