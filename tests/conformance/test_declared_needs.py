"""What apps declare or show that they need: an engine, the network, cores, a turn to compute."""

import contextlib
import os

from tests.conformance.kit.markup import tags

# A script's side of the shared memory: channel 4 is the heartbeat, and 5 the app's status.
CHANNELS = """
put() { dd of=boinc_mmap_file bs=1 seek="$1" conv=notrunc 2>/dev/null; }
status() { printf '%s\\0' "$1" | put 5121; printf '\\1' | put 5120; }
hear() {
    until dd if=boinc_mmap_file bs=1024 skip=4 count=1 2>/dev/null | grep -aq "$1"; do
        printf '\\0' | put 4096; sleep 0.3
    done
}
"""


def allow(client, project, *grants):
    client.rpc("bd_set_grants", project_url=project.url, grant=list(grants))


def attached(client, project, *grants):
    """Join, and answer before any job exists."""
    client.attach(project)
    client.settle(project)
    allow(client, project, *grants)
    return client


def in_a_slot(client, name):
    return client.wait(lambda: next(client.dir.glob(f"slots/*/{name}"), None), f"{name} in a slot")


def wait_for_permission(client, jobs):
    def waits(job):
        task = client.task(job)
        return task and "permission" in task.text("scheduler_wait_reason")

    client.wait(lambda: all(map(waits, jobs)), "the tasks to wait for permission")


def test_resumed_container_task_is_told_its_engine(lab):
    """BOINC's Docker wrapper gives up for good if init_data.xml names no engine."""
    project, client = lab.project(), lab.client(start=False)
    podman = client.write(
        lab.dir / "bin/podman", "#!/bin/sh\nsleep 2; echo podman version 5.4.2\n", 0o755
    )
    client.command = ["env", f"PATH={podman.parent}:{os.environ['PATH']}", *client.command]
    body = """
grep -q '<docker_type>2' init_data.xml
if [ ! -e started ]; then
    touch started
    until [ -e quit ]; do sleep 0.2; done
    exit 0
fi
"""
    client.start()
    attached(client, project, "containers")
    job = project.add_job("", app=project.add_script("boxed", body, plan_class="docker"))
    client.update(project)
    slot = in_a_slot(client, "started").parent
    with contextlib.suppress(ConnectionError):
        client.rpc("quit")
    (slot / "quit").touch()  # a script cannot hear the quit message
    client.wait_exit(40)
    client.start()
    client.finish(job)


def test_declared_network_need_costs_no_task(lab):
    """Tasks of a version with <needs_network/> wait for permission, and none is tried before."""
    project = lab.project()
    body = f"bash -c ': <> /dev/tcp/127.0.0.1/{project.port}' 2>/dev/null"
    app = project.add_script("miner", body, needs_network=True)
    jobs = [project.add_job("", app=app) for _ in range(4)]
    client = lab.client(project)
    wait_for_permission(client, jobs)
    assert not client.update(project).wants_work
    allow(client, project, "network")
    for job in jobs:
        client.finish(job)


def test_undeclared_needs_cost_no_task(lab):
    """Tasks whose programs complain of the sandbox are kept, to run from the start."""
    project = lab.project()
    connect = f"mkdir once; bash -c ': <> /dev/tcp/127.0.0.1/{project.port}'"
    bodies = {
        "miner": connect,
        "unshare": "unshare --user --map-root-user true",
        "bwrap": "bwrap --unshare-user --ro-bind / / true",
    }
    jobs = [project.add_job("", app=project.add_script(*each)) for each in bodies.items()]
    client = lab.client(project)
    wait_for_permission(client, jobs)
    allow(client, project, "network", "containers")
    for job in jobs:
        client.finish(job)


def test_networked_app_is_told_the_proxy(lab):
    """BOINC's Docker wrapper hands the proxy to the engine, which fetches images through it."""
    project = lab.project()
    client = attached(lab.client(), project, "containers")
    address = {"http_server_name": "127.0.0.1", "http_server_port": lab.project("Proxy").port}
    proxy = tags(use_http_proxy=True, no_proxy="127.0.0.1", **address)
    client.rpc("set_proxy_settings", proxy_info=proxy)
    named = "grep -q '<http_server_name>127' init_data.xml"
    boxed = project.add_job("", app=project.add_script("boxed", named, plan_class="docker"))
    confined = project.add_job("", app=project.add_script("plain", f"if {named}; then exit 1; fi"))
    client.update(project)
    client.finish(boxed)
    client.finish(confined)


def test_workunit_gives_its_own_resources(lab):
    """The avg_ncpus and cmdline inside a workunit, as BUDA sends them, are used."""
    project = lab.project()
    app = project.add_script(
        "variant", 'echo "arguments: $*" >&2; grep -q "<ncpus>2" init_data.xml'
    )
    usage = {"avg_ncpus": 2.0, "flops": 2e9, "cmdline": "--nthreads 2"}
    job = project.add_job("", app=app, usage=usage)
    assert "arguments: --nthreads 2" in lab.client(project).finish(job).stderr


def test_sporadic_app_computes_when_it_asks_to_and_can_ask_for_the_network(lab):
    """The app hears in its heartbeat whether it may compute, and answers in its status."""
    project = lab.project()
    body = f"""{CHANNELS}
hear '<sporadic_ca>2'; status '<sporadic_ac>2</sporadic_ac>'
hear '<sporadic_ca>3'; status '<sporadic_ac>1</sporadic_ac><want_network>1</want_network>'
hear '<sporadic_ca>2'
until [ -e release ]; do sleep 0.2; done
"""
    job = project.add_job("", app=project.add_script("listener", body, sporadic=True))
    client = lab.client(project)
    client.wait(lambda: client.status().number("network_status") == 1, "the wish for the network")
    assert client.task(job).find("active_task/want_network") is not None
    (in_a_slot(client, "init_data.xml").parent / "release").touch()
    client.finish(job)
