"""NVIDIA GPUs: numbers and properties from the CUDA driver, the rest from NVML.

BOINC's counterpart is `client/gpu_nvidia.cpp`.
"""

import contextlib
import ctypes
from typing import Any

from msgspec.structs import replace

from ...protocol.host import CudaInfo, PciInfo
from ..probe import ProbeUnavailable
from .devices import CudaDevice
from .system import CUDA, load

ATTRIBUTES = {  # CU_DEVICE_ATTRIBUTE_* of cuda.h
    "MAX_THREADS_PER_BLOCK": 1,
    "MAX_BLOCK_DIM_X": 2,
    "MAX_BLOCK_DIM_Y": 3,
    "MAX_BLOCK_DIM_Z": 4,
    "MAX_GRID_DIM_X": 5,
    "MAX_GRID_DIM_Y": 6,
    "MAX_GRID_DIM_Z": 7,
    "MAX_SHARED_MEMORY_PER_BLOCK": 8,
    "TOTAL_CONSTANT_MEMORY": 9,
    "WARP_SIZE": 10,
    "MAX_PITCH": 11,
    "MAX_REGISTERS_PER_BLOCK": 12,
    "CLOCK_RATE": 13,
    "TEXTURE_ALIGNMENT": 14,
    "GPU_OVERLAP": 15,
    "MULTIPROCESSOR_COUNT": 16,
    "PCI_BUS_ID": 33,
    "PCI_DEVICE_ID": 34,
    "PCI_DOMAIN_ID": 50,
    "COMPUTE_CAPABILITY_MAJOR": 75,
    "COMPUTE_CAPABILITY_MINOR": 76,
}
_ERRORS = {
    100: "it sees no device",
    803: "the driver was updated; restart the computer",
    804: "the driver does not match this GPU",
}


class _Driver:
    def __init__(self) -> None:
        self._library = load(CUDA)

    def call(self, function: str, *arguments: object) -> None:
        if code := self._library[function](*arguments):
            cause = f" ({_ERRORS[code]})" if code in _ERRORS else ""
            raise ProbeUnavailable(f"{function} failed with CUDA error {code}{cause}")

    def get(self, function: str, *arguments: object, kind: Any = ctypes.c_int) -> int:
        result = kind()
        self.call(function, ctypes.byref(result), *arguments)
        return int(result.value)


def devices() -> list[CudaDevice]:
    driver = _Driver()
    driver.call("cuInit", 0)
    found, failure = [], None
    for number in range(driver.get("cuDeviceGetCount")):
        try:
            found.append(_describe(driver, number))
        except ProbeUnavailable as error:
            failure = error  # one card that fell off the bus must not hide the others
    if failure and not found:
        raise failure
    return [_with_nvml(device) for device in found]


def _describe(driver: _Driver, number: int) -> CudaDevice:
    device = driver.get("cuDeviceGet", number)
    name = ctypes.create_string_buffer(256)
    driver.call("cuDeviceGetName", name, len(name), device)
    values = {key: driver.get("cuDeviceGetAttribute", n, device) for key, n in ATTRIBUTES.items()}
    info = CudaInfo(
        have_cuda=True,
        cudaVersion=driver.get("cuDriverGetVersion"),
        totalGlobalMem=driver.get("cuDeviceTotalMem_v2", device, kind=ctypes.c_size_t),
        sharedMemPerBlock=values["MAX_SHARED_MEMORY_PER_BLOCK"],
        regsPerBlock=values["MAX_REGISTERS_PER_BLOCK"],
        warpSize=values["WARP_SIZE"],
        memPitch=values["MAX_PITCH"],
        maxThreadsPerBlock=values["MAX_THREADS_PER_BLOCK"],
        maxThreadsDim=" ".join(str(values[f"MAX_BLOCK_DIM_{axis}"]) for axis in "XYZ"),
        maxGridSize=" ".join(str(values[f"MAX_GRID_DIM_{axis}"]) for axis in "XYZ"),
        clockRate=values["CLOCK_RATE"],
        totalConstMem=values["TOTAL_CONSTANT_MEMORY"],
        major=values["COMPUTE_CAPABILITY_MAJOR"],
        minor=values["COMPUTE_CAPABILITY_MINOR"],
        textureAlignment=values["TEXTURE_ALIGNMENT"],
        deviceOverlap=values["GPU_OVERLAP"],
        multiProcessorCount=values["MULTIPROCESSOR_COUNT"],
    )
    pci = PciInfo(values["PCI_BUS_ID"], values["PCI_DEVICE_ID"], values["PCI_DOMAIN_ID"])
    return CudaDevice(number, name.value.decode(errors="replace"), info, pci)


def _with_nvml(device: CudaDevice) -> CudaDevice:
    """Add the driver's version and the free memory, if NVML works.

    NVML numbers devices its own way, so they are matched by PCI address.
    """
    import pynvml  # type: ignore[import-untyped]

    pci = device.pci
    with contextlib.suppress(pynvml.NVMLError, ValueError):
        pynvml.nvmlInit()
        major, minor, *_ = map(int, pynvml.nvmlSystemGetDriverVersion().split("."))
        device = replace(device, info=replace(device.info, drvVersion=major * 100 + min(minor, 99)))
        address = f"{pci.domain_id:08x}:{pci.bus_id:02x}:{pci.device_id:02x}.0"
        handle = pynvml.nvmlDeviceGetHandleByPciBusId(address)
        device = replace(device, free_memory=pynvml.nvmlDeviceGetMemoryInfo(handle).free)
    return device


def temperature() -> float:
    """The temperature of the hottest device, in degrees Celsius."""
    import pynvml

    degrees = []
    try:
        pynvml.nvmlInit()
        for index in range(pynvml.nvmlDeviceGetCount()):
            with contextlib.suppress(pynvml.NVMLError):
                handle = pynvml.nvmlDeviceGetHandleByIndex(index)
                degrees.append(_degrees(pynvml, handle))
    except pynvml.NVMLError as error:
        raise ProbeUnavailable(f"NVML: {error}") from error
    if not degrees:
        raise ProbeUnavailable("NVML knows no temperature")
    return float(max(degrees))


def _degrees(pynvml: Any, handle: object) -> int:
    """One device's temperature. Older drivers lack the first call, and CUDA 14 the second."""
    try:
        return int(pynvml.nvmlDeviceGetTemperatureV(handle, pynvml.NVML_TEMPERATURE_GPU))
    except (AttributeError, pynvml.NVMLError):
        return int(pynvml.nvmlDeviceGetTemperature(handle, pynvml.NVML_TEMPERATURE_GPU))
