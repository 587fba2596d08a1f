"""Decides a task's outcome: from how its process exited, a limit that it passed, or its deadline.

`RULES` has a row for each `Cause` of failure, with the party at fault, the state and exit status to
report, and the text for the volunteer. `backoff_for` derives the back-off from the party. A cause
that can pass is not in the table: it makes the task wait. See `handle_exited_app` in
client/app_control.cpp.
"""

import enum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..model.launch import ProcessExit
from ..model.tasks import Cause, EarlyExits, Progress, Task, TaskOutcome
from ..protocol import templates
from ..protocol.codes import ExitStatus, TaskState
from ..protocol.templates import Template
from ..protocol.wording import wording_of
from ..protocol.work import Workunit
from .backoff import DAY

_ERROR, _ABORTED, _NOT_SENT = TaskState.COMPUTE_ERROR, TaskState.ABORTED, TaskState.UPLOAD_FAILED

FAILURES_BEFORE_BACKOFF = 3
MOST_EARLY_EXITS = 100
_PROMPT_RESTARTS = 5  # after so many interruptions, each further one makes the task wait longer
_LONGEST_RESTART_DELAY = 600.0

_SIGNAL_NAMES = {
    4: templates.ILLEGAL_INSTRUCTION,
    6: templates.APP_ABORTED,
    8: templates.ARITHMETIC_ERROR,
    11: templates.BAD_MEMORY_ACCESS,
}
_FROM_OUTSIDE = {1, 2, 3, 9, 15}  # hang-up, interrupt, quit, kill, terminate
_CAUGHT_A_SIGNAL = 193  # the BOINC library's exit code after a crash
# Windows status codes arrive as signed exit codes. These mean Ctrl-C, a shutdown or a log-off.
_ENDED_BY_WINDOWS = {0xC000013A, 0x40010004, 0xC0000142, 0xC000026B}
_WINDOWS_CRASHES = {
    0xC0000005: templates.BAD_MEMORY_ACCESS,
    0xC0000017: templates.OUT_OF_MEMORY,
    0xC000001D: templates.ILLEGAL_INSTRUCTION,
    0xC000007B: templates.LIBRARY_FOR_OTHER_CPU,
    0xC0000094: templates.ARITHMETIC_ERROR,
    0xC00000FD: templates.STACK_OVERFLOW,
    0xC0000135: templates.LIBRARY_MISSING,
    0xC0000139: templates.LIBRARY_LACKS_FUNCTION,
    0xC0000409: templates.APP_ABORTED,
}

# As in BOINC's ACTIVE_TASK::init: so short a bound is a project's mistake, and is replaced.
SHORTEST_TIME_BOUND = 120.0
FALLBACK_TIME_BOUND = 12 * 3600.0


class Party(enum.Enum):
    """Who is at fault for a failure."""

    JOB = enum.auto()
    APP = enum.auto()
    PROJECT = enum.auto()
    VOLUNTEER = enum.auto()
    COMPUTER = enum.auto()
    SANDBOX = enum.auto()


class Backoff(enum.Flag):
    """What several such failures in a row lead to."""

    NONE = 0
    FETCH_LESS = enum.auto()
    ONE_AT_A_TIME = enum.auto()


class FailureRule(NamedTuple):
    party: Party
    state: TaskState
    status: ExitStatus | None  # None for the app's own, or the error number of a file
    template: Template | None  # None where the text is given whole, as the detail `text`
    deliberate: bool = False  # the party chose to end the task, so nothing went wrong


# fmt: off
RULES = {
    Cause.BAD_JOB: FailureRule(Party.PROJECT, _ERROR, ExitStatus.DOWNLOAD_FAILED, None),
    Cause.DOWNLOAD_FAILED: FailureRule(Party.PROJECT, _ERROR, ExitStatus.DOWNLOAD_FAILED,
        templates.DOWNLOAD_FAILED),
    Cause.UPLOAD_FAILED: FailureRule(Party.PROJECT, _NOT_SENT, ExitStatus.UPLOAD_FAILED,
        templates.UPLOAD_FAILED),
    Cause.ABORTED_BY_PROJECT: FailureRule(Party.PROJECT, _ABORTED, ExitStatus.ABORTED_BY_PROJECT,
        templates.ABORTED_BY_PROJECT, deliberate=True),

    Cause.TIME_LIMIT: FailureRule(Party.JOB, _ABORTED, ExitStatus.TIME_LIMIT,
        templates.TIME_LIMIT),
    Cause.SLOT_LIMIT: FailureRule(Party.JOB, _ABORTED, ExitStatus.DISK_LIMIT,
        templates.SLOT_LIMIT),
    Cause.MEMORY_LIMIT: FailureRule(Party.JOB, _ABORTED, ExitStatus.MEMORY_LIMIT,
        templates.MEMORY_LIMIT),

    Cause.COULD_NOT_START: FailureRule(Party.APP, _ERROR, ExitStatus.COULD_NOT_START,
        templates.COULD_NOT_START),
    Cause.APP_FAILED: FailureRule(Party.APP, _ERROR, None, None),
    Cause.TOO_MANY_EXITS: FailureRule(Party.APP, _ERROR, ExitStatus.TOO_MANY_EXITS,
        templates.TOO_MANY_EXITS),
    Cause.BAD_OUTPUT: FailureRule(Party.APP, _ERROR, None, templates.BAD_OUTPUT),

    Cause.WITHHELD: FailureRule(Party.SANDBOX, _ERROR, None,
        templates.WITHHELD),

    Cause.ABORTED_BY_USER: FailureRule(Party.VOLUNTEER, _ABORTED, ExitStatus.ABORTED_BY_USER,
        templates.ABORTED_BY_USER, deliberate=True),
    Cause.ABORTED_BY_MANAGER: FailureRule(Party.VOLUNTEER, _ABORTED, ExitStatus.ABORTED_BY_CLIENT,
        templates.ABORTED_BY_MANAGER, deliberate=True),
    Cause.DOWNLOAD_STOPPED: FailureRule(Party.VOLUNTEER, _ERROR, ExitStatus.DOWNLOAD_FAILED,
        templates.DOWNLOAD_FAILED, deliberate=True),
    Cause.UPLOAD_STOPPED: FailureRule(Party.VOLUNTEER, _NOT_SENT, ExitStatus.UPLOAD_FAILED,
        templates.UPLOAD_FAILED, deliberate=True),
    Cause.VERSION_REMOVED: FailureRule(Party.VOLUNTEER, _ABORTED, ExitStatus.ABORTED_BY_CLIENT,
        templates.VERSION_REMOVED, deliberate=True),
    Cause.CLIENT_EXITING: FailureRule(Party.VOLUNTEER, _ABORTED, ExitStatus.CLIENT_EXITING,
        templates.CLIENT_EXITING, deliberate=True),
    Cause.OVERDUE: FailureRule(Party.VOLUNTEER, _ABORTED, ExitStatus.OVERDUE,
        templates.OVERDUE, deliberate=True),
    Cause.GRANT_DECLINED: FailureRule(Party.VOLUNTEER, _ABORTED, ExitStatus.ABORTED_BY_USER,
        templates.GRANT_DECLINED, deliberate=True),

    Cause.UNSTARTED_LATE: FailureRule(Party.COMPUTER, _ABORTED, ExitStatus.UNSTARTED_LATE,
        templates.UNSTARTED_LATE),
    Cause.NO_DISK: FailureRule(Party.COMPUTER, _ABORTED, ExitStatus.DISK_LIMIT,
        templates.LATE_WITHOUT_DISK),
    Cause.NO_MEMORY: FailureRule(Party.COMPUTER, _ABORTED, ExitStatus.MEMORY_LIMIT,
        templates.LATE_WITHOUT_MEMORY),
    Cause.NO_GRANT: FailureRule(Party.COMPUTER, _ABORTED, ExitStatus.UNSTARTED_LATE,
        templates.LATE_WITHOUT_GRANT),
    Cause.NO_VIRTUALIZER: FailureRule(Party.COMPUTER, _ABORTED, ExitStatus.UNSTARTED_LATE,
        templates.LATE_WITHOUT_VIRTUALIZER),
    Cause.INTERRUPTED: FailureRule(Party.COMPUTER, _ERROR, ExitStatus.TOO_MANY_EXITS,
        templates.LATE_AND_INTERRUPTED),
    Cause.OUTPUT_LOST: FailureRule(Party.COMPUTER, _NOT_SENT, ExitStatus.UPLOAD_FAILED,
        templates.OUTPUT_LOST),
}
# fmt: on

_BOTH = Backoff.FETCH_LESS | Backoff.ONE_AT_A_TIME
_BACKOFFS = {
    Party.JOB: _BOTH,
    Party.APP: _BOTH,
    Party.SANDBOX: _BOTH,
    Party.PROJECT: Backoff.FETCH_LESS,
    Party.VOLUNTEER: Backoff.NONE,
    Party.COMPUTER: Backoff.NONE,
}


def failure(cause: Cause, /, status: int = 0, **details: str | float) -> TaskOutcome:
    """The outcome for a cause of failure. `status` is used only if the cause's rule names none."""
    rule = RULES[cause]
    text = rule.template(**details) if rule.template else details["text"]
    assert isinstance(text, str)
    return TaskOutcome(rule.state, rule.status or status, str(text), cause, wording_of(text))


def backoff_for(outcome: TaskOutcome | None) -> Backoff:
    if outcome is None or outcome.cause is None or (rule := RULES[outcome.cause]).deliberate:
        return Backoff.NONE
    return _BACKOFFS[rule.party]


class Restart(Struct, frozen=True):
    """The task is to be started again after `delay` seconds."""

    exits: EarlyExits  # with this one counted
    delay: float = 0.0
    reason: str = ""


def interpret_exit(
    process_exit: ProcessExit, exits: EarlyExits, asked_to_quit: bool, overdue: bool
) -> TaskOutcome | Restart | None:
    """What a process's exit means for its task. None if it only quit as it was asked to."""
    by_windows = process_exit.exit_code % (1 << 32) in _ENDED_BY_WINDOWS
    interrupted = asked_to_quit or by_windows or process_exit.signal in _FROM_OUTSIDE
    if interrupted and process_exit.finish_status is not None:
        # It was done already; running it again wastes that.
        return outcome_of(process_exit.finish_status)
    if asked_to_quit:
        return None
    if by_windows:
        return _interrupted(exits, 0, templates.ENDED_BY_WINDOWS(), overdue)
    if interrupted:
        return _interrupted(
            exits, 0, templates.ENDED_BY_SIGNAL(signal=process_exit.signal), overdue
        )
    if process_exit.signal:
        message = templates.CRASHED_WITH_SIGNAL(signal=process_exit.signal)
        if meaning := _SIGNAL_NAMES.get(process_exit.signal):
            message = templates.CRASHED_WITH_KNOWN_SIGNAL(
                signal=process_exit.signal, meaning=meaning()
            )
        return failure(Cause.APP_FAILED, process_exit.signal, text=message)
    if wait := process_exit.postponement:
        seconds = wait.seconds if 0 <= wait.seconds <= 86_400 else 300
        return _interrupted(exits, seconds, wait.reason, overdue)
    if process_exit.exit_code or process_exit.finish_status is not None:
        return outcome_of(process_exit.exit_code or process_exit.finish_status or 0)
    if exits.count >= MOST_EARLY_EXITS:
        return failure(Cause.TOO_MANY_EXITS, count=exits.count + 1)
    return Restart(replace(exits, count=exits.count + 1), 0, templates.EXITED_EARLY())


def _interrupted(
    exits: EarlyExits, delay: float, reason: str, overdue: bool
) -> TaskOutcome | Restart:
    """Restart an interrupted task. The cause may pass, so it fails only after its deadline."""
    count = exits.interruptions + 1
    if overdue and count > MOST_EARLY_EXITS:
        return failure(Cause.INTERRUPTED, count=count)
    least = min(_LONGEST_RESTART_DELAY, 10.0 * max(0, count - _PROMPT_RESTARTS))
    return Restart(replace(exits, interruptions=count), max(delay, least), reason)


def outcome_of(code: int) -> TaskOutcome:
    """The outcome for an exit code, or for the status in a finish file."""
    if code == 0:
        return TaskOutcome(TaskState.UPLOADED)
    if meaning := _WINDOWS_CRASHES.get(status := code % (1 << 32)):
        message = templates.CRASHED_WITH_STATUS(status=status, meaning=meaning())
    elif code == _CAUGHT_A_SIGNAL:
        message = templates.CRASHED_WITH_CODE(code=code)
    else:
        message = templates.FAILED_WITH_CODE(code=code)
    return failure(Cause.APP_FAILED, code, text=message)


def time_bound(workunit: Workunit, flops: float) -> float:
    bound = workunit.rsc_fpops_bound / flops
    return bound if bound >= SHORTEST_TIME_BOUND else FALLBACK_TIME_BOUND


def overrun(workunit: Workunit, progress: Progress, seconds: float) -> TaskOutcome | None:
    """The outcome if a task has passed its job's disk bound, or its time bound of `seconds`."""
    if progress.elapsed > seconds:
        return failure(Cause.TIME_LIMIT, seconds=seconds)
    if 0 < workunit.rsc_disk_bound < progress.disk:
        size, bound = megabytes(progress.disk), megabytes(workunit.rsc_disk_bound)
        return failure(Cause.SLOT_LIMIT, size=size, bound=bound)
    return None


def too_large(workunit: Workunit, memory: float, limit: float) -> TaskOutcome | None:
    """The outcome if a task's memory is over both its job's bound and the volunteer's limit."""
    bound = workunit.rsc_memory_bound
    if bound > 0 and limit > 0 and memory > max(bound, limit):
        return failure(
            Cause.MEMORY_LIMIT,
            size=megabytes(memory),
            bound=megabytes(bound),
            limit=megabytes(limit),
        )
    return None


def late_abort(task: Task, running: bool, max_overdue_days: float) -> tuple[float, Cause] | None:
    """When a late task is aborted, and why.

    A late result may still be of use, so a started task goes on unless the volunteer objects, or
    it cannot go on and keeps other work out.
    """
    deadline = task.result.report_deadline
    if deadline <= 0:
        return None
    if not (task.started or running):
        return deadline, Cause.UNSTARTED_LATE
    if task.disk_needed:
        return deadline, Cause.NO_DISK
    if task.memory_needed:
        return deadline, Cause.NO_MEMORY
    return (deadline + max_overdue_days * DAY, Cause.OVERDUE) if max_overdue_days >= 0 else None


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.{int(size < 1e7)}f} MB"
