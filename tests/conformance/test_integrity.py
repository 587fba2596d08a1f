"""Nothing unverified runs, and nothing finished is lost or counted twice."""

from tests.conformance.kit import OTHER_KEY, PROJECT_KEY, Client, File, Job, Output, Report, codes


def expect_refused(client: Client, job: Job) -> None:
    report = client.report(job)
    assert report.exit_status == codes.ERR_DOWNLOAD, "exit status"
    assert not report.said("start") and not job.uploaded(), "the app ran"


def test_a_bad_checksum_fails_only_its_own_job(lab):
    """An input with the wrong MD5 fails its own job as a download error, and no other job."""
    project = lab.project()
    bad = project.add_job("copy in out", {"in": File(b"tampered", md5="0" * 32)}, ["out"])
    good = project.add_job("copy in out", {"in": b"intact"}, ["out"])
    client = lab.client(project)
    expect_refused(client, bad)
    client.finish(good)


def test_a_badly_signed_executable_never_runs(lab):
    """An executable that differs from what was signed, or that another key signed, never runs."""
    project = lab.project()
    altered, foreign = project.add_app("altered"), project.add_app("foreign")
    altered.program.signature = PROJECT_KEY.sign(altered.program.data)
    altered.program.data += b"addition"
    foreign.program.signature = OTHER_KEY.sign(foreign.program.data)
    jobs = [project.add_job("write out x", outputs=["out"], app=app) for app in (altered, foreign)]
    client = lab.client(project)
    for job in jobs:
        expect_refused(client, job)


def test_an_unsigned_executable_never_runs(lab):
    """An executable with a correct MD5 but no signature never runs."""
    project = lab.project()
    project.app.program.signature = ""
    job = project.add_job("write out x", outputs=["out"])
    expect_refused(lab.client(project), job)


def test_an_unendorsed_signing_key_is_ignored(lab):
    """A new signing key that the old one does not endorse is ignored, even after a restart."""
    project = lab.project()
    client = lab.client(project)
    client.settle(project)
    client.restart()
    project.key = OTHER_KEY
    project.key_signature = OTHER_KEY.sign(OTHER_KEY.public_text.strip().encode())
    job = project.add_job("write out x", outputs=["out"])
    client.update(project)
    expect_refused(client, job)
    held = project.contacts[-1].xml.text("code_sign_key")
    assert held == PROJECT_KEY.public_text.strip(), "key that the client holds"


def test_an_endorsed_signing_key_is_adopted(lab):
    """A new signing key that the old one endorses is adopted."""
    project = lab.project()
    client = lab.client(project)
    client.settle(project)
    project.key = OTHER_KEY
    project.key_signature = PROJECT_KEY.sign(OTHER_KEY.public_text.strip().encode())
    job = project.add_job("say hello")
    client.update(project)
    client.finish(job)


def test_file_names_cannot_leave_the_project_directory(lab):
    """File names with ".." or a leading slash write nothing outside the project directory."""
    project = lab.project()
    url = project.publish(File(b"planted", name="bait"))
    climbing = File(b"planted", name="../../planted_input", urls=[url])
    hostile = [
        project.add_job("say ran", {"in": climbing}),
        project.add_job("write out planted", outputs={"out": Output(name="../planted_output")}),
    ]
    project.add_job(
        "hold", {"in": File(b"planted", name=f"{lab.dir}/planted_absolute", urls=[url])}
    )
    good = project.add_job("run 3")
    client = lab.client(project)
    places = (lab.dir, client.dir, client.dir / "projects")

    def contained_until_done() -> list[Report]:
        assert [path for place in places for path in place.glob("planted*")] == [], "files outside"
        return good.reports

    client.wait(contained_until_done, "the report of the honest job", 140)
    good.require_success()
    for job in hostile:
        assert not any(report.succeeded for report in job.reports), f"{job.name} succeeded"


def test_an_oversized_output_is_not_uploaded(lab):
    """An output above max_nbytes fails the task and is not uploaded; one at the limit is fine."""
    project = lab.project()
    over = project.add_job("copy in out", {"in": b"x" * 1001}, {"out": Output(max_bytes=1000)})
    exact = project.add_job("copy in out", {"in": b"x" * 1000}, {"out": Output(max_bytes=1000)})
    client = lab.client(project)
    assert client.report(over).state == codes.COMPUTE_ERROR, "state"
    client.finish(exact)
    assert [t.name for t in project.uploads.transfers] == [exact.outputs["out"].name], "uploads"


def test_power_cut_resumes_from_checkpoint(lab):
    """After kill -9 of core and app, the task resumes from its checkpoint and completes once."""
    project = lab.project()
    job = project.add_job("count 15 out", outputs=["out"])
    client = lab.client(project)
    client.wait(lambda: client.ticks(job) >= 60, "six seconds of work")
    client.cut_power()
    client.start()
    report = client.finish(job)
    assert job.output().split() == [b"%d" % n for n in range(15)], "lines of output"
    starts = [int(second) for second in report.said("first_second")]
    assert len(starts) == 2 and starts[1] >= 5, f"the app started at seconds {starts}"
    assert (job.times_sent, len(job.reports)) == (1, 1), "times sent and times reported"
    assert len(project.downloads(project.app.program)) == 1, "downloads of the app"


def test_finished_work_survives_kill(lab):
    """A task that awaits upload when the core is killed is uploaded later, not run again."""
    project = lab.project()
    job = project.add_job("hold write out precious", outputs=["out"])
    client = lab.client(project)
    client.wait_working(job)
    client.boinccmd("--set_network_mode", "never")
    client.release(job)
    client.wait(lambda: client.wait_ready(job).number("state") == codes.UPLOADING, "the app to end")
    assert not client.working([job], 3), "a finished task works"
    client.cut_power()
    client.start()
    client.boinccmd("--set_network_mode", "always")
    report = client.finish(job)
    assert job.output() == b"precious", "output"
    assert (len(report.said("start")), job.times_sent) == (1, 1), "times run and times sent"


def test_a_result_is_reported_until_acked_and_not_after(lab):
    """A result is reported again while unacknowledged, and never after the ack or a restart."""
    project = lab.project()
    project.acknowledge = False
    job = project.add_job("say hello")
    client = lab.client(project)
    client.finish(job)
    assert client.update(project).names("result") == [job.name], "results reported without an ack"
    project.acknowledge = True
    client.update(project)
    client.wait(lambda: not client.task(job), "the acknowledged task to disappear")
    count = len(job.reports)
    client.restart()
    contact = client.update(project)
    assert len(job.reports) == count, "reports after the ack"
    assert contact.xml.number("hostid") == project.host_id, "host id after the restart"


def test_restart_keeps_state(lab):
    """A clean restart keeps the project, its flags and its tasks without asking the server."""
    project = lab.project()
    running, parked = project.add_job("hold"), project.add_job("hold")
    client = lab.client(project)
    client.expect_concurrency([running, parked], 2)
    client.boinccmd("--task", project.url, parked.name, "suspend")
    client.boinccmd("--project", project.url, "nomorework")
    project.stop()
    client.restart()
    assert client.expect_concurrency([running, parked], 1) == [running], "tasks at work"
    assert client.shown(project).flag("dont_request_more_work"), "no-more-work is forgotten"
    assert client.shown(project).text("user_name") == "Ada", "user name"
