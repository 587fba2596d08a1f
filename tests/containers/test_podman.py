"""Container tasks on real rootless Podman, under a root core and under a volunteer's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.containers import promises
from tests.support import processes
from tests.support.folders import ROOT
from tests.support.netns import needs_root
from tests.support.waiting import wait_until

pytestmark = needs_root

VOLUNTEER, UID = "boinc-test-volunteer", 61234
DISRUPTIONS = (
    promises.suspend_in_memory,
    promises.suspend_out_of_memory,
    promises.quit_and_start,
    promises.kill_and_start,
    promises.kill_and_start_at_once,
)


class Volunteer:
    """A user who exists only in this test's mount namespace, and has a container of their own."""

    def __init__(self, folder, mount):
        self.home, self._mount = folder / "home", mount
        self.home.mkdir()
        os.chown(self.home, UID, UID)
        self.describe("passwd", f"{VOLUNTEER}:x:{UID}:{UID}::{self.home}:/bin/sh")
        self.describe("group", f"{VOLUNTEER}:x:{UID}:")
        for table in ("subuid", "subgid"):
            self.describe(table, f"{VOLUNTEER}:900000000:65536")
        become = ["setpriv", "--reuid", VOLUNTEER, "--regid", VOLUNTEER, "--clear-groups"]
        self.command = [*become, "--reset-env", "env", "-C", self.home, f"PYTHONPATH={ROOT}"]

    def describe(self, table, line):
        """Give one of the system's tables another line."""
        (copy := self.home.with_name(table)).write_text(
            f"{Path('/etc', table).read_text()}{line}\n"
        )
        self._mount("--bind", copy, f"/etc/{table}")

    def attempt(self, *command):
        return subprocess.run([*self.command, *command], capture_output=True, text=True)

    def podman(self, *arguments):
        done = self.attempt("podman", *arguments)
        assert not done.returncode, done.stderr
        return done.stdout

    def start_container(self, name):
        """Returns why that failed, if it did."""
        (self.home / "Dockerfile").write_bytes(promises.DOCKERFILE)
        shutil.copy(promises.BUSYBOX, self.home)
        work = "while :; do echo >> beats; sleep 0.1; done"
        run = f"run --detach --name {name} --volume ./:/app {name} /bin/sh -c '{work}'"
        done = self.attempt("sh", "-c", f"podman build -q -t {name} . && podman {run}")
        return done.stderr if done.returncode else ""

    def container_works(self):
        beats = wait_until(lambda: next(self.home.glob("beats"), None), "its first beat")
        before = beats.stat().st_size
        return wait_until(lambda: beats.stat().st_size > before, "another beat")

    def names(self):
        containers = self.podman("ps", "--all", "--format", "{{.Names}}")
        return (containers + self.podman("images", "--format", "{{.Repository}}")).split()

    def client(self, lab):
        if self.attempt(sys.executable, "-c", "import boinc_desktop.core.main").returncode:
            pytest.skip("this checkout or its Python is closed to other users")
        client = lab.client(start=False)
        for path in (client.dir, *client.dir.iterdir()):
            os.chown(path, UID, UID)
        client.command = [*self.command, *client.command]
        client.start()
        return client


@pytest.fixture
def volunteer(lab, mount, open_dir):
    """Also keeps what Podman writes within this test, and skips it if Podman cannot work."""
    for program in ("podman", "runc", "newuidmap", promises.BUSYBOX):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")
    for place in ("/run", "/dev/shm"):
        mount("-t", "tmpfs", "-o", "mode=1777", "tmpfs", place)
    settings = shutil.copytree("/etc/containers", open_dir / "containers")
    (settings / "containers.conf").write_text(promises.CONTAINERS_CONF)
    mount("--bind", settings, "/etc/containers")
    volunteer = Volunteer(open_dir, mount)
    (runtime := Path("/run/volunteer")).mkdir(mode=0o700)
    os.chown(runtime, UID, UID)
    volunteer.command.append(f"XDG_RUNTIME_DIR={runtime}")
    if failure := volunteer.start_container("boinc__another_client__job"):
        pytest.skip(f"rootless Podman does not work here: {failure.strip().splitlines()[-1]}")
    return volunteer


def test_a_container_is_paused_while_its_task_or_the_client_is(lab, volunteer):
    client = lab.client()
    jobs = promises.add_jobs(client, lab.project(), 1)
    promises.containers_outlast(client, jobs, promises.suspend_in_memory, promises.kill_and_start)


@pytest.mark.long
@pytest.mark.timeout(400)
@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("user", ["root", "volunteer"])
def test_containers_outlast_every_kind_of_stop(lab, volunteer, user, count):
    before = volunteer.names()
    client = lab.client() if user == "root" else volunteer.client(lab)
    jobs = promises.add_jobs(client, lab.project(), count)
    promises.containers_outlast(client, jobs, *DISRUPTIONS)
    client.stop()
    assert volunteer.container_works() and volunteer.names() == before


@pytest.mark.long
def test_the_volunteer_can_use_a_podman_that_a_task_was_first_to_start(lab, volunteer):
    volunteer.podman("rm", "--force", "--time", "0", "--all")
    volunteer.podman("system", "migrate")  # which ends Podman's pause process
    client = volunteer.client(lab)
    jobs = promises.add_jobs(client, lab.project(), 1)
    promises.wait_working(client, jobs)
    assert volunteer.start_container("later") == ""
    promises.containers_outlast(client, jobs, promises.kill_and_start)
    client.stop()
    assert volunteer.container_works()
    assert volunteer.podman("exec", "later", "/bin/sh", "-c", "echo hello") == "hello\n"


@pytest.mark.long
def test_a_container_is_throttled_measured_and_kept_if_its_supervisor_is_killed(lab, volunteer):
    client = volunteer.client(lab)
    [job] = jobs = promises.add_jobs(client, lab.project(), 1)

    def throttle(client, jobs):
        client.set_prefs(cpu_usage_limit=50)
        promises.wait_still(client, jobs)
        promises.wait_working(client, jobs)
        client.set_prefs()

    def kill_the_supervisor(client, jobs):
        wrapper = processes.look(int(client.task(job).number("active_task/pid")))
        processes.kill(processes.look(wrapper.parent))
        client.wait(
            lambda: client.task(job).number("active_task/pid") not in (0, wrapper.pid), "a start"
        )

    def fill_memory(client, jobs):
        (client.slot(job) / "grow").touch()
        size = "active_task/working_set_size"
        client.wait(lambda: client.task(job).number(size) > 150e6, "its memory to be seen")

    promises.containers_outlast(client, jobs, throttle, kill_the_supervisor, fill_memory)


@pytest.mark.long
def test_an_abort_removes_our_container_and_image_and_no_others(lab, volunteer):
    before, client = volunteer.names(), volunteer.client(lab)
    [job] = promises.add_jobs(client, lab.project(), 1)
    promises.an_abort_removes_a_kept_container(client, job, volunteer.names)
    assert volunteer.container_works() and volunteer.names() == before


@pytest.mark.long
def test_a_task_waits_while_podman_cannot_start_containers(lab, volunteer):
    broken = '[engine]\nruntime = "broken"\n[engine.runtimes]\nbroken = ["/bin/false"]\n'
    Path("/etc/containers/containers.conf").write_text(f'[containers]\nnetns = "none"\n{broken}')
    client = lab.client()
    [job] = promises.add_jobs(client, lab.project(), 1)
    promises.waits_with_a_reason(client, job, "Podman does not work here")


@pytest.mark.long
def test_a_job_that_fails_on_a_sound_podman_is_reported(lab, volunteer, monkeypatch):
    monkeypatch.setattr(promises, "JOB", b"exit 7")
    client = lab.client()
    [job] = promises.add_jobs(client, lab.project(), 1)
    assert client.report(job).exit_status == 7
