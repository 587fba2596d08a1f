"""A real core on a real disk that fills up, turns read-only or loses files."""

import contextlib
import gzip
import os
import shutil
import subprocess

import pytest

from tests.conformance.kit import Output, codes, faults
from tests.conformance.kit.project import UPLOAD
from tests.conformance.kit.web import Response

long = pytest.mark.long
NO_RESERVE = {"disk_min_free_gb": 0.000001}


@pytest.fixture
def client(lab, mount):
    """Not started, and on a disk of 48 MB."""
    home = lab.dir / "client1"
    (home / "data").mkdir(parents=True)
    mount("-t", "tmpfs", "-o", "size=48m", "tmpfs", home / "data")
    return lab.client(prefs=NO_RESERVE, start=False)


def notices(client):
    shown = client.rpc("get_notices", seqno=0).all("notices/notice")
    return "\n".join(notice.text("description") for notice in shown)


def told(client, words):
    client.wait(lambda: words in notices(client), f"a notice with {words!r}")


def fill(client):
    with (
        contextlib.suppress(OSError),
        (client.dir / "ballast").open("ab", buffering=0) as ballast,
    ):
        while ballast.write(bytes(1 << 16)):
            pass


def fill_until_the_store_fails(client):
    """The core gives up its reserve and reuses its log, so that takes a large change."""
    for size in range(1, 200):
        fill(client)
        try:
            client.rpc("set_proxy_settings", proxy_info=f"<no_proxy>{'x' * 400 * size}</no_proxy>")
        except AssertionError as refusal:
            return str(refusal)
    pytest.fail("the store never failed")


def free(client):
    (client.dir / "ballast").unlink()


def recovered(client):
    client.wait(lambda: "saved" not in notices(client), "the notices to go")


def started(client, project, job):
    client.start()
    client.attach(project)
    client.wait(lambda: client.ticks(job), "the task to work")


def test_on_a_full_disk_pause_and_quit_work_and_nothing_is_lost(lab, client):
    project = lab.project()
    job = project.add_job("hold write out done", outputs=["out"], disk_bound=1e6)
    started(client, project, job)
    client.rpc("set_run_mode", never=True, duration=0)  # the app must not meet the full disk
    client.wait(lambda: not client.working([job], 0.5), "the task to pause")

    refusal = fill_until_the_store_fails(client)

    assert "Not saved yet" in refusal and "disk is full" in refusal
    told(client, "New work waits")
    client.rpc("set_run_mode", never=True, duration=3600)
    client.stop(timeout=45)
    fill(client)
    client.start()
    told(client, "No space left on device")

    free(client)
    recovered(client)
    client.rpc("set_run_mode", auto=True, duration=0)
    client.release(job)
    client.finish(job)
    assert job.output() == b"done" and job.times_sent == 1


@long
def test_a_running_task_is_paused_while_nothing_can_be_stored(lab, client):
    project = lab.project()
    job = project.add_job("hold", disk_bound=1e6)
    started(client, project, job)  # its ticks have room in their page for minutes
    fill_until_the_store_fails(client)
    client.wait_working(job)

    client.rpc("set_run_mode", never=True, duration=0)

    client.wait_paused(job)
    free(client)
    recovered(client)
    client.restart()
    assert client.status().number("task_mode") == codes.MODE_NEVER


@long
@pytest.mark.timeout(300)
def test_an_app_that_fails_for_want_of_room_runs_again(lab, client):
    project = lab.project()
    job = project.add_job("hold fill 3 write out done", outputs=["out"], disk_bound=5e6)
    started(client, project, job)
    fill(client)

    client.release(job)
    told(client, "No space left on device")
    free(client)

    client.finish(job, 150)
    assert job.output() == b"done"
    recovered(client)


@long
@pytest.mark.parametrize("copy", [False, True], ids=["project", "slot"])
@pytest.mark.parametrize("packed", [False, True], ids=["plain", "gzip"])
def test_a_result_with_no_room_for_a_copy_goes_up_even_after_a_quit(lab, client, copy, packed):
    project = lab.project()
    data, outputs = os.urandom(8 << 20), {"out": Output(copy=copy, gzip=packed, max_bytes=10**7)}
    job = project.add_job("copy in out hold", {"in": data}, outputs, disk_bound=10e6)
    busy = project.inject(UPLOAD, faults.status(503), times=float("inf"))
    started(client, project, job)
    fill(client)
    os.truncate(client.dir / "ballast", (client.dir / "ballast").stat().st_size - (6 << 20))

    client.release(job)
    client.wait(lambda: busy.hits, "an upload to be tried")
    client.stop(timeout=45)
    busy.lift()
    client.start()
    client.rpc("network_available")

    assert len(client.finish(job).said("start")) == 1
    assert (gzip.decompress(job.output()) if packed else job.output()) == data


@contextlib.contextmanager
def read_only(client, mount, how):
    places = [client.dir / name for name in ("incoming", "outgoing")]
    for place in places:
        place.mkdir(exist_ok=True)
    places += [inner for place in places for inner in place.iterdir()]
    if how == "mounted":
        for place in places[:2]:
            mount("--bind", "-o", "ro", place, place)
        yield
        subprocess.run(["umount", *places[:2]], check=True)
    else:  # what permissions are to anyone but root
        if subprocess.run(["chattr", "+i", client.dir, *places]).returncode:
            pytest.skip("this kernel's tmpfs has no immutable directories")
        yield
        subprocess.run(["chattr", "-i", client.dir, *places], check=True)


@long
@pytest.mark.parametrize("how", ["mounted", "forbidden"])
def test_results_and_downloads_wait_out_read_only_directories(lab, client, mount, how):
    project = lab.project()
    first = project.add_job("hold write out done", outputs=["out"], disk_bound=1e6)
    started(client, project, first)
    second = project.add_job("upper in out", {"in": b"hi"}, ["out"], disk_bound=1e6)

    with read_only(client, mount, how):
        client.release(first)
        told(client, "wait to be saved")
        told(client, f"Nothing can be saved in {client.dir}")
        client.update(project)
        client.wait(lambda: "Could not download" in client.log.read_text(), "a download to fail")

    assert len(client.finish(first).said("start")) == 1
    client.finish(second)
    assert (first.output(), second.output()) == (b"done", b"HI")
    recovered(client)


@long
def test_a_start_on_a_read_only_disk_names_the_cause_and_changes_nothing(lab, client, mount):
    project = lab.project()
    job = project.add_job("hold", disk_bound=1e6)
    started(client, project, job)
    client.stop()
    mount("-o", "remount,ro", client.dir)

    client.launch()

    assert client.wait_exit() == 1
    last = client.log.read_text().splitlines()[-1]
    assert str(client.dir) in last and "Read-only file system" in last
    mount("-o", "remount,rw", client.dir)
    client.start()
    client.release(job)
    client.finish(job)
    assert job.times_sent == 1


@long
@pytest.mark.parametrize("core", ["running", "stopped"])
@pytest.mark.parametrize("what", ["the files", "the directories"])
def test_deleted_project_files_are_fetched_again(lab, core, what):
    project = lab.project()
    job = project.add_job("upper in out", {"in": b"hi"}, ["out"])
    client = lab.client()
    client.rpc("set_run_mode", never=True, duration=0)
    client.attach(project)
    client.wait_ready(job)
    if core == "stopped":
        client.stop()
    if what == "the files":
        for path in client.project_dir(project).iterdir():
            path.unlink()
    else:
        for name in ("projects", "slots", "scratch", "incoming"):
            shutil.rmtree(client.dir / name, ignore_errors=True)
    if core == "stopped":
        client.start()

    client.rpc("set_run_mode", auto=True, duration=0)

    client.finish(job)
    assert job.output() == b"HI" and job.times_sent == 1
    told(client, "deleted or altered")


@long
def test_a_result_outlives_the_database_that_recorded_it(lab):
    project = lab.project()
    job = project.add_job("upper in out", {"in": b"hi"}, ["out"])
    outage = project.inject(UPLOAD, lambda request, normal: Response(status=503), 999)
    client = lab.client(project, flags=["--pers_retry_delay_min", "1"])
    client.wait(lambda: outage.hits, "an upload")
    client.cut_power()
    os.truncate(client.dir / "state.sqlite-wal", 10_000)
    outage.lift()

    client.start()

    assert len(client.finish(job).said("start")) == 1
    assert job.output() == b"HI" and job.times_sent == 1
    [kept] = client.dir.glob("damaged-*.sqlite")
    told(client, kept.name)
