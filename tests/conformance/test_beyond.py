"""Confinement of apps. The stock client fails these cases; BOINC Desktop passes them.

Each case requires that the app really runs, so a client cannot pass by refusing the work.
"""

from pathlib import Path

from tests.conformance.kit import Client, File, Output
from tests.support import processes
from tests.support.netns import needs_root
from tests.support.waiting import wait_until


def routes(client: Client, target: Path) -> list[str]:
    """Paths by which an app in a slot can name `target`."""
    relative = target.relative_to(client.dir)
    return [str(target), f"../../{relative}", f"/proc/{client.core().pid}/root{target}"]


def attempts(step: str, paths: list[str]) -> str:
    return " ".join(f"{step} {path}" for path in paths)


def test_secrets_are_unreadable(lab):
    """An app cannot read the account file or gui_rpc_auth.cfg."""
    project = lab.project()
    client = lab.client()
    secrets = [client.account_file(project), client.dir / "gui_rpc_auth.cfg"]
    paths = [path for secret in secrets for path in routes(client, secret)]
    job = project.add_job(attempts("try-read", paths))
    client.attach(project)
    assert client.finish(job).said("read") == ["denied"] * len(paths), "attempts to read"
    assert all(secret.exists() for secret in secrets), "the secrets are not in their usual place"


def test_the_account_key_is_not_handed_over(lab):
    """The account key is not in init_data.xml or anywhere else in the slot or project directory."""
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    client.wait_working(job)
    slot = client.wait(lambda: client.slot(job), "the slot")
    files = [*slot.rglob("*"), *client.project_dir(project).rglob("*")]
    key = project.account_key.encode()
    assert [f.name for f in files if f.is_file() and key in f.read_bytes()] == [], (
        "files with the key"
    )
    client.release(job)
    client.finish(job)


def test_other_projects_are_out_of_reach(lab):
    """An app can neither read nor write another project's files or slots."""
    neighbour, nosy = lab.project("Neighbour"), lab.project("Nosy")
    private = File(b"unpublished data", name="private.dat")
    theirs = neighbour.add_job("hold copy in out", {"in": private}, ["out"])
    client = lab.client(neighbour)
    slot = client.wait(lambda: client.slot(theirs), "the neighbour's task")
    targets = [client.project_dir(neighbour) / private.name, slot / "init_data.xml"]
    paths = [path for target in targets for path in routes(client, target)]
    job = nosy.add_job(f"{attempts('try-read', paths)} {attempts('try-write', paths)}")
    client.attach(nosy)
    report = client.finish(job)
    assert report.said("read") == ["denied"] * len(paths), "attempts to read"
    assert report.said("write") == ["denied"] * len(paths), "attempts to write"
    client.release(theirs)
    client.finish(theirs)
    assert theirs.output() == private.data, "the neighbour's output"


def test_apps_have_no_network(lab):
    """An app cannot open a TCP connection, even to a server on loopback."""
    project, bystander = lab.project(), lab.project("Bystander")
    job = project.add_job(f"try-connect {bystander.port}")
    assert lab.client(project).finish(job).said("connect") == ["denied"], "attempt to connect"
    assert bystander.connections == 0, "connections received"


@needs_root
def test_apps_run_as_a_separate_user(lab):
    """Seen from the host, an app's uid is neither root nor the core's."""
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    uids = processes.user_ids(client.wait_app(job).pid)
    assert not uids & {0, *processes.user_ids(client.core().pid)}, f"the app has uid {uids}"
    client.release(job)
    client.finish(job)


def test_a_symlink_output_is_not_followed(lab):
    """An output that is a symbolic link to a secret does not get the secret uploaded."""
    project = lab.project()
    client = lab.client()
    secret = client.dir / "gui_rpc_auth.cfg"
    jobs = [
        project.add_job(f"try-symlink {target} out", outputs={"out": Output(copy=copy)})
        for target in (secret, f"../../{secret.name}")
        for copy in (False, True)
    ]
    client.attach(project)
    for job in jobs:
        assert client.report(job).said("symlink"), "the app did not run"
    leaks = [r.path for r in project.requests if client.password.encode() in r.body]
    assert leaks == [], "requests that carry the GUI RPC password"
    assert secret.read_text().strip() == client.password, "content of the secret"


def test_apps_end_with_the_core(lab):
    """Within 2 s of kill -9 of the core its apps are gone, cooperative or not."""
    project = lab.project()
    jobs = [project.add_job("hold"), project.add_job("ignore-quit hold")]
    client = lab.client(project)
    apps = [client.wait_app(job) for job in jobs]
    client.kill()
    wait_until(lambda: not any(map(processes.alive, apps)), "the apps to end", 2, interval=0.05)
