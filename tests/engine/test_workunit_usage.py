"""Jobs that give their own CPUs, GPU, speed, arguments and plan class, as BUDA's do."""

import pytest
from msgspec.structs import replace

from boinc_desktop.engine import views
from boinc_desktop.engine.handlers.new_work import MOST_IDLE_VARIANTS
from boinc_desktop.engine.messages.host import ConfigFileRead, HostProbed
from boinc_desktop.engine.messages.projects import AppInfoRead, SetGrants
from boinc_desktop.engine.messages.tasks import AbortTask, TaskProgressed
from boinc_desktop.model.config import APP_CONFIG
from boinc_desktop.model.host import Gpu
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Grant, host_needs
from boinc_desktop.model.tasks import Cause, Progress
from boinc_desktop.protocol.codec import parse
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from boinc_desktop.protocol.work import CoprocUse, Workunit
from tests.support.world import PROJECT, work

NVIDIA = Gpu("NVIDIA", 0, opencl_index=0)
OWN_APP = b"""<app_info><app><name>sieve</name></app><app_version><app_name>sieve</app_name>
<version_num>100</version_num>%s<file_ref><file_name>mine</file_name><main_program/></file_ref>
</app_version></app_info>"""


def send(world, own, **version):
    """Send a job for each name in `own`, whose workunit has the fields given there."""
    if PROJECT not in world.state.projects:
        world.given_project()
    reply = work(*own, **version)
    pairs = zip(reply.workunits, own.values(), strict=True)
    world.answer(replace(reply, workunits=tuple(replace(w, **fields) for w, fields in pairs)))
    world.finish_downloads()


def view(world, name):
    return views.task_view(world.state, world.state.tasks[Key(PROJECT, name)], world.now)


def test_a_workunit_is_read_as_the_scheduler_writes_it():
    sent = """<workunit>\n<name>w</name>\n<app_name>buda</app_name>\n<sub_appname>Fold</sub_appname>
   <avg_ncpus>0.500000</avg_ncpus>\n   <flops>20000000000.000000</flops>\n   <coproc>
        <type>CUDA</type>\n        <count>1.000000</count>\n    </coproc>
   <cmdline>--nthreads 1</cmdline>\n</workunit>"""
    read = parse(Workunit, sent)
    assert (read.avg_ncpus, read.flops, read.cmdline) == (0.5, 2e10, "--nthreads 1")
    assert (read.coproc, read.sub_appname) == (CoprocUse("CUDA", 1), "Fold")


def test_a_multi_thread_job_takes_its_cores_and_arguments_and_has_its_own_estimate(world):
    wide = {"avg_ncpus": 2, "flops": 4e9, "cmdline": "--nthreads 2", "sub_appname": "Fold"}
    send(world, {"wide": wide}, cmdline="--plain")
    send(world, {"plain": {}}, cmdline="--plain")

    [launch] = world.start_apps()
    assert (launch.arguments, launch.init_data.ncpus, launch.cpus) == (("--nthreads", "2"), 2, 2)
    assert (view(world, "wide").resources, view(world, "wide").bd_app) == ("2 CPUs", "Fold")
    assert view(world, "wide").estimated_cpu_time_remaining == pytest.approx(900)

    world.crash_and_restart()
    world.start_apps()
    world.end_app(launch.key, progress=Progress(elapsed=10))
    assert world.start_apps()[0].arguments == ("--plain",)
    assert view(world, "plain").estimated_cpu_time_remaining == pytest.approx(3600)


def test_gpu_jobs_of_a_cpu_app_version_take_turns_on_the_gpu_and_stay_container_tasks(world):
    world.feed(HostProbed(replace(world.host, gpus=(NVIDIA,))))
    world.given_project()
    world.feed(SetGrants(PROJECT, frozenset({Grant.CONTAINERS})))
    own = {"avg_ncpus": 0.1, "coproc": CoprocUse("CUDA"), "plan_class": "cuda"}
    send(world, {"first": own, "second": own}, plan_class="docker")

    [launch] = world.start_apps()
    data = launch.init_data
    assert (data.gpu_type, data.gpu_device_num, launch.gpus) == ("NVIDIA", 0, (NVIDIA,))
    assert host_needs(data.plan_class) == {Grant.CONTAINERS} and "cuda" in data.plan_class
    assert view(world, "second").bd_reason.code == "waiting_for_gpu"
    assert list(world.state.typical_tasks.keys()) == [(PROJECT, "NVIDIA")]

    request = world.answer(SchedulerReply())
    assert [(v.plan_class, v.coproc) for v in request.app_versions] == [("docker", None)]
    assert {(r.app_version, r.plan_class) for r in request.other_results} == {(0, "docker")}


def test_the_time_bound_goes_by_the_jobs_own_speed(world):
    send(world, {"slow": {"avg_ncpus": 1, "flops": 1e8}, "fast": {"avg_ncpus": 1, "flops": 1e10}})
    for launch in world.start_apps():
        world.feed(TaskProgressed(launch.key, launch.attempt, Progress(elapsed=100_000)))
    outcomes = {task.key.name: task.outcome and task.outcome.cause for task in world.state.tasks}
    assert outcomes == {"slow": None, "fast": Cause.TIME_LIMIT}


def test_app_config_overrides_a_jobs_own_resources(world):
    world.given_project()
    config = b"""<app_config><app_version><app_name>sieve</app_name><avg_ncpus>1</avg_ncpus>
    <cmdline>--nthreads 1</cmdline></app_version></app_config>"""
    world.feed(ConfigFileRead(APP_CONFIG, config, PROJECT))
    own = {"avg_ncpus": 2, "cmdline": "--nthreads 2", "plan_class": "mt"}
    send(world, {"first": own, "second": own})
    assert [launch.arguments for launch in world.start_apps()] == [("--nthreads", "1")] * 2


def test_an_outdated_app_version_stays_while_a_variant_has_tasks_and_goes_with_it(world):
    send(world, {"old": {"avg_ncpus": 2}})
    send(world, {"new": {}}, version_num=101)
    assert [v.version_num for v in world.answer(SchedulerReply()).app_versions] == [100, 101]

    world.start_apps()
    world.end_app(Key(PROJECT, "old"))
    world.collect()
    world.answer(SchedulerReply(result_acks=(Named("old"),)))
    assert [version.key.number for version in world.state.versions] == [101]


def test_variants_without_tasks_do_not_pile_up(world):
    names = [f"job{number}" for number in range(MOST_IDLE_VARIANTS + 5)]
    gpu = CoprocUse("absent")
    send(world, {name: {"coproc": gpu, "sub_appname": name} for name in names})
    world.feed(*(AbortTask(Key(PROJECT, name)) for name in names))
    world.answer(SchedulerReply(result_acks=tuple(map(Named, names))))
    assert len(world.state.versions) == 1 + MOST_IDLE_VARIANTS


def test_a_variant_of_the_volunteers_own_app_survives_rereading_app_info(world):
    world.given_project()
    read = AppInfoRead(PROJECT, OWN_APP % b"", frozenset({"mine"}))
    world.feed(read)
    send(world, {"wide": {"avg_ncpus": 2}})
    world.feed(read)
    [launch] = world.start_apps()
    assert (launch.program, launch.cpus) == ("mine", 2) and view(world, "wide").exit_status == 0


def test_another_vendors_gpu_is_named_by_its_opencl_vendor(world):
    mali = Gpu("Mali-G610", 0, opencl_index=0, opencl_vendor="ARM")
    world.feed(HostProbed(replace(world.host, gpus=(mali,))))
    world.given_tasks("job", plan_class="opencl_mali", coproc=CoprocUse(mali.type))
    assert world.start_apps()[0].init_data.gpu_type == "ARM"


def test_an_old_server_hears_the_request_of_a_gpu_only_app_info(world):
    world.feed(HostProbed(replace(world.host, gpus=(NVIDIA,))))
    world.given_project(reply=SchedulerReply(no_cpu_apps=True, request_delay=60))
    coproc = b"<coproc><type>NVIDIA</type><count>1</count></coproc>"
    world.feed(AppInfoRead(PROJECT, OWN_APP % coproc, frozenset({"mine"})))
    world.advance(61)
    request = world.answer(SchedulerReply())
    assert request.cpu_req_secs == 0 < request.work_req_seconds
