"""What a running app and its project say to each other: trickles, early uploads, graphics."""

from ...model.keys import Key
from ...model.launch import OutputFile, Sealed
from ...protocol.apps import InitData
from . import Effect, Event, message


@message
class TrickleSent(Event):
    """`data` is the app's file as written: a <variety> line, then the body.

    The file is removed once this is stored, so a crash may repeat a trickle but not lose it.
    """

    key: Key
    attempt: int
    data: bytes


@message
class DeliverTrickle(Effect):
    """A task that is not running finds the message when it next runs."""

    key: Key
    slot: int
    time: int
    body: bytes


@message
class UploadRequested(Event):
    """Repeats at each start of the task until `TellUploadStatus` has answered it."""

    key: Key
    attempt: int
    open_name: str


@message
class SealEarly(Effect):
    """Seal a copy of one output while its task runs. `CollectTask` keeps that copy."""

    key: Key
    slot: int
    output: OutputFile


@message
class SealedEarly(Event):
    key: Key
    sealed: Sealed


@message
class TellUploadStatus(Effect):
    key: Key
    slot: int
    open_name: str
    status: int  # 0 for a success


@message
class GraphicsOffered(Event):
    """Addresses from the app: an http(s) URL and a host:port. An empty one is not news."""

    key: Key
    attempt: int
    web_graphics_url: str = ""
    remote_desktop_addr: str = ""


@message
class RewriteInitData(Effect):
    """Replace a running app's init_data.xml and tell it to read the file again."""

    slot: int
    init_data: InitData


@message
class InformApps(Effect):
    """What heartbeats say from now on, to all apps."""

    memory_allowed: float
    network_suspended: bool
