"""The disk fails in the places and at the moments that test_bad_disk.py leaves out."""

import subprocess

import pytest

from tests.faults import test_bad_disk as disk

pytestmark = pytest.mark.long
client = disk.client


def test_suspend_and_quit_stop_running_tasks_while_nothing_can_be_stored(lab, client):
    project = lab.project()
    one, other = (project.add_job("hold", disk_bound=1e6) for _ in range(2))
    disk.started(client, project, one)
    client.wait_working(other)
    disk.fill_until_the_store_fails(client)

    client.rpc("suspend_result", project_url=project.url, name=one.name)
    client.wait_paused(one)
    client.wait_working(other)
    client.stop(timeout=45)

    disk.free(client)
    client.start()
    for job in (one, other):
        client.release(job)
    for job in (one, other):
        client.finish(job)
        assert job.times_sent == 1


@pytest.mark.timeout(400)
@pytest.mark.parametrize("place", ["slots", "scratch", "projects", "."])
def test_new_work_waits_out_a_read_only_directory_with_a_notice(lab, client, mount, place):
    project = lab.project()
    first = project.add_job("say hello", disk_bound=1e6)
    client.start()
    client.attach(project)
    client.finish(first)
    mount("--bind", "-o", "ro", client.dir / place, client.dir / place)

    job = project.add_job("upper in out", {"in": b"hi"}, ["out"], disk_bound=1e6)
    client.update(project)
    disk.told(client, "Read-only file system")
    subprocess.run(["umount", "--lazy", client.dir / place], check=True)

    client.finish(job, 150)
    assert job.output() == b"HI" and job.times_sent == 1
    disk.recovered(client)
