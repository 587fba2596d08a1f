"""The core as a process, with a mock project that hands out our native app."""

import psutil
import pytest


@pytest.fixture
def project(lab, native_app):
    project = lab.project()
    project.app.program.data = native_app.read_bytes()
    return project


def start(lab, project):
    client = lab.client(flags=["--no_priority_change"])
    client.attach(project)
    return client


def test_jobs_go_all_the_way_round_with_their_exit_codes(lab, project):
    good = project.add_job("copy", {"in": b"hello"}, ["out"])
    crash = project.add_job("crash")
    client = start(lab, project)
    client.wait(lambda: good.reports and crash.reports, "the reports", 140)
    good.require_success()
    assert good.output() == b"hello"
    assert crash.reports[0].exit_status == -1073741819


def test_a_task_ends_with_a_killed_core_and_goes_on_under_the_next(lab, project):
    job = project.add_job("obey")
    client = start(lab, project)
    ticks = client.dir / "slots" / "0" / "ticks"
    client.wait(ticks.exists, "the app to work")
    app = psutil.Process(
        int(client.wait(lambda: client.task(job).number("active_task/pid"), "a pid"))
    )
    client.kill()
    app.wait(60)
    before = len(ticks.read_bytes())
    client.start()
    client.wait(lambda: len(ticks.read_bytes()) > before, "the app to work again")
