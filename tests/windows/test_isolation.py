"""The level that the volunteer is told is the one that apps meet."""

import contextlib
import copy
import ctypes
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import psutil
import pytest
import win32api
import win32job
import win32net
import win32security

from boinc_desktop.host.windows import api, elevation
from boinc_desktop.model.launch import Level
from boinc_desktop.runtime.windows import (
    accounts,
    files,
    firewall,
    job_object,
    passwords,
    probe,
    sandbox,
    security,
    shmem,
    spawn,
)
from tests.windows.reasons import UNDER_WINE

FOLDERS = {"slot", "project"}
READER = b"""#!python
import sys
try:
    open(sys.argv[1]).close()
except PermissionError:
    sys.exit(5)
"""


def reads(rig, path, slot=0):
    code = rig.ending(rig.start(READER, command_line=f'"{path}"', slot=slot)).exit_code
    assert code in (0, 5)
    return not code


def test_the_level_shown_is_what_an_app_with_a_restricted_token_meets(token_rig):
    (key := token_rig.layout.account("example.org")).write_text("secret")
    isolation = token_rig.isolation
    if reads(token_rig, key):
        assert isolation.level is Level.NONE
        assert "a test program could read the account keys" in isolation.detail
    else:
        assert isolation.level is Level.TOKEN
        assert "they can use the network" in isolation.detail


def test_an_app_reads_only_its_slot_and_its_project(rig, tmp_path):
    assert rig.isolation.level is Level.TOKEN, rig.isolation.detail
    (diary := tmp_path / "diary").write_text("secret")
    rig.add_file("theirs", b"x", project="another.org")
    assert reads(rig, "init_data.xml")
    assert not reads(rig, r"..\0\init_data.xml", slot=1)
    assert not reads(rig, r"..\..\projects\another.org\theirs", slot=2)
    assert not reads(rig, diary, slot=3)


@pytest.mark.parametrize(
    ("worked", "separate", "level"),
    [
        (FOLDERS, True, Level.ACCOUNT),
        ({*FOLDERS, "network"}, True, Level.TOKEN),
        (FOLDERS, False, Level.TOKEN),  # only the account's filters are ours to promise
        *(({*FOLDERS, leak}, True, Level.NONE) for leak in ("keys", "others", "programs", "home")),
        ({"slot"}, True, Level.NONE),  # no output could be written
        (set(), True, Level.NONE),
    ],
)
def test_a_level_is_claimed_only_if_every_part_of_it_held(worked, separate, level):
    assert probe.level_from(worked, separate).level is level


def test_a_service_tries_the_profile_of_every_person(registry_key, monkeypatch):
    monkeypatch.setattr(api, "HKLM", api.HKCU)
    monkeypatch.setattr(probe, "PROFILES", registry_key)
    monkeypatch.setenv("PEOPLE", r"D:\Users")
    for user, folder in {"S-1-5-18": "system", "S-1-5-21-1-2-3-1001": r"%PEOPLE%\Zoë"}.items():
        api.set_reg_value(api.HKCU, rf"{registry_key}\{user}", "ProfileImagePath", folder)
    monkeypatch.setattr(probe, "in_service_session", lambda: True)
    assert probe.homes() == [str(Path.home()), r"D:\Users\Zoë"]


def test_apps_go_without_a_console_where_their_token_cannot_make_one(make_rig, monkeypatch):
    def run(config):
        return (
            probe.ProbeResult(Level.NONE, started=False)
            if config.console
            else probe.ProbeResult(Level.TOKEN)
        )

    monkeypatch.setattr(probe, "run", run)
    rig = make_rig()
    assert rig.isolation.level is Level.TOKEN
    assert rig.ending(rig.native("exit 7")).exit_code == 7
    assert rig.ending(rig.native("console", slot=1)).exit_code == 0


def test_accounts_that_cannot_be_used_are_reported(make_rig, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / passwords.PASSWORD_FILE).write_text(json.dumps({}))
    isolation = make_rig().isolation
    assert not isolation.separate_user
    assert "accounts for tasks cannot be used (app_accounts.json is damaged)" in isolation.detail


def test_the_installer_is_told_in_one_line_why_accounts_were_not_made(tmp_path):
    command = [sys.executable, "-m", "boinc_desktop.runtime.windows.runner_main", "create-accounts"]
    done = subprocess.run([*command, tmp_path, "NoSuchService"], capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith(r"Could not create the accounts for tasks: NT SERVICE\NoSuchService: ")


def test_rights_are_added_once_and_keep_those_that_were_there(tmp_path):
    key, before = security.synthetic_sid("slot", 1), security.dacl_text(tmp_path)
    security.add_rights(tmp_path, {key: security.READ_EXECUTE})
    once = security.dacl_text(tmp_path)
    security.add_rights(tmp_path, {key: security.READ_EXECUTE})
    assert security.dacl_text(tmp_path) == once
    assert f"(A;OICI;0x1200a9;;;{key})" in once
    assert once.count("(") == before.count("(") + 1


def test_an_apps_token_has_restricting_sids():
    private = security.synthetic_sid(1)
    with security.own_token() as ours, security.restricted_token(ours, private, []) as token:
        found = win32security.GetTokenInformation(token, win32security.TokenRestrictedSids)
        wanted = {security.EVERYONE, security.USERS, security.RESTRICTED, security.logon_sid(ours)}
    assert {win32security.ConvertSidToStringSid(sid) for sid, _ in found} == {*wanted, private}


def test_an_apps_token_has_no_privileges_and_is_no_administrators():
    private = security.synthetic_sid(1)
    with security.own_token() as ours, security.restricted_token(ours, private, []) as token:
        privileges = win32security.GetTokenInformation(token, win32security.TokenPrivileges)
        groups = win32security.GetTokenInformation(token, win32security.TokenGroups)
    names = {win32security.LookupPrivilegeName(None, luid) for luid, _ in privileges}
    enabled = [sid for sid, flags in groups if flags & win32security.SE_GROUP_ENABLED]
    assert names <= {"SeChangeNotifyPrivilege"}
    assert security.ADMINISTRATORS not in map(win32security.ConvertSidToStringSid, enabled)


def test_the_logon_session_is_found_among_a_tokens_groups():
    with security.own_token() as token:
        assert security.logon_sid(token).startswith("S-1-5-5-")


def test_what_we_create_is_not_inherited_by_programs_that_we_start():
    desktop = sandbox.HiddenDesktop([security.our_user()])
    try:
        assert win32api.GetHandleInformation(desktop._handle) == 0
    finally:
        desktop.close()


def test_shared_memory_that_somebody_else_made_is_not_used():
    with (
        contextlib.closing(shmem.NamedSegment(os.getpid(), security.only_for(security.EVERYONE))),
        pytest.raises(FileExistsError),
    ):
        shmem.NamedSegment(os.getpid(), security.only_for(security.our_user()))


def test_a_job_is_given_its_limits(monkeypatch):
    """They are noted on their way, since Wine does not keep them."""
    given, set_limits = [], win32job.SetInformationJobObject

    def note(job, kind, limits):
        given.append(copy.deepcopy(limits))
        set_limits(job, kind, limits)

    monkeypatch.setattr(win32job, "SetInformationJobObject", note)
    with contextlib.closing(job_object.JobObject(psutil.IDLE_PRIORITY_CLASS, True)) as job:
        job.restrict_ui(True)
    assert given.pop() == {"UIRestrictionsClass": 0xFF}
    basic = given[-1]["BasicLimitInformation"]
    assert (basic["LimitFlags"], basic["ActiveProcessLimit"]) == (0x2628, 1024)
    assert basic["PriorityClass"] == psutil.IDLE_PRIORITY_CLASS
    assert given[-1]["JobMemoryLimit"] == psutil.virtual_memory().total


@pytest.mark.skipif(not UNDER_WINE, reason="it would add a user to this computer")
def test_an_account_is_added_and_a_second_time_gets_a_new_password(monkeypatch):
    """Wine keeps accounts only in the memory of this process."""
    changes = []
    monkeypatch.setattr(win32net, "NetUserSetInfo", lambda *arguments: changes.append(arguments))
    accounts._add_user("test-account", "first")
    try:
        assert not changes
        with pytest.raises(OSError, match="a name that is far too long"):
            accounts._add_user("a name that is far too long" * 20, "first")
        monkeypatch.setattr(win32net, "NetUserAdd", Mock(side_effect=win32net.error(2224, "", "")))
        accounts._add_user("test-account", "second")
        assert changes == [(None, "test-account", 1003, {"password": "second"})]
    finally:
        win32net.NetUserDel(None, "test-account")


def test_our_structures_are_laid_out_as_in_the_headers(native_app):
    printed = subprocess.run([native_app, "layouts"], capture_output=True, text=True, check=True)
    ours = {
        "STARTUPINFOEXW": spawn.StartupInfoEx,
        "STARTUPINFOW": spawn.StartupInfoEx,
        "SECURITY_ATTRIBUTES": shmem._SecurityAttributes,
        "OBJECT_ATTRIBUTES": files._ObjectAttributes,
        "BY_HANDLE_FILE_INFORMATION": files._FileInformation,
        "WIN32_FIND_DATAW": files._FindData,
        "JOBOBJECT_BASIC_PROCESS_ID_LIST": job_object._ProcessIdList,
        "FWPM_FILTER0": firewall.Filter,
        "FWPM_FILTER_CONDITION0": firewall.Condition,
        "FWPM_SESSION0": firewall.Session,
        "FWPM_SUBLAYER0": firewall.Sublayer,
        "SHELLEXECUTEINFOW": elevation.ShellExecuteInfo,
    }
    theirs = dict(line.split() for line in printed.stdout.splitlines())
    assert {name.partition(".")[0] for name in theirs} == ours.keys()
    for name, number in theirs.items():
        structure, _, field = name.partition(".")
        found = getattr(ours[structure], field).offset if field else ctypes.sizeof(ours[structure])
        assert (name, found) == (name, int(number))
