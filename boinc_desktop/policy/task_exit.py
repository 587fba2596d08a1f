"""How a task ends without success, and what the end of an app's process means for its task.

`RULES` is the one table of endings. A row gives the party at fault, the state and exit status to
report, and the words for the volunteer. `backoff_for` derives the back-off from the party.
Whatever can pass is not in the table: it makes the task wait.

When a task is aborted for taking too much, or for being too late.
"""

import enum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..model.launch import ProcessExit
from ..model.tasks import Cause, EarlyExits, Progress, Task, TaskOutcome
from ..protocol.codes import Exit, TaskState
from ..protocol.work import Workunit
from .backoff import DAY


class Party(enum.Enum):
    JOB = enum.auto()
    APP = enum.auto()
    PROJECT = enum.auto()
    VOLUNTEER = enum.auto()
    COMPUTER = enum.auto()
    SANDBOX = enum.auto()


class Backoff(enum.Flag):
    """What several such endings in a row lead to."""

    NONE = 0
    FETCH_LESS = enum.auto()
    ONE_AT_A_TIME = enum.auto()


class EndingRule(NamedTuple):
    party: Party
    state: TaskState
    status: Exit | None  # None for the app's own, or the error number of a file
    words: str  # `{}` stands for a detail
    order: bool = False  # the party chose to end the task, so nothing went wrong


_ERROR, _ABORTED, _NOT_SENT = TaskState.COMPUTE_ERROR, TaskState.ABORTED, TaskState.UPLOAD_FAILED

# fmt: off
RULES = {
    Cause.BAD_JOB: EndingRule(Party.PROJECT, _ERROR, Exit.DOWNLOAD_FAILED, "{}"),
    Cause.DOWNLOAD_FAILED: EndingRule(Party.PROJECT, _ERROR, Exit.DOWNLOAD_FAILED,
        "{} could not be downloaded: {} ({})"),
    Cause.UPLOAD_FAILED: EndingRule(Party.PROJECT, _NOT_SENT, Exit.UPLOAD_FAILED,
        "{} could not be uploaded: {} ({})"),
    Cause.ABORTED_BY_PROJECT: EndingRule(Party.PROJECT, _ABORTED, Exit.ABORTED_BY_PROJECT,
        "the project no longer needs it", order=True),

    Cause.TIME_LIMIT: EndingRule(Party.JOB, _ABORTED, Exit.TIME_LIMIT,
        "it ran for longer than the {} s that its project allows"),
    Cause.SLOT_LIMIT: EndingRule(Party.JOB, _ABORTED, Exit.DISK_LIMIT,
        "it filled {} of disk, and its project allows {}"),
    Cause.MEMORY_LIMIT: EndingRule(Party.JOB, _ABORTED, Exit.MEMORY_LIMIT,
        "it needs {} of memory; its project stated {}, and you allow {}"),

    Cause.COULD_NOT_START: EndingRule(Party.APP, _ERROR, Exit.COULD_NOT_START,
        "the app could not be started: {}"),
    Cause.APP_FAILED: EndingRule(Party.APP, _ERROR, None, "{}"),
    Cause.TOO_MANY_EXITS: EndingRule(Party.APP, _ERROR, Exit.TOO_MANY_EXITS,
        "the app stopped {} times without finishing or checkpointing"),
    Cause.BAD_OUTPUT: EndingRule(Party.APP, _ERROR, None, "its output {} cannot be used: {}"),

    Cause.WITHHELD: EndingRule(Party.SANDBOX, _ERROR, None,
        "{}, and it could not use {}, which the sandbox withholds"),

    Cause.ABORTED_BY_USER: EndingRule(Party.VOLUNTEER, _ABORTED, Exit.ABORTED_BY_USER,
        "you aborted it", order=True),
    Cause.ABORTED_BY_MANAGER: EndingRule(Party.VOLUNTEER, _ABORTED, Exit.ABORTED_BY_CLIENT,
        "the account manager withdrew it", order=True),
    Cause.DOWNLOAD_STOPPED: EndingRule(Party.VOLUNTEER, _ERROR, Exit.DOWNLOAD_FAILED,
        "{} could not be downloaded: {} ({})", order=True),
    Cause.UPLOAD_STOPPED: EndingRule(Party.VOLUNTEER, _NOT_SENT, Exit.UPLOAD_FAILED,
        "{} could not be uploaded: {} ({})", order=True),
    Cause.VERSION_REMOVED: EndingRule(Party.VOLUNTEER, _ABORTED, Exit.ABORTED_BY_CLIENT,
        "app_info.xml no longer names its app version", order=True),
    Cause.CLIENT_EXITING: EndingRule(Party.VOLUNTEER, _ABORTED, Exit.CLIENT_EXITING,
        "the client was told to exit", order=True),
    Cause.OVERDUE: EndingRule(Party.VOLUNTEER, _ABORTED, Exit.OVERDUE,
        "it is further past its deadline than you allow", order=True),

    Cause.UNSTARTED_LATE: EndingRule(Party.COMPUTER, _ABORTED, Exit.UNSTARTED_LATE,
        "it was not started by its deadline"),
    Cause.NO_ROOM: EndingRule(Party.COMPUTER, _ABORTED, Exit.DISK_LIMIT,
        "it is past its deadline, and still waits for disk space"),
    Cause.NO_MEMORY: EndingRule(Party.COMPUTER, _ABORTED, Exit.MEMORY_LIMIT,
        "it is past its deadline, and still waits for memory"),
    Cause.INTERRUPTED: EndingRule(Party.COMPUTER, _ERROR, Exit.TOO_MANY_EXITS,
        "it is past its deadline, and was interrupted {} times without a checkpoint"),
    Cause.OUTPUT_LOST: EndingRule(Party.COMPUTER, _NOT_SENT, Exit.UPLOAD_FAILED,
        "its output {} was lost before it was uploaded"),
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

FAILURES_BEFORE_BACKOFF = 3
MOST_EARLY_EXITS = 100
_PROMPT_RESTARTS = 5  # after so many interruptions, each further one makes the task wait longer
_LONGEST_RESTART_DELAY = 600.0

_SIGNAL_NAMES = {
    4: "illegal instruction",
    6: "aborted",
    8: "arithmetic error",
    11: "bad memory access",
}
_FROM_OUTSIDE = {1, 2, 3, 9, 15}  # hang-up, interrupt, quit, kill, terminate
_CAUGHT_A_SIGNAL = 193  # the BOINC library's exit code after a crash
# Windows status codes arrive as signed exit codes. These mean Ctrl-C, a shutdown or a log-off.
_ENDED_BY_WINDOWS = {0xC000013A, 0x40010004, 0xC0000142, 0xC000026B}
_WINDOWS_CRASHES = {
    0xC0000005: "bad memory access",
    0xC0000017: "out of memory",
    0xC000001D: "illegal instruction",
    0xC000007B: "a library is for another kind of processor",
    0xC0000094: "arithmetic error",
    0xC00000FD: "stack overflow",
    0xC0000135: "a library is missing",
    0xC0000139: "a library lacks a function",
    0xC0000409: "aborted",
}


def failure(cause: Cause, *details: object, status: int = 0) -> TaskOutcome:
    """The verdict for an ending. `status` counts only where its rule names none."""
    rule = RULES[cause]
    return TaskOutcome(rule.state, rule.status or status, rule.words.format(*details), cause)


def backoff_for(verdict: TaskOutcome | None) -> Backoff:
    if verdict is None or verdict.cause is None or (rule := RULES[verdict.cause]).order:
        return Backoff.NONE
    return _BACKOFFS[rule.party]


class Restart(Struct, frozen=True):
    """The task goes on, after `delay` seconds."""

    exits: EarlyExits  # with this one counted
    delay: float = 0.0
    reason: str = ""


def judge(
    ending: ProcessExit, exits: EarlyExits, asked_to_quit: bool, overdue: bool
) -> TaskOutcome | Restart | None:
    """What a process's end means for its task. None if it only quit as it was asked to."""
    by_windows = ending.exit_code % (1 << 32) in _ENDED_BY_WINDOWS
    interrupted = asked_to_quit or by_windows or ending.signal in _FROM_OUTSIDE
    if interrupted and ending.finish_status is not None:
        return verdict_of(ending.finish_status)  # it was done already; running it again wastes that
    if asked_to_quit:
        return None
    if by_windows:
        return _interrupted(exits, 0, "the app was ended by Windows", overdue)
    if interrupted:
        return _interrupted(exits, 0, f"the app was ended by signal {ending.signal}", overdue)
    if ending.signal:
        name = _SIGNAL_NAMES.get(ending.signal)
        message = f"the app crashed with signal {ending.signal}" + (f" ({name})" if name else "")
        return failure(Cause.APP_FAILED, message, status=ending.signal)
    if wait := ending.postponement:
        seconds = wait.seconds if 0 <= wait.seconds <= 86_400 else 300
        return _interrupted(exits, seconds, wait.reason, overdue)
    if ending.exit_code or ending.finish_status is not None:
        return verdict_of(ending.exit_code or ending.finish_status or 0)
    if exits.count >= MOST_EARLY_EXITS:
        return failure(Cause.TOO_MANY_EXITS, exits.count + 1)
    return Restart(replace(exits, count=exits.count + 1), 0, "the app exited without finishing")


def _interrupted(
    exits: EarlyExits, delay: float, reason: str, overdue: bool
) -> TaskOutcome | Restart:
    """The cause may pass, so however often it recurs the task is kept until its deadline."""
    count = exits.interruptions + 1
    if overdue and count > MOST_EARLY_EXITS:
        return failure(Cause.INTERRUPTED, count)
    least = min(_LONGEST_RESTART_DELAY, 10.0 * max(0, count - _PROMPT_RESTARTS))
    return Restart(replace(exits, interruptions=count), max(delay, least), reason)


def verdict_of(code: int) -> TaskOutcome:
    """The verdict for an exit code, or for the status in a finish file."""
    if code == 0:
        return TaskOutcome(TaskState.UPLOADED)
    if name := _WINDOWS_CRASHES.get(status := code % (1 << 32)):
        message = f"the app crashed with status 0x{status:X} ({name})"
    elif code == _CAUGHT_A_SIGNAL:
        message = f"the app crashed with exit code {code}"
    else:
        message = f"the app failed with exit code {code}"
    return failure(Cause.APP_FAILED, message, status=code)


# As in BOINC's ACTIVE_TASK::init: so short a bound is a project's mistake, and is replaced.
SHORTEST_TIME_BOUND = 120.0
FALLBACK_TIME_BOUND = 12 * 3600.0


def time_bound(workunit: Workunit, flops: float) -> float:
    bound = workunit.rsc_fpops_bound / flops
    return bound if bound >= SHORTEST_TIME_BOUND else FALLBACK_TIME_BOUND


def overrun(workunit: Workunit, progress: Progress, seconds: float) -> TaskOutcome | None:
    """The verdict if it has passed its job's disk bound, or its time bound of `seconds`."""
    if progress.elapsed > seconds:
        return failure(Cause.TIME_LIMIT, f"{seconds:,.0f}")
    if 0 < workunit.rsc_disk_bound < progress.disk:
        return failure(Cause.SLOT_LIMIT, *map(megabytes, (progress.disk, workunit.rsc_disk_bound)))
    return None


def too_large(workunit: Workunit, memory: float, limit: float) -> TaskOutcome | None:
    """The verdict if it takes more memory than both its job's bound and the volunteer's limit."""
    bound = workunit.rsc_memory_bound
    if bound > 0 and limit > 0 and memory > max(bound, limit):
        return failure(Cause.MEMORY_LIMIT, *map(megabytes, (memory, bound, limit)))
    return None


def given_up(task: Task, running: bool, max_overdue_days: float) -> tuple[float, Cause] | None:
    """When a late task is aborted, and why.

    A late result may still be of use, so a started task goes on unless the volunteer objects, or
    it cannot go on and keeps other work out.
    """
    deadline = task.result.report_deadline
    if deadline <= 0:
        return None
    if not (task.started or running):
        return deadline, Cause.UNSTARTED_LATE
    if task.room_needed:
        return deadline, Cause.NO_ROOM
    if task.memory_needed:
        return deadline, Cause.NO_MEMORY
    return (deadline + max_overdue_days * DAY, Cause.OVERDUE) if max_overdue_days >= 0 else None


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.{int(size < 1e7)}f} MB"
