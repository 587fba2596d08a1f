"""Every device that an installed OpenCL platform offers.

BOINC's counterpart is `client/gpu_opencl.cpp`.
"""

import ctypes
import struct
import sys
from ctypes import byref, c_size_t, c_uint, c_uint64, c_void_p
from typing import Any

from ...protocol.host import OpenClInfo, PciInfo
from ..probe import ProbeUnavailable
from .devices import OpenClDevice
from .system import OPENCL, load

CL = {  # CL_* of cl.h and cl_ext.h
    "PLATFORM_VERSION": 0x0901,
    "PLATFORM_VENDOR": 0x0903,
    "DEVICE_TYPE_CPU": 2,
    "DEVICE_TYPE_GPU": 4,
    "DEVICE_TYPE_ACCELERATOR": 8,
    "DEVICE_VENDOR_ID": 0x1001,
    "DEVICE_MAX_COMPUTE_UNITS": 0x1002,
    "DEVICE_MAX_CLOCK_FREQUENCY": 0x100C,
    "DEVICE_SINGLE_FP_CONFIG": 0x101B,
    "DEVICE_GLOBAL_MEM_SIZE": 0x101F,
    "DEVICE_LOCAL_MEM_SIZE": 0x1023,
    "DEVICE_ENDIAN_LITTLE": 0x1026,
    "DEVICE_AVAILABLE": 0x1027,
    "DEVICE_EXECUTION_CAPABILITIES": 0x1029,
    "DEVICE_NAME": 0x102B,
    "DEVICE_VENDOR": 0x102C,
    "DRIVER_VERSION": 0x102D,
    "DEVICE_VERSION": 0x102F,
    "DEVICE_EXTENSIONS": 0x1030,
    "DEVICE_DOUBLE_FP_CONFIG": 0x1032,
    "DEVICE_HALF_FP_CONFIG": 0x1033,
    "DEVICE_COMPUTE_CAPABILITY_MAJOR_NV": 0x4000,
    "DEVICE_COMPUTE_CAPABILITY_MINOR_NV": 0x4001,
    "DEVICE_TOPOLOGY_AMD": 0x4037,
    "DEVICE_BOARD_NAME_AMD": 0x4038,
    "DEVICE_SIMD_PER_COMPUTE_UNIT_AMD": 0x4040,
    "DEVICE_SIMD_WIDTH_AMD": 0x4041,
    "DEVICE_SIMD_INSTRUCTION_WIDTH_AMD": 0x4042,
    "DEVICE_PCI_BUS_INFO_KHR": 0x410F,
}
_MAX_DEVICES = 64
_MAX_EXTENSIONS_LENGTH = 1023  # what servers keep


class _Properties:
    """The properties of a platform or a device. One that cannot be read is empty, or 0."""

    def __init__(self, query: Any, handle: c_void_p) -> None:
        self._query = query
        self.handle = handle

    def raw(self, key: str) -> bytes:
        size = c_size_t()
        if self._query(self.handle, CL[key], c_size_t(0), None, byref(size)):
            return b""
        buffer = ctypes.create_string_buffer(size.value)
        return b"" if self._query(self.handle, CL[key], size, buffer, None) else buffer.raw

    def text(self, key: str) -> str:
        return self.raw(key).partition(b"\0")[0].decode(errors="replace").strip()

    def number(self, key: str) -> int:
        return int.from_bytes(self.raw(key), sys.byteorder)


def devices() -> list[OpenClDevice]:
    library = load(OPENCL)
    platforms = _handles(library.clGetPlatformIDs)
    if not platforms:
        raise ProbeUnavailable("no OpenCL driver is installed")
    found = []
    for handle in platforms:
        platform = _Properties(library.clGetPlatformInfo, handle)
        vendor = platform.text("PLATFORM_VENDOR")
        for kind in (CL["DEVICE_TYPE_GPU"] | CL["DEVICE_TYPE_ACCELERATOR"], CL["DEVICE_TYPE_CPU"]):
            is_cpu = kind == CL["DEVICE_TYPE_CPU"]
            for index, each in enumerate(_handles(library.clGetDeviceIDs, handle, c_uint64(kind))):
                device = _Properties(library.clGetDeviceInfo, each)
                info = _describe(device, platform)
                found.append(OpenClDevice(index, info, vendor, is_cpu, _pci_address(device)))
    return found


def _handles(function: Any, *arguments: object) -> list[c_void_p]:
    handles, count = (c_void_p * _MAX_DEVICES)(), c_uint()
    failed = function(*arguments, _MAX_DEVICES, handles, byref(count))
    return [] if failed else [c_void_p(handle) for handle in handles[: count.value]]


def _describe(device: _Properties, platform: _Properties) -> OpenClInfo:
    extensions = device.text("DEVICE_EXTENSIONS")
    nvidia = "cl_nv_device_attribute_query" in extensions
    amd = "cl_amd_device_attribute_query" in extensions
    if len(extensions) > _MAX_EXTENSIONS_LENGTH:
        # Plan classes look for double precision here, so it must survive the cut.
        ordered = " ".join(sorted(extensions.split(), key=lambda name: "fp64" not in name))
        extensions = ordered[: _MAX_EXTENSIONS_LENGTH + 1].rpartition(" ")[0]

    def number_if(offered: bool, key: str) -> int:
        return device.number(key) if offered else 0

    return OpenClInfo(
        name=(amd and device.text("DEVICE_BOARD_NAME_AMD")) or device.text("DEVICE_NAME"),
        vendor=device.text("DEVICE_VENDOR"),
        vendor_id=device.number("DEVICE_VENDOR_ID"),
        available=bool(device.number("DEVICE_AVAILABLE")),
        half_fp_config=device.number("DEVICE_HALF_FP_CONFIG"),
        single_fp_config=device.number("DEVICE_SINGLE_FP_CONFIG"),
        double_fp_config=device.number("DEVICE_DOUBLE_FP_CONFIG"),
        endian_little=bool(device.number("DEVICE_ENDIAN_LITTLE")),
        execution_capabilities=device.number("DEVICE_EXECUTION_CAPABILITIES"),
        extensions=extensions,
        global_mem_size=device.number("DEVICE_GLOBAL_MEM_SIZE"),
        local_mem_size=device.number("DEVICE_LOCAL_MEM_SIZE"),
        max_clock_frequency=device.number("DEVICE_MAX_CLOCK_FREQUENCY"),
        max_compute_units=device.number("DEVICE_MAX_COMPUTE_UNITS"),
        nv_compute_capability_major=number_if(nvidia, "DEVICE_COMPUTE_CAPABILITY_MAJOR_NV"),
        nv_compute_capability_minor=number_if(nvidia, "DEVICE_COMPUTE_CAPABILITY_MINOR_NV"),
        amd_simd_per_compute_unit=number_if(amd, "DEVICE_SIMD_PER_COMPUTE_UNIT_AMD"),
        amd_simd_width=number_if(amd, "DEVICE_SIMD_WIDTH_AMD"),
        amd_simd_instruction_width=number_if(amd, "DEVICE_SIMD_INSTRUCTION_WIDTH_AMD"),
        opencl_platform_version=platform.text("PLATFORM_VERSION"),
        opencl_device_version=device.text("DEVICE_VERSION"),
        opencl_driver_version=device.text("DRIVER_VERSION"),
    )


def _pci_address(device: _Properties) -> PciInfo | None:
    extensions = device.text("DEVICE_EXTENSIONS")
    standard, amd = "cl_khr_pci_bus_info", "cl_amd_device_attribute_query"
    if standard in extensions and len(raw := device.raw("DEVICE_PCI_BUS_INFO_KHR")) == 16:
        domain, bus, slot, _ = struct.unpack("4I", raw)
        return PciInfo(bus, slot, domain)
    if amd in extensions and len(raw := device.raw("DEVICE_TOPOLOGY_AMD")) == 24:
        return PciInfo(bus_id=raw[21], device_id=raw[22])
    return None
