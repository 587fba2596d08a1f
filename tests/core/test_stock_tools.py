"""The core as the stock tools see it."""

import re
import subprocess
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.core.rpc.session import operations
from boinc_desktop.core.rpc.stock_compat import for_stock_readers
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.gui_rpc import NoticeView, Reason, TaskView
from tests.conformance.kit import faults
from tests.conformance.kit.markup import tags
from tests.conformance.kit.project import SCHEDULER, UPLOAD

END = b"</scheduler_reply>"


class Boinccmd:
    """Notes which commands have been tried."""

    def __init__(self, client):
        self.client, self.tried = client, set()

    def __call__(self, *arguments, shows=()):
        self.tried.add(arguments[0])
        output = self.client.boinccmd(*arguments)
        for text in shows:
            assert text in output, f"{arguments[0]} does not show {text!r}"
        return output

    def until(self, command, text, present=True):
        self.client.wait(lambda: (text in self(command)) == present, f"{text!r} in {command}")

    def untried(self):
        usage = subprocess.run(["boinccmd", "--help"], capture_output=True, text=True)
        offered = set(re.findall(r"^ (--\w+)", usage.stdout + usage.stderr, re.MULTILINE))
        assert offered >= self.tried
        return offered - self.tried


def test_every_boinccmd_command_works(lab):
    project = lab.project("Étoiles & Sons")
    project.fields |= {"user_name": "Zoë &amp; 李", "team_name": "R&amp;D &lt;1&gt;"}
    ending = f'<message priority="notice">Café &amp; cake {"é" * 3000}</message>\n'.encode() + END
    project.inject(SCHEDULER, faults.rewrite(lambda reply: reply.replace(END, ending)), times=9999)
    project.inject(UPLOAD, faults.status(503), times=9999)
    running = project.add_job("hold")
    finished = project.add_job("write out x", outputs=["out"])
    client = lab.client(config={"no_priority_change": 1})
    cmd = Boinccmd(client)

    sign_in(cmd, project)
    client.wait_working(running)
    cmd.until("--get_file_transfers", finished.outputs["out"].name)
    look_around(cmd, project, running)
    change_settings(cmd, client, project)
    steer_work(cmd, client, project, running, finished)
    use_account_manager(cmd, lab.account_manager(), project)
    cmd("--run_benchmarks")
    cmd("--quit")

    assert client.wait_exit() == 0
    assert cmd.untried() == {"--run_graphics_app"}  # boinccmd sends it only on macOS
    assert "Traceback" not in client.log.read_text()


def sign_in(cmd, project):
    login, key = (project.url, project.email, project.password), project.account_key
    cmd("--client_version", shows=["Client version: 8."])
    cmd("--get_project_config", project.url, shows=["name: Étoiles & Sons", "min_passwd_length: 6"])
    cmd("--create_account", *login, "Zoë", shows=[key])
    assert project.seen("/create_account.php")[0].query["user_name"] == "Zoë"
    cmd("--lookup_account", *login, shows=[key])
    cmd("--lookup_account", *login[:2], "wrong", shows=["bad password"])
    cmd("--project_attach", project.url, key)


def look_around(cmd, project, job):
    names = ["name: Étoiles & Sons", "user_name: Zoë & 李", "team_name: R&D <1>"]
    task = [f"name: {job.name}", "active_task_state: EXECUTING"]
    cmd("--get_state", shows=[*names, *task, "application: tester"])
    cmd("--get_simple_gui_info", shows=[*names, *task])
    cmd("--get_project_status", shows=names)
    cmd("--get_tasks", shows=task)
    cmd("--get_file_transfers", shows=["direction: upload"])
    cmd("--get_host_info", shows=["#CPUS: 2"])
    cmd("--get_disk_usage", shows=[project.url])
    cmd.until("--get_project_status", "disk usage: 0.00MB", present=False)
    cmd("--get_messages", "0", shows=["[Étoiles & Sons] Café & cake é"])
    cmd("--get_notices", "0", shows=["Café &amp; cake é"])
    assert int(cmd("--get_message_count").split()[-1]) > 5
    cmd.until("--get_daily_xfer_history", "bytes uploaded")


def change_settings(cmd, client, project):
    for activity in ("run", "gpu", "network"):
        cmd(f"--set_{activity}_mode", "always", "3600")
    assert cmd("--get_cc_status").count("current mode: always") == 3

    cmd("--set_proxy_settings", "127.0.0.1", "1", "u&1", "p", "", "0", "", "", "127.0.0.1")
    cmd("--get_proxy_settings", shows=["HTTP server name: 127.0.0.1", "u&1"])
    cmd("--set_proxy_settings", "", "0", "", "", "", "0", "", "", "")

    cmd("--set_host_info", "Büro")
    client.wait(lambda: client.rpc("get_host_info").text("host_info/product_name") == "Büro", "it")
    cmd("--reset_host_info")

    client.write_prefs(work_buf_min_days=1.5)
    cmd("--read_global_prefs_override")
    prefs = client.rpc("get_global_prefs_working")
    assert prefs.number("global_preferences/work_buf_min_days") == 1.5

    client.write_config(ncpus=3, no_priority_change=1)
    limit = tags(app_config=tags(project_max_concurrent=7))
    client.write(client.project_dir(project) / "app_config.xml", limit)
    cmd("--read_cc_config")
    cmd("--get_host_info", shows=["#CPUS: 3"])
    cmd("--get_app_config", project.url, shows=["7"])


def steer_work(cmd, client, project, running, finished):
    upload = (project.url, finished.outputs["out"].name)
    for retry in (("--file_transfer", *upload, "retry"), ("--network_available",)):
        client.wait(lambda: "xfer active: no" in cmd("--get_file_transfers"), "a back-off")
        tries = len(project.seen(UPLOAD))
        cmd(*retry)
        client.wait(lambda tries=tries: len(project.seen(UPLOAD)) > tries, "another try")
    cmd("--file_transfer", *upload, "abort")
    cmd.until("--get_file_transfers", upload[1], present=False)

    for operation, shown in (("suspend", "yes"), ("resume", "no")):
        cmd("--task", project.url, running.name, operation)
        assert client.task(running).flag("suspended_via_gui") == (shown == "yes")
    for on, off, line in (
        ("suspend", "resume", "suspended via GUI"),
        ("nomorework", "allowmorework", "don't request more work"),
        ("detach_when_done", "dont_detach_when_done", "don't request more work"),
    ):
        for operation, shown in ((on, "yes"), (off, "no")):
            cmd("--project", project.url, operation)
            cmd("--get_project_status", shows=[f"{line}: {shown}"])

    cmd("--task", project.url, running.name, "abort")
    cmd("--project", project.url, "update")
    client.report(running)
    cmd.until("--get_old_tasks", running.name)
    cmd("--project", project.url, "reset")
    cmd("--project", project.url, "detach")
    assert project.url not in cmd("--get_project_status")


def use_account_manager(cmd, manager, project):
    login = (manager.url, manager.login, manager.password)
    manager.assign(project)
    for join, leave in (
        (["--acct_mgr", "attach"], ["--acct_mgr", "detach"]),
        (["--join_acct_mgr"], ["--quit_acct_mgr"]),
    ):
        cmd(*join, *login)
        cmd("--acct_mgr", "info", shows=[manager.name, manager.url])
        cmd("--get_project_status", shows=["attached via Account Manager: yes"])
        contacts = len(manager.contacts)
        cmd("--acct_mgr", "sync")
        assert len(manager.contacts) > contacts
        cmd(*leave)
        assert manager.url not in cmd("--acct_mgr", "info")


def test_the_stock_manager_gets_its_answers_and_no_reader_gets_fields_it_cannot_know(lab):
    project = lab.project()
    project.app.command_line = "--long " + "x" * 5000
    job = project.add_job("hold")
    client = lab.client(config={"no_priority_change": 1})
    init = {"url": project.url, "name": "A &amp; B"}

    assert client.rpc("set_language", language="de_DE").flag("success")
    assert client.rpc("get_newer_version").one("newer_version").value == ""
    assert not client.rpc("get_project_init_status").text("get_project_init_status/url")
    client.write("project_init.xml", tags(project_init=tags(**init)))
    with pytest.raises(AssertionError, match="Missing authenticator"):
        client.rpc("project_attach", use_config_file=True)

    path = client.write(
        "project_init.xml", tags(project_init=tags(**init, account_key=project.account_key))
    )
    status = client.rpc("get_project_init_status").one("get_project_init_status")
    assert status.text("url") == project.url and status.flag("has_account_key")
    assert project.account_key not in status.raw
    client.rpc("project_attach", use_config_file=True)
    assert not path.exists()

    client.wait_ready(job)
    assert f"name: {job.name}" in client.boinccmd("--get_state")
    assert client.shown(project).text("project_dir") == str(client.project_dir(project))
    for name in (name for name, each in operations().items() if each.public):
        assert "<bd_" not in client.rpc(name).raw, name
    with Client(Endpoint(port=client.port, password=client.password)) as ours:
        assert "<bd_app>Tester</bd_app>" in ours.call("get_results").raw


def test_an_installers_project_is_attached_at_start_and_a_bad_file_is_named(lab):
    project = lab.project()
    client = lab.client(start=False)
    path = client.write("project_init.xml", f"<project_init><url>{project.url}</url>")
    client.start()
    client.wait(lambda: "cut short" in client.rpc("get_notices").raw, "a notice")
    assert path.exists()

    path.write_text(tags(project_init=tags(url=project.url, account_key=project.account_key)))
    client.restart()

    client.settle(project)
    client.wait(lambda: not path.exists(), "the file to go")
    client.wait(lambda: "cut short" not in client.rpc("get_notices").raw, "the notice to go")


def test_a_stock_editor_keeps_the_preferences_that_it_cannot_see(lab):
    client = lab.client(prefs={"bd_cpu_max_temperature": 70, "bd_yield_cores": True})
    path = client.dir / "global_prefs_override.xml"

    client.rpc("set_global_prefs_override", global_preferences=tags(max_ncpus_pct=50))
    saved = {each.tag: each.text for each in ElementTree.parse(path).getroot()}
    assert saved.keys() == {"max_ncpus_pct", "bd_cpu_max_temperature", "bd_yield_cores"}
    assert saved["bd_cpu_max_temperature"] == "70"

    client.rpc("bd_get_prefs")  # an editor that knows ours means what it leaves out
    client.rpc("set_global_prefs_override", global_preferences=tags(max_ncpus_pct=50))
    assert "bd_" not in path.read_text()


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("aé李😀&<;", min_size=1, max_size=5), st.integers(1, 2000))
def test_long_values_fit_stock_buffers_and_stay_well_formed(piece, times):
    text = piece * times
    task = TaskView("t", scheduler_wait_reason=text, plan_class=text, bd_reason=Reason("c", text))

    fitted = for_stock_readers(emit(task))

    shown = ElementTree.fromstring(fitted)
    assert [each.tag for each in shown.iter() if each.tag.startswith("bd_")] == []
    for tag, room in (("scheduler_wait_reason", 255), ("plan_class", 4000)):
        written = re.search(f"<{tag}>(.*)</{tag}>", emit(task))[1]
        assert len(re.search(f"<{tag}>(.*)</{tag}>", fitted)[1].encode()) <= room
        assert text.startswith(shown.findtext(tag).removesuffix("..."))
        assert (shown.findtext(tag) == text) == (len(written.encode()) <= room)


def test_a_notice_keeps_markup_that_looks_like_ours():
    notice = emit(NoticeView(description=f"<bd_app>x</bd_app><title>{'y' * 5000}</title>"))
    assert for_stock_readers(notice) == notice
