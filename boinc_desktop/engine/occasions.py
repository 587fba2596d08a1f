"""Why and when a project's scheduler should next hear from us."""

from ..model.projects import Contact, Project
from ..model.tasks import Task
from ..policy.backoff import DAY
from ..policy.hours import network_week
from ..policy.reports import report_due_at
from ..protocol.codes import RpcReason
from .state import State

UNACKED_WAIT = 60.0  # before reporting again to a server that did not acknowledge; it doubles
LONGEST_UNACKED_WAIT = 4 * 3600.0


def occasions(
    state: State, project: Project, contact: Contact, now: float
) -> dict[RpcReason, float]:
    """Each reason to make a request and its time, the weightiest first."""
    if contact.pending:
        return {contact.pending: 0.0}
    if project.suspended:
        return {}
    options = state.options.value
    at_once = options.report_results_immediately or options.exit_when_idle or project.no_new_tasks
    at_once |= state.life.value.stopping
    ready = state.reportable_of[project.id]
    if limits := state.app_configs.get(project.id):
        apps = (limits.config.of_app(task.workunit.app_name) for task in ready)
        at_once |= limits.config.report_results_immediately
        at_once |= any(app.report_results_immediately for app in apps)
    report_at = _report_at(state, ready, at_once, now) if ready else None
    if report_at is not None and all(task.completed_at < contact.last_sent_at for task in ready):
        wait = UNACKED_WAIT * 2 ** min(max(contact.unacknowledged - 1, 0), 30)
        report_at = max(report_at, contact.last_at + min(wait, LONGEST_UNACKED_WAIT))
    ask = state.asks.get(project.id)
    times = {
        RpcReason.PROJECT_REQUEST: contact.next_at or None,
        RpcReason.RESULTS_DUE: report_at,
        RpcReason.NEED_WORK: 0.0 if ask and ask.needed and not state.life.value.stopping else None,
    }
    return {reason: at for reason, at in times.items() if at is not None}


def _report_at(state: State, ready: list[Task], at_once: bool, now: float) -> float | None:
    prefs = state.prefs.value
    week = network_week(prefs, state.setup.value.zone)
    offline_at = week.next_change(now) if week.is_open(now) else None
    return report_due_at(ready, at_once, prefs.work_buf_min_days * DAY, offline_at=offline_at)
