"""The package in a clean Debian system without systemd."""

import json
import secrets
import subprocess

import pytest

from tests.conformance.kit import Client, File
from tests.conformance.kit.guirpc import Connection
from tests.package import promises
from tests.package.machine import APPS, CORE, DATA, GROUP, INSTALLER, PORT, STRANGER
from tests.support import processes
from tests.support.display import x_display
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.long, pytest.mark.timeout(600)]
in_the_full_root = pytest.mark.parametrize("base", ["full"])

STOCK_DATA = "/var/lib/boinc-client"


def script_app(project, name, text, **files):
    app = project.add_app(name, files=files)
    app.program.data = f"#!/bin/sh\nset -e\n{text}\necho 0 > boinc_finish_called\n".encode()
    return app


def test_from_installation_to_purge(lab, machine):
    assert machine.run("find /usr/bin /usr/local/bin -name 'python*'") == ""
    service = lab.client(prefs={"disk_interval": 1})
    promises.users_are_apart(lab, service)
    promises.only_members_control_it(lab, service)
    with Connection(PORT) as stranger:
        assert stranger.call("get_state").flag("unauthorized")
    promises.a_task_outlasts(lab, service, promises.upgrade)
    promises.removal_keeps_data_and_purge_leaves_nothing(lab, service)


def test_either_side_may_restart(lab):
    service = lab.client(prefs={"disk_interval": 1})
    crashes = promises.crash_of_the_core, promises.crash_of_the_runner
    promises.a_task_outlasts(lab, service, *crashes, promises.quit_and_resume)


def test_a_task_outlasts_a_failed_upgrade_and_a_removal(lab):
    service = lab.client(prefs={"disk_interval": 1})
    promises.a_task_outlasts(lab, service, promises.failed_upgrade, promises.removal_and_return)


def test_the_installer_can_use_it_at_once(lab, machine):
    machine.run("dpkg --purge boinc-desktop")
    machine.let_services_start()
    assert f"{INSTALLER} may now control" in machine.install()
    machine.run("boinc-desktop resume && boinc-desktop status && boinc-desktop doctor", INSTALLER)
    assert STRANGER not in machine.run(f"getent group {GROUP}")
    assert "is the service's" in machine.refusal(f"boinc-desktop-core --dir {DATA}")
    assert machine.run("/usr/libexec/boinc-desktop/at-login", STRANGER) == ""
    for user in (CORE, APPS):
        assert "video" in machine.run(f"id -nG {user}").split()
    complete = "COMP_WORDS='boinc-desktop pau' COMP_CWORD=1 _BOINC_DESKTOP_COMPLETE=bash_complete"
    assert machine.run(f"{complete} boinc-desktop", INSTALLER) == "plain,pause\n"


def test_it_declares_every_library_that_it_needs(lab, machine):
    found = machine.run(
        "cd /usr/lib/boinc-desktop; export LD_LIBRARY_PATH=$PWD/lib;"
        "find . -type f '(' -name '*.so*' -o -executable ')' -exec ldd {} + 2>&1; :"
    )
    assert "libQt6Gui" in found
    assert {line.split()[0] for line in found.splitlines() if "not found" in line} == set()


def test_the_demo_runs_beside_the_service(lab, machine):
    lab.client()
    machine.run("boinc-desktop demo", INSTALLER)


def test_files_that_an_app_keeps_to_itself_are_still_collected_and_deleted(lab):
    project = lab.project()
    app = script_app(
        project,
        "secretive",
        "umask 077; out=$(sed 's/<[^>]*>//g' out); echo result > $out\n"
        "for at in . /tmp $(dirname $out); do\n"
        "  mkdir -p $at/mine/too; touch $at/mine/too/file\n"
        "  chmod 1500 $at/mine/too; chmod 0 $at/mine\n"
        "done",
    )
    job = project.add_job("", outputs=["out"], app=app)
    service = lab.client(project)
    service.finish(job)
    assert job.output() == b"result\n"
    service.wait(lambda: not list(DATA.glob("s*/*/mine")), "the slot to be cleared")
    service.rpc("project_detach", project_url=project.url)
    service.wait(lambda: not service.project_dir(project).exists(), "the project to be deleted")


def test_the_manager_tells_the_service_when_the_desktop_is_idle(lab, machine, tmp_path):
    lab.client(lab.project())

    def idleness():
        findings = json.loads(machine.run("boinc-desktop doctor --json", INSTALLER))
        return next(f for f in findings if f["subject"] == "idle")

    assert idleness()["verdict"] != "ok"
    with x_display(tmp_path) as (_, number, _):
        machine.path("/tmp/cookie").write_bytes((tmp_path / "authority").read_bytes())
        line = f"DISPLAY=:{number} XAUTHORITY=/tmp/cookie boinc-desktop"
        with subprocess.Popen(machine.command(line, INSTALLER)) as manager:
            try:
                wait_until(lambda: idleness()["verdict"] == "ok", "the relay", interval=2)
            finally:
                for process in processes.descendants(manager.pid):
                    processes.kill(process)


@in_the_full_root
def test_a_graphics_program_reaches_another_users_display(lab, machine, tmp_path):
    program = b"""#!/usr/bin/python3
import ctypes
if ctypes.CDLL("libX11.so.6").XOpenDisplay(None):
    open("drawn", "w")
"""
    project = lab.project()
    app = project.add_app("pretty", files={"graphics_app": File(program, executable=True)})
    job = project.add_job("hold", app=app)
    service = lab.client(project)
    service.wait_working(job)
    with x_display(tmp_path) as (_, number, cookie):
        task = {"project_url": project.url, "name": job.name}
        service.rpc("bd_run_graphics", **task, display=number, cookie=cookie.hex())
        service.wait((service.slot(job) / "drawn").exists, "the program to open the display")


@in_the_full_root
def test_it_runs_beside_the_stock_client_and_takes_over_its_task(lab, machine, tmp_path):
    project, service = lab.project(), lab.client()
    job = project.add_job(f"count {promises.ENDLESS} out", outputs=["out"])
    stock = Client([], tmp_path, prefs={"disk_interval": 1})
    for name in ("cc_config.xml", "global_prefs_override.xml", "gui_rpc_auth.cfg"):
        machine.path(f"/etc/boinc-client/{name}").write_bytes((stock.dir / name).read_bytes())
    stock.dir, stock.port = machine.path(STOCK_DATA), 31416
    flags = "--no_info_fetch --skip_cpu_benchmarks --no_gpus"
    machine.run(f"boinc --dir {STOCK_DATA} --daemon {flags}", "boinc")
    stock.connect()
    stock.attach(project)
    promises.wait_for_checkpoint(stock, job)
    take_over = "boinc-desktop import --disable-autostart"
    assert "Stop the standard BOINC client first" in machine.refusal(f"sudo {take_over}", INSTALLER)
    stock.rpc("quit")
    stock.disconnect()
    wait_until(lambda: not machine.processes("boinc"), "the stock client to end")

    counted = promises.skip_to_the_end(stock.slot(job))
    secret = secrets.token_hex()
    machine.run(f"umask 077; echo {secret} > /root/secret")
    machine.run(f"ln -sf /root/secret {STOCK_DATA}/remote_hosts.cfg", "boinc")
    assert "needs an administrator" in machine.refusal(take_over, INSTALLER)
    said = machine.run(f"sudo {take_over}", INSTALLER)
    assert "1 task, 1 in progress" in said and "Its autostart is now off" in said
    assert machine.attempt(f"grep -r {secret} {DATA}; find {DATA} -user root").stdout == ""

    service.reconnect()
    service.finish(job)
    assert job.output().split() == counted
    service.wait(lambda: not list(DATA.glob("slots/*/*")), "the slot to be cleared")


@in_the_full_root
def test_systemd_accepts_the_units(lab, machine):
    units = "/usr/lib/systemd/system/boinc?desktop*"
    assert machine.run(f"systemd-analyze verify --man=no {units}") == ""
