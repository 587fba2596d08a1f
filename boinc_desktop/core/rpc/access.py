"""Who may use GUI RPC: the password, and the other computers that are let in."""

from __future__ import annotations

import asyncio
import hmac
import ipaddress
import os
import secrets
import socket
from pathlib import Path

from ...protocol.password_file import PASSWORD_FILE, password_in
from ...protocol.signing import md5_hex
from ...protocol.text_files import decode_file

HOSTS_FILE = "remote_hosts.cfg"
MAX_FILE_BYTES = 1 << 20


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES)
    except FileNotFoundError:
        return b""


class Password:
    """Never empty: without one, a random one is written where the owner's tools find it."""

    def __init__(self, directory: Path) -> None:
        path = directory / PASSWORD_FILE
        data = _read(path)
        if not password_in(data):
            data = secrets.token_hex(16).encode()
            fresh = path.with_suffix(".new")
            fresh.unlink(missing_ok=True)
            with open(os.open(fresh, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600), "wb") as file:
                file.write(data)
            fresh.replace(path)
        self._forms = {password_in(data).encode()}
        # Stock tools send the file's bytes as they are, with any mark that an editor put first.
        literal = data.split(b"\n")[0].strip()
        if password_in(literal) == password_in(data):
            self._forms.add(literal)

    def proves(self, nonce: str, answer: str) -> bool:
        hashes = (md5_hex(nonce.encode() + form).encode() for form in self._forms)
        return any(hmac.compare_digest(each, answer.encode(errors="replace")) for each in hashes)


def listed_hosts(directory: Path) -> list[str]:
    text = decode_file(_read(directory / HOSTS_FILE))
    lines = (line.split("#")[0].split(";")[0] for line in text.splitlines())
    return [line.strip() for line in lines if line.strip()]


def is_local(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


async def is_listed(address: str, directory: Path) -> bool:
    """The list is read each time, so that an edit needs no restart."""
    hosts = listed_hosts(directory)
    if address in hosts:
        return True
    look_up = asyncio.get_running_loop().getaddrinfo
    lookups = (look_up(host, None, family=socket.AF_INET) for host in hosts)
    answers = await asyncio.gather(*lookups, return_exceptions=True)
    return any(e[4][0] == address for found in answers if isinstance(found, list) for e in found)
