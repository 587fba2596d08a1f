"""Idle time from a Wayland compositor, by ext-idle-notify or KWin's older protocol.

Neither can be asked for a time. The compositor says when input stops and when it resumes. Before
version 2 of ext-idle-notify, a program that inhibits idling, such as a player, counts as input.
"""

import os
import select
import socket
import struct
from collections.abc import Iterator
from typing import NamedTuple

from ...protocol import templates
from ...protocol.wording import os_error_text
from ..probe import ProbeUnavailable
from .system import since_boot

_STANDARD, _KWIN, _SEAT = "ext_idle_notifier_v1", "org_kde_kwin_idle", "wl_seat"
_DISPLAY, _REGISTRY, _CALLBACK, _SEAT_ID, _NOTIFIER, _NOTIFICATION = range(1, 7)  # object ids
_GET_IDLE_NOTIFICATION, _GET_INPUT_IDLE_NOTIFICATION = 1, 2  # requests of `_STANDARD`
_IDLE_AFTER = 1.0  # seconds without input before the compositor tells us
_TIMEOUT = 2.0


class _Global(NamedTuple):
    """An interface that the compositor offers."""

    name: int
    version: int


class WaylandIdle:
    def __init__(self) -> None:
        self._socket: socket.socket | None = None
        self._unread = b""
        self._idle_since: float | None = None

    def seconds(self) -> float:
        """Seconds since the last input.

        It counts only from the first call. Events are timed when they are read, so it is only as
        exact as the calls are frequent.
        """
        try:
            if not self._socket:
                self._connect()
            while self._socket and select.select([self._socket], [], [], 0)[0]:
                for sender, event, _ in self._receive():
                    if sender == _NOTIFICATION:
                        self._idle_since = since_boot() - _IDLE_AFTER if event == 0 else None
        except (OSError, struct.error, ProbeUnavailable) as error:
            self.close()
            raise ProbeUnavailable(os_error_text(error)) from error
        return 0.0 if self._idle_since is None else since_boot() - self._idle_since

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self._unread, self._idle_since = None, b"", None

    def _connect(self) -> None:
        if not (display := os.environ.get("WAYLAND_DISPLAY")):
            raise ProbeUnavailable(templates.NO_DISPLAY())
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(_TIMEOUT)
        self._socket.connect(os.path.join(os.environ.get("XDG_RUNTIME_DIR", "/"), display))
        offered = self._globals()
        notifier = _STANDARD if _STANDARD in offered else _KWIN
        if notifier not in offered or _SEAT not in offered:
            raise ProbeUnavailable(templates.NO_IDLE_PROTOCOL())
        version = min(offered[notifier].version, 2) if notifier == _STANDARD else 1
        self._send(_REGISTRY, 0, offered[_SEAT].name, _SEAT, 1, _SEAT_ID)  # bind
        self._send(_REGISTRY, 0, offered[notifier].name, notifier, version, _NOTIFIER)
        if notifier == _STANDARD:
            request = _GET_INPUT_IDLE_NOTIFICATION if version == 2 else _GET_IDLE_NOTIFICATION
            self._send(_NOTIFIER, request, _NOTIFICATION, int(_IDLE_AFTER * 1000), _SEAT_ID)
        else:
            self._send(_NOTIFIER, 0, _NOTIFICATION, _SEAT_ID, int(_IDLE_AFTER * 1000))

    def _globals(self) -> dict[str, _Global]:
        self._send(_DISPLAY, 1, _REGISTRY)  # get_registry
        self._send(_DISPLAY, 0, _CALLBACK)  # sync
        offered: dict[str, _Global] = {}
        while True:
            for sender, event, body in self._receive():
                if sender == _CALLBACK:
                    return offered
                if (sender, event) == (_REGISTRY, 0):
                    name, length = struct.unpack_from("II", body)
                    interface = body[8 : 7 + length].decode(errors="replace")
                    offered.setdefault(interface, _Global(name, *struct.unpack("I", body[-4:])))

    def _send(self, target: int, request: int, *arguments: int | str) -> None:
        assert self._socket
        body = b""
        for argument in arguments:
            if isinstance(argument, str):
                padding = bytes(4 - len(argument) % 4)
                body += struct.pack("I", len(argument) + 1) + argument.encode() + padding
            else:
                body += struct.pack("I", argument)
        self._socket.sendall(struct.pack("II", target, (8 + len(body)) << 16 | request) + body)

    def _receive(self) -> Iterator[tuple[int, int, bytes]]:
        assert self._socket
        if not (data := self._socket.recv(65536)):
            raise ProbeUnavailable("the compositor has closed")
        self._unread += data
        while len(self._unread) >= 8:
            sender, word = struct.unpack_from("II", self._unread)
            size, event = word >> 16, word & 0xFFFF
            if size < 8 or (sender, event) == (_DISPLAY, 0):
                raise ProbeUnavailable("the compositor reported a protocol error")
            if size > len(self._unread):
                return
            body, self._unread = self._unread[8:size], self._unread[size:]
            yield sender, event, body
