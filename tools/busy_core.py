"""A stand-in core that gives every page of the manager something to show.

The benchmark and the screenshots use it. Run as a program, it serves a data directory.
"""

import math
import sys
import time
from pathlib import Path

from msgspec.structs import replace

from boinc_desktop.policy.task_exit import outcome_of
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.codes import Priority, TaskState
from boinc_desktop.protocol.gui_rpc import (
    FileXfer,
    LogLine,
    NoticeView,
    PersistentFileXfer,
    TransferView,
)
from boinc_desktop.protocol.gui_rpc_extensions import DayFigures, PastTask, ProjectStatistics
from boinc_desktop.protocol.health import Health, failures_in, latest
from boinc_desktop.protocol.host import DiskUsageSummary, HostInfo, ProjectDiskUsage
from boinc_desktop.protocol.prefs import DailyTransfers
from tests.support.stand_in import CORES, DAY, PASSWORD, PROJECTS, StandIn, _Session

ENDED, LOG_LINES, DAYS = 500, 500, 60
GB = 1 << 30
NO_LIBRARY = """\
14:02:11 (8): wrapper: running ../../projects/pulsars.example/search (-i batch.dat)
search: error while loading shared libraries: libgomp.so.1: cannot open shared object file: \
No such file or directory
14:02:12 (8): search exited; CPU time 0.001
14:02:12 (8): app exit status: 0x7f
14:02:12 (8): called boinc_finish(195)"""
_URLS = list(PROJECTS)


class BusyCore(StandIn):
    """Its tasks are in most states, and it has a history, transfers, notices and a log."""

    def __init__(self, tasks):
        super().__init__(tasks)
        self.RequestHandlerClass = BusySession
        names, failure = list(self.tasks), outcome_of(195)
        self.failed = names[-1]
        self._change(
            self.failed,
            state=TaskState.COMPUTE_ERROR,
            exit_status=195,
            bd_error=failure.message,
            bd_error_wording=failure.wording,
        )
        self._change(names[-2], state=TaskState.UPLOADING, final_elapsed_time=9000)
        self._change(names[-3], state=TaskState.UPLOADED, final_elapsed_time=7000)
        self._change(names[-4], state=TaskState.DOWNLOADING)
        self._change(names[-5], suspended_via_gui=True)
        self._change(names[1], resources="0.5 CPUs + 1 NVIDIA GPU (device 0)")
        self._change(names[2], estimated_cpu_time_remaining=2 * DAY)
        self._change(names[3], bd_progress_estimated=True)
        self._change(names[4], estimated_cpu_time_remaining=400)
        self.transfers = tuple(self._transfers(self.tasks[names[-2]], self.tasks[names[-4]]))
        self.history = list(self._history(self.tasks[self.failed]))
        self.health = Health("1.0", failures_in(self.history, self.now() // DAY * DAY, self.now()))
        self.answers = {
            "get_messages": self._log(),
            "get_notices": self._notices(),
            "get_statistics": map(self._statistics, _URLS),
            "get_host_info": [HostInfo(p_ncpus=CORES, os_name="Linux Debian")],
            "get_daily_xfer_history": [DailyTransfers(int(self.now() // DAY), 4e7, 9e8)],
            "get_disk_usage": [
                DiskUsageSummary(
                    tuple(ProjectDiskUsage(url, n * n * GB) for n, url in enumerate(_URLS, 2)),
                    d_total=500 * GB,
                    d_free=210 * GB,
                    d_boinc=9e6,
                )
            ],
        }
        self.answers = {tag: "".join(map(emit, each)) for tag, each in self.answers.items()}

    def _change(self, name, **fields):
        self.tasks[name] = replace(self.tasks[name], bd_reason=None, **fields)

    def _transfers(self, finished, new):
        stalled = PersistentFileXfer(3, next_request_time=self.now() + 900, is_upload=True)
        yield TransferView(
            finished.project_url,
            f"{finished.name}_r1_0",
            nbytes=3e6,
            persistent_file_xfer=stalled,
            bd_task=finished.name,
            bd_error="the server answered with HTTP 503",
        )
        for n in range(4):
            moving = FileXfer(bytes_xferred=2e7 * (n + 1), xfer_speed=9e5) if n < 2 else None
            name = f"grid_{n}.dat"
            yield TransferView(
                new.project_url, name, nbytes=7e7, file_xfer=moving, bd_task=new.name
            )

    def _history(self, failed):
        for n in range(ENDED):
            url = _URLS[n % len(_URLS)] if n else failed.project_url
            status, stderr = {0: (195, NO_LIBRARY), 7: (3, "bad input")}.get(n % 200, (0, ""))
            outcome = outcome_of(status)
            yield PastTask(
                url,
                f"batch_{n * 7919 % 9973:04}_{n}_1" if n else failed.name,
                app_name=PROJECTS[url][1],
                exit_status=status,
                elapsed_time=2 if status else 3600 + n * 7907 % 20000,
                completed_time=self.now() - 1700 * n,
                bd_error=outcome.message,
                bd_error_wording=outcome.wording,
                bd_stderr=stderr,
            )

    def _log(self):
        for n in range(1, LOG_LINES + 1):
            project, when = PROJECTS[_URLS[n % len(_URLS)]][0], int(self.now()) - LOG_LINES + n
            if n % 17:
                yield LogLine(project, Priority.INFO, n, f"Starting task batch_{n * 7919}_0", when)
            else:
                yield LogLine(project, Priority.ERROR, n, "The server answered HTTP 503", when)

    def _notices(self):
        text = 'Your computers finished <b>40,000</b> runs. <a href="https://a.example/">More</a>'
        for n, (project, _) in enumerate(2 * list(PROJECTS.values()), 1):
            when = self.now() - n * DAY
            yield NoticeView(f"Results of series {n}", text, when, project_name=project, seqno=n)

    def _statistics(self, url):
        today, credit, days = self.now() // DAY, 2e6, []
        for day in range(int(today) - DAYS + 1, int(today) + 1):
            tasks = 12 + (day * 7919 + len(url) * 31) % 11
            credit += 900 * tasks
            days.append(DayFigures(day * DAY, credit, 900 * tasks, credit, 0, tasks, 9000 * tasks))
        return ProjectStatistics(url, tuple(days))


class BusySession(_Session):
    def answer(self, request):
        if request.tag == "get_messages" and int(request.text_of("seqno")):
            return "<msgs/>"
        if request.tag == "bd_get_history":
            last = int(request.text_of("last") or 0)
            return "".join(map(emit, latest(self.server.history, last)))
        return self.server.answers.get(request.tag) or super().answer(request)

    def changes(self, wait):
        changes = super().changes(wait)
        return replace(changes, transfers=self.server.transfers if changes.snapshot else ())


def main(directory, tasks):
    with BusyCore(tasks) as core:
        (directory / "gui_rpc_auth.cfg").write_text(PASSWORD)
        (directory / "gui_rpc_port").write_text(str(core.port))
        print("ready", flush=True)
        while True:
            time.sleep(math.ceil(time.time()) - time.time())
            core.tick()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
