"""The core's work follows the size of a change, not that of all it holds.

Each test compares the CPU seconds of two cores, so the speed of the machine cancels out.
"""

import pytest

from tests.conformance.kit import File

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]


def cpu_seconds(client):
    return client.core().cpu_seconds


def cost_of_a_large_app(lab, tasks):
    project = lab.project()
    app = project.add_app("big", files={f"f{n}": File(b"%d" % n) for n in range(150)})
    for _ in range(tasks):
        project.add_job("hold", app=app)
    client = lab.client(project, config={"ncpus": 1})
    before = cpu_seconds(client)
    client.wait(lambda: any(client.dir.glob("slots/*/ticks.*")), "a task to start", 400, 0.5)
    spent = cpu_seconds(client) - before
    client.stop()
    return spent


def cost_of_a_task(lab, inputs):
    """From the request for the task to its report, with no GUI RPC to add to the cost."""
    project = lab.project()
    client = lab.client(project)
    client.settle(project)
    before = cpu_seconds(client)
    last = inputs - 1
    job = project.add_job(f"copy f{last} out", {f"f{n}": b"%d" % n for n in range(inputs)}, ["out"])
    client.update(project)
    client.wait(lambda: job.reports, "the report", 600)
    spent = cpu_seconds(client) - before
    client.stop()
    job.require_success()
    assert job.output() == b"%d" % last
    return spent


def test_an_app_of_150_files_costs_about_the_same_with_1000_tasks_waiting_as_with_10(lab):
    few, many = cost_of_a_large_app(lab, 10), cost_of_a_large_app(lab, 1000)
    assert many < 4 * few + 3, f"10 tasks: {few:.1f} CPU s; 1,000 tasks: {many:.1f} CPU s"


def test_a_task_with_3200_inputs_costs_at_most_ten_times_one_with_400(lab):
    few, many = cost_of_a_task(lab, 400), cost_of_a_task(lab, 3200)
    assert many <= 10 * few, f"400 inputs: {few:.1f} CPU s; 3,200 inputs: {many:.1f} CPU s"
