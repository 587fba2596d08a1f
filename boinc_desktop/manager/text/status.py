"""The status of a core in the volunteer's language, for Home, Computers and the tray.

`control.status` decides it. This adds a line of detail, and combines several computers.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from ...control.client import Activity
from ...control.replica import Replica
from ...control.status import (
    CoreStatus,
    Formats,
    StatusKind,
    pausing_rule,
    runs_anyway_for,
    status_of,
    suspend_reason,
)
from ...protocol import templates
from ...protocol.codes import CPU, Mode, SuspendReason
from ...protocol.gui_rpc import Reason, TaskView
from .format import counted, moment, number, sentence, task_count, tr
from .translation import joined, translated

# The `resource` of a reason that is about all GPUs, or about transfers.
GPU, NETWORK = "GPU", "network"
RUNS_ANYWAY = "runs_anyway"  # the code of the remark that the rules are overridden for a while

STATUS_ICONS = {
    StatusKind.RUNNING: ("pulse", "accent"),
    StatusKind.PAUSED: ("pause", "muted"),
    StatusKind.WAITING: ("clock", "muted"),
    StatusKind.ATTENTION: ("alert", "warning"),
}


class IdleReason(Struct, frozen=True):
    """One reason why more is not running, as a sentence and as the core gave it."""

    text: str
    reason: Reason
    resource: str = ""


class Summary(Struct, frozen=True):
    kind: StatusKind
    headline: str
    detail: str = ""
    running: tuple[TaskView, ...] = ()
    busy_cores: int = 0
    idle_reasons: tuple[IdleReason, ...] = ()


def summarize(replica: Replica, now: float, clock_offset: float = 0.0) -> Summary:
    """The status of one core.

    Its clock is `clock_offset` ahead of `now`, which times are given by.
    """
    formats = Formats(number, lambda when: moment(when, now))
    status = status_of(replica, now, formats, clock_offset)
    return Summary(
        status.kind,
        translated(status.headline),
        _detail(replica, status),
        status.running,
        status.busy_cores,
        tuple(_idle_reasons(replica, status, now)),
    )


def combined(summaries: Sequence[Summary]) -> Summary:
    """The status of several computers together."""
    if len(summaries) == 1:
        return summaries[0]
    kinds = Counter(summary.kind for summary in summaries)
    if kinds[StatusKind.PAUSED] == len(summaries):
        return Summary(StatusKind.PAUSED, tr("Every computer is paused"))
    if not kinds[StatusKind.RUNNING]:
        return Summary(StatusKind.WAITING, tr("No computer is running tasks"))
    headline = tr("Running {tasks} on {busy} of {total} computers").format(
        tasks=task_count(sum(len(summary.running) for summary in summaries)),
        busy=number(kinds[StatusKind.RUNNING]),
        total=number(len(summaries)),
    )
    return Summary(StatusKind.RUNNING, headline, busy_cores=sum(s.busy_cores for s in summaries))


def _detail(replica: Replica, status: CoreStatus) -> str:
    """The line under the headline."""
    if status.running and replica.status.bd_finishing:
        return tr("Computing pauses once they are finished.")
    if status.running and replica.status.bd_pausing:
        return tr("Each pauses at its next checkpoint.")
    if status.running:
        return _projects_served(replica, status.running)
    if status.pause_reason:
        return _resumption(replica.status.task_suspend_reason)
    if status.headline.template == templates.STATUS_PAUSED_UNTIL:
        return tr("Computing then resumes by itself.")
    if status.headline.template == templates.STATUS_CONTACTING:
        urls = (url for url, each in replica.projects.all.items() if each.scheduler_rpc_in_progress)
        return replica.project_name(next(urls))
    return ""


def _idle_reasons(replica: Replica, status: CoreStatus, now: float) -> Iterator[IdleReason]:
    if reason := status.pause_reason:
        yield IdleReason(sentence(reason.text, reason.wording), reason)
    for idle in status.idle:
        text = joined(translated(idle.text), reason_text(idle.reason, now))
        yield IdleReason(text, idle.reason, idle.resource)
    computing = status.kind in (StatusKind.RUNNING, StatusKind.WAITING) and replica.projects.all
    said = any(idle.reason.code == "user_request" for idle in status.idle)
    if computing and replica.status.network_mode == Mode.NEVER and not said:
        yield IdleReason(sentence(templates.YOU_PAUSED_NETWORK()), Reason("user_request"))
    yield from _other_pauses(replica, status)
    yield from _overrides(replica, now)


def _other_pauses(replica: Replica, status: CoreStatus) -> Iterator[IdleReason]:
    """The pauses of the GPU and the network by a rule, if they hold up work and go unsaid."""

    def remark(text: str, cause: SuspendReason, resource: str) -> IdleReason:
        reason = suspend_reason(cause)
        return IdleReason(joined(text, sentence(reason.text, reason.wording)), reason, resource)

    said = any(idle.resource not in ("", CPU) for idle in status.idle)
    cause = None if said else pausing_rule(replica.status, "gpu")
    if cause and any(GPU in task.resources for task in replica.tasks.all.values()):
        yield remark(tr("The GPU is paused."), cause, GPU)
    if replica.transfers.all and (cause := pausing_rule(replica.status, "network")):
        yield remark(tr("Transfers are paused."), cause, NETWORK)


def _overrides(replica: Replica, now: float) -> Iterator[IdleReason]:
    """A remark for each activity that runs anyway, so that the volunteer can end that."""
    texts: tuple[tuple[Activity, str, str], ...] = (
        ("run", "", tr("Tasks run anyway until {time}. Then your pauses apply again.")),
        ("gpu", GPU, tr("The GPU runs anyway until {time}. Then your pauses apply again.")),
        (
            "network",
            NETWORK,
            tr("Transfers run anyway until {time}. Then your pauses apply again."),
        ),
    )
    for activity, resource, text in texts:
        if seconds := runs_anyway_for(replica.status, activity):
            said = text.format(time=moment(now + seconds, now))
            yield IdleReason(said, Reason(RUNS_ANYWAY), resource)


def _projects_served(replica: Replica, running: tuple[TaskView, ...]) -> str:
    urls = {task.project_url for task in running}
    name = replica.project_name(running[0].project_url)
    return counted(len(urls), tr("For {project}").format(project=name), tr("For {count} projects"))


def _resumption(cause: SuspendReason) -> str:
    return {
        SuspendReason.BATTERIES: tr("Computing resumes when the computer is plugged in."),
        SuspendReason.USER_ACTIVE: tr("Computing resumes when you are away."),
        SuspendReason.NO_RECENT_INPUT: tr("Computing resumes when the computer is next used."),
        SuspendReason.EXCLUSIVE_APP: tr("Computing resumes when that program ends."),
        SuspendReason.DISK: tr("Computing resumes when there is space."),
    }.get(cause, tr("Computing resumes by itself."))


def reason_text(reason: Reason, now: float) -> str:
    """A reason as a sentence, with when it ends if that is known."""
    if reason.until and reason.until > now:
        retried = reason.code in ("no_work", "unreachable", "tasks_failing", "asked_to_wait")
        text = tr("{reason} Next try at {time}.") if retried else tr("{reason} Until {time}.")
        return text.format(
            reason=sentence(reason.text, reason.wording), time=moment(reason.until, now)
        )
    return sentence(reason.text, reason.wording)
