"""The steps that the installer and the uninstaller run, and the import into a service.

The first argument names a function in `STEPS`, and the rest are its arguments. A failure is one
line of output, and exit status 3.

The service always runs from Program Files. Those who may control it can start it, and read the
password, the port and the last start-up error. The installer's pages, and the manager that it
opens, run without privileges.
"""

import contextlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
import psutil
import pywintypes
import win32cred
import win32file

from ... import APP_NAME
from ...host.paths import CORE_COMMAND, MANAGER_COMMAND, default_data_dir, users_own_data_dir
from ...host.spawning import WINDOWLESS, last_line
from ...host.windows import api, power_events, processes, service, service_control
from ...host.windows.service_control import ServiceState
from ...protocol.password_file import PASSWORD_FILE
from ...protocol.remote_access import MDNS_PORT, REMOTE_PORT
from ...runtime import trees
from ...runtime.runner import RUNNER_FLAG
from ...runtime.windows import security
from ..remote.settings import SETTINGS_FILE as REMOTE_ACCESS_FILE

_TIMEOUT = 90.0  # apps have a minute to save their work
_DESCRIPTION = "Gives this computer's spare time to the science projects that you choose."
# The entries that a new service has for these two, in SDDL.
_SYSTEM_AND_ADMINISTRATORS = "(A;;CCLCSWRPWPDTLOCRRC;;;SY)(A;;CCDCLCSWRPWPDTLOCRSDRCWDWO;;;BA)"
_KEYRING_SERVICE = "boinc-desktop"  # under which the manager saves passwords


class StepFailed(Exception):
    """A step could not be done. The text is for the volunteer."""


def stop(folder: str, state_file: str) -> None:
    """End all programs of an installation, cores in good order, and list them for `resume`."""
    running = _started_from(Path(folder))
    again = filter(None, map(_command_to_repeat, running))
    Path(state_file).write_text(json.dumps(list(again)))
    if Path(api.reg_string(api.HKLM, service.KEY, "Programs")) == Path(folder):
        _wait_for(_service_has_stopped)
    cores = {
        pid: window for pid, window in power_events.windows_of_cores().items() if pid in running
    }
    for window in cores.values():
        power_events.post(window, power_events.WM_CLOSE)
    _wait_for(lambda: not cores.keys() & processes.processes().keys())
    for pid in _started_from(Path(folder)):
        with contextlib.suppress(psutil.Error):
            psutil.Process(pid).kill()
    if not _wait_for(lambda: not _started_from(Path(folder)), 10):
        raise StepFailed(f"{APP_NAME} is still running, perhaps for another user.")


def resume(state_file: str) -> None:
    """Start again the core and the manager that `stop` ended."""
    for command in json.loads(Path(state_file).read_text()):
        nowhere = subprocess.DEVNULL
        subprocess.Popen(
            command, stdin=nowhere, stdout=nowhere, stderr=nowhere, creationflags=WINDOWLESS
        )


def add_service(data: str, controller: str) -> None:
    """Create or update the service. `controller` is the SID of those who may control the core."""
    _create_data_dir(Path(data))
    if api.reg_string(api.HKLM, service.KEY, "Controller") not in ("", controller):
        Path(data, PASSWORD_FILE).unlink(missing_ok=True)  # those before could read it
        Path(data, REMOTE_ACCESS_FILE).unlink(missing_ok=True)  # and could pair devices
    line = f'"{CORE_COMMAND[0]}" --be-the-service "{data}"'
    if service_control.state() is ServiceState.ABSENT:
        account = f"NT SERVICE\\{service.NAME}"
        _sc("create", "binPath=", line, "start=", "auto", "obj=", account, "DisplayName=", APP_NAME)
        _sc("description", _DESCRIPTION)
        _sc("failure", "reset=", "86400", "actions=", "restart/10000/restart/60000/restart/600000")
        with contextlib.suppress(StepFailed):  # also after an error that the core reports itself
            _sc("failureflag", "1")
    service_control.set_preshutdown_timeout(int(_TIMEOUT))
    may_query, may_start = "(A;;CCLCSWLOCRRC;;;IU)", f"(A;;LCRP;;;{controller})"
    _sc("sdset", f"D:{_SYSTEM_AND_ADMINISTRATORS}{may_query}{may_start}")
    settings = {
        "Programs": str(Path(sys.executable).parent),
        "Data": data,
        "Controller": controller,
    }
    for name, value in settings.items():
        api.set_reg_value(api.HKLM, service.KEY, name, value)
    _add_firewall_rules()


def _add_firewall_rules() -> None:
    """Let in paired devices and mDNS, since Windows asks nobody on a service's behalf.

    Nothing listens on those ports until remote access is turned on. The stock port gets no rule.
    """
    _firewall("delete")
    allow = "dir=in", "action=allow"
    _firewall(
        "add", *allow, f"program={CORE_COMMAND[0]}", "protocol=TCP", f"localport={REMOTE_PORT}"
    )
    mdns = "protocol=UDP", f"localport={MDNS_PORT}", "remoteip=localsubnet"
    command_line = Path(CORE_COMMAND[0]).with_name("boinc-desktop.exe")
    for program in (CORE_COMMAND[0], MANAGER_COMMAND[0], command_line):
        _firewall("add", *allow, f"program={program}", *mdns)


def _firewall(verb: str, *words: str) -> None:
    netsh = str(Path(os.environ["SYSTEMROOT"], "System32/netsh.exe"))
    with contextlib.suppress(StepFailed, OSError):  # no rule to delete, or another firewall
        _run(netsh, "advfirewall", "firewall", verb, "rule", f"name={service.NAME}", *words)


def add_accounts(data: str) -> None:
    _run(*CORE_COMMAND, RUNNER_FLAG, "create-accounts", data, service.NAME)


def start_service() -> None:
    try:
        service_control.start()
    except OSError as error:
        raise StepFailed(f"The service did not start. {error.strerror}") from None
    _wait_for(lambda: service_control.state() is not ServiceState.START_PENDING)
    if service_control.state() is ServiceState.STOPPED:
        output = (default_data_dir() / service.FAILURE_FILE).read_bytes()
        raise StepFailed("The service did not start. " + last_line(output))


def remove_service() -> None:
    _firewall("delete")
    try:
        _run(*CORE_COMMAND, RUNNER_FLAG, "remove-accounts")
    finally:
        if service_control.state() is not ServiceState.ABSENT:
            _sc("delete")


def take_over(source: str, report_file: str) -> None:
    """Import a stock directory into the service's. `report_file` gets the outcome, as JSON."""
    from ...host.lock import LockError
    from ..stock.importing import check_source, import_directory
    from ..stock.reader import StockError

    root, was_running = default_data_dir(), service_control.state() is not ServiceState.STOPPED
    try:
        check_source(Path(source), root)
        _wait_for(_service_has_stopped)
        outcome = msgspec.to_builtins(import_directory(Path(source), root))
    except (StockError, LockError, OSError) as error:
        outcome = {"failure": str(error)}
    try:
        if was_running:
            start_service()
    except (StepFailed, OSError) as error:
        outcome["remarks"] = (*outcome.get("remarks", ()), str(error))
    Path(report_file).write_text(json.dumps(outcome))


def leave_token(installer: str) -> None:
    """Save the installer's name for the core, if a download page has put a login token in it."""
    if "__" in installer:
        default_data_dir().mkdir(parents=True, exist_ok=True)
        (default_data_dir() / "login_token.txt").write_text(installer, "utf-8")


def delete_service_data() -> None:
    if directory := service.data_dir():
        _delete(directory)


def delete_user_data() -> None:
    """Delete this user's data directory, and our passwords in the Credential Manager."""
    _delete(users_own_data_dir())
    with contextlib.suppress(pywintypes.error):  # having no credentials is an error too
        for credential in win32cred.CredEnumerate():
            if credential["TargetName"].rpartition("@")[2] == _KEYRING_SERVICE:
                with contextlib.suppress(pywintypes.error):
                    win32cred.CredDelete(credential["TargetName"], credential["Type"])


def _delete(directory: Path) -> None:
    trees.remove(directory)
    if directory.exists():
        raise StepFailed(f"Some files in {directory} could not be deleted.")


def _create_data_dir(directory: Path) -> None:
    """Create the service's data directory, or check that an administrator did.

    Any user may make a folder in ProgramData, and its owner could always regain access to it.
    """
    closed = security.only_for(
        security.SYSTEM,
        security.ADMINISTRATORS,
        service.account_sid(),
        rights="FA",
        inheritance="OICI",
    )
    protected = security.attributes(closed.replace("D:", "D:P", 1))  # it inherits nothing
    try:
        win32file.CreateDirectory(str(directory), protected)
    except pywintypes.error:
        trusted = security.SYSTEM, security.ADMINISTRATORS, security.our_user()
        is_link = directory.resolve() != directory.parent.resolve() / directory.name
        if security.owner_of(directory) not in trusted or is_link:
            raise StepFailed(
                f"{directory} was not made by an administrator. Move it away first."
            ) from None


def _started_from(folder: Path) -> dict[int, Path]:
    """The running programs of the installation in `folder`, by pid."""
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
    """How to start a process again, if it is this user's own core or manager; else None."""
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
    if service_control.state() in (ServiceState.ABSENT, ServiceState.STOPPED):
        return True
    service_control.ask_to_stop()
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
        output = " ".join((done.stderr or done.stdout).decode("mbcs", "replace").split())
        raise StepFailed(
            output[-500:] or f"{command[0]} {command[1]} ended with status {done.returncode}"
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
    except (StepFailed, OSError) as error:
        sys.stdout.buffer.write(str(error).encode("mbcs", "replace"))
        return 3
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
