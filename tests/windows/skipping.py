"""Applies reasons.py. A whole file is skipped unread, since it may not even import."""

import contextlib
import itertools
import sys
import uuid
import winreg
from fnmatch import fnmatchcase

import pytest

from boinc_desktop.host.windows import api, autostart
from tests.windows import reasons

TABLE = reasons.ON_WINDOWS | (reasons.ONLY_UNDER_WINE if reasons.UNDER_WINE else {})

_numbers = itertools.count()


def matches(pattern, nodeid):
    """A pattern without a parameter stands for all of them."""
    pattern, name = pattern.replace("[", "[[]"), nodeid.removeprefix("tests/")
    return fnmatchcase(name, pattern) or fnmatchcase(name.partition("[")[0], pattern)


def reason_for(nodeid):
    for reason, patterns in TABLE.items():
        if any(matches(pattern, nodeid) for pattern in patterns.split()):
            return reason
    return None


class _Unread(pytest.File):
    def collect(self):
        pytest.skip(reason_for(self.nodeid))


def pytest_pycollect_makemodule(module_path, parent):
    if reason_for(module_path.relative_to(parent.config.rootpath).as_posix()):
        return _Unread.from_parent(parent, path=module_path)
    return None


@pytest.fixture
def registry_key():
    """One of the user's that nothing else knows."""
    yield (name := rf"Software\test-{uuid.uuid4()}")
    for each in (*(rf"{name}\{below}" for below in api.reg_subkeys(api.HKCU, name)), name):
        with contextlib.suppress(FileNotFoundError):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, each)


@pytest.fixture(autouse=True)
def own_settings(request, monkeypatch, tmp_path_factory, registry_key):
    """Keeps tests from each other's and the user's settings, as XDG_CONFIG_HOME does elsewhere."""
    if request.node.get_closest_marker("long"):
        return
    folder = tmp_path_factory.getbasetemp() / f"settings-{next(_numbers)}"
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder))
    monkeypatch.setattr(autostart, "RUN", rf"{registry_key}\Login")
    monkeypatch.setattr(autostart, "APPROVED", rf"{registry_key}\Approved")
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")
    if keyring := sys.modules.get("keyring.core"):  # it reads that only once
        keyring._keyring_backend = None


def pytest_itemcollected(item):
    if reason := reason_for(item.nodeid):
        item.add_marker(pytest.mark.skip(reason=reason))
