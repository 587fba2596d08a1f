"""A project's settings files while its apps run."""

import os
import sys

import pytest

from tests.conformance.kit import File, Output, tags


def test_saving_keeps_the_protected_file_and_one_that_an_app_made_is_ignored(lab):
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    client.wait_working(job)
    file = client.project_dir(project) / "app_config.xml"
    save = {"url": project.url, "app_config": tags(project_max_concurrent=3)}
    client.rpc("set_app_config", **save)

    with file.open() as protected:
        client.rpc("set_app_config", **save | {"app_config": tags(project_max_concurrent=4)})
        assert ">4<" in protected.read()

    app_user = next((client.dir / "slots").glob("*/stderr.txt")).stat().st_uid
    if app_user != os.geteuid():
        os.chown(file, app_user, -1)
        client.rpc("read_cc_config")
        assert "an app wrote it" in client.rpc("get_notices").raw


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold these names")
def test_a_job_runs_with_names_that_only_windows_refuses(lab):
    project = lab.project()
    data, out = File(b"abc", name="12:30*a|b\\c"), Output(name="12:30*a|b\\d")
    job = project.add_job("upper in:1 out:1", {"in:1": data}, {"out:1": out})
    lab.client(project).finish(job, 40)

    assert job.output("out:1") == b"ABC"
