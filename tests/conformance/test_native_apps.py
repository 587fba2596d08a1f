"""What the apps of LHC@home and climateprediction.net do, as small stand-ins."""

import os
import shutil

import pytest

from tests.conformance.kit.client import without_namespaces

pytestmark = pytest.mark.skipif(not shutil.which("bwrap"), reason="needs bubblewrap")


def joined(client, project, *grants):
    """Start the client, and join with these grants before any job exists."""
    client.start()
    client.attach(project)
    client.settle(project)
    client.rpc("bd_set_grants", project_url=project.url, grant=list(grants))
    return client


def run_script(client, project, body, outputs=(), **options):
    app = project.add_script(f"app{len(project.jobs)}", body, **options)
    job = project.add_job("", outputs=outputs, app=app)
    client.update(project)
    client.finish(job)
    return job


def test_a_native_app_reads_cvmfs_and_starts_its_own_container(lab):
    repository = lab.dir / "cvmfs/atlas.example.org"
    repository.mkdir(parents=True)
    (repository / "release").write_text("23.0\n")
    view = ["bwrap", "--bind", str(repository.parent), "/cvmfs"]
    for entry in os.scandir("/"):
        if entry.is_symlink():
            view += ["--symlink", os.readlink(entry.path), entry.path]
        elif entry.is_dir() and entry.name != "cvmfs":
            view += ["--dev-bind", entry.path, entry.path]
    project, client = lab.project(), lab.client(start=False)
    client.command = [*view, "--", *client.command]
    joined(client, project, "network", "containers")
    body = """cat /cvmfs/atlas.example.org/release; ! touch /cvmfs/new || exit 1
        mkdir image; unshare --user --map-root-user --mount mount -t tmpfs none image"""
    run_script(client, project, body, plan_class="native_mt")


def test_under_landlock_an_app_that_no_list_knows_starts_its_container_at_the_second_try(lab):
    project = lab.project()
    client = joined(without_namespaces(lab.client(start=False)), project, "containers")
    body = "mkdir image; unshare --user --map-root-user --mount mount -t tmpfs none image"
    run_script(client, project, body, plan_class="native_mt")


def test_under_landlock_a_model_stages_its_output_in_the_projects_directory(lab):
    project = lab.project()
    client = joined(without_namespaces(lab.client(start=False)), project)
    body = """
shared=$(sed -n 's|.*<project_dir>\\(.*\\)</project_dir>.*|\\1|p' init_data.xml)
result=$(sed -n 's|.*<result_name>\\(.*\\)</result_name>.*|\\1|p' init_data.xml)
mkdir "$shared/staging"
echo month1 > "$shared/staging/fields"
cat "$shared/staging/fields" > "$shared/${result}_r0"
rm -r "$shared/staging"
"""
    assert run_script(client, project, body, ["out"]).output() == b"month1\n"
