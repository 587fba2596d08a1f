"""Stand-ins for what a computer may have."""

import shutil
import subprocess
from pathlib import Path

import pytest


def tree(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(f"{content}\n".encode())
    return root


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def needs(*programs):
    absent = [name for name in programs if not shutil.which(name)]
    return pytest.mark.skipif(bool(absent), reason=f"needs {', '.join(absent)}")


def build_gpu_libraries(folder):
    """One library that answers under the names of the CUDA driver, NVML and OpenCL."""
    source = Path(__file__).with_name("gpus.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", folder / "libcuda.so.1", source], check=True)
    for name in ("libnvidia-ml.so.1", "libOpenCL.so.1"):
        shutil.copy(folder / "libcuda.so.1", folder / name)
    return folder
