"""The Windows probes on Windows, or under Wine."""

import asyncio
import contextlib
import os
import queue
import re
import ssl
import subprocess
import sys
import time
import uuid
from ctypes.wintypes import BOOL, HANDLE, HWND, LPARAM, LPCWSTR, LPVOID, UINT, WPARAM
from pathlib import Path

import pytest

from boinc_desktop.host import host_info, lock, probe_process, stock_client
from boinc_desktop.host.gpus import nvidia, system
from boinc_desktop.host.probe import ProbeUnavailable
from boinc_desktop.host.sampler import PERIODS, Needs, Sampler
from boinc_desktop.host.system import inhibit_sleep, watching
from boinc_desktop.host.windows import api, autostart, power_events, processes, sensors
from boinc_desktop.model.host import Session

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@contextlib.contextmanager
def python(code, *arguments):
    """Runs until the block ends. The code prints a line when it is ready."""
    command = [sys.executable, "-c", f"import sys; {code}; input()", *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield process.stdout.readline().decode().strip()
        finally:
            process.communicate(b"\n")


def test_this_computer_is_described_in_the_stock_format(tmp_path):
    info = host_info.describe(host_info.processor(), tmp_path)
    assert re.fullmatch(r"Microsoft Windows (1\d|Server \w+)", info.os_name)
    assert re.fullmatch(r".*(x64|ARM64) Edition, \(10\.00\.\d{5}\.00\)", info.os_version)
    assert info.p_ncpus == os.cpu_count() and info.m_swap >= info.m_nbytes > 2**28
    if host_info.platforms()[0] == "windows_x86_64":
        # Windows has asked the processor too.
        identifier, _, vendor = os.environ["PROCESSOR_IDENTIFIER"].partition(" ")[2].partition(", ")
        assert info.p_model.endswith(f"[{identifier}]") and info.p_vendor == vendor
        assert {"sse2", "pni", "lm"} <= set(info.p_features.split())


def test_a_directory_in_use_is_refused_until_its_client_ends(tmp_path):
    (folder := tmp_path / "Zoë 数据").mkdir()
    hold = "import os, pathlib; from boinc_desktop.host import lock"
    hold += "; held = lock.acquire(pathlib.Path(sys.argv[1])); print(os.getpid(), flush=True)"
    assert lock.holder(folder) is None
    with python(hold, folder) as pid:
        assert lock.holder(folder) == int(pid)
        with pytest.raises(lock.AlreadyRunning, match=rf"process {pid}\b"):
            lock.acquire(folder)
    assert lock.holder(folder) is None
    lock.acquire(folder).release()


def test_an_app_that_still_has_its_slot_is_noticed(tmp_path):
    (tmp_path / "slots/0").mkdir(parents=True)
    with (tmp_path / "slots/0/boinc_lockfile").open("w"):
        assert stock_client.app_in(tmp_path) == "a science app"
    assert stock_client.app_in(tmp_path) is None


def test_exclusive_programs_match_with_or_without_exe_but_not_our_own():
    names = frozenset({"services", "services.exe", "absent.exe"})
    assert processes.running(names, os.getpid()).value == {"services", "services.exe"}
    with python("import os; print(os.getpid(), flush=True)") as pid:
        assert int(pid) in processes.process_tree(processes.processes(), os.getpid())
        assert processes.program_of(int(pid)).name.lower() == "python.exe"


def test_the_process_list_has_true_times():
    before = time.process_time()
    assert before - 0.1 <= processes.processes()[os.getpid()].cpu_time <= time.process_time() + 0.1


def test_every_probe_answers_or_says_why_not():
    with contextlib.closing(Sampler()) as sampler:
        readings = sampler.sample(Needs(frozenset(PERIODS)))
        probes = sampler.report()
    assert len(probes) == len(PERIODS) and readings.memory_available > 0
    assert [probe for probe in probes if not probe.detail or "Error" in probe.detail] == []


def test_the_session_is_told_from_its_state_and_protocol():
    found = [sensors.session_from(*each) for each in ((0, 0), (0, 2), (4, 0), (4, 2))]
    assert found == [Session.CONSOLE, Session.REMOTE, Session.DISCONNECTED, Session.DISCONNECTED]


def test_windows_says_how_this_session_is_connected():
    remote = api.function("user32.GetSystemMetrics", UINT, UINT)(0x1000)  # SM_REMOTESESSION
    session = sensors.WindowsSensors(Path()).session().value
    assert session is not (Session.CONSOLE if remote else Session.REMOTE)


def test_a_child_tells_that_a_gpu_library_is_missing():
    if Path(os.environ["SYSTEMROOT"], "System32", system.CUDA).exists():
        pytest.skip("this computer has NVIDIA's driver")
    with pytest.raises(ProbeUnavailable, match=r"nvcuda\.dll is not installed"):
        asyncio.run(probe_process.ask(nvidia.devices, timeout=120))


def test_sleep_is_held_off_or_the_reason_given():
    try:
        inhibit_sleep("Testing").close()
    except ProbeUnavailable as error:
        pytest.skip(f"Wine has no power requests: {error}")


def test_starting_at_login_follows_the_users_choice_in_settings():
    import winreg

    command = [r"C:\Zoë's programs\manager.exe", "--dir", "D:\\my data\\"]
    autostart.start_at_login(command)
    line = api.reg_value(api.HKCU, autostart.RUN, "BOINC Desktop")
    assert line == r'''"C:\Zoë's programs\manager.exe" --dir "D:\my data\\"'''
    assert autostart.starts_at_login()
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, autostart.APPROVED) as approved:
        winreg.SetValueEx(approved, "BOINC Desktop", 0, winreg.REG_BINARY, b"\3" + bytes(11))
    assert not autostart.starts_at_login()
    autostart.start_at_login(command)
    with pytest.raises(OSError, match="260 characters"):
        autostart.start_at_login(["x" * 300])
    assert autostart.starts_at_login()
    autostart.start_at_login(None)
    assert not autostart.starts_at_login()


def test_a_stock_installation_is_found_with_its_client_and_its_autostart(
    registry_key, tmp_path, monkeypatch
):
    monkeypatch.setattr(api, "HKLM", api.HKCU)
    for name, value in {
        "STOCK_SETUP": registry_key,
        "STOCK_SERVICE": registry_key,
        "RUN": rf"{registry_key}\Run",
        "STOCK_MUTEX": registry_key[9:],
    }.items():
        monkeypatch.setattr(autostart, name, value)
    (tmp_path / "client_state.xml").touch()
    api.set_reg_value(api.HKCU, registry_key, "DATADIR", f"{tmp_path}\\")
    assert stock_client.find_data_dir() == tmp_path
    assert stock_client.user_of(tmp_path) is None and stock_client.autostart(tmp_path) is None

    create = api.function("kernel32.CreateMutexW", HANDLE, LPVOID, BOOL, LPCWSTR)
    mutex = create(None, False, autostart.STOCK_MUTEX)
    assert stock_client.user_of(tmp_path) == "the stock client"
    assert stock_client.user_of(tmp_path / "a copy") is None
    api.close_handle(mutex)

    api.set_reg_value(api.HKCU, autostart.RUN, "boincmgr", "boincmgr.exe /a /s")
    assert stock_client.autostart(tmp_path).turn_off() is None
    assert stock_client.autostart(tmp_path) is None
    api.set_reg_value(api.HKCU, registry_key, "Start", 2)
    assert str(stock_client.autostart(tmp_path)) == "sc.exe config BOINC start= disabled"


def test_passwords_go_to_the_credential_manager(monkeypatch):
    from boinc_desktop.control import secrets

    monkeypatch.delenv("PYTHON_KEYRING_BACKEND")
    first, second = (f"{uuid.uuid4()}:31416" for _ in range(2))
    try:
        assert secrets.remember(first, "pâss 1") is None and secrets.remember(second, "2") is None
        assert (secrets.recall(first), secrets.recall(second)) == ("pâss 1", "2")
    finally:
        secrets.forget(first)
        secrets.forget(second)
    assert secrets.recall(first) is None and secrets.recall(second) is None


def test_roots_that_windows_has_not_fetched_yet_are_trusted(monkeypatch):
    from boinc_desktop.core.net import connection

    monkeypatch.setattr(ssl, "enum_certificates", lambda store: [])
    assert "ISRG Root X1" in str(connection.new_tls_context().get_ca_certs())


def test_sleep_and_the_end_of_the_session_are_heard():
    heard = queue.Queue()
    send = api.function("user32.SendNotifyMessageW", BOOL, HWND, UINT, WPARAM, LPARAM)
    with watching(lambda: heard.put("end"), heard.put):
        window = power_events.windows_of_cores()[os.getpid()]
        send(window, power_events.WM_ENDSESSION, False, 0)  # it was called off
        send(window, power_events.WM_POWERBROADCAST, power_events.PBT_APMSUSPEND, 0)
        send(window, power_events.WM_POWERBROADCAST, power_events.PBT_APMRESUMEAUTOMATIC, 0)
        send(window, power_events.WM_ENDSESSION, True, 0)
        assert [heard.get(timeout=60) for _ in range(3)] == [True, False, "end"]
