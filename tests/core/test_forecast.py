"""The forecast of a running core."""

import time


def test_a_running_core_tells_what_it_expects_to_run(lab):
    project = lab.project()
    job = project.add_job("hold", estimate=3000)
    client = lab.client(project)
    client.wait_working(job)

    [cpu] = client.rpc("bd_get_forecast").all("bd_forecast/bd_outlook")

    [span] = cpu.all("bd_span")
    assert (cpu.text("bd_resource"), cpu.number("bd_instances")) == ("CPU", 2)
    assert (span.text("bd_project_url"), span.text("bd_task")) == (project.url, job.name)
    assert span.number("bd_deadline") == job.due
    assert span.number("bd_start") <= time.time() < span.number("bd_end") < job.due
