"""The app's side of the shared memory: eight channels of one message each (`lib/app_ipc.h`)."""

from __future__ import annotations

import mmap
from enum import IntEnum

_CHANNEL_BYTES = 1024
SEGMENT_BYTES = 8 * _CHANNEL_BYTES


class Channel(IntEnum):
    CONTROL = 0
    HEARTBEAT = 4
    STATUS = 5
    TRICKLE_UP = 6
    TRICKLE_DOWN = 7


class Channels:
    """A channel's first byte is set while its message is unread. There is no other lock."""

    def __init__(self, segment: mmap.mmap | memoryview | bytearray) -> None:
        self._segment = segment

    def receive(self, channel: Channel) -> str:
        """The client's message; empty if there is none."""
        start = channel * _CHANNEL_BYTES
        if not self._segment[start]:
            return ""
        content = bytes(self._segment[start + 1 : start + _CHANNEL_BYTES])
        self._segment[start] = 0
        return content.partition(b"\0")[0].decode("latin-1")

    def send(self, channel: Channel, message: str) -> bool:
        """Send a message. False, with nothing sent, if the last one is still unread."""
        start = channel * _CHANNEL_BYTES
        if self._segment[start]:
            return False
        content = message.encode()[: _CHANNEL_BYTES - 2] + b"\0"
        self._segment[start + 1 : start + 1 + len(content)] = content
        self._segment[start] = 1
        return True
