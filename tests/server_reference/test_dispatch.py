import pytest
from msgspec.structs import replace

from boinc_desktop.protocol.host import Coprocs, CudaInfo, NvidiaCoproc, TimeStats
from boinc_desktop.protocol.scheduler import Keywords, Named
from boinc_desktop.protocol.work import FileInfo
from server_reference import ProjectError, send_trickle
from tests.server_reference.support import PLATFORM

DAY = 86400
SPECS = """<plan_classes>
<plan_class><name> cuda12 </name><gpu_type> nvidia </gpu_type><cuda/><ngpus>0.5</ngpus>
  <min_driver_version>53500</min_driver_version><min_nvidia_compcap>700</min_nvidia_compcap>
  <min_gpu_ram_mb>2000</min_gpu_ram_mb><cpu_frac>.01</cpu_frac></plan_class>
<plan_class><name>mt</name><min_ncpus>2</min_ncpus><max_threads>4</max_threads>
  <nthreads_cmdline/></plan_class>
<plan_class><name>avx</name><cpu_feature>avx2</cpu_feature><min_libc_version>231</min_libc_version>
  <projected_flops_scale>1.5</projected_flops_scale></plan_class>
<plan_class><name>odd</name><wsl/></plan_class>
</plan_classes>"""
AVX = {"p_features": "sse2 avx2", "os_version": "Debian [6.1.0|libc 2.36]"}


def names(prefix, count):
    return [f"{prefix}{number}" for number in range(count)]


def gpu(idle=1, **fields):
    cuda = CudaInfo(True, 12020, 53504, 8e9, major=8)
    card = NvidiaCoproc(count=1, peak_flops=1e13, req_instances=idle, cuda=replace(cuda, **fields))
    return Coprocs(cuda=card)


def messages_of(reply):
    return " ".join(message.text for message in reply.messages)


@pytest.fixture
def planned(bench):
    bench.configure("plan_class_spec.xml", SPECS)
    bench.submit(*names("job", 30), min_quorum=1)
    return bench


def test_each_resource_is_filled_with_its_own_version(planned):
    planned.version("cuda12")
    reply = planned.volunteer("ada").call(cpu_req_instances=3, coprocs=gpu())
    assert [result.plan_class for result in reply.results] == ["cuda12"] * 2 + [""] * 3
    version = reply.app_versions[0]
    assert (version.coproc.type, version.coproc.count) == ("NVIDIA", 0.5)
    assert version.flops > 50e9 and version.avg_ncpus < 1


@pytest.mark.parametrize("lack", [{"drvVersion": 47000}, {"major": 6}, {"totalGlobalMem": 1e9}])
def test_a_gpu_below_the_plan_class_gets_nothing(planned, lack):
    planned.version("cuda12")
    assert planned.volunteer("ada").call(coprocs=gpu(**lack)).results == ()


def test_a_host_gets_the_fastest_version_that_it_can_run(planned):
    planned.version("mt")
    planned.version("avx")
    chosen = []
    for number, (cpus, info) in enumerate([(8, {}), (1, AVX), (1, AVX | {"os_version": ""})]):
        host = planned.volunteer(f"user{number}")
        host.cpus, host.info = cpus, host.info | info
        [version] = host.call(cpu_req_secs=1).app_versions
        chosen.append((version.plan_class, version.avg_ncpus, version.cmdline))
    assert chosen == [("mt", 4, "--nthreads 4"), ("avx", 1, ""), ("", 1, "")]


def test_a_version_that_proves_slow_gives_way_and_run_times_are_learnt(planned):
    planned.version("avx")
    ada = planned.volunteer("ada")
    ada.info |= AVX
    chosen = []
    for _ in range(8):
        reply = ada.call(cpu_req_secs=1)
        [version] = reply.app_versions
        chosen.append(version.plan_class)
        planned.now += 1000
        ada.finish(reply.results[0].name, final_elapsed_time=600 if version.plan_class else 30)
    assert chosen == ["avx"] * 3 + [""] * 5
    assert version.flops == pytest.approx(2e9)
    assert len(ada.fetch(100)) == 4


def test_a_plan_class_may_be_a_python_function(bench):
    bench.configure(
        "hooks.py",
        "from server_reference import Usage\n"
        "def big(host):\n"
        "    return Usage(peak_flops=1e11, command_line='--big') if host.cpus > 8 else None\n"
        "PLAN_CLASSES = {'big': big}\n",
    )
    bench.version("big")
    bench.submit("job")
    small, large = bench.volunteer("small"), bench.volunteer("large")
    large.cpus = 16
    replies = [host.call(cpu_req_secs=1) for host in (small, large)]
    assert [reply.app_versions[0].cmdline for reply in replies] == ["", "--big"]


@pytest.mark.parametrize(("name", "cause"), [("odd", "<wsl> is not supported"), ("no", "neither")])
def test_a_plan_class_that_cannot_be_honoured_is_refused(planned, name, cause):
    with pytest.raises(ProjectError, match=cause):
        planned.version(name)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"memory_bound": 7.9e9}, "more memory"),
        ({"disk_bound": 2e12}, "more disk"),
        ({"delay_bound": 59}, "deadline"),
        ({"keywords": [7]}, "declined"),
    ],
)
def test_a_job_that_does_not_suit_is_explained_and_blocks_no_other(bench, fields, cause):
    bench.submit(*names("unfit", 50), priority=1, **fields)
    ada = bench.volunteer("ada")
    ada.usual = {"user_keywords": Keywords(no=(7,))}
    assert cause in messages_of(ada.call(cpu_req_secs=1e6))
    bench.submit("fit")
    assert ada.fetch() == ["fit_0"]


def test_tasks_sent_together_share_the_disk_and_the_time_before_the_deadline(bench):
    bench.submit(*names("job", 20), disk_bound=1e9, delay_bound=200)
    ada, bob, cy = map(bench.volunteer, ("ada", "bob", "cy"))
    ada.info["d_free"] = 3.9e9
    assert len(ada.fetch()) == 3
    assert len(bob.fetch()) == 5  # a minute each, on two CPUs
    assert len(cy.fetch(time_stats=TimeStats(on_frac=0.5))) == 2


def test_priority_comes_first_and_then_liked_keywords(bench):
    bench.submit("plain")
    bench.submit("liked", keywords=[3])
    bench.submit("urgent", priority=1)
    reply = bench.volunteer("ada").call(cpu_req_secs=1e6, user_keywords=Keywords(yes=(3,)))
    assert [job.name for job in reply.workunits] == ["urgent", "liked", "plain"]
    assert reply.workunits[1].job_keyword_ids == "3"


@pytest.mark.parametrize("locality", [True, False])
def test_jobs_follow_the_large_inputs_that_a_host_holds(bench, locality):
    bench.rules(locality=locality)
    for number in range(24):
        bench.submit(f"job{number}", inputs={"db": b"%d" % (number % 4)}, sticky=["db"])
    ada = bench.volunteer("ada")
    held = set()
    for _ in range(3):
        listed = tuple(FileInfo(name, status=1) for name in held)
        reply = ada.call(cpu_req_instances=2, file_infos=listed)
        held |= {file.name for file in reply.file_infos if file.sticky}
    assert (len(ada.tasks), len(held)) == (6, 1 if locality else 4)


def test_a_started_job_waits_only_so_long_for_a_host_that_holds_its_input(bench):
    for name in "abc":
        bench.submit(name, inputs={"db": name.encode()}, sticky=["db"])
    ada, bob, cy = map(bench.volunteer, ("ada", "bob", "cy"))
    [first] = ada.fetch(1)
    assert bob.fetch(1)[0].endswith("_0")
    bench.wait(DAY)
    assert cy.fetch(1)[0].endswith("_1")
    assert first.endswith("_0")


def test_a_sticky_file_is_deleted_everywhere_after_its_last_job(bench):
    bench.submit("job", inputs={"db": b"large"}, sticky=["db"], min_quorum=1)
    ada = bench.volunteer("ada")
    [name] = [file.name for file in ada.call(cpu_req_secs=1).file_infos if file.sticky]
    ada.usual = {"file_infos": (FileInfo(name, status=1),)}
    assert ada.finish("job_0").delete_file_info == ()
    bench.wait(1)
    assert ada.call().delete_file_info == (name,)
    assert not (bench.project.downloads / name).exists()


def test_fast_and_slow_hosts_get_jobs_of_about_the_same_duration(bench):
    bench.rules(job_seconds=1000)
    for size in (1, 4, 16):
        bench.submit(*names(f"size{size}_", 4), fpops_estimate=size * 1e12)
    for speed in (4, 16, 1):
        host = bench.volunteer(f"speed{speed}")
        host.info["p_fpops"] = speed * 1e9
        jobs = host.call(cpu_req_instances=2).workunits
        assert [job.rsc_fpops_est for job in jobs] == [speed * 1e12] * 2


def test_homogeneous_redundancy_keeps_a_job_to_one_class_until_it_is_free_again(bench):
    bench.rules(homogeneous="fine")
    bench.submit("job")
    hosts = [bench.volunteer(f"user{number}") for number in range(3)]
    for host, vendor in zip(hosts, ("GenuineIntel", "AuthenticAMD", "Unknown"), strict=True):
        host.info["p_vendor"] = vendor
    intel, amd, unknown = hosts
    assert (unknown.fetch(), intel.fetch(), amd.fetch()) == ([], ["job_0"], [])
    intel.fail("job_0")
    assert amd.fetch() == ["job_1"]


def test_a_job_stays_with_the_version_that_began_it(bench):
    bench.rules(same_version=True)
    bench.version(platform="windows_x86_64")
    bench.submit("a", "b")
    bench.volunteer("ada").fetch(1)
    bench.version(program=b"newer")
    assert bench.volunteer("win").fetch(1, platform_name="windows_x86_64") == ["b_0"]
    others = (Named(PLATFORM),)
    [task] = bench.volunteer("bob").call(cpu_req_secs=1, alt_platforms=others).results
    assert (task.name, task.version_num) == ("a_1", 100)


def test_more_instances_than_the_quorum_can_go_out_at_once(bench):
    bench.submit("job", initial_instances=3)
    sent = [bench.volunteer(f"user{number}").fetch() for number in range(4)]
    assert sent == [["job_0"], ["job_1"], ["job_2"], []]


def test_a_host_keeps_one_non_cpu_intensive_task_without_asking(bench):
    bench.rules(non_cpu_intensive=True)
    bench.submit("a", "b", "c")
    ada = bench.volunteer("ada")
    reply = ada.call()
    assert (len(reply.results), reply.apps[0].non_cpu_intensive, ada.fetch()) == (1, True, [])
    assert [task.name for task in ada.finish("a_0").results] == ["b_0"]


def test_a_trickle_is_taken_once_from_its_own_user_and_answered(bench):
    bench.configure("hooks.py", "def trickle(message):\n    return message.variety + message.text")
    bench.submit("job")
    ada, bob = bench.volunteer("ada"), bench.volunteer("bob")
    ada.fetch()
    up = (b"<result_name>job_0</result_name>\n<time>5</time>\n<variety>step</variety>\n12",)
    assert bob.call(msg_from_host=(up[0] + b"3",)).message_ack
    [answer] = ada.call(msg_from_host=up).trickle_down
    assert answer.startswith(b"<result_name>job_0</result_name>\n") and answer.endswith(b"\nstep12")
    assert ada.call(msg_from_host=up).trickle_down == ()
    send_trickle(bench.project, "job_0", "stop</trickle_down><ended/>")
    reply = ada.call()
    assert (len(reply.trickle_down), reply.ended, ada.call().trickle_down) == (1, False, ())


def test_a_long_job_is_kept_for_a_faster_host_only_while_one_may_come(bench):
    bench.rules(job_seconds=10)
    bench.submit("a", "b", "c", min_quorum=1, delay_bound=4000)
    slow, fast = bench.volunteer("slow"), bench.volunteer("fast")
    assert slow.fetch(1) == ["a_0"]
    fast.info["p_fpops"] = 6e9
    assert (fast.fetch(1), slow.fetch(1)) == (["b_0"], [])
    bench.wait(1001)
    assert slow.fetch(1) == ["c_0"]
