"""A stand-in core of a long-time volunteer, who works for projects of the real catalogue.

It answers for their servers too, so none of them is ever contacted.
"""

import math

from msgspec.structs import replace

from boinc_desktop.host.catalogue import catalogue, listed_at, named
from boinc_desktop.protocol.account_manager import ManagerInfo, ManagerOutcome
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.gui_rpc import Profile, ProjectView
from boinc_desktop.protocol.gui_rpc_extensions import DayFigures, ProjectStatistics
from boinc_desktop.protocol.health import by_recency, failures_in
from boinc_desktop.protocol.web_rpc import ProjectConfig, WebError
from tests.support.stand_in import CORES, DAY, StandIn, _Session

APPS = {
    "Einstein": "Binary radio pulsar search",
    "Rosetta": "Protein structure prediction",
    "Climateprediction": "Regional climate model",
    "LHC": "Beam tracking",
    "PrimeGrid": "Generalized Fermat prime search",
}


def url_of(name):
    (project,) = named(catalogue().projects, name)
    return project.url


class Volunteer(StandIn):
    def __init__(self, tasks, names=tuple(APPS)):
        super().__init__(tasks)
        self.RequestHandlerClass = _VolunteerSession
        self.history, self.notices, self.manager = [], [], ManagerInfo()
        self.look_up_errors = {}  # by URL, BOINC's error number
        self.days = {url_of(name): self._month(n) for n, name in enumerate(names, 1)}
        self.projects = tuple(map(self._project, self.days))
        for n, (key, task) in enumerate(list(self.tasks.items())):
            name = names[n % len(names)]
            self.tasks[key] = replace(task, project_url=url_of(name), bd_app=APPS.get(name, name))

        for task in list(self.tasks.values())[:CORES]:  # or the first would have just begun
            active = replace(
                task.active_task, elapsed_time=14_000 - 1.9 * task.active_task.elapsed_time
            )
            self.tasks[task.name] = replace(task, active_task=active)
        self.tick()

    def _month(self, n):
        today, total, average, days = self.now() // DAY * DAY, 81_234.0 * n, 900.0, []
        for ago in range(29, -1, -1):
            effort = 1 + 0.45 * math.sin(ago * 0.9) - ago / 70
            total, average = total + 1200 * effort, 0.9 * average + 120 * effort
            figures = total, average, total / 2, average / 2, round(5 * effort), 70_000 * effort
            days.append(DayFigures(today - ago * DAY, *figures))
        days[-1] = replace(days[-1], bd_tasks=2, bd_seconds=30_000)
        return tuple(days)

    def _project(self, url):
        last = self.days[url][-1]
        profile = Profile(
            listed_at(catalogue().projects, url).name,
            "Ada",
            "Night Shift",
            user_total_credit=last.user_total_credit,
            user_expavg_credit=last.user_expavg_credit,
            hostid=1,
        )
        return ProjectView(url, profile, njobs_success=412, elapsed_time=61 * DAY)


class _VolunteerSession(_Session):
    def answer(self, request):
        core, usual = self.server, super().answer(request)
        match request.tag:
            case "get_state":
                platform = "<platform>x86_64-pc-linux-gnu</platform>"
                facts = "".join([platform, *map(emit, core.projects)])
                return usual.replace("</client_state>", f"{facts}</client_state>")
            case "get_project_status":
                return "".join(map(emit, core.projects))
            case "get_statistics":
                return "".join(emit(ProjectStatistics(*each)) for each in core.days.items())
            case "bd_get_history":
                return "".join(map(emit, core.history))
            case "bd_get_health":
                midnight = float(request.text_of("midnight"))
                failures = failures_in(by_recency(core.history), midnight, core.now())
                return emit(replace(core.health, failures=failures))
            case "get_notices":
                return "".join(map(emit, core.notices))
            case "acct_mgr_info":
                return emit(core.manager)
            case "acct_mgr_rpc_poll":
                return emit(ManagerOutcome())
            case "get_project_config":
                self.looked_up = request.text_of("url")
            case "get_project_config_poll":
                if number := core.look_up_errors.get(self.looked_up):
                    return emit(WebError(number), "project_config")
                name = listed_at(catalogue().projects, self.looked_up).name
                return emit(ProjectConfig(name, self.looked_up, min_passwd_length=6))
        return usual
