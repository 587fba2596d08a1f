"""What the manager can do, done by commands to real clients, and the manual's table of it."""

import re
import shlex

import click
from msgspec.structs import replace

from boinc_desktop.cli import limits, metrics
from boinc_desktop.cli.main import COMMANDS, main
from boinc_desktop.control import computers, secrets
from boinc_desktop.control.computers import Computer
from boinc_desktop.protocol.host import Coprocs, NvidiaCoproc
from boinc_desktop.protocol.work import AppVersion, CoprocUse
from tests.cli.test_commands import Shell
from tests.conformance.kit.jobs import File
from tests.conformance.kit.web import Response
from tests.support.folders import ROOT

MANUAL = (ROOT / "docs/command-line.md").read_text("utf-8")


def test_commands_set_all_that_the_settings_page_does(lab):
    started = lab.client()
    run = Shell("--dir", started.dir)
    change_the_settings(lab, started, run)

    run("schedule", "quiet", "9-12", "13-17", "--days", "fri-mon")
    assert run("schedule").count("9:00-12:00 (quiet), 12:00-13:00, 13:00-17:00 (quiet)") == 4
    assert "no hour of the week" in run("schedule", "off", status=1)
    run("schedule", "reset")
    run("prefs", "reset", "--all")
    assert "no settings of your own" in run("effort", "own", status=1)
    assert "Only a stock client" in run("config", "log", "poll_debug=yes")
    assert "no address" in run("info", "--check-version")


def test_commands_steer_a_projects_work(lab, monkeypatch):
    project = lab.project("Ants")
    started = lab.client(start=False)
    run = Shell("--dir", started.dir)
    steer_the_work(started, project, run)

    assert "has the share 250" in run("projects", "share", "ants", "250")
    assert run.json("projects", "show")[0]["share_source"] == "local"
    assert "is a backup" in run("projects", "share", "*", "backup")
    assert "has the share 100" in run("projects", "share", "ants", "web")
    assert run.json("forecast")[0]["spans"]
    run("forecast")
    assert run.json("statistics")[0]["tasks"] == 1

    run("prefs", "set", "disk_max_used_gb=0.00001")
    assert run.json("disk")["available"] == 0
    assert run.json("disk", "make-room")["prefs"] == {"disk_max_used_gb": 2}
    assert "nothing was changed" in run("disk", "make-room")

    limit_gpus(started, project, run, monkeypatch)
    assert "You lose" in run("projects", "reset", "ants", status=1)
    run("projects", "no-new-tasks", "ants")
    run("projects", "reset", "ants", "-y")
    started.wait(lambda: run.json("tasks") == [], "the tasks to go")
    run("projects", "remove", "*", "-y")
    assert run.json("projects") == []


def test_the_same_commands_set_and_steer_a_stock_client(stock_lab):
    project, started = stock_lab.project("Ants"), stock_lab.client(start=False)
    run = Shell("--host", "stock")
    steer_the_work(started, project, run, then=lambda: save("stock", started))
    change_the_settings(stock_lab, started, run)

    assert "one span of hours a day" in run("schedule", "only", "1-2", "3-4", status=1)
    assert "not supported by this client" in run("projects", "share", "ants", "5", status=1)
    assert 'client="stock"' in run("metrics")
    assert run.each("computers", "status")["stock"]["result"]["stock"]


def save(name, started):
    computer = computers.save(Computer(name, "127.0.0.1", started.port))
    secrets.remember(computer.address, started.password)


def change_the_settings(lab, started, run):
    def in_force(name):
        return started.rpc("get_global_prefs_working").number(f"global_preferences/{name}")

    run("prefs", "set", "cpu_usage_limit=85")
    assert "The effort is quiet. It was own." in run("effort", "quiet")
    assert in_force("cpu_usage_limit") == 60
    assert "* quiet" in run("effort")
    run("effort", "own")
    assert in_force("cpu_usage_limit") == 85

    run("schedule", "only", "22:30-6", "--days", "mon-fri")
    week = run.json("schedule")
    assert [(span["start"], span["end"]) for span in week["monday"]] == [(0, 21600), (81000, 86400)]
    assert [(span["start"], span["end"]) for span in week["sunday"]] == [(0, 86400)]
    assert (in_force("start_hour"), in_force("end_hour")) == (22.5, 6)
    assert "Sunday     off" in run("schedule", "off", "--days", "sun", "--network")
    assert run.json("schedule") == week
    assert run("schedule", "reset").count("0:00-24:00") == 7
    run("schedule", "reset", "--network")

    mode = run.json("mode", "always", "1h")["computing"]
    assert (mode["mode"], mode["then"]) == ("always", "auto")
    assert 3000 < started.status().number("task_mode_delay") <= 3600
    run("resume")
    run("mode", "never", "--only", "gpu")
    assert [each["mode"] for each in run.json("mode").values()] == ["auto", "never", "auto"]
    run("pause", "--until", "6:00", "--only", "network")
    assert re.search(r"network +never .*06:00 +auto", run("mode").replace("05:59", "06:00"))
    run("resume", "--only", "network")

    run("config", "programs", "/usr/bin/blender=gpu", "game=all", "film=all")
    assert run.json("config", "programs", "Film=none") == {"blender": "gpu", "game": "all"}
    run("config", "log", "sched_op_debug=yes")
    saved = (started.dir / "cc_config.xml").read_text()
    assert "<exclusive_gpu_app>blender<" in saved and "<sched_op_debug/>" in saved
    assert not run.json("config", "log", "--defaults")["sched_op_debug"]
    proxy = f"socks5h://ada@127.0.0.1:{lab.project().port}"  # a port of ours, which stays unused
    assert "s3cret" not in run("config", "proxy", proxy, "--except", "127.0.0.1", send="s3cret\n")
    assert started.rpc("get_proxy_settings").text("proxy_info/socks5_user_passwd") == "s3cret"
    assert run.json("config")["proxy"] == {"address": proxy, "except": "127.0.0.1"}
    assert "No proxy" in run("config", "proxy", "none")
    started.write_prefs(cpu_usage_limit=70)
    run("config", "reread")
    assert in_force("cpu_usage_limit") == 70
    assert run.json("info")["cpus"] >= 1
    assert "Processor: " in run("doctor", "--report")


def steer_the_work(started, project, run, then=lambda: None):
    done = project.add_job("exit 0")
    held = project.add_job("hold", app=project.add_app("sieve", plan_class="mt"))
    stuck = project.add_job("hold", {"in": File(b"data", urls=[project.address("/busy")])})
    respond = project.respond
    project.respond = lambda r: Response(b"Busy\n", 503) if r.path == "/busy" else respond(r)
    started.start()
    then()
    started.attach(project)
    started.report(done)
    started.wait(lambda: started.slot(held), "the task to start")

    started.wait(lambda: run.json("transfers", "--state", "stalled"), "the download to fail")
    assert f"{stuck.workunit}_in" in run("transfers")
    tries = len(project.seen("/busy"))
    run("transfers", "retry")
    started.wait(lambda: len(project.seen("/busy")) > tries, "another try")
    assert "Every task that needs" in run("transfers", "abort", "*_in", status=1)
    run("transfers", "abort", "*_in", "-y")
    assert started.report(stuck).exit_status
    assert run.json("transfers", "usage")["down"] > 0
    assert "no quota" in run("transfers", "usage")

    (task,) = run.json("tasks", "show", held.name)
    assert (task["plan_class"], task["executable"]) == ("mt", "sieve_100mt")
    assert re.search(r"Plan class +mt", run("tasks", "show", "--app", "sieve"))
    assert re.search(r"Computer ID +4711", run("projects", "show", "ants"))
    run("projects", "pause", "ants")
    assert started.shown(project).flag("suspended_via_gui")
    assert "paused" in run("projects")
    run("projects", "resume", "*")

    run("limits", "ants", "tasks=3")
    text = run("limits", "ants", "--app", "sieve", "tasks=1", "cores=1.5", "threads=2")
    assert "tasks=3" in text and "cores=1.5 threads=2" in text
    saved = (started.project_dir(project) / "app_config.xml").read_text()
    assert "<project_max_concurrent>3<" in saved and "--nthreads 2" in saved
    assert "one thread" in run("limits", "ants", "--app", "tester", "threads=2", status=1)
    assert "no application 'sift'" in run("limits", "ants", "--app", "sift", status=1)
    assert "no GPU 'NVIDIA:0'" in run("limits", "ants", "excluded_gpus=NVIDIA:0", status=1)
    none = ("tasks=none", "cores=none", "threads=none")
    (app,) = run.json("limits", "ants", "--app", "sieve", *none)["apps"]
    assert (app["tasks"], app["versions"][0]["cores"], app["versions"][0]["threads"]) == (None,) * 3

    assert run.json("statistics")[0]["host_credit"] == 12.5
    run("statistics", "--daily")
    assert "Ants" in run("disk")
    assert all(held.name in line["text"] for line in run.json("log", "--search", held.name))


def limit_gpus(started, project, run, monkeypatch):
    """The client has no GPU, so the command is shown two, and a version for them."""
    full_state = limits.full_state

    def with_gpus(client):
        state = full_state(client)
        version = AppVersion("sieve", plan_class="cuda", avg_ncpus=0.25, coproc=CoprocUse("NVIDIA"))
        host = replace(state.host, coprocs=Coprocs(NvidiaCoproc(count=2)))
        return replace(state, host=host, versions={(project.url, "sieve"): (version,)})

    monkeypatch.setattr(limits, "full_state", with_gpus)
    run("limits", "ants", "--app", "sieve", "tasks_per_gpu=3", "excluded_gpus=nvidia:1")
    (app,) = run.json("limits", "ants", "--app", "sieve", "gpu_cores=0.5")["apps"]
    assert (app["tasks_per_gpu"], app["gpu_cores"], app["excluded_gpus"]) == (3, 0.5, ["NVIDIA:1"])
    assert "<gpu_usage>0.3333" in (started.project_dir(project) / "app_config.xml").read_text()
    assert "<device_num>1<" in (started.dir / "cc_config.xml").read_text()


def test_several_computers_join_a_project_and_take_anothers_settings(lab):
    ants, bees = lab.project("Ants"), lab.project("Bees")
    here, there = lab.client(ants), lab.client()
    save("attic", there)
    local, attic = Shell("--dir", here.dir), Shell("--host", "attic")
    sign_in = ("attach", bees.url, "--user", bees.email, "--all-hosts")
    joined = local.each(*sign_in, send=bees.password + "\n")
    assert [joined[name]["result"]["url"] for name in ("local", "attic")] == [bees.url] * 2
    local("prefs", "set", "disk_interval=90")
    local("limits", "ants", "tasks=2")
    copy = ("computers", "copy", "all", "--host", "attic")

    assert "60 seconds  90 seconds" in local(*copy, "--dry-run")
    assert "This is for attic." in local(*copy, status=1)
    assert len(attic.json("projects")) == 1
    assert local.each("computers", "copy", "all", "--all-hosts", "-y").keys() == {"attic"}

    assert attic.json("prefs")["disk_interval"]["value"] == 90
    assert attic.json("limits", "ants")["tasks"] == 2
    assert "nothing to change" in local(*copy)
    attic("prefs", "set", "disk_interval=30")
    local("computers", "copy", "settings", "--from", "attic", "-y")
    assert local.json("prefs")["disk_interval"]["value"] == 30


def parsed(line):
    """The words of the command that `line` calls. It raises if the command line is not valid."""
    command, words, path = main, shlex.split(line), []
    while isinstance(command, click.Group) and words and words[0] in command.list_commands(None):
        path.append(words.pop(0))
        command = command.get_command(None, path[-1])
    if isinstance(command, click.Group):
        assert path and not words, line
    else:
        command.make_context(path[-1], words)
    return path


def parity_rows():
    section = MANUAL.split("\n## The manager and the command line\n")[1].split("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in row] for row in rows[2:]]


def test_each_row_of_the_parity_table_has_commands_that_exist():
    shown = set()
    for _, does, commands in parity_rows():
        lines = re.findall("`([^`]+)`", commands)
        assert does and lines, does
        shown |= {parsed(line)[0] for line in lines}

    assert COMMANDS.keys() - shown == {"demo", "detach", "emulate"}


def test_the_parity_table_has_every_page_of_the_manager():
    registry = (ROOT / "boinc_desktop/manager/shell/registry.py").read_text("utf-8")
    pages = set(re.findall(r'tr\("([^"]+)"\), "[\w.]+:\w+Page"', registry))

    assert len(pages) == registry.count('Page"') > 10
    assert pages <= {row[0] for row in parity_rows()}


def test_the_manuals_examples_are_valid():
    examples = re.findall(r"^boinc-desktop (.*?)(?: +[#|<>;].*)?$", MANUAL, re.MULTILINE)

    assert examples and all(parsed(line) for line in examples if not line.startswith("emulate"))


def test_the_manual_names_every_metric():
    section = MANUAL.split("\n## Metrics\n")[1].split("\n## ")[0]

    assert metrics._METRICS.keys() <= set(re.findall("`([^`\n]+)`", section))


def all_help(group=main, path=()):
    yield Shell()(*path, "--help")
    for name in group.list_commands(None) if isinstance(group, click.Group) else ():
        if not (command := group.get_command(None, name)).hidden:
            yield from all_help(command, (*path, name))


def test_the_help_calls_the_client_the_client_and_pausing_pause():
    wrong = r"\b(the|a|no|your|running|another)[\s-]+core\b|core's|suspend|detach"

    assert not re.search(wrong, "".join(all_help()), re.IGNORECASE)
