"""The message channels in an app's shared memory, laid out as in BOINC's `lib/app_ipc.h`."""

import enum
from collections import deque
from typing import Protocol

CHANNEL_BYTES = 1024
SEGMENT_BYTES = 8 * CHANNEL_BYTES
SEGMENT_FILE = "boinc_mmap_file"

SUSPEND, RESUME, QUIT, ABORT = "<suspend/>", "<resume/>", "<quit/>", "<abort/>"
_OPPOSITE = {SUSPEND: RESUME, RESUME: SUSPEND}


def segment_name(key: int) -> str:
    """The segment's name on Windows. Stock clients count from 0, so a random key avoids theirs."""
    return f"boinc_{key}"


class Channel(enum.IntEnum):
    CONTROL = 0
    GRAPHICS = 3
    HEARTBEAT = 4
    STATUS = 5
    TRICKLE_UP = 6
    TRICKLE_DOWN = 7


class Segment(Protocol):
    def read(self, offset: int, size: int) -> bytes: ...

    def write(self, offset: int, data: bytes) -> None: ...


class Channels:
    """The client's side of the channels.

    A channel is a flag byte, set while its message is unread, and then the message.
    """

    def __init__(self, segment: Segment) -> None:
        self._segment = segment
        self._queues: dict[Channel, deque[str]] = {
            Channel.CONTROL: deque(),
            Channel.TRICKLE_DOWN: deque(),
        }

    def receive(self, channel: Channel) -> str:
        """The app's message; empty if there is none."""
        if not self._unread(channel):
            return ""
        text = self._segment.read(channel * CHANNEL_BYTES + 1, CHANNEL_BYTES - 1)
        self._segment.write(channel * CHANNEL_BYTES, b"\0")
        return text.partition(b"\0")[0].decode(errors="replace")

    def offer(self, channel: Channel, text: str) -> bool:
        """Send `text` unless the app has yet to read the last message."""
        if self._unread(channel):
            return False
        self._segment.write(channel * CHANNEL_BYTES + 1, text.encode()[: CHANNEL_BYTES - 2] + b"\0")
        self._segment.write(channel * CHANNEL_BYTES, b"\1")
        return True

    def send(self, channel: Channel, text: str) -> None:
        """Queue `text` for `flush`. A queued suspend and a resume cancel each other."""
        queue = self._queues[channel]
        if _OPPOSITE.get(text) in queue:
            queue.remove(_OPPOSITE[text])
        elif text not in queue:
            queue.append(text)

    def flush(self) -> None:
        """Send the next queued message on each channel that is free."""
        for channel, queue in self._queues.items():
            if queue and self.offer(channel, queue[0]):
                queue.popleft()

    @property
    def control_is_queued(self) -> bool:
        return bool(self._queues[Channel.CONTROL])

    def _unread(self, channel: Channel) -> bool:
        return any(self._segment.read(channel * CHANNEL_BYTES, 1))
