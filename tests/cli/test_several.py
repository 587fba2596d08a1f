"""A command on several computers: each is reported, and none is held up by another."""

import contextlib
import csv
import io
import json
import signal
import socket
import socketserver
import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from prometheus_client.parser import text_string_to_metric_families

from boinc_desktop.cli import tasks as tasks_command
from boinc_desktop.cli.main import main
from boinc_desktop.control import computers, secrets
from boinc_desktop.control.computers import Computer
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.codes import Mode, TaskState
from boinc_desktop.protocol.gui_rpc import LogLine, NoticeView, Profile
from boinc_desktop.protocol.gui_rpc_extensions import PastTask
from boinc_desktop.protocol.health import Failures, Health
from boinc_desktop.protocol.host import HostInfo
from tests.cli.test_commands import CONTROL_CODES, Shell, converse
from tests.support.folders import ROOT
from tests.support.stand_in import PASSWORD
from tools.busy_core import BusyCore

run = Shell()


class OtherProgram(socketserver.BaseRequestHandler):
    def handle(self):
        self.request.recv(4096)
        self.request.sendall(b"SSH-2.0-\x1b[2J\r\n")


class Farm(contextlib.ExitStack):
    """Saved computers, all on this one's loopback."""

    def save(self, name, port, password=PASSWORD):
        secrets.remember(computers.save(Computer(name, "127.0.0.1", port)).address, password)

    def live(self, name, password=PASSWORD, **health):
        core = self.enter_context(BusyCore(14))
        core.answers["bd_get_health"] = emit(Health("0.2.0", Failures(**health)))
        core.answers["bd_get_history"] = ""
        core.answers["get_results"] = "".join(map(emit, core.tasks.values()))
        core.answers["get_project_status"] = "".join(map(emit, core.projects))
        self.save(name, core.port, password)
        return core

    def silent(self, name):
        core = self.live(name)
        core.answering.clear()
        return core

    def dead(self, name):
        closed = self.enter_context(socket.socket())
        closed.bind(("127.0.0.1", 0))
        self.save(name, closed.getsockname()[1])

    def other_program(self, name):
        server = self.enter_context(socketserver.TCPServer(("127.0.0.1", 0), OtherProgram))
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        self.callback(server.shutdown)
        self.save(name, server.server_address[1])


@pytest.fixture
def farm(monkeypatch, tmp_path):
    monkeypatch.setattr("boinc_desktop.cli.session.default_data_dir", lambda: tmp_path / "data")
    with Farm() as farm:
        yield farm


@contextlib.contextmanager
def started(*words):
    command = [sys.executable, "-m", "boinc_desktop.cli", *words]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_each_computer_is_reported_and_any_failure_is_the_exit_status(farm):
    attic, den = farm.live("attic"), farm.live("den")
    farm.dead("off"), farm.other_program("ssh"), farm.live("locked", "guess")

    found = run.each("pause", "--all-hosts", status=1)

    assert attic.status.task_mode is den.status.task_mode is Mode.NEVER
    paused = {"message": "Paused until you resume.", "until": None}
    assert found["attic"] == found["den"] == {"ok": True, "error": None, "result": paused}
    causes = {
        "off": "Nothing answers",
        "ssh": "not GUI RPC",
        "locked": "computers add --unencrypted",
    }
    for name, cause in causes.items():
        assert cause in found[name].pop("error")
        assert found[name] == {"ok": False, "result": None}
    text = run("resume", "--host", "attic", "--host", "OFF", status=1)
    assert "attic: Resumed.\n" in text and "off: Error: Nothing answers" in text
    assert text.endswith("It failed on 1 of 2 computers: off.\n")


def test_a_computer_that_never_answers_has_failed_when_its_time_is_up(farm):
    farm.silent("hung")
    hung = Shell("--host", "*", "--timeout", "0.2")

    assert "does not answer" in hung.each("pause", status=1)["hung"]["error"]
    assert 'boinc_up{computer="hung"} 0\n' in hung("metrics", status=1)
    assert "hung: Unreachable" in hung("computers", "status", status=1)


def test_the_options_decide_the_form_of_json_and_not_the_number_found(farm, tmp_path):
    first = farm.live("lab1")
    farm.live("odd*")

    assert "summary" in run.json("status", "--host", "lab1")
    assert "summary" in run.json("status", "--host", "odd*")
    assert run.each("status", "--host", "LAB?").keys() == {"lab1"}
    address = f"127.0.0.1:{first.port}"
    assert run("status", "--host", "lab1", "--host", address, "--json").count("\n") == 1
    assert run.each("status", "--all-hosts").keys() == {"lab1", "odd*"}
    (tmp_path / "data").mkdir()
    (tmp_path / "data/gui_rpc_auth.cfg").touch()
    assert "No client answers" in run.each("status", "--all-hosts", status=1)["local"]["error"]
    assert run("pause", "soon", "--host", "*", status=2).count("like 45m") == 1


def test_a_slow_computer_delays_no_others_output(farm):
    slow = farm.silent("slow")
    farm.live("quick")

    with started("status", "--host", "*", "--json") as process:
        assert json.loads(process.stdout.readline())["computer"] == "quick"
        slow.answering.set()
        assert json.loads(process.stdout.readline())["computer"] == "slow"
        assert process.wait(60) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_the_logs_of_several_computers_are_followed_until_ctrl_c(farm):
    farm.live("attic"), farm.live("den"), farm.silent("hung")

    with started("log", "--follow", "-n", "1", "--host", "*") as process:
        names = {process.stdout.readline().partition(": ")[0] for _ in range(2)}
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    assert names == {"attic", "den"}


@pytest.mark.parametrize(
    "words",
    [
        ("tasks", "abort", "*"),
        ("transfers", "abort", "grid_*"),
        ("projects", "reset", "pulsar"),
        ("projects", "remove", "*"),
        ("projects", "remove", "*", "--when-done"),
        ("prefs", "reset", "--all"),
        ("quit",),
    ],
    ids=" ".join,
)
def test_without_a_yes_nothing_is_destroyed_and_the_computers_are_named(farm, words):
    attic, den = farm.live("attic"), farm.live("den")
    farm.dead("off")

    text = run(*words, "--host", "*", status=1)

    assert "This is for 2 computers: attic, den." in text and "add --yes" in text
    asked = {*attic.requests, *den.requests} - {"auth1", "auth2", "exchange_versions"}
    assert all(request.startswith(("get_", "bd_get_")) for request in asked)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX terminal")
def test_a_terminal_is_asked_once_for_all(farm):
    attic, den = farm.live("attic"), farm.live("den")

    words = ["tasks", "abort", "--state", "running", "--host", "*"]
    screen = converse(words, [("Abort?", "y"), ("attic: Aborted 8", ""), ("den: Aborted 8", "")])

    assert screen.count("Abort?") == 1
    assert "attic: You lose 8 tasks" in screen and "den: You lose 8 tasks" in screen
    assert attic.requests.count("abort_result") == den.requests.count("abort_result") == 8


def test_a_password_on_standard_input_serves_all_computers(farm):
    cores = farm.live("attic"), farm.live("den")
    for core in cores:
        core.answers["get_proxy_settings"] = "<proxy_info/>"

    run("config", "proxy", "http://ada@proxy.example:3128", "--host", "*", send="secret\n")

    assert all("set_proxy_settings" in core.requests for core in cores)


def test_tasks_are_chosen_by_pattern_state_project_and_application(farm):
    core, one = farm.live("attic"), Shell("--host", "attic")
    names = list(core.tasks)

    def chosen(*words):
        return {task["name"] for task in one.json("tasks", "list", *words)}

    assert chosen("BATCH_*_1?_0") == set(names[9:])
    assert chosen("--state", "failed", "--state", "uploading") == set(names[-2:])
    assert chosen("--project", "pulsar") == chosen("--app", "binary") == set(names[::3])
    assert chosen(names[0], "*_2_0", "--state", "running") == set(names[:2])
    assert one.json("tasks", "pause", "nothing*") == {"message": "No task matches.", "tasks": []}
    assert set(one.json("tasks", "abort", "*", "-y")["tasks"]) == set(names[:-3])  # the rest ended
    assert one.json("tasks", "abort", names[-2], "-y")["tasks"] == [names[-2]]
    one("tasks", "pause", "--after", "checkpoint", names[0])
    assert core.requests[-1] == "bd_suspend_at_checkpoint"


def test_a_task_that_finishes_while_the_question_is_open_keeps_its_result(farm, monkeypatch):
    core = farm.live("attic")
    first, second = list(core.tasks.values())[:2]

    def finish_and_agree(*_):
        core.answers["get_results"] = emit(replace(first, state=TaskState.UPLOADING)) + emit(second)

    monkeypatch.setattr(tasks_command.CliSession, "confirm", finish_and_agree)

    aborted = run.json("tasks", "abort", first.name, second.name, "--host", "attic")

    assert aborted["tasks"] == [second.name]


ODD = f'=1+1 "a\\b"\n{CONTROL_CODES}'


def with_odd_names(core):
    core.projects = tuple(replace(each, profile=Profile(ODD, hostid=1)) for each in core.projects)
    first = next(iter(core.tasks.values()))
    core.tasks[ODD] = replace(first, name=ODD, bd_app=ODD)
    core.transfers = (replace(core.transfers[0], name=ODD, bd_error=ODD),)
    past = PastTask(first.project_url, ODD, ODD, 3, completed_time=core.now(), bd_stderr=ODD)
    core.answers |= {
        "get_project_status": "".join(map(emit, core.projects)),
        "bd_get_history": emit(past),
        "get_messages": emit(LogLine(ODD, body=ODD)),
        "get_notices": emit(NoticeView(ODD, f"{ODD} &#27;[2J", project_name=ODD)),
        "get_host_info": emit(HostInfo(domain_name=f"{ODD}attic", p_model=ODD, os_name=ODD)),
    }


@pytest.mark.parametrize(
    "command",
    [
        *("status", "why", "tasks", "tasks show *", "projects", "projects show", "transfers"),
        *("history", "log", "notices", "statistics", "forecast", "disk", "info", "metrics"),
        *("doctor --report", "computers status --hardware"),
    ],
)
def test_text_from_the_network_cannot_drive_the_terminal(farm, command):
    with_odd_names(farm.live("attic"))

    # `Shell` fails on any character that is not printable.
    assert "1+1" in run(*command.split(), "--host", "attic")
    assert "1+1" in run(*command.split(), "--host", "*")
    assert run.each(*command.split(), "--host", "*")["attic"]["result"]


@pytest.mark.parametrize("command", ["history", "statistics"])
def test_several_computers_make_one_spreadsheet_without_formulas(farm, command):
    with_odd_names(farm.live("attic")), with_odd_names(farm.live("den"))

    result = CliRunner().invoke(main, [command, "--csv", "--host", "*"], catch_exceptions=False)

    rows = list(csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"))))
    assert {row["computer"] for row in rows} == {"attic", "den"}
    assert {row["project"] for row in rows} == {'\'=1+1 "a\\b"\n 2J [bold]'}


def test_prometheus_reads_the_metrics_and_a_dead_computer_is_down(farm):
    with_odd_names(farm.live("attic")), farm.live("den"), farm.dead("off")

    result = CliRunner().invoke(main, ["metrics", "--all-hosts", "--timeout", "60"])

    assert result.exit_code == 1 and "off: Error" in result.stderr
    families = list(text_string_to_metric_families(result.stdout))
    by_name = {family.name: family for family in families}
    assert len(by_name) == len(families)
    assert all(each.documentation and each.type in ("gauge", "counter") for each in families)
    assert by_name["boinc_tasks_finished"].type == "counter"
    up = {each.labels["computer"]: each.value for each in by_name["boinc_up"].samples}
    assert up == {"attic": 1, "den": 1, "off": 0}
    tasks = by_name["boinc_tasks"].samples
    of_den = [each for each in tasks if each.labels["computer"] == "den"]
    assert sum(each.value for each in of_den) == 14
    assert sum(each.value for each in of_den if each.labels["state"] == "running") == 8
    assert '=1+1 "a\\b"  2J [bold]' in {each.labels["project"] for each in tasks}


def test_the_overview_has_trouble_first_and_remembers_a_computer_that_has_gone(farm, monkeypatch):
    monkeypatch.setattr("boinc_desktop.cli.overview._GATHER_SECONDS", 60)
    monkeypatch.setattr("boinc_desktop.cli.overview.WHOLE_ANSWER_SECONDS", 120)
    farm.live("node10"), farm.live("node2")
    farm.live("worn", today=3, streak=3, streak_app="Sieve")
    gone = farm.live("zeta")
    assert run.each("computers", "status")["worn"]["result"]["failed_today"] == 3
    gone.shutdown(), gone.server_close()

    text = run("computers", "status", status=1)

    assert [line.split()[0] for line in text.splitlines()[1:5]] == [
        "zeta",
        "worn",
        "node2",
        "node10",
    ]
    assert "8 of 8" in text and "Sieve" in text and "Last seen" in text
    assert "8 cores" in run("computers", "status", "--hardware", "--host", "zeta", status=1)


def test_a_row_that_comes_late_is_still_shown(farm, monkeypatch):
    monkeypatch.setattr("boinc_desktop.cli.overview._GATHER_SECONDS", 0)
    farm.live("attic"), farm.live("den")

    assert run("computers", "status", "--timeout", "60").count("Running 8 tasks") == 2


def test_a_dismissed_notice_stays_away_until_it_is_restored(farm):
    farm.live("attic"), farm.live("den")
    first, *rest = run.json("notices", "--host", "attic")
    assert first["text"] == "Your computers finished 40,000 runs. More (https://a.example/)"

    run("notices", "dismiss", first["id"], "--host", "attic")

    assert run.json("notices", "--host", "attic") == rest
    assert run.json("notices", "--all", "--host", "attic")[0]["dismissed"]
    assert run.json("notices", "--host", "den")[0]["id"] == first["id"]
    run("notices", "restore", "*", "--host", "attic")
    assert run.json("notices", "--host", "attic") == [first, *rest]


def test_a_project_that_cannot_be_copied_is_a_failure_that_says_what_to_do(farm):
    source, target = farm.live("attic"), farm.live("den")
    source.answers["bd_get_account_key"] = "<error>unrecognized op</error>"
    target.answers["get_project_status"] = ""

    text = run("computers", "copy", "projects", "--from", "attic", "--host", "den", status=1)

    assert "Left out: Pulsar Search" in text and "boinc-desktop attach https://" in text
    assert "project_attach" not in target.requests


def test_the_log_is_filtered_and_the_computer_is_measured_on_request(farm):
    core, one = farm.live("attic"), Shell("--host", "attic")

    assert len(one.json("log", "-n", "0", "--level", "errors")) == 29
    assert len(one.json("log", "-n", "0", "--search", "503 PULSAR")) == 10
    one("benchmark"), one("info", "--refresh")
    assert {"run_benchmarks", "reset_host_info"} <= set(core.requests)
