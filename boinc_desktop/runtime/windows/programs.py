"""What a task runs, and with which environment: its app, our Python for it, or our own probe."""

import contextlib
import errno
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import winerror

from ...host.gpus.variables import cache_variables
from ...host.paths import FROZEN
from ...host.spawning import probe_command
from .. import runner_protocol
from ..layout import Layout
from . import files, security
from .calls import os_error

PROBE_SID = security.synthetic_sid("probe")  # which only the token of a probe has

_PACKAGES = Path(__file__).parents[3]
_PYTHON_SITE = Path(__file__).with_name("python_site")
_SYSTEM_VARIABLES = (
    "COMMONPROGRAMFILES COMMONPROGRAMFILES(X86) COMMONPROGRAMW6432 COMSPEC NUMBER_OF_PROCESSORS OS "
    "PATH PATHEXT PROCESSOR_ARCHITECTURE PROCESSOR_IDENTIFIER PROCESSOR_LEVEL PROCESSOR_REVISION "
    "PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PROGRAMW6432 SYSTEMDRIVE SYSTEMROOT WINDIR "
    "VBOX_INSTALL_PATH VBOX_MSI_INSTALL_PATH"
)
_PROFILE_VARIABLES = ("USERPROFILE", "APPDATA", "LOCALAPPDATA")
# VirtualBox and container engines find their user's settings and storage by these.
_USER_VARIABLES = (
    *_PROFILE_VARIABLES,
    *("USERNAME", "USERDOMAIN", "HOMEDRIVE", "HOMEPATH", "VBOX_USER_HOME"),
)
# For compiled kernels: AMD's, Intel's two, and the folder that other drivers default to.
_CACHE_VARIABLES = ("AMD_COMGR_CACHE_DIR", "NEO_CACHE_DIR", "CL_CACHE_DIR", "LOCALAPPDATA")


def allow_python_to_tasks() -> None:
    for directory in (_python_for_apps().parent, _PYTHON_SITE):
        _let_read(directory, security.ANY_TASK)


def allow_ourselves_to_probes() -> None:
    for directory in [Path(sys.executable).parent] if FROZEN else [Path(sys.prefix), _PACKAGES]:
        _let_read(directory, PROBE_SID)


def program_and_line(request: runner_protocol.StartApp, layout: Layout) -> tuple[str, str]:
    """The program to start, and its whole command line."""
    if request.probe:
        words = probe_command(request.probe)[0]
        return words[0], subprocess.list2cmdline(words)
    name, arguments = request.argv  # on Windows, all arguments are one text
    program = Path(os.path.normpath(layout.slot(request.slot) / name))
    if len(str(program)) > files.MAX_FILE_PATH:
        raise OSError(
            errno.ENAMETOOLONG, f"Its path is too long for Windows to start it: {program}"
        )
    line = f'"{os.path.normpath(name)}" {arguments}'.rstrip()
    if _needs_python(program):
        program = _python_for_apps()
        line = f'"{program}" -s -X utf8 {line}'
    return str(program), line


def environment(
    request: runner_protocol.StartApp, layout: Layout, as_our_user: bool, pipe_rights: str
) -> Mapping[str, str]:
    """The system's variables. Temporary and profile folders are the scratch directory.

    Those of a hosted task last instead, since a shared service that it starts goes on using them.
    With `pipe_rights`, a descriptor in SDDL, an app's Python loads `python_site/`.
    """
    scratch, cache = str(layout.scratch(request.slot)), str(layout.cache(request.project))
    home = str(layout.app_home) if request.hosted else scratch
    variables = dict.fromkeys(("TEMP", "TMP", *_PROFILE_VARIABLES), home)
    if request.drivers is not None:
        variables |= request.drivers | dict.fromkeys(_CACHE_VARIABLES, cache)
    variables |= cache_variables(cache)
    if request.probe:
        variables |= probe_command(request.probe)[1]
    elif pipe_rights:
        variables["PYTHONPATH"] = str(_PYTHON_SITE)
        variables["BOINC_DESKTOP_PIPE_RIGHTS"] = security.descriptor_bytes(pipe_rights).hex()
    names = [*_SYSTEM_VARIABLES.split(), *(_USER_VARIABLES if as_our_user else ())]
    return variables | {name: os.environ[name] for name in names if name in os.environ}


def _let_read(directory: Path, sid: str) -> None:
    with contextlib.suppress(OSError):  # under Program Files we may not, and need not
        security.add_rights(directory, {sid: security.READ_EXECUTE})


def _python_for_apps() -> Path:
    """Our own interpreter, since Windows comes with none."""
    return Path(getattr(sys, "_MEIPASS", sys.base_prefix)) / "python.exe"


def _needs_python(program: Path) -> bool:
    """Whether a program is a Python app. One that Windows cannot run either raises an OSError.

    Windows would refuse it too. Wine would start it as a Unix program, outside the job and with no
    process handle, so that it could be neither ended nor waited for.
    """
    with files.open_regular(program) as file:
        first_line = file.readline(256)
    suffix = program.suffix.lower()
    if suffix == ".pyz" or (first_line.startswith(b"#!") and b"python" in first_line):
        return True
    if not first_line.startswith(b"MZ") and suffix not in (".bat", ".cmd"):
        raise os_error(winerror.ERROR_BAD_EXE_FORMAT)
    return False
