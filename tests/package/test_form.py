"""Debian's and the desktop's own checkers on the package."""

import subprocess

import pytest

pytestmark = [pytest.mark.long, pytest.mark.timeout(1200)]


def run(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.fixture
def files(package, tmp_path):
    subprocess.run(["dpkg-deb", "--extract", package, tmp_path], check=True)
    return tmp_path


def test_lintian_finds_no_error(package):
    done = run("lintian", "--allow-root", "--fail-on", "error", package)
    print(done.stdout)
    assert not done.returncode


def test_the_desktop_entries_and_appstream_data_are_valid(files):
    entries = list(files.rglob("boinc-desktop.desktop"))
    done = run("desktop-file-validate", *entries)
    assert len(entries) == 3 and not done.returncode, done.stdout
    (data,) = files.glob("usr/share/metainfo/*")
    done = run("appstreamcli", "validate", "--no-net", data)
    assert not done.returncode, done.stdout
