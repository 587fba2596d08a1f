"""The tarball in dist/, as an ordinary user finds it on a computer without Python."""

import configparser
import contextlib
import glob
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

import psutil
import pytest

from boinc_desktop import __version__
from tests.support.display import x_display
from tests.support.folders import ROOT
from tests.support.netns import private_network
from tests.support.waiting import wait_until

pytestmark = pytest.mark.long

NOBODY = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
PYTHONS = ("/usr/bin/python3*", "/usr/local/bin/python3*", "/usr/lib*/python3*")
at_each_level = pytest.mark.parametrize("level", ["namespaces", "landlock"])


def tarball():
    found = list((ROOT / "dist").glob(f"boinc-desktop-{__version__}-linux-*.tar.xz"))
    assert len(found) == 1, "run `make package` first"
    return found[0]


@dataclass
class Volunteer:
    bundle: Path
    home: Path
    level: str = "namespaces"

    def start(self, program, *arguments, environment=(), **options):
        computer = ["bwrap", "--unshare-user", "--dev-bind", "/", "/"]
        computer += ["--disable-userns"] if self.level == "landlock" else []
        for path in {Path(name).resolve() for pattern in PYTHONS for name in glob.glob(pattern)}:
            computer += ["--tmpfs", path] if path.is_dir() else ["--ro-bind", os.devnull, path]
        computer += ["--ro-bind", self.bundle, self.bundle]
        plain = {"PATH": "/usr/bin:/bin", "HOME": self.home, "TMPDIR": self.home, "LANG": "C.UTF-8"}
        return subprocess.Popen(
            [*computer, self.bundle / program, *arguments],
            env=plain | {"XDG_CONFIG_DIRS": self.home / "system"} | dict(environment),
            cwd=self.home,
            text=True,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, **NOBODY, **options},
        )

    def run(self, *command, typed=""):
        with self.start(*command, stdin=subprocess.PIPE) as program:
            output = program.communicate(typed)[0]
        assert program.returncode == 0, output
        return output

    @contextlib.contextmanager
    def running(self, *command, **options):
        with self.start(*command, **options) as wrapped:
            try:
                yield wrapped
            finally:
                for program in psutil.Process(wrapped.pid).children():
                    program.terminate()


@pytest.fixture
def volunteer():
    with tempfile.TemporaryDirectory(prefix="boinc-test-") as made:
        top = Path(made).resolve()
        top.chmod(0o755)
        for folder in (place := top / "My $cience 文件", home := top / "home"):
            folder.mkdir()
        if NOBODY:
            os.chown(home, NOBODY["user"], NOBODY["group"])
        subprocess.run(["tar", "-xf", tarball(), "-C", place], check=True)
        yield Volunteer(place / f"boinc-desktop-{__version__}", home)


def test_it_is_under_50_mb():
    assert tarball().stat().st_size < 50e6


@private_network
@at_each_level
def test_the_demo_runs_offline(volunteer, level):
    volunteer.level = level
    assert volunteer.run("/bin/sh", "-c", "python3 -V 2>/dev/null || echo none") == "none\n"
    output = volunteer.run("boinc-desktop", "demo", "--headless")
    assert float(re.search(r"You: ([\d.]+)", output)[1]) > 0
    assert re.search(rf"Sandbox +{level}", output)


SCIENCE = """#!/bin/sh
echo "$LD_LIBRARY_PATH" > out
cat HOME/diary >> out 2>/dev/null
python3 >> out <<END
import bz2, csv, ctypes, decimal, hashlib, lzma, multiprocessing, sqlite3, subprocess, sys
print(sqlite3.connect(":memory:").execute("select 6 * 7").fetchone()[0], flush=True)
subprocess.run([sys.executable, "-c", "import fractions; print(fractions.Fraction(2, 4))"])
END
"""


@private_network
@at_each_level
def test_the_wrapper_runs_a_plain_program_that_uses_python(volunteer, level):
    volunteer.level = level
    (volunteer.home / "diary").write_text("private\n")
    (volunteer.home / "science").write_text(SCIENCE.replace("HOME", str(volunteer.home)))

    def server(action, *arguments):
        return ("boinc-reference-server", action, "--dir", "lab", *arguments)

    volunteer.run(*server("init", "--name", "Lab"))
    volunteer.run(*server("add-app", "science", "science", "--kind", "plain"))
    alone = ("--min-quorum=1", "--initial-instances=1", "--max-errors=0", "--report-immediately")
    volunteer.run(*server("submit", "science", "first", "--count", "1", *alone))
    (data := volunteer.home / ".local/share/boinc-desktop").mkdir(parents=True)
    (data / "global_prefs_override.xml").write_text(
        "<global_preferences><suspend_cpu_usage>0</suspend_cpu_usage>"
        "<run_on_batteries>1</run_on_batteries><disk_min_free_gb>0.01</disk_min_free_gb>"
        "</global_preferences>"
    )
    if NOBODY:
        subprocess.run(["chown", "-R", str(NOBODY["user"]), volunteer.home], check=True)
    flags = ("--no_info_fetch", "--no_priority_change", "--skip_cpu_benchmarks")
    with (
        volunteer.running(*server("serve", "--port", "0")) as project,
        volunteer.running("boinc-desktop-core", "--redirectio", *flags),
    ):
        address = re.search(r"http://\S+", project.stdout.readline())[0]
        wait_until((data / "gui_rpc_port").exists, "the core")
        account = ("--create", "--user", "ada@example.org", "--name", "Ada", "--accept-terms")
        volunteer.run("boinc-desktop", "attach", address, *account, typed="a password\n")
        volunteer.run(*server("watch", "first"))
    volunteer.run(*server("collect", "first", "results"))

    libraries, *printed = next(volunteer.home.glob("results/*/out")).read_text().splitlines()
    assert printed == ["42", "1/2"]
    assert not [folder for folder in libraries.split(":") if folder.startswith("/")]


@contextlib.contextmanager
def window_of(volunteer):
    """Opens the manager, and gives `xdotool` for its display."""
    with x_display(volunteer.home.parent) as (display, _, _):

        def xdotool(*arguments):
            command = ["xdotool", *arguments]
            return subprocess.run(command, env=os.environ | display, capture_output=True).stdout

        with volunteer.running("boinc-desktop", environment=display) as manager:

            def shown():
                assert manager.poll() is None, manager.stdout.read()
                return xdotool("search", "--onlyvisible", "--name", "BOINC Desktop")

            wait_until(shown, "the window")
            yield xdotool


@private_network
def test_the_window_opens_and_starts_a_core_with_a_clean_environment(volunteer):
    with window_of(volunteer):
        wait_until((volunteer.home / ".local/share/boinc-desktop/gui_rpc_port").exists, "a core")
        program = str(volunteer.bundle / "boinc-desktop-core")
        core = next(p for p in psutil.process_iter(["exe"]) if p.info["exe"] == program)
        # Its own boot loader has kept what the manager passed on under this name.
        assert "LD_LIBRARY_PATH_ORIG" not in core.environ()
        assert "Qt" not in Path(f"/proc/{core.pid}/maps").read_text()
        volunteer.run("boinc-desktop", "quit")
    assert not list(volunteer.home.rglob("manager.log"))


@private_network
def test_a_damaged_manager_says_so_in_a_dialog(volunteer):
    (volunteer.bundle / "lib/boinc_desktop/manager/shell/tray.py").unlink()
    with window_of(volunteer) as xdotool:
        log = volunteer.home / ".local/state/boinc-desktop/log/manager.log"
        wait_until(lambda: log.exists() and "ModuleNotFoundError" in log.read_text(), "the log")
        search = ("search", "--onlyvisible", "--name", "BOINC Desktop")
        wait_until(lambda: len(xdotool(*search).split()) >= 2, "the dialog")


@private_network
def test_qt_can_be_replaced_as_the_licences_say(volunteer):
    lib = volunteer.bundle / "lib"
    for link in (*lib.glob("libpyside6*"), *lib.glob("libshiboken6*")):
        link.unlink()
    for wheel in ("PySide6", "shiboken6"):
        shutil.rmtree(lib / wheel)
        shutil.copytree(str(resources.files(wheel)), lib / wheel)
    with window_of(volunteer):
        pass


INVENTORY = """
import importlib, pathlib, ssl, sys
lib = pathlib.Path(sys.prefix, "lib")
sys.path.append(str(lib))
for source in [*lib.glob("boinc_desktop/**/*.py"), *lib.glob("server_reference/**/*.py")]:
    name = ".".join(source.relative_to(lib).with_suffix("").parts)
    if not any(word in name for word in ("windows", "macos", "__")):
        importlib.import_module(name)

import ctypes, keyring.backend, keyring.backends.SecretService, secretstorage
from boinc_desktop.host.benchmark import measure
assert "SecretService" in keyring.backend.metadata.entry_points(group="keyring.backends").names
assert ssl.get_default_verify_paths().capath and not list(lib.glob("libssl*"))
ctypes.CDLL(str(measure.PREBUILT))
"""


def test_nothing_that_is_loaded_late_is_missing(volunteer):
    volunteer.run("bin/python3", "-c", INVENTORY)
    for program in ("boinc-desktop", "boinc-desktop-core", "boinc-reference-server"):
        assert __version__ in volunteer.run(program, "--version")


def test_every_dependency_comes_with_its_licence(volunteer):
    licences = volunteer.bundle / "licenses"
    declared = (ROOT / "pyproject.toml").read_text().partition("dependencies = [")[2]
    names = re.findall(r'^ +"([\w-]+)(?!.*== .win32)', declared.partition("\n]")[0], re.MULTILINE)
    assert len(names) > 15
    for name in (*map(str.lower, names), "Python", "boinc-desktop", "libsqlite3-0"):
        assert any(path.stat().st_size for path in (licences / name).iterdir())
    assert "LESSER GENERAL PUBLIC LICENSE" in (licences / "Qt/LGPL-3").read_text()


def command_of(entry):
    parsed = configparser.ConfigParser(interpolation=None)
    parsed.read(entry, "utf-8")
    return shlex.split(parsed["Desktop Entry"]["Exec"].replace("\\\\$", "$"))


def test_it_adds_itself_to_the_menu_and_the_login_and_removes_itself(volunteer):
    menu = volunteer.home / ".local/share/applications/boinc-desktop.desktop"
    login = volunteer.home / ".config/autostart/boinc-desktop.desktop"
    volunteer.run("shortcuts", "add")
    assert (menu.exists(), login.exists()) == (True, False)
    volunteer.run("shortcuts", "add", "--at-login")

    volunteer.bundle = volunteer.bundle.rename(volunteer.bundle.with_name("moved"))
    volunteer.run("shortcuts", "add")
    program = str(volunteer.bundle / "boinc-desktop")
    assert (command_of(menu), command_of(login)) == ([program], [program, "--tray"])
    subprocess.run(["desktop-file-validate", menu, login], check=True)
    assert list(volunteer.home.rglob("apps/boinc-desktop.svg"))

    volunteer.run("shortcuts", "remove")
    assert not [path for path in volunteer.home.rglob("*") if path.is_file()]
