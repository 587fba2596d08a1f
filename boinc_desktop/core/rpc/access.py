"""Who may use GUI RPC: the password, and the other computers that are let in."""

from __future__ import annotations

import asyncio
import hmac
import ipaddress
import os
import re
import secrets
import socket
from pathlib import Path
from typing import NamedTuple

from ...protocol.password_file import PASSWORD_FILE, first_line, password_in
from ...protocol.signing import md5_hex
from ...protocol.text_files import decode_file
from ..net.worker import in_thread

HOSTS_FILE = "remote_hosts.cfg"
MAX_FILE_BYTES = 1 << 20
MOST_NAMES = 256  # each is looked up in a thread of its own

_HOST_NAME = re.compile(r"(?![\d.]+$)[\w-]{1,63}(?:\.[\w-]{1,63})*\.?")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES)
    except FileNotFoundError:
        return b""


def _write_private(path: Path, data: bytes) -> None:
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    with open(os.open(draft, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600), "wb") as file:
        file.write(data)
    draft.replace(path)


def _as_typed(data: bytes) -> str:
    """The password in a file's bytes, as a person would type it on another computer."""
    return first_line(decode_file(data))


class Password:
    """The GUI RPC password. If its file is missing or blank, a random one is written there."""

    def __init__(self, directory: Path) -> None:
        self.fault = ""  # why the file is of no use, so that nobody can know the password
        fresh = secrets.token_hex(16).encode()
        try:
            data = _read(directory / PASSWORD_FILE)
            if not (password_in(data) and _as_typed(data)):
                _write_private(directory / PASSWORD_FILE, data := fresh)
        except OSError as error:
            self.fault, data = error.strerror or str(error), fresh
        typed = _as_typed(data)
        self._spellings = {password_in(data).encode(), typed.encode()}
        # Stock tools send the file's bytes as they are, with any mark that an editor put first.
        literal = data.split(b"\n")[0].strip()
        if _as_typed(literal) == typed:
            self._spellings.add(literal)

    def proves(self, nonce: str, answer: str) -> bool:
        """Whether `answer` is the hash of `nonce` and the password."""
        hashes = (md5_hex(nonce.encode() + spelling).encode() for spelling in self._spellings)
        return any(hmac.compare_digest(each, answer.encode(errors="replace")) for each in hashes)


class Hosts(NamedTuple):
    """The entries of remote_hosts.cfg."""

    addresses: list[str]
    names: list[str]
    faults: list[str]  # of the lines that are left out


def listed_hosts(directory: Path) -> Hosts:
    hosts = Hosts([], [], [])
    try:
        text = decode_file(_read(directory / HOSTS_FILE))
    except OSError as error:
        return Hosts([], [], [f"nothing can be read: {error.strerror or error}"])
    for number, line in enumerate(text.splitlines(), 1):
        entry = line.split("#")[0].split(";")[0].strip()
        try:
            hosts.addresses.append(str(ipaddress.IPv4Address(entry)))
        except ValueError:
            if _HOST_NAME.fullmatch(entry):
                hosts.names.append(entry)
            elif entry:
                hosts.faults.append(
                    f"line {number}: {entry[:60]!r} is no host name or IPv4 address"
                )
    return hosts


async def _addresses_of(name: str) -> list[str] | None:
    """A host's addresses: None if there is no such host, and empty if the look-up fails for now."""
    try:
        found = await in_thread(lambda _: socket.getaddrinfo(name, None, socket.AF_INET))
    except (OSError, UnicodeError) as error:
        return None if getattr(error, "errno", None) == socket.EAI_NONAME else []
    return [str(each[4][0]) for each in found]


async def faults_of(hosts: Hosts) -> list[str]:
    """The bad lines, and the names that no longer exist."""
    found = await asyncio.gather(*map(_addresses_of, hosts.names[:MOST_NAMES]))
    stale = (name for name, each in zip(hosts.names, found, strict=False) if each is None)
    return [*hosts.faults, *(f"the host {name} cannot be found" for name in stale)]


def is_local(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


async def is_listed(address: str, directory: Path) -> bool:
    """Whether remote_hosts.cfg admits `address`. It is read each time, so edits apply at once."""
    hosts = listed_hosts(directory)
    if address in hosts.addresses:
        return True
    lookups = [asyncio.create_task(_addresses_of(name)) for name in hosts.names[:MOST_NAMES]]
    try:
        for lookup in asyncio.as_completed(lookups):  # a slow one holds up no other
            if address in (await lookup or ()):
                return True
        return False
    finally:
        for task in lookups:
            task.cancel()
