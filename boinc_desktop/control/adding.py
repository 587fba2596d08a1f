"""Adding computers to the saved ones. Each is connected to first, and saved only if that works.

Everything here blocks, for at most a few times `STEP_SECONDS` for each computer.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..protocol import templates
from ..protocol.codes import GUI_RPC_PORT
from ..protocol.remote_access import REMOTE_PORT, plain_name
from ..protocol.wording import error_text, sentences
from . import computers, secrets
from .addresses import ip_of
from .client import Client
from .computers import Computer
from .connection import Endpoint
from .discovery import Found, reach
from .errors import ControlError, Unreachable, WrongPassword
from .host_lists import Entry
from .pairing import code_digits, pair

STEP_SECONDS = 10.0
_AT_ONCE = 64  # hosts of a list, so that dead ones delay no other


class Added(Struct, frozen=True):
    computer: Computer
    password_file: Path | None = None  # holds its password, since no key store took that


class Outcome(Struct, frozen=True):
    """What became of one entry of a host list."""

    entry: Entry
    added: Added | None = None
    error: str = ""


def add_by_code(host: str, port: int | None, code: str, name: str = "") -> Added:
    """Pair with the computer at an address, and save it."""
    try:
        endpoint, own_name = pair(Endpoint(host, port or REMOTE_PORT), code, STEP_SECONDS)
    except Unreachable as error:
        raise Unreachable(sentences(error_text(error), templates.PAIRING_HINT())) from None
    Client(endpoint, STEP_SECONDS).close()
    computer = Computer(name, endpoint.host, endpoint.port, endpoint.key)
    return Added(computers.save(computer, _name_from_peer(own_name)))


def add_found(found: Found, code: str, name: str = "") -> Added:
    """Pair with a computer that `discover` has found, and save it."""
    code_digits(code)
    endpoint = reach(found.endpoints)
    return add_by_code(endpoint.host, endpoint.port, code, name)


def add_by_password(host: str, port: int | None, password: str, name: str = "") -> Added:
    """Save a computer that is reached by the stock protocol, which is unencrypted."""
    computer = Computer(name, host.lower(), port or GUI_RPC_PORT)
    own_name = try_password(computer, password)
    password_file = secrets.remember(computer.address, password)
    return Added(computers.save(computer, own_name), password_file)


def move(old: Computer, host: str, port: int | None) -> Computer:
    """Give a saved computer another address, at which its key or its password must work."""
    new = replace(old, host=host.lower(), port=port or old.port)
    password = None if old.key else secrets.recall(old.address)
    Client(Endpoint(new.host, new.port, password or "", new.key), STEP_SECONDS).close()
    new = computers.change(old, new)
    if password is not None and new.id != old.id:
        secrets.remember(new.address, password)
        secrets.forget(old.address)
    return new


def try_password(computer: Computer, password: str) -> str:
    """Raise unless the computer accepts the password. Returns the name that it gives itself."""
    try:
        with computers.connect(computer, password, STEP_SECONDS) as client:
            return _name_from_peer(client.host_info().domain_name)
    except Unreachable as error:
        raise Unreachable(sentences(error_text(error), templates.STOCK_HINT())) from None


def add_all(entries: Sequence[Entry], password: str = "") -> Iterator[Outcome]:
    """Add the hosts of a list side by side. The outcomes come in the list's order.

    `password` is for those that have neither a password nor a code.
    """

    def add(entry: Entry) -> Outcome:
        if entry.fault:
            return Outcome(entry, error=entry.fault)
        host, port, name = entry.host, entry.port, entry.name
        try:
            if entry.code:
                return Outcome(entry, add_by_code(host, port, entry.code, name))
            return Outcome(entry, add_by_password(host, port, entry.password or password, name))
        except WrongPassword as error:
            lacking = "" if entry.password or password else entry.no_password
            return Outcome(entry, error=sentences(error_text(error), lacking))
        except ControlError as error:
            return Outcome(entry, error=error_text(error))

    with ThreadPoolExecutor(_AT_ONCE, "add computer") as pool:
        yield from pool.map(add, entries)


def _name_from_peer(name: str) -> str:
    """A computer's own name, unless that could be taken for the address of another."""
    name = plain_name(name)
    return "" if ":" in name or ip_of(name) else name
