"""Connects a sandboxed graphics program to the one X server that it may use."""

import errno
import socket
import struct

from .port_relay import MOST_CONNECTIONS, Relay, connected

AUTHORITY_FILE = "/etc/Xauthority"
ENVIRONMENT = {"DISPLAY": ":0", "XAUTHORITY": AUTHORITY_FILE}

_SCHEME = b"MIT-MAGIC-COOKIE-1"
_ANY_HOST = b"\xff\xff"
_TIMEOUT = 20.0


def authority(cookie: bytes) -> bytes:
    """The content of an Xauthority file that holds for any display."""
    return _ANY_HOST + b"".join(len(f).to_bytes(2) + f for f in (b"", b"", _SCHEME, cookie))


def _address(number: int) -> str:
    return f"\0/tmp/.X11-unix/X{number}"


class Display:
    """An X server outside the sandbox. Make this before joining the sandbox.

    `watch` is a connection that reaches its end when the server does.
    """

    def __init__(self, number: int, cookie: bytes) -> None:
        self._address = _address(number)
        self._unused = [socket.socket(socket.AF_UNIX) for _ in range(MOST_CONNECTIONS)]
        self.watch = socket.socket(socket.AF_UNIX)
        self.watch.settimeout(_TIMEOUT)
        try:
            self.watch.connect(self._address)
            greeting = struct.pack("<cxHHHH2x", b"l", 11, 0, len(_SCHEME), len(cookie))
            self.watch.sendall(greeting + _SCHEME + bytes(-len(_SCHEME) % 4) + cookie)
            admitted = self.watch.recv(1) == b"\x01"
        except OSError:
            raise OSError(errno.ENXIO, f"display :{number} does not answer") from None
        if not admitted:
            raise OSError(errno.EACCES, f"display :{number} refused the cookie")

    def relay_inside(self) -> Relay:
        """Listen as display :0 inside the sandbox, and forward its clients to the server."""
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(_address(0))
        return Relay(listener, self._connect)

    def _connect(self) -> socket.socket:
        if not self._unused:
            raise OSError(errno.EMFILE, "too many connections to the display")
        return connected(self._unused.pop(), self._address)
