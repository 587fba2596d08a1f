"""Fifty stand-in computers, for the benchmark, the screenshots and the tests.

Five are dead: three refuse connections, and two accept them and never answer. Every fifth of the
rest plays a stock client, and the others are paired, over TLS. Run as a program, it also serves a
data directory, and saves the computers in the list of the user whom the environment names.
"""

import math
import socket
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from msgspec.structs import replace

from boinc_desktop import __version__
from boinc_desktop.control import computers, secrets
from boinc_desktop.control.computers import Computer
from boinc_desktop.control.device import own_identity
from boinc_desktop.pairing.keys import Identity, server_context
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.gui_rpc import IdleView, Reason, ServerVersion
from boinc_desktop.protocol.gui_rpc_extensions import LiveReadings
from boinc_desktop.protocol.health import Failures, Health
from boinc_desktop.protocol.host import Coprocs, HostInfo, NetStats, NvidiaCoproc, TimeStats
from boinc_desktop.protocol.work import App, Workunit
from tests.support.stand_in import CORES, DAY, PASSWORD, PROJECTS
from tools.busy_core import GB, BusyCore, BusySession

COMPUTERS, TASKS = 50, 200
REFUSING, SILENT = (7, 23, 41), (12, 36)
FAILING, IDLE, LATE = 4, 18, 31
_TASK_ENDS_EVERY = 600  # seconds, on each computer
_MODELS = (
    "AMD Ryzen 7 5800X 8-Core Processor [Family 25 Model 33 Stepping 0]",
    "Intel(R) Core(TM) i7-9700K CPU @ 3.60GHz [Family 6 Model 158 Stepping 13]",
    "Intel(R) Xeon(R) CPU E5-2620 v4 @ 2.10GHz [Family 6 Model 79 Stepping 1]",
)
_SYSTEMS = (
    ("Linux Debian", "Debian GNU/Linux 12 (bookworm) [6.1.0-18-amd64|libc 2.36]"),
    ("Microsoft Windows 11", "Professional x64 Edition, (10.00.22631.00)"),
    ("Linux Ubuntu", "Ubuntu 24.04.1 LTS [6.8.0-45-generic|libc 2.39]"),
)


class FarmCore(BusyCore):
    """Computer `number`. It is paired if it has a TLS `context`."""

    def __init__(self, number, tasks, stock=False, context=None):
        self.number, self.stock, self._context, self._ticks = number, stock, context, 13 * number
        super().__init__(tasks)
        self.RequestHandlerClass = _FarmSession
        gpus = Coprocs(NvidiaCoproc(count=1 + number % 2, name="GeForce RTX 3060"))
        self.host = HostInfo(
            domain_name=f"node{number}",
            p_ncpus=CORES,
            p_model=_MODELS[number % 3],
            m_nbytes=(16 << number % 3) * GB,
            os_name=_SYSTEMS[number % 4 % 3][0],
            os_version=_SYSTEMS[number % 4 % 3][1],
            coprocs=gpus if number % 3 == 0 else None,
        )
        self.projects = tuple(
            replace(p, profile=replace(p.profile, host_expavg_credit=900 + number * 7919 % 9000))
            for p in self.projects
        )
        failures = Failures(today=int(number % 11 == 0))
        if number == FAILING:
            failures = Failures(3, 3, self.failed, self.now(), 3, "Regional model", self.failed)
        self.health = Health(__version__, failures)
        for place, (name, task) in enumerate(list(self.tasks.items())):
            late = number == LATE and place == 2  # which needs two more days
            due = self.now() + DAY / 2 if late else task.report_deadline + 3 * DAY
            self.tasks[name] = replace(task, report_deadline=due)
        if number == IDLE:
            reason = Reason("unreachable", "Protein Folds: It could not be reached.")
            self.status = replace(self.status, bd_idle=(IdleView("CPU", CORES, reason),))
            self.tasks, self.transfers = {}, ()

    def get_request(self):
        connection, address = super().get_request()
        if self._context:
            connection = self._context.wrap_socket(connection, True, do_handshake_on_connect=False)
        return connection, address

    def tick(self):
        self._ticks += 1
        if self.tasks and self._ticks % _TASK_ENDS_EVERY == 0:
            del self.tasks[next(iter(self.tasks))]
            self._add()
            first, *others = self.projects
            self.projects = (replace(first, njobs_success=first.njobs_success + 1), *others)
        super().tick()


class _FarmSession(BusySession):
    def answer(self, request):
        core = self.server
        if request.tag == "get_host_info":
            return emit(core.host)
        if core.stock:
            return self._as_stock(request)
        if request.tag == "bd_get_vitals":
            return emit(LiveReadings(core.now(), 48 + core.number * 7 % 35))
        return super().answer(request)

    def changes(self, wait):
        """As from a real core, projects come only when they have changed."""
        sent = self.last and self.last[1]
        changes = super().changes(wait)
        return replace(changes, projects=()) if changes.projects is sent else changes

    def _as_stock(self, request):
        core = self.server
        tasks = [replace(task, bd_reason=None) for task in list(core.tasks.values())]
        match request.tag:
            case tag if tag.startswith("bd_"):
                return f"<error>unrecognized op: {tag}</error>"
            case "exchange_versions":
                return emit(ServerVersion(8, 0, 2))
            case "get_message_count":
                return f"<seqno>{core.projects[0].njobs_success}</seqno>"
            case "get_project_status":
                records = core.projects
            case "get_results":
                records = [t for t in tasks if t.active_task or not request.find("active_only")]
            case "get_old_results":
                records = core.history[:3]
            case "get_state":
                records = [core.host, TimeStats(now=core.now()), NetStats()]
                for project in core.projects:
                    its = [task for task in tasks if task.project_url == project.master_url]
                    records += [project, App("app", PROJECTS[project.master_url][1])]
                    records += [*(Workunit(task.wu_name, "app") for task in its), *its]
                return f"<client_state>{''.join(map(emit, records))}</client_state>"
            case _:
                return super().answer(request)
        return "".join(map(emit, records))


@contextmanager
def running_farm(folder, count=COMPUTERS, tasks=TASKS):
    """Gives each computer but the first, which is this one, with its core or else None."""
    device, _ = own_identity()
    farm = {}
    with ExitStack() as servers:
        for number in range(2, count + 1):
            identity, core = Identity(folder / f"node{number}.pem"), None
            stock = number % 5 == 0 or number == SILENT[1]
            if number in REFUSING + SILENT:
                (dead := servers.enter_context(socket.socket())).bind(("127.0.0.1", 0))
                if number in SILENT:
                    dead.listen(1000)
                port = dead.getsockname()[1]
            else:
                context = None if stock else server_context(identity, [device.certificate])
                core = servers.enter_context(FarmCore(number, tasks, stock, context))
                port = core.port
            farm[Computer(f"node{number}", "127.0.0.1", port, "" if stock else identity.key)] = core
        yield farm


def main(directory):
    with FarmCore(1, TASKS) as own, running_farm(directory) as farm:
        (directory / "gui_rpc_auth.cfg").write_text(PASSWORD)
        (directory / "gui_rpc_port").write_text(str(own.port))
        computers.adopt(farm)
        for computer in farm:
            if not computer.key:
                secrets.remember(computer.address, PASSWORD)
        print("ready", flush=True)
        while True:
            time.sleep(math.ceil(time.time()) - time.time())
            for core in filter(None, (own, *farm.values())):
                core.tick()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
