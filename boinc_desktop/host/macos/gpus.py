"""GPU libraries. Metal is not probed."""

import ctypes

from ..answers import CannotTell
from ..libraries import why_not_loaded

CUDA = "libcuda.dylib"
OPENCL = "/System/Library/Frameworks/OpenCL.framework/OpenCL"


def open_library(name: str) -> ctypes.CDLL:
    if name != OPENCL:
        raise CannotTell(f"{name} is not installed")  # NVIDIA's last driver was for macOS 10.13
    try:
        return ctypes.CDLL(name)
    except OSError as error:
        raise CannotTell(why_not_loaded(error)) from error


def any_present() -> bool:
    return True


def device_files(kind: str) -> tuple[str, ...]:
    """GPUs have no files here. Naming any device opens them all in the sandbox's profile."""
    return ("IOKit",)
