"""The core under the Service Control Manager, and the installer's steps, without an installer."""

import contextlib
import subprocess
import sys
import uuid

import pytest
import win32cred
import win32service
import winerror

from boinc_desktop.core.windows import setup
from boinc_desktop.host.windows import service, service_control
from boinc_desktop.host.windows.service_control import ServiceState
from boinc_desktop.protocol.password_file import PORT_FILE
from tests.support.folders import ROOT
from tests.support.waiting import wait_until
from tests.windows.reasons import UNDER_WINE

SERVICE = (
    "import sys; sys.path.insert(0, sys.argv[1]); sys.pycache_prefix = sys.argv[2] or None; "
    "from boinc_desktop.core.windows.service import main; sys.exit(main(sys.argv[3:]))"
)


@pytest.fixture
def installed(tmp_path):
    """The handle of our service, on `tmp_path`. Its deletion lags, so only one test can use it."""
    if not UNDER_WINE:
        pytest.skip("it would add a service to this computer")
    command = [sys.executable, "-c", SERVICE, ROOT, sys.pycache_prefix or "", tmp_path]
    manager = win32service.OpenSCManager(None, None, win32service.SC_MANAGER_ALL_ACCESS)
    handle = win32service.CreateService(
        *(manager, service.NAME, service.NAME, win32service.SERVICE_ALL_ACCESS),
        *(win32service.SERVICE_WIN32_OWN_PROCESS, win32service.SERVICE_DEMAND_START),
        *(win32service.SERVICE_ERROR_NORMAL, subprocess.list2cmdline(command)),
        *(None, False, None, None, None),
    )
    try:
        yield handle
        wait_until(setup._service_has_stopped, "the service to stop")
    finally:
        win32service.DeleteService(handle)
        win32service.CloseServiceHandle(handle)


def wait_for(state):
    wait_until(lambda: service_control.state() is state, state.name)


def exit_code(handle):
    return win32service.QueryServiceStatusEx(handle)["Win32ExitCode"]


def test_the_service_reports_a_failed_start_and_then_a_good_start_and_stop(installed, tmp_path):
    (tmp_path / "lockfile").mkdir()
    with contextlib.suppress(OSError):  # Wine waits for the start, and may see it fail
        service_control.start()
    wait_for(ServiceState.STOPPED)
    assert exit_code(installed) == winerror.ERROR_SERVICE_SPECIFIC_ERROR
    assert "boinc-desktop-core: " in (tmp_path / service.FAILURE_FILE).read_text("utf-8")
    (tmp_path / "lockfile").rmdir()

    service_control.set_preshutdown_timeout(30)
    service_control.start()
    wait_for(ServiceState.RUNNING)
    assert (tmp_path / PORT_FILE).exists()
    service_control.start()  # that it runs already is no error

    service_control.ask_to_stop()
    wait_for(ServiceState.STOPPED)
    assert exit_code(installed) == 0 and not (tmp_path / PORT_FILE).exists()


def test_a_service_that_is_not_installed_is_absent_and_cannot_be_started(monkeypatch):
    monkeypatch.setattr(service_control, "NAME", "NoSuchService")
    assert service_control.state() is ServiceState.ABSENT
    with pytest.raises(FileNotFoundError, match="It is not installed"):
        service_control.start()


def test_the_service_started_by_hand_says_how_to_start_it(tmp_path):
    command = [sys.executable, "-m", "boinc_desktop.core.windows.service", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.strip() == "Only Windows can start the service: sc start BOINCDesktop"


def test_deleting_a_users_data_deletes_our_saved_passwords_and_no_others(monkeypatch, tmp_path):
    ours, other = f"test-{uuid.uuid4()}", f"test-{uuid.uuid4()}"
    monkeypatch.setattr(setup, "_KEYRING_SERVICE", ours)
    monkeypatch.setattr(setup, "users_own_data_dir", lambda: tmp_path / "data")
    names = {ours, f"computer@{ours}", other}
    for name in names:
        saved = {"TargetName": name, "UserName": "me", "CredentialBlob": "secret"}
        kind = {"Type": win32cred.CRED_TYPE_GENERIC, "Persist": win32cred.CRED_PERSIST_SESSION}
        win32cred.CredWrite(saved | kind)
    try:
        setup.delete_user_data()
        assert names & {each["TargetName"] for each in win32cred.CredEnumerate()} == {other}
    finally:
        win32cred.CredDelete(other, win32cred.CRED_TYPE_GENERIC)


def test_the_services_data_directory_is_not_taken_over_from_another_user(monkeypatch, tmp_path):
    (directory := tmp_path / "data").mkdir()
    setup._create_data_dir(directory)
    monkeypatch.setattr(setup.security, "owner_of", lambda path: "S-1-5-21-1-2-3-1001")
    with pytest.raises(setup.StepFailed, match="was not made by an administrator"):
        setup._create_data_dir(directory)
    setup._create_data_dir(tmp_path / "new")
    assert (tmp_path / "new").is_dir()
