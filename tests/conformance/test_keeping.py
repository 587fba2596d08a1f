"""A reported success is a right result, and a passing condition costs no sound task."""

import os
import re
import shutil
import signal
import time
from pathlib import Path

import pytest

from tests.conformance.kit import Client, File, Job, Output, codes, faults, tags, testapp
from tests.conformance.kit.client import QUICK_RETRIES
from tests.conformance.kit.project import DOWNLOAD, SCHEDULER
from tests.support.waiting import stays, wait_until

PORTAL = (
    "<!DOCTYPE html>\n<html><body><form>Accept the terms to use this Wi-Fi</form></body></html>\n"
)
ZONES = Path("/usr/share/zoneinfo")


def failed(jobs: list[Job]) -> list[int]:
    """The exit statuses of the jobs that were reported without success."""
    return [j.reports[0].exit_status for j in jobs if j.reports and not j.reports[0].succeeded]


def deleted(client: Client, paths: list[Path]) -> list[Path]:
    """Those of `paths` whose name is nowhere in the data directory."""
    names = {name for _, _, files in os.walk(client.dir) for name in files}
    return [path.relative_to(client.dir) for path in paths if path.name not in names]


def share_not_stopped(pid: int) -> float:
    """The share of 400 samples in which a process is neither stopped nor about to be.

    A pending SIGSTOP counts, since on a busy machine the process may get no CPU to stop on.
    """
    stopped = 0
    for _ in range(400):
        status = Path(f"/proc/{pid}/status").read_text()
        pending = int(re.search(r"ShdPnd:\t(\w+)", status)[1], 16)
        stopped += "State:\tT" in status or pending >> (signal.SIGSTOP - 1) & 1
        time.sleep(0.007)
    return 1 - stopped / 400


# A success is a right result


def test_an_input_replaced_under_its_name_is_fetched(lab):
    """A task whose input is announced with a new size and checksum gets that content."""
    project = lab.project()
    old = File(b"first table\n", name="table.dat", sticky=True)
    new = File(b"the corrected table\n", name="table.dat", sticky=True)
    first = project.add_job("copy in out", {"in": old}, ["out"])
    client = lab.client(project)
    client.finish(first, 60)
    second = project.add_job("copy in out", {"in": new}, ["out"])
    client.update(project)
    client.finish(second)
    assert second.output() == new.data, "output"


def test_a_running_task_keeps_an_input_that_is_replaced(lab):
    """When an input in use is announced with a new checksum, each task gets its own content."""
    project = lab.project()
    old, new = File(b"old table", name="table.dat"), File(b"new table", name="table.dat")
    first = project.add_job("hold copy in out", {"in": old}, ["out"])
    client = lab.client(project)
    client.wait_working(first)
    second = project.add_job("copy in out", {"in": new}, ["out"])
    client.update(project)
    client.wait(lambda: client.task(second), "the second task")
    client.wait_ticks(first, 30)  # a core may fetch the new file now, or after the first task
    client.release(first)
    client.finish(first)
    client.finish(second)
    assert (first.output(), second.output()) == (old.data, new.data), "outputs"


@pytest.mark.parametrize("version", [100, 101], ids=["same version", "new version"])
def test_a_program_replaced_under_its_name_is_fetched(lab, version):
    """A new task runs the newly signed program, and a running task ends with the old one."""
    project = lab.project()
    first = project.add_job("hold write out old", outputs=["out"])
    client = lab.client(project)
    client.wait_working(first)
    app = project.add_script(project.app.name, "printf new > out", version=version)
    app.program.name = project.app.program.name
    second = project.add_job("write out old", outputs={"out": Output(copy=True)}, app=app)
    client.update(project)
    client.wait(lambda: client.task(second), "the second task")
    client.wait_ticks(first, 30)
    client.release(first)
    client.finish(first)
    client.finish(second)
    assert (first.output(), second.output()) == (b"old", b"new"), "outputs"


def test_two_contents_under_one_name_in_one_reply_give_no_wrong_result(lab):
    """Two jobs that come together name different files alike, and the server has only one."""
    project = lab.project()
    tables = [File(text, name="table.dat") for text in (b"old table", b"new table")]
    jobs = [project.add_job("copy in out", {"in": table}, ["out"]) for table in tables]
    client = lab.client(project)
    assert not client.report(jobs[0]).succeeded, "the job whose file is gone succeeded"
    client.finish(jobs[1])
    assert jobs[1].output() == tables[1].data, "output"


def test_a_damaged_input_never_gives_a_success(lab):
    """A sticky input that was damaged without changing its size never gives a success."""
    project = lab.project()
    project.fields["verify_files_on_app_start"] = True
    table = File(b"A" * 5000, name="table", sticky=True)
    first = project.add_job("copy in out", {"in": table}, ["out"])
    client = lab.client(project)
    client.finish(first)
    (client.project_dir(project) / "table").write_bytes(b"A" * 2500 + b"\0" * 2500)
    second = project.add_job("copy in out", {"in": table}, ["out"])
    client.update(project)
    succeeded = client.report(second).succeeded
    assert not succeeded or second.output() == table.data, "it succeeded on the damaged input"


@pytest.mark.parametrize("checksum", [True, False], ids=["with a checksum", "with only a size"])
def test_an_input_that_changed_on_disk_is_fetched_again(lab, checksum):
    """A waiting task whose input changes gets the right content, though no project asks for it."""
    project = lab.project()
    if not checksum:
        describe = project.file_xml
        project.file_xml = lambda *given, **options: re.sub(
            "<md5_cksum>.*</md5_cksum>", "", describe(*given, **options)
        )
    first = project.add_job("hold")
    client = lab.client(project, config={"ncpus": 1})
    client.wait_working(first)
    table = File(b"right table", name="table")
    second = project.add_job("copy in out", {"in": table}, ["out"])
    client.update(project)
    client.wait_ready(second)
    (client.project_dir(project) / table.name).write_bytes(b"wrong table")
    client.release(first)
    client.finish(second)
    assert second.output() == table.data, "output"


def test_an_older_state_gives_no_task_the_slot_of_another(lab):
    """With an older state put back, no task takes over another's slot and answer."""
    project = lab.project()
    work = [("hold", b"question a"), ("run 1", b"between"), ("hold", b"question b")]
    a, _, b = (
        project.add_job(
            f"{first} upper in out", {"in": File(text, copy=True)}, {"out": Output(copy=True)}
        )
        for first, text in work
    )
    client = lab.client(project, config={"ncpus": 1, "report_results_immediately": None})
    client.wait_working(a)
    client.stop()
    backup = {path: path.read_bytes() for path in client.state_files()}
    client.start()
    client.release(a)
    client.wait_working(b)
    client.wait(a.uploaded, "the first task's upload")
    client.stop()
    for path in client.state_files():
        path.unlink()
    for path, data in backup.items():
        path.write_bytes(data)
    a.reports.clear()
    client.start()
    client.release_until_ended(a)
    succeeded = client.report(a).succeeded
    assert not succeeded or a.output() == b"QUESTION A", f"it succeeded with {a.output()!r}"


def test_a_deleted_copy_is_not_put_back(lab):
    """A <copy_file/> input that the app has deleted is not copied again when the task resumes."""
    project = lab.project()
    body = """
if [ -f start.zip ]; then echo initial > state; rm start.zip; fi
if [ ! -f stopped ]; then echo advanced > state; touch stopped; exit 0; fi
cp state out
"""
    inputs, outputs = {"start.zip": File(b"PK", copy=True)}, {"out": Output(copy=True)}
    job = project.add_job("", inputs, outputs, project.add_script("wrapped", body))
    lab.client(project).finish(job)
    assert job.output() == b"advanced\n", "the state after a restart"


@pytest.mark.parametrize("text", [b"\xce\xf8", b"\xd0\x9e\xd1\x88"], ids=["CP1251", "UTF-8"])
def test_stderr_and_trickles_arrive_as_the_bytes_written(lab, text):
    """Bytes above 127 arrive unchanged after a restart; in stderr each may be a reference."""
    project = lab.project()
    job = project.add_job("hold say-file in trickle-up-file note in run 3", {"in": b"(%s)" % text})
    client = lab.client(project)
    client.wait_working(job)
    client.rpc("set_network_mode", never=True)
    client.release_until_ended(job)
    client.restart()
    client.rpc("set_network_mode", always=True)
    client.update(project)
    client.finish(job)
    sent = b"".join(request.body for request in project.seen(SCHEDULER))
    trickled = set(re.findall(rb"</variety>\s*\((.*)\)", sent))
    said = {
        re.sub(rb"&#(\d+);", lambda reference: bytes([int(reference[1])]), line)
        for line in re.findall(rb"kit: say=\((.*)\)", sent)
    }
    assert (said, trickled) == ({text}, {text}), "stderr and trickle"


# No sound task is lost


def test_bad_jobs_spare_the_next(lab):
    """Four malformed jobs in a row do not cost the sound tasks that wait behind them."""
    project = lab.project()
    soon = {"estimate": 2, "deadline": 100}
    for _ in range(4):
        project.add_job("say bad-input exit 1", **soon)
    good = [project.add_job("write out fine", outputs=["out"], **soon) for _ in range(5)]
    client = lab.client(project, config={"ncpus": 1})
    client.wait(lambda: all(j.reports or j.uploaded() for j in good), "the sound tasks to end", 130)
    assert [j.reports[0].exit_status for j in good if not j.uploaded()] == [], "lost tasks"


@pytest.mark.timeout(240)
def test_tasks_wait_out_a_lowered_memory_limit(lab):
    """Tasks, running or queued, wait out a memory limit that is below their size for 30 s."""
    project = lab.project()
    jobs = [project.add_job("allocate 100 hold", memory_bound=120e6) for _ in range(3)]
    client = lab.client(project, config={"ncpus": 1})
    running = client.wait(lambda: client.working(jobs), "a task to work")[0]
    client.wait(
        lambda: client.wait_ready(running).number("active_task/working_set_size") > 100e6,
        "the task's memory to be measured",
    )
    percent = 100 * 50e6 / client.rpc("get_host_info").number("host_info/m_nbytes")
    client.set_prefs(ram_max_used_busy_pct=f"{percent:f}", ram_max_used_idle_pct=f"{percent:f}")
    stays(lambda: not any(job.reports for job in jobs), "a task was given up", 30)
    client.set_prefs()
    while jobs:
        job = client.wait(lambda: client.working(jobs), "a task to work")[0]
        client.release(job)
        client.finish(job)
        jobs.remove(job)


def test_a_login_page_during_downloads_costs_no_task(lab):
    """A Wi-Fi login page that answers downloads for 8 s costs no task."""
    project = lab.project()
    first = project.add_job("say ok")
    client = lab.client(project, flags=QUICK_RETRIES)
    client.finish(first)
    earlier = len(project.seen(DOWNLOAD))
    portal = project.inject(DOWNLOAD, faults.answer(PORTAL), times=float("inf"))
    jobs = [project.add_job("copy in out", {"in": os.urandom(20_000)}, ["out"]) for _ in range(20)]
    client.update(project)

    def seconds_of_hits() -> float:
        hits = project.seen(DOWNLOAD)[earlier:]
        return hits[-1].time - hits[0].time if hits else 0

    client.wait(lambda: seconds_of_hits() >= 8 or failed(jobs), "downloads to be tried for 8 s")
    portal.lift()
    client.wait(lambda: all(j.reports or j.uploaded() for j in jobs), "all tasks to end", 120)
    assert failed(jobs) == [], "exit statuses of failed tasks"


def test_temporary_files_do_not_count_against_the_disk_bound(lab, mount):
    """A task that keeps its slot within rsc_disk_bound is not aborted for 20 MB in /var/tmp."""
    mount("-t", "tmpfs", "-o", "size=100m,mode=1777", "tmpfs", "/var/tmp")
    project = lab.project()
    inputs = {"in": b"x" * 20_000_000}
    job = project.add_job("copy in /var/tmp/unpacked run 20", inputs, disk_bound=10e6)
    lab.client(project).finish(job)


@pytest.mark.timeout(300)
def test_an_output_larger_than_the_free_space_goes_up(lab, mount):
    """A finished 120 MB output goes up from a 200 MB disk, which is never filled."""
    (home := lab.dir / "client1").mkdir()
    mount("-t", "tmpfs", "-o", "size=200m,mode=755", "tmpfs", home)
    project = lab.project()
    output = Output(max_bytes=200_000_000)
    job = project.add_job("hold", outputs={"out": output}, disk_bound=150e6)
    client = lab.client(project)
    client.wait_working(job)
    path = client.project_dir(project) / output.name
    path.write_bytes(b"r" * 120_000_000)  # as the app would
    shutil.chown(path, (client.slot(job) / f"ticks.{job.name}").stat().st_uid)
    client.release(job)

    def uploaded_with_room_left() -> bytes | None:
        assert shutil.disk_usage(client.dir).free > 40e6, "free space"
        return job.uploaded()

    client.wait(uploaded_with_room_left, "the upload", 70, interval=0.002)
    client.finish(job)


def test_a_task_wider_than_the_cpu_limit_runs(lab):
    """A 4-CPU task runs on a 4-CPU computer whose limit is then lowered to 75%."""
    project = lab.project()
    job = project.add_job("hold", app=project.add_app("wide", plan_class="mt", cpus=4))
    client = lab.client(project, config={"ncpus": 4})
    client.wait_working(job)
    client.set_prefs(max_ncpus_pct=75)
    client.wait_ticks(job, 80)
    client.wait_working(job, 30)
    client.release(job)
    client.finish(job)


def test_a_task_wider_than_the_cpu_limit_is_throttled_to_it(lab):
    """A 4-CPU task runs a quarter of the time when one CPU is allowed, and always with four."""
    project = lab.project()
    job = project.add_job("hold", app=project.add_app("wide", plan_class="mt", cpus=4))
    client = lab.client(project, config={"ncpus": 4})
    client.wait_working(job)
    client.set_prefs(max_ncpus_pct=25)

    def runs_for(least: float, most: float) -> bool:
        app = client.app_process(job)
        return app is not None and least <= share_not_stopped(app.pid) <= most

    client.wait(lambda: runs_for(0.17, 0.33), "the task to run a quarter of the time", 40)
    client.wait_working(job)
    client.set_prefs(max_ncpus_pct=100)
    client.wait(lambda: runs_for(1, 1), "the task to run all the time", 40)


# The volunteer's files and wishes


def test_files_from_before_the_first_start_are_kept(lab):
    """The core deletes no file that was there before its first start. It may refuse to start."""
    project = lab.project()
    job = project.add_job("say fine")
    client = lab.client(start=False)
    own = ("incoming/bills/may.pdf", "outgoing/letters/june.odt", "scratch/0/idea", "slots/0/game")
    paths = [client.write(path, "mine\n") for path in own]
    client.write_account(project)
    client.launch()
    wait_until(lambda: job.reports or client.process.poll() is not None, "a report or refusal", 90)
    assert deleted(client, paths) == [], "files deleted"


def test_files_added_after_the_first_start_are_kept(lab):
    """Files that others put in the core's folders outlast a restart and a task."""
    project = lab.project()
    client = lab.client(project)
    client.settle(project)
    own = ("slots/7/game", "scratch/7/idea", "incoming/may.pdf", "outgoing/letters/june.odt")
    paths = [client.write(path, "mine\n") for path in own]
    client.restart()
    job = project.add_job("copy in out", {"in": b"data"}, ["out"])
    client.update(project)
    client.finish(job)
    assert deleted(client, paths) == [], "files deleted"


def test_files_put_in_a_free_slot_while_the_core_runs_are_kept(lab):
    """A task does not take a slot in which somebody has just put files."""
    project = lab.project()
    client = lab.client(project)
    client.settle(project)
    paths = [client.write(path, "mine\n") for path in ("slots/0/game", "scratch/1/idea")]
    job = project.add_job("say fine")
    client.update(project)
    client.finish(job)
    assert deleted(client, paths) == [], "files deleted"


def test_reset_removes_what_apps_left(lab):
    """Resetting a project removes what its apps wrote in its directory, but not app_config.xml."""
    project = lab.project()
    there = f"../../projects/{project.dir_name}"
    body = f"mkdir {there}/model_17; echo 1 > {there}/model_17/part; echo 1 > {there}/unpacked"
    job = project.add_job("", app=project.add_script("model", body))
    client = lab.client(project)
    client.finish(job, 60)
    folder = client.project_dir(project)
    left = [folder / "model_17", folder / "unpacked"]
    assert all(path.exists() for path in left), "the app's files were gone before the reset"
    own = client.write(folder / "app_config.xml", tags(app_config=tags(project_max_concurrent=1)))
    client.rpc("project_reset", project_url=project.url)
    client.wait(lambda: not any(path.exists() for path in left), "the app's files to go", 15)
    assert own.exists(), "app_config.xml was removed"


def test_reset_keeps_app_info_and_its_program(lab):
    """After a reset, app_info.xml and the program that it names are there and run the next task."""
    project = lab.project()
    first = project.add_job("say before")
    client = lab.client(start=False)
    client.write_account(project)
    program = client.write(client.project_dir(project) / "tuned", testapp.binary(), mode=0o755)
    listing = client.write_app_info(project, tester=program.name)
    own = {path: path.read_bytes() for path in (program, listing)}
    client.start()
    client.finish(first)
    client.rpc("project_reset", project_url=project.url)
    second = project.add_job("say after")
    client.update(project)
    client.finish(second)
    assert [path.name for path, data in own.items() if path.read_bytes() != data] == [], "changed"
    assert not project.downloads(project.app.program), "the project's own program was fetched"


@pytest.mark.skipif(
    not (ZONES.exists() and os.path.exists("/etc/localtime")), reason="it needs tzdata"
)
def test_the_hours_for_computing_follow_a_new_time_zone(lab, mount, monkeypatch):
    """After the computer's time zone changes, the hours for computing follow the new one."""
    monkeypatch.delenv("TZ", raising=False)
    zone = os.path.realpath("/etc/localtime")
    home = shutil.copy(ZONES / "UTC", lab.dir / "home")
    abroad = shutil.copy(ZONES / "Asia/Tokyo", lab.dir / "abroad")
    mount("--bind", home, zone)
    hour = time.gmtime().tm_hour
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project, prefs={"start_hour": (hour - 2) % 24, "end_hour": (hour + 3) % 24})
    client.wait_working(job)
    mount("--bind", abroad, zone)
    client.wait_paused(job, 75)
    assert client.status().number("task_suspend_reason") == codes.SUSPENDED_TIME_OF_DAY, "reason"
