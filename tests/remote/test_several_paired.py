"""The command line with several real clients at once, each over TLS."""

import json

import pytest
from click.testing import CliRunner

from boinc_desktop.cli.main import main
from boinc_desktop.control import computers
from boinc_desktop.control.connection import elements
from tests.support.netns import private_network

PROJECT, ACCOUNT_KEY = "http://127.0.0.1:9/", "acc0" * 8


@pytest.fixture
def pair(lab, run):
    """Starts a client and pairs with it. All have this computer's address and host name."""

    def pair():
        core = lab.client()
        shown = run("remote", "enable", "--dir", core.dir, "--json")
        added = run("computers", "add", f"127.0.0.1:{shown['port']}", "--json", send=shown["code"])
        core.saved_as = added["name"]
        return core

    return pair


@private_network
def test_commands_reach_all_though_one_is_dead_and_one_has_revoked_us(pair, run, tmp_path):
    cores = {name: pair() for name in ("attic", "den", "dead", "revoked")}
    assert len(computers.saved()) == len(cores)  # none has replaced another of its name
    for name, core in cores.items():
        run("computers", "rename", core.saved_as, name)
    run("computers", "move", "den", computers.find("attic").address, status=1)
    assert run("computers", "move", "den", "localhost", "--json")["encrypted"]
    run("quit", "--host", "dead")
    cores["dead"].wait_exit()
    made = run("remote", "code", "--host", "revoked", "--json")
    run("remote", "revoke", made["devices"][0]["name"], "--dir", cores["revoked"].dir)
    run("computers", "add", f"127.0.0.1:{made['port']}", send=made["code"], status=1)
    everywhere = "--all-hosts", "--dir", str(tmp_path / "no client")

    def on_all(*words):
        result = CliRunner().invoke(main, [*words, *everywhere, "--json"], catch_exceptions=False)
        print("$", *words, f"\n{result.output}")
        lines = {each["computer"]: each for each in map(json.loads, result.stdout.splitlines())}
        assert result.exit_code == 1
        assert "refused" in lines.pop("dead")["error"]
        assert "it was revoked there" in lines.pop("revoked")["error"]
        assert all(each["ok"] for each in lines.values())
        return {name: each["result"] for name, each in lines.items()}

    def paused():
        return {name: bool(each["paused"]) for name, each in on_all("status").items()}

    assert paused() == {"attic": False, "den": False}
    on_all("pause")
    assert paused() == {"attic": True, "den": True}
    on_all("prefs", "set", "cpu_usage_limit=41", "suspend_cpu_usage=35")
    assert on_all("computers", "status").keys() == {"attic", "den"}
    run("computers", "status", *everywhere, status=1)
    metrics = run("metrics", *everywhere, status=1)
    for name in cores:
        assert f'boinc_up{{computer="{name}"}} {int(name in ("attic", "den"))}' in metrics

    run("effort", "full", "--host", "attic")
    run("schedule", "only", "22-6", "--days", "mon-fri", "--host", "attic")
    run("schedule", "quiet", "9-17", "--days", "sat", "--host", "attic")
    run("config", "programs", "blender=gpu", "--host", "attic")
    with computers.connect(computers.find("attic")) as attic:
        attic.call("project_attach", elements(project_url=PROJECT, authenticator=ACCOUNT_KEY))
    run("projects", "share", PROJECT, "backup", "--host", "attic")
    run("limits", PROJECT, "tasks=3", "--host", "attic")
    copy = "computers", "copy", "all", "--from", "attic", "--yes"
    assert on_all(*copy)["den"]["changes"]
    assert on_all(*copy)["den"]["changes"] == []
    for words in (["schedule"], ["config", "programs"], ["limits", PROJECT]):
        results = on_all(*words)
        assert results["den"] == results["attic"]
    with computers.connect(computers.find("den")) as den:
        reply = den.call("bd_get_account_key", elements(project_url=PROJECT))
        assert reply.find("account_out").text_of("authenticator") == ACCOUNT_KEY
        assert [each.resource_share for each in den.projects()] == [0]

    # What the copy replaced is kept, as if the preset had been chosen there.
    assert on_all("effort", "own")["den"]["choices"]["own"]["time_pct"] == 41
    override = (cores["den"].dir / "global_prefs_override.xml").read_text()
    assert "<suspend_cpu_usage>35" in override

    def own_and_earlier(*words):
        choices = run("effort", *words, "--host", "den", "--json")["choices"]
        return choices["own"]["time_pct"], choices["earlier"]["time_pct"]

    assert "no earlier settings" in run("effort", "earlier", "--host", "den", status=1)
    run("effort", "quiet", "--host", "den")
    run("prefs", "set", "cpu_usage_limit=17", "--host", "den")
    assert own_and_earlier() == (17, 41)
    assert own_and_earlier("earlier") == (41, 17)
    assert "are back" in run("effort", "earlier", "--host", "den")
    assert own_and_earlier() == (17, 41)
