"""The saved computers, in one file that the manager and the command line share.

A paired computer has its key there. The password of an unencrypted one is in `secrets`, under its
address. Each change locks the file and reads it anew, so changes made at the same time all last.
"""

import contextlib
import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from ..protocol import templates
from ..protocol.codes import GUI_RPC_PORT
from ..protocol.remote_access import KEY, LONGEST_NAME, plain_name
from . import secrets
from ._user_files import changing, path_of, read_json, write_json
from .addresses import ip_of, is_loopback, split_address
from .client import Client
from .connection import TIMEOUT, Endpoint
from .errors import ControlError, KeyChanged, Unreachable

_moved: dict[str, Endpoint] = {}  # by key: where this program has found a computer that had moved


class Computer(Struct, frozen=True):
    """Another computer. Saved ones all have different names."""

    name: str
    host: str
    port: int = GUI_RPC_PORT
    key: str = ""  # empty for the stock protocol, which is unencrypted

    @property
    def address(self) -> str:
        return str(Endpoint(self.host, self.port))

    @property
    def id(self) -> str:
        """What makes it the same computer: its key if it is paired, else its address."""
        return self.key or self.address.casefold()


def file() -> Path:
    return path_of("computers.json")


def saved() -> list[Computer]:
    """The saved computers, in the order in which they were added. A damaged entry is skipped."""
    return _sorted_out(read_json(file(), list))[0]


def find(typed: str) -> Computer | None:
    """The saved computer with this name, or else the only one with this address.

    A host alone stands for the stock port, unless a computer is paired there. A loopback host is no
    such computer, since its ports may be tunnels to others.
    """
    wanted, computers = typed.strip().casefold(), saved()
    paired = [each for each in computers if each.key and not is_loopback(each.host)]
    for field, among in (("name", computers), ("address", computers), ("host", paired)):
        if found := [each for each in among if getattr(each, field).casefold() == wanted]:
            if len(found) > 1:
                names = ", ".join(each.name for each in found)
                raise ControlError(templates.SEVERAL_COMPUTERS(address=typed, names=names))
            return found[0]
    return None


def save(computer: Computer, default_name: str = "") -> Computer:
    """Save a computer as it is, untested, and return it with the name that it got.

    It replaces the entry with its `id`, or one with its host and name, as after a new installation.
    One that is paired at another port is another computer, behind a tunnel or a router. Without a
    name it keeps that entry's, or else takes `default_name` or its address. A name that is taken
    gets a number.
    """
    name = plain_name(computer.name) or plain_name(default_name) or computer.address
    with _editing() as computers:
        place = (computer.host.casefold(), name.casefold())
        same = [each for each in computers if each.id == computer.id] or [
            each
            for each in computers
            # A pairing may replace an unencrypted entry, but never the other way round.
            if computer.key and (each.host.casefold(), each.name.casefold()) == place
            if not each.key or each.port == computer.port
        ]
        if same and not plain_name(computer.name):
            name = same[0].name
        at = computers.index(same[0]) if same else len(computers)
        del computers[at : at + 1]
        computers.insert(at, computer := replace(computer, name=_unique(name, computers)))
    if same and same[0].id != computer.id:
        _forget_password(same[0])
    return computer


def adopt(earlier: Iterable[Computer]) -> None:
    """Save those of these computers that are not saved yet, and make sure that the file exists."""
    with _editing() as computers:
        for computer in earlier:
            if all(each.id != computer.id for each in computers):
                name = _unique(plain_name(computer.name) or computer.address, computers)
                computers.append(replace(computer, name=name))


def change(old: Computer, new: Computer) -> Computer:
    """Give a saved computer another name or address, and return it. It moves no password."""
    new = replace(new, name=plain_name(new.name) or new.address)
    with _editing() as computers:
        at = _index(computers, old)
        for other in computers[:at] + computers[at + 1 :]:
            if other.id == new.id or other.name.casefold() == new.name.casefold():
                raise ControlError(templates.COMPUTER_EXISTS(name=other.name))
        computers[at] = new
    return new


def remove(computer: Computer, with_password: bool = True) -> None:
    """Forget a computer. One that is paired goes on listing this device until that is revoked."""
    with _editing() as computers:
        computers[:] = [each for each in computers if each.id != computer.id]
    if with_password:
        _forget_password(computer)


def connect(computer: Computer, password: str | None = None, timeout: float = TIMEOUT) -> Client:
    """Connect to a computer. An unencrypted one gets `password`, or else the saved one.

    If a paired one is not at its address, the local network is searched for its key.
    """
    if not computer.key:
        password = secrets.recall(computer.address) if password is None else password
        return Client(Endpoint(computer.host, computer.port, password or ""), timeout)
    if known := _moved.get(computer.key):
        with contextlib.suppress(Unreachable, KeyChanged):
            return Client(known, timeout)
        _moved.pop(computer.key, None)
    usual = Endpoint(computer.host, computer.port, key=computer.key)
    try:
        return Client(usual, timeout)
    except (Unreachable, KeyChanged):
        from .discovery import locate

        found = None if is_loopback(computer.host) else locate(computer.key)  # a tunnel stays
        if found in (None, usual):
            raise
    assert found
    _moved[computer.key] = found
    if ip_of(computer.host):  # a host name is kept, since it may work again
        with contextlib.suppress(ControlError), _editing() as computers:
            at = _index(computers, computer)
            computers[at] = replace(computers[at], host=found.host, port=found.port)
    return Client(found, timeout)


@contextlib.contextmanager
def _editing() -> Iterator[list[Computer]]:
    """Gives the list to change. Entries that cannot be read stay in the file."""
    with changing(path := file()):
        computers, unread = _sorted_out(read_json(path, list))
        yield computers
        write_json(path, [*map(asdict, computers), *unread])


def _sorted_out(entries: list[object]) -> tuple[list[Computer], list[object]]:
    computers, unread = [], []
    for entry in entries:
        try:
            computer = msgspec.convert(entry, Computer)
            split_address(computer.host, computer.port)
            if computer.key and not KEY.fullmatch(computer.key):
                raise ValueError(computer.key)
        except ValueError:
            unread.append(entry)
        else:
            computers.append(replace(computer, name=plain_name(computer.name) or computer.address))
    return computers, unread


def _index(computers: list[Computer], wanted: Computer) -> int:
    for at, each in enumerate(computers):
        if each.id == wanted.id:
            return at
    raise ControlError(templates.NO_SUCH_COMPUTER(name=wanted.name))


def _unique(name: str, others: list[Computer]) -> str:
    taken = {each.name.casefold() for each in others}
    numbered = (f"{name[: LONGEST_NAME - 7].rstrip()} ({n})" for n in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each.casefold() not in taken)


def _forget_password(computer: Computer) -> None:
    if not computer.key:
        secrets.forget(computer.address)
