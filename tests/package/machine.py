"""A Debian system to install the package in, and its service as a client of the conformance kit."""

import contextlib
import ctypes
import os
import secrets
import shlex
import subprocess
from pathlib import Path

from tests.conformance.kit import Client, Lab, testapp
from tests.conformance.kit.client import QUICK_RETRIES, STANDARD_FLAGS
from tests.support import processes
from tests.support.waiting import DEFAULT_TIMEOUT, wait_until

DATA = Path("/var/lib/boinc-desktop")
PORT = 31415
PACKAGE = "/var/cache/package.deb"
CORE, APPS, GROUP = "boinc-desktop-core", "boinc-desktop-app", "boinc-desktop"
INSTALLER, STRANGER = "ann", "bob"

_NEW_MOUNTS = 0x20000
_BOOT = """
set -e
mount -t overlay overlay -o "lowerdir=$1,upperdir=upper,workdir=work" root
cp "$2" "root$3"
cd root
mount -t proc proc proc
mount -t sysfs -o ro sysfs sys
if [ -e usr/bin/runc ]; then  # it must see cgroups, though it makes none
    mount --rbind /sys/fs/cgroup sys/fs/cgroup
    findmnt -Rlno TARGET sys/fs/cgroup | xargs -n1 mount -o remount,bind,ro
fi
mount -t tmpfs -o mode=755 tmpfs run
mkdir run/lock run/old
pivot_root . run/old
umount --lazy /run/old
echo up
while :; do sleep infinity & wait; done
"""


class Machine:
    """`enter` leads a command into it, and `root` is its / as we see it."""

    def __init__(self, enter, root, first_process, patience=1):
        self.enter, self.root, self.patience = enter, root, patience
        self._first = first_process
        for name in (INSTALLER, STRANGER):
            self.run(f"useradd --create-home {name}")
        self.path("/etc/sudoers.d/test").write_text(f"{INSTALLER} ALL=(ALL) NOPASSWD: ALL\n")

    def path(self, inside):
        return self.root / str(inside).lstrip("/")

    def command(self, line, user="root"):
        """A user has only the groups of a login that began before the package was installed."""
        become = ["setpriv", "--reuid", user, "--regid", user, "--clear-groups", "--reset-env"]
        return [*self.enter, *become, "env", "LANG=C.UTF-8", "sh", "-c", f"cd; {line}"]

    def attempt(self, line, user="root", send=""):
        return subprocess.run(
            self.command(line, user),
            input=send,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=3 * DEFAULT_TIMEOUT * self.patience,
        )

    def run(self, line, user="root", send=""):
        done = self.attempt(line, user, send)
        assert not done.returncode, f"{line} ended with {done.returncode}:\n{done.stdout}"
        return done.stdout

    def refusal(self, line, user="root"):
        done = self.attempt(line, user)
        assert done.returncode, f"{line} succeeded:\n{done.stdout}"
        return " ".join(done.stdout.split())

    def install(self, package=PACKAGE):
        # Without an init system there is no run level, and then invoke-rc.d would start nothing.
        return self.run(f"sudo RUNLEVEL=2 dpkg --force-unsafe-io --install {package}", INSTALLER)

    def let_services_start(self):
        self.run(r"printf '#!/bin/sh\nexit 0\n' | install /dev/stdin /usr/sbin/policy-rc.d")

    def uid(self, user):
        return int(self.run(f"id -u {user}"))

    def processes(self, name=None):
        return [p for p in processes.descendants(self._first) if name in (None, p.name)]


@contextlib.contextmanager
def nested_machine(base, package, folder):
    """A throw-away copy of `base`, with mounts and processes of its own. It shares our network.

    The calling process must be the test's own: in it, the service's directory appears at its
    usual path.
    """
    assert ctypes.CDLL(None).unshare(_NEW_MOUNTS) == 0
    subprocess.run(["mount", "--make-rprivate", "/"], check=True)
    for place in (DATA.parent, folder):
        subprocess.run(
            ["mount", "-t", "tmpfs", "-o", "mode=755,size=2g", "tmpfs", place], check=True
        )
    for name in ("upper", "work", "root"):
        (folder / name).mkdir()
    own = ["unshare", "--mount", "--pid", "--ipc", "--uts", "--fork", "--kill-child"]
    boot = [*own, "bash", "-c", _BOOT, "boot", base, package, PACKAGE]
    with subprocess.Popen(boot, cwd=folder, stdout=subprocess.PIPE) as system:
        try:
            assert system.stdout.readline() == b"up\n"
            first = processes.descendants(system.pid)[0].pid
            enter = ["nsenter", "--target", str(first), "--mount", "--pid", "--ipc", "--uts"]
            machine = Machine(enter, Path(f"/proc/{first}/root"), first)
            machine.run("hostname localhost")
            DATA.symlink_to(machine.path(DATA))
            yield machine
        finally:
            system.kill()
            subprocess.run(["umount", "--lazy", folder], check=True)


class Service(Client):
    """The installed service. Making one stops it, to give it the kit's settings."""

    def __init__(self, machine, config=None, prefs=None, flags=()):
        self.machine, self.dir, self.port = machine, DATA, PORT
        self.log = DATA / "stdoutdae.txt"
        self.password = secrets.token_hex(16)
        self.process = self._connection = None
        machine.run("service boinc-desktop stop")
        chosen = shlex.quote(" ".join([*STANDARD_FLAGS, *QUICK_RETRIES, *flags]))
        with machine.path("/etc/default/boinc-desktop").open("a") as settings:
            print(f"CORE_FLAGS={chosen}", file=settings)
        self.write("gui_rpc_auth.cfg", self.password, mode=0o600)
        self.write_config(**{"no_priority_change": 1, **(config or {})})
        self.write_prefs(**(prefs or {}))

    def write(self, path, content, mode=0o644):
        target = super().write(path, content, mode)
        os.chown(target, self.dir.stat().st_uid, -1)
        return target

    def launch(self):
        self.machine.run("service boinc-desktop start")

    def reconnect(self):
        self.disconnect()
        self.connect()

    def core(self):
        return next(p for p in self.machine.processes() if processes.listens_on(p.pid, self.port))

    def kill(self):
        processes.kill(core := self.core())
        # Its port stays open until its last thread has ended, and only then can it be reaped.
        wait_until(lambda: not Path(f"/proc/{core.pid}").exists(), "the core to end")

    def wait(self, probe, what, timeout=DEFAULT_TIMEOUT, interval=0.25):
        return wait_until(probe, what, timeout * self.machine.patience, interval)

    def app_process(self, job):
        return next(iter(self.machine.processes(testapp.process_name(job.name))), None)


class InstalledLab(Lab):
    def __init__(self, machine):
        super().__init__([], DATA)
        self.machine = machine

    def client(self, *projects, **settings):
        self.clients.append(service := Service(self.machine, **settings))
        service.start()
        for project in projects:
            service.attach(project)
        return service

    def __exit__(self, *exception):
        for client in self.clients:
            client.disconnect()
        for site in self.sites:
            site.stop()
