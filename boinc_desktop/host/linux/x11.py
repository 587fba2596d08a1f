"""Idle time from the X server's screen saver extension, and whether a window fills the screen.

This speaks the protocol itself, because Xlib ends the whole process when the server goes away.
"""

import os
import re
import socket
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...protocol import templates
from ...protocol.wording import os_error_text
from ..probe import ProbeUnavailable

_COOKIE = b"MIT-MAGIC-COOKIE-1"
_EXTENSION = b"MIT-SCREEN-SAVER"
_INTERN_ATOM, _GET_PROPERTY, _QUERY_EXTENSION = 16, 20, 98
_WM_CLASS = 67
_SCREENSAVERS = re.compile(rb"boinc|screensaver|screenlock", re.IGNORECASE)
_QUERY_INFO = 1
_TIMEOUT = 2.0


class X11Idle:
    def __init__(self) -> None:
        self._socket: socket.socket | None = None
        self._query = b""
        self._root = 0

    def seconds(self) -> float:
        """Seconds since the last input."""
        with self._connected():
            return int(struct.unpack_from("<I", self._exchange(self._query), 16)[0]) / 1e3

    def full_screen(self) -> bool | None:
        """Whether the active window fills the screen and is no screensaver.

        None if no window manager says which window is active.
        """
        with self._connected():
            active = self._property(self._root, self._atom(b"_NET_ACTIVE_WINDOW"))
            if len(active) < 4:
                return None
            if not (window := int.from_bytes(active[:4], "little")):
                return False
            states = struct.iter_unpack("<I", self._property(window, self._atom(b"_NET_WM_STATE")))
            filling = (self._atom(b"_NET_WM_STATE_FULLSCREEN"),) in states
            return filling and not _SCREENSAVERS.search(self._property(window, _WM_CLASS))

    def _atom(self, name: bytes) -> int:
        header = struct.pack("<BxHH2x", _INTERN_ATOM, 2 + (len(name) + 3) // 4, len(name))
        return int(struct.unpack_from("<I", self._exchange(header + _padded(name)), 8)[0])

    def _property(self, window: int, name: int) -> bytes:
        reply = self._exchange(struct.pack("<BxH5I", _GET_PROPERTY, 6, window, name, 0, 0, 64))
        return self._receive(4 * struct.unpack_from("<I", reply, 4)[0])

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            if not self._socket:
                self._connect()
            yield
        except (OSError, struct.error, ProbeUnavailable) as error:
            self.close()
            raise ProbeUnavailable(os_error_text(error)) from error

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    def _connect(self) -> None:
        # A display with a host name, as ssh forwards it, is some other computer's desktop.
        display = re.fullmatch(r"(?:unix)?:(\d+)(?:\.\d+)?", os.environ.get("DISPLAY", ""))
        if not display:
            raise ProbeUnavailable(templates.NO_LOCAL_DISPLAY())
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(_TIMEOUT)
        path = f"/tmp/.X11-unix/X{display[1]}"
        self._socket.connect(path if os.path.exists(path) else f"\0{path}")
        cookie = _cookie(display[1].encode())
        scheme = _COOKIE if cookie else b""
        request = struct.pack("<cxHHHH2x", b"l", 11, 0, len(scheme), len(cookie))
        self._socket.sendall(request + _padded(scheme) + _padded(cookie))
        accepted, words = struct.unpack("<B5xH", self._receive(8))
        setup = self._receive(4 * words)
        if accepted != 1:
            raise ProbeUnavailable(templates.DISPLAY_REFUSES())
        vendor_length, formats = struct.unpack_from("<H3xB", setup, 16)
        root = struct.unpack_from("<I", setup, 32 + (vendor_length + 3) // 4 * 4 + 8 * formats)[0]
        self._root = root
        name = struct.pack("<BxHH2x", _QUERY_EXTENSION, 6, len(_EXTENSION)) + _EXTENSION
        present, opcode = self._exchange(name)[8:10]
        if not present:
            raise ProbeUnavailable(templates.NO_SCREEN_SAVER_EXTENSION())
        self._query = struct.pack("<BBHI", opcode, _QUERY_INFO, 2, root)

    def _exchange(self, request: bytes) -> bytes:
        assert self._socket
        self._socket.sendall(request)
        while (reply := self._receive(32))[0] > 1:
            pass  # an event that every client gets, such as a change of keyboard
        if reply[0] == 0:
            raise ProbeUnavailable(f"the display answered with error {reply[1]}")
        return reply

    def _receive(self, size: int) -> bytes:
        assert self._socket
        data = b""
        while len(data) < size:
            if not (part := self._socket.recv(size - len(data))):
                raise ProbeUnavailable("the display has closed")
            data += part
        return data


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _cookie(display: bytes) -> bytes:
    """The display's MIT-MAGIC-COOKIE-1 from the Xauthority file; empty if there is none."""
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
