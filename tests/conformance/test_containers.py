"""Container and VirtualBox apps leave processes that must go on. Scripts stand in for them."""

import contextlib
from pathlib import Path

from tests.conformance.kit import Client, Lab, Project

BEAT = "setsid sh -c 'while :; do echo >> beats; sleep 0.2; done'"


def allowed(lab: Lab, project: Project) -> Client:
    """A client that has joined and given its permissions before any job exists."""
    client = lab.client(project)
    client.settle(project)
    with contextlib.suppress(AssertionError):  # the stock client has nothing to allow
        client.rpc("bd_set_grants", project_url=project.url, grant=["virtualbox", "containers"])
    return client


def slot_with(client: Client, name: str) -> Path:
    found = client.wait(lambda: next(client.dir.glob(f"slots/*/{name}"), None), f"{name} in a slot")
    return found.parent


def test_a_container_outlives_its_wrapper(lab):
    """A container that its wrapper leaves behind on a quit is still there after a restart."""
    # docker_wrapper pauses its container and exits. Podman's monitor is a detached process.
    project = lab.project()
    body = f"""
if [ ! -e started ]; then
    ({BEAT} & echo $! > monitor)
    touch started
    until [ -e quit ]; do sleep 0.2; done
    exit 0
fi
before=$(wc -c < beats); sleep 2
[ "$(wc -c < beats)" -gt "$before" ] || {{ echo "the container was killed" >&2; exit 1; }}
kill "$(cat monitor)"
"""
    app = project.add_script("boxed", body, plan_class="docker")
    client = allowed(lab, project)
    job = project.add_job("", app=app)
    client.update(project)
    slot = slot_with(client, "started")
    with contextlib.suppress(AssertionError):
        client.rpc("quit")
    (slot / "quit").touch()  # a script cannot hear the quit message
    client.wait_exit(40)
    client.start()
    client.finish(job)


def test_a_neighbour_keeps_the_shared_vm_service(lab):
    """The end of one VM task does not end the service that another one uses."""
    # VirtualBox runs one service for each user. The first VBoxManage starts it, detached.
    project = lab.project()
    body = f"""
service=../../projects/{project.dir_name}/service
if mkdir $service 2>/dev/null; then
    (cd $service; {BEAT} & echo $! > pid)
fi
touch "up.$1"
until [ -e release ]; do sleep 0.2; done
before=$(wc -c < $service/beats); sleep 2
[ "$(wc -c < $service/beats)" -gt "$before" ] || {{ echo "the service was killed" >&2; exit 1; }}
"""
    app = project.add_script("machine", body, plan_class="vbox64")
    client = allowed(lab, project)
    slots = {}
    for name in ("first", "second"):
        job = project.add_job(name, app=app)
        client.update(project)
        slots[job] = slot_with(client, f"up.{name}")
    for job, slot in slots.items():
        (slot / "release").touch()
        client.finish(job)
