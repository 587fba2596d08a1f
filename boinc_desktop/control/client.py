"""The operations of GUI RPC as typed, blocking methods, for our core and the stock client.

BOINC's counterpart is `RPC_CLIENT`, in `lib/gui_rpc_client_ops.cpp`.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, Self, TypeVar

from .. import APP_NAME
from ..protocol import templates
from ..protocol.account_manager import ManagerInfo
from ..protocol.codec import build, emit, emit_fields, locate, tag_of
from ..protocol.codes import PROTOCOL_VERSION, Mode
from ..protocol.config import ProxyInfo
from ..protocol.gui_rpc import (
    Changes,
    LogLine,
    NoticeView,
    ProjectView,
    ServerVersion,
    StatusView,
    TaskView,
    TransferView,
)
from ..protocol.gui_rpc_extensions import (
    ForecastView,
    PastTask,
    ProjectStatistics,
)
from ..protocol.health import by_recency, latest
from ..protocol.host import DiskUsageSummary, HostInfo, Probe
from ..protocol.prefs import DailyTransfers
from ..protocol.scheduler import Keywords
from ..protocol.wording import error_text
from ..protocol.xml_reader import Element, ProtocolError
from .connection import TIMEOUT, Connection, Endpoint, elements
from .errors import ControlError, Unsupported
from .turns import turn

if TYPE_CHECKING:
    from .observations import Observations

R = TypeVar("R")

_QUIT_SECONDS = 75.0  # for apps to quit before a detach or a reset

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
    """A connection to a core. The constructor connects and authenticates.

    Every failure is a `ControlError`. A method marked "our core only" raises `Unsupported` on a
    stock client.
    """

    def __init__(self, endpoint: Endpoint, timeout: float = TIMEOUT) -> None:
        super().__init__(endpoint, timeout)
        # If set, it keeps what a stock client forgets, for `history` and `statistics`.
        self.observations: Observations | None = None
        major, minor, release = PROTOCOL_VERSION
        # Consent to a project's terms is accepted only from a program that has given its name.
        greeting = elements(major=major, minor=minor, release=release, name=APP_NAME)
        try:
            self.version = one(ServerVersion, self.call("exchange_versions", greeting))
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
        """The lines of the event log whose sequence number is above `after`."""
        return every(LogLine, self.call("get_messages", elements(seqno=after)))

    def notices(self, after: int = 0) -> list[NoticeView]:
        return every(NoticeView, self.call("get_notices", elements(seqno=after)))

    def changes(self, epoch: str, revision: int, wait: float) -> Changes:
        """What has changed since `revision`, waiting up to `wait` seconds. Our core only.

        If `epoch` is not the running core's, the answer is a snapshot.
        """
        request = elements(epoch=epoch, revision=revision, wait=wait)
        reply = self.call("bd_get_changes", request, extra_time=wait)
        changes = one(Changes, reply)
        for part in reply.descend(tag_of(Changes)):
            # Free the parsed rows one by one. Freeing them all at once would hold the GIL for long.
            for row in part.children:
                row.children = ()
        return changes

    def history(self, last: int = 0) -> list[PastTask]:
        """Tasks that ended, newest first. A stock client keeps only the last hour's reports.

        With `last`, it gives only so many of the latest tasks, and so many of the latest failures.
        """
        try:
            tasks = every(PastTask, self.call("bd_get_history", elements(last=last or False)))
        except Unsupported:
            tasks = every(PastTask, self.call("get_old_results"))
            tasks = self.observations.history(tasks) if self.observations else tasks
        return latest(by_recency(tasks), last)

    def statistics(self) -> list[ProjectStatistics]:
        reply = self.call("get_statistics")
        projects = every(ProjectStatistics, reply)
        if self.observations and projects and not any(reply.descend("bd_utc_offset")):
            return self.observations.with_days(projects)
        return projects

    def disk_usage(self) -> DiskUsageSummary:
        return one(DiskUsageSummary, self.call("get_disk_usage"))

    def daily_transfers(self) -> list[DailyTransfers]:
        return every(DailyTransfers, self.call("get_daily_xfer_history"))

    def host_info(self) -> HostInfo:
        return one(HostInfo, self.call("get_host_info"))

    def probes(self) -> list[Probe]:
        """What the core's probes find of idle time, power, heat and the like. Our core only."""
        return every(Probe, self.call("bd_get_probes"))

    def forecast(self) -> ForecastView:
        """The core's forecast for the tasks that it has. Our core only."""
        return one(ForecastView, self.call("bd_get_forecast"))

    def account_manager(self) -> ManagerInfo | None:
        info = one(ManagerInfo, self.call("acct_mgr_info"))
        return info if info.acct_mgr_url else None

    def proxy(self) -> ProxyInfo:
        return one(ProxyInfo, self.call("get_proxy_settings"))

    def set_proxy(self, proxy: ProxyInfo) -> None:
        self.call("set_proxy_settings", emit(proxy))

    def keywords(self, local: bool = False) -> Keywords:
        """The keywords in force, or only those chosen on this computer. Our core only."""
        tag = "local_keywords" if local else tag_of(Keywords)
        return one(Keywords, self.call("bd_get_keywords"), tag)

    def set_keywords(self, keywords: Keywords) -> None:
        """Replace the keywords chosen on this computer. Our core only."""
        self.call("bd_set_keywords", emit_fields(keywords))

    def set_grants(
        self,
        project_url: str,
        grants: Iterable[str],
        undecided: Iterable[str] = (),
        declined: Iterable[str] = (),
    ) -> None:
        """Replace the project's `bd_grants`. Our core only.

        That declines whatever it leaves out of those and of `bd_asks`, except the `undecided`.
        It also declines the `declined`, which need not have been asked for yet.
        """
        listed = "".join(elements(grant=grant) for grant in grants)
        listed += "".join(elements(undecided=grant) for grant in undecided)
        listed += "".join(elements(declined=grant) for grant in declined)
        self.call("bd_set_grants", elements(project_url=project_url) + listed)

    def set_share(self, project_url: str, share: float | None) -> None:
        """Set a project's resource share on this computer. Our core only.

        0 makes it a backup project, and None goes back to the share set at its web site.
        """
        chosen = "" if share is None else elements(share=share)
        self.call("bd_set_share", elements(project_url=project_url) + chosen)

    def run_benchmarks(self) -> None:
        """Start measuring the processor. `host_info` has the figures afterwards."""
        self.call("run_benchmarks")

    def retry_network(self) -> None:
        """Try again now whatever waits after a network failure."""
        self.call("network_available")

    def set_mode(self, mode: Mode, seconds: float = 0.0, of: Activity = "run") -> None:
        """Set a mode for `seconds`, or for good if that is 0."""
        self.call(f"set_{of}_mode", elements(**{mode.name.lower(): True}, duration=seconds))

    def pause(self, seconds: float = 0.0, of: Activity = "run") -> None:
        """Stop for `seconds`, or until `resume` if that is 0."""
        self.set_mode(Mode.NEVER, seconds, of)

    def finish_tasks(self) -> None:
        """Start no new task, and pause when the started ones are done. Our core only."""
        self.call("bd_finish_tasks")

    def pause_at_checkpoint(self) -> None:
        """Pause each task when it next saves its work. Our core only."""
        self.call("bd_pause_at_checkpoint")

    def resume(self, of: Activity = "run") -> None:
        """End a pause of any kind, or cancel one that waits for tasks or checkpoints."""
        permanent = getattr(self.status(), "task_mode_perm" if of == "run" else f"{of}_mode_perm")
        self.set_mode(Mode.AUTO if permanent is Mode.NEVER else permanent, of=of)

    def act_on_task(self, action: TaskAction, project_url: str, name: str) -> None:
        self.call(f"{action}_result", elements(project_url=project_url, name=name))

    def act_on_project(self, action: ProjectAction, project_url: str) -> None:
        # A stock client answers a detach or reset only once the apps have quit, or been killed.
        self.call(f"project_{action}", elements(project_url=project_url), extra_time=_QUIT_SECONDS)

    def act_on_transfer(self, action: TransferAction, project_url: str, name: str) -> None:
        self.call(f"{action}_file_transfer", elements(project_url=project_url, filename=name))

    def set_consent(self, given: bool) -> None:
        """Allow tasks to run where there is no sandbox, or take that back. Our core only."""
        self.call("bd_set_consent", elements(given=int(given)))

    def quit(self) -> None:
        """Ask the core to stop its tasks and exit."""
        self.call("quit")


def one(kind: type[R], reply: Element, tag: str = "") -> R:
    """The record of this kind in a reply.

    A value that we cannot read, such as a state that a later BOINC added, keeps its default.
    """
    try:
        with turn():
            return build(kind, locate(tag or tag_of(kind), reply), [])
    except ProtocolError as error:
        raise ControlError(templates.ANSWER_UNREADABLE(cause=error_text(error))) from None


def every(kind: type[R], reply: Element) -> list[R]:
    """All records of this kind in a reply, read as leniently as by `one`."""
    try:
        with turn():
            return [build(kind, element, []) for element in reply.descend(tag_of(kind))]
    except ProtocolError as error:
        raise ControlError(templates.ANSWER_UNREADABLE(cause=error_text(error))) from None
