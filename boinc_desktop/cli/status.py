"""The commands `status` and `why`, and a core's state in words, which other commands share."""

import contextlib
import shutil
import sys
import time
from collections import Counter
from collections.abc import Collection

import click

from ..control.client import Client
from ..control.feed import Feed
from ..control.plain_text import without_html
from ..control.replica import Replica
from ..control.status import Formats, is_stopped, pausing_rule, status_of, suspend_reason
from ..control.task_status import TaskPhase, elapsed, phase_of, progress
from ..protocol import templates
from ..protocol.codes import Mode, SuspendReason
from ..protocol.gui_rpc import ProjectView, Reason, TaskView
from .session import CliSession, name_of, with_session
from .terminal import (
    console,
    counted,
    duration,
    local_time,
    paragraph,
    print_json,
    say,
    sentence,
    table,
)

_REDRAW_SECONDS = 1.0
_MAX_WAIT = 10.0  # for a change: times in the text go out of date even when there is none
FORMATS = Formats("{:,}".format, local_time)
# What follows a headline that the volunteer has to act on.
_ADVICE = {
    templates.STATUS_NO_PROJECT: "To choose one: boinc-desktop attach",
    templates.STATUS_NEEDS_CONSENT: "There is no sandbox here, so tasks wait. "
    "To see the choices: boinc-desktop doctor",
}


def snapshot(client: Client) -> Replica:
    return Replica().after(Feed(client).next(0))


def phases(replica: Replica) -> list[tuple[TaskPhase, TaskView]]:
    """Every task with its phase, sorted by phase and then by deadline."""
    paused = is_stopped(replica.status)
    pairs = ((phase_of(task, paused), task) for task in replica.tasks.all.values())
    return sorted(pairs, key=lambda pair: (pair[0], pair[1].report_deadline, pair[1].name))


def phase_name(phase: TaskPhase) -> str:
    """A task's state in JSON."""
    return "finished" if phase is TaskPhase.DONE else phase.name.lower()


def phase_text(phase: TaskPhase) -> str:
    """A task's state for people, in the manager's words."""
    texts = {TaskPhase.SUSPENDED: "paused", TaskPhase.PAUSED: "computing paused"}
    return texts.get(phase, phase_name(phase))


def _phase_after_count(phase: TaskPhase) -> str:
    return "paused with computing" if phase is TaskPhase.PAUSED else phase_text(phase)


def headline(replica: Replica) -> str:
    """The first line of the status: what the computer is doing, or why it is not computing."""
    status = status_of(replica, time.time(), FORMATS)
    reason = sentence(status.pause_reason.text) if status.pause_reason else ""
    return f"{status.headline}. {_ADVICE.get(status.headline.template, reason)}".rstrip()


def limits(replica: Replica) -> list[str]:
    """A sentence for each restriction that the headline does not give."""
    status, lines = replica.status, []
    if status.bd_finishing:
        lines.append("No new task starts: it pauses when those that have started are done.")
    if status.bd_pausing:
        lines.append("Each task pauses when it next saves its work.")
    for idle in status_of(replica, time.time(), FORMATS).idle:
        lines.append(f"{idle.text} {reason_text(idle.reason)}")
    if status.task_mode is Mode.ALWAYS:
        lines.append("It runs whatever your preferences say. To end that: boinc-desktop mode auto")
    if status.gpu_mode is Mode.NEVER:
        lines.append("The GPU is paused: you asked for it.")
    if status.network_suspend_reason is not SuspendReason.NONE:
        reason = suspend_reason(status.network_suspend_reason)
        lines.append(f"Transfers are paused. {reason_text(reason)}")
    return lines


def reason_text(reason: Reason) -> str:
    ahead = reason.until and reason.until > time.time()
    return sentence(reason.text) + (f" Until {local_time(reason.until or 0)}." if ahead else "")


def project_state(project: ProjectView) -> str:
    """A project's state in JSON."""
    states = {
        "suspended": project.suspended_via_gui,
        "leaving when done": project.detach_when_done,
        "no new tasks": project.dont_request_more_work,
        "contacting": project.scheduler_rpc_in_progress,
        "unreachable": project.nrpc_failures or project.master_fetch_failures,
    }
    return next((state for state, holds in states.items() if holds), "active")


def project_text(project: ProjectView) -> str:
    """A project's state for people."""
    return "paused" if project.suspended_via_gui else project_state(project)


def project_reason(project: ProjectView) -> str:
    """Why the project is not being asked for work, where that is known."""
    if project.bd_reason:
        return reason_text(project.bd_reason)
    state = "" if project_state(project) == "active" else sentence(project_text(project))
    waits = project.min_rpc_time > time.time()
    return (
        f"{state} No contact before {local_time(project.min_rpc_time)}.".strip() if waits else state
    )


def task_reason(task: TaskView) -> str:
    given = task.bd_error or (reason_text(task.bd_reason) if task.bd_reason else "")
    return sentence(given or task.scheduler_wait_reason)


def _urgent_notices(client: Client) -> list[str]:
    """The notices that ask for something to be done. Project news is left out."""
    return [
        (f"{notice.project_name}: " if notice.project_name else "")
        + without_html(notice.description)
        for notice in client.notices()
        if notice.category in ("client", "scheduler")
    ]


def task_record(replica: Replica, phase: TaskPhase, task: TaskView) -> dict[str, object]:
    """A task as `--json` prints it."""
    return {
        "name": task.name,
        "project": replica.project_name(task.project_url),
        "project_url": task.project_url,
        "app": task.bd_app,
        "state": phase_name(phase),
        "reason": task_reason(task),
        "progress": progress(task),
        "cpus": task.bd_cpus,
        "elapsed": elapsed(task),
        "remaining": task.estimated_cpu_time_remaining,
        "deadline": task.report_deadline,
    }


def task_table(replica: Replica, tasks: list[tuple[TaskPhase, TaskView]]) -> None:
    rows = (
        (
            replica.project_name(task.project_url),
            phase_text(phase),
            f"{int(progress(task) * 100)}%",
            duration(task.estimated_cpu_time_remaining) if phase.unfinished else "",
            local_time(task.report_deadline, "%b %d %H:%M"),
            task.name,
        )
        for phase, task in tasks
    )
    table(("Project", "State", "Done>", "Left>", "Due", "Task"), rows)


def loss_warning(tasks: Collection[TaskView]) -> str:
    """What the volunteer loses by aborting these tasks."""
    if not tasks:
        return "No work is lost."
    work = duration(sum(map(elapsed, tasks)))
    return f"You lose {counted(len(tasks), 'task')} and {work} of work, which earns no credit."


@click.command("status")
@click.option("--watch", is_flag=True, help="Keep it up to date, until Ctrl-C.")
@with_session
def status(session: CliSession, watch: bool) -> None:
    """Show what the computer is doing."""
    client = session.connect()
    if not watch:
        _show(session, snapshot(client), _urgent_notices(client), watch)
        return
    feed, replica, shown = Feed(client), Replica(), None
    whole = session.as_json or not session.several  # else a line for each change of the headline
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            replica = replica.after(feed.next(_MAX_WAIT))
            notices = _urgent_notices(client)
            record = _record(replica, notices) if whole else headline(replica)
            if record != shown:
                shown = record
                _show(session, replica, notices, watch) if whole else say(headline(replica))
                console.get().flush()
            time.sleep(_REDRAW_SECONDS)


def _record(replica: Replica, notices: list[str]) -> dict[str, object]:
    """The status as `--json` prints it."""
    tasks = phases(replica)
    return {
        "summary": headline(replica),
        "paused": is_stopped(replica.status),
        "limits": limits(replica),
        "cpus": replica.status.bd_cpus,
        "sandbox": replica.status.bd_isolation or None,
        "projects": len(replica.projects.all),
        "tasks": Counter(phase_name(phase) for phase, _ in tasks),
        "running": [task_record(replica, *t) for t in tasks if t[0] is TaskPhase.RUNNING],
        "transfers": len(replica.transfers.all),
        "notices": notices,
    }


def _show(session: CliSession, replica: Replica, notices: list[str], watch: bool) -> None:
    if session.as_json:
        print_json(_record(replica, notices), indent=None if watch else 2)
        return
    tasks = phases(replica)
    running = [pair for pair in tasks if pair[0] is TaskPhase.RUNNING]
    if watch and sys.stdout.isatty():
        click.clear()
        del running[max(shutil.get_terminal_size().lines - 10, 3) :]
    elif watch:
        say()
    for line in (headline(replica), *limits(replica)):
        paragraph(line)
    if running:
        say()
        task_table(replica, running)
    if projects := replica.projects.all.values():
        counts = Counter(_phase_after_count(phase) for phase, _ in tasks)
        credit = sum(project.profile.host_total_credit for project in projects)
        say()
        say(f"Tasks: {', '.join(f'{n:,} {name}' for name, n in counts.items()) or 'none'}")
        say(f"Credit: {credit:,.0f} on this computer, from {counted(len(projects), 'project')}")
    if notices:
        say(f"{counted(len(notices), 'notice')} for you: boinc-desktop why")


@click.command("why")
@with_session
def why(session: CliSession) -> None:
    """Explain why the computer is not doing more."""
    client = session.connect()
    replica = snapshot(client)
    waiting = Counter(
        (replica.project_name(task.project_url), _phase_after_count(phase), task_reason(task))
        for phase, task in phases(replica)
        if phase is not TaskPhase.RUNNING
    )
    projects = (
        (name_of(p), project_reason(p), p.bd_last_message) for p in replica.projects.all.values()
    )
    sections = {
        "limits": limits(replica),
        "tasks": [
            f"{project}: {counted(count, 'task')} {state}. {reason}".strip()
            for (project, state, reason), count in waiting.items()
        ],
        "projects": [
            f"{name}: {reason}".strip()
            + (f' It last said: "{last_message}"' if last_message else "")
            for name, reason, last_message in projects
            if reason or last_message
        ],
        "transfers": [
            f"{transfer.name}: {transfer.bd_error or 'it has failed, and will be tried again'}"
            for transfer in replica.transfers.all.values()
            if transfer.bd_error or transfer.persistent_file_xfer.num_retries
        ],
        "notices": _urgent_notices(client),
    }
    if session.as_json:
        print_json({"summary": headline(replica), **sections})
        return
    for line in (headline(replica), *sections.pop("limits")):
        paragraph(line)
    if pausing_rule(replica.status, "run"):
        say("To run anyway: boinc-desktop mode always 1h")
    for title, lines in sections.items():
        if lines:
            say()
            say(title.capitalize(), bold=True)
        for line in lines:
            paragraph(line, "  - ")
