"""GPU libraries and device files."""

import ctypes
from pathlib import Path

from ...protocol.host import PciInfo
from ..answers import CannotTell
from .files import ROOT, text

CUDA = "libcuda.so.1"
OPENCL = "libOpenCL.so.1"

_PCI_VENDORS = {"ATI": "0x1002", "intel_gpu": "0x8086"}
_NVIDIA_SHARED = ("nvidiactl", "nvidia-uvm", "nvidia-uvm-tools")


def load(name: str) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(name)
    except OSError as error:
        absent = str(error).startswith(f"{name}: cannot open")
        raise CannotTell(f"{name} is not installed" if absent else str(error)) from error


def any_present(root: Path = ROOT) -> bool:
    """Whether the kernel knows of something that may be a GPU."""
    signs = ("proc/driver/nvidia", "dev/nvidiactl", "dev/dri", "dev/dxg", "dev/mali0")
    return any((root / sign).exists() for sign in signs)


def device_files(
    kind: str, pci: PciInfo | None, minor: int | None, root: Path = ROOT
) -> tuple[str, ...]:
    """What a task opens to use a device: its own files if they are known, else its vendor's."""
    dev = root / "dev"
    if kind == "NVIDIA":
        own = dev.glob("nvidia[0-9]*") if minor is None else [dev / f"nvidia{minor}"]
        files = [*own, *(dev / name for name in _NVIDIA_SHARED)]
    else:
        nodes = sorted((root / "sys/class/drm").glob("renderD*"))
        vendors = {node: text(node / "device/vendor") for node in nodes}
        if kind in _PCI_VENDORS:
            nodes = [node for node in nodes if vendors[node] == _PCI_VENDORS[kind]]
        else:
            nodes = [n for n in nodes if vendors[n] not in ("0x10de", *_PCI_VENDORS.values())]
        if pci:
            slot = f"{pci.domain_id:04x}:{pci.bus_id:02x}:{pci.device_id:02x}."
            nodes = [n for n in nodes if (n / "device").resolve().name.startswith(slot)] or nodes
        files = [dev / "dri" / node.name for node in nodes]
        if kind != "intel_gpu":
            files.append(dev / ("kfd" if kind == "ATI" else "mali0"))
    files.append(dev / "dxg")  # every GPU under WSL
    return tuple(f"/{file.relative_to(root)}" for file in sorted(files) if file.exists())
