import shutil

import pytest

from tests.host.helpers import build_gpu_libraries


@pytest.fixture(autouse=True)
def no_real_desktop(monkeypatch, tmp_path):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    for bus in ("SESSION", "SYSTEM"):
        monkeypatch.setenv(f"DBUS_{bus}_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")


@pytest.fixture(scope="session")
def gpu_libraries(tmp_path_factory):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    return build_gpu_libraries(tmp_path_factory.mktemp("gpus"))


@pytest.fixture
def gpus(gpu_libraries, monkeypatch):
    """Child processes find the GPUs of gpus.c."""
    monkeypatch.setenv("LD_LIBRARY_PATH", str(gpu_libraries))
