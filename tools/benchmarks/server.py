"""`make bench-server`: the CPU that a server spends to hand out a job and take it back.

Each row of the table has its own `serve` process. Hosts call it over HTTP, on a new connection each
time, and each call reports the tasks of that host's last call and asks for as many again. Outputs
are put straight into the upload directory; validation, credit and periodic tasks are counted. The
rows take turns in short rounds, so that a busy machine burdens them alike. Every call is synced to
disk. Half of the large database's jobs wait, and half have ended.

Last, hosts go on calling while `submit` adds a job for each of many files, and the longest wait for
an answer is taken.
"""

import argparse
import contextlib
import http.client
import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.codes import TaskState
from boinc_desktop.protocol.host import HostInfo
from boinc_desktop.protocol.scheduler import DiskUsage, SchedulerRequest
from boinc_desktop.protocol.work import AppVersion, FileInfo, ResultReport
from server_reference import Job, Rules, create_project, open_project, progress, submit
from server_reference.db import database
from server_reference.jobs.apps import add_app, add_version
from server_reference.web.accounts import insert_user

PLATFORM = "x86_64-pc-linux-gnu"
HOSTS = 20
ROUNDS = 10
CALLS_PER_ROUND = {1: 60, 50: 6}
SUBMITTED = 10_000
SECONDS_BETWEEN_CALLS = 0.1  # during the submission
COMMAND = (sys.executable, "-m", "server_reference")
STDERR = "<core_client_version>7.20.5</core_client_version>\n<![CDATA[\n<stderr_txt>\n{}\n"
STDERR += "</stderr_txt>\n]]>"
HOST = HostInfo(
    domain_name="desk",
    p_ncpus=64,
    p_vendor="GenuineIntel",
    p_model="Intel(R) Xeon(R) Processor [Family 6 Model 143 Stepping 8]",
    p_features=" ".join(f"feature{n}" for n in range(130)),
    m_nbytes=64e9,
    d_total=2e12,
    d_free=1e12,
    os_name="Linux Debian",
    os_version="Debian GNU/Linux 12 (bookworm) [6.1.0|libc 2.36]",
)


def make_project(directory, jobs):
    create_project(directory, "Benchmark")
    with open_project(directory, durable=False) as project:
        with project.database.writing() as db:
            add_app(db, "app", "App", Rules())
            add_version(db, project, "app", PLATFORM, "main", {"main": b"program"})
            for number in range(HOSTS):
                key = f"{number:032}"
                insert_user(db, key, key, "", key, 0)
        files = {"inputs": {"in": b"input"}, "outputs": {"out": 100}}
        made = (Job(name=f"job_{n}", app="app", min_quorum=1, **files) for n in range(SUBMITTED))
        submit(project, "jobs", made)
        with project.database.writing() as db:
            multiply(db, jobs // SUBMITTED)
        return project.code_key_text


def multiply(db, copies):
    """Copy the submitted jobs: every other copy waits, and the rest ended long ago."""
    same = "batch, app, spec, urgency, created_at, lane, quorum"
    for copy in range(1, copies):
        done = copy % 2
        rest = "0, 0, 1, 'validated', id, 2" if done else "turn, 1, 0, 'active', NULL, 0"
        first = database.value(db, "SELECT max(id) FROM jobs")
        database.run(
            db,
            f"INSERT INTO jobs (name, {same}, turn, unsent, sent, state, ended_at, stage)"
            f" SELECT name || '_c{copy}', {same}, {rest} FROM jobs WHERE id <= {SUBMITTED}",
        )
        if done:
            database.run(
                db,
                "INSERT INTO instances (job_id, name, token, user_id, host_id, version_id, sent_at,"
                f" state, deadline, stderr) SELECT id, name || '_0', '0', 1 + id % {HOSTS},"
                f" 1 + id % {HOSTS}, 1, 0, 'valid', 0, ? FROM jobs WHERE id > ?",
                *(STDERR, first),
            )
    database.run(db, "UPDATE files SET uses = uses * ?", copies)


class ServedProject:
    def __init__(self, stack, directory, key, per_call):
        command = [*COMMAND, "serve", "--port", "0", "--dir", directory]
        process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(process.terminate)
        self.address = urlsplit(process.stdout.readline().split()[-1]).netloc
        self.process = psutil.Process(process.pid)
        self.directory, self.key, self.per_call = directory, key, per_call
        self.hosts = [(0, [])] * HOSTS
        self.calls = self.reported = 0
        for _ in range(HOSTS):
            self.call()
        self.wall = 0.0

    def cpu_seconds(self):
        everyone = [self.process, *self.process.children(recursive=True)]
        return sum(sum(one.cpu_times()[:4]) for one in everyone)

    def call(self):
        number = self.calls % HOSTS
        host_id, outputs = self.hosts[number]
        reports = []
        for name in outputs:
            (self.directory / "upload" / name).write_bytes(b"42")
            file = FileInfo(name, nbytes=2, max_nbytes=100, md5_cksum="0" * 32, upload_url=("url",))
            reports.append(
                ResultReport(
                    name.rpartition("_r")[0],
                    *(60.0, 61.0, 0, TaskState.UPLOADED, PLATFORM, 100, "", 1e6, 2e6, 1e3, 100),
                    STDERR.format("12:00:00 (4242): called boinc_finish(0)"),
                    (file,),
                )
            )
        request = SchedulerRequest(
            authenticator=f"{number:032}",
            hostid=host_id,
            rpc_seqno=self.calls,
            cpu_req_instances=self.per_call,
            platform_name=PLATFORM,
            code_sign_key=self.key,
            host_info=HOST,
            disk_usage=DiskUsage(),
            results=tuple(reports),
            app_versions=(AppVersion("app", 100, PLATFORM),),
            other_results=(),
        )
        body = emit(request).encode()
        started = time.perf_counter()
        with contextlib.closing(http.client.HTTPConnection(self.address)) as connection:
            connection.connect()
            connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection.request("POST", "/cgi", body)
            reply = connection.getresponse().read().decode()
        waited = time.perf_counter() - started
        outputs = re.findall(r"<name>(\w+_r\w+)</name>", reply)
        assert len(outputs) == self.per_call, reply[:2000]
        host_id = host_id or int(re.search(r"<hostid>(\d+)", reply)[1])
        self.hosts[number] = host_id, outputs
        self.calls += 1
        self.reported += len(reports)
        return waited

    def round(self):
        self.wall += sum(self.call() for _ in range(CALLS_PER_ROUND[self.per_call]))


def validated(directory):
    with open_project(directory) as project:
        return progress(project, "jobs").validated


def measure(directory, jobs_in_large):
    figures = {}
    keys = {size: make_project(directory / str(size), size) for size in (SUBMITTED, jobs_in_large)}
    for per_call in CALLS_PER_ROUND:
        with contextlib.ExitStack() as stack:
            rows = {
                n: ServedProject(stack, directory / str(n), key, per_call)
                for n, key in keys.items()
            }
            before = {n: (validated(row.directory), row.cpu_seconds()) for n, row in rows.items()}
            for _ in range(ROUNDS):
                for row in rows.values():
                    row.round()
            time.sleep(2)  # the last periodic tasks count too
            for size, row in rows.items():
                cpu = 1000 * (row.cpu_seconds() - before[size][1]) / row.reported
                assert validated(row.directory) - before[size][0] == row.reported
                rate = row.reported / row.wall
                print(f"{size:>12,} {per_call:>13} {cpu:>13.3f} {rate:>9,.0f}", flush=True)
                suffix = f"{per_call}" if size == SUBMITTED else f"{per_call}_large"
                figures[f"cpu_ms_per_job_{suffix}"] = round(cpu, 3)
                figures[f"jobs_per_s_{suffix}"] = round(rate)
    return figures | {"jobs_in_large": jobs_in_large}


def during_submission(directory, count):
    """A request that fails, or gets no task, stops the benchmark."""
    (inputs := directory / "inputs").mkdir()
    for number in range(count):
        (inputs / f"{number}.txt").write_text(f"{number}\n")
    key = make_project(directory / "project", SUBMITTED)
    command = [*COMMAND, "submit", "--dir", directory / "project", "app", "large", inputs]
    with contextlib.ExitStack() as stack:
        served, waits = ServedProject(stack, directory / "project", key, 1), []
        started = time.perf_counter()
        submitting = stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        stack.callback(submitting.kill)
        while submitting.poll() is None:
            waits.append(served.call())
            time.sleep(SECONDS_BETWEEN_CALLS)
        seconds = time.perf_counter() - started
    with open_project(directory / "project") as project:
        assert progress(project, "large").total == count
    print(
        f"Submitting {count:,} files took {seconds:.0f} s. None of {len(waits):,} requests failed, "
        f"and the longest took {1000 * max(waits):.0f} ms."
    )
    return {
        "files_submitted": count,
        "submission_s": round(seconds, 1),
        "requests_during_submission": len(waits),
        "longest_wait_ms_during_submission": round(1000 * max(waits)),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1_000_000, help="in the large database")
    parser.add_argument("--files", type=int, default=100_000, help="in the submission")
    options = parser.parse_args()
    jobs = max(options.jobs, 2 * SUBMITTED)
    print(
        f"{'Jobs stored':>12} {'Jobs per RPC':>13} {'CPU ms a job':>13} {'Jobs/s':>9}", flush=True
    )
    with tempfile.TemporaryDirectory() as directory:
        figures = measure(Path(directory), jobs)
        print(json.dumps(figures | during_submission(Path(directory), options.files)))


if __name__ == "__main__":
    main()
