"""The manual's batch of a real Debian program, through an upgrade, a typo and a restart."""

import contextlib
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.server_reference.support import COMMAND, free_port
from tests.server_reference.test_examples import example
from tests.support.folders import ROOT
from tests.support.waiting import wait_until

RELEASE = "985b0d2"  # 0.1.0
JOBS = int(os.environ.get("BOINC_TEST_WALK_JOBS", "1000"))


@pytest.mark.long
@pytest.mark.timeout(3600)
@pytest.mark.skipif(not shutil.which("primesieve"), reason="it needs Debian's primesieve-bin")
def test_a_batch_on_two_volunteers_equals_the_local_results(lab, tmp_path):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("it needs the repository's history")
    (old := tmp_path / "old").mkdir()
    subprocess.run(["tar", "-x", "-C", old], input=archive.stdout, check=True)
    port, environment = free_port(), os.environ | {"PYTHONPATH": str(old)}
    url, here = f"http://127.0.0.1:{port}/", {"cwd": tmp_path, "env": environment, "text": True}

    def server(line):
        words = [*COMMAND, *shlex.split(line), "--dir", "lab"]
        return subprocess.check_output(words, **here)

    def desktop(client, *words, typed=None):
        command = [sys.executable, "-m", "boinc_desktop.cli", *words, "--dir", client.dir]
        subprocess.run(command, input=typed, text=True, check=True, cwd=ROOT)

    @contextlib.contextmanager
    def serving():
        command = [*COMMAND, "serve", "--dir", "lab", "--port", str(port)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, **here) as process:
            try:
                assert url in process.stdout.readline()
                yield
            finally:
                process.kill()

    def work_until(fraction):
        def uploaded():
            return len(list((tmp_path / "lab/upload").iterdir())) >= fraction * JOBS

        wait_until(uploaded, f"{fraction:.0%} of the outputs", 1200, interval=1)

    def update():
        for client in clients:
            desktop(client, "projects", "update", url)

    add_app, submit = example("primesieve").replace("\\\n", "").splitlines()
    add_app, submit = (line.partition(" ")[2] for line in (add_app, submit))
    submit = submit.replace("--count 1000", f"--count {JOBS}")
    for line in ("init --name Lab", add_app, submit):
        server(line)
    clients = [lab.client(config={"ncpus": 1, "no_priority_change": 1}) for _ in range(2)]
    with serving():
        for client, name in zip(clients, ("ada", "bob"), strict=True):
            account = ("--create", "--user", f"{name}@example.org", "--name", name)
            desktop(client, "attach", url, *account, typed="password\n")
        work_until(0.1)

    environment["PYTHONPATH"] = str(ROOT)
    with serving():
        assert "primes 1.01" in server(add_app)
        server(submit.replace("counts", "typo").replace("--quiet", "--quite") + " --priority 1")
        update()
        wait_until(lambda: "--quite" in server("status"), "the typo to be named", 1200, interval=15)
        print(server("status"), server("job typo_1"), server("cancel typo"))
        update()
        work_until(0.7)

    clients[0].stop()
    with serving():
        clients[0].start()
        update()
        assert server("watch counts") == f"{JOBS:,} validated\n"
    print(server("collect counts got"), server("batches"), server("versions"), server("status"))

    for number in range(1, JOBS + 1):
        local = subprocess.check_output(["primesieve", f"{number}e4", "--quiet", "--threads=1"])
        assert (tmp_path / f"got/counts_{number}/out").read_bytes() == local
