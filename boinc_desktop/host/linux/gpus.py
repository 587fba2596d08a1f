"""GPU libraries and device files on Linux."""

import ctypes
from pathlib import Path

from ..probe import ProbeUnavailable, why_not_loaded
from .procfs import ROOT, read_text

CUDA = "libcuda.so.1"
OPENCL = "libOpenCL.so.1"

_PCI_VENDORS = {"0x1002": "ATI", "0x8086": "intel_gpu", "0x10de": "NVIDIA"}
_NVIDIA_SHARED = ("nvidiactl", "nvidia-uvm", "nvidia-uvm-tools")


def open_library(name: str) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(name)
    except OSError as error:
        absent = (why := why_not_loaded(error)).startswith(f"{name}: cannot open")
        raise ProbeUnavailable(f"{name} is not installed" if absent else why) from error


def any_present(root: Path = ROOT) -> bool:
    """Whether the kernel knows of something that may be a GPU."""
    signs = ("proc/driver/nvidia", "dev/nvidiactl", "dev/dri", "dev/dxg", "dev/mali0")
    return any((root / sign).exists() for sign in signs)


def device_files(kind: str, root: Path = ROOT) -> tuple[str, ...]:
    """The files of all this vendor's devices.

    Drivers number only the devices that they can open, so hiding one would renumber the others.
    """
    dev = root / "dev"
    if kind == "NVIDIA":
        files = [*dev.glob("nvidia[0-9]*"), *(dev / name for name in _NVIDIA_SHARED)]
    else:
        files = [
            dev / "dri" / node.name
            for node in (root / "sys/class/drm").glob("renderD*")
            if _PCI_VENDORS.get(read_text(node / "device/vendor"))
            == (kind if kind in _PCI_VENDORS.values() else None)
        ]
        if kind != "intel_gpu":
            files.append(dev / ("kfd" if kind == "ATI" else "mali0"))
    files.append(dev / "dxg")  # every GPU under WSL
    return tuple(f"/{file.relative_to(root)}" for file in sorted(files) if file.exists())
