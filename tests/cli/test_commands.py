"""The commands, used as a volunteer or a script would use them."""

import json
import os
import select
import subprocess
import sys

import pytest
from click.testing import CliRunner

from boinc_desktop.cli.main import main
from boinc_desktop.control import secrets
from tests.conformance.kit.markup import tags
from tests.conformance.kit.web import Response
from tests.support.folders import ROOT
from tests.support.netns import private_network
from tests.support.waiting import wait_until

CONTROL_CODES = "\x9b2J\u202e[bold]"  # clears the screen, reverses the text, and is markup to some


class Shell:
    def __init__(self, *options):
        self.options = [str(option) for option in options]

    def __call__(self, *words, send="", status=0):
        result = CliRunner().invoke(main, [*words, *self.options], send, catch_exceptions=False)
        print("$", *words, f"\n{result.output}")
        assert result.exit_code == status
        assert result.output.replace("\n", "").isprintable()
        return result.stdout if "--json" in words else result.output

    def json(self, *words, **how):
        return json.loads(self(*words, "--json", **how))

    def each(self, *words, **how):
        """The lines of JSON from several computers, by their names."""
        lines = map(json.loads, self(*words, "--json", **how).splitlines())
        return {line.pop("computer"): line for line in lines}


def test_a_volunteer_joins_controls_and_leaves_a_project(lab):
    started = lab.client(config={"no_priority_change": 1})
    run = Shell("--dir", started.dir)
    project = work_for_a_project(lab, started, run)
    assert "devices on your network" in run("grant", project.url, "network", "virtualbox")
    assert "with no sandbox" in run("grant")
    assert run.json("grant", "ants", "--revoke", "virtualbox") == {project.url: ["network"]}
    assert run.json("grant", "ants", "--revoke") == {project.url: []}
    run("prefs", "keywords", "astronomy=yes", "games=no")
    run("prefs", "keywords", "games=any")
    chosen = [(k["name"], k["answer"]) for k in run.json("prefs", "keywords") if k["source"]]
    assert chosen == [("Astronomy", "yes")]
    assert "could mean" in run("prefs", "keywords", "university=no", status=1)
    (failed,) = run.json("history", "--failed")
    assert "exit code 3" in run("history", failed["name"])
    assert {f["subject"] for f in run.json("doctor")} >= {"core", "sandbox", "idle", "port"}
    follow_the_status(run)
    detach_when_done_and_undo(project, run)
    run("tasks", "abort", project.jobs[0].name, "-y")
    started.wait(lambda: "aborted" in run("history"), "the aborted task to be recorded")
    run("detach", "ants", "-y")
    assert run.json("projects") == []
    use_an_account_manager(lab, run)
    run("quit")
    started.wait_exit()
    assert "boinc-desktop resume" in run("status", status=1)


def test_the_same_commands_control_a_stock_client_on_another_port(stock_lab):
    started = stock_lab.client(config={"no_priority_change": 1})
    host = f"127.0.0.1:{started.port}"
    run = Shell("--host", host)
    assert "refused the password" in run("status", send="guess\n", status=1)
    assert "No project yet" in run("status", send=started.password + "\n")
    assert "standard input" in run("status", status=1)  # a script's password is not kept
    secrets.remember(host, started.password)
    project = work_for_a_project(stock_lab, started, run)
    for words in (["grant"], ["prefs", "keywords"], ["pause", "--after", "tasks"]):
        assert "not supported by this client" in run(*words, status=1)
    assert "stock client" in run("doctor")
    detach_when_done_and_undo(
        project, run
    )  # it can take a minute to end a running task, so we stop here


def work_for_a_project(lab, started, run):
    project = lab.project(f"Ants {CONTROL_CODES}")
    held, failing = project.add_job("hold"), project.add_job("exit 3")
    sign_in = ("attach", project.url, "--user", project.email)
    assert "give --user" in run("attach", project.url, status=1)
    assert "password is wrong" in run(*sign_in, send="guess\n", status=1)
    assert "Joined Ants" in run(*sign_in, send=project.password + "\n")
    bare = project.url.removeprefix("http://")
    for spelling in (bare.rstrip("/"), f"HTTPS://{bare}", f"  {project.url} \n", project.url + "/"):
        assert "already works" in run("attach", spelling, status=1)
    started.wait(lambda: started.slot(held), "the task to start")
    started.report(failing)  # unprompted, the stock client waits minutes after a failure
    started.wait(lambda: run.json("history"), "the failure to be recorded")
    started.wait(lambda: "Running 1 task on 1 of 2 cores." in run("status"), "the status")
    assert held.name in run("tasks", "--project", bare)
    assert project.url in run("projects")
    assert "failed" in run("history")
    assert "[Ants " in run("log", "--project", "ants")
    assert len(run.json("log", "-n", "3")) == 3

    run("pause")
    assert run.json("status")["summary"] == "Paused until you resume."
    assert run.json("pause", "1h", "30m")["until"]
    assert 5000 < started.status().number("task_mode_delay") <= 5400
    assert "you resume" not in run("why")
    run("resume")
    started.wait(lambda: not run.json("status")["paused"], "computing to resume")
    run("tasks", "suspend", held.name)
    assert run.json("tasks", "--state", "paused")[0]["state"] == "suspended"
    assert "1 task paused" in run("why")
    assert "no task 'absent'" in run("tasks", "abort", held.name, "absent", "-y", status=1)
    assert "You lose 1 task" in run("tasks", "abort", held.name, status=1)
    run("tasks", "resume", held.name)
    started.wait(lambda: run.json("status")["running"], "the task to run again")

    assert "22:30" in run("prefs", "set", "net_start_hour=22:30", "disk_interval=90")
    assert run.json("prefs")["disk_interval"] == {"value": 90, "source": "local"}
    assert run.json("prefs", "reset", "disk_interval")["disk_interval"]["source"] == "default"
    assert "at most 100" in run("prefs", "set", "max_ncpus_pct", "200", status=1)
    run("prefs", "reset", "net_start_hour")
    run("prefs")
    return project


def follow_the_status(run):
    command = [sys.executable, "-m", "boinc_desktop.cli", "status", "--watch", "--json"]
    with subprocess.Popen([*command, *run.options], cwd=ROOT, stdout=subprocess.PIPE) as watcher:
        try:
            assert not json.loads(watcher.stdout.readline())["paused"]
            run("pause")
            assert any(json.loads(line)["paused"] for line in watcher.stdout)
        finally:
            watcher.terminate()
    run("resume")


def detach_when_done_and_undo(project, run):
    run("detach", "ants", "--when-done")
    assert run.json("projects")[0]["state"] == "leaving when done"
    run("projects", "allow-new-tasks", "ants")
    assert run.json("projects")[0]["state"] != "leaving when done"
    refusal = run("detach", project.url, status=1)
    assert "You lose" in refusal
    assert "--yes" in refusal
    assert "no project 'bees'" in run("detach", "bees", "-y", status=1)


def use_an_account_manager(lab, run):
    manager, project = lab.account_manager(), lab.project("Bees")
    manager.assign(project)
    manager.fields["message"] = f"Welcome {CONTROL_CODES}"
    assert "Science United" in run("login")
    assert "boinc-desktop login" in run("attach", manager.url, status=1)
    assert "boinc-desktop attach" in run("login", project.url, status=1)
    login = ("login", manager.url, "--user", manager.login)
    assert "password is wrong" in run(*login, send="guess\n", status=1)
    assert "Welcome" in run(*login, send=manager.password)
    assert run.json("login", "--sync")["projects"] == [project.url]
    assert "login --leave" in run("detach", project.url, "-y", status=1)
    run("login", "--leave")
    assert run.json("login")["url"] is None


def test_a_newcomer_on_a_terminal_reads_the_terms_and_makes_an_account(lab):
    started, project = lab.client(), lab.project()
    config = tags(name="Alpha", master_url=project.url, min_passwd_length=6)
    config += "<terms_of_use><p>Be kind &amp; patient.\x1b[2J</p></terms_of_use>"
    respond = project.respond
    requests = []

    def with_terms(request):
        requests.append(request)
        if "get_project_config" in request.path:
            return Response(tags(project_config=config).encode())
        return respond(request)

    project.respond = with_terms
    run = Shell("--dir", started.dir)
    create = ("attach", project.url, "--create", "--user", project.email, "--name", "Ada")
    assert "--accept-terms" in run(*create, send="long enough\n", status=1)
    assert "at least 6" in run(*create, "--accept-terms", send="short\n", status=1)
    assert "has not accepted" in run("attach", project.url, "--key", send="wrong\n", status=1)
    run("detach", project.url, "-y")
    assert not any("create_account" in request.path for request in requests)

    screen = converse(
        ["attach", project.url, *run.options],
        [
            ("account there?", "n"),
            ("accept these terms?", "y"),
            ("Email address:", project.email),
            ("Public name", "Ada"),
            ("New password:", "tr0ubadour"),
            ("confirmation:", "tr0ubadour"),
            ("Joined Alpha", ""),
        ],
    )
    assert "Be kind & patient." in screen
    assert "\x1b[2J" not in screen
    assert "tr0ubadour" not in screen
    (made,) = (request.query for request in requests if "create_account" in request.path)
    assert (made["user_name"], made["consent_flag"]) == ("Ada", "1")


def converse(words, dialogue):
    """Answer each prompt on a real terminal, and return all that it showed."""
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "boinc_desktop.cli", *words]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    screen = bytearray()

    def shows(text):
        while select.select([ours], [], [], 0)[0]:
            screen.extend(os.read(ours, 4096))
        return text.encode() in screen

    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **streams) as process:
        try:
            for prompt, answer in dialogue:
                wait_until(lambda prompt=prompt: shows(prompt), repr(prompt))
                os.write(ours, f"{answer}\n".encode())
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
            print(screen.decode())
    return screen.decode()


@private_network
def test_doctor_needs_no_core_and_names_the_line_of_a_mistake(tmp_path):
    run = Shell("--dir", tmp_path / "data")
    (tmp_path / "data").mkdir()
    config = tmp_path / "data" / "cc_config.xml"
    config.write_text("<cc_config>\n<options>\n<ncpus>many</ncpus>\n</options>\n</cc_config>")
    report = run("doctor", status=1)
    assert "cc_config.xml, line 3" in report
    assert "Level: " in report
    assert "31416 is free" in report
    assert list(config.parent.iterdir()) == [config]


@pytest.mark.parametrize(
    ("words", "status", "complaint"),
    [
        (["pause", "30"], 2, "like 45m"),
        (["pause", "1h30"], 2, "like 45m"),
        (["pause", "0m"], 2, "between a second and a year"),
        (["pause", "1h", "--after", "tasks"], 2, "takes no DURATION"),
        (["status", "--host", "127.0.0.1"], 2, "not both"),
        (["grant", "ants", "everything"], 2, "account_key"),
        (["prefs", "set", "a=1", "b"], 2, "NAME=VALUE"),
        (["prefs", "reset"], 2, "Name a preference"),
        (["pause", "--until", "25:00"], 2, "like 6:00"),
        (["pause", "1h", "--until", "6"], 2, "not both"),
        (["mode", "always", "soon"], 2, "like 45m"),
        (["tasks", "abort"], 2, "Name the tasks"),
        (["tasks", "resume", "*", "--after", "checkpoint"], 2, "goes with pause"),
        (["transfers", "abort"], 2, "Name the files"),
        (["projects", "reset"], 2, "Name the project"),
        (["projects", "share", "ants", "nan"], 2, "SHARE is a number"),
        (["limits", "ants", "tasks=1.5"], 2, "a whole number from 1"),
        (["limits", "ants", "cores=2"], 2, "give --app"),
        (["limits", "ants", "speed=2"], 2, "no limit 'speed'"),
        (["schedule", "only", "9"], 2, "like 9-17"),
        (["schedule", "off", "9-9"], 2, "begins when it ends"),
        (["schedule", "off", "--days", "mon-"], 2, "like mon-fri"),
        (["schedule", "quiet", "--network"], 2, "only on or off"),
        (["config", "proxy", "proxy.example"], 2, "http://HOST:PORT"),
        (["config", "proxy", "http://proxy.example:99999"], 2, "http://HOST:PORT"),
        (["config", "proxy", "http://ada:secret@proxy.example:80"], 2, "Leave the password out"),
        (["config", "programs", "game=often"], 2, "all, gpu or none"),
        (["config", "log", "htp_debug=yes"], 1, "Did you mean http_debug?"),
        (["history", "--failed", "--state", "aborted"], 2, "not both"),
        (["status", "--timeout", "nan"], 2, "more than 0"),
        (["status", "--host", "local", "--all-hosts"], 2, "not both"),
        (["status", "--host", "lab*"], 1, "No saved computer"),
        (["computers", "copy", "all"], 2, "Name the computers"),
        (["attach", "einstein", "--create", "--all-hosts"], 2, "on one computer"),
        (["attach", "odl"], 1, "ODLK or ODLK1"),
        (["attach", "nothing like it"], 1, "not in the catalogue"),
        (["attach", ""], 1, "not in the catalogue"),
        (["attach", "https://"], 1, "not a web address"),
        (["attach", "ftp://stars.example/Sky/"], 1, "not ftp://"),
    ],
)
def test_a_mistyped_command_is_explained_and_starts_nothing(tmp_path, words, status, complaint):
    assert complaint in Shell("--dir", tmp_path / "data")(*words, status=status)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("host", ["", "127.0.0.1:0", "127.0.0.1:99999", "http://127.0.0.1", "[::1"])
def test_a_mistyped_host_is_explained(host):
    assert "NAME:PORT" in Shell("--host", host)("status", status=2)
