"""What must hold for a container task on real rootless Podman, from source and from the package.

BOINC_TEST_DOCKER_WRAPPER may name a program to run in place of our stand-in, `wrapper.py`.
"""

import os
from pathlib import Path

from tests.conformance.kit import File, Output
from tests.support.waiting import stays

BUSYBOX = Path("/usr/bin/busybox")
# No network device is needed, and Debian 12's crun would refuse a hybrid cgroup hierarchy.
CONTAINERS_CONF = '[containers]\nnetns = "none"\n[engine]\nruntime = "runc"\n'
DOCKERFILE = b'FROM scratch\nCOPY busybox /bin/sh\nWORKDIR /app\nCMD ["/bin/sh", "job.sh"]\n'
# It has no checkpoint, and a child does its work. It leaves files of another of its users.
JOB = b"""
echo started >> starts
mkdir -p private && touch private/file && chown -R 1234:1234 private && chmod 700 private
read -r name < name
until [ -e release ]; do
    if [ -e grow ]; then rm grow; dd if=/dev/zero bs=160M count=1 | sleep 600 & fi
    echo >> "ticks.$name"; sleep 0.1
done &
wait
cp starts out
"""


def add_jobs(client, project, count, busybox=BUSYBOX):
    """Join the project, allow it containers, and give it jobs that work until they are released."""
    client.attach(project)
    client.settle(project)
    client.rpc("bd_set_grants", project_url=project.url, grant=["containers"])
    files = {
        "Dockerfile": File(DOCKERFILE, copy=True),
        "job.sh": File(JOB, copy=True),
        "busybox": File(busybox.read_bytes(), copy=True, executable=True),
    }
    app = project.add_app("boxed", plan_class="docker", files=files)
    wrapper = os.environ.get("BOINC_TEST_DOCKER_WRAPPER", Path(__file__).with_name("wrapper.py"))
    app.program.data = Path(wrapper).read_bytes()
    jobs = []
    with project.lock:
        for _ in range(count):
            name = File(b"", copy=True)
            jobs.append(project.add_job("", {"name": name}, {"out": Output(copy=True)}, app=app))
            name.data = jobs[-1].name.encode()
    client.update(project)
    return jobs


def wait_working(client, jobs):
    for job in jobs:
        client.wait_ticks(job, 3)


def wait_still(client, jobs):
    client.wait(lambda: not client.working(jobs, 1), "the containers to stand still")


def has_wrapper(client, job):
    return client.task(job).number("active_task/pid") > 0


def suspend_in_memory(client, jobs):
    """Of two tasks only one is suspended, and the other works on."""
    job, *others = jobs
    client.set_prefs(leave_apps_in_memory=1)
    task = {"project_url": job.project.url, "name": job.name}
    client.rpc("suspend_result", **task)
    wait_still(client, [job])
    assert has_wrapper(client, job) and client.working(others, 1) == others
    client.rpc("resume_result", **task)


def suspend_out_of_memory(client, jobs):
    client.set_prefs(leave_apps_in_memory=0)
    for job in jobs:
        client.wait(
            lambda job=job: client.task(job).number("active_task/checkpoint_cpu_time"),
            "a checkpoint",
        )
    client.rpc("set_run_mode", never=True)
    client.wait(lambda: not any(has_wrapper(client, job) for job in jobs), "the wrappers to quit")
    assert not client.working(jobs, 1)
    client.rpc("set_run_mode", auto=True)


def quit_and_start(client, jobs):
    client.stop()
    assert not client.working(jobs, 1)
    client.start()


def kill_and_start(client, jobs):
    client.kill()
    wait_still(client, jobs)
    client.start()


def kill_and_start_at_once(client, jobs):
    client.kill()
    client.start()
    client.wait(lambda: all(has_wrapper(client, job) for job in jobs), "the wrappers to start")
    stays(lambda: all(has_wrapper(client, job) for job in jobs), "a wrapper gave up", 3)


def containers_outlast(client, jobs, *disruptions, starts=1):
    """Each job's container is started so many times, and its task succeeds."""
    for disruption in disruptions:
        wait_working(client, jobs)
        disruption(client, jobs)
    slots = []
    for job in jobs:  # so each but the first also outlasts the end of another
        wait_working(client, [job])
        slots.append(client.slot(job))
        client.release(job)
        client.finish(job)
        assert job.output() == b"started\n" * starts
    client.wait(lambda: not any(map(os.listdir, slots)), "the slots to be cleared")


def an_abort_removes_a_kept_container(client, job, names):
    """`names` gives the containers and images of the app's user."""
    wait_working(client, [job])
    slot, prefix = client.slot(job), f"boinc__{job.project.dir_name}__"
    client.wait(lambda: client.task(job).number("active_task/checkpoint_cpu_time"), "a checkpoint")
    client.set_prefs(leave_apps_in_memory=0)
    client.rpc("set_run_mode", never=True)
    client.wait(lambda: not has_wrapper(client, job), "the wrapper to quit")
    assert {prefix + job.name, f"localhost/{prefix}{job.workunit}"} <= set(names())
    client.rpc("abort_result", project_url=job.project.url, name=job.name)
    client.wait(lambda: not os.listdir(slot), "the slot to be cleared")
    assert [name for name in names() if prefix in name] == []


def waits_with_a_reason(client, job, reason):
    client.wait(lambda: (task := client.task(job)) and reason in task.raw, f"the reason: {reason}")
    assert not job.reports and not client.task(job).flag("ready_to_report")
