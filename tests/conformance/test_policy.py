"""What runs when, what is fetched, and which limits hold."""

import time

import pytest

from tests.conformance.kit import File, codes, tags
from tests.support import processes
from tests.support.waiting import stays

DAY = 86_400


def test_the_cpu_percentage_limits_running_tasks(lab):
    """max_ncpus_pct sets how many tasks run at once, and a change applies to running tasks."""
    project = lab.project()
    jobs = [project.add_job("hold") for _ in range(5)]
    client = lab.client(project, config={"ncpus": 4}, prefs={"max_ncpus_pct": 75})
    client.expect_concurrency(jobs, 3)
    client.set_prefs(max_ncpus_pct=25)
    client.expect_concurrency(jobs, 1)


def test_tasks_run_only_inside_the_time_window(lab):
    """Tasks stop outside the start_hour..end_hour window and run inside it."""
    project = lab.project()
    job = project.add_job("hold")
    client = lab.client(project)
    client.wait_working(job)
    hour = time.localtime().tm_hour
    client.set_prefs(start_hour=(hour + 3) % 24, end_hour=(hour + 5) % 24)
    client.wait_paused(job)
    assert client.status().number("task_suspend_reason") == codes.SUSPENDED_TIME_OF_DAY, "reason"
    client.set_prefs(start_hour=(hour - 2) % 24, end_hour=(hour + 3) % 24)
    client.wait_working(job, 20)


def test_a_task_beyond_the_memory_preference_is_aborted(lab):
    """A task that needs more memory than the preferences allow in all is aborted."""
    project = lab.project()
    job = project.add_job("allocate 120 hold")
    client = lab.client()
    percent = 100 * 50e6 / client.rpc("get_host_info").number("host_info/m_nbytes")
    client.set_prefs(ram_max_used_busy_pct=f"{percent:f}", ram_max_used_idle_pct=f"{percent:f}")
    client.attach(project)
    assert client.report(job, 140).exit_status == codes.EXIT_MEMORY_LIMIT, "exit status"


def test_memory_estimate_is_not_a_limit(lab):
    """A task that outgrows its rsc_memory_bound but fits the preferences runs to its end."""
    project = lab.project()
    job = project.add_job("allocate 60 run 25", memory_bound=10e6)
    report = lab.client(project).finish(job)
    assert 50e6 <= report.xml.number("final_peak_working_set_size") <= 200e6, "peak working set"


def test_a_task_beyond_its_disk_bound_is_aborted(lab):
    """A task whose slot holds more than rsc_disk_bound is aborted."""
    project = lab.project()
    # The copied input puts the slot over the bound from the start, because the stock client
    # measures a slot once at launch and then only every five minutes.
    job = project.add_job("fill 3 hold", {"in": File(bytes(3_000_000), copy=True)}, disk_bound=1e6)
    assert lab.client(project).report(job).exit_status == codes.EXIT_DISK_LIMIT, "exit status"


@pytest.mark.timeout(260)
def test_a_task_beyond_its_flops_bound_is_aborted(lab):
    """A task is aborted once it has run for rsc_fpops_bound divided by the version's flops."""
    project = lab.project()
    job = project.add_job("hold", time_bound=121)  # the stock client ignores bounds under 120 s
    report = lab.client(project).report(job, 230)
    assert report.exit_status == codes.EXIT_TIME_LIMIT, "exit status"
    assert 118 <= report.xml.number("final_elapsed_time") <= 160, "elapsed time"


def test_a_tight_deadline_goes_first(lab):
    """A new task that would otherwise miss its deadline displaces a running one."""
    project = lab.project()
    relaxed = project.add_job("run 600", estimate=3000, deadline=10 * DAY)
    client = lab.client(project, config={"ncpus": 1})
    client.wait_working(relaxed)
    urgent = project.add_job("hold", estimate=3000, deadline=3300)
    client.update(project)
    client.wait_working(urgent)
    assert client.expect_concurrency([relaxed, urgent], 1) == [urgent], "tasks at work"
    client.release(urgent)
    client.wait_working(relaxed)


def test_requests_are_sized_from_the_buffer(lab):
    """An idle client asks for its whole buffer on every CPU, and for nothing once that is full."""
    project = lab.project()
    prefs = {"work_buf_min_days": 0.25, "work_buf_additional_days": 0.5}
    client = lab.client(project, config={"ncpus": 3}, prefs=prefs)
    contact = client.update(project)
    whole = 3 * 0.75 * DAY
    assert 0.8 * whole <= contact.seconds_wanted <= 1.2 * whole, "seconds requested"
    assert contact.xml.number("cpu_req_instances") == 3, "idle CPUs"
    jobs = [project.add_job("hold", estimate=2 * DAY, time_bound=20 * DAY) for _ in range(3)]
    client.update(project)
    client.expect_concurrency(jobs, 3)
    assert not client.update(project).wants_work, "work is requested with a full buffer"


def test_idle_cpus_are_refilled_unprompted(lab):
    """When a project hands out one job a time, a client keeps asking until its CPUs are busy."""
    project = lab.project()
    project.jobs_per_reply = 1
    jobs = [project.add_job("hold") for _ in range(3)]
    client = lab.client(project, config={"ncpus": 3})
    client.expect_concurrency(jobs, 3)
    assert [job.times_sent for job in jobs] == [1, 1, 1], "times sent"


def test_no_more_work_stops_requests_for_work(lab):
    """Under "nomorework" requests ask for no work; "allowmorework" undoes it."""
    project = lab.project()
    client = lab.client(project)
    client.settle(project)
    client.boinccmd("--project", project.url, "nomorework")
    assert not client.update(project).wants_work, "work is requested"
    job = project.add_job("say hello")
    client.boinccmd("--project", project.url, "allowmorework")
    client.update(project)
    client.finish(job)


def test_a_non_cpu_intensive_task_takes_no_cpu(lab):
    """A non-CPU-intensive task runs without taking a CPU from other tasks."""
    project = lab.project()
    sensor = project.add_job("hold", app=project.add_app("sensor", non_cpu_intensive=True))
    jobs = [project.add_job("hold"), project.add_job("hold"), sensor]
    working = lab.client(project, config={"ncpus": 1}).expect_concurrency(jobs, 2)
    assert sensor in working, "the non-CPU-intensive task does not run"


def test_a_multi_threaded_task_takes_its_cpus(lab):
    """Tasks of a two-CPU version take two CPUs each and get the version's command line."""
    project = lab.project()
    app = project.add_app("wide", plan_class="mt", cpus=2, command_line="--nthreads 2")
    jobs = [project.add_job("hold", app=app) for _ in range(3)]
    client = lab.client(project, config={"ncpus": 4})
    job = client.expect_concurrency(jobs, 2)[0]
    client.release(job)
    report = client.finish(job)
    assert report.said("nthreads") == ["2"], "--nthreads"
    assert report.xml.text("plan_class") == "mt", "plan class in the report"


def test_max_concurrent_caps_only_its_app(lab):
    """max_concurrent in app_config.xml caps one app's tasks and leaves the CPUs to others."""
    project = lab.project()
    capped = [project.add_job("hold") for _ in range(3)]
    free = project.add_job("hold", app=project.add_app("other"))
    client = lab.client(project, config={"ncpus": 4})
    client.expect_concurrency([*capped, free], 4)
    limit = tags(app_config=tags(app=tags(name="tester", max_concurrent=1)))
    client.write(client.project_dir(project) / "app_config.xml", limit)
    client.boinccmd("--read_cc_config")
    assert free in client.expect_concurrency([*capped, free], 2), "the other app is held back"


def test_the_throttle_limits_cpu_use(lab):
    """With cpu_usage_limit at 25 a busy task gets about a quarter of a CPU, at low priority."""
    project = lab.project()
    job = project.add_job("spin 600")
    client = lab.client(project, config={"ncpus": 1}, prefs={"cpu_usage_limit": 25})
    pid = client.wait_app(job).pid
    before, began = processes.look(pid), time.monotonic()
    stays(lambda: processes.look(pid), "the app ended", 25)
    after = processes.look(pid)
    share = (after.cpu_seconds - before.cpu_seconds) / (time.monotonic() - began)
    assert 0.0001 <= share <= 0.4, "share of a CPU"  # a busy machine can give it far less
    assert 10 <= after.nice <= 19, "nice value"
