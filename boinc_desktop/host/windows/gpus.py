"""GPU libraries."""

import ctypes
import os
from pathlib import Path

from ..answers import CannotTell
from ..libraries import why_not_loaded
from . import api

CUDA = "nvcuda.dll"
OPENCL = "OpenCL.dll"


def open_library(name: str) -> ctypes.CDLL:
    if not _installed(name):
        raise CannotTell(f"{name} is not installed")
    try:
        library: ctypes.CDLL = api.library(name)
    except OSError as error:
        raise CannotTell(f"{name} did not load: {why_not_loaded(error)}") from error
    return library


def any_present() -> bool:
    """Whether a graphics driver has installed either library."""
    return _installed(CUDA) or _installed(OPENCL)


def device_files(kind: str) -> tuple[str, ...]:
    """Windows has none to hide."""
    return ()


def _installed(name: str) -> bool:
    return Path(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32", name).exists()
