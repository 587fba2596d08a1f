"""Builds a request to an account manager, as `ACCT_MGR_OP::do_rpc` does in client/acct_mgr.cpp."""

from msgspec.structs import replace

from ..model.projects import AccountManager, Project, ProjectTotals
from ..policy.prefs_merge import spelled_out
from ..protocol.account_manager import ManagerRequest, ProjectReport, TaskReport
from ..protocol.codes import PROTOCOL_VERSION_TEXT
from ..protocol.scheduler import DiskUsage, Named, WorkingPrefs
from .explain import explain_task
from .handlers.host import time_stats
from .handlers.prefs import web_prefs
from .handlers.statistics import disk_usage, net_stats
from .needs import announced_virtualizers
from .scheduler_request import host_with
from .state import State


def manager_request(state: State, manager: AccountManager, now: float) -> ManagerRequest:
    # A manager picks projects by what it hears of, and a new project would have no grant.
    virtualizers = {
        each for key in state.projects.keys() for each in announced_virtualizers(state, key)
    }
    host = host_with(state, virtualizers)
    platform, *alternatives = state.host.value.platforms
    # A manager that is being joined must not see the keys that another one handed out.
    trusted = manager.url == state.manager.value.url
    tasks = state.tasks if manager.send_tasks_all else state.tasks_by_slot
    listed = manager.send_tasks_all or manager.send_tasks_active
    return ManagerRequest(
        name="" if manager.authenticator else manager.login,
        password_hash=manager.password_hash,
        authenticator=manager.authenticator,
        host_cpid=host.host_cpid,
        previous_host_cpid=manager.previous_host_cpid,
        domain_name=host.domain_name,
        client_version=PROTOCOL_VERSION_TEXT,
        run_mode=state.modes.value.computing.permanent.name.lower(),
        platform_name=platform,
        alt_platforms=tuple(map(Named, alternatives)),
        projects=tuple(_project(state, project, trusted, now) for project in state.projects),
        working_global_preferences=WorkingPrefs(spelled_out(state.prefs.value)),
        global_preferences=web_prefs(state)[0],
        host_info=replace(host, n_usable_coprocs=len(state.host.value.gpus)),
        opaque=manager.opaque,
        time_stats=time_stats(state, now),
        net_stats=net_stats(state),
        results=tuple(
            TaskReport(
                task.result.name,
                state.projects[task.project].url,
                task.state,
                task.result.report_deadline,
                explain_task(state, task, now).remaining,
            )
            for task in tasks
        )
        if listed
        else None,
    )


def _project(state: State, project: Project, trusted: bool, now: float) -> ProjectReport:
    left = [
        (t.started, explain_task(state, t, now).remaining) for t in state.unfinished_of[project.id]
    ]
    totals = state.project_totals.get(project.id) or ProjectTotals(project.id)
    disk = disk_usage(state, project.id) or DiskUsage()
    managed = trusted and project.assignment is not None
    return ProjectReport(
        url=project.url,
        project_name=project.profile.project_name,
        suspended_via_gui=project.suspended,
        hostid=project.profile.hostid,
        not_started_dur=sum(seconds for started, seconds in left if not started),
        in_progress_dur=sum(seconds for started, seconds in left if started),
        attached_via_acct_mgr=managed,
        dont_request_more_work=project.no_new_tasks,
        detach_when_done=project.detach_when_done,
        ended=project.ended,
        resource_share=project.share,
        disk_usage=disk.d_boinc_used_project,
        disk_share=disk.d_project_share,
        nrpc_failures=state.scheduler_rpcs[project.id].failures,
        cpu_ec=totals.cpu_ec,
        cpu_time=totals.cpu_time,
        gpu_ec=totals.gpu_ec,
        gpu_time=totals.gpu_time,
        njobs_success=totals.njobs_success,
        njobs_error=totals.njobs_error,
        sched_req_no_work=tuple(
            d.resource for d in state.resource_backoffs if d.project == project.id
        ),
        account_key=project.authenticator if managed else "",
    )
