"""What a running app and its project say to each other: trickles, early uploads, graphics."""

from ...model.keys import Key
from ...model.launch import OutputFile, Sealed
from ...protocol.app_api import InitData
from . import Effect, Event


class TrickleSent(Event, frozen=True):
    """`data` is the app's file as written: a <variety> line, then the body.

    The file is removed once this is stored, so a crash may repeat a trickle but not lose it.
    """

    key: Key
    attempt: int
    data: bytes


class DeliverTrickle(Effect, frozen=True):
    """A task that is not running finds the message when it next runs."""

    key: Key
    slot: int
    time: int
    body: bytes


class UploadRequested(Event, frozen=True):
    """Repeats at each start of the task until `TellUploadStatus` has answered it."""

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
    """Addresses from the app: an http(s) URL and a host:port. An empty one is not news."""

    key: Key
    attempt: int
    web_graphics_url: str = ""
    remote_desktop_addr: str = ""


class RewriteInitData(Effect, frozen=True):
    """Replace a running app's init_data.xml and tell it to read the file again."""

    slot: int
    init_data: InitData


class UpdateHeartbeat(Effect, frozen=True):
    """What heartbeats say from now on, to all apps."""

    memory_allowed: float
    network_suspended: bool
