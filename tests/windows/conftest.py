import contextlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

collect_ignore_glob = [] if sys.platform == "win32" else ["test_*.py"]


@pytest.fixture(scope="session")
def native_app(tmp_path_factory):
    """The path of app.c's program. Under Wine, wine.sh has built it."""
    if built := os.environ.get("WINDOWS_TEST_APP"):
        return Path(built)
    program = tmp_path_factory.mktemp("app") / "app.exe"
    subprocess.run(["gcc", "-o", program, Path(__file__).with_name("app.c")], check=True)
    return program


@pytest.fixture
def make_rig(tmp_path, native_app):
    from boinc_desktop.model.launch import Level
    from tests.runtime.rig import Rig

    class WindowsRig(Rig):
        def native(self, line, **options):
            return self.start(native_app.read_bytes(), command_line=line, **options)

        def count(self, launch, name="ticks"):
            self.wait_for_file(launch, name)
            with self.in_slot(launch, name).open("rb") as file:
                return len(file.read())

    with contextlib.ExitStack() as rigs:

        def make(name="data", level=Level.TOKEN):
            (tmp_path / name).mkdir(exist_ok=True)
            return rigs.enter_context(contextlib.closing(WindowsRig(tmp_path / name, [level])))

        yield make


@pytest.fixture
def rig(make_rig):
    """At the strongest level that this system confirms."""
    return make_rig()


@pytest.fixture
def token_rig(rig):
    """Starts apps with a restricted token, even where the probe found that it does not hold."""
    runner = rig.tasks._runner
    runner._hello = runner._hello._replace(level="token")
    return rig
