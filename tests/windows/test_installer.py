"""The Windows installer, for real. `make test-package-windows` runs this under Wine.

On Windows it changes the computer, so it runs only where WINDOWS_INSTALLER names the installer.
"""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from ctypes import byref, c_int, create_unicode_buffer
from ctypes.wintypes import BOOL, DWORD, HANDLE, HWND, LPARAM, LPCWSTR, LPVOID, MSG, UINT, WPARAM
from pathlib import Path

import pytest

from boinc_desktop import APP_NAME, __version__
from boinc_desktop.host import lock
from boinc_desktop.host.windows import (
    api,
    autostart,
    power_events,
    processes,
    service,
    service_control,
)
from boinc_desktop.host.windows.service_control import ServiceState
from tests.support.stock import StockDirectory, job
from tests.support.waiting import wait_until
from tests.windows.reasons import UNDER_WINE

INSTALLER = os.environ.get("WINDOWS_INSTALLER", "")
LISTING = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{APP_NAME}"
SAVER = api.HKCU, r"Control Panel\Desktop", "SCRNSAVE.EXE"
START_MENU = f"Microsoft/Windows/Start Menu/Programs/{APP_NAME}.lnk"
TIMEOUT = 600

pytestmark = [
    pytest.mark.long,
    pytest.mark.timeout(3600),
    pytest.mark.skipif(sys.platform != "win32" or not INSTALLER, reason="needs WINDOWS_INSTALLER"),
]


def place(variable, *parts):
    return Path(os.environ[variable], *parts)


def plain_environment():
    """As on a computer without Python."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "QT_", "WINEPATH"))}
    return kept | {"PATH": str(place("SYSTEMROOT", "System32"))}


def install(switches="", installer=INSTALLER):
    return subprocess.run(
        f'"{installer}" /S {switches}'.strip(), env=plain_environment()
    ).returncode


def until(condition, what):
    return wait_until(condition, what, timeout=TIMEOUT, interval=0.5)


def setup_log():
    log = place("TEMP", f"{APP_NAME} setup.log")
    return log.read_text("utf-16") if log.exists() else ""


class Installation:
    def __init__(self, folder, data, scratch):
        self.folder, self.data, self._scratch = folder, data, scratch
        self.level = "Level: " + ("account" if data.parent == place("PROGRAMDATA") else "token")

    def run(self, *words, status=0):
        command = [self.folder / "boinc-desktop.exe", *words]
        done = subprocess.run(
            command, env=plain_environment(), stdin=subprocess.DEVNULL, capture_output=True
        )
        output = (done.stdout + done.stderr).decode(errors="replace")
        assert done.returncode == status, output
        return output

    def has_our_preference(self):
        return re.search(r"\bcpu_usage_limit +37\b", self.run("prefs"))

    def doctors_report(self):
        command = [self.folder / "boinc-desktop.exe", "doctor"]
        done = subprocess.run(command, env=plain_environment(), capture_output=True)
        assert not done.stderr
        return " ".join(done.stdout.decode(errors="replace").split())

    def takes_over(self):
        """From a stock installation in its usual place."""
        usual = place("PROGRAMDATA", "BOINC")
        assert not usual.exists(), "BOINC is installed here"
        stock = StockDirectory(usual, "http://127.0.0.1:9/", "127.0.0.1_9")
        try:
            stock.project["suspended_via_gui"] = True
            stock.items.append(job("waiting"))
            stock.save()
            output = self.run("import", "--keep-autostart")
            assert "not a BOINC data directory" in self.run("import", self._scratch, status=1)
        finally:
            shutil.rmtree(usual)
        return "Alpha: host id 7, 1 task" in output and "Alpha" in self.run("projects")

    @contextlib.contextmanager
    def started(self, program, *words):
        command = [self.folder / program, *words]
        with subprocess.Popen(command, env=plain_environment()) as process:
            try:
                yield process
            finally:
                process.kill()

    def running(self):
        programs = map(processes.program_of, processes.processes())
        return sorted(each.name for each in programs if each and self.folder in each.parents)

    def uninstall(self, switches=""):
        """From a copy, as it would run by itself, but so that we can wait for it."""
        copy = shutil.copy(self.folder / "uninstall.exe", self._scratch)
        assert subprocess.run(f'"{copy}" /S {switches} _?={self.folder}').returncode == 0


def assert_nothing_is_left(installation):
    assert not installation.folder.exists() and not installation.running()
    for hive, menus in ((api.HKCU, "APPDATA"), (api.HKLM, "PROGRAMDATA")):
        assert api.reg_value(hive, LISTING, "DisplayName") is None
        assert not place(menus, START_MENU).exists()
    assert not autostart.starts_at_login() and APP_NAME not in api.reg_string(*SAVER)
    assert (
        service_control.state() is ServiceState.ABSENT
        and api.reg_value(api.HKLM, service.KEY, "Data") is None
    )


def assert_the_probe_ran(installation):
    def report():
        return (
            "Level: " in (output := installation.doctors_report())
            and "Level: ." not in output
            and output
        )

    output = until(report, "the probe")
    assert "It answers at" in output
    assert ("could read the account keys" if UNDER_WINE else installation.level) in output, output
    if "their own account" in output:
        assert "Some apps may fail" not in output


def installed(folder, data, scratch, switches):
    places = place("LOCALAPPDATA", "boinc-desktop"), place("PROGRAMDATA", APP_NAME)
    listed = any(api.reg_value(hive, LISTING, "DisplayName") for hive in (api.HKCU, api.HKLM))
    assert not listed and not any(map(Path.exists, places)), f"{APP_NAME} is here already"
    installation = Installation(folder, data, scratch)
    try:
        assert install(switches) == 0, setup_log()
        yield installation
    finally:
        if (folder / "uninstall.exe").exists():
            installation.uninstall("/DELETEDATA")
        shutil.rmtree(data, ignore_errors=True)


def windows_of(pid, parent=None):
    find = api.function("user32.FindWindowExW", HWND, HWND, HWND, LPCWSTR, LPCWSTR)
    found, window = {}, None
    while window := find(parent, window, None, None):
        if api.pid_of_window(window) == pid and api.function("user32.IsWindowVisible", BOOL, HWND)(
            window
        ):
            title = create_unicode_buffer(200)
            api.function("user32.InternalGetWindowText", c_int, HWND, LPVOID, c_int)(
                window, title, 200
            )
            found[window] = title.value
    return found


def shown_by(process):
    assert process.poll() is None, "it has ended"
    return windows_of(process.pid)


class TestForOneUser:
    """In order, on one installation."""

    @pytest.fixture(scope="class")
    @staticmethod
    def app(tmp_path_factory):
        scratch = tmp_path_factory.mktemp("installed")
        folder, data = scratch / "Zoë's programs", place("LOCALAPPDATA", "boinc-desktop")
        yield from installed(folder, data, scratch, f"/SCREENSAVER /D={folder}")

    def test_it_is_listed_and_starts_at_login_without_a_console(self, app):
        manager = app.folder / "boinc-desktop-manager.exe"
        assert api.reg_value(api.HKCU, LISTING, "DisplayVersion") == __version__
        assert api.reg_value(api.HKCU, autostart.RUN, APP_NAME) == f'"{manager}" --tray'
        assert place("APPDATA", START_MENU).exists()
        assert Path(api.reg_value(*SAVER)).samefile(app.folder / f"{APP_NAME}.scr")
        for program in (manager, Path(api.reg_value(*SAVER))):
            image = program.read_bytes()
            assert image[int.from_bytes(image[60:64], "little") + 92] == 2  # the GUI subsystem

    def test_our_code_comes_compiled(self, app):
        assert any((app.folder / "lib/boinc_desktop/__pycache__").glob("__init__.*.pyc"))

    def test_the_demo_validates_jobs(self, app):
        output = app.run("demo", "--headless")
        assert "both volunteers found energy" in output
        until(lambda: not app.running(), "the end of the demo's programs")

    def test_the_screensaver_shows_itself_until_a_key_is_pressed(self, app):
        post = api.function("user32.PostMessageW", BOOL, HWND, UINT, WPARAM, LPARAM)
        with app.started(f"{APP_NAME}.scr", "/s") as saver:
            window, *_ = until(lambda: shown_by(saver), "the screensaver")
            post(window, 0x100, 0x20, 0x390001)  # the space bar goes down
            assert saver.wait(TIMEOUT) == 0

    def test_its_preview_lasts_as_long_as_its_frame(self, app):
        takes = DWORD, LPCWSTR, LPCWSTR, DWORD, *[c_int] * 4, *[HANDLE] * 4
        create = api.function("user32.CreateWindowExW", HWND, *takes)
        frame = create(0, "Static", "", 0x90000000, 0, 0, 152, 112, None, None, None, None)
        peek = api.function("user32.PeekMessageW", BOOL, LPVOID, HWND, UINT, UINT, UINT)

        def previews():
            while peek(byref(message := MSG()), None, 0, 0, 1):
                api.function("user32.DispatchMessageW", LPARAM, LPVOID)(byref(message))
            assert saver.poll() is None
            return windows_of(saver.pid, frame)

        with app.started(f"{APP_NAME}.scr", "/p", str(frame)) as saver:
            until(previews, "the preview")
            api.function("user32.DestroyWindow", BOOL, HWND)(frame)
            assert saver.wait(TIMEOUT) == 0

    def test_its_settings_open_and_close(self, app):
        with app.started(f"{APP_NAME}.scr", "/c") as saver:
            (window,) = until(lambda: shown_by(saver), "the settings")
            power_events.post(window, power_events.WM_CLOSE)
            assert saver.wait(TIMEOUT) == 0

    def test_an_upgrade_replaces_running_programs_and_keeps_data_and_choices(self, app):
        (stale := app.folder / "lib/of the old version").touch()
        autostart.start_at_login(None)
        with app.started("boinc-desktop-manager.exe") as manager:
            until((app.data / "gui_rpc_port").exists, "the core")
            until(lambda: windows_of(manager.pid), "the manager's window")
            app.run("prefs", "set", "cpu_usage_limit=37")
            until(lambda: "by Whetstone" in app.run("log"), "the benchmark")
            old_core = lock.holder(app.data)
            assert install() == 0, setup_log()
            assert manager.poll() is not None
        until(lambda: lock.holder(app.data) not in (None, old_core), "the new core")
        until((app.data / "gui_rpc_port").exists, "its port")
        assert app.has_our_preference() and "boinc-desktop-manager.exe" in app.running()
        assert not stale.exists() and not autostart.starts_at_login()
        assert Path(api.reg_value(*SAVER)).exists()

    def test_the_doctor_finds_the_core_and_what_its_probe_confirmed(self, app):
        assert_the_probe_ran(app)

    def test_it_takes_over_from_a_stock_installation(self, app):
        assert app.takes_over()

    def test_a_second_kind_of_install_is_refused(self, app):
        assert install("/SERVICE") == 2 and "installed for you alone" in setup_log()
        assert service_control.state() is ServiceState.ABSENT

    def test_uninstalling_ends_the_core_in_order_and_keeps_only_the_data(self, app):
        app.run("resume")
        app.uninstall()
        assert_nothing_is_left(app)
        assert (app.data / "state.sqlite").exists() and not (app.data / "gui_rpc_port").exists()


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "lib").mkdir()
    assert install(f"/D={tmp_path}") == 2 and "holds other files" in setup_log()
    assert [each.name for each in tmp_path.iterdir()] == ["lib"]


@pytest.fixture
def as_service(tmp_path):
    folder, data = place("PROGRAMFILES", APP_NAME), place("PROGRAMDATA", APP_NAME)
    yield from installed(folder, data, tmp_path, "/SERVICE /NOLOGIN")


def test_the_service_runs_restarts_upgrades_and_goes_with_its_data(as_service, tmp_path):
    app = as_service
    assert service_control.state() is ServiceState.RUNNING and not autostart.starts_at_login()
    assert place("PROGRAMDATA", START_MENU).exists()
    app.run("prefs", "set", "cpu_usage_limit=37")
    app.run("quit")
    until(lambda: service_control.state() is ServiceState.STOPPED, "the service's end")
    app.run("resume")
    assert service_control.state() is ServiceState.RUNNING
    assert_the_probe_ran(app)
    assert app.takes_over() and service_control.state() is ServiceState.RUNNING
    old_core = lock.holder(app.data)

    assert install() == 0, setup_log()
    assert service_control.state() is ServiceState.RUNNING and lock.holder(app.data) not in (
        None,
        old_core,
    )
    assert (
        app.has_our_preference()
        and not place("LOCALAPPDATA", "boinc-desktop", "state.sqlite").exists()
    )

    app.uninstall("/DELETEDATA")
    assert_nothing_is_left(app)
    assert not app.data.exists()
