"""The operations of GUI RPC as typed, blocking methods, for our core and the stock client."""

from typing import Literal, Self, TypeVar

from .. import APP_NAME
from ..protocol.codec import build, locate, tag_of
from ..protocol.codes import PROTOCOL_VERSION, Mode
from ..protocol.gui import (
    Changes,
    LogLine,
    NoticeView,
    ProjectView,
    StatusView,
    TaskView,
    TransferView,
)
from ..protocol.markup import Element, ProtocolError
from .connection import TIMEOUT, Connection, Endpoint, elements
from .errors import ControlError

R = TypeVar("R")

Activity = Literal["run", "gpu", "network"]
TaskAction = Literal["suspend", "resume", "abort"]
TransferAction = Literal["retry", "abort"]
ProjectAction = Literal[
    "update",
    "suspend",
    "resume",
    "nomorework",
    "allowmorework",
    "detach_when_done",
    "dont_detach_when_done",
    "reset",
    "detach",
]


class Client(Connection):
    """Connects and authenticates when it is made. Every failure is a `ControlError`."""

    def __init__(self, endpoint: Endpoint, timeout: float = TIMEOUT) -> None:
        super().__init__(endpoint, timeout)
        major, minor, release = PROTOCOL_VERSION
        # Consent to a project's terms is accepted only from a program that has given its name.
        greeting = elements(major=major, minor=minor, release=release, name=APP_NAME)
        try:
            self.call("exchange_versions", greeting)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def status(self) -> StatusView:
        return one(StatusView, self.call("get_cc_status"))

    def projects(self) -> list[ProjectView]:
        return every(ProjectView, self.call("get_project_status"))

    def tasks(self) -> list[TaskView]:
        return every(TaskView, self.call("get_results"))

    def transfers(self) -> list[TransferView]:
        return every(TransferView, self.call("get_file_transfers"))

    def messages(self, after: int = 0) -> list[LogLine]:
        return every(LogLine, self.call("get_messages", elements(seqno=after)))

    def notices(self, after: int = 0) -> list[NoticeView]:
        return every(NoticeView, self.call("get_notices", elements(seqno=after)))

    def changes(self, epoch: str, revision: int, wait: float) -> Changes:
        """What has changed since `revision`, waiting up to `wait` seconds. Our core only."""
        request = elements(epoch=epoch, revision=revision, wait=wait)
        return one(Changes, self.call("bd_get_changes", request, patience=wait))

    def set_mode(self, mode: Mode, seconds: float = 0.0, of: Activity = "run") -> None:
        """Set a mode for `seconds`, or for good if that is 0."""
        self.call(f"set_{of}_mode", elements(**{mode.name.lower(): True}, duration=seconds))

    def pause(self, seconds: float = 0.0) -> None:
        """Stop computing for `seconds`, or until `resume` if that is 0."""
        self.set_mode(Mode.NEVER, seconds)

    def resume(self) -> None:
        """End a pause of either kind."""
        lasting = self.status().task_mode_perm
        self.set_mode(Mode.AUTO if lasting is Mode.NEVER else lasting)

    def act_on_task(self, action: TaskAction, project_url: str, name: str) -> None:
        self.call(f"{action}_result", elements(project_url=project_url, name=name))

    def act_on_project(self, action: ProjectAction, project_url: str) -> None:
        self.call(f"project_{action}", elements(project_url=project_url))

    def act_on_transfer(self, action: TransferAction, project_url: str, name: str) -> None:
        self.call(f"{action}_file_transfer", elements(project_url=project_url, filename=name))

    def set_consent(self, given: bool) -> None:
        """Allow tasks to run where there is no sandbox, or take that back. Our core only."""
        self.call("bd_set_consent", elements(given=int(given)))

    def quit(self) -> None:
        """Ask the core to stop its tasks and exit."""
        self.call("quit")


def one(kind: type[R], reply: Element) -> R:
    """A value that we cannot read, such as a state that a later BOINC added, keeps its default."""
    try:
        return build(kind, locate(tag_of(kind), reply), [])
    except ProtocolError as error:
        raise ControlError(f"The core's answer cannot be read: {error}.") from None


def every(kind: type[R], reply: Element) -> list[R]:
    try:
        return [build(kind, element, []) for element in reply.descend(tag_of(kind))]
    except ProtocolError as error:
        raise ControlError(f"The core's answer cannot be read: {error}.") from None
