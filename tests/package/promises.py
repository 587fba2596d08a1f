"""What must hold both with and without systemd."""

from pathlib import Path

from tests.conformance.kit import File
from tests.containers import promises as containers
from tests.package.machine import APPS, CORE, DATA, GROUP, INSTALLER, PACKAGE, STRANGER
from tests.support import processes

ENDLESS = 9000  # seconds


def users_are_apart(lab, service):
    machine, project = lab.machine, lab.project("Nosy")
    diary = f"/home/{INSTALLER}/diary"
    machine.run(f"echo dear > {diary}; chmod 644 {diary}; chmod 755 .", INSTALLER)
    assert machine.run(f"cat {diary}", STRANGER) == "dear\n"
    job = project.add_job(f"try-read {diary} hold upper in out", {"in": b"hi"}, ["out"])
    service.attach(project)
    app, core = service.wait_app(job), service.core()

    uids = [machine.uid(name) for name in (CORE, APPS, INSTALLER)]
    assert len({0, *uids}) == 4
    assert [processes.user_ids(core.pid), processes.user_ids(app.pid)] == [{u} for u in uids[:2]]
    launchers, runners = machine.processes("boinc-launcher"), machine.processes("boinc-runner")
    assert launchers and runners
    for process in (core, app, *launchers, *runners):
        status = Path(f"/proc/{process.pid}/status").read_text()
        assert f"CapPrm:\t{0:016}" in status and "NoNewPrivs:\t1" in status, process.name
    assert Path(f"/proc/{app.pid}/root/boinc/slots").is_dir(), "the app has no namespaces"
    service.release(job)
    assert service.finish(job).said("read") == ["denied"]
    assert job.output() == b"HI"


def only_members_control_it(lab, service):
    machine = lab.machine
    machine.run("boinc-desktop pause", INSTALLER)
    assert service.status().number("task_mode") == 3
    for user in (STRANGER, APPS):
        assert f"usermod -aG {GROUP} {user}" in machine.refusal("boinc-desktop resume", user)
        assert "Permission denied" in machine.refusal(f"cat {DATA}/gui_rpc_auth.cfg", user)
    assert service.status().number("task_mode") == 3
    machine.run(f"usermod -aG {GROUP} {STRANGER}")
    machine.run("boinc-desktop resume", STRANGER)
    assert service.status().number("task_mode") != 3


def a_task_outlasts(lab, service, *disruptions):
    """Each disruption ends the app, which goes on from its checkpoint."""
    project = lab.project("Steady")
    job = project.add_job(f"count {ENDLESS} out", {"in": File(b"data")}, ["out"])
    service.attach(project)
    for disruption in disruptions:
        app = wait_for_checkpoint(service, job)
        disruption(lab.machine, service)
        service.wait(lambda app=app: not processes.alive(app), f"the end of the app: {disruption}")
        service.wait_app(job)
    wait_for_checkpoint(service, job)
    lab.machine.run("service boinc-desktop stop")
    counted = skip_to_the_end(service.slot(job))
    service.launch()
    service.reconnect()
    starts = list(map(int, service.finish(job).said("first_second")))
    assert len(starts) == len(disruptions) + 2 and starts == sorted(set(starts))
    assert job.output().split() == counted
    assert (job.times_sent, len(project.downloads(job.inputs["in"]))) == (1, 1)


def wait_for_checkpoint(client, job):
    """A new one. Returns the app."""
    app, file = client.wait_app(job), client.slot(job) / "checkpoint"
    client.wait(file.exists, "a checkpoint")
    before = file.read_text()
    client.wait(lambda: file.read_text() != before, "another checkpoint")
    return app


def skip_to_the_end(slot):
    """Leave a stopped count one second to go. Returns the lines that it will have written."""
    done, size = (slot / "checkpoint").read_text().split()
    (slot / "checkpoint").write_text(f"{ENDLESS - 1} {size}")
    return [b"%d" % second for second in (*range(int(done)), ENDLESS - 1)]


def upgrade(machine, service):
    machine.run(
        f"cd /var/tmp; dpkg-deb --raw-extract {PACKAGE} next;"
        "sed -i 's/^Version: .*/&+next/' next/DEBIAN/control;"
        "dpkg-deb -Znone --build next && rm -r next"
    )
    machine.install("/var/tmp/next.deb")
    assert machine.run("dpkg-query --show boinc-desktop").endswith("+next\n")


def failed_upgrade(machine, service):
    machine.run(
        "cd /var/tmp; umask 022; mkdir -p bad/DEBIAN;"
        f"dpkg-deb --field {PACKAGE} > bad/DEBIAN/control;"
        r"printf '#!/bin/sh\nexit 1\n' | install /dev/stdin bad/DEBIAN/preinst;"
        "dpkg-deb --build bad"
    )
    assert "exit status 1" in machine.refusal("dpkg --install /var/tmp/bad.deb")


def removal_and_return(machine, service):
    machine.run("dpkg --remove boinc-desktop")
    machine.let_services_start()
    machine.install()


def crash_of_the_core(machine, service):
    service.kill()


def crash_of_the_runner(machine, service):
    for name in ("boinc-task", "boinc-runner"):
        for process in machine.processes(name):
            processes.kill(process)
    if not machine.path("/run/systemd/system").exists():
        machine.run("service boinc-desktop start")


def quit_and_resume(machine, service):
    machine.run("boinc-desktop quit && boinc-desktop resume", INSTALLER)


def containers_outlast_the_core(lab, service, count):
    def quit_and_start(service, jobs):
        lab.machine.run("boinc-desktop quit", INSTALLER)
        assert not service.working(jobs, 1)
        lab.machine.run("boinc-desktop resume", INSTALLER)
        service.reconnect()

    def crash(service, jobs):
        service.kill()
        service.reconnect()

    suspensions = containers.suspend_in_memory, containers.suspend_out_of_memory
    jobs = container_jobs(lab, service, count)
    containers.containers_outlast(service, jobs, *suspensions, quit_and_start, crash)


def a_container_outlasts_the_service(lab, service):
    """It ends with the service, and starts again as after a boot."""

    def upgraded(service, jobs):
        upgrade(lab.machine, service)
        service.reconnect()

    containers.containers_outlast(service, container_jobs(lab, service, 1), upgraded, starts=2)


def container_jobs(lab, service, count):
    busybox = lab.machine.path(containers.BUSYBOX)
    return containers.add_jobs(service, lab.project("Boxed"), count, busybox)


def removal_keeps_data_and_purge_leaves_nothing(lab, service):
    machine, uids = lab.machine, {lab.machine.uid(CORE), lab.machine.uid(APPS)}
    project = lab.project("Last")
    job = project.add_job("hold")
    service.attach(project)
    app, core = service.wait_app(job), service.core()
    machine.run("dpkg --remove boinc-desktop")
    assert not any(map(processes.alive, (app, core, *machine.processes("boinc-runner"))))
    assert not machine.path("/usr/lib/boinc-desktop").exists()
    assert (DATA / "state.sqlite").exists() and service.slot(job)

    machine.run("cp /var/lib/dpkg/info/boinc-desktop.postrm /root/postrm")
    machine.run("dpkg --purge boinc-desktop")
    machine.run("DPKG_MAINTSCRIPT_PACKAGE=boinc-desktop /root/postrm purge")  # dpkg may repeat it
    assert "boinc-desktop" not in machine.run("getent passwd; getent group")
    owned = " ".join(f"-o -uid {uid}" for uid in uids)
    left = machine.run(f"find /etc /run /usr /var -name '*boinc?desktop*' {owned}")
    assert not left, left
