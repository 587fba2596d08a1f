"""What the core and the runner say to each other: one JSON object to a line.

The runner opens with `Hello`. For each task the core then hands it a socket, and the runner starts
a supervisor to serve it. The core sends `StartApp`, then `ControlApp`, `ToApp`, `SetDuty` and
`SetReportRate`. The supervisor answers `Refused`, or else `Running`, any number of `AppReport` and
`FromApp`, and `Ended`. `Expose` is answered with `Exposed`. A graphics program's supervisor takes
no orders after its `StartApp`.
Closing a socket kills whatever depends on it.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple, get_args


class Hello(NamedTuple):
    level: str  # a value of model.launch.Level
    detail: str
    uid: int  # of apps
    gid: int
    root: str  # the data directory as an app without namespaces names it


class StartApp(NamedTuple):
    level: str
    project: str
    slot: int
    argv: list[str]
    nice: int | None = None
    freezable: bool = True
    duty: float = 1.0
    heartbeat: str = ""
    sysv_key: int = -1  # -1 for the segment that is a file in the slot
    project_writable: bool = False
    read_only: Sequence[tuple[str, int]] = ()  # files of the project, and the inode checked
    outputs: Sequence[str] = ()
    devices: Sequence[str] = ()
    network: bool = False
    display: int = -1  # the X display of a graphics program; -1 for a science app
    cookie: str = ""  # of that display, in hexadecimal


class ControlApp(NamedTuple):
    control: str  # a name of model.launch.Control


class ToApp(NamedTuple):
    """A message for the app. One for the heartbeat channel is repeated every second."""

    channel: int
    text: str


class SetDuty(NamedTuple):
    duty: float


class SetReportRate(NamedTuple):
    """Somebody is looking, so report now and at every beat for this long."""

    seconds: float


class Expose(NamedTuple):
    """Relay a loopback port of the computer to this address in the task's own network."""

    service: str
    host: str
    port: int


class Exposed(NamedTuple):
    service: str
    place: str  # host:port


class Refused(NamedTuple):
    error: str
    errno: int


class Running(NamedTuple):
    pid: int


class AppReport(NamedTuple):
    """Figures of this run only, over all of the task's processes."""

    elapsed: float
    cpu_time: float
    resident: int
    swap: int
    status: str  # from the app's status channel, if there was news
    hidden_disk: int = 0  # what the core cannot see in the slot
    hidden_temporary: int = 0  # nor in its temporary directory, and deleted files that are open


class FromApp(NamedTuple):
    channel: int
    text: str


class Ended(NamedTuple):
    exit_code: int
    signal: int


Message = (
    Hello | StartApp | ControlApp | ToApp | SetDuty | SetReportRate | Expose
    | Exposed | Refused | Running | AppReport | FromApp | Ended
)  # fmt: skip

_KINDS = {kind.__name__: kind for kind in get_args(Message)}

WEB, DESKTOP = SERVICES = ("web", "desktop")

SANDBOX_ROOT = "/boinc"  # the data directory as an app with namespaces names it


def encode(message: Message) -> bytes:
    return json.dumps({type(message).__name__: message._asdict()}).encode() + b"\n"


def decode(line: bytes) -> Message:
    try:
        ((name, fields),) = json.loads(line).items()
        message: Message = _KINDS[name](**fields)
    except (AttributeError, KeyError, TypeError, RecursionError) as error:
        raise ValueError(f"not a message of the runner's protocol: {line[:80]!r}") from error
    return message
