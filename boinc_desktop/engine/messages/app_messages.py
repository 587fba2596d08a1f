"""Events and effects between a running app and the core: trickles, early uploads and graphics."""

from ...model.keys import Key
from ...model.launch import OutputFile, Sealed
from ...protocol.app_api import InitData
from . import Effect, Event


class TrickleSent(Event, frozen=True):
    """An app has written a trickle-up. `data` is a <variety> line, then the body.

    The app's file is removed once this is stored, so a crash may repeat a trickle but not lose it.
    """

    key: Key
    attempt: int
    data: bytes


class DeliverTrickle(Effect, frozen=True):
    """Put a trickle-down in a slot. A task that is not running finds it when it next runs."""

    key: Key
    slot: int
    time: int
    body: bytes


class UploadRequested(Event, frozen=True):
    """An app wants an output uploaded now. It repeats at each start until `TellUploadStatus`."""

    key: Key
    attempt: int
    open_name: str


class SealEarly(Effect, frozen=True):
    """Seal a copy of one output while its task runs. `CollectTask` keeps that copy."""

    key: Key
    slot: int
    output: OutputFile


class SealedEarly(Event, frozen=True):
    key: Key
    sealed: Sealed


class TellUploadStatus(Effect, frozen=True):
    key: Key
    slot: int
    open_name: str
    status: int  # 0 for a success


class GraphicsOffered(Event, frozen=True):
    """An app has given an http(s) URL or a host:port for its graphics. An empty one is ignored."""

    key: Key
    attempt: int
    web_graphics_url: str = ""
    remote_desktop_addr: str = ""


class RewriteInitData(Effect, frozen=True):
    """Replace a running app's init_data.xml and tell it to read the file again."""

    slot: int
    init_data: InitData


class UpdateHeartbeat(Effect, frozen=True):
    """Change what the heartbeat tells every app."""

    memory_allowed: float
    network_suspended: bool
