"""This system's GPU libraries and device files."""

import ctypes
import os
import sys

from .variables import renumbers

if sys.platform == "win32":
    from ..windows.host_info import CUDA, OPENCL, any_present, device_files, open_library
elif sys.platform == "darwin":
    from ..macos.host_info import CUDA, OPENCL, any_present, device_files, open_library
else:
    from ..linux.gpus import CUDA, OPENCL, any_present, device_files, open_library

__all__ = ["CUDA", "OPENCL", "all_device_files", "any_present", "device_files", "load"]


def all_device_files() -> list[str]:
    """The files of every vendor's devices."""
    vendors = ("NVIDIA", "ATI", "intel_gpu", "any other")
    return sorted({file for vendor in vendors for file in device_files(vendor)})


def load(name: str) -> ctypes.CDLL:
    """Load a GPU library, first removing the variables that hide or renumber devices.

    Tasks do not inherit those variables, and the probe must number devices as tasks will.
    """
    for variable in list(filter(renumbers, os.environ)):
        del os.environ[variable]
    return open_library(name)
