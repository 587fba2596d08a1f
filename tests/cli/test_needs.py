"""What `attach`, `login`, `grant` and `doctor` say and ask about a project's needs."""

import os
from urllib.parse import urlsplit

from boinc_desktop.control import project_checks
from boinc_desktop.control.state import FullState
from boinc_desktop.host.catalogue import catalogue, named
from boinc_desktop.model.launch import Grant
from boinc_desktop.protocol.gui_rpc import ProjectView, Reason, TaskView
from boinc_desktop.protocol.host import Coprocs, HostInfo, NetStats, NvidiaCoproc, TimeStats
from tests.cli.test_commands import Shell, converse
from tests.conformance.kit.markup import tags

LINUX = "x86_64-pc-linux-gnu"


def networked_project(lab, name):
    project = lab.project(name)
    project.add_job("", app=project.add_script("miner", ":", needs_network=True))
    return project


def test_joining_asks_on_a_terminal_and_a_script_answers_by_option(lab):
    started = lab.client()
    run = Shell("--dir", started.dir)
    silent, asked, scripted = (networked_project(lab, name) for name in ("Ants", "Bees", "Wasps"))

    said = run("attach", silent.url, "--key", send=silent.account_key)
    assert Grant.NETWORK.opens in said and f"grant {silent.url} network" in said
    [problem] = [each for each in run.json("doctor", status=1) if each["verdict"] == "problem"]
    assert problem["text"].startswith("Ants: ") and silent.url in problem["fix"]
    assert "needs your permission to use the network" in run("why")
    run("grant", "ants", "--revoke", "network")
    assert "which you declined" in run("doctor")
    assert run("grant").splitlines()[1].split() == ["Ants", "none", "network"]

    dialogue = [("Account key:", asked.account_key), ("Allow the network?", "y"), ("Joined", "")]
    screen = converse(["attach", asked.url, "--key", *run.options], dialogue)
    assert Grant.NETWORK.opens in " ".join(screen.split())
    run("attach", scripted.url, "--key", "--allow", "needed", send=scripted.account_key)

    assert run.json("grant") == {silent.url: [], asked.url: ["network"], scripted.url: ["network"]}
    for project in (asked, scripted):
        started.finish(project.jobs[0])
    assert "cannot go with" in run("attach", "x", "--allow=none", "--allow=network", status=2)


def test_a_grant_can_be_declined_before_it_is_asked_for_and_says_what_else_is_missing(lab):
    project = lab.project("Ants")
    started = lab.client(start=False)
    podman = started.write(lab.dir / "bin/podman", "#!/bin/sh\necho podman version 5.4\n", 0o755)
    started.write(lab.dir / "bin/VBoxManage", "#!/bin/sh\nexit 1\n", 0o755)
    started.command = ["env", f"PATH={podman.parent}:{os.environ['PATH']}", *started.command]
    started.start()
    run = Shell("--dir", started.dir)
    run("attach", project.url, "--key", send=project.account_key)

    said = run("grant", "ants", "virtualbox", "containers")
    assert "VirtualBox was not found" in said and "Podman was not found" not in said

    run("grant", "ants", "--revoke", "network")
    project.add_job("", app=project.add_script("miner", ":", needs_network=True))
    started.update(project)
    started.wait(lambda: "which you declined" in run("doctor"), "the need to be known")
    assert run.json("projects")[0]["asks_for"] == []


def test_the_catalogues_needs_are_asked_for_through_an_account_manager_too(lab):
    started, manager, proxy = lab.client(), lab.account_manager(), lab.project()
    run = Shell("--dir", started.dir)
    # The proxy keeps the requests for real projects on a server of our own.
    address = {"http_server_name": "127.0.0.1", "http_server_port": urlsplit(proxy.url).port}
    settings = tags(use_http_proxy=True, no_proxy="127.0.0.1", **address)
    started.rpc("set_proxy_settings", proxy_info=settings)
    loda, lhc = (named(catalogue().projects, name)[0].url for name in ("loda", "lhc"))
    manager.assign(type("Listed", (), {"url": loda, "account_key": "key"}))
    manager.assign(type("Listed", (), {"url": lhc, "account_key": "key"}))

    login = ("login", manager.url, "--user", manager.login, "--allow", "virtualbox")
    said = run(*login, send=manager.password)

    assert f"grant {loda} network" in said and f"grant {lhc} account_key" in said
    assert run.json("grant") == {loda: [], lhc: ["virtualbox"]}
    assert len(run.json("why")["notices"]) == 2
    run("login", "--sync", "--allow", "none")
    started.restart()
    assert [project["asks_for"] for project in run.json("projects")] == [[], []]
    assert run.json("why")["notices"] == []
    started.stop()
    assert "tasks that need the network" in run("doctor")


def checks(name, platform=LINUX, level="namespaces", tasks=(), project=None, **host):
    (listed,) = named(catalogue().projects, name)
    view = ProjectView(listed.url, **(project or {}))
    tasks = tuple(
        TaskView("task", project_url=listed.url, plan_class="vbox64", bd_reason=why)
        for why in tasks
    )
    facts = HostInfo(**host), TimeStats(), NetStats(), (platform,)
    state = FullState(*facts, (view,), tasks, {}, {}, {})
    found = project_checks.check_project(state, view, level, local=True)
    return [f"{verdict} {text}" for verdict, text, _ in found]


def verdict(found, words):
    [line] = [line for line in found if words in line]
    return line.split()[0]


def test_doctor_says_whether_this_computer_has_what_a_project_needs(monkeypatch, tmp_path):
    monkeypatch.setattr(project_checks, "CVMFS", str(tmp_path / "cvmfs"))
    given = {"bd_needs": ("containers", "network"), "bd_grants": ("containers",)}
    found = checks("lhc", project=given | {"bd_asks": ("network",)}, docker_version="5.4")
    assert verdict(found, "permission to use Docker") == verdict(found, "version 5.4") == "ok"
    assert verdict(found, "have not answered") == verdict(found, "in VirtualBox") == "note"
    assert verdict(found, "cvmfs, which this computer lacks") == "note"

    (tmp_path / "cvmfs").mkdir()
    found = checks(
        "lhc", level="landlock", tasks=[Reason("needs_virtualizer")], docker_version="5.4"
    )
    assert verdict(found, "in VirtualBox") == "problem"
    assert verdict(found, "cvmfs, which is here") == "ok"
    assert verdict(found, "without the full sandbox") == "note"
    assert verdict(checks("lhc", "windows_x86_64", docker_version="27"), "only on Linux") == "note"

    assert verdict(checks("lhc", tasks=[Reason("needs_virtualizer")]), "in Docker") == "note"
    assert verdict(checks("lhc", "x86_64-apple-darwin"), "in VirtualBox") == "problem"  # all do
    broken = checks("lhc", tasks=[Reason("postponed")], virtualbox_version="7.0.1 (unusable: …)")
    assert verdict(broken, "kernel module") == "problem"
    off = checks("lhc", virtualbox_version="7.0.1", p_vm_extensions_disabled=True)
    assert verdict(off, "virtualization is off") == "note"
    assert not any("Linux" in line for line in checks("lhc", "windows_x86_64", level=""))

    assert verdict(checks("gpugrid"), "need an NVIDIA GPU") == "problem"
    found = checks("gpugrid", coprocs=Coprocs(NvidiaCoproc(count=1)))
    assert verdict(found, "can use the NVIDIA GPU") == "ok"
    assert verdict(checks("rakesearch"), f"no app for {LINUX}") == "problem"
