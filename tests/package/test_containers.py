"""Container tasks under the installed service, on Debian's Podman."""

import pytest

from tests.containers import promises as containers
from tests.package import promises
from tests.package.machine import APPS, INSTALLER

pytestmark = [pytest.mark.long, pytest.mark.timeout(600)]


@pytest.fixture
def base():
    return "containers"


@pytest.fixture(autouse=True)
def podman(machine):
    machine.run("install -d -m 1777 /dev/shm")
    machine.path("/etc/containers/containers.conf").write_text(containers.CONTAINERS_CONF)


@pytest.mark.parametrize("count", [1, 2])
def test_containers_outlast_every_kind_of_stop(lab, count):
    promises.containers_outlast_the_core(lab, lab.client(), count)


def test_a_container_starts_again_after_an_upgrade_and_a_purge_leaves_nothing(lab, machine):
    promises.a_container_outlasts_the_service(lab, service := lab.client())
    containers.wait_working(service, promises.container_jobs(lab, service, 1))
    machine.run("dpkg --purge boinc-desktop")
    assert "boinc-desktop" not in machine.run("cat /etc/passwd /etc/subuid /etc/subgid")
    assert not machine.processes("conmon")


def test_the_app_user_has_subordinate_ids_that_are_nobody_elses(machine):
    for table in ("/etc/subuid", "/etc/subgid"):
        rows = [row.split(":") for row in machine.path(table).read_text().split()]
        ranges = {user: range(int(first), int(first) + int(count)) for user, first, count in rows}
        ours = ranges.pop(APPS)
        assert len(ours) == 65536 and INSTALLER in ranges
        assert not any(set(ours).intersection(others) for others in ranges.values())


def test_a_task_waits_where_helpers_are_refused(lab, machine):
    machine.run("echo ALLOW_HELPERS=no >> /etc/default/boinc-desktop")
    [job] = promises.container_jobs(lab, service := lab.client(), 1)
    containers.waits_with_a_reason(service, job, "ALLOW_HELPERS")
