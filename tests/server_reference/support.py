"""A small project, a volunteer who calls its scheduler directly, and a served project."""

import contextlib
import json
import random
import re
import socket
import subprocess
import sys

import requests
from click.testing import CliRunner

from boinc_desktop.protocol.codec import emit, encode, parse
from boinc_desktop.protocol.codes import TaskState
from boinc_desktop.protocol.host import HostInfo
from boinc_desktop.protocol.scheduler import OtherResult, SchedulerReply, SchedulerRequest
from boinc_desktop.protocol.web_rpc import parse_account_out, password_hash
from boinc_desktop.protocol.work import ResultReport
from server_reference import open_project
from server_reference.backend import periodic
from server_reference.cli.main import main
from server_reference.jobs.apps import Rules, add_app, add_version
from server_reference.jobs.stalls import stalls
from server_reference.jobs.submission import Job, submit
from server_reference.scheduler import handler
from server_reference.web import status_page
from server_reference.web.accounts import create_account

PLATFORM = "x86_64-pc-linux-gnu"
URL = "http://127.0.0.1:1/"
COMMAND = [sys.executable, "-m", "server_reference"]


class Bench:
    """A project with one app, on a virtual clock."""

    def __init__(self, project):
        self.project = project
        self.now = 1e9
        self.random = random.Random(1)
        with project.database.writing() as db:
            add_app(db, "sum", "Sums")
            add_version(db, project, "sum", PLATFORM, "main", {"main": b"program"})

    def configure(self, name, text):
        (self.project.directory / name).write_text(text)

    def rules(self, **rules):
        with self.project.database.writing() as db:
            add_app(db, "sum", "Sums", Rules(**rules))

    def version(self, plan_class="", platform=PLATFORM, program=b"program"):
        with self.project.database.writing() as db:
            add_version(db, self.project, "sum", platform, "main", {"main": program}, plan_class)

    def submit(self, *names, batch="jobs", app="sum", **fields):
        usual = {"outputs": {"out": 100}, "fpops_estimate": 60e9, "fpops_bound": 1e15, "credit": 5}
        jobs = [Job(name=name, app=app, **usual | fields) for name in names]
        submit(self.project, batch, jobs, now=self.now)

    def volunteer(self, name, address=None):
        email = f"{name}@example.org"
        key = create_account(self.project.database, email, "0" * 32, name, self.now)
        return self.computer(key, address)

    def computer(self, key, address=None):
        def send(request):
            request = parse(SchedulerRequest, request)
            reply = handler.answer(self.project, URL, request, self.now, self.random, address)
            return encode(emit(reply))

        return Computer(key, send, self.project.uploads)

    def wait(self, seconds):
        self.now += seconds
        periodic.run(self.project, self.now)

    def command(self, *words, status=0):
        """Run a command on the project, and return all that it printed."""
        line = [words[0], "--dir", str(self.project.directory), *map(str, words[1:])]
        done = CliRunner().invoke(main, line, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    def stalls(self):
        return " ".join(map(str, stalls(self.project, self.now)))

    def credit(self):
        return {u["name"]: u["total_credit"] for u in self.results()["users"]}

    def results(self):
        return status_page.results(self.project, self.now)

    def count(self, kind):
        return {state: n for state, n in status_page.status(self.project)[kind].items() if n}


class Computer:
    def __init__(self, key, send, uploads=None):
        self.key, self.send, self.uploads = key, send, uploads
        self.hostid = self.seqno = 0
        self.cpid = ""
        self.cpus = 2
        self.info = {"d_free": 1e12, "m_nbytes": 8e9}
        self.usual = {}
        self.tasks = {}

    def call(self, **fields):
        usual = {
            "authenticator": self.key,
            "hostid": self.hostid,
            "rpc_seqno": self.seqno,
            "platform_name": PLATFORM,
            "host_info": HostInfo(p_ncpus=self.cpus, host_cpid=self.cpid, **self.info),
            "other_results": tuple(map(OtherResult, self.tasks)),
        }
        reply = parse(
            SchedulerReply, self.send(encode(emit(SchedulerRequest(**usual | self.usual | fields))))
        )
        self.seqno += 1
        if reply.hostid:
            self.hostid, self.seqno = reply.hostid, 0
        self.tasks |= {result.name: result for result in reply.results}
        return reply

    def fetch(self, seconds=1e6, **fields):
        return [result.name for result in self.call(cpu_req_secs=seconds, **fields).results]

    def finish(self, name, output=b"42", **fields):
        """With `output` None, success is reported though no file arrived."""
        [ref] = self.tasks.pop(name).file_refs
        if output is not None:
            (self.uploads / ref.file_name).write_bytes(output)
        return self.call(results=(ResultReport(name, state=TaskState.UPLOADED, **fields),))

    def fail(self, name, status=1, **fields):
        del self.tasks[name]
        return self.call(
            results=(
                ResultReport(name, state=TaskState.COMPUTE_ERROR, exit_status=status, **fields),
            )
        )


class Server:
    """`boinc-reference-server serve --sample`, as a process."""

    def __init__(self, directory, process, url):
        self.dir, self.process = directory, process
        self.greeting = ""
        while "status page" not in self.greeting:
            self.greeting += (line := process.stdout.readline())
            assert line, "the server did not start"
        self.url = url or re.search(r" at (\S+)\n", self.greeting)[1]
        self.status_key = self.greeting.split("key=")[1].strip()
        self.invite_code = "".join(re.findall(r"Invitation code: (\S+)", self.greeting))

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, timeout=60, **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params)

    def post(self, path, body):
        return self.request("POST", path, data=body)

    def account(self, email, name="Ada", password="secret", **more):
        secret = password_hash(password, email)
        answer = self.get(
            "create_account.php", email_addr=email, passwd_hash=secret, user_name=name, **more
        )
        return parse_account_out(answer.content).authenticator

    def computer(self, email, name="Ada"):
        def send(request):
            return self.post("cgi", request).content

        return Computer(
            self.account(email, name, invite_code=self.invite_code), send, self.dir / "upload"
        )

    def validated(self):
        with open_project(self.dir) as project:
            return status_page.results(project, 0)["jobs"]

    def ask(self, command):
        return json.loads(run(command, "--dir", self.dir, "--json").stdout)


@contextlib.contextmanager
def serving(directory, sample=True, options=("--port", "0"), url=None):
    arguments = ["serve", *["--sample"] * sample, "--dir", directory, *options]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(directory, process, url)
        finally:
            process.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def beyond_loopback():
    """Options for `serving`, in a test with a private network."""
    port = free_port()
    return "--host", "0.0.0.0", "--port", str(port), "--url", f"http://127.0.0.1:{port}/"


def run(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=120)


def energy_of(sequence, fold):
    """Scores a fold from coordinates alone, sharing no code with the app."""
    steps = {"R": (1, 0), "L": (-1, 0), "U": (0, 1), "D": (0, -1)}
    points = [(0, 0)]
    for letter in fold:
        points.append((points[-1][0] + steps[letter][0], points[-1][1] + steps[letter][1]))
    assert len(set(points)) == len(points) == len(sequence), "not a self-avoiding fold"
    return -sum(
        sequence[i] == sequence[j] == "H" and abs(x - u) + abs(y - v) == 1
        for i, (x, y) in enumerate(points)
        for j, (u, v) in enumerate(points)
        if j > i + 1
    )
