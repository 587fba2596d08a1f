"""The steps of installing, and of what else needs an administrator.

A failure is one line of output, and status 3.
"""

import contextlib
import ctypes
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from ctypes.wintypes import DWORD, LPVOID
from pathlib import Path

import msgspec
import psutil

from ... import APP_NAME
from ...host.paths import CORE_COMMAND, default_data_dir, users_own_data_dir
from ...host.spawning import WINDOWLESS, last_line
from ...host.windows import api, power_events, processes, service
from ...host.windows.service import State
from ...protocol.password_file import PASSWORD_FILE
from ...runtime import trees
from ...runtime.runner import RUNNER_FLAG
from ...runtime.windows import calls, security

_TIMEOUT = 45.0  # apps have 15 seconds to save their work
_DESCRIPTION = "Gives this computer's spare time to the science projects that you choose."
_SYSTEM_AND_ADMINISTRATORS = "(A;;CCLCSWRPWPDTLOCRRC;;;SY)(A;;CCDCLCSWRPWPDTLOCRSDRCWDWO;;;BA)"
_KEY_STORE_NAME = "boinc-desktop"
_FILE, _OWNER = 1, 1


class Failed(Exception):
    pass


def stop(folder: str, note: str) -> None:
    """End all programs of an installation, cores in good order. `note` is for `resume`."""
    running = _started_from(Path(folder))
    again = filter(None, map(_command_to_repeat, running))
    Path(note).write_text(json.dumps(list(again)))
    if Path(api.text_setting(api.MACHINE, service.KEY, "Programs")) == Path(folder):
        _wait_for(_service_has_stopped)
    cores = {
        pid: window for pid, window in power_events.windows_of_cores().items() if pid in running
    }
    for window in cores.values():
        power_events.post(window, power_events.CLOSE)
    _wait_for(lambda: not cores.keys() & processes.processes().keys())
    for pid in _started_from(Path(folder)):
        with contextlib.suppress(psutil.Error):
            psutil.Process(pid).kill()
    if not _wait_for(lambda: not _started_from(Path(folder)), 10):
        raise Failed(f"{APP_NAME} is still running, perhaps for another user.")


def resume(note: str) -> None:
    for command in json.loads(Path(note).read_text()):
        nowhere = subprocess.DEVNULL
        subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, creationflags=WINDOWLESS
        )


def add_service(data: str, controller: str) -> None:
    """It may be repeated. `controller` identifies the user or group that may control the core."""
    _claim(Path(data))
    if api.text_setting(api.MACHINE, service.KEY, "Controller") not in ("", controller):
        Path(data, PASSWORD_FILE).unlink(missing_ok=True)  # those before could read it
    line = f'"{CORE_COMMAND[0]}" --be-the-service "{data}"'
    if service.state() is State.ABSENT:
        account = f"NT SERVICE\\{service.NAME}"
        _sc("create", "binPath=", line, "start=", "auto", "obj=", account, "DisplayName=", APP_NAME)
        _sc("description", _DESCRIPTION)
        _sc("failure", "reset=", "86400", "actions=", "restart/10000/restart/60000/restart/600000")
        with contextlib.suppress(Failed):  # also after an error that the core reports itself
            _sc("failureflag", "1")
        service.allow_time_to_stop(30)
    may_look, may_start = "(A;;CCLCSWLOCRRC;;;IU)", f"(A;;LCRP;;;{controller})"
    _sc("sdset", f"D:{_SYSTEM_AND_ADMINISTRATORS}{may_look}{may_start}")
    settings = {
        "Programs": str(Path(sys.executable).parent),
        "Data": data,
        "Controller": controller,
    }
    for name, value in settings.items():
        api.change_setting(api.MACHINE, service.KEY, name, value)


def add_accounts(data: str) -> None:
    _run(*CORE_COMMAND, RUNNER_FLAG, "create-accounts", data, service.NAME)


def start_service() -> None:
    try:
        service.start()
    except OSError as error:
        raise Failed(f"The service did not start. {error.strerror}") from None
    _wait_for(lambda: service.state() is not State.STARTING)
    if service.state() is State.STOPPED:
        said = (default_data_dir() / service.FAILURE_FILE).read_bytes()
        raise Failed("The service did not start. " + last_line(said))


def remove_service() -> None:
    try:
        _run(*CORE_COMMAND, RUNNER_FLAG, "remove-accounts")
    finally:
        if service.state() is not State.ABSENT:
            _sc("delete")


def take_over(source: str, note: str) -> None:
    """Import a stock directory into the service's. The report, or why not, goes in `note`."""
    from ...host.lock import LockError
    from ..stock.importing import check_source, import_directory
    from ..stock.reader import StockError

    root, was_running = default_data_dir(), service.state() is not State.STOPPED
    try:
        check_source(Path(source), root)
        _wait_for(_service_has_stopped)
        outcome = msgspec.to_builtins(import_directory(Path(source), root))
    except (StockError, LockError, OSError) as error:
        outcome = {"failure": str(error)}
    try:
        if was_running:
            start_service()
    except (Failed, OSError) as error:
        outcome["remarks"] = (*outcome.get("remarks", ()), str(error))
    Path(note).write_text(json.dumps(outcome))


def leave_token(installer: str) -> None:
    """A project's download page puts a token for logging in into the installer's name."""
    if "__" in installer:
        default_data_dir().mkdir(parents=True, exist_ok=True)
        (default_data_dir() / "login_token.txt").write_text(installer, "utf-8")


def delete_service_data() -> None:
    if directory := service.data_dir():
        _delete(directory)


def delete_user_data() -> None:
    _delete(users_own_data_dir())
    count, found = DWORD(), LPVOID()
    if not calls.attempt("advapi32.CredEnumerateW", None, 0, count, found):
        return
    for entry in (ctypes.c_size_t * count.value).from_address(found.value or 0):
        kind, name = DWORD.from_address(entry + 4), ctypes.c_wchar_p.from_address(entry + 8)
        if (name.value or "").rpartition("@")[2] == _KEY_STORE_NAME:
            calls.attempt("advapi32.CredDeleteW", name.value, kind.value, 0)
    calls.raw("advapi32.CredFree", None, found.value)


def _delete(directory: Path) -> None:
    trees.remove(directory)
    if directory.exists():
        raise Failed(f"Some files in {directory} could not be deleted.")


def _claim(directory: Path) -> None:
    """Any user may make a folder in ProgramData, and its maker could always read it."""
    closed = security.only_for(
        security.SYSTEM,
        security.ADMINISTRATORS,
        service.account_sid(),
        rights="FA",
        inheritance="OICI",
    )
    with security.attributes(closed.replace("D:", "D:P", 1)) as rights:
        if not calls.attempt("kernel32.CreateDirectoryW", str(directory), rights):
            owner, whole = LPVOID(), LPVOID()
            question = str(directory), _FILE, _OWNER, owner, None, None, None, whole
            calls.coded("advapi32.GetNamedSecurityInfoW", *question, about=directory)
            trusted = security.SYSTEM, security.ADMINISTRATORS, security.our_user()
            is_plain = directory.resolve() == directory.parent.resolve() / directory.name
            if not is_plain or security.text_of(owner.value or 0) not in trusted:
                raise Failed(f"{directory} was not made by an administrator. Move it away first.")


def _started_from(folder: Path) -> dict[int, Path]:
    programs = {
        pid: processes.program_of(pid) for pid in processes.processes().keys() - {os.getpid()}
    }
    home = folder.resolve()
    return {
        pid: program
        for pid, program in programs.items()
        if program
        and program.resolve().parent in (home, home / "lib")
        and program.name.lower() != "uninstall.exe"
    }


def _command_to_repeat(pid: int) -> list[str] | None:
    """Of this user's own core or manager; not of a helper, a command or a demo."""
    with contextlib.suppress(psutil.Error, OSError, ValueError):
        program, *words = psutil.Process(pid).cmdline()
        program, usual = str(processes.program_of(pid)), default_data_dir()
        words = [part for word in words for part in _flag_and_value(word)]
        if "--dir" in words and Path(words[words.index("--dir") + 1]) != usual:
            return None
        if Path(program).stem == "boinc-desktop-manager":
            return [program, "--tray", "--no-core"]
        if Path(program).stem == "boinc-desktop-core" and "--redirectio" in words:
            return [program, *words]
    return None


def _flag_and_value(word: str) -> list[str]:
    return word.split("=", 1) if word.startswith("--dir=") else [word]


def _service_has_stopped() -> bool:
    if service.state() in (State.ABSENT, State.STOPPED):
        return True
    service.ask_to_stop()
    return False


def _wait_for(condition: Callable[[], bool], seconds: float = _TIMEOUT) -> bool:
    deadline = time.monotonic() + seconds
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return met


def _sc(verb: str, *words: str) -> None:
    _run(str(Path(os.environ["SYSTEMROOT"], "System32/sc.exe")), verb, service.NAME, *words)


def _run(*command: str) -> None:
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, creationflags=WINDOWLESS
    )
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).decode("mbcs", "replace").split())
        raise Failed(
            said[-500:] or f"{command[0]} {command[1]} ended with status {done.returncode}"
        )


STEPS: tuple[Callable[..., None], ...] = (
    *(stop, resume, leave_token, delete_user_data),
    *(add_service, add_accounts, start_service, remove_service, delete_service_data),
    take_over,
)


def main(arguments: Sequence[str]) -> int:
    steps = {step.__name__.replace("_", "-"): step for step in STEPS}
    if not arguments or arguments[0] not in steps:
        sys.exit(f"The installer's steps are {', '.join(steps)}.")
    try:
        steps[arguments[0]](*arguments[1:])
    except (Failed, OSError) as error:
        sys.stdout.buffer.write(str(error).encode("mbcs", "replace"))
        return 3
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
