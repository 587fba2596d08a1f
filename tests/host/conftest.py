import shutil
import tempfile
from pathlib import Path

import pytest

from tests.host.helpers import build_gpu_libraries


@pytest.fixture(autouse=True)
def no_real_desktop(monkeypatch, tmp_path):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    for bus in ("SESSION", "SYSTEM"):
        monkeypatch.setenv(f"DBUS_{bus}_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")


@pytest.fixture(scope="session")
def gpu_libraries():
    """In a folder that apps may read, since GPUs are also probed as the user of apps."""
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    with tempfile.TemporaryDirectory(prefix="boinc-test-") as folder:
        Path(folder).chmod(0o755)
        yield build_gpu_libraries(Path(folder))


@pytest.fixture
def gpus(gpu_libraries, monkeypatch):
    """Child processes find the GPUs of gpus.c."""
    monkeypatch.setenv("LD_LIBRARY_PATH", str(gpu_libraries))
