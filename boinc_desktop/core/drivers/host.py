"""Tells the engine what this computer is: its processor, GPUs, virtualisation programs and speed.

Probes that are slow or may crash run in child processes, and the engine hears again as each
answers. BOINC's counterparts are `client/gpu_detect.cpp` and `client/cs_benchmark.cpp`.
"""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from msgspec.structs import replace

from ...engine.engine import Changes
from ...engine.messages.host import HostProbed
from ...engine.messages.lifecycle import Logged, QuitRequested
from ...host import cache, host_info, probe_process, system
from ...host.benchmark.measure import measure
from ...host.gpus import nvidia, opencl
from ...host.gpus.devices import CudaDevice, OpenClDevice
from ...host.gpus.selection import choose
from ...host.gpus.system import all_device_files, any_present
from ...host.host_info import describe, platforms, presented, processor
from ...host.probe import ProbeUnavailable
from ...host.processor import Processor, ask_cpuinfo
from ...model.host import Host, Session
from ...policy.suspend import session_against_gpu
from ...protocol.config import Options
from ...protocol.host import HostInfo, Probe
from ..context import Context, Driver
from .sensors import SensorReader, SleepInhibitor
from .tasks import TaskDriver

T = TypeVar("T")

PROBE_TIMEOUT = 60.0
GPU_TIMEOUT = 3.0  # how long the start waits for GPUs; later ones join when they answer
BENCHMARK_SECONDS = 1.5
REVIEW_PERIOD = 3600.0


class HostDriver(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.watcher = SensorReader(context)
        self._sleep_inhibitor = SleepInhibitor(context, self.watcher)
        self._cache = cache.load(self.layout.root)
        self._options = Options()
        self._info = HostInfo()
        self._platforms: tuple[str, ...] = ()
        self._cuda: list[CudaDevice] = []
        self._opencl: list[OpenClDevice] = []
        self._versions: dict[str, str] = {}
        self._given = HostInfo()
        self._probes: dict[str, Probe] = {}
        self._posted: Host | None = None
        self._remarks: tuple[str, ...] = ()
        self._benchmark: asyncio.Task[None] | None = None
        self._detection: asyncio.Task[None] | None = None
        self._last_session: Session | None = None
        self._session = contextlib.ExitStack()

    async def start(self) -> None:
        self._options = self.context.state.options.value
        self._describe()
        info = self._info
        self._log(f"Processor: {info.p_ncpus} {info.p_vendor} {info.p_model}")
        self._log(f"OS: {info.os_name}: {info.os_version}")
        self._detection = self.spawn(self._detect())
        await self.watcher.start()
        await self._sleep_inhibitor.start()
        self._watch_session()
        if any_present():
            await asyncio.wait([self._detection], timeout=GPU_TIMEOUT)
        self._post()
        if self.context.flags.get("run_cpu_benchmarks") or self._benchmark_is_due():
            self.run_benchmark()
        self._last_session = self.watcher.session
        self.loop.listen(self._on_change)
        self.spawn(self._keep_current())

    async def close(self) -> None:
        await asyncio.gather(super().close(), self.watcher.close(), self._sleep_inhibitor.close())
        self._session.close()

    def run_benchmark(self) -> None:
        if not self._benchmark or self._benchmark.done():
            self.watcher.set_benchmarking(True)
            self._benchmark = self.spawn(self._run_benchmark())

    def reset(self) -> None:
        """Forget the names that a GUI gave, and probe it all again. Slow probes answer later."""
        self._given = HostInfo()
        self._cache = replace(self._cache, processor=None)
        self._describe()
        self._post()
        self._detect_again()

    def rename(self, given: HostInfo) -> None:
        """Use the names that a GUI gives for this computer and its system, until the next start."""
        fields = ("product_name", "domain_name", "os_name", "os_version")
        self._given = replace(self._given, **{f: v for f in fields if (v := getattr(given, f))})
        self._post()

    async def report(self) -> list[Probe]:
        """Every probe's source and finding, or why it cannot tell."""
        changing = [*await self.watcher.report(), await self._sleep_inhibitor.report()]
        if self._detection:
            await asyncio.wait([self._detection])
        benchmark = self._probes.get("benchmark") or Probe("benchmark", detail="it has not run")
        if known := self._known_benchmark():
            flops = f"{known.speed.fpops / 1e9:.2f} GFLOPS per CPU"
            benchmark = Probe("benchmark", known.speed.measured, known.speed.method, flops)
        return [*(self._probes | {"benchmark": benchmark}).values(), *changing]

    def _watch_session(self) -> None:
        soon = asyncio.get_running_loop().call_soon_threadsafe

        def on_end() -> None:
            soon(self.loop.post, QuitRequested())

        def on_sleep(sleeping: bool) -> None:
            soon(self.watcher.note_sleep, sleeping)

        try:
            self._session.enter_context(system.watching(on_end, on_sleep))
        except ProbeUnavailable as error:
            self._log(f"Sleep and shutdown will come without warning: {error}")

    def _on_change(self, changes: Changes) -> None:
        state = self.context.state
        before, self._options = self._options, state.options.value
        if _turned_off(before) != _turned_off(self._options):
            self._detect_again()
        self._follow_session(self.watcher.session)
        disk = state.readings.value.disk
        moved = disk and (disk.total, disk.free) != (self._info.d_total, self._info.d_free)
        if disk and moved:
            self._info = replace(self._info, d_total=disk.total, d_free=disk.free)
        if moved or state.options in changes:
            self._post()

    def _follow_session(self, session: Session | None) -> None:
        """Look for GPUs again in a changed session. While they are barred, the known ones stay."""
        before, self._last_session = self._last_session, session or self._last_session
        changed = before is not None and before is not self._last_session
        if changed and not session_against_gpu(session, self._options):
            self._detect_again()

    async def _keep_current(self) -> None:
        """Look again every hour: the time zone, the address and the benchmark go out of date."""
        while True:
            await asyncio.sleep(REVIEW_PERIOD)
            self._describe()
            await self._find_runtimes()  # tasks may be waiting for one to be installed
            if self._benchmark_is_due():
                self.run_benchmark()

    def _describe(self) -> None:
        cpu = processor()
        if known := cpu or self._cache.processor:
            source = "the kernel" if cpu else "py-cpuinfo"
            self._probes["processor"] = Probe("processor", True, source, known.model)
        self._info = describe(known or Processor(), self.layout.root)
        self._platforms = platforms()

    def _detect_again(self) -> None:
        if self._detection:
            self._detection.cancel()
        self._detection = self.spawn(self._detect())

    async def _detect(self) -> None:
        async with asyncio.TaskGroup() as group:
            for find in (self._find_gpus, self._find_runtimes, self._find_processor):
                group.create_task(find())
        self._post()

    async def _find_gpus(self) -> None:
        """Ask CUDA and OpenCL, each in its own process, so that a crash of one spares the other."""

        async def find(name: str, probe: Callable[[], list[T]], off: bool) -> list[T]:
            if off:
                self._probes[name] = Probe(name, detail="it is turned off in cc_config.xml")
                return []
            found = await self._try(name, self._usable_devices(name, probe))
            if found is not None:
                self._probes[name] = Probe(name, True, "the driver", f"{len(found)} found")
            elif "is not installed" not in self._probes[name].detail.partition(":")[0]:
                self._log(f"{name} is not used: {self._probes[name].detail}")
            return found or []

        no_gpus, no_opencl = _turned_off(self._options)
        async with asyncio.TaskGroup() as group:
            by_cuda = group.create_task(find("CUDA", nvidia.devices, no_gpus))
            by_opencl = group.create_task(find("OpenCL", opencl.devices, no_opencl))
        self._cuda, self._opencl = by_cuda.result(), by_opencl.result()
        if not no_gpus and not choose(self._cuda, self._opencl, self._options).remarks:
            hint = self.watcher.session is Session.SERVICE and any_present()
            self._log("No usable GPUs found" + ". Some drivers offer none to a service" * hint)
        self._post()

    async def _usable_devices(self, name: str, probe: Callable[[], list[T]]) -> list[T]:
        """The devices that a driver offers to a task in its sandbox.

        It is first asked outside. That costs less where there is no GPU, and NVIDIA's driver then
        makes its device files, which it cannot do in a sandbox.
        """
        if not (found := await probe_process.ask(probe, timeout=PROBE_TIMEOUT)):
            return found
        tasks = self.context.driver(TaskDriver)
        try:
            usable = await tasks.ask_in_sandbox(probe, all_device_files(), PROBE_TIMEOUT)
        except OSError as error:
            self._log(f"{name} could not be tried in the sandbox: {error.strerror}")
            return found
        except ProbeUnavailable as error:
            raise ProbeUnavailable(f"it works here, but not for a task: {error}") from error
        if len(usable) < len(found):
            self._log(f"Tasks can reach only {len(usable)} of {len(found)} {name} devices")
        return usable

    async def _find_runtimes(self) -> None:
        for program in host_info.PROGRAMS:
            version = self._versions[program] = (
                await self._try(program, host_info.version(program)) or ""
            )
            if version:
                self._probes[program] = Probe(program, True, f"{program} --version", version)
        self._post()

    async def _find_processor(self) -> None:
        if processor() or self._cache.processor:
            return
        if found := await self._try(
            "processor", probe_process.ask(ask_cpuinfo, timeout=PROBE_TIMEOUT)
        ):
            self._remember(replace(self._cache, processor=found))
            self._describe()

    async def _try(self, name: str, answer: Awaitable[T]) -> T | None:
        try:
            return await answer
        except ProbeUnavailable as error:
            self._probes[name] = Probe(name, detail=str(error))
            return None

    def _known_benchmark(self) -> cache.Benchmark | None:
        """The last benchmark of this processor, however old."""
        known = self._cache.benchmark
        return known if known and known.processor == self._info.p_model else None

    def _benchmark_is_due(self) -> bool:
        if self._options.skip_cpu_benchmarks:
            return False
        known = self._known_benchmark()
        failed = "benchmark" in self._probes
        return not failed and not (known and known.is_current(time.time()))

    async def _run_benchmark(self) -> None:
        self._log("Measuring the processor's speed")
        arguments = str(self.layout.root), self._info.p_ncpus, BENCHMARK_SECONDS
        self._probes.pop("benchmark", None)
        try:
            speed = await self._try(
                "benchmark", probe_process.ask(measure, *arguments, timeout=PROBE_TIMEOUT)
            )
            if not speed:
                self._log(f"The processor's speed is not known: {self._probes['benchmark'].detail}")
                return
            known = self._known_benchmark()
            if known and known.speed.measured and not speed.measured:
                self._log(f"Keeping the last measurement rather than {speed.method}")
                speed = known.speed
            result = cache.Benchmark(speed, time.time(), self._info.p_model)
            self._remember(replace(self._cache, benchmark=result))
            self._log(f"Speed per CPU: {speed.fpops / 1e9:.2f} GFLOPS, by {speed.method}")
            self._post()
        finally:
            self.watcher.set_benchmarking(False)

    def _remember(self, known: cache.Cache) -> None:
        self._cache = known
        cache.save(self.layout.root, known)

    def _post(self) -> None:
        options = self._options
        selection = choose(self._cuda, self._opencl, options)
        info = replace(
            presented(self._info, self._given, self._versions, options),
            coprocs=selection.coprocs,
            n_usable_coprocs=len(selection.gpus),
            opencl_cpu_prop=selection.opencl_cpus,
        )
        if known := self._known_benchmark():
            speed = known.speed
            info = replace(info, p_fpops=speed.fpops, p_iops=speed.iops, p_calculated=known.at)
        found = self._platforms[:1] if options.no_alt_platform else self._platforms
        names = tuple(dict.fromkeys(filter(None, found + options.alt_platform)))
        host = Host(info, names, selection.gpus, len(self._versions) < len(host_info.PROGRAMS))
        if host != self._posted:
            self._posted = host
            self.loop.post(HostProbed(host))
        for remark in selection.remarks:
            if remark not in self._remarks:
                self._log(remark)
        self._remarks = selection.remarks

    def _log(self, text: str) -> None:
        self.loop.post(Logged(text))


def _turned_off(options: Options) -> tuple[bool, bool]:
    """Whether CUDA and OpenCL are turned off.

    People turn GPUs off because a driver misbehaves, so then none is even loaded.
    """
    return options.no_gpus, options.no_gpus or options.no_opencl
