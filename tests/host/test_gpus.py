import asyncio
import ctypes
import platform
import re
from pathlib import Path

import psutil
import pytest
from msgspec.structs import replace

from boinc_desktop.host import probe_process
from boinc_desktop.host.gpus import nvidia, opencl, selection
from boinc_desktop.host.gpus.devices import CudaDevice, OpenClDevice
from boinc_desktop.host.gpus.selection import choose
from boinc_desktop.host.gpus.variables import driver_variables
from boinc_desktop.host.linux.gpus import device_files, open_library
from boinc_desktop.host.probe import ProbeUnavailable
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.config import DeclaredCoproc, Options
from boinc_desktop.protocol.host import CudaInfo, OpenClInfo, PciInfo
from boinc_desktop.protocol.xml_reader import read
from tests.host.helpers import tree

GB = 2**30


def ask(probe, timeout=60):
    return asyncio.run(probe_process.ask(probe, timeout=timeout))


@pytest.fixture(scope="module")
def found(gpu_libraries):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LD_LIBRARY_PATH", str(gpu_libraries))
        return ask(nvidia.devices), ask(opencl.devices)


def used(selected):
    return [(gpu.type, gpu.number) for gpu in selected.gpus]


def card(number, memory):
    info = CudaInfo(totalGlobalMem=memory, major=8, minor=6)
    return CudaDevice(number, "card", info, PciInfo(number))


def test_tasks_inherit_drivers_settings_but_not_other_programs_or_the_volunteers_caches():
    wanted = ["NEOReadDebugKeys", "OverrideGpuAddressSpace", "NEO_CACHE_PERSISTENT", "POCL_DEVICES"]
    others = ["NEO4J_AUTH", "NEO4J_HOME", "NEON_DATABASE_URL", "POCL_CACHE_DIR", "CUDA_CACHE_PATH"]
    assert list(driver_variables(dict.fromkeys(wanted + others, "1"))) == wanted


def test_servers_hear_of_the_best_nvidia_card(found):
    best = choose(*found, Options()).coprocs.cuda

    assert (best.count, best.name, best.available_ram) == (1, "NVIDIA GeForce RTX 4090", 23 * GB)
    assert (best.cuda.cudaVersion, best.cuda.drvVersion) == (12040, 55099)
    assert best.cuda.maxThreadsDim == "1002 1003 1004"
    assert best.coproc_opencl.name == best.name
    assert best.peak_flops == pytest.approx(82.6e12, rel=0.01)  # NVIDIA's published figure


def test_amd_intel_and_cpu_devices_come_from_opencl(found):
    selected = choose(*found, Options())

    assert used(selected) == [("NVIDIA", 0), ("ATI", 0), ("intel_gpu", 0)]
    assert (selected.coprocs.ati.name, selected.coprocs.ati.localRAM) == (
        "AMD Radeon RX 6800",
        16384,
    )
    assert selected.coprocs.ati.peak_flops == pytest.approx(16.17e12, rel=0.01)  # AMD's figure
    assert [cpu.opencl_cpu_info.name for cpu in selected.opencl_cpus] == ["Core i7"]


def test_each_librarys_number_for_a_card_leads_to_the_same_card(found):
    gpus = choose(*found, Options(use_all_gpus=True)).gpus
    assert [(gpu.number, gpu.opencl_index) for gpu in gpus] == [(0, 1), (1, 0), (0, 0), (0, 0)]


def test_opencl_tells_bus_addresses_in_two_ways(found):
    assert [device.pci for device in found[1] if device.pci] == [PciInfo(0x0C), PciInfo(0, 2)]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (Options(no_gpus=True), []),
        (Options(no_opencl=True), [("NVIDIA", 0)]),
        (Options(no_opencl=True, ignore_cuda_dev=(0,)), [("NVIDIA", 1)]),
        (Options(ignore_nvidia_dev=(0, 1), ignore_ati_dev=(0,)), [("intel_gpu", 0)]),
        (Options(ignore_intel_dev=(0,)), [("NVIDIA", 0), ("ATI", 0)]),
    ],
)
def test_options_turn_devices_off(found, options, expected):
    assert used(choose(*found, options)) == expected


def test_an_unused_card_is_explained(found):
    (remark,) = (remark for remark in choose(*found, Options()).remarks if "1060" in remark)
    assert "use_all_gpus" in remark


def test_cards_count_together_if_their_memory_is_alike():
    selected = choose([card(0, 6 * GB), card(1, 12 * GB), card(2, 10 * GB)], [], Options())
    assert used(selected) == [("NVIDIA", 1), ("NVIDIA", 2)]


def test_a_card_with_two_opencl_drivers_counts_once():
    device = OpenClDevice(0, OpenClInfo("Radeon", "AMD", available=True), pci=PciInfo(3))
    assert used(choose([], [device, device], Options())) == [("ATI", 0)]
    assert len(choose([], [device, replace(device, pci=PciInfo(4))], Options()).gpus) == 2


def device(name, vendor, index=0, **figures):
    return OpenClDevice(index, OpenClInfo(name, vendor, available=True, **figures))


@pytest.mark.parametrize(
    ("system", "release", "metal"),
    [("Darwin", "21.6.0", 0), ("Darwin", "23.4.0", 3), ("Darwin", "25.0.0", 4), ("Linux", "26", 0)],
)
def test_an_apple_gpu_has_the_type_that_projects_send_work_for(monkeypatch, system, release, metal):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "release", lambda: release)
    chip = device("Apple M2", "Apple", max_compute_units=10, max_clock_frequency=1000)
    selected = choose([], [chip], Options())

    assert used(selected) == [("apple_gpu", 0)]
    sent = read(emit(selected.coprocs)).find("coprocs").find("coproc_apple_gpu")
    figures = map(sent.text_of, ("model", "count", "ncores", "have_opencl", "metal_support"))
    assert list(figures) == ["Apple M2", "1", "10", "1", str(metal)]
    assert not choose([], [chip], Options(ignore_apple_dev=(0,))).gpus


def test_an_nvidia_card_that_only_opencl_finds_has_its_capability_and_memory():
    def geforce(index, major, minor):
        capability = {"nv_compute_capability_major": major, "nv_compute_capability_minor": minor}
        return device("GeForce", "NVIDIA Corporation", index, global_mem_size=8 * GB, **capability)

    selected = choose([], [geforce(0, 6, 1), geforce(1, 8, 6)], Options())

    assert used(selected) == [("NVIDIA", 1)]  # work for the newer one might not run on the other
    info = selected.coprocs.cuda.cuda
    assert (info.major, info.minor, info.totalGlobalMem) == (8, 6, 8 * GB)
    assert not (info.have_cuda or info.cudaVersion or info.drvVersion)


def test_only_a_gpu_of_another_vendor_goes_by_its_opencl_vendor():
    gpus = choose([], [device("Mali-G610", "ARM"), device("Radeon", "AMD")], Options()).gpus
    assert [(gpu.type, gpu.opencl_vendor) for gpu in gpus] == [("Mali-G610", "ARM"), ("ATI", "")]


def test_no_more_opencl_cpus_are_announced_than_a_scheduler_has_room_for():
    cpus = [replace(device("cpu", "Intel"), is_cpu=True)] * 5
    assert len(choose([], cpus, Options()).opencl_cpus) == 4


def test_declared_devices_are_offered_unless_the_type_exists(found):
    declared = (
        DeclaredCoproc("miner", 3, "2 0 x", 5e9),
        DeclaredCoproc("cuda", 4),
        DeclaredCoproc("CPU", 1),
        DeclaredCoproc("many", 10**9),
    )
    selected = choose(*found, Options(coproc=declared))

    counts = {name: coproc.count for name, coproc in selected.coprocs.by_type().items()}
    assert counts == {"NVIDIA": 1, "ATI": 1, "intel_gpu": 1, "miner": 3, "many": 64}
    assert [gpu.number for gpu in selected.gpus if gpu.type == "miner"] == [2, 0, 1]


def test_a_request_asks_per_type_and_leaves_out_bus_addresses(found):
    coprocs = choose(*found, Options()).coprocs
    request = coprocs.with_requests({"ATI": (600.0, 1.0, 5.0)})

    assert [coproc.req_secs for coproc in request.by_type().values()] == [0, 600, 0]
    assert "<pci_info>" in emit(coprocs)
    assert "<pci_info>" not in emit(request)


def test_an_absurd_peak_is_not_passed_on():
    assert selection.opencl_peak_flops("ATI", OpenClInfo()) == 1e11
    assert selection.cuda_peak_flops(CudaInfo(clockRate=2**31, multiProcessorCount=2**20)) == 1e11


@pytest.mark.parametrize(
    ("fault", "cause"), [("crash", "crashed"), ("mismatch", "restart the computer")]
)
def test_a_failing_driver_is_named_and_harms_nothing(gpus, monkeypatch, fault, cause):
    monkeypatch.setenv("GPU_FAULT", fault)
    with pytest.raises(ProbeUnavailable, match=cause):
        ask(nvidia.devices)


def test_a_hanging_driver_is_ended(gpus, monkeypatch):
    monkeypatch.setenv("GPU_FAULT", "hang")
    children, start = [], asyncio.create_subprocess_exec

    async def start_and_note(*command, **options):
        children.append(await start(*command, **options))
        return children[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", start_and_note)
    with pytest.raises(ProbeUnavailable, match="no answer within 1 s"):
        ask(nvidia.devices, timeout=1)
    (child,) = children
    assert not psutil.pid_exists(child.pid)


@pytest.mark.parametrize(("fault", "numbers"), [("lost", [1]), ("no-nvml", [0, 1])])
def test_a_partial_failure_leaves_the_rest_usable(gpus, monkeypatch, fault, numbers):
    monkeypatch.setenv("GPU_FAULT", fault)
    assert [device.number for device in ask(nvidia.devices)] == numbers


@pytest.mark.parametrize("driver", ["old", "cuda-14"])
def test_the_temperature_comes_from_whichever_function_the_driver_has(gpus, monkeypatch, driver):
    monkeypatch.setenv("GPU_FAULT", driver)
    assert ask(nvidia.temperature) == 71


def test_devices_are_numbered_as_a_task_will_see_them(gpus, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "1")
    assert [device.number for device in ask(nvidia.devices)] == [0, 1]


def test_a_task_is_shown_its_vendors_devices_and_no_others(tmp_path):
    nodes = {
        "renderD128": "0x8086",
        "renderD129": "0x1002",
        "renderD130": "0x10de",
        "renderD131": "",
    }
    names = ["nvidia0", "nvidia1", "nvidiactl", "nvidia-uvm", "nvidia-modeset", "kfd", "dri/card0"]
    tree(tmp_path / "dev", dict.fromkeys(names + [f"dri/{node}" for node in nodes], ""))
    tree(tmp_path / "sys/class/drm", {f"{node}/device/vendor": id for node, id in nodes.items()})

    def files(kind):
        return {name.removeprefix("/dev/") for name in device_files(kind, tmp_path)}

    assert files("NVIDIA") == {"nvidia0", "nvidia1", "nvidiactl", "nvidia-uvm"}
    assert files("ATI") == {"dri/renderD129", "kfd"}
    assert files("intel_gpu") == {"dri/renderD128"}
    assert files("Mali-G610") == {"dri/renderD131"}


def test_cuda_constants_are_those_of_the_header():
    header = Path("/usr/local/cuda/include/cuda.h")
    if not header.exists():
        pytest.skip("needs the CUDA toolkit's headers")
    declared = dict(re.findall(r"CU_DEVICE_ATTRIBUTE_(\w+)\s*= (\d+)", header.read_text()))
    assert {name: int(declared[name]) for name in nvidia.ATTRIBUTES} == nvidia.ATTRIBUTES


def test_a_missing_library_is_called_so_in_a_bundle_too(monkeypatch):
    real = ctypes.CDLL

    def as_pyinstaller_loads(name):
        try:
            return real(name)
        except OSError as error:
            raise OSError(f"Failed to load dynlib/dll {name!r}.") from error

    monkeypatch.setattr(ctypes, "CDLL", as_pyinstaller_loads)
    with pytest.raises(ProbeUnavailable, match=r"^libabsent\.so\.1 is not installed$"):
        open_library("libabsent.so.1")
