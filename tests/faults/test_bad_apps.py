"""Apps that misbehave, as unruly.py does, harm only their own tasks."""

import contextlib
import os
import signal
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from boinc_desktop.engine.messages.contact import Update
from boinc_desktop.engine.messages.tasks import TaskProgressed
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Ending
from boinc_desktop.model.tasks import Progress
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.runtime.linux.hoard import ClosedDirectories
from tests.conformance.kit import codes
from tests.conformance.kit.jobs import Output
from tests.support import processes
from tests.support.world import FINISHED, PROJECT, work

UNRULY = Path(__file__).with_name("unruly.py").read_bytes()
HOUR = 3600
DISK, MEMORY = codes.EXIT_DISK_LIMIT, codes.EXIT_MEMORY_LIMIT
NO_OUTPUT = "it is not a plain file"


def holds_leftovers(top):
    """Path.glob would fail on a directory that vanishes under it."""
    return any(folders or files for at, folders, files in os.walk(top) if Path(at) != top)


def run_beside_a_sound_task(lab, misdeeds, disk_mb, memory_mb, seconds):
    """Each misdeed has its size, and the exit status or the complaint that is to be reported."""
    project = lab.project()
    sound = project.add_job("hold upper in out", {"in": b"sound"}, ["out"], deadline=HOUR)
    share = 100 * memory_mb * 1e6 / psutil.virtual_memory().total
    prefs = {"ram_max_used_busy_pct": share, "ram_max_used_idle_pct": share}
    client = lab.client(config={"no_priority_change": 1, "ncpus": 4}, prefs=prefs)
    if client.status().text("bd_isolation") not in ("namespaces", ""):
        misdeeds.pop("grow_detached")

    def add(misdeed):
        (size, outcome), app = misdeeds[misdeed], project.add_app(misdeed)
        app.program.data = UNRULY
        outputs = {"out": Output(copy=True)} if outcome == NO_OUTPUT else ()
        limits = {"disk_bound": disk_mb * 1e6, "time_bound": 121 if "hang" in misdeed else HOUR}
        steps = f"{misdeed} {size} {seconds}"
        return project.add_job(steps, outputs=outputs, app=app, estimate=1, **limits)

    def check(job):
        report, outcome = client.report(job, seconds), misdeeds[job.app.name][1]
        if outcome == NO_OUTPUT:
            assert not report.succeeded and outcome in report.stderr and not job.uploaded()
        else:
            assert report.exit_status == outcome, (job.steps, report.stderr)
        assert 0 <= report.xml.number("final_cpu_time") < seconds * os.cpu_count(), job.steps

    jobs = [add(misdeed) for misdeed in misdeeds if "grow" not in misdeed]
    client.attach(project)
    for job in jobs:
        check(job)
    # These come last, since tasks take turns while together they hold too much memory.
    jobs = [add(misdeed) for misdeed in misdeeds if "grow" in misdeed]
    while not client.update(project).wants_work and not jobs[0].times_sent:
        pass
    client.wait_ready(jobs[0])
    client.release(sound)
    for job in jobs:
        check(job)
    client.finish(sound)

    assert sound.output() == b"SOUND"
    places = [client.dir / "slots", client.dir / "scratch"]
    client.wait(lambda: not any(map(holds_leftovers, places)), "slots and scratch to be cleared")
    assert not [process for process in processes.descendants() if process.name == "sleep"]
    assert (client.dir / "gui_rpc_auth.cfg").read_text() == client.password
    log = client.log.read_text()
    assert "Traceback" not in log and "Could not" not in log and "will start again" not in log


def misdeeds(count, disk_mb, memory_mb):
    return {
        "fork": (count, 0),
        "truncate": (0, signal.SIGBUS),
        "scribble": (0, 0),
        "litter": (count, NO_OUTPUT),
        "link_output": (0, NO_OUTPUT),
        **dict.fromkeys(["fill_slot", "fill_tmp", "fill_deleted"], (disk_mb, DISK)),
        **dict.fromkeys(["grow", "grow_unmapped", "grow_detached"], (memory_mb, MEMORY)),
    }


def test_a_misbehaving_app_fails_only_its_own_task(lab):
    run_beside_a_sound_task(lab, misdeeds(25, 2, 75), disk_mb=1, memory_mb=70, seconds=170)


@pytest.mark.long
@pytest.mark.timeout(900)
def test_larger_misdeeds_and_a_hang_fail_only_their_own_tasks(lab):
    all_of_them = {"hang_deaf": (0, codes.EXIT_TIME_LIMIT)} | misdeeds(300, 60, 160)
    run_beside_a_sound_task(lab, all_of_them, disk_mb=50, memory_mb=150, seconds=600)


@pytest.mark.parametrize(("core", "expected"), [("root", 0), ("another", 3000)])
def test_files_in_directories_closed_to_the_core_are_counted_by_the_keeper(
    tmp_path, core, expected
):
    (tmp_path / "private" / "below").mkdir(parents=True)
    for path, mode in ((tmp_path, 0o775), (tmp_path / "private", 0o700)):
        path.chmod(mode)
    (tmp_path / "seen").write_bytes(bytes(500))
    (tmp_path / "private" / "link").symlink_to(tmp_path)
    for number in range(3000):
        (tmp_path / "private" / "below" / str(number)).write_bytes(b"x")
    with contextlib.ExitStack() as held:
        held.callback(os.close, top := os.open(tmp_path, os.O_RDONLY))
        closed = ClosedDirectories([top], 0 if core == "root" else os.geteuid() + 1)
        assert [closed.size() for _ in range(4)][1:] == [expected] * 3


def crash_late(world, key):
    world.end_app(key, Ending(signal=11), Progress(elapsed=HOUR))


def overrun(**progress):
    def fail(world, key):
        world.feed(TaskProgressed(key, world.state.runs[key].attempt, Progress(**progress)))
        world.end_app(key, Ending(signal=9))

    return fail


def run_one(world, name, end, **version):
    [key] = world.given_tasks(name, **version)
    world.start_apps()
    end(world, key)
    world.collect()


@pytest.mark.parametrize(
    "fail", [crash_late, overrun(disk=1e9), overrun(working_set=1e12), overrun(elapsed=1e9)]
)
def test_a_version_that_keeps_failing_is_refused_though_its_sibling_works(world, fail):
    for number in range(6):
        run_one(world, f"good{number}", lambda world, key: world.end_app(key, FINISHED))
        run_one(world, f"bad{number}", fail, plan_class="avx")

    world.advance(HOUR)  # until it reports by itself; Update would end the hold
    [refused] = world.given_tasks("refused", plan_class="avx")
    [taken] = world.given_tasks("taken")
    assert "keeps failing" in world.state.tasks[refused].verdict.message
    assert taken in world.state.runs
    [notice] = world.state.notices
    assert "6 tasks of sieve in a row failed" in notice.text and not notice.offers


def test_a_project_whose_only_version_keeps_failing_is_not_asked_for_a_day(world):
    world.given_tasks(*"abcdefgh")
    for _ in range(6):
        world.start_apps()
        crash_late(world, next(iter(world.state.runs)).key)
        world.collect()
    asked = []
    for hour in range(23):
        world.advance(HOUR)
        if PROJECT in world.state.exchanges:
            asked += [hour] * bool(world.answer(SchedulerReply()).cpu_req_secs)
    assert asked in ([], [0])  # a request may have been under way

    world.feed(Update(PROJECT))
    assert not any(strikes.held_until for strikes in world.state.strikes)


def test_a_new_version_is_not_held_for_the_faults_of_the_old_one(world):
    for number in range(3):
        run_one(world, f"bad{number}", lambda world, key: world.end_app(key, Ending(1)))
    assert [strikes.held_until > 0 for strikes in world.state.strikes] == [True]

    world.answer(replace(work("mended", version_num=101), request_delay=7))
    world.finish_downloads()

    assert Key(PROJECT, "mended") in world.state.runs
