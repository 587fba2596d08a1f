"""Plan classes from a `plan_class_spec.xml` (BOINC's `sched/plan_class_spec.cpp`).

Each class is read as the client's settings files are. One with a mistake becomes `Unsupported`,
since without a condition it would suit the wrong hosts. So does one with a tag that `_Spec` lacks,
such as those for WSL, Android versions, project preferences or job numbers.
"""

import functools
import re
from collections.abc import Callable
from typing import Annotated

from msgspec import Struct

from boinc_desktop.protocol.codec import Tag, build, layout_of, locate, record
from boinc_desktop.protocol.config_reader import read_handwritten
from boinc_desktop.protocol.host import AtiCoproc, Coproc, NvidiaCoproc, OpenClInfo
from boinc_desktop.protocol.text_files import decode_file
from boinc_desktop.protocol.xml_reader import Element, ProtocolError, read

from ..errors import ProjectError
from .hosts import Host, Usage

PlanClass = Callable[[Host], Usage | None]

_MB = 1 << 20
_GPU_TYPES = {
    "nvidia": "NVIDIA",
    "amd": "ATI",
    "ati": "ATI",
    "intel": "intel_gpu",
    "apple": "apple_gpu",
}


@record("plan_class")
class _Spec(Struct, frozen=True):
    """A <plan_class>. Its fields are named after the tags, and a limit of 0 is no limit."""

    name: str
    disabled: bool = False
    os_regex: str = ""
    cpu_vendor_regex: str = ""
    cpu_model_regex: str = ""
    cpu_features: Annotated[tuple[str, ...], Tag("cpu_feature")] = ()
    min_os_version: float = 0
    max_os_version: float = 0
    min_libc_version: int = 0
    min_core_client_version: int = 0
    max_core_client_version: int = 0
    min_ncpus: float = 0
    max_threads: int = 1
    avg_ncpus: float = 0
    nthreads_cmdline: bool = False
    mem_usage_base_mb: float = 0
    mem_usage_per_cpu_mb: float = 0
    projected_flops_scale: float = 1
    gpu_type: str = ""
    cuda: bool = False
    cal: bool = False
    opencl: bool = False
    without_opencl: bool = False
    double_precision_fp: bool = False
    ngpus: float = 1
    cpu_frac: float = 0.1
    min_gpu_ram_mb: float = 0
    gpu_ram_used_mb: float = 0
    gpu_peak_flops_scale: float = 1
    min_gpu_peak_flops: float = 0
    max_gpu_peak_flops: float = 0
    min_driver_version: int = 0
    max_driver_version: int = 0
    min_cuda_version: int = 0
    max_cuda_version: int = 0
    min_nvidia_compcap: int = 0
    max_nvidia_compcap: int = 0
    min_opencl_version: int = 0
    max_opencl_version: int = 0
    virtualbox: bool = False
    is64bit: bool = False
    min_vbox_version: int = 0
    max_vbox_version: int = 0
    vm_accel_required: bool = False
    docker: bool = False


class Unsupported(Struct, frozen=True):
    """A class that we cannot read or check. It suits no host; the file's others work."""

    reason: str

    def __call__(self, _host: Host) -> None:
        return None


def read_plan_classes(data: bytes) -> dict[str, PlanClass]:
    classes = {}
    try:
        for element in locate("plan_classes", read(decode_file(data))).find_all("plan_class"):
            name, where = element.text_of("name"), f"the class at line {element.line}"
            if not element.closed or not name:
                raise ProtocolError(f"{where} lacks its name or its end tag")
            if name in classes:
                raise ProtocolError(f"{where} is the second named {name}")
            classes[name] = _read_class(element)
    except ProtocolError as error:
        raise ProjectError(f"plan_class_spec.xml cannot be read: {error}") from error
    return classes


def _read_class(element: Element) -> PlanClass:
    on_its_line = "\n" * (element.line - 1) + f"<plan_class>{element.raw}</plan_class>"
    reading = read_handwritten(_Spec, on_its_line)
    if reading.mistakes:
        return Unsupported(str(reading.mistakes[0]))
    for child in element.children:
        if child.tag not in layout_of(_Spec).by_tag:
            return Unsupported(f"line {child.line}: <{child.tag}> is not supported")
    spec = build(_Spec, read(reading.text))
    try:
        for pattern in (spec.os_regex, spec.cpu_vendor_regex, spec.cpu_model_regex):
            re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        return Unsupported(f"line {element.line}: a regular expression is wrong: {error}")
    return functools.partial(_usage, spec)


def _usage(spec: _Spec, host: Host) -> Usage | None:
    if spec.disabled or not _suits(spec, host) or not _has_virtualization(spec, host):
        return None
    return _gpu_usage(spec, host) if spec.gpu_type else _cpu_usage(spec, host)


def _suits(spec: _Spec, host: Host) -> bool:
    info = host.info
    libc = _version_number(r"\|libc (\d+)\.(\d+)", info.os_version, 100, 1)
    system = _version_number(
        r"\((\d+)\.(\d+)\.(\d+)\.(\d+)\)", info.os_version, 10**8, 10**6, 100, 1
    )
    system = system or _version_number(
        r"(?:\[|^(?!.*\[))(\d+)\.(\d+)\.(\d+)", info.os_version, 10**4, 100, 1
    )
    return bool(
        re.search(spec.os_regex, info.os_version)
        and re.search(spec.cpu_vendor_regex, info.p_vendor)
        and re.search(spec.cpu_model_regex, info.p_model)
        and set(map(str.lower, spec.cpu_features)) <= set(info.p_features.lower().split())
        and host.cpus >= spec.min_ncpus
        and libc >= spec.min_libc_version
        and _within(system, spec.min_os_version, spec.max_os_version)
        and _within(host.client_version, spec.min_core_client_version, spec.max_core_client_version)
    )


def _has_virtualization(spec: _Spec, host: Host) -> bool:
    """Whether the host has the VirtualBox or Docker that the class needs."""
    info = host.info
    if not spec.virtualbox:
        return bool(info.docker_version) or not spec.docker
    version = _version_number(
        r"^(\d+)\.(\d+)\.(\d+)(?!.*unusable)", info.virtualbox_version, 10**4, 100, 1
    )
    accelerated = {"vmx", "svm"} & set(
        info.p_features.split()
    ) and not info.p_vm_extensions_disabled
    return bool(
        _within(version, spec.min_vbox_version or 1, spec.max_vbox_version)
        and (accelerated or not spec.vm_accel_required)
        and spec.is64bit == ("64" in host.platforms[0])
    )


def _cpu_usage(spec: _Spec, host: Host) -> Usage | None:
    drivers = (one.opencl_cpu_info for one in host.info.opencl_cpu_prop)
    if spec.opencl and not any(_has_opencl(spec, driver) for driver in drivers):
        return None
    cpus = spec.avg_ncpus or max(min(spec.max_threads, host.cpus), 1)
    memory, words = 0.0, []
    if spec.mem_usage_per_cpu_mb:
        cpus_that_fit = (host.memory / _MB - spec.mem_usage_base_mb) / spec.mem_usage_per_cpu_mb
        if (cpus := int(min(cpus, cpus_that_fit))) < max(spec.min_ncpus, 1):
            return None
        memory = spec.mem_usage_base_mb + cpus * spec.mem_usage_per_cpu_mb
        words.append(f"--memory_size_mb {memory:.0f}")
    if spec.nthreads_cmdline:
        words.append(f"--nthreads {int(cpus)}")
    return Usage(
        peak_flops=host.flops * cpus * spec.projected_flops_scale,
        cpus=cpus,
        memory=memory * _MB,
        command_line=" ".join(words),
    )


def _gpu_usage(spec: _Spec, host: Host) -> Usage | None:
    kind = _GPU_TYPES.get(spec.gpu_type.lower(), spec.gpu_type)
    if (gpu := host.gpus.get(kind)) is None or not _gpu_suits(spec, gpu):
        return None
    count = spec.ngpus if spec.ngpus > 0 else 1.0
    speed = max(gpu.peak_flops, host.flops) * spec.gpu_peak_flops_scale * count
    # The CPU does `cpu_frac` of the operations while the GPU waits.
    on_cpu, on_gpu = spec.cpu_frac / host.flops, (1 - spec.cpu_frac) / speed
    return Usage(
        peak_flops=spec.projected_flops_scale / (on_cpu + on_gpu),
        cpus=spec.avg_ncpus or on_cpu / (on_cpu + on_gpu),
        gpu=kind,
        gpus=count,
        gpu_memory=(spec.gpu_ram_used_mb or spec.min_gpu_ram_mb) * _MB,
    )


def _gpu_suits(spec: _Spec, gpu: Coproc) -> bool:
    opencl = gpu.coproc_opencl if gpu.have_opencl else None
    memory, driver = float(opencl.global_mem_size if opencl else gpu.available_ram), 0
    if isinstance(gpu, NvidiaCoproc):
        cuda = gpu.cuda
        memory, driver = cuda.totalGlobalMem or memory, cuda.drvVersion
        capability = cuda.major * 100 + cuda.minor
        if not _within(capability, spec.min_nvidia_compcap, spec.max_nvidia_compcap):
            return False
        if spec.cuda and not _within(
            cuda.cudaVersion, spec.min_cuda_version or 1, spec.max_cuda_version
        ):
            return False
    elif isinstance(gpu, AtiCoproc):
        if spec.cal and not gpu.have_cal:
            return False
        driver = _version_number(r"(\d+)\.(\d+)\.(\d+)", gpu.CALVersion, 10**6, 10**4, 1)
    return (
        (not spec.opencl or (opencl is not None and _has_opencl(spec, opencl)))
        and not (spec.without_opencl and opencl)
        and memory >= spec.min_gpu_ram_mb * _MB
        and _within(gpu.peak_flops, spec.min_gpu_peak_flops, spec.max_gpu_peak_flops)
        # As in BOINC, a driver that gives no version passes.
        and (not driver or _within(driver, spec.min_driver_version, spec.max_driver_version))
    )


def _has_opencl(spec: _Spec, driver: OpenClInfo) -> bool:
    version = _version_number(r"(\d+)\.(\d+)", driver.opencl_device_version, 100, 1)
    doubles = bool(driver.double_fp_config) or not spec.double_precision_fp
    return doubles and _within(version, spec.min_opencl_version, spec.max_opencl_version)


def _version_number(pattern: str, text: str, *weights: int) -> int:
    """The numbers that `pattern` finds in `text`, weighted and summed. 0 if it finds none."""
    found = re.search(pattern, text[:255])
    return sum(int(n) * w for n, w in zip(found.groups(), weights, strict=True)) if found else 0


def _within(value: float, minimum: float, maximum: float) -> bool:
    return value >= minimum and (not maximum or 0 < value <= maximum)
