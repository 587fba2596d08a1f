"""The level that the volunteer is told is the one that apps meet."""

import ctypes
import json
import subprocess
import sys
from pathlib import Path

import pytest

from boinc_desktop.host.windows import api, elevation
from boinc_desktop.model.launch import Level
from boinc_desktop.runtime.windows import accounts, firewall, job_object, probe, security, spawn
from boinc_desktop.runtime.windows.calls import attempt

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
        ({"slot"}, True, Level.ACCOUNT),
        ({"slot", "network"}, True, Level.TOKEN),
        ({"slot"}, False, Level.TOKEN),  # only the account's filters are ours to promise
        *(({"slot", leak}, True, Level.NONE) for leak in ("keys", "others", "project", "home")),
        (set(), True, Level.NONE),
    ],
)
def test_a_level_is_claimed_only_if_every_part_of_it_held(worked, separate, level):
    assert probe.judge(worked, separate).level is level


def test_a_service_tries_the_profile_of_every_person(registry_key, monkeypatch):
    monkeypatch.setattr(api, "MACHINE", api.USER)
    monkeypatch.setattr(probe, "PROFILES", registry_key)
    monkeypatch.setenv("PEOPLE", r"D:\Users")
    for user, folder in {"S-1-5-18": "system", "S-1-5-21-1-2-3-1001": r"%PEOPLE%\Zoë"}.items():
        api.change_setting(api.USER, rf"{registry_key}\{user}", "ProfileImagePath", folder)
    monkeypatch.setattr(probe, "in_service_session", lambda: True)
    assert probe.homes() == [str(Path.home()), r"D:\Users\Zoë"]


def test_apps_go_without_a_console_where_their_token_cannot_make_one(make_rig, monkeypatch):
    def confirm(site):
        return (
            probe.Finding(Level.NONE, started=False) if site.console else probe.Finding(Level.TOKEN)
        )

    monkeypatch.setattr(probe, "confirm", confirm)
    rig = make_rig()
    assert rig.isolation.level is Level.TOKEN
    assert rig.ending(rig.native("exit 7")).exit_code == 7
    assert rig.ending(rig.native("console", slot=1)).exit_code == 0


def test_accounts_that_cannot_be_used_are_reported(make_rig, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / accounts.PASSWORD_FILE).write_text(json.dumps({}))
    isolation = make_rig().isolation
    assert not isolation.separate_user
    assert "accounts for tasks cannot be used (app_accounts.json is damaged)" in isolation.detail


def test_the_installer_is_told_in_one_line_why_accounts_were_not_made(tmp_path):
    command = [sys.executable, "-m", "boinc_desktop.runtime.windows.runner", "create-accounts"]
    done = subprocess.run([*command, tmp_path, "NoSuchService"], capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith(r"Could not create the accounts for tasks: NT SERVICE\NoSuchService: ")


def rights_on(path):
    with security._present(path) as (_, text):
        return text


def test_rights_are_added_once_and_keep_those_that_were_there(tmp_path):
    key, before = security.invented("slot", 1), rights_on(tmp_path)
    security.extend(tmp_path, {key: security.MAY_READ})
    once = rights_on(tmp_path)
    security.extend(tmp_path, {key: security.MAY_READ})
    assert rights_on(tmp_path) == once
    assert f"(A;OICI;0x1200a9;;;{key})" in once
    assert once.count("(") == before.count("(") + 1


def test_an_apps_token_has_restricting_keys():
    with security.own() as whole, security.restricted(whole, security.invented(1), []) as token:
        assert attempt("advapi32.IsTokenRestricted", token)


def test_our_structures_are_laid_out_as_in_the_headers(native_app):
    printed = subprocess.run([native_app, "layouts"], capture_output=True, text=True, check=True)
    size, limits, rule = ctypes.sizeof, job_object._JobLimits, firewall.Filter
    assert [int(line.split()[1]) for line in printed.stdout.splitlines()] == [
        *(size(limits), limits.job_memory.offset, limits.flags.offset),
        *(limits.processes.offset, limits.priority.offset),
        *(size(spawn.Startup), spawn.Startup.flags.offset, spawn.Startup.streams.offset),
        size(security._Entry),
        *(size(accounts.User), accounts.User.flags.offset),
        *(size(rule), rule.layer.offset, rule.conditions.offset, rule.action.offset),
        *(size(firewall.Condition), firewall.Condition.value.offset),
        *(size(firewall.Sublayer), firewall.Sublayer.weight.offset),
        *(size(elevation.Order), elevation.Order.arguments.offset),
    ]
