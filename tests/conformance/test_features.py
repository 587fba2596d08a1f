"""Account managers, trickles, and the rest of what projects rely on."""

import os
import time

from tests.conformance.kit import PROJECT_KEY, File, Xml, codes, tags, testapp
from tests.support import processes


def test_manager_attaches_and_detaches(lab):
    """An account manager attaches a project, whose work is done, and later detaches it."""
    project, manager = lab.project(), lab.account_manager()
    job = project.add_job("say hello")
    manager.assign(project)
    client = lab.client()
    client.boinccmd("--acct_mgr", "attach", manager.url, manager.login, manager.password)
    client.finish(job)
    assert manager.name in client.boinccmd("--acct_mgr", "info"), "the manager is not shown"
    assert client.shown(project).flag("attached_via_acct_mgr"), "not shown as managed"
    manager.assign(project, detach=1)
    client.synchronize()
    assert manager.contacts[-1].text("project/url") == project.url, "project told to the manager"
    client.wait(lambda: not client.project(project), "the project to be detached", 20)


def test_manager_hears_of_other_platforms(lab):
    """An account manager's request has <alt_platform><name>, which is what Science United reads."""
    manager = lab.account_manager()
    client = lab.client(config={"alt_platform": "i686-pc-linux-gnu"})
    assert client.join(manager) == 0, "outcome of joining"
    assert manager.contacts[-1].text("alt_platform/name") == "i686-pc-linux-gnu", "other platform"


def test_manager_login_lasts_and_leaving_keeps_projects(lab):
    """A wrong password fails; a login survives a restart; leaving keeps the projects."""
    project, manager = lab.project(), lab.account_manager()
    manager.assign(project)
    manager.fields["opaque"] = tags(ticket=42)
    client = lab.client()
    assert client.join(manager, "wrong") == codes.ERR_BAD_PASSWORD, "outcome with a wrong password"
    assert client.join(manager) == 0, "outcome with the right password"
    client.settle(project)
    client.restart()
    client.synchronize()
    assert manager.contacts[-1].number("opaque/ticket") == 42, "opaque data sent back"
    client.boinccmd("--acct_mgr", "detach")
    assert client.rpc("acct_mgr_info").text("acct_mgr_info/acct_mgr_url") == "", "manager URL"
    assert not client.shown(project).flag("attached_via_acct_mgr"), "still shown as managed"


def test_manager_share_and_keywords_apply(lab):
    """A manager's resource share outranks the project's, and its keywords reach the scheduler."""
    project, manager = lab.project(), lab.account_manager()
    project.fields["project_preferences"] = tags(resource_share=300)
    manager.assign(project)
    manager.fields["user_keywords"] = tags(yes=[1, 9], no=[20])
    client = lab.client()
    assert client.join(manager) == 0, "outcome of joining"
    client.settle(project)
    assert client.shown(project).number("resource_share") == 300, "share from the project"
    manager.assign(project, resource_share=40)
    client.synchronize()
    keywords = client.update(project).xml.one("user_keywords")
    assert client.shown(project).number("resource_share") == 40, "share from the manager"
    assert [keyword.value for keyword in keywords.all("yes")] == ["1", "9"], "wanted keywords"
    assert [keyword.value for keyword in keywords.all("no")] == ["20"], "unwanted keywords"


def test_manager_cannot_attach_an_unsigned_url(lab):
    """A project URL that the manager's key did not sign is neither attached nor contacted."""
    honest, forged, manager = lab.project("Honest"), lab.project("Forged"), lab.account_manager()
    manager.assign(forged, url_signature=PROJECT_KEY.sign(forged.url.encode()))
    manager.assign(honest)
    client = lab.client()
    client.join(manager)
    client.settle(honest)
    assert not client.project(forged) and not forged.requests, "the forged entry is used"


def test_trickles_travel_up_and_down(lab):
    """A trickle-up reaches the project unprompted and once; a trickle-down reaches the app."""
    project = lab.project()
    steps = "hold trickle-up weather <rain>7</rain> trickle-down out"
    job = project.add_job(steps, outputs=["out"])
    client = lab.client(project)
    client.wait_working(job)
    # The stock client overlooks a trickle that arrives during a scheduler contact: avoid those.
    client.boinccmd("--project", project.url, "nomorework")
    client.wait(
        lambda: (
            not {"scheduler_rpc_in_progress", "sched_rpc_pending"}
            & {each.name for each in client.shown(project).children if each.raw.strip() != "0"}
        ),
        "any scheduler contact to end",
    )
    client.release(job)
    message = client.wait(lambda: project.trickles, "a trickle-up message", 90)[0]
    assert message.text("result_name") == job.name, "result name"
    assert (message.text("variety"), message.text("rain")) == ("weather", "7"), "message"
    answer = tags(result_name=job.name, time=int(time.time()), advice="umbrella")
    project.send_once(tags(trickle_down=answer))
    client.update(project)
    client.finish(job)
    assert b"<advice>umbrella</advice>" in job.output(), f"the app received {job.output()!r}"
    assert len(project.trickles) == 1, "trickle-up messages"


def test_a_file_is_uploaded_while_the_app_runs(lab):
    """A file is uploaded while the app runs, the app hears of it, and it is not sent again."""
    project = lab.project()
    steps = "write early first upload early await-upload early hold write late second"
    job = project.add_job(steps, outputs=["early", "late"])
    client = lab.client(project)
    assert client.wait(lambda: job.uploaded("early"), "the early upload") == b"first", (
        "early output"
    )
    client.wait_working(job)
    client.release(job)
    client.finish(job)
    assert job.output("late") == b"second", "late output"
    assert len(project.uploads.transfers) == 2, "uploads"


def test_an_intermediate_upload_frees_its_room(lab):
    """A file that a running task has uploaded no longer takes room in the data directory."""
    # One climate model uploads a hundred or more of them, over days.
    project = lab.project()
    part = os.urandom(2_000_000)
    steps = "copy in first upload first await-upload first hold write last done"
    job = project.add_job(steps, {"in": part}, ["first", "last"])
    client = lab.client(project)
    client.wait(lambda: job.uploaded("first"), "the first part to be uploaded", 90)
    client.wait(lambda: not any(client.dir.rglob(job.outputs["first"].name)), "its deletion", 20)
    client.release(job)
    client.finish(job)
    assert job.output("first") == part, "the first part"


def test_sticky_files_stay_until_the_project_deletes_them(lab):
    """A sticky file outlives its job and is listed in requests until the project deletes it."""
    project = lab.project()
    sticky = File(b"reference data", name="reference.dat", sticky=True)
    job = project.add_job("say hello", {"kept": sticky, "dropped": b"passing"})
    client = lab.client(project)
    client.finish(job)
    directory = client.project_dir(project)
    client.wait(lambda: not (directory / job.inputs["dropped"].name).exists(), "the cleanup")
    assert (directory / sticky.name).exists(), "the sticky file is deleted"
    assert client.update(project).names("file_info") == [sticky.name], "files listed"
    project.send_once(tags(delete_file_info=sticky.name))
    client.update(project)
    client.wait(lambda: not (directory / sticky.name).exists(), "the sticky file to be deleted")
    assert client.update(project).names("file_info") == [], "files listed afterwards"


def test_a_project_can_abort_tasks(lab):
    """result_abort ends a running task; result_abort_if_not_started spares one."""
    project = lab.project()
    jobs = [project.add_job("hold") for _ in range(3)]
    client = lab.client(project)
    doomed, spared = client.expect_concurrency(jobs, 2)
    [waiting] = set(jobs) - {doomed, spared}
    app = client.wait_app(doomed)
    client.set_prefs()  # the stock client counts a task as started only after rescheduling once
    conditional = [tags(name=spared.name), tags(name=waiting.name)]
    project.send_once(
        tags(result_abort=tags(name=doomed.name), result_abort_if_not_started=conditional)
    )
    client.update(project)
    for job in (doomed, waiting):
        assert client.report(job).exit_status == codes.EXIT_ABORTED_BY_PROJECT, "exit status"
    client.wait(lambda: not processes.alive(app), "the aborted app to end", 20)
    client.wait_working(spared, 10)


def test_server_prefs_apply_by_venue(lab):
    """Global preferences from a project apply by venue, below the local override file."""
    project = lab.project()
    project.fields["global_preferences"] = (
        tags(mod_time=int(time.time()) - 60, disk_interval=111, work_buf_min_days=3)
        + f'<venue name="work">\n{tags(disk_interval=222, work_buf_min_days=4)}</venue>\n'
    )
    client = lab.client(project)

    def working(name: str) -> float:
        return client.rpc("get_global_prefs_working").number(f"global_preferences/{name}")

    client.wait(lambda: working("disk_interval") == 111, "the project's preferences")
    project.fields["host_venue"] = "work"
    client.update(project)
    client.wait(lambda: working("disk_interval") == 222, "the venue's preferences", 20)
    assert working("work_buf_min_days") == 0.1, "overridden setting"
    client.restart()
    assert working("disk_interval") == 222, "setting after a restart"


def test_a_temporary_exit_waits_and_restarts(lab):
    """After boinc_temporary_exit a task waits out its delay, restarts and succeeds."""
    project = lab.project()
    job = project.add_job("postpone 15 write out done", outputs=["out"])
    report = lab.client(project).finish(job, 160)
    starts = [float(start) for start in report.said("start")]
    assert len(starts) == 2, "starts"
    assert 14 <= starts[1] - starts[0] <= 120, "seconds between the starts"


def test_anonymous_platform_runs_the_users_own_program(lab):
    """With app_info.xml a client declares and runs the user's own unsigned program."""
    project = lab.project()
    job = project.add_job("upper in out", {"in": b"home made"}, ["out"])
    client = lab.client(start=False)
    client.write_account(project)
    client.write(client.project_dir(project) / "my_build", testapp.binary(), mode=0o755)
    main = tags(file_name="my_build", main_program=True)
    info = tags(
        app=tags(name="tester"),
        file_info=tags(name="my_build", executable=True),
        app_version=tags(app_name="tester", version_num=100, api_version="7.20.5", file_ref=main),
    )
    client.write(client.project_dir(project) / "app_info.xml", tags(app_info=info))
    client.start()
    client.finish(job)
    assert job.output() == b"HOME MADE", "output"
    request = project.contacts[0].xml
    assert request.text("platform_name") == "anonymous", "platform"
    assert request.text("app_versions/app_version/app_name") == "tester", "declared app"


def test_only_notice_priority_makes_a_notice(lab):
    """A scheduler message of priority "notice" becomes a notice; a plain message does not."""
    project = lab.project()
    project.fields["request_delay"] = 3600  # a later reply without the notice would withdraw it
    project.send_once('<message priority="low">Just saying.</message>\n')
    project.send_once('<message priority="notice">More disk space is needed.</message>\n')
    client = lab.client(project)

    def matching(text: str) -> list[Xml]:
        found = client.rpc("get_notices", seqno=0).all("notices/notice")
        return [notice for notice in found if text in notice.text("description")]

    [notice] = client.wait(lambda: matching("More disk space is needed."), "the notice")
    assert notice.text("project_name") == "Alpha", "project of the notice"
    assert not matching("Just saying."), "a low-priority message is a notice"
    assert "More disk space" in client.boinccmd("--get_notices"), "boinccmd lacks the notice"
