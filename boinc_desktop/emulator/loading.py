"""Makes a scenario from a data directory, ours or the stock client's, and never writes to it.

The computer is the stock client's `host_info` and `on_frac`, or ours as last probed, with its
recorded uptime. Held tasks go on from their checkpoints. New jobs get the mean and deviation of the
held tasks' sizes, and their median time to the deadline. A paused client is taken to be resumed.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import tempfile
from datetime import timedelta, timezone
from pathlib import Path
from random import Random

from msgspec.structs import replace

from ..core.stock.reader import StockError, read_accounts, read_bytes, read_state
from ..core.store import STORE_FILE, StoreError, peek
from ..engine.engine import Engine
from ..engine.messages.host import ConfigFileRead, TimeZoneRead
from ..engine.messages.projects import SetGrants
from ..engine.messages.stock_import import ImportedSlot, ImportStock
from ..engine.state import State
from ..model.config import APP_CONFIG, CC_CONFIG, LOCAL_PREFS, WEB_PREFS
from ..model.host import Gpu, Host
from ..model.keys import Key
from ..model.launch import Grant
from ..model.limits import Modes
from ..protocol import codec
from ..protocol.client_state import ClientState, Globals, SavedApp, SavedFile, SavedProjectItems
from ..protocol.codes import Mode
from ..protocol.config import AppConfig, AppLimits
from ..protocol.urls import project_id
from ..protocol.web_rpc import AccountFile
from ..protocol.xml_reader import ProtocolError
from .scenario import Scenario, ScenarioError
from .server import PROGRAM, offers_of, runnable
from .world import EPOCH, SMALL_COMPUTER, World

_EARLIEST_REAL_TIME = 1e9  # a hand-written scenario may count its times from 0


def load(directory: Path) -> Scenario:
    """Load a directory. Our own store goes before a client_state.xml that it has imported."""
    if os.path.lexists(directory / STORE_FILE):
        return _of_our_own(directory)
    try:
        found = read_state(directory)
    except StockError as error:
        raise ScenarioError(str(error)) from None
    if found is None:
        raise ScenarioError(f"{directory} holds neither client_state.xml nor {STORE_FILE}")
    if found.salvaged:
        raise ScenarioError(f"{found.path} cannot be used: {found.damaged[found.path]}")
    notes = [f"{path} was passed over: {fault}." for path, fault in found.damaged.items()]
    try:
        return _of_stock(directory, found.state, notes)
    except ProtocolError as error:
        raise ScenarioError(f"{found.path} cannot be used: {error}") from None


def _of_our_own(directory: Path) -> Scenario:
    """Load from a copy of our store, since SQLite writes beside a database even to read it."""
    path = directory / STORE_FILE
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, STORE_FILE)
        try:
            shutil.copyfile(path, copy)
            with contextlib.suppress(FileNotFoundError):
                shutil.copyfile(f"{path}-wal", f"{copy}-wal")
            state = peek(copy)
        except OSError as error:
            raise ScenarioError(f"{path} cannot be read: {error.strerror or error}") from None
        except StoreError as error:
            raise ScenarioError(str(error).replace(str(copy), str(path))) from None
    if state.host.value == Host():
        raise ScenarioError(f"{path} does not describe its computer yet: run the client on it once")
    times = [task.received_at for task in state.tasks] + [c.last_at for c in state.scheduler_rpcs]
    start = max([state.uptime.value.at, *times]) or EPOCH
    scenario = _of_rows(directory, state, state.host.value, start, {}, [])
    return replace(scenario, on_fraction=max(0.01, state.uptime.value.fractions.on))


def _of_stock(directory: Path, stock: ClientState, notes: list[str]) -> Scenario:
    host = _host(stock.globals)
    received = (
        each.received_time for each_project in stock.projects for each in each_project.results
    )
    saved_at = max([stock.globals.time_stats.last_update, *received])
    start = saved_at if saved_at > _EARLIEST_REAL_TIME else EPOCH
    holdings = tuple(
        _without_files(each_project, host, start - saved_at) for each_project in stock.projects
    )
    on_file = {project_id(each.master_url): each for each in read_accounts(directory)[0].values()}
    event = ImportStock(
        tuple(
            on_file.get(each_project.id) or AccountFile(each_project.project.master_url, "key")
            for each_project in holdings
        ),
        replace(stock, projects=holdings),
        slots={
            Key(project_id(task.project_master_url), task.result_name): ImportedSlot(task)
            for task in stock.globals.active_tasks
        },
    )
    engine = Engine(State(), Random(0))
    if refusal := engine.handle(event, start):
        raise ProtocolError(str(refusal))
    declared = {
        Key(each_project.id, app.app.name): app
        for each_project in holdings
        for app in each_project.apps
    }
    on_fraction = min(1.0, max(0.01, stock.globals.time_stats.on_frac))
    scenario = _of_rows(directory, engine.state, host, start, declared, notes)
    return replace(scenario, on_fraction=on_fraction)


def _host(stock: Globals) -> Host:
    info = stock.host_info
    if info.p_ncpus < 1 or info.p_fpops <= 0:
        raise ProtocolError("<p_ncpus> and <p_fpops> must be above 0")
    coprocs = info.coprocs.by_type() if info.coprocs else {}
    gpus = tuple(
        Gpu(name, number, coproc.name, coproc.peak_flops or 1e11, coproc.available_ram)
        for name, coproc in coprocs.items()
        for number in range(min(coproc.count, 64))
    )
    roomy = SMALL_COMPUTER.info
    sizes = {n: getattr(info, n) or getattr(roomy, n) for n in ("m_nbytes", "d_total", "d_free")}
    platforms = (stock.platform_name or SMALL_COMPUTER.platforms[0], *stock.alt_platforms)
    return Host(replace(info, **sizes), platforms, gpus)


def _without_files(each_project: SavedProjectItems, host: Host, shift: float) -> SavedProjectItems:
    """Replace a project's files by one stand-in, as transfers take no time; shift its dates."""
    for app in each_project.apps:
        numbers = (app.fpops_est, app.latency_bound, app.weight, app.fpops.mean)
        if min(*numbers, app.checkpoint_period.mean) < 0:
            raise ProtocolError(f"the app {app.app.name} has a negative size, weight or time")
    platform, speed = host.platforms[0], host.info.p_fpops
    versions = (
        replace(
            runnable(version),
            platform=version.platform or platform,
            flops=version.flops if version.flops > 0 else speed * max(version.avg_ncpus, 1),
        )
        for version in each_project.versions
    )
    results = (
        replace(
            each,
            result=replace(
                each.result, file_refs=(), report_deadline=each.result.report_deadline + shift
            ),
            received_time=each.received_time + shift,
        )
        for each in each_project.results
    )
    project = replace(
        each_project.project,
        profile=replace(
            each_project.project.profile, hostid=each_project.project.profile.hostid or 1
        ),
        code_sign_key="",
        detach_when_done=False,
    )
    return replace(
        each_project,
        project=project,
        files=(SavedFile(PROGRAM),),
        versions=tuple(versions),
        workunits=tuple(replace(workunit, file_refs=()) for workunit in each_project.workunits),
        results=tuple(results),
    )


def _of_rows(
    directory: Path,
    state: State,
    host: Host,
    start: float,
    declared: dict[Key, SavedApp],
    notes: list[str],
) -> Scenario:
    offers = [offer for p in state.projects for offer in offers_of(state, p, declared, notes)]
    if not offers:
        raise ScenarioError(f"{directory} has no project with an app version to run")
    settings = [_config_file(directory / name) for name in (CC_CONFIG, WEB_PREFS, LOCAL_PREFS)]
    for project in state.projects:
        own = _config_file(directory / "projects" / project.id / APP_CONFIG, project.id)
        limits = tuple(
            AppLimits(key.name, app.max_concurrent)
            for key, app in declared.items()
            if key.project == project.id and app.max_concurrent
        )
        if limits and own.data is None:
            own = replace(own, data=codec.emit(AppConfig(apps=limits)).encode())
        settings.append(own)
    zone = timezone(timedelta(seconds=max(-50_400, min(50_400, host.info.timezone))))
    # What apps need is taken to be granted, as under the stock client, and detection to be over.
    grants = (SetGrants(project.id, frozenset(Grant)) for project in state.projects)
    host = replace(host, detecting_virtualizers=False)
    events = (TimeZoneRead(zone), *settings, *grants)
    modes = state.modes.value
    if Mode.NEVER in (modes.computing.at(start), modes.network.at(start)):
        notes.append("Computing or the network is paused there, and is taken to be resumed.")
        state.modes.put(Modes(gpu=modes.gpu))
    for notice in state.notices:
        state.notices.discard((notice.project, notice.topic))
    world = World(host=host, now=start, checked=False, saved=state, settings=events)
    notes += [notice.text for notice in world.state.notices]
    name = directory.resolve().name
    return Scenario(name, start, host, tuple(offers), state, events, notes=tuple(notes))


def _config_file(path: Path, project: str = "") -> ConfigFileRead:
    try:
        return ConfigFileRead(path.name, read_bytes(path), project)
    except FileNotFoundError:
        return ConfigFileRead(path.name, None, project)
    except OSError as error:
        raise ScenarioError(f"{path} cannot be read: {error.strerror}") from None
