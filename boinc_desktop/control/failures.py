"""Tells why a task failed, and what the volunteer can do, from its stderr and exit status.

The surest evidence comes first: a limit that the client enforced, then a known complaint among the
app's last lines, then how the app ended. For a wrapper, that is how its child ended. A stock client
gives only the exit status. Every text is a message of `templates`, so the manager translates it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from ..protocol import templates
from ..protocol.codes import ExitStatus
from ..protocol.gui_rpc_extensions import PastTask, outcome_of
from ..protocol.templates import Template, Translatable
from ..protocol.wording import mentions, with_wording
from .client import Client


class Diagnosis(Struct, frozen=True):
    cause: str  # a phrase without a capital or a full stop
    advice: str = ""
    command: str = ""  # that the advice leads up to, for a terminal


class _Ending(NamedTuple):
    """How a program ended. The stock client and wrapper give a signal as if it were a code."""

    code: int = 0
    signal: int = 0
    may_be_signal: bool = False
    child: str = ""  # its name, if a wrapper ran it


def _because(cause: Template, advice: Template | None = None) -> Diagnosis:
    return Diagnosis(cause(), advice() if advice else "")


def _crash(meaning: Template) -> Diagnosis:
    return Diagnosis(templates.CAUSE_KNOWN_CRASH(meaning=meaning()), templates.ADVICE_FORUM())


_INSTRUCTION = _because(templates.CAUSE_INSTRUCTION, templates.ADVICE_OTHER_APP)
_MEMORY = _because(templates.CAUSE_MEMORY, templates.ADVICE_MEMORY)
_GPU_DRIVER = _because(templates.CAUSE_GPU_DRIVER, templates.ADVICE_GPU_DRIVER)
_LOADER = _because(templates.CAUSE_LOADER, templates.ADVICE_PROJECT_LIST)
_OTHER_COMPUTER = _because(templates.CAUSE_OTHER_COMPUTER, templates.ADVICE_OTHER_APP)
_WRONG_LIBRARY = _because(templates.CAUSE_WRONG_LIBRARY, templates.ADVICE_VISUAL_C)

# Statuses with which the client itself ends a task. The app's stderr has no bearing on them.
_ENDED_BY_CLIENT: dict[int, Diagnosis] = {
    ExitStatus.ABORTED_BY_CLIENT: _because(templates.CAUSE_ABORTED_BY_CLIENT),
    ExitStatus.DISK_LIMIT: _because(templates.CAUSE_DISK_LIMIT),
    ExitStatus.TIME_LIMIT: _because(templates.CAUSE_TIME_LIMIT, templates.ADVICE_FORUM),
    ExitStatus.MEMORY_LIMIT: _because(templates.CAUSE_MEMORY_LIMIT, templates.ADVICE_MEMORY_LIMIT),
    ExitStatus.CLIENT_EXITING: _because(templates.CLIENT_EXITING),
    ExitStatus.UNSTARTED_LATE: _because(templates.UNSTARTED_LATE),
    ExitStatus.MISSING_GPU: _because(templates.CAUSE_NO_GPU, templates.ADVICE_GPU_DRIVER),
    ExitStatus.ABORTED_BY_PROJECT: _because(templates.ABORTED_BY_PROJECT),
    ExitStatus.ABORTED_BY_USER: _because(templates.ABORTED_BY_USER),
    ExitStatus.OVERDUE: _because(templates.OVERDUE),
    ExitStatus.DOWNLOAD_FAILED: _because(templates.CAUSE_DOWNLOAD),
    ExitStatus.UPLOAD_FAILED: _because(templates.CAUSE_UPLOAD),
}
_VAGUE_STATUSES: dict[int, Template] = {
    ExitStatus.COULD_NOT_START: templates.CAUSE_NO_START,
    ExitStatus.TOO_MANY_EXITS: templates.CAUSE_EXITS,
}

_SIGILL, _SIGSEGV = 4, 11
_SIGNALS = {
    _SIGILL: _INSTRUCTION,
    6: _crash(templates.APP_ABORTED),
    8: _crash(templates.ARITHMETIC_ERROR),
    9: _because(templates.CAUSE_KILLED, templates.ADVICE_MEMORY),
    _SIGSEGV: _crash(templates.BAD_MEMORY_ACCESS),
}
_NOT_FOUND = 127  # the exit code of a shell or of the dynamic loader
_UNIX_CODES = {
    _NOT_FOUND: _because(templates.CAUSE_PROGRAM_OR_LIBRARY, templates.ADVICE_PROJECT_LIST),
    # A shell passes a signal on like this, and so does the wait status of a core dump.
    **{128 + signal: found for signal, found in _SIGNALS.items()},
}
_CODES = {
    193: _because(templates.CAUSE_CRASH, templates.ADVICE_FORUM),  # BOINC's EXIT_SIGNAL
    ExitStatus.CHILD_FAILED: _because(templates.CAUSE_CHILD, templates.ADVICE_FORUM),
    205: _MEMORY,  # BOINC's EXIT_OUT_OF_MEMORY
    0xC0000005: _SIGNALS[_SIGSEGV],
    0xC0000017: _MEMORY,
    0xC000001D: _INSTRUCTION,
    0xC000007B: _WRONG_LIBRARY,
    0xC0000094: _SIGNALS[8],
    0xC00000FD: _crash(templates.STACK_OVERFLOW),
    0xC000012D: _MEMORY,
    0xC0000135: _because(templates.CAUSE_SOME_LIBRARY, templates.ADVICE_VISUAL_C),
    0xC0000139: _WRONG_LIBRARY,
    0xC0000409: _SIGNALS[6],
}

# Debian's and Ubuntu's packages of the libraries that science apps link to most.
_DEBIAN_PACKAGES = {
    "libatomic.so.1": "libatomic1",
    "libbz2.so.1.0": "libbz2-1.0",
    "libcrypt.so.1": "libcrypt1",
    "libcurl.so.4": "libcurl4",
    "libgcc_s.so.1": "libgcc-s1",
    "libgfortran.so.5": "libgfortran5",
    "libGL.so.1": "libgl1",
    "libGLU.so.1": "libglu1-mesa",
    "libgmp.so.10": "libgmp10",
    "libgomp.so.1": "libgomp1",
    "libnuma.so.1": "libnuma1",
    "libOpenCL.so.1": "ocl-icd-libopencl1",
    "libquadmath.so.0": "libquadmath0",
    "libstdc++.so.6": "libstdc++6",
    "libX11.so.6": "libx11-6",
    "libz.so.1": "zlib1g",
}
_PACKAGE_MANAGERS = {
    "apt": r"debian|ubuntu|mint|raspbian|pop!?_os|zorin",
    "dnf": r"fedora|red ?hat|centos|rocky|almalinux",
    "zypper": r"suse",
    "pacman": r"\barch\b|manjaro|endeavour",
}

_NAME = r"\w[\w.+-]{0,79}"  # of a library or a program; safe to put in a shell's command
_LAST_LINES = 10  # an earlier complaint is one that the app got over
_LONGEST_LINE = 500
_STACK_FRAME = re.compile(r"\[0x[0-9a-f]+\]$|^(#\d+ +0x|\s+at |Stack trace|Exiting\.\.\.)")
_WRAPPER_LINE = re.compile(r"\bwrapper: |exited; CPU time|app exit status|called boinc_finish")
_CHILD_STARTED = re.compile(r"wrapper: running '?([^\s']{1,300})")
_STOCK_CHILD_ENDED = re.compile(r"app exit status: 0x([0-9a-f]{1,8})\b")
_OUR_CHILD_ENDED = re.compile(
    r"line \d+\) (?:exited with status (\d{1,10})|was ended by signal (\d\d?))"
)
_CHILD_NOT_STARTED = re.compile(r"execv\(\) failed|can't run app|line \d+\) cannot be started")
_PROGRAM_NOT_FOUND = re.compile(
    rf"[ /]({_NAME}): (?:command )?not found$|env: \W?({_NAME})\W?: No such file"
    rf"|^'({_NAME})' is not recognized as an internal"
)


def system_of(client: Client) -> str:
    """The name of the operating system that a client runs on, for `diagnose`."""
    host = client.host_info()
    return f"{host.os_name} {host.os_version}"


def diagnose(task: PastTask, system: str = "") -> Diagnosis | None:
    """Why the task failed or was aborted. None if it finished."""
    if outcome_of(task) == "finished":
        return None
    given, status = with_wording(task.bd_error, task.bd_error_wording), task.exit_status
    if isinstance(given, Translatable) and given.template == templates.WITHHELD:
        withheld = templates.CAUSE_SANDBOX(needs=given.arguments["needs"])
        return Diagnosis(withheld, templates.ADVICE_GRANT())
    if by_client := _ENDED_BY_CLIENT.get(status):
        return Diagnosis(given or by_client.cause, by_client.advice)
    lines = _last_lines(task.bd_stderr)
    ending = _child_ending(task.bd_stderr) if status == ExitStatus.CHILD_FAILED else None
    ending = ending or _own_ending(status, given)
    found = _from_complaints([*lines, task.bd_error], system)
    found = found or _missing_program(lines, ending) or _from_ending(ending, system)
    if found:
        return found
    vague = _VAGUE_STATUSES.get(status)
    cause = given or (vague() if vague else templates.FAILED_WITH_CODE(code=status))
    return Diagnosis(cause, templates.ADVICE_FORUM())


def _last_lines(stderr: str) -> list[str]:
    """The last lines that the app itself wrote. Of a wrapper's children, only the last counts."""
    lines = [line[:_LONGEST_LINE].rstrip() for line in stderr.splitlines()]
    start = max((n for n, line in enumerate(lines) if _CHILD_STARTED.search(line)), default=-1)
    own = [line for line in lines[start + 1 :] if line and not _STACK_FRAME.search(line)]
    return own[-_LAST_LINES:]


def _own_ending(status: int, given: str) -> _Ending:
    signalled = (templates.CRASHED_WITH_SIGNAL, templates.CRASHED_WITH_KNOWN_SIGNAL)
    if any(mentions(given, template) for template in signalled):
        return _Ending(signal=status)
    return _Ending(status % (1 << 32), may_be_signal=not given)


def _child_ending(stderr: str) -> _Ending | None:
    """How a wrapper's last child ended. With no code and no signal, it could not be started."""
    *earlier, last = _CHILD_STARTED.split(stderr)
    if not earlier:
        return None
    child = re.split(r"[/\\]", earlier[-1])[-1]
    if _CHILD_NOT_STARTED.search(last):
        return _Ending(child=child)
    if ours := _OUR_CHILD_ENDED.search(last):
        return _Ending(int(ours[1] or 0), int(ours[2] or 0), child=child)
    if stock := _STOCK_CHILD_ENDED.search(last):
        code = int(stock[1], 16)
        if code < 1 << 16 and code % 256 == 0:  # older wrappers give the whole wait status
            return _Ending(code >> 8, child=child)
        return _Ending(code, may_be_signal=True, child=child)
    return None


def _from_ending(ending: _Ending, system: str) -> Diagnosis | None:
    code, signal, may_be_signal, child = ending
    unix = "windows" not in system.casefold()
    if found := _SIGNALS.get(signal) or _CODES.get(code) or (unix and _UNIX_CODES.get(code)):
        return found
    if unix and may_be_signal and code in (_SIGILL, _SIGSEGV):
        likely = _SIGNALS[code]
        return Diagnosis(templates.CAUSE_LIKELY(cause=likely.cause), likely.advice)
    if not child:
        return None
    if signal:
        cause = templates.CAUSE_CHILD_SIGNAL(program=child, signal=signal)
    elif code:
        cause = templates.CAUSE_CHILD_CODE(program=child, code=code)
    else:
        return Diagnosis(templates.CAUSE_CHILD_START(program=child), _LOADER.advice)
    return Diagnosis(cause, templates.ADVICE_FORUM())


def _missing_program(lines: list[str], ending: _Ending) -> Diagnosis | None:
    """A shell's complaint. Scripts try programs that they can do without, so it must be the end."""
    own = [line for line in lines if not _WRAPPER_LINE.search(line)]
    for line in reversed(own if ending.code == _NOT_FOUND else own[-2:]):
        if found := _PROGRAM_NOT_FOUND.search(line):
            cause = templates.CAUSE_PROGRAM(program=found[found.lastindex or 0])
            return Diagnosis(cause, templates.ADVICE_PACKAGE())
    return None


def _missing_library(found: re.Match[str], system: str) -> Diagnosis:
    library = found["library"]
    if library.startswith(("libcuda.", "libnvidia-", "libamdhip", "libamdocl")):
        return _GPU_DRIVER
    x86 = bool(re.search(r"i[3-6]86|ELFCLASS64", found.string))
    cause = (templates.CAUSE_LIBRARY_32 if x86 else templates.CAUSE_LIBRARY)(library=library)
    managers = (
        name for name, systems in _PACKAGE_MANAGERS.items() if re.search(systems, system, re.I)
    )
    match manager := next(managers, ""):
        case "apt" if package := _DEBIAN_PACKAGES.get(library):
            command = f"sudo apt install {package}"
            if x86:
                command = f"sudo dpkg --add-architecture i386 && sudo apt update && {command}:i386"
            return Diagnosis(cause, templates.ADVICE_COMMAND(), command)
        case "apt":
            return Diagnosis(cause, templates.ADVICE_SEARCH(), f"apt-file search {library}")
        case "dnf" | "zypper":  # RPM names what a package provides after the library
            provided = library if x86 else f"'{library}()(64bit)'"
            return Diagnosis(
                cause, templates.ADVICE_COMMAND(), f"sudo {manager} install {provided}"
            )
        case "pacman":
            return Diagnosis(cause, templates.ADVICE_SEARCH(), f"pacman -F {library}")
    return Diagnosis(cause, templates.ADVICE_PACKAGE())


def _old_library(found: re.Match[str], _: str) -> Diagnosis:
    cause = templates.CAUSE_OLD_LIBRARY(library=found["library"], version=found["version"])
    return Diagnosis(cause, templates.ADVICE_NEWER_SYSTEM())


def _missing_module(found: re.Match[str], _: str) -> Diagnosis:
    return Diagnosis(templates.CAUSE_MODULE(module=found[1]), templates.ADVICE_PROJECT_LIST())


# Complaints as the loaders, the C library, the languages' runtimes, CUDA, OpenCL, VirtualBox and
# BOINC's library word them. Within a line, the first that matches counts.
_COMPLAINTS: list[tuple[str, Diagnosis | Callable[[re.Match[str], str], Diagnosis]]] = [
    (
        rf"[ /](?P<library>lib{_NAME}): (cannot open shared object file: No such|wrong ELF class)",
        _missing_library,
    ),
    (rf"Error loading shared library (?P<library>lib{_NAME}): No such", _missing_library),
    (rf"Library not loaded: \S*?(?P<library>lib{_NAME})$", _missing_library),
    (rf"/(?P<library>lib{_NAME}): version `(?P<version>{_NAME})' not found", _old_library),
    (rf"No module named '?({_NAME})", _missing_module),
    (r"system libraries that it needs|bad interpreter|required file not found", _LOADER),
    (r"Exec format error|not a program for this kind|Bad CPU type", _OTHER_COMPUTER),
    (r"SIGILL|Illegal instruction|built to run on .{0,60}processors? that support", _INSTRUCTION),
    (
        r"(?i:cuda|\bhip|\bgpu).{0,60}(?i:out.of.memory)|CL_MEM_OBJECT_ALLOCATION_FAILURE",
        _because(templates.CAUSE_GPU_MEMORY, templates.ADVICE_MEMORY),
    ),
    (r"driver version is insufficient|no CUDA-capable device|CL_PLATFORM_NOT_FOUND", _GPU_DRIVER),
    (
        r"std::bad_alloc|MemoryError|Cannot allocate memory|(?i:out of memory)"
        r"|insufficient virtual memory|memory allocation of \d+ bytes failed",
        _MEMORY,
    ),
    (
        r"No space left on device|Disk quota exceeded|not enough space on the disk",
        _because(templates.CAUSE_DISK, templates.ADVICE_DISK),
    ),
    (
        r"VERR_VMX_NO_VMX|VERR_VMX_MSR_\w*DISABLED|VERR_SVM_(DISABLED|NO_SVM)",
        _because(templates.CAUSE_VIRTUALIZATION, templates.ADVICE_VIRTUALIZATION),
    ),
]
# What BOINC's library writes on a signal. It counts only if nothing says what led to it.
_CAUGHT = {"SIGSEGV:": _SIGNALS[_SIGSEGV], "SIGABRT:": _SIGNALS[6]}


def _from_complaints(lines: list[str], system: str) -> Diagnosis | None:
    for line in reversed(lines):
        for pattern, meaning in _COMPLAINTS:
            if found := re.search(pattern, line):
                return meaning if isinstance(meaning, Diagnosis) else meaning(found, system)
    return next((its for line in lines for word, its in _CAUGHT.items() if word in line), None)
