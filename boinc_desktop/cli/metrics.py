"""The command `metrics`, which prints computers' figures in Prometheus' text format."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import click
from msgspec import Struct

from ..control.client import Activity, Client
from ..control.disk import disk_space
from ..control.extensions import boinc_version, live_readings
from ..control.notices import grouped, needs_action
from ..control.replica import Replica
from ..control.status import is_stopped, mode_of, status_of
from ..control.task_status import TaskPhase
from ..control.transfers import Transfer
from ..protocol.codes import Mode, SuspendReason
from ..protocol.xml_reader import printable
from . import status
from .session import CliSession, name_of, run_on, with_sessions, workers_for
from .several import WHOLE_ANSWER_SECONDS, fail_if_any_did, print_error
from .terminal import print_json

_PREFIX = "boinc_"

# The help of each metric. One that ends in _total is a counter, and any other a gauge.
_METRICS = {
    "up": "Whether the computer's client answered.",
    "scrape_duration_seconds": "How long it took to give its figures.",
    "client_info": "Its client, system and processor.",
    "cores": "Processor cores that the computer has.",
    "cores_busy": "Processor cores that tasks are using.",
    "gpus": "GPUs that the computer has.",
    "memory_bytes": "Memory that the computer has.",
    "temperature_celsius": "Temperature, where it can be read.",
    "paused": "Whether an activity is paused, by hand or by a preference.",
    "problems": "Notices that ask for something to be done.",
    "disk_used_bytes": "Disk space that projects and the client use.",
    "disk_available_bytes": "Further disk space that the limits allow.",
    "transfers": "Files that wait to be transferred, or are being.",
    "transfers_stalled": "Of those files, the ones whose transfer has failed before.",
    "transfer_remaining_bytes": "What is left of those files.",
    "tasks": "Tasks on the computer.",
    "work_remaining_seconds": "Estimated running time of the unfinished tasks.",
    "next_deadline_timestamp_seconds": "Earliest deadline of the unfinished tasks.",
    "tasks_finished_total": "Tasks that have succeeded.",
    "tasks_failed_total": "Tasks that have failed or were aborted.",
    "task_run_seconds_total": "Running time of the tasks that have ended.",
    "credit": "Credit of the account, or of this computer.",
    "recent_credit": "The project's recent average of that credit, for a day.",
    "project_share": "Resource share.",
    "project_paused": "Whether the project is paused.",
    "project_contact_failures": "Failed contacts with the project in a row.",
    "project_last_contact_timestamp_seconds": "When the project last answered.",
    "project_disk_used_bytes": "Disk space that the project uses.",
}


class Sample(Struct, frozen=True):
    name: str
    value: float
    labels: dict[str, str] = {}


@click.command("metrics")
@with_sessions()
def metrics(sessions: Sequence[CliSession]) -> None:
    """Print figures in Prometheus' text format.

    A computer that has not given them within 10 s, or --timeout, has boinc_up 0. The output is then
    still whole, and the exit status is 1.
    """
    if sessions[0].as_json:
        run_on(sessions, _print_as_json)
        return
    with workers_for(sessions, _samples) as workers:
        outcomes = list(workers.outcomes_within(sessions[0].timeout or WHOLE_ANSWER_SECONDS))
    outcomes.sort(key=lambda outcome: workers.names.index(outcome.computer))
    samples = (
        Sample(sample.name, sample.value, {"computer": outcome.computer, **sample.labels})
        for outcome in outcomes
        for sample in outcome.value or [Sample("up", 0)]
    )
    # As bytes, since the format has UTF-8 and bare line feeds on every system.
    click.echo("".join(f"{line}\n" for line in _exposition(samples)).encode(), nl=False)
    for outcome in outcomes:
        print_error(outcome)
    fail_if_any_did(outcomes, workers.names)


def _print_as_json(session: CliSession) -> None:
    samples = _samples(session)
    print_json([{"name": _PREFIX + s.name, "labels": s.labels, "value": s.value} for s in samples])


def _exposition(samples: Iterable[Sample]) -> Iterator[str]:
    """The lines of the text format, in which a metric's samples stand together, each once."""
    values: dict[str, dict[str, float]] = {name: {} for name in _METRICS}
    for sample in samples:
        labels = ",".join(f'{key}="{_escaped(text)}"' for key, text in sample.labels.items())
        values[sample.name][labels] = sample.value
    for name, series in values.items():
        if series:
            yield f"# HELP {_PREFIX}{name} {_METRICS[name]}"
            yield f"# TYPE {_PREFIX}{name} {'counter' if name.endswith('_total') else 'gauge'}"
        for labels, value in series.items():
            yield f"{_PREFIX}{name}{{{labels}}} {value:.15g}"


def _escaped(text: str) -> str:
    return printable(text).replace("\\", "\\\\").replace('"', '\\"')


def _samples(session: CliSession) -> list[Sample]:
    began, client = time.monotonic(), session.connect()
    replica, space = status.snapshot(client), disk_space(client)
    used = {each.master_url: each.disk_usage for each in space.usage.projects}
    disk = [Sample("disk_used_bytes", space.used), Sample("disk_available_bytes", space.available)]
    return [
        Sample("up", 1),
        *_of_computer(client, replica),
        *(disk if space.usage.d_total > 0 else ()),  # else it has not been measured yet
        *_of_transfers(replica),
        *_of_projects(replica, used),
        Sample("scrape_duration_seconds", round(time.monotonic() - began, 4)),
    ]


def _of_computer(client: Client, replica: Replica) -> Iterator[Sample]:
    host, state = client.host_info(), replica.status
    facts = {
        "client": "desktop" if state.bd_isolation else "stock",
        "version": boinc_version(client),
        "system": f"{host.os_name} {host.os_version}".strip(),
        "processor": host.p_model,
    }
    yield Sample("client_info", 1, facts)
    yield Sample("cores", host.p_ncpus)
    yield Sample("cores_busy", status_of(replica, time.time(), status.FORMATS).busy_cores)
    for kind, model in (host.coprocs.by_type() if host.coprocs else {}).items():
        yield Sample("gpus", model.count, {"type": kind})
    yield Sample("memory_bytes", host.m_nbytes)
    if state.bd_isolation:  # a stock client reads none
        readings = live_readings(client)
        for device, heat in (("cpu", readings.cpu_temperature), ("gpu", readings.gpu_temperature)):
            if heat is not None:
                yield Sample("temperature_celsius", heat, {"device": device})
    yield Sample("paused", int(is_stopped(state)), {"activity": "computing"})
    causes: dict[Activity, SuspendReason] = {
        "gpu": state.gpu_suspend_reason,
        "network": state.network_suspend_reason,
    }
    for activity, cause in causes.items():
        paused = cause is not SuspendReason.NONE or mode_of(state, activity)[0] is Mode.NEVER
        yield Sample("paused", int(paused), {"activity": activity})
    yield Sample("problems", len(grouped(filter(needs_action, client.notices()))))


def _of_transfers(replica: Replica) -> Iterator[Sample]:
    for direction, upload in (("download", False), ("upload", True)):
        files = [Transfer(view, "", 0.0) for view in replica.transfers.all.values()]
        files = [file for file in files if file.upload == upload]
        stalled = sum(file.view.persistent_file_xfer.num_retries > 0 for file in files)
        labels = {"direction": direction}
        yield Sample("transfers", len(files), labels)
        yield Sample("transfers_stalled", stalled, labels)
        yield Sample("transfer_remaining_bytes", sum(file.left for file in files), labels)


def _of_projects(replica: Replica, disk: dict[str, float]) -> Iterator[Sample]:
    tasks = status.phases(replica)
    counts = Counter((task.project_url, phase) for phase, task in tasks)
    for url, project in replica.projects.all.items():
        labels, profile = {"project": name_of(project), "url": url}, project.profile
        for phase in TaskPhase:
            yield Sample("tasks", counts[url, phase], labels | {"state": status.phase_name(phase)})
        unfinished = [task for phase, task in tasks if phase.unfinished and task.project_url == url]
        for scope, credit, recent in (
            ("account", profile.user_total_credit, profile.user_expavg_credit),
            ("computer", profile.host_total_credit, profile.host_expavg_credit),
        ):
            yield Sample("credit", credit, labels | {"scope": scope})
            yield Sample("recent_credit", recent, labels | {"scope": scope})
        deadline = min((task.report_deadline for task in unfinished), default=None)
        figures = {
            "work_remaining_seconds": sum(t.estimated_cpu_time_remaining for t in unfinished),
            "next_deadline_timestamp_seconds": deadline,
            "tasks_finished_total": project.njobs_success,
            "tasks_failed_total": project.njobs_error,
            "task_run_seconds_total": project.elapsed_time,
            "project_share": project.resource_share,
            "project_paused": int(project.suspended_via_gui),
            "project_contact_failures": project.nrpc_failures + project.master_fetch_failures,
            "project_last_contact_timestamp_seconds": project.last_rpc_time or None,
            "project_disk_used_bytes": disk.get(url),
        }
        yield from (Sample(n, value, labels) for n, value in figures.items() if value is not None)
