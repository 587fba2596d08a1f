"""A GUI RPC server that plays a busy core, with more tasks than a test could run.

It speaks the real protocol with the real records. Run as a program, it serves a data directory.
"""

import math
import socketserver
import sys
import threading
import time
from pathlib import Path

from msgspec.structs import replace

from boinc_desktop.policy.prefs_merge import spelled_out
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.codes import (
    PROTOCOL_VERSION,
    Mode,
    ProcessState,
    SchedulerState,
    TaskState,
)
from boinc_desktop.protocol.gui_rpc import (
    END_OF_MESSAGE,
    ActiveTaskView,
    Changes,
    Gone,
    Profile,
    ProjectView,
    Reason,
    ServerVersion,
    StatusView,
    TaskView,
)
from boinc_desktop.protocol.gui_rpc_extensions import (
    DayFigures,
    ForecastView,
    LiveReadings,
    MissView,
    ProjectStatistics,
    ResourceForecastView,
    SpanView,
)
from boinc_desktop.protocol.health import Health
from boinc_desktop.protocol.host import HostInfo, NetStats, TimeStats
from boinc_desktop.protocol.prefs import Prefs, PrefSource
from boinc_desktop.protocol.remote_access import RemoteStatus
from boinc_desktop.protocol.settings import offered
from boinc_desktop.protocol.signing import md5_hex
from boinc_desktop.protocol.xml_reader import read

CORES, DAY, PASSWORD = 8, 86400, "stand-in"
PROJECTS = {
    "https://folds.example/": ("Protein Folds", "Lattice folding"),
    "https://pulsars.example/": ("Pulsar Search", "Binary pulsar search"),
    "https://climate.example/": ("Climate Runs", "Regional model"),
}


class StandIn(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, tasks, clock_ahead=0.0):
        super().__init__(("127.0.0.1", 0), _Session)
        self.port, self.clock_ahead = self.server_address[1], clock_ahead
        self.status = StatusView(bd_cpus=CORES, bd_cpus_allowed=CORES, bd_isolation="namespaces")
        self.projects = tuple(
            ProjectView(url, Profile(project_name=name)) for url, (name, _) in PROJECTS.items()
        )
        self.tasks = {}
        self.health = Health("1.0")
        self.requests = []
        self.answering = threading.Event()
        self.answering.set()
        self._made = 0
        for _ in range(tasks):
            self._add()
        self.tick()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            raise

    def now(self):
        return time.time() + self.clock_ahead

    def _add(self):
        n = self._made = self._made + 1
        url = list(PROJECTS)[n % len(PROJECTS)]
        name = f"batch_{n * 7919 % 9973:04}_{n}_0"
        self.tasks[name] = TaskView(
            name,
            wu_name=name[:-2],
            project_url=url,
            version_num=104,
            state=TaskState.DOWNLOADED,
            received_time=self.now(),
            report_deadline=self.now() + 3 * 3600 + n * 104729 % (9 * DAY),
            estimated_cpu_time_remaining=3600 + n * 7907 % 20000,
            bd_app=PROJECTS[url][1],
            bd_reason=Reason("waiting_for_cpu", "It waits for a core."),
        )

    def tick(self):
        """A second of work on each core."""
        for slot, task in enumerate(list(self.tasks.values())[:CORES]):
            spent = (task.active_task.elapsed_time if task.active_task else 900 * slot) + 1
            left = max(task.estimated_cpu_time_remaining - 1, 1)
            active = ActiveTaskView(
                ProcessState.EXECUTING,
                slot=slot,
                scheduler_state=SchedulerState.SCHEDULED,
                fraction_done=spent / (spent + left),
                current_cpu_time=spent,
                elapsed_time=spent,
            )
            changes = {"active_task": active, "estimated_cpu_time_remaining": left}
            self.tasks[task.name] = replace(task, bd_reason=None, **changes)

    def change_all_tasks(self):
        """Tasks end and arrive, and every estimate changes, as after a project's reply."""
        for name in list(self.tasks)[:CORES]:
            del self.tasks[name]
            self._add()
        for name, task in list(self.tasks.items()):
            left = task.estimated_cpu_time_remaining * 1.01
            self.tasks[name] = replace(task, estimated_cpu_time_remaining=left)
        self.tick()

    def forecast(self):
        now = self.now()
        free, spans = [now] * CORES, []
        for task in list(self.tasks.values()):
            if (start := min(free)) > now + DAY:
                break
            free[free.index(start)] = end = start + task.estimated_cpu_time_remaining
            spans.append(SpanView(task.project_url, task.name, start, end, 1, task.report_deadline))
        late = [
            MissView(s.project_url, s.task, s.deadline, s.end) for s in spans if s.end > s.deadline
        ]
        outlook = ResourceForecastView(
            "CPU", CORES, min(free), tuple(spans), now + DAY, tuple(late)
        )
        return ForecastView(now, (outlook,))


class _Session(socketserver.BaseRequestHandler):
    def handle(self):
        self.sent, self.last, pending = {}, None, b""
        while chunk := self.request.recv(1 << 16):
            pending += chunk
            if pending.endswith(END_OF_MESSAGE):
                (request,) = read(pending[:-1]).children[0].children
                self.server.answering.wait()
                reply = f"<boinc_gui_rpc_reply>\n{self.answer(request)}</boinc_gui_rpc_reply>\n"
                self.request.sendall(reply.encode() + END_OF_MESSAGE)
                pending = b""

    def answer(self, request):
        core = self.server
        core.requests.append(request.tag)
        match request.tag:
            case "auth1":
                return "<nonce>1</nonce>"
            case "auth2":
                known = request.text_of("nonce_hash") == md5_hex(f"1{PASSWORD}".encode())
                return "<authorized/>" if known else "<unauthorized/>"
            case "exchange_versions":
                return emit(ServerVersion(*PROTOCOL_VERSION))
            case "bd_get_changes":
                return emit(self.changes(float(request.text_of("wait"))))
            case "bd_get_forecast":
                return emit(core.forecast())
            case "bd_get_vitals":
                return emit(LiveReadings(core.now(), 61.0))
            case "bd_get_health":
                return emit(core.health)
            case "bd_get_remote":
                return emit(RemoteStatus())
            case "get_host_info":
                return emit(HostInfo(p_ncpus=CORES))
            case "get_global_prefs_working":
                return emit(spelled_out(Prefs()))
            case "bd_get_prefs":
                return "".join(emit(PrefSource(f.name, "", "default")) for f, _ in offered(Prefs))
            case "bd_get_keywords":
                return "<user_keywords/><local_keywords/>"
            case "get_proxy_settings":
                return "<proxy_info/>"
            case "get_state":
                facts = (HostInfo(p_ncpus=CORES), TimeStats(now=core.now()), NetStats())
                return f"<client_state>{''.join(map(emit, facts))}</client_state>"
            case "get_cc_status":
                return emit(core.status)
            case "get_statistics":
                day = core.now() // DAY * DAY
                days = (DayFigures(day - DAY, 0, 0, 500), DayFigures(day, 0, 0, 940, 0, 4, 30000))
                return "".join(emit(ProjectStatistics(url, days)) for url in PROJECTS)
            case "set_run_mode":
                mode = Mode.NEVER if request.find("never") else Mode.AUTO
                core.status = replace(core.status, task_mode=mode, task_mode_perm=mode)
            case "bd_set_consent":
                core.status = replace(core.status, bd_needs_consent=False)
            case "stand_in_change_all_tasks":
                core.change_all_tasks()
        return "<success/>"

    def changes(self, wait):
        core, deadline = self.server, time.monotonic() + wait
        while True:
            tasks, state = dict(core.tasks), (core.status, core.projects)
            changed = tuple(task for name, task in tasks.items() if self.sent.get(name) is not task)
            gone = tuple(Gone(t.project_url, n) for n, t in self.sent.items() if n not in tasks)
            if changed or gone or state != self.last or time.monotonic() >= deadline:
                first, self.sent, self.last = self.last is None, tasks, state
                return Changes("stand-in", 1, first, *state, changed, gone_tasks=gone)
            time.sleep(0.1)


def main(directory, tasks):
    with StandIn(tasks) as core:
        (directory / "gui_rpc_auth.cfg").write_text(PASSWORD)
        (directory / "gui_rpc_port").write_text(str(core.port))
        print("ready", flush=True)
        while True:
            time.sleep(math.ceil(time.time()) - time.time())
            core.tick()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
