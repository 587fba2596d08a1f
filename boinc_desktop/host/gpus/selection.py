"""Which of the GPUs found are offered to projects, and their peak FLOPS.

A scheduler request describes one device of each type, and gives a count. So by default only the
devices that are like the best one are used. Credit rests on peak FLOPS, so those follow the stock
client's formulas. BOINC's counterparts are `client/gpu_detect.cpp` and `lib/coproc.cpp`.
"""

import platform
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ...model.host import Gpu
from ...protocol.config import DeclaredCoproc, Options
from ...protocol.host import (
    AppleCoproc,
    AtiCoproc,
    Coproc,
    Coprocs,
    CudaInfo,
    NvidiaCoproc,
    OpenClCpu,
    OpenClInfo,
    PciInfo,
)
from .devices import CudaDevice, OpenClDevice
from .system import device_files

_DEFAULT_PEAK_FLOPS = 1e11  # for a device whose figures make no sense
_MAX_TYPES = 7
_MAX_DEVICES = 64
_MAX_OPENCL_CPUS = 4  # a scheduler has room for no more, and does not check
_TYPE_NAMES = {
    "nvidia": "NVIDIA",
    "cuda": "NVIDIA",
    "ati": "ATI",
    "amd": "ATI",
    "intel_gpu": "intel_gpu",
    "apple_gpu": "apple_gpu",
}


class GpuSelection(Struct, frozen=True):
    """The devices in use: `coprocs` as servers see them, and `gpus` one by one."""

    coprocs: Coprocs = Coprocs()
    gpus: tuple[Gpu, ...] = ()
    opencl_cpus: tuple[OpenClCpu, ...] = ()
    remarks: tuple[str, ...] = ()  # one per device: what it is, and why it is unused if it is


class _Candidate(Struct, frozen=True):
    """One GPU, with what CUDA and OpenCL each say of it."""

    gpu: Gpu
    generation: tuple[int, ...] = ()  # devices are alike only within one
    cuda: CudaDevice | None = None
    opencl: OpenClDevice | None = None
    pci: PciInfo | None = None

    def rank(self) -> tuple[object, ...]:
        return self.generation, self.gpu.memory, self.gpu.peak_flops

    def is_like(self, best: "_Candidate") -> bool:
        memory = best.gpu.memory
        return (
            self.generation == best.generation and 0.7 * memory <= self.gpu.memory <= 1.4 * memory
        )


def choose(
    cuda: Sequence[CudaDevice], opencl: Sequence[OpenClDevice], options: Options
) -> GpuSelection:
    """Select among the devices found, and add those that cc_config.xml declares."""
    opencl = [] if options.no_opencl else [device for device in opencl if device.info.available]
    cpus = tuple(OpenClCpu(d.platform_vendor, d.info) for d in opencl if d.is_cpu)[
        :_MAX_OPENCL_CPUS
    ]
    if options.no_gpus:
        return GpuSelection(opencl_cpus=cpus, remarks=("GPUs are turned off in cc_config.xml",))
    found = _candidates(cuda, [device for device in opencl if not device.is_cpu])
    remarks: list[str] = []
    used = {
        gpu_type: _select(gpu_type, group, options, remarks) for gpu_type, group in found.items()
    }
    for declared in options.coproc:
        gpu_type = _TYPE_NAMES.get(declared.type.lower(), declared.type)
        if gpu_type.lower() == "cpu" or used.get(gpu_type):
            remarks.append(f"The <coproc> {gpu_type} of cc_config.xml is ignored: that type exists")
        else:
            used[gpu_type] = list(_declared(gpu_type, declared))
            remarks.append(f"{gpu_type}: {len(used[gpu_type])} declared in cc_config.xml")
    used = dict([(gpu_type, group) for gpu_type, group in used.items() if group][:_MAX_TYPES])
    gpus = tuple(
        replace(c.gpu, device_files=device_files(gpu_type))
        for gpu_type, group in used.items()
        for c in group
    )
    return GpuSelection(_coprocs(used), gpus, cpus, tuple(remarks))


def _gpu_type(device: OpenClDevice) -> str:
    """BOINC's name for the device's type. Another vendor's device is a type of its own."""
    vendor = device.info.vendor
    if "NVIDIA" in vendor:
        return "NVIDIA"
    if any(name in vendor for name in ("AMD", "ATI", "Advanced Micro Devices")):
        return "ATI"
    if "intel" in vendor.lower():
        return "intel_gpu"
    return "apple_gpu" if "apple" in vendor.lower() else device.info.name


def _candidates(
    cuda: Sequence[CudaDevice], opencl: Sequence[OpenClDevice]
) -> dict[str, list[_Candidate]]:
    """The GPUs by type, each once even if several libraries or drivers list it."""
    found: dict[str, list[_Candidate]] = {}
    unmatched = [device for device in opencl if _gpu_type(device) == "NVIDIA"]
    for card in sorted(cuda, key=lambda card: (card.pci.domain_id, card.pci.bus_id)):
        # Without bus addresses, OpenCL lists cards of one name in the order of the bus.
        in_opencl = next(
            (t for t in unmatched if (t.pci == card.pci if t.pci else t.info.name == card.name)),
            None,
        )
        if in_opencl:
            unmatched.remove(in_opencl)
        info = card.info
        index = in_opencl.index if in_opencl else -1
        gpu = Gpu(
            "NVIDIA", card.number, card.name, cuda_peak_flops(info), info.totalGlobalMem, index
        )
        found.setdefault("NVIDIA", []).append(
            _Candidate(gpu, (info.major, info.minor), card, in_opencl, card.pci)
        )
    for device in opencl:
        gpu_type, prop = _gpu_type(device), device.info
        if cuda and gpu_type == "NVIDIA":
            continue
        group = found.setdefault(gpu_type, [])
        if device.pci and any(other.pci == device.pci for other in group):
            continue  # a second driver for the same card
        flops = opencl_peak_flops(gpu_type, prop)
        gpu = Gpu(gpu_type, len(group), prop.name, flops, prop.global_mem_size, device.index)
        if gpu_type not in _TYPE_NAMES.values():  # an app finds such a device by its vendor
            gpu = replace(gpu, opencl_vendor=prop.vendor)
        version = prop.opencl_device_version.removeprefix("OpenCL ").partition(" ")[0]
        generation = tuple(int(part) for part in version.split(".") if part.isdecimal())
        if gpu_type == "NVIDIA":
            generation = prop.nv_compute_capability_major, prop.nv_compute_capability_minor
        group.append(_Candidate(gpu, generation, None, device, device.pci))
    return {
        gpu_type: sorted(group, key=lambda c: c.gpu.number) for gpu_type, group in found.items()
    }


def _select(
    gpu_type: str, group: list[_Candidate], options: Options, remarks: list[str]
) -> list[_Candidate]:
    """The devices of one type that are used. It appends a line on each device to `remarks`."""
    ignored = {
        "NVIDIA": options.ignore_nvidia_dev + options.ignore_cuda_dev,
        "ATI": options.ignore_ati_dev,
        "intel_gpu": options.ignore_intel_dev,
        "apple_gpu": options.ignore_apple_dev,
    }.get(gpu_type, ())
    allowed = [candidate for candidate in group if candidate.gpu.number not in ignored]
    best = max(allowed, key=_Candidate.rank, default=None)
    used = [c for c in allowed if options.use_all_gpus or (best and c.is_like(best))]
    for candidate in group:
        gpu = candidate.gpu
        remark = f"{gpu_type} GPU {gpu.number}: {gpu.name}, {gpu.memory / 2**30:.1f} GB, "
        remark += f"{gpu.peak_flops / 1e9:.0f} GFLOPS peak"
        if candidate not in allowed:
            remark += " (ignored in cc_config.xml)"
        elif candidate not in used:
            remark += " (not used: unlike the best one; use_all_gpus would use it)"
        remarks.append(remark)
    return used[:_MAX_DEVICES]


def _declared(gpu_type: str, declared: DeclaredCoproc) -> Iterator[_Candidate]:
    """The devices of a <coproc> in cc_config.xml."""
    named = [int(word) for word in declared.device_nums.split() if word.isdecimal()]
    numbers = list(dict.fromkeys([*named, *range(_MAX_DEVICES)]))
    for number in numbers[: min(declared.count, _MAX_DEVICES)]:
        yield _Candidate(Gpu(gpu_type, number, gpu_type, _plausible_flops(declared.peak_flops)))


def _coprocs(used: dict[str, list[_Candidate]]) -> Coprocs:
    """The <coprocs> record: for each type, its best device and the count."""
    coprocs = Coprocs()
    for gpu_type, group in used.items():
        best = max(group, key=_Candidate.rank)
        prop = best.opencl.info if best.opencl else OpenClInfo()
        record: Coproc = Coproc(gpu_type)
        if gpu_type == "NVIDIA":
            addresses = tuple(candidate.pci for candidate in group if candidate.pci)
            record = NvidiaCoproc(
                cuda=best.cuda.info if best.cuda else _cuda_info_from(prop), pci_info=addresses
            )
        elif gpu_type == "ATI":
            clock = prop.max_clock_frequency
            record = AtiCoproc(localRAM=int(best.gpu.memory) >> 20, engineClock=clock)
        elif gpu_type == "intel_gpu":
            record = Coproc()
        elif gpu_type == "apple_gpu":
            metal = _metal_version()
            record = AppleCoproc(
                model=best.gpu.name,
                have_metal=bool(metal),
                ncores=prop.max_compute_units,
                metal_support=metal,
            )
        free = best.cuda.free_memory if best.cuda else None
        record = replace(
            record,
            count=len(group),
            name=best.gpu.name,
            available_ram=best.gpu.memory if free is None else free,
            peak_flops=best.gpu.peak_flops,
            have_opencl=best.opencl is not None,
            coproc_opencl=best.opencl.info if best.opencl else None,
        )
        if isinstance(record, NvidiaCoproc):
            coprocs = replace(coprocs, cuda=record)
        elif isinstance(record, AtiCoproc):
            coprocs = replace(coprocs, ati=record)
        elif isinstance(record, AppleCoproc):
            coprocs = replace(coprocs, apple_gpu=record)
        elif gpu_type == "intel_gpu":
            coprocs = replace(coprocs, intel_gpu=record)
        else:
            coprocs = replace(coprocs, others=(*coprocs.others, record))
    return coprocs


def _cuda_info_from(prop: OpenClInfo) -> CudaInfo:
    """The figures that plan classes read of an NVIDIA card, where only OpenCL has found it.

    CUDA's version and the driver's stay 0, so that no CUDA work comes.
    """
    return CudaInfo(
        totalGlobalMem=prop.global_mem_size,
        clockRate=prop.max_clock_frequency * 1000,
        major=prop.nv_compute_capability_major,
        minor=prop.nv_compute_capability_minor,
        multiProcessorCount=prop.max_compute_units,
    )


def _metal_version() -> int:
    """The version of Metal on Apple's own GPUs, which the system's release decides; 0 for none.

    Before macOS 13 the stock client finds none either.
    """
    release = platform.release().partition(".")[0]
    darwin = int(release) if platform.system() == "Darwin" and release.isdecimal() else 0
    return 4 if darwin >= 25 else 3 if darwin >= 22 else 0  # macOS 26 and 13


def _plausible_flops(flops: float) -> float:
    return flops if 0 < flops <= 1e15 else _DEFAULT_PEAK_FLOPS


def cuda_peak_flops(info: CudaInfo) -> float:
    per_clock = _nvidia_flops_per_clock(info.major, info.minor)
    return _plausible_flops(info.clockRate * 1e3 * info.multiProcessorCount * per_clock)


def opencl_peak_flops(gpu_type: str, info: OpenClInfo) -> float:
    megahertz = info.max_clock_frequency
    if gpu_type == "NVIDIA":
        capability = info.nv_compute_capability_major, info.nv_compute_capability_minor
        per_clock = _nvidia_flops_per_clock(*capability)
    elif gpu_type == "ATI":
        lanes = info.amd_simd_per_compute_unit * info.amd_simd_width
        per_clock = 2 * lanes * info.amd_simd_instruction_width or 80
    else:
        per_clock = 128 if "qualcomm" in info.vendor.lower() else 8
        megahertz = 1000 if megahertz == 1 else megahertz  # some drivers say 1 for "unknown"
    return _plausible_flops(megahertz * 1e6 * info.max_compute_units * per_clock)


def _nvidia_flops_per_clock(major: int, minor: int) -> int:
    """Operations per clock cycle of one multiprocessor, by compute capability."""
    match major, minor:
        case 1, _:
            return 8 * 3
        case 2, 0:
            cores = 32
        case ((0 | 2), _):
            cores = 48
        case 3, _:
            cores = 192
        case (6, 0) | (7, _) | (8, 0):
            cores = 64
        case _:
            cores = 128
    return cores * 2
