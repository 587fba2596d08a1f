"""Applies reasons.py. A whole file is skipped unread, since it may not even import."""

import ctypes
import itertools
from fnmatch import fnmatchcase

import pytest

from tests.windows import reasons

UNDER_WINE = hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
TABLE = reasons.ON_WINDOWS | (reasons.UNDER_WINE if UNDER_WINE else {})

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


@pytest.fixture(autouse=True)
def own_settings(request, monkeypatch, tmp_path_factory):
    """Tests set XDG_CONFIG_HOME to keep away from the user's files, and Windows ignores that."""
    if not request.node.get_closest_marker("long"):
        folder = tmp_path_factory.getbasetemp() / f"settings-{next(_numbers)}"
        monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder))


def pytest_itemcollected(item):
    if reason := reason_for(item.nodeid):
        item.add_marker(pytest.mark.skip(reason=reason))
