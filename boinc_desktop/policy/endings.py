"""What the end of an app's process means for its task."""

from ..model.launch import Ending
from ..model.tasks import Verdict
from ..protocol.codes import Exit, TaskState
from ..protocol.frozen import frozen

MOST_EARLY_EXITS = 100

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


@frozen
class Restart:
    delay: float = 0.0
    reason: str = ""
    early: bool = True  # counts towards MOST_EARLY_EXITS


def judge(ending: Ending, asked_to_quit: bool, early_exits: int) -> Verdict | Restart:
    outcome = _classify(ending, asked_to_quit)
    if isinstance(outcome, Restart) and outcome.early and early_exits >= MOST_EARLY_EXITS:
        message = f"the app stopped {early_exits + 1} times without finishing or checkpointing"
        return Verdict(TaskState.COMPUTE_ERROR, Exit.TOO_MANY_EXITS, message)
    return outcome


def _classify(ending: Ending, asked_to_quit: bool) -> Verdict | Restart:
    by_windows = ending.exit_code % (1 << 32) in _ENDED_BY_WINDOWS
    interrupted = asked_to_quit or by_windows or ending.signal in _FROM_OUTSIDE
    if interrupted and ending.finish_status is not None:
        return _by_code(ending.finish_status)  # it was done already; running it again wastes that
    if asked_to_quit:
        return Restart(early=False)
    if by_windows:
        return Restart(reason="the app was ended by Windows")
    if interrupted:
        return Restart(reason=f"the app was ended by signal {ending.signal}")
    if ending.signal:
        name = _SIGNAL_NAMES.get(ending.signal)
        message = f"the app crashed with signal {ending.signal}" + (f" ({name})" if name else "")
        return Verdict(TaskState.COMPUTE_ERROR, ending.signal, message)
    if wait := ending.postponement:
        return Restart(wait.seconds if 0 <= wait.seconds <= 86_400 else 300, wait.reason)
    if not ending.exit_code and ending.finish_status is None:
        return Restart(reason="the app exited without finishing")
    return _by_code(ending.exit_code or ending.finish_status or 0)


def _by_code(code: int) -> Verdict:
    if code == 0:
        return Verdict(TaskState.UPLOADED)
    if name := _WINDOWS_CRASHES.get(status := code % (1 << 32)):
        message = f"the app crashed with status 0x{status:X} ({name})"
        return Verdict(TaskState.COMPUTE_ERROR, code, message)
    what = "crashed" if code == _CAUGHT_A_SIGNAL else "failed"
    return Verdict(TaskState.COMPUTE_ERROR, code, f"the app {what} with exit code {code}")
