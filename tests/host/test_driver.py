"""The driver and its operations, on the real engine, loop and child processes."""

import asyncio
import contextlib
import functools
import time
from random import Random

import pytest
from msgspec.structs import replace

from boinc_desktop.core.context import Context
from boinc_desktop.core.cycle import Cycle
from boinc_desktop.core.drivers.host import HostDriver
from boinc_desktop.core.drivers.sensors import needs as needed
from boinc_desktop.core.drivers.tasks import TaskDriver
from boinc_desktop.core.loop import Loop
from boinc_desktop.core.rpc.call import Call
from boinc_desktop.core.rpc.ops import host as operations
from boinc_desktop.engine.engine import Engine
from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages.host import OptionsRead, PrefsRead, SetThrottle
from boinc_desktop.engine.messages.lifecycle import Logged
from boinc_desktop.engine.state import State
from boinc_desktop.host import cache, sampler, system
from boinc_desktop.host.benchmark.measure import BenchmarkResult
from boinc_desktop.host.host_info import processor
from boinc_desktop.host.linux.host_info import max_clock_rate
from boinc_desktop.host.probe import Answer
from boinc_desktop.model.host import Session
from boinc_desktop.protocol.codec import parse
from boinc_desktop.protocol.codes import SuspendReason
from boinc_desktop.protocol.config import Options
from boinc_desktop.protocol.host import DiskUsageSummary, HostInfo, Probes
from boinc_desktop.protocol.prefs import Prefs
from boinc_desktop.protocol.xml_reader import ProtocolError, read
from boinc_desktop.runtime.layout import Layout
from tests.host.helpers import needs, program, tree
from tests.support.world import PROJECT, URL

QUICK = Options(skip_cpu_benchmarks=True)
DAY = 86400


class RunningHost:
    def __init__(self, context):
        self.context, self.state, self.loop = context, context.state, context.loop

    @property
    def info(self):
        return self.state.host.value.info

    @property
    def readings(self):
        return self.state.readings.value

    @property
    def log(self):
        return "\n".join(line.body for line in self.state.log)

    async def until(self, condition):
        async with asyncio.timeout(90):
            while not condition():
                await asyncio.sleep(0.02)

    async def rpc(self, name, body=""):
        request = next(read(f"<{name}>{body}</{name}>").descend(name))
        reply = await getattr(operations, name).answer(Call(self.context, None, request, {}))
        await self.loop.ask(Logged(name))  # all before it has then taken effect
        return reply


@contextlib.asynccontextmanager
async def running(root, options=QUICK, prefs=Prefs(), flags=None, state=None):
    loop = Loop(Cycle(Engine(state or State(), Random(0)), None))
    loop.route(SetThrottle, lambda effect: None)
    context = Context(loop, Layout(root), flags or {})
    context.drivers += [driver := HostDriver(context), tasks := TaskDriver(context)]
    loop.post(OptionsRead(options))
    loop.post(PrefsRead(prefs))
    loop.prime()
    await driver.start()
    loop_task = asyncio.create_task(loop.run())
    try:
        await loop.ask(Logged("started"))
        yield RunningHost(context)
    finally:
        loop_task.cancel()
        await driver.close()
        await tasks.close()


def asynchronous(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


def remember_benchmark(root, age, model=None):
    known = cache.Benchmark(
        BenchmarkResult(3e9, 4e9, "Whetstone"), time.time() - age, model or processor().model
    )
    cache.save(root, cache.Cache(known))


def with_a_task(world):
    """The stored rows of a world with one task, in a slot."""
    task = world.given_running_task()
    state = State()
    state.projects.load(world.state.projects[PROJECT])
    state.tasks.load(world.state.tasks[task])
    return state


@needs("cc")
@asynchronous
async def test_the_first_start_measures_the_processor_and_the_next_remembers(tmp_path):
    async with running(tmp_path, Options()) as host:
        assert host.readings.benchmarking
        await host.until(lambda: not host.readings.benchmarking)
        measured = host.info
        assert "GFLOPS, by Whetstone" in host.log
        assert 1e9 not in (measured.p_fpops, measured.p_iops)
    async with running(tmp_path, Options()) as host:
        assert not host.readings.benchmarking
        assert (host.info.p_fpops, host.info.p_calculated) == (
            measured.p_fpops,
            measured.p_calculated,
        )
    assert [file.name for file in tmp_path.iterdir() if file.is_file()] == ["host_cache.json"]


@pytest.mark.skipif(not max_clock_rate(), reason="needs a known clock rate")
@pytest.mark.parametrize(
    ("compiler", "cause"), [("", "no C compiler"), ("echo no math.h >&2; exit 1", "no math.h")]
)
@asynchronous
async def test_without_a_compiler_the_estimate_is_called_one(
    tmp_path, monkeypatch, compiler, cause
):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    if compiler:
        program(tmp_path / "bin/cc", compiler)
    async with running(tmp_path, Options()) as host:
        await host.until(lambda: not host.readings.benchmarking)
        assert "by an estimate" in host.log
        assert cause in host.log
        assert host.info.p_calculated > 0


@asynchronous
async def test_an_estimate_does_not_replace_a_measurement(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    remember_benchmark(tmp_path, 40 * DAY)
    async with running(tmp_path, Options()) as host:
        await host.until(lambda: not host.readings.benchmarking)
        assert host.info.p_fpops == 3e9


@pytest.mark.parametrize(
    ("age", "model", "options", "flags", "runs"),
    [
        (29 * DAY, None, Options(), {}, False),
        (31 * DAY, None, Options(), {}, True),
        (-DAY, None, Options(), {}, True),
        (DAY, "another processor", Options(), {}, True),
        (31 * DAY, None, QUICK, {}, False),
        (DAY, None, QUICK, {"run_cpu_benchmarks": True}, True),
    ],
)
@asynchronous
async def test_the_benchmark_runs_when_it_is_due(tmp_path, age, model, options, flags, runs):
    remember_benchmark(tmp_path, age, model)
    async with running(tmp_path, options, flags=flags) as host:
        assert host.readings.benchmarking is runs
        assert host.info.p_fpops == (1e9 if model else 3e9)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff{",
        b"[]",
        b'{"benchmark":{"speed":{"fpops":0,"iops":0,"method":""},"at":1,"processor":""}}',
    ],
)
def test_a_damaged_cache_is_an_empty_one(tmp_path, content):
    (tmp_path / "host_cache.json").write_bytes(content)
    assert cache.load(tmp_path) == cache.Cache()


@asynchronous
async def test_gpu_and_platform_options_apply_without_a_restart(tmp_path, gpus):
    async with running(tmp_path, replace(QUICK, no_gpus=True)) as host:
        primary = host.state.host.value.platforms[0]
        changed = replace(
            QUICK, use_all_gpus=True, no_alt_platform=True, alt_platform=("odd", primary)
        )
        host.loop.post(OptionsRead(changed))
        await host.until(lambda: host.info.n_usable_coprocs == 4)

        assert host.state.host.value.platforms == (primary, "odd")
        assert parse(HostInfo, await host.rpc("get_host_info")).coprocs == host.info.coprocs


@asynchronous
async def test_a_crash_in_cuda_leaves_the_cards_to_opencl(tmp_path, gpus, monkeypatch):
    monkeypatch.setenv("GPU_FAULT", "crash")
    async with running(tmp_path) as host:
        await host.until(lambda: host.info.coprocs.cuda)
        assert not host.info.coprocs.cuda.cuda.have_cuda
        assert "CUDA is not used: it crashed" in host.log


@asynchronous
async def test_a_hanging_driver_holds_up_neither_start_nor_end(tmp_path, gpus, monkeypatch):
    monkeypatch.setenv("GPU_FAULT", "hang")
    async with running(tmp_path) as host:
        await host.until(lambda: host.readings.disk)
        assert host.info.m_nbytes > 0
        assert "no answer" not in host.log


@asynchronous
async def test_nvidia_temperature_is_followed_only_under_a_limit(tmp_path, gpus, world):
    prefs = Prefs(bd_gpu_max_temperature=80)
    async with running(tmp_path, prefs=prefs, state=with_a_task(world)) as host:
        await host.until(lambda: (host.readings.gpu_temperature or 0) >= 71)
        host.loop.post(PrefsRead(Prefs()))
        await host.until(lambda: host.readings.gpu_temperature is None)


def test_without_tasks_little_is_sampled_and_seldom(world):
    assert needed(world.state, world.now).probes - {"session"} == {"idle", "battery", "metered"}
    assert needed(world.state, world.now).period("idle") == 10
    world.given_running_task()
    assert needed(world.state, world.now).probes >= {"load", "memory"}
    assert needed(world.state, world.now).period("idle") == 10  # only limits on memory depend on it
    world.feed(PrefsRead(Prefs(run_if_user_active=False)))
    assert needed(world.state, world.now).period("idle") == 1


@asynchronous
async def test_relayed_input_reaches_the_engine(tmp_path):
    async with running(tmp_path, replace(QUICK, ignore_tty=("/dev",))) as host:
        assert host.readings.last_input_at is None
        before = time.time()
        await host.rpc("bd_report_idle", "<idle_seconds>100</idle_seconds><source>X11</source>")
        await host.until(lambda: host.readings.idle_source == "X11")
        assert before - 101 < host.readings.last_input_at < time.time() - 99


@asynchronous
async def test_a_gui_can_report_power_and_names_until_a_reset(tmp_path):
    async with running(tmp_path) as host:
        found = host.info
        status = "<battery_charge_pct>35</battery_charge_pct><device_name>Tab</device_name>"
        await host.rpc("report_device_status", f"<device_status>{status}</device_status>")
        await host.rpc(
            "set_host_info", "<host_info><product_name>A &amp; B</product_name></host_info>"
        )
        assert (host.readings.on_batteries, host.readings.battery_percent) == (True, 35)
        assert (host.info.domain_name, host.info.product_name) == ("Tab", "A & B")

        await host.rpc("reset_host_info")
        assert (host.info.domain_name, host.info.product_name) == (
            found.domain_name,
            found.product_name,
        )


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("bd_report_idle", "", "idle_seconds"),
        ("bd_report_idle", "<idle_seconds>-1</idle_seconds>", "from 0"),
        ("bd_report_idle", "<idle_seconds>nan</idle_seconds>", "idle_seconds"),
        ("set_host_info", "", "Missing host_info"),
        ("set_host_info", f"<host_info><os_name>{'x' * 256}</os_name></host_info>", "255 bytes"),
        (
            "report_device_status",
            "<device_status><battery_charge_pct>101</battery_charge_pct></device_status>",
            "0 to 100",
        ),
    ],
    ids=range(6),
)
@asynchronous
async def test_a_bad_report_is_refused_with_its_cause(tmp_path, name, body, cause):
    async with running(tmp_path) as host:
        with pytest.raises((Refusal, ProtocolError), match=cause):
            await host.rpc(name, body)


@asynchronous
async def test_a_projects_disk_use_includes_its_slots(tmp_path, world):
    state = with_a_task(world)
    slot = next(iter(state.tasks)).slot
    root = tree(tmp_path / "data", {f"projects/{PROJECT}/a": "x" * 99, f"slots/{slot}/b": "x" * 9})
    tree(root, {f"scratch/{slot}/c": "x"})
    async with running(root, state=state) as host:
        usage = parse(DiskUsageSummary, await host.rpc("get_disk_usage"))
        assert [(p.master_url, p.disk_usage) for p in usage.projects] == [(URL, 112)]
        await host.until(lambda: host.info.d_free == host.readings.disk.free)


@asynchronous
async def test_every_probe_gives_its_source_or_its_reason(tmp_path):
    async with running(tmp_path) as host:
        probes = {
            probe.name: probe for probe in parse(Probes, await host.rpc("bd_get_probes")).probes
        }

    assert probes.keys() >= {
        "processor",
        "CUDA",
        "OpenCL",
        "podman",
        "benchmark",
        "idle",
        "battery",
    }
    assert all(probe.detail and probe.works == bool(probe.source) for probe in probes.values())
    assert probes["load"].works
    assert not probes["metered"].works


@asynchronous
async def test_an_announced_sleep_pauses_everything_even_if_no_waking_follows(
    tmp_path, monkeypatch
):
    async with running(tmp_path) as host:

        def asleep():
            allowed = host.state.allowance.value
            return {allowed.computing.blocked_by, allowed.transfers.blocked_by} == {
                SuspendReason.OS
            }

        watcher = host.context.driver(HostDriver).watcher
        watcher.note_sleep(True)
        await host.until(asleep)
        watcher.note_sleep(False)
        await host.until(lambda: not asleep())

        monkeypatch.setattr("boinc_desktop.core.drivers.sensors.SLEEP_TIMEOUT", 0)
        watcher.note_sleep(True)
        await host.loop.ask(Logged("told"))
        await host.until(lambda: not host.readings.sleeping)


@asynchronous
async def test_a_gpu_that_tasks_cannot_use_is_not_announced(tmp_path, gpus, monkeypatch):
    monkeypatch.setenv("GPU_FAULT", "needs the session")
    monkeypatch.setenv("SESSION", "which no task inherits")
    async with running(tmp_path, replace(QUICK, no_opencl=True)) as host:
        await host.until(lambda: "CUDA is not used" in host.log)
        assert "it works here, but not for a task: cuInit failed with CUDA error 304" in host.log
        assert not host.state.host.value.gpus


@asynchronous
async def test_a_driver_that_prints_half_a_line_is_still_used(tmp_path, gpus, monkeypatch):
    monkeypatch.setenv("GPU_FAULT", "talks")
    async with running(tmp_path, replace(QUICK, no_opencl=True)) as host:
        await host.until(lambda: host.state.host.value.gpus or "CUDA is not used" in host.log)
        assert host.state.host.value.gpus and "could not be tried" not in host.log


@asynchronous
async def test_gpus_are_looked_for_again_on_returning_to_the_console(tmp_path, monkeypatch):
    now, looks = [Session.CONSOLE], []

    async def look(driver):
        looks.append(now[0])

    monkeypatch.setitem(sampler.PERIODS, "session", 0.02)
    monkeypatch.setattr(sampler, "RESTING_PERIOD", 0.02)
    monkeypatch.setattr(system._Sensors, "session", lambda _: Answer(now[0], "a stand-in"))
    monkeypatch.setattr(HostDriver, "_detect", look)
    async with running(tmp_path) as host:
        for now[0] in (Session.CONSOLE, Session.REMOTE, Session.DISCONNECTED, Session.CONSOLE):
            await host.until(lambda: host.readings.session is now[0])
        await host.until(lambda: len(looks) > 1)
    assert looks == [Session.CONSOLE] * 2
