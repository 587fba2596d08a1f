"""What the engine and the runtime tell each other about an app's process."""

import enum

from msgspec import Struct

from ..protocol import templates
from ..protocol.app_api import InitData
from .files import Content, FileFault
from .host import Gpu
from .keys import Key
from .tasks import Progress


class Role(enum.Enum):
    PROGRAM = enum.auto()  # a file of the app version
    INPUT = enum.auto()
    OUTPUT = enum.auto()


class Grant(enum.Enum):
    """What a volunteer may allow a project's apps beyond the sandbox."""

    NETWORK = "network"
    ACCOUNT_KEY = "account_key"
    VIRTUALBOX = "virtualbox"
    CONTAINERS = "containers"

    @property
    def opens(self) -> str:
        """What the volunteer gives up with it, in sentences about the project."""
        return {
            Grant.NETWORK: templates.NETWORK_OPENS,
            Grant.ACCOUNT_KEY: templates.ACCOUNT_KEY_OPENS,
            Grant.VIRTUALBOX: templates.VIRTUALBOX_OPENS,
            Grant.CONTAINERS: templates.CONTAINERS_OPENS,
        }[self]()


def host_needs(plan_class: str) -> frozenset[Grant]:
    """Which of the host's own services an app of this plan class runs in."""
    words = {Grant.VIRTUALBOX: "vbox", Grant.CONTAINERS: "docker"}
    return frozenset(grant for grant, word in words.items() if word in plan_class)


class SlotFile(Struct, frozen=True):
    name: str  # in the project's directory
    slot_name: str
    role: Role
    copy: bool = False
    signed: bool = False
    content: Content | None = None  # what it must hold; None for an output or the volunteer's own


class Launch(Struct, frozen=True):
    """All that the runtime needs to start a task's app.

    The runtime completes `init_data` with the paths and ids that the app will see.
    """

    key: Key
    attempt: int
    slot: int
    fresh: bool  # a new attempt: empty the slot, delete any outputs, and set the slot up
    program: str
    arguments: tuple[str, ...]
    files: tuple[SlotFile, ...]
    init_data: InitData
    command_line: str = ""  # the arguments unsplit, as Windows takes them
    resume_from: Progress = Progress()
    api_version: str = ""
    nice: int | None = 19  # None leaves the priority alone
    plain_cpu: bool = True  # no GPU, VM or container, so a signal may freeze it
    throttled: bool = True
    cpus: float = 1.0  # how many of this computer's CPUs it can keep busy
    gpus: tuple[Gpu, ...] = ()
    memory_allowed: float = 0.0
    grants: frozenset[Grant] = frozenset()  # without ACCOUNT_KEY the authenticator is left out
    starts_containers: bool = False


class Control(enum.Enum):
    """What a running app can be told to do."""

    SUSPEND = enum.auto()
    FREEZE = enum.auto()  # suspend, and stop a plain CPU task at once
    RESUME = enum.auto()
    QUIT = enum.auto()
    ABORT = enum.auto()


class Postponement(Struct, frozen=True):
    """The content of a temporary-exit file."""

    seconds: float
    reason: str = ""
    notice: bool = False


class Loss(Struct, frozen=True):
    """Evidence that a part of a task's work is missing, stale or another task's."""

    what: str
    certain: bool = True  # False if its own app may have deleted or changed the file


class ProcessExit(Struct, frozen=True):
    """How an app's process ended. `policy.task_exit` decides what that means for the task."""

    exit_code: int = 0
    signal: int = 0
    finish_status: int | None = None  # from the finish file, if there is one
    postponement: Postponement | None = None
    loss: Loss | None = None


class OutputFile(Struct, frozen=True):
    name: str
    slot_name: str
    copy: bool = False
    optional: bool = False
    gzip: bool = False
    sticky: bool = False  # a copy stays in the project's directory
    max_bytes: float = 0.0


class Sealed(Struct, frozen=True):
    """An output that was moved out of the app's reach, to be uploaded.

    A missing optional output has neither `content` nor `fault`.
    """

    name: str
    content: Content | None = None
    fault: FileFault | None = None


class Level(enum.Enum):
    """The kind of sandbox."""

    NAMESPACES = "namespaces"  # bubblewrap and seccomp
    LANDLOCK = "landlock"  # Landlock and seccomp
    ACCOUNT = "account"  # Windows: a restricted token of a dedicated account, without network
    TOKEN = "token"  # Windows: a restricted token, which leaves the network open
    PROFILE = "profile"  # macOS: a sandbox profile
    NONE = "none"

    @property
    def leaves_open(self) -> frozenset[Grant]:
        """What apps have at this level without being granted it."""
        if self is Level.NONE:
            return frozenset(Grant) - {Grant.ACCOUNT_KEY}
        return frozenset({Grant.NETWORK} if self is Level.TOKEN else ())


class Isolation(Struct, frozen=True):
    """The confinement that a probe confirmed."""

    level: Level
    separate_user: bool = False
    detail: str = ""  # for the volunteer: what is in force, and why not more
