"""The run set is feasible and maximal, whatever the tasks and the computer; and its order."""

import itertools
import math
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from boinc_desktop.model.host import Gpu
from boinc_desktop.model.keys import Key, VersionKey
from boinc_desktop.model.scheduling import SchedLimits, SchedTask, VersionUsage
from boinc_desktop.policy.cpu_sched import choose
from boinc_desktop.policy.rr_sim import SimParams, predict

HOUR = 3600.0
SLACK = 1e-4
PROJECTS = ("a", "b", "c")


def kind(project="a", app="app", cpus=1.0, gpus=0.0, devices=(0,), serial=0, **more):
    key = VersionKey(project, app, "", serial, "")
    if gpus:
        return VersionUsage(key, more.pop("resource", "NVIDIA"), cpus, gpus, devices, **more)
    return VersionUsage(key, cpus=cpus, width=cpus, **more)


def job(name, of, left=HOUR, due_in=1e9, **more):
    return SchedTask(Key(of.key.project, name), of, left, due_in, **more)


def chosen(jobs, limits, urgent=(), claims=None):
    order = {each.key: place for place, each in enumerate(urgent, 1)}
    due = {(project, "CPU"): claim for project, claim in (claims or {}).items()}
    return sorted(key.name for key in choose(jobs, limits, order, due).seats)


@st.composite
def situations(draw):
    gpus = tuple(
        Gpu(maker, number, memory=draw(st.sampled_from([0.0, 4.0, 8.0])))
        for maker in ("NVIDIA", "ATI")
        for number in range(draw(st.integers(0, 3)))
    )
    cpus, memory = draw(st.integers(1, 9)), draw(st.sampled_from([10.0, 30.0, 1000.0]))
    limits = SchedLimits(cpus, memory, gpus, draw(st.booleans()), draw(st.booleans()))
    project_limits = {project: draw(st.sampled_from([0, 0, 1, 3])) for project in PROJECTS}
    app_limits = {app: draw(st.sampled_from([0, 0, 1, 2])) for app in "xy"}
    kinds = []
    for serial in range(draw(st.integers(1, 6))):
        project, app = draw(st.sampled_from(PROJECTS)), draw(st.sampled_from("xy"))
        common = {"app_limit": app_limits[app], "project_limit": project_limits[project]}
        resource = draw(st.sampled_from(["CPU", *{gpu.type: 0 for gpu in gpus}]))
        if resource == "CPU":
            common["light"] = draw(st.integers(0, 7)) == 7
            use = {"cpus": draw(st.sampled_from([1, 1, 0.5, 2, 4, 6, 12]))}
        else:
            numbers = [gpu.number for gpu in gpus if gpu.type == resource]
            use = {
                "resource": resource,
                "cpus": draw(st.sampled_from([0.0, 0.1, 0.5, 1, 2])),
                "gpus": draw(st.sampled_from([1, 0.25, 0.33, 0.5, 2])),
                "devices": tuple(draw(st.lists(st.sampled_from(numbers), unique=True))),
                "gpu_memory": draw(st.sampled_from([0.0, 3.0, 6.0])),
            }
        kinds.append(kind(project, app, serial=serial, **use, **common))
    jobs = []
    for number in range(draw(st.integers(1, 16))):
        of, stage = draw(st.sampled_from(kinds)), draw(st.integers(0, 4))
        count = math.ceil(of.width)
        held = draw(st.permutations(of.devices))[:count] if stage >= 3 else []
        jobs.append(
            job(
                f"j{number}",
                of,
                left=draw(st.integers(0, 30)) * HOUR,
                due_in=draw(st.integers(-1, 90)) * HOUR,
                memory=float(draw(st.integers(0, 14))),
                hopeless=stage == 1,
                started=stage >= 2,
                running=stage >= 3,
                mid_slice=stage == 4,
                devices=tuple(held) if len(held) == count else (),
            )
        )
    urgent = draw(st.lists(st.sampled_from([each.key for each in jobs]), unique=True))
    claims = {(k.key.project, k.resource): draw(st.integers(-4, 8)) for k in kinds}
    return jobs, limits, {key: place for place, key in enumerate(urgent, 1)}, claims


def broken_limit(seats, limits, devices_known=True):
    """Judges (job, devices) pairs from first principles, with none of the policy's code."""
    apps = Counter(each.kind.key[:2] for each, _ in seats)
    projects = Counter(each.key.project for each, _ in seats)
    for each, _ in seats:
        if 0 < each.kind.app_limit < apps[each.kind.key[:2]]:
            return "max_concurrent"
        if 0 < each.kind.project_limit < projects[each.key.project]:
            return "project_max_concurrent"
    heavy = [each for each, _ in seats if not each.kind.light]
    if sum(each.memory for each in heavy) > limits.memory:
        return "memory"
    widest = limits.cpus  # the throttle holds a wider task to it
    feeders = sum(min(widest, e.kind.cpus) for e in heavy if e.kind.resource != "CPU")
    workers = sum(min(widest, e.kind.cpus) for e in heavy if e.kind.resource == "CPU")
    if workers + (int(feeders + SLACK) if limits.whole_computer else feeders) > limits.cpus + SLACK:
        return "CPUs"
    for maker, count in Counter(gpu.type for gpu in limits.gpus).items():
        if sum(each.kind.width for each in heavy if each.kind.resource == maker) > count + SLACK:
            return "GPUs"
    return broken_gpu_limit(seats, limits) if devices_known else None


def broken_gpu_limit(seats, limits):
    for each, devices in seats:
        count = 0 if each.kind.resource == "CPU" else math.ceil(each.kind.width)
        if len(set(devices)) != count or not set(devices) <= set(each.kind.devices):
            return "exclusions"
        if each.devices and set(devices) != set(each.devices):
            return "a process cannot change its GPU"
    for gpu in limits.gpus:
        users = [e.kind for e, on in seats if e.kind.resource == gpu.type and gpu.number in on]
        if sum(min(1, user.width) for user in users) > 1 + SLACK:
            return "GPU share"
        if 0 < gpu.memory < sum(user.gpu_memory for user in users):
            return "video memory"
    return None


@settings(derandomize=True, max_examples=400, deadline=None)
@given(situations())
def test_the_run_set_keeps_every_limit_and_no_other_task_could_join(situation):
    jobs, limits, urgent, claims = situation

    choice = choose(jobs, limits, urgent, claims)

    seats = [(seat.job, seat.devices) for seat in choice.seats.values()]
    assert broken_limit(seats, limits) is None
    for other in (each for each in jobs if each.key not in choice.seats):
        count = 0 if other.kind.resource == "CPU" else math.ceil(other.kind.width)
        for devices in itertools.combinations(other.kind.devices, count):
            assert broken_limit([*seats, (other, devices)], limits), f"{other} would fit"
        assert other.key in choice.plan.started or other.kind.key in choice.plan.unstarted


@settings(derandomize=True, max_examples=150, deadline=None)
@given(situations())
def test_the_forecast_keeps_the_limits_and_gives_each_task_exactly_its_time(situation):
    jobs, limits, _, _ = situation
    shares = {"a": 100.0, "b": 10.0, "c": 0.0}
    setting = SimParams(0.0, limits, shares, {}, {"CPU": 0.5}, HOUR, HOUR, HOUR, 9 * HOUR)
    jobs = [each for each in jobs if not each.kind.light]

    future = predict(jobs, setting)

    for moment in {span.start for span in future.spans}:
        running = [(span.job, ()) for span in future.spans if span.start <= moment < span.end]
        assert broken_limit(running, limits, devices_known=False) is None
    for each in jobs:
        ran = sum(span.end - span.start for span in future.spans if span.job.key == each.key)
        if each.key in future.ends:
            assert math.isclose(ran, setting.seconds_for(each))
        elif not each.devices:
            assert not choose([each], limits, {}, {}).seats, "it could have run alone"


def test_an_urgent_task_displaces_one_in_mid_slice():
    busy = job("busy", kind(), started=True, running=True, mid_slice=True)
    pressing = job("pressing", kind("b"))

    assert chosen([busy, pressing], SchedLimits(1, 1e9), urgent=[pressing]) == ["pressing"]


def test_a_task_in_mid_slice_outranks_a_project_that_is_owed_time():
    jobs = [job("busy", kind(), started=True, running=True, mid_slice=True), job("owed", kind("b"))]
    claims = {"a": -5, "b": 6}

    assert chosen(jobs, SchedLimits(1, 1e9), claims=claims) == ["busy"]
    assert chosen(
        [jobs[0]._replace(mid_slice=False), jobs[1]], SchedLimits(1, 1e9), (), claims
    ) == ["owed"]


def test_a_gpu_task_takes_its_core_from_a_cpu_task_but_not_from_an_urgent_one():
    cpu = job("cpu", kind(), started=True, running=True, mid_slice=True)
    jobs, gpus = [cpu, job("gpu", kind("b", gpus=1))], (Gpu("NVIDIA", 0),)

    assert chosen(jobs, SchedLimits(1, 1e9, gpus)) == ["gpu"]
    assert chosen(jobs, SchedLimits(1, 1e9, gpus), urgent=[cpu]) == ["cpu"]
    assert chosen(jobs, SchedLimits(1, 1e9, gpus, gpu_first=True), urgent=[cpu]) == ["gpu"]


def test_part_of_a_core_for_a_gpu_task_counts_only_against_a_volunteers_limit():
    jobs, gpus = [job("cpu", kind()), job("gpu", kind("b", cpus=0.2, gpus=1))], (Gpu("NVIDIA", 0),)

    assert chosen(jobs, SchedLimits(1, 1e9, gpus)) == ["cpu", "gpu"]
    assert chosen(jobs, SchedLimits(1, 1e9, gpus, whole_computer=False)) == ["gpu"]


def test_a_wide_task_goes_first_when_it_is_its_projects_turn():
    jobs = [*(job(f"narrow{n}", kind()) for n in range(4)), job("wide", kind("b", cpus=3))]

    assert chosen(jobs, SchedLimits(4, 1e9), claims={"a": 2.4, "b": 1.6}) == ["narrow0", "wide"]
    assert "wide" not in chosen(jobs, SchedLimits(4, 1e9), claims={"a": 3.5, "b": 0.5})


def test_tasks_that_fill_in_for_a_waiting_wide_task_get_no_slice_of_their_own():
    busy = job("busy", kind(), started=True, running=True, mid_slice=True)
    jobs = [busy, job("gap", kind()), job("wide", kind("b", cpus=2))]

    seats = choose(jobs, SchedLimits(2, 1e9), {}, {("b", "CPU"): 2.0}).seats

    assert {key.name: seat.filler for key, seat in seats.items()} == {"busy": False, "gap": True}


def test_a_task_wider_than_the_computer_or_the_limit_runs_alone():
    jobs = [job("wide", kind(cpus=8)), job("narrow", kind())]

    assert chosen(jobs, SchedLimits(4, 1e9)) == ["wide"]
    assert chosen(jobs, SchedLimits(4, 1e9, whole_computer=False)) == ["wide"]


def test_a_new_gpu_task_leaves_a_running_one_its_device():
    on_gpu = kind(gpus=1, devices=(0, 1))
    old, new = job("old", on_gpu, started=True, running=True, devices=(0,)), job("new", on_gpu)

    choice = choose(
        [old, new], SchedLimits(4, 1e9, (Gpu("NVIDIA", 0), Gpu("NVIDIA", 1))), {new.key: 1}, {}
    )

    assert {key.name: seat.devices for key, seat in choice.seats.items()} == {
        "old": (0,),
        "new": (1,),
    }
