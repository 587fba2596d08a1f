"""The command `tasks`, which lists, shows, pauses, resumes and aborts tasks."""

from collections.abc import Sequence
from typing import Any

import click

from ..control.client import Client, TaskAction
from ..control.extensions import for_each_task, suspend_at_checkpoint
from ..control.replica import Replica
from ..control.state import FullState, full_state
from ..control.task_status import TaskPhase, phase_of
from ..host.catalogue import catalogue
from ..protocol.gui_rpc import ActiveTaskView, TaskView
from . import status
from .options import Actions
from .session import (
    CliSession,
    chosen_by_name,
    project_option,
    project_url,
    with_session,
    yes_option,
)
from .terminal import counted, duration, print_json, properties, say, size, time_if_any

Pair = tuple[TaskPhase, TaskView]

# For each action that changes tasks: its GUI RPC operation, and how the report of it begins.
_ACTIONS: dict[str, tuple[TaskAction, str]] = {
    "pause": ("suspend", "Paused"),
    "resume": ("resume", "Resumed"),
    "abort": ("abort", "Aborted"),
}
# The states of JSON. To people a suspended task is paused too.
_STATES = {status.phase_name(phase): {phase} for phase in TaskPhase} | {
    "paused": {TaskPhase.PAUSED, TaskPhase.SUSPENDED}
}


@click.command("tasks")
@click.argument(
    "action",
    default="list",
    type=Actions(["list", "show", *_ACTIONS], suspend="pause"),
    metavar="[ACTION",
)
@click.argument("names", nargs=-1, metavar="[TASK]...]")
@project_option
@click.option("--app", metavar="NAME", help="Only those of applications with this in their name.")
@click.option(
    "--state",
    "states",
    multiple=True,
    type=click.Choice(list(_STATES)),
    metavar="STATE",
    help="Only those that are running, waiting, paused, downloading, uploading, finished, failed "
    "or aborted. It may be repeated.",
)
@click.option(
    "--after", type=click.Choice(["checkpoint"]), help="With pause: when each next saves its work."
)
@yes_option
@with_session
def tasks(
    session: CliSession,
    action: str,
    names: tuple[str, ...],
    project: str | None,
    app: str | None,
    states: tuple[str, ...],
    after: str | None,
    yes: bool,
) -> None:
    """List the tasks, or show, pause, resume or abort some.

    ACTION is list, show, pause, resume or abort. TASK is a name, or a pattern such as 'batch_7*'.
    The options choose tasks too. A task that is done keeps its result, unless you abort it by its
    name or its state.
    """
    if action != "list" and not (names or states or app or project):
        raise click.UsageError(
            f"Name the tasks, or give '*' for all: boinc-desktop tasks {action} TASK..."
        )
    if after and action != "pause":
        raise click.UsageError("--after goes with pause.")
    client = session.connect()
    replica, url = status.snapshot(client), project_url(client, project)
    of_project = [pair for pair in status.phases(replica) if url in (None, pair[1].project_url)]
    chosen = [
        (phase, task)
        for phase, task in chosen_by_name(of_project, lambda pair: pair[1].name, names, "task")
        if (not states or any(phase in _STATES[state] for state in states))
        and (app or "").casefold() in task.bd_app.casefold()
    ]
    if action in _ACTIONS:
        meant = [(p, t) for p, t in chosen if p.unfinished or states or t.name in names]
        _act(session, action, meant, bool(after), yes)
    elif session.as_json and action == "list":
        print_json([status.task_record(replica, *pair) for pair in chosen])
    elif session.as_json or (chosen and action == "show"):
        _show(session, replica, chosen)
    elif chosen:
        status.task_table(replica, chosen)
    else:
        say("No task matches." if replica.tasks.all else "No tasks. To see why: boinc-desktop why")


def _act(
    session: CliSession, action: str, chosen: list[Pair], at_checkpoint: bool, yes: bool
) -> None:
    client, (operation, done) = session.connect(), _ACTIONS[action]
    if action == "abort" and chosen:
        session.confirm("Abort?", yes, status.loss_warning([task for _, task in chosen]))
        chosen = chosen if yes else _not_ended_since(client, chosen)

    def act(client: Client, url: str, name: str) -> None:
        client.act_on_task(operation, url, name)

    keys = [(task.project_url, task.name) for _, task in chosen]
    for_each_task(client, suspend_at_checkpoint if at_checkpoint else act, keys)
    count = counted(len(keys), "task")
    text = f"Pausing {count} at the next checkpoint." if at_checkpoint else f"{done} {count}."
    session.report(text if keys else "No task matches.", tasks=[name for _, name in keys])


def _not_ended_since(client: Client, chosen: Sequence[Pair]) -> list[Pair]:
    """Leave out the tasks that ended while the question was open, so they keep their results."""
    now = {(task.project_url, task.name): phase_of(task, False) for task in client.tasks()}
    return [
        (phase, task)
        for phase, task in chosen
        if (latest := now.get((task.project_url, task.name))) is not None
        and (latest.unfinished or not phase.unfinished)
    ]


def _show(session: CliSession, replica: Replica, chosen: Sequence[Pair]) -> None:
    state = full_state(session.connect())
    records = [status.task_record(replica, *pair) | _details(state, pair[1]) for pair in chosen]
    if session.as_json:
        print_json(records)
        return
    for number, ((phase, _), record) in enumerate(zip(chosen, records, strict=True)):
        if number:
            say()
        _print_properties(phase, record)


def _details(state: FullState, task: TaskView) -> dict[str, object]:
    """What `show` adds to a task's record."""
    workunit = state.workunits.get((task.project_url, task.wu_name))
    version, active = state.version_of(task), task.active_task or ActiveTaskView()
    programs = (ref.file_name for ref in version.file_refs if ref.main_program) if version else ()
    ids = workunit.job_keyword_ids.replace(",", " ").split() if workunit else []
    names = {str(keyword.id): keyword.name for keyword in catalogue().keywords}
    in_slot = {
        "since_checkpoint": max(active.current_cpu_time - active.checkpoint_cpu_time, 0),
        "memory": active.working_set_size_smoothed,
        "virtual_memory": active.swap_size,
        "slot": active.slot,
        "pid": active.pid or None,
    }
    return {
        "workunit": task.wu_name,
        "version": task.version_num,
        "plan_class": task.plan_class,
        "resources": task.resources or "1 CPU",
        "executable": next(iter(programs), ""),
        "operations": workunit.rsc_fpops_est if workunit else None,
        "keywords": [names.get(each, each) for each in ids],
        "received": task.received_time,
        "progress_estimated": task.bd_progress_estimated,
        "cpu_time": active.current_cpu_time if task.active_task else task.final_cpu_time,
        **(in_slot if task.active_task else dict.fromkeys(in_slot)),
        "graphics_url": active.web_graphics_url,
        "vm_console": active.remote_desktop_addr,
        "exit_status": task.exit_status,
    }


def _print_properties(phase: TaskPhase, task: dict[str, Any]) -> None:
    started, ran = task["slot"] is not None, task["elapsed"]
    estimated = " (estimated)" if task["progress_estimated"] else ""
    properties(
        {
            "Task": task["name"],
            "Project": task["project"],
            "Application": f"{task['app']} {task['version'] / 100:.2f}",
            "State": f"{status.phase_text(phase).capitalize()}. {task['reason']}",
            "Progress": f"{task['progress']:.1%}{estimated}",
            "Time left": duration(task["remaining"]) if phase.unfinished else "",
            "Received": time_if_any(task["received"]),
            "Deadline": time_if_any(task["deadline"]),
            "Work unit": task["workunit"],
            "Resources": task["resources"],
            "Plan class": task["plan_class"],
            "Estimated size": f"{task['operations'] / 1e9:,.0f} GFLOP"
            if task["operations"]
            else "",
            "Keywords": ", ".join(task["keywords"]),
            "Executable": task["executable"],
            "Elapsed": duration(ran) if ran else "",
            "CPU time": duration(task["cpu_time"]) if ran else "",
            "Progress rate": f"{task['progress'] * 3600 / ran:.1%} an hour" if ran >= 1 else "",
            "Since checkpoint": duration(task["since_checkpoint"]) if started else "",
            "Memory": size(task["memory"]) if started else "",
            "Virtual memory": size(task["virtual_memory"]) if started else "",
            "Slot": task["slot"],
            "Process ID": task["pid"],
            "Graphics": task["graphics_url"],
            "VM console": task["vm_console"],
            "Exit status": task["exit_status"] or "",
        }.items()
    )
