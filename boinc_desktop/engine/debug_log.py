"""The lines that troubleshooting flags add to the log, read off each turn's changes.

No subject knows of them, so they cost nothing while they are off.
"""

from collections.abc import Callable, Iterator
from typing import TypeVar

from ..model.keys import ProjectId
from ..model.tasks import ProcessPhase
from .engine import Changes
from .messages.lifecycle import Logged
from .state import State
from .table import Table

K = TypeVar("K")
V = TypeVar("V")
Lines = Iterator[tuple[ProjectId, str]]

_MB = 2.0**20
_PHASES = {
    ProcessPhase.RUNNING: "runs",
    ProcessPhase.PAUSED: "is paused, and stays in memory",
    ProcessPhase.QUITTING: "is told to quit",
    ProcessPhase.ABORTING: "is told to abort",
}


def trace(state: State, changes: Changes, now: float) -> Iterator[Logged]:
    for flag, lines in TRACES.items():
        if getattr(state.log_flags.value, flag):
            for project, text in lines(state, changes, now):
                yield Logged(f"[{flag}] {text}", project)


def _changed(table: Table[K, V], changes: Changes) -> Iterator[tuple[V | None, V]]:
    """Each row that is new or different, after the one that it replaced."""
    for key, old in changes.get(table, {}).items():
        if (new := table.get(key)) is not None and new != old:
            yield old, new


def _starts_and_stops(state: State, changes: Changes, now: float) -> Lines:
    for old, run in _changed(state.active_tasks, changes):
        if run.phase in _PHASES and (
            not old or (old.phase, old.attempt) != (run.phase, run.attempt)
        ):
            yield run.key.project, f"Task {run.key.name} in slot {run.slot} {_PHASES[run.phase]}"


def _choices(state: State, changes: Changes, now: float) -> Lines:
    for _, plan in _changed(state.plan, changes):
        for key, obstacle in plan.started.items():
            yield key.project, f"Task {key.name} is left waiting: {obstacle.value}"
        for version, obstacle in plan.unstarted.items():
            yield version.project, f"No further task of {version.app} starts: {obstacle.value}"
        for resource, spare in plan.spare.items():
            yield "", f"{resource}: {spare:g} to spare"


def _processes(state: State, changes: Changes, now: float) -> Lines:
    for old, run in _changed(state.active_tasks, changes):
        if run.pid and run.pid != (old and old.pid):
            yield run.key.project, f"Task {run.key.name} is process {run.pid}"
    for before, task in _changed(state.tasks, changes):
        if task.verdict and not (before and before.verdict):
            times = f"{task.saved.elapsed:.0f} s, {task.saved.cpu_time:.0f} s of CPU time"
            status = task.verdict.exit_status
            yield task.project, f"Task {task.key.name} ended with status {status} after {times}"


def _checkpoints(state: State, changes: Changes, now: float) -> Lines:
    for old, task in _changed(state.tasks, changes):
        saved = task.saved
        if old and task.unfinished and saved.checkpoint_cpu_time != old.saved.checkpoint_cpu_time:
            yield task.project, f"Task {task.key.name} saved its work at {saved.fraction_done:.1%}"


def _memory(state: State, changes: Changes, now: float) -> Lines:
    for old, run in _changed(state.active_tasks, changes):
        if run.memory and (not old or (old.memory, old.swap) != (run.memory, run.swap)):
            held = f"{run.memory / _MB:.0f} MB of memory and {run.swap / _MB:.0f} MB of swap"
            allowed = f"all tasks may have {state.allowance.value.memory / _MB:.0f} MB"
            yield run.key.project, f"Task {run.key.name} is counted as {held}; {allowed}"


def _gpus(state: State, changes: Changes, now: float) -> Lines:
    for old, run in _changed(state.active_tasks, changes):
        task = state.tasks.get(run.key)
        kind = task and state.version_usage.get(task.version)
        if kind and run.devices and (not old or old.attempt != run.attempt):
            devices = f"{kind.resource} GPU {', '.join(map(str, run.devices))}"
            yield run.key.project, f"Task {run.key.name} gets {kind.width:g} of {devices}"


def _allowance(state: State, changes: Changes, now: float) -> Lines:
    for old, new in _changed(state.allowance, changes):
        for name in ("computing", "gpu", "network", "transfers"):
            gate = getattr(new, name)
            if old and gate.blocked_by != getattr(old, name).blocked_by:
                yield "", f"{name}: {gate.reason.text if gate.reason else 'allowed'}"
        if old and (old.cpus, round(old.cpu_duty, 2)) != (new.cpus, round(new.cpu_duty, 2)):
            yield "", f"Cores allowed: {new.cpus}, for {new.cpu_duty:.0%} of the time"


def _forecast(state: State, changes: Changes, now: float) -> Lines:
    for old, forecast in _changed(state.forecast, changes):
        if old and (old.outlooks, old.backlogs) == (forecast.outlooks, forecast.backlogs):
            continue
        for resource, outlook in forecast.outlooks.items():
            busy = f"all {outlook.instances} busy for {outlook.covered:.0f} s"
            yield "", f"{resource}: {busy}; the buffer lacks {outlook.shortfall:.0f} s of work"
        for (project, resource), backlog in forecast.backlogs.items():
            late = ", and may miss a deadline" if backlog.late else ""
            yield project, f"{resource}: it has {backlog.work:.0f} s of work{late}"


def _fetching(state: State, changes: Changes, now: float) -> Lines:
    for old, ask in _changed(state.fetch_plans, changes):
        whys = {resource: reason.text for resource, reason in ask.reasons.items()}
        if old and (old.needed, {r: w.text for r, w in old.reasons.items()}) == (ask.needed, whys):
            continue  # the amounts change with every forecast
        for resource, why in whys.items():
            yield ask.project, f"{resource}: no request of its own. {why}"
        for request in ask.requests if ask.needed else ():
            yield ask.project, f"{request.resource}: wants {request.seconds:.0f} s of work"


def _contacts(state: State, changes: Changes, now: float) -> Lines:
    for _, exchange in _changed(state.rpcs_in_flight, changes):
        project, why = exchange.project, exchange.reason.name.lower().replace("_", " ")
        what = "Reading the master page" if exchange.master else "Calling the scheduler"
        yield project, f"{what}; the reason: {why}"
        for each in exchange.asked:
            wanted = f"{each.seconds:.0f} s of work, for {each.instances:g} idle"
            yield project, f"{each.resource}: asking for {wanted}"
        for name in sorted(exchange.reported):
            yield project, f"Reporting task {name}"
    for old, contact in _changed(state.scheduler_rpcs, changes):
        if old and contact.not_before > max(old.not_before, now):
            yield contact.project, f"No request for the next {contact.not_before - now:.0f} s"


def _transfers(state: State, changes: Changes, now: float) -> Lines:
    for _, flow in _changed(state.active_transfers, changes):
        way = (
            f"Uploading {flow.key.name} to" if flow.upload else f"Downloading {flow.key.name} from"
        )
        yield flow.key.project, f"{way} {flow.url.partition('?')[0]}"
    for old, transfer in _changed(state.transfers, changes):
        if transfer.error and transfer.error != (old and old.error):
            yield transfer.key.project, f"A try of {transfer.key.name} failed: {transfer.error}"


TRACES: dict[str, Callable[[State, Changes, float], Lines]] = {
    "suspend_debug": _allowance,
    "rr_simulation": _forecast,
    "cpu_sched_debug": _choices,
    "cpu_sched": _starts_and_stops,
    "coproc_debug": _gpus,
    "task_debug": _processes,
    "checkpoint_debug": _checkpoints,
    "mem_usage_debug": _memory,
    "work_fetch_debug": _fetching,
    "sched_op_debug": _contacts,
    "file_xfer_debug": _transfers,
}
