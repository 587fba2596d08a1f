"""Control through the stock boinccmd and the GUI RPC protocol."""

import time

import pytest

from tests.conformance.kit import codes
from tests.conformance.kit.guirpc import Connection
from tests.support import processes
from tests.support.waiting import stays, wait_until


def require_lines(output: str, *lines: str) -> None:
    present = {line.strip() for line in output.splitlines()}
    for line in lines:
        assert line in present, f"boinccmd did not print {line!r}"


def test_get_state_lists_everything(lab):
    """boinccmd --get_state lists the project, app, app version, workunit and task."""
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    client.wait_working(job)
    require_lines(
        client.boinccmd("--get_state"),
        "name: Alpha",
        f"master URL: {project.url}",
        "user_name: Ada",
        "name: tester",
        "application: tester",
        "version: 1.00",
        f"name: {job.workunit}",
        f"name: {job.name}",
    )
    require_lines(client.boinccmd("--get_host_info"), "#CPUS: 2")
    require_lines(client.boinccmd("--get_disk_usage"), f"master URL: {project.url}")
    assert "Client version: " in client.boinccmd("--client_version"), "no client version"


def test_get_tasks_shows_a_running_task(lab):
    """A running task shows its state, slot, deadline and the app's own fraction done."""
    project = lab.project()
    job = project.add_job("progress 0.25 hold")
    client = lab.client(project)
    client.wait_working(job)
    client.wait(
        lambda: 0.249 < client.wait_ready(job).number("active_task/fraction_done") < 0.3,
        "a fraction done of 0.25",
        20,
    )
    require_lines(
        client.boinccmd("--get_tasks"),
        f"name: {job.name}",
        f"WU name: {job.workunit}",
        f"project URL: {project.url}",
        "state: downloaded",
        "scheduler state: scheduled",
        "active_task_state: EXECUTING",
    )
    task = client.wait_ready(job)
    assert task.number("report_deadline") == job.due, "deadline"
    assert client.dir / "slots" / task.text("active_task/slot") == client.slot(job), "slot"
    assert task.number("estimated_cpu_time_remaining") > 0, "no estimate of the time remaining"


def test_a_suspended_task_yields_its_cpu(lab):
    """A suspended task stops and yields its CPU to another; resumed, it completes."""
    project = lab.project()
    jobs = [project.add_job("hold"), project.add_job("hold")]
    client = lab.client(project, config={"ncpus": 1})
    [first] = client.expect_concurrency(jobs, 1)
    [second] = set(jobs) - {first}
    client.boinccmd("--task", project.url, first.name, "suspend")
    client.wait_paused(first)
    assert client.wait_ready(first).flag("suspended_via_gui"), "the task is not shown as suspended"
    client.release(second)
    client.boinccmd("--task", project.url, first.name, "resume")
    client.release(first)
    client.finish(first)


def test_an_aborted_task_ends_and_is_reported(lab):
    """An aborted task's process ends, and the project hears that the user aborted it."""
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    app = client.wait_app(job)
    client.boinccmd("--task", project.url, job.name, "abort")
    client.wait(lambda: not processes.alive(app), "the app to end", 20)
    report = client.report(job)
    assert (report.state, report.exit_status) == (codes.ABORTED, codes.EXIT_ABORTED_BY_USER), (
        "report"
    )


def test_suspending_a_project_spares_the_others(lab):
    """Suspending a project stops its tasks and leaves another project's running."""
    alpha, beta = lab.project("Alpha"), lab.project("Beta")
    jobs = [alpha.add_job("hold"), beta.add_job("hold")]
    client = lab.client(alpha, beta)
    client.expect_concurrency(jobs, 2)
    client.boinccmd("--project", alpha.url, "suspend")
    assert client.expect_concurrency(jobs, 1) == jobs[1:], "tasks at work"
    assert client.shown(alpha).flag("suspended_via_gui"), "the project is not shown as suspended"
    client.boinccmd("--project", alpha.url, "resume")
    client.wait_working(jobs[0], 20)


def test_reset_drops_tasks_and_detach_drops_files(lab):
    """Reset drops a project's tasks; detach also removes its directory and account file."""
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    app = client.wait_app(job)
    project.jobs.clear()
    client.boinccmd("--project", project.url, "reset")
    client.wait(lambda: not client.task(job) and not processes.alive(app), "the task to go", 20)
    assert client.project(project), "reset removed the project"
    client.boinccmd("--project", project.url, "detach")
    client.wait(lambda: not client.project(project), "the project to go", 20)
    paths = [client.project_dir(project), client.account_file(project)]
    client.wait(lambda: not any(path.exists() for path in paths), "its files to go", 20)


def test_a_timed_pause_ends_by_itself(lab):
    """Run mode "never" for 12 s pauses computing, which then resumes by itself."""
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    client.wait_working(job)
    began = time.monotonic()
    client.boinccmd("--set_run_mode", "never", "12")
    status = client.status()
    assert status.number("task_mode") == codes.MODE_NEVER, "current mode"
    assert status.number("task_mode_perm") == codes.MODE_AUTO, "permanent mode"
    assert 1 <= status.number("task_mode_delay") <= 12, "seconds left"
    client.wait_paused(job)
    assert client.status().number("task_suspend_reason") == codes.SUSPENDED_BY_USER, "reason"
    client.wait_working(job, 30)
    assert 11 <= time.monotonic() - began <= 30, "seconds until work resumed"


def test_network_mode_never_holds_uploads_back(lab):
    """Network mode "never" holds uploads back, listed as pending, until the mode changes."""
    project = lab.project()
    job = project.add_job("hold write out x", outputs=["out"])
    client = lab.client(start=False)
    client.write_account(project)
    client.start()
    client.wait_working(job)
    client.boinccmd("--set_network_mode", "never")
    assert client.status().number("network_mode") == codes.MODE_NEVER, "mode"
    client.release(job)
    name = job.outputs["out"].name
    client.wait(lambda: name in client.boinccmd("--get_file_transfers"), "the transfer", interval=1)
    stays(lambda: not project.uploads.transfers, "an upload while the network is off", 8)
    client.boinccmd("--set_network_mode", "auto")
    client.finish(job)


def test_a_wrong_password_changes_nothing(lab):
    """Without the GUI RPC password nothing can be changed."""
    client = lab.client()
    client.boinccmd("--set_run_mode", "never", password="not-the-password")
    with Connection(client.port) as stranger:
        assert not stranger.authorize("not-the-password"), "a wrong password is accepted"
    with Connection(client.port) as stranger:
        assert stranger.call("set_run_mode", never=True).flag("unauthorized"), "no <unauthorized/>"
    assert client.status().number("task_mode") == codes.MODE_AUTO, "run mode"


def test_a_missing_password_is_generated_privately(lab):
    """Without gui_rpc_auth.cfg a client writes a password that other users cannot read."""
    client = lab.client(start=False)
    path = client.dir / "gui_rpc_auth.cfg"
    path.unlink()
    client.launch()
    password = client.wait(lambda: path.exists() and path.read_text().strip(), "a password", 30)
    assert len(str(password)) >= 16, "the password is short"
    assert path.stat().st_mode & 0o007 == 0, "permissions for others"
    client.password = str(password)
    client.connect()


def test_scheduler_messages_join_the_event_log(lab):
    """A scheduler's message joins the numbered event log, which can be read from any number on."""
    project = lab.project()
    project.send_once('<message priority="low">The kettle is on.</message>\n')
    client = lab.client(project)
    client.settle(project)
    assert "The kettle is on." in client.boinccmd("--get_messages"), "boinccmd lacks the message"
    log = client.rpc("get_messages", seqno=0).all("msgs/msg")
    numbers = [message.number("seqno") for message in log]
    assert numbers == sorted(set(numbers)), "sequence numbers"
    [message] = [message for message in log if "The kettle is on." in message.text("body")]
    assert message.text("project") == "Alpha", "project of the message"
    assert -120 <= message.number("time") - time.time() <= 2, "time of the message"
    seqno = int(message.number("seqno"))
    later = client.rpc("get_messages", seqno=seqno).all("msgs/msg")
    assert all(m.number("seqno") > seqno for m in later), "old messages are repeated"
    assert client.rpc("get_message_count").number("seqno") >= seqno, "the count is too low"


def test_the_override_file_applies_when_reread(lab):
    """The override file takes effect when reread, and set_global_prefs_override writes it."""
    client = lab.client()

    def buffer_days() -> float:
        return client.rpc("get_global_prefs_working").number("global_preferences/work_buf_min_days")

    client.write_prefs(work_buf_min_days=1.5)
    assert buffer_days() == 0.1, "setting before rereading"
    client.boinccmd("--read_global_prefs_override")
    assert buffer_days() == 1.5, "setting after rereading"
    fresh = "<work_buf_min_days>2.5</work_buf_min_days>\n"
    client.rpc("set_global_prefs_override", global_preferences=fresh)
    assert "2.5" in (client.dir / "global_prefs_override.xml").read_text(), "the file is unchanged"
    client.boinccmd("--read_global_prefs_override")
    assert buffer_days() == 2.5, "setting after the RPC"


def test_quit_ends_apps(lab):
    """boinccmd --quit ends the core with status 0 and leaves no app behind."""
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    app = client.wait_app(job)
    client.boinccmd("--quit")
    assert client.wait_exit(30) == 0, "exit status"
    wait_until(lambda: not processes.alive(app), "the app to end", 3)


@pytest.mark.timeout(200)
def test_quit_kills_a_stubborn_app(lab):
    """An app that ignores the request to quit is killed when the core exits."""
    project = lab.project()
    job = project.add_job("ignore-quit hold")
    client = lab.client(project)
    app = client.wait_app(job)
    client.stop(timeout=90)
    wait_until(lambda: not processes.alive(app), "the app to end", 3)
