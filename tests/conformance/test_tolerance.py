"""One blank, stale or misplaced entry costs only itself."""

import socket

import pytest

from tests.conformance.kit import Client, File, Output, tags, testapp


def share_of_cpus(client: Client) -> float:
    return client.rpc("get_global_prefs_working").number("global_preferences/max_ncpus_pct")


def test_a_blank_flag_opens_no_port(lab):
    """With <allow_remote_gui_rpc></allow_remote_gui_rpc>, the core listens on 127.0.0.1 only."""
    client = lab.client(config={"allow_remote_gui_rpc": ""})
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", client.port)).close()


def test_a_blank_number_blocks_no_other_change(lab):
    """A blank number sets nothing, and later changes to the same file still apply."""
    client = lab.client(prefs={"suspend_if_no_recent_input": "", "max_ncpus_pct": 75})
    assert share_of_cpus(client) == 75, "share of CPUs at first"
    client.set_prefs(suspend_if_no_recent_input="", max_ncpus_pct=50)
    assert share_of_cpus(client) == 50, "share of CPUs after the edit"


def test_a_new_app_config_applies_despite_a_misplaced_element(lab):
    """An app_config.xml added while the core runs applies its cap despite a misplaced element."""
    project = lab.project()
    jobs = [project.add_job("hold") for _ in range(2)]
    client = lab.client(project)
    client.expect_concurrency(jobs, 2)
    app = tags(name="tester", max_concurrent=1, avg_ncpus=1)  # the last belongs in <app_version>
    client.write(client.project_dir(project) / "app_config.xml", tags(app_config=tags(app=app)))
    client.boinccmd("--read_cc_config")
    client.expect_concurrency(jobs, 1)


def test_a_deleted_program_in_app_info_costs_only_its_version(lab):
    """One missing program costs only its own version; the project's programs are not fetched."""
    project = lab.project()
    job = project.add_job("say fine")
    client = lab.client(start=False)
    client.write_account(project)
    client.write(client.project_dir(project) / "tuned", testapp.binary(), mode=0o755)
    client.write_app_info(project, retired="retired_tuned", tester="tuned")
    client.start()
    client.finish(job, 60)
    assert project.contacts[0].xml.text("platform_name") == "anonymous", "platform"
    assert not project.downloads(project.app.program), "the project's own program was fetched"


def test_a_negative_share_from_a_manager_is_ignored(lab):
    """A manager's share of -1 is ignored; it does not turn the project into a backup project."""
    project, manager = lab.project(), lab.account_manager()
    project.fields["project_preferences"] = tags(resource_share=40)
    manager.assign(project, resource_share=-1)
    client = lab.client()
    assert client.join(manager) == 0, "outcome of joining"
    client.settle(project)
    assert client.shown(project).number("resource_share") == 40, "share"


def test_an_unsigned_executable_input_can_be_run(lab):
    """An unsigned input marked <executable/> runs from its copy, as BUDA's do, or by its link."""
    project = lab.project()
    step = File(b"#!/bin/sh\necho stepped\n", copy=True, executable=True, sticky=True)
    linked = File(b"#!/bin/sh\necho linked\n", executable=True)
    app = project.add_script("launcher", "./step.sh > out; $(sed 's/<[^>]*>//g' linked) >> out")
    job = project.add_job("", {"step.sh": step, "linked": linked}, {"out": Output(copy=True)}, app)
    lab.client(project).finish(job, 60)
    assert job.output() == b"stepped\nlinked\n", "output"
