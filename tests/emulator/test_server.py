from msgspec.structs import replace
from pytest import approx

from boinc_desktop.emulator.scenario import Conditions, Offer
from boinc_desktop.emulator.server import Server
from boinc_desktop.model.projects import Project
from boinc_desktop.protocol.host import Coproc, Coprocs
from boinc_desktop.protocol.scheduler import SchedulerRequest
from boinc_desktop.protocol.work import App, AppVersion, CoprocUse

ON_CPU = AppVersion("a", 1, flops=1.0)
ON_GPU = AppVersion("a", 1, plan_class="gpu", flops=10.0, avg_ncpus=0.5, coproc=CoprocUse("TPU"))


def answer(*versions, latency=10_000, conditions=Conditions(), **request):
    offer = Offer("p", App("a"), versions, fpops=100, latency_bound=latency)
    server = Server(Project("p", "http://p/", "key"), [offer], conditions, start=0)
    return server.answer(SchedulerRequest(**request), cpus=4, now=500)


def test_jobs_are_added_while_seconds_or_instances_are_left():
    assert len(answer(ON_CPU).results) == 0
    assert len(answer(ON_CPU, cpu_req_secs=201).results) == 3
    assert len(answer(ON_CPU, cpu_req_secs=1, cpu_req_instances=4).results) == 4
    assert len(answer(replace(ON_CPU, avg_ncpus=4), cpu_req_secs=401).results) == 2


def test_the_deadline_is_the_latency_bound_from_now():
    assert answer(ON_CPU, cpu_req_secs=1).results[0].report_deadline == 10_500


def test_jobs_that_would_miss_their_deadline_are_refused():
    """Each adds 100 / 4 to the delay, so they would end at 150, 175, 200 and 225."""
    assert len(answer(ON_CPU, latency=200, cpu_req_secs=1e6, estimated_delay=50).results) == 3


def test_the_fastest_version_is_sent_first_and_its_cpu_share_counts():
    """Ten GPU jobs of 10 s take 50 s off the CPU request, which leaves room for one CPU job."""
    gpus = Coprocs(others=(Coproc("TPU", 1, req_secs=100),))
    reply = answer(ON_CPU, ON_GPU, cpu_req_secs=150, coprocs=gpus)
    assert [result.plan_class for result in reply.results] == ["gpu"] * 10 + [""]


def test_a_project_sizes_its_reply_by_its_own_wrong_estimate():
    reply = answer(ON_CPU, conditions=Conditions(estimate_factor=3), cpu_req_secs=600)
    assert [workunit.rsc_fpops_est for workunit in reply.workunits] == approx([300, 300])
