"""This system's GPU libraries and device files."""

import ctypes
import os
import sys

if sys.platform == "win32":
    from ..windows.host_info import CUDA, OPENCL, any_present, device_files, open_library
elif sys.platform == "darwin":
    from ..macos.host_info import CUDA, OPENCL, any_present, device_files, open_library
else:
    from ..linux.gpus import CUDA, OPENCL, any_present, device_files, open_library

__all__ = ["CUDA", "OPENCL", "any_present", "device_files", "load"]

_RENUMBERING = ("CUDA_DEVICE_ORDER", "GPU_DEVICE_ORDINAL")


def load(name: str) -> ctypes.CDLL:
    """Load a GPU library, first removing the variables that hide or renumber devices.

    Tasks do not inherit those variables, and the probe must number devices as tasks will.
    """
    for variable in list(os.environ):
        if variable.endswith("_VISIBLE_DEVICES") or variable in _RENUMBERING:
            del os.environ[variable]
    return open_library(name)
