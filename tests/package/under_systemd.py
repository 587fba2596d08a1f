"""Runs inside the virtual machine of test_systemd.py, and nowhere else."""

import sys
from pathlib import Path

from tests.package import promises
from tests.package.machine import APPS, CORE, InstalledLab, Machine

MARK = "boinc-desktop-test"  # on the kernel's command line
SUCCESS = "Every promise was kept."


def step(text):
    print(f"== {text}", flush=True)


def check(lab, machine):
    step(machine.install())
    machine.run("systemctl is-enabled boinc-desktop && systemctl is-active boinc-desktop-runner")
    step(machine.run("systemd-analyze security | grep boinc-desktop"))
    service = lab.client(prefs={"disk_interval": 1})
    step("users")
    promises.users_are_apart(lab, service)
    assert "i686-pc-linux-gnu" in lab.sites[0].contacts[0].names("alt_platform")
    for runner in machine.processes("boinc-runner"):
        assert Path(f"/proc/{runner.pid}/cgroup").read_text().startswith("0::/boinc_desktop.slice/")
    assert Path("/sys/fs/cgroup/boinc_desktop.slice/cpu.weight").read_text() == "10\n"
    step("control")
    promises.only_members_control_it(lab, service)
    machine.run("systemd-inhibit --what=sleep true", CORE)
    machine.refusal("systemd-inhibit --what=sleep true", APPS)
    step("restarts and upgrade")
    promises.a_task_outlasts(lab, service, promises.crash_of_the_runner, promises.upgrade)
    step("removal")
    promises.removal_keeps_data_and_purge_leaves_nothing(lab, service)


def check_containers(lab, machine):
    """With Podman's own defaults: crun, and cgroups of version 2. The kernel has no modules."""
    Path("/etc/containers/containers.conf").write_text('[containers]\nnetns = "none"\n')
    step(machine.install())
    assert "allow-helpers.conf" in machine.run("systemctl cat boinc-desktop-runner")
    service = lab.client()
    step("suspend, quit and crash")
    promises.containers_outlast_the_core(lab, service, 1)
    step("upgrade")
    promises.a_container_outlasts_the_service(lab, service)


def main():
    if MARK not in Path("/proc/cmdline").read_text().split():
        sys.exit("This installs and purges packages, so it runs only in its virtual machine.")
    machine = Machine([], Path("/"), first_process=1, patience=8)
    try:
        with InstalledLab(machine) as lab:
            (check_containers if Path("/usr/bin/podman").exists() else check)(lab, machine)
    finally:
        print(machine.run("journalctl --no-pager -n 80 -u 'boinc-desktop*'"))
    print(SUCCESS)


if __name__ == "__main__":
    main()
