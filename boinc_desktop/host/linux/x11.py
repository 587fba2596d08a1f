"""Idle time from the X server's screen saver extension.

This speaks the protocol itself, because Xlib ends the whole process when the server goes away.
"""

import os
import re
import socket
import struct
from pathlib import Path

from ..answers import CannotTell

_COOKIE = b"MIT-MAGIC-COOKIE-1"
_EXTENSION = b"MIT-SCREEN-SAVER"
_QUERY_EXTENSION = 98
_QUERY_INFO = 1
_PATIENCE = 2.0


class X11Idle:
    def __init__(self) -> None:
        self._socket: socket.socket | None = None
        self._query = b""

    def seconds(self) -> float:
        try:
            if not self._socket:
                self._connect()
            return int(struct.unpack_from("<I", self._exchange(self._query), 16)[0]) / 1e3
        except (OSError, struct.error, CannotTell) as error:
            self.close()
            raise CannotTell(getattr(error, "strerror", None) or str(error)) from error

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    def _connect(self) -> None:
        # A display with a host name, as ssh forwards it, is some other computer's desktop.
        display = re.fullmatch(r"(?:unix)?:(\d+)(?:\.\d+)?", os.environ.get("DISPLAY", ""))
        if not display:
            raise CannotTell("there is no local display")
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(_PATIENCE)
        path = f"/tmp/.X11-unix/X{display[1]}"
        self._socket.connect(path if os.path.exists(path) else f"\0{path}")
        cookie = _cookie(display[1].encode())
        scheme = _COOKIE if cookie else b""
        greeting = struct.pack("<cxHHHH2x", b"l", 11, 0, len(scheme), len(cookie))
        self._socket.sendall(greeting + _padded(scheme) + _padded(cookie))
        accepted, words = struct.unpack("<B5xH", self._receive(8))
        setup = self._receive(4 * words)
        if accepted != 1:
            raise CannotTell("the display does not admit this user")
        vendor_length, formats = struct.unpack_from("<H3xB", setup, 16)
        root = struct.unpack_from("<I", setup, 32 + (vendor_length + 3) // 4 * 4 + 8 * formats)[0]
        name = struct.pack("<BxHH2x", _QUERY_EXTENSION, 6, len(_EXTENSION)) + _EXTENSION
        present, opcode = self._exchange(name)[8:10]
        if not present:
            raise CannotTell("the display has no screen saver extension")
        self._query = struct.pack("<BBHI", opcode, _QUERY_INFO, 2, root)

    def _exchange(self, request: bytes) -> bytes:
        assert self._socket
        self._socket.sendall(request)
        while (reply := self._receive(32))[0] > 1:
            pass  # an event that every client gets, such as a change of keyboard
        if reply[0] == 0:
            raise CannotTell(f"the display answered with error {reply[1]}")
        return reply

    def _receive(self, size: int) -> bytes:
        assert self._socket
        data = b""
        while len(data) < size:
            if not (part := self._socket.recv(size - len(data))):
                raise CannotTell("the display has closed")
            data += part
        return data


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _cookie(display: bytes) -> bytes:
    try:
        data = Path(
            os.environ.get("XAUTHORITY") or os.path.expanduser("~/.Xauthority")
        ).read_bytes()
    except OSError:
        return b""
    cookies = {}
    at = 0
    while at < len(data):
        at += 2  # the address family
        fields = []
        for _ in range(4):
            size = int.from_bytes(data[at : at + 2])
            fields.append(data[at + 2 : at + 2 + size])
            at += 2 + size
        host, number, scheme, secret = fields
        if scheme == _COOKIE and number in (display, b""):
            cookies[host] = secret
    return cookies.get(socket.gethostname().encode()) or next(iter(cookies.values()), b"")
