"""The everyday cycle: attach, fetch, download, run, upload, report."""

from tests.conformance.kit import File, Output, Xml, codes, tags
from tests.conformance.kit.project import password_hash


def test_a_job_goes_all_the_way_round_unprompted(lab):
    """Attached by key, a client fetches, runs, uploads and reports a job with no prompting."""
    project = lab.project()
    job = project.add_job("upper in out", {"in": b"hello, world\n"}, ["out"])
    client = lab.client(project)
    client.wait(lambda: job.reports, "the report", 140)
    report = job.require_success()
    assert job.output() == b"HELLO, WORLD\n", "output"
    assert report.said("standalone") == ["0"], "boinc_is_standalone() in the app"
    assert report.xml.text("file_info/name") == job.outputs["out"].name, "file named in the report"
    assert report.xml.number("file_info/nbytes") == 13, "file size in the report"
    assert report.xml.number("app_version_num") == 100, "app version in the report"


def test_email_and_password_yield_the_account_key(lab):
    """An email address and password yield the account key; a wrong password yields none."""
    project = lab.project()
    client = lab.client()
    refused = client.boinccmd(
        "--lookup_account", project.url, project.email, "wrong", password=client.password
    )
    assert project.seen("lookup_account.php"), "the project was not asked"
    assert project.account_key not in refused, "a wrong password gave the key"
    found = client.boinccmd("--lookup_account", project.url, project.email, project.password)
    assert project.account_key in found, f"no key in {found!r}"
    client.boinccmd("--project_attach", project.url, project.account_key)
    client.settle(project)


def test_an_account_can_be_created(lab):
    """The project's configuration is relayed, and account creation sends escaped details."""
    project = lab.project()
    client = lab.client()
    config = client.boinccmd("--get_project_config", project.url)
    assert "name: Alpha" in config and "min_passwd_length: 6" in config, f"config is {config!r}"
    email = "new+tag@example.org"
    created = client.boinccmd("--create_account", project.url, email, "secret-1", "Ada Byron")
    assert project.account_key in created, f"no key in {created!r}"
    query = project.seen("create_account.php")[0].query
    assert query.get("email_addr") == email, "email address"
    assert query.get("user_name") == "Ada Byron", "user name"
    assert query.get("passwd_hash") == password_hash("secret-1", email), "password hash"


def test_flags_attach_and_exit_when_idle(lab):
    """With --attach_project and --exit_when_idle a client does the work, reports it and exits."""
    project = lab.project()
    job = project.add_job("write out done", outputs=["out"])
    client = lab.client(start=False)
    client.launch("--attach_project", project.url, project.account_key, "--exit_when_idle")
    assert client.wait_exit(150) == 0, "exit status of the client"
    job.require_success()
    account = Xml.parse(client.account_file(project).read_bytes()).one("account")
    assert account.text("authenticator") == project.account_key, "key in the account file"


def test_requests_describe_the_host(lab):
    """Requests describe the host, then carry the assigned host id and a rising sequence number."""
    project = lab.project()
    client = lab.client(project)
    second, third = client.update(project).xml, client.update(project).xml
    first = project.contacts[0].xml
    assert first.number("hostid") == 0, "first host id"
    assert "linux" in first.text("platform_name"), f"platform is {first.text('platform_name')!r}"
    assert first.number("core_client_major_version") >= 7, "client version below 7"
    for name in ("p_ncpus", "p_fpops", "p_iops", "m_nbytes", "d_total", "d_free"):
        assert first.number(f"host_info/{name}") > 0, f"host_info has no {name}"
    for name in ("host_cpid", "os_name"):
        assert first.text(f"host_info/{name}"), f"host_info has no {name}"
    assert first.find("working_global_preferences/global_preferences"), "no working preferences"
    assert 0.01 <= first.number("time_stats/on_frac") <= 1, "on_frac"
    assert third.number("hostid") == project.host_id, "later host id"
    assert third.number("rpc_seqno") > second.number("rpc_seqno"), "rpc_seqno does not rise"
    assert third.text("host_info/host_cpid") == first.text("host_info/host_cpid"), "host CPID"


def test_ack_clears_task_and_shows_credit(lab):
    """After the ack the task, its files and its slot are gone, and the new credit is shown."""
    project = lab.project()
    job = project.add_job("copy in out run 2", {"in": b"data"}, ["out"])
    client = lab.client(project)
    report = client.finish(job)
    assert 1 <= report.xml.number("final_elapsed_time") <= 60, "elapsed time in the report"
    client.wait(lambda: not client.task(job), "the task to disappear")
    shown = client.shown(project)
    assert shown.number("host_total_credit") == 12.5, "host credit"
    assert shown.number("user_total_credit") == 1012.5, "user credit"
    assert (shown.text("user_name"), shown.text("team_name")) == ("Ada", "Night Shift"), "names"
    directory = client.project_dir(project)
    client.wait(lambda: not list(directory.glob(f"{job.workunit}_*")), "job files to be deleted")
    assert not client.slot(job), "the slot is not cleared"
    assert (directory / project.app.program.name).exists(), "the app is not kept"


def test_a_long_run_is_not_interrupted(lab):
    """An app runs 40 s in one go: libboinc_api never concludes that its client is gone."""
    project = lab.project()
    job = project.add_job("run 40")
    assert len(lab.client(project).finish(job, 160).said("start")) == 1, "starts"


def test_files_reach_the_slot_as_links_or_copies(lab):
    """Files resolve into the project directory, except copy_file ones, which sit in the slot."""
    project = lab.project()
    job = project.add_job(
        "resolve linked copy linked a raw copied b write-raw c direct",
        {"linked": b"by link", "copied": File(b"by copy", copy=True)},
        {"a": Output(), "b": Output(), "c": Output(copy=True)},
    )
    report = lab.client(project).finish(job)
    target = f"projects/{project.dir_name}/{job.inputs['linked'].name}"
    assert report.said("linked")[0].endswith(target), f"link leads to {report.said('linked')}"
    assert [job.output(name) for name in "abc"] == [b"by link", b"by copy", b"direct"], "outputs"


def test_several_inputs_reach_their_outputs(lab):
    """Text, binary and empty inputs and an app version's own data file each reach their output."""
    project = lab.project()
    app = project.add_app("tabled", files={"table": File(b"lookup table")})
    inputs = {"text": b"one\r\ntwo\n", "binary": bytes(range(256)) * 999, "empty": b""}
    steps = "copy text a copy binary b copy empty c copy table d"
    job = project.add_job(steps, inputs, list("abcd"), app)
    lab.client(project).finish(job)
    assert [job.output(name) for name in "abcd"] == [*inputs.values(), b"lookup table"], "outputs"


def test_only_optional_outputs_may_be_missing(lab):
    """A missing optional output is no error; a missing required one fails the task."""
    project = lab.project()
    lenient = project.add_job(
        "write out x", outputs={"out": Output(), "more": Output(optional=True)}
    )
    strict = project.add_job("write out x", outputs=["out", "more"])
    client = lab.client(project)
    client.finish(lenient)
    assert (lenient.output(), lenient.uploaded("more")) == (b"x", None), "uploads"
    assert not client.report(strict).succeeded, "success despite a missing required output"


def test_the_command_line_is_split_and_not_expanded(lab):
    """The command line is split at blanks, with quotes respected and nothing expanded."""
    project = lab.project()
    job = project.add_job("""say plain   say "two words" say 'three more words' say $HOME;*""")
    said = lab.client(project).finish(job).said("say")
    assert said == ["plain", "two words", "three more words", "$HOME;*"], "arguments"


def test_init_data_describes_job_user_and_host(lab):
    """init_data.xml tells the app about its job, user, host and project preferences."""
    project = lab.project()
    specific = tags(project_specific=tags(colour="teal"))
    project.fields["project_preferences"] = tags(resource_share=100) + specific
    job = project.add_job("raw init_data.xml out", outputs=["out"], estimate=77, disk_bound=5e7)
    lab.client(project, prefs={"disk_interval": 45}).finish(job)
    data = Xml.parse(job.output()).one("app_init_data")
    texts = {
        "app_name": "tester",
        "wu_name": job.workunit,
        "result_name": job.name,
        "user_name": "Ada",
        "team_name": "Night Shift",
    }
    assert {name: data.text(name) for name in texts} == texts, "texts"
    numbers = {
        "app_version": 100,
        "userid": 17,
        "hostid": project.host_id,
        "rsc_fpops_est": 77e9,
        "rsc_disk_bound": 5e7,
        "checkpoint_period": 45,
        "ncpus": 1,
    }
    assert {name: data.number(name) for name in numbers} == numbers, "numbers"
    assert "<colour>teal</colour>" in data.one("project_preferences").raw, "no project preferences"
    assert data.text("project_dir").endswith(project.dir_name), "wrong project_dir"
    assert data.number("host_info/p_ncpus") > 0, "no host_info"
    assert data.find("global_preferences"), "no global_preferences"


def test_a_failing_app_is_reported_with_its_stderr(lab):
    """A non-zero exit and a death by signal are reported as errors, with the app's stderr."""
    project = lab.project()
    failing = project.add_job("say out-of-cheese exit 42")
    dying = project.add_job("say last-words die")
    client = lab.client(project)
    report = client.report(failing)
    assert (report.state, report.exit_status) == (codes.COMPUTE_ERROR, 42), "state and exit status"
    assert report.said("say") == ["out-of-cheese"], "stderr"
    report = client.report(dying)
    assert report.state == codes.COMPUTE_ERROR, "state after a signal"
    assert report.exit_status != 0, "exit status 0 after a signal"
    assert report.said("say") == ["last-words"], "stderr after a signal"


def test_a_shared_input_is_downloaded_once(lab):
    """An input and an app that three jobs share are downloaded once and outlive the first job."""
    project = lab.project()
    shared = File(b"common ground", name="shared.dat")
    jobs = [project.add_job("copy in out", {"in": shared}, ["out"]) for _ in range(3)]
    client = lab.client(project, config={"ncpus": 1})
    for job in jobs:
        client.finish(job)
        assert job.output() == shared.data, "output"
    assert len(project.downloads(shared)) == 1, "downloads of the input"
    assert len(project.downloads(project.app.program)) == 1, "downloads of the app"
