"""The checks of `boinc-desktop doctor`: sandbox, probes, projects, ports, disk and settings files.

They work with or without a running core, and change nothing.
"""

import asyncio
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil
from msgspec import Struct

from ..host import lock
from ..host.paths import belongs_to_a_service
from ..host.sampler import PERIODS, Needs, Sampler
from ..model.config import APP_CONFIG, CC_CONFIG, LOCAL_PREFS
from ..model.launch import Level
from ..protocol.codes import GUI_RPC_PORT
from ..protocol.config import AppConfig, CcConfig
from ..protocol.config_reader import MAX_FILE_BYTES, read_handwritten
from ..protocol.host import Probe
from ..protocol.prefs import Prefs
from ..runtime.layout import Layout
from ..runtime.runner_factory import runner_for
from .client import Client
from .errors import ControlError, NotAdmitted, Unsupported
from .local import find_core
from .project_checks import Verdict, check_accounts, check_project
from .state import full_state

_MIN_FREE_BYTES = 1 << 30
_SANDBOX_ADVICE = {
    "linux": "Install bubblewrap, allow user namespaces, and restart the client.",
    "win32": "Install as a service, with the data on an NTFS drive.",
}.get(sys.platform, "")


class Finding(Struct, frozen=True):
    """The result of one check. The fields are the keys of `doctor --json`."""

    subject: str
    verdict: Verdict
    text: str
    fix: str = ""


def check_local(data_dir: Path) -> Iterator[Finding]:
    """Check the core of a data directory on this computer, whether or not it runs."""
    if belongs_to_a_service(data_dir):
        yield from _check_service(data_dir)
        return
    try:
        client = find_core(data_dir)
    except ControlError as error:
        if lock.holder(data_dir) is not None:
            fix = "If it is the stock client, use --host localhost. Else restart it."
            yield Finding("core", "problem", f"A client holds {data_dir}, but: {error}", fix)
        else:
            yield Finding("core", "note", "It is not running.", "boinc-desktop resume")
        yield _try_sandbox()
        yield from map(_probe, _try_probes())
        yield from (Finding("project", *check) for check in check_accounts(data_dir))
        port = None
    else:
        with client:
            yield from check_running(client, local=True)
        port = client.endpoint.port
    yield from _ports(port)
    yield _directory(data_dir)
    yield from _config_files(data_dir)


def _check_service(data_dir: Path) -> Iterator[Finding]:
    """Check a system service. This user can neither enter its directory nor try its sandbox."""
    try:
        client = find_core(data_dir)
    except NotAdmitted as error:
        yield Finding("core", "problem", str(error))
    except ControlError as error:
        yield Finding("core", "problem", str(error), "boinc-desktop resume")
    else:
        with client:
            yield from check_running(client, local=True)
        yield from _ports(client.endpoint.port)
    yield _free_space(data_dir, data_dir)
    yield from _config_files(data_dir)


def check_running(client: Client, local: bool = False) -> Iterator[Finding]:
    """The checks that need only GUI RPC, and so work on another computer too."""
    status = client.status()
    yield Finding("core", "ok", f"It answers at {client.endpoint}.")
    try:
        probes = client.probes()
    except Unsupported:
        yield Finding("sandbox", "note", "This is a stock client, which has none.")
    else:
        yield _sandbox(status.bd_isolation, status.bd_isolation_detail)
        yield from map(_probe, probes)
    if status.ams_password_error:
        yield Finding("login", "problem", "The account manager refused it.", "boinc-desktop login")
    state = full_state(client)
    if not state.projects:
        yield Finding("projects", "note", "There is none yet.", "boinc-desktop attach")
    for project in state.projects:
        for check in check_project(state, project, status.bd_isolation, local):
            yield Finding("project", *check)


def _sandbox(level: str, detail: str) -> Finding:
    text = f"Level: {level}. {detail}"
    if level in (Level.NAMESPACES.value, Level.ACCOUNT.value, Level.PROFILE.value):
        return Finding("sandbox", "ok", text)
    if level in (Level.LANDLOCK.value, Level.TOKEN.value):
        return Finding("sandbox", "note", text, _SANDBOX_ADVICE)
    unconfined = "To run tasks unconfined: boinc-desktop resume --without-sandbox"
    return Finding("sandbox", "problem", text, f"{_SANDBOX_ADVICE} {unconfined}".strip())


def _try_sandbox() -> Finding:
    """Start a runner in a temporary directory, to see which sandbox a core would get."""

    async def ask(root: Path) -> Finding:
        runner = runner_for(Layout(root), (Level.NAMESPACES, Level.LANDLOCK))
        try:
            hello = await runner.ready()
        finally:
            await runner.close()
        return _sandbox(hello.level, hello.detail)

    try:
        with tempfile.TemporaryDirectory(prefix="boinc-doctor-") as root:
            return asyncio.run(ask(Path(root)))
    except OSError as error:
        return Finding("sandbox", "problem", f"It could not be tried: {error.strerror}.")


def _try_probes() -> list[Probe]:
    sampler = Sampler()
    try:
        sampler.sample(Needs(frozenset(PERIODS) - {"load", "programs"}))  # those need a core
        return sampler.report()
    finally:
        sampler.close()


def _probe(probe: Probe) -> Finding:
    subject = probe.name.replace("_", " ")
    if not probe.works:
        return Finding(subject, "note", f"Unknown: {probe.detail}")
    return Finding(
        subject, "ok", f"{probe.detail} ({probe.source})" if probe.source else probe.detail
    )


def _ports(our_port: int | None) -> Iterator[Finding]:
    try:
        sockets = psutil.net_connections("tcp")
    except psutil.Error:
        yield Finding("port", "note", "This user may not list the ports in use.")
        return
    listening = {s.laddr.port: s.laddr.ip for s in sockets if s.status == "LISTEN" and s.laddr}
    if our_port != GUI_RPC_PORT and GUI_RPC_PORT in listening:
        text = f"Another program, perhaps the stock client, has the usual port, {GUI_RPC_PORT}."
        yield Finding("port", "note", text, "To take over from it: boinc-desktop import")
    elif our_port is None:
        yield Finding("port", "ok", f"{GUI_RPC_PORT} is free.")
    if our_port is not None and listening.get(our_port, "127.").startswith("127."):
        yield Finding("port", "ok", f"{our_port}, for this computer only.")
    elif our_port is not None:
        text = f"{our_port} is open to other computers, and its traffic is not encrypted."
        yield Finding("port", "note", text, "Outside a network that you trust, use an SSH tunnel.")


def _directory(data_dir: Path) -> Finding:
    nearest = next(p for p in (data_dir, *data_dir.absolute().parents) if os.path.exists(p))
    if not os.access(nearest, os.W_OK | os.X_OK):
        fix = "Run as the user who owns it, or choose another with --dir."
        return Finding("directory", "problem", f"You may not write in {nearest}.", fix)
    return _free_space(data_dir, nearest)


def _free_space(data_dir: Path, nearest: Path) -> Finding:
    free = shutil.disk_usage(nearest).free
    text = f"{data_dir} has {free / (1 << 30):,.1f} GB free."
    if free < _MIN_FREE_BYTES:
        return Finding("directory", "problem", text, "Free some space: many tasks need more.")
    return Finding("directory", "ok", text)


def _config_files(data_dir: Path) -> Iterator[Finding]:
    files: dict[Path, type] = {data_dir / CC_CONFIG: CcConfig, data_dir / LOCAL_PREFS: Prefs}
    files |= dict.fromkeys(sorted(data_dir.glob(f"projects/*/{APP_CONFIG}")), AppConfig)
    for path, kind in files.items():
        name = path.relative_to(data_dir)
        if kind is AppConfig and os.path.islink(path):
            yield Finding("config", "problem", f"{name} is a link.", "Put the file itself there.")
        elif os.path.isfile(path):
            yield from _config_file(path, name, kind)


def _config_file(path: Path, name: Path, kind: type) -> Iterator[Finding]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        yield Finding("config", "problem", f"{name} cannot be read: {error.strerror}.")
        return
    reading = read_handwritten(kind, data)
    for mistake in reading.mistakes:
        yield Finding("config", "problem", f"{name}, {mistake}", f"Edit {path}")
    for warning in reading.warnings:
        yield Finding("config", "note", f"{name}, {warning}")
    if data and not (reading.mistakes or reading.warnings):
        yield Finding("config", "ok", f"{name} has no mistakes.")
