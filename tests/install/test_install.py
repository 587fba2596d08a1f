"""The installed product works away from the checkout. Dependencies are borrowed, not downloaded."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.folders import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
SHIPPED = {
    "boinc_desktop": "boinc_desktop",
    "server_reference": "server_reference",
    "resources": "boinc_desktop/resources",
    "docs": "boinc_desktop/resources/manual",
}


def run(*command, cwd):
    hidden = ("PYTHONPATH", "VIRTUAL_ENV", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {k: v for k, v in os.environ.items() if k not in hidden and k[:4] != "GIT_"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pins(name):
    return [Requirement(line) for line in (ROOT / "packaging" / name).read_text().splitlines()]


@pytest.fixture
def source(tmp_path):
    """A copy of what a build reads, uncommitted changes included."""
    copy = tmp_path / "source"
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    return copy


def build_wheel(source):
    """By way of a source archive, so that both are known to be complete."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "../dist", cwd=source)
    [wheel] = source.parent.glob("dist/*.whl")
    return wheel


def commit(source):
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Import", cwd=source)
    return f"git+{source.as_uri()}"


def install(what, home):
    """Make a virtual environment with `what` and the app's own dependencies, and nothing else."""
    venv.create(home, symlinks=True)
    scheme = {"base": str(home), "platbase": str(home)}
    libraries = Path(sysconfig.get_path("purelib", "venv", scheme))
    borrowed = libraries / "build-tools.pth"
    borrowed.write_text(sysconfig.get_path("purelib"))
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(home / "bin" / "python", "-m", "pip", "install", *offline, what, cwd=home)
    borrowed.unlink()
    for pin in pins("requirements.txt"):
        if pin.marker is None or pin.marker.evaluate():
            package = distribution(pin.name)
            for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                if not (libraries / top).exists():
                    (libraries / top).symlink_to(package.locate_file(top))
    return home / "bin"


def shipped_files(source):
    return {
        f"{place}/{path.relative_to(source / folder).as_posix()}"
        for folder, place in SHIPPED.items()
        for path in (source / folder).rglob("*")
        if path.is_file() and not path.is_relative_to(source / "docs/dev")
    }


def test_an_installed_wheel_runs_the_demo_outside_the_checkout(source, open_dir):
    wheel = build_wheel(source)
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == shipped_files(source)
    assert "boinc_desktop/resources/manual/user-guide.md" in held
    assert not [name for name in held if "/manual/dev/" in name]
    programs = install(wheel, open_dir / "venv")
    shutil.rmtree(source)

    output = run(programs / "boinc-desktop", "demo", "--headless", cwd=open_dir).lower()
    assert "validated" in output
    assert "credit" in output


def test_an_install_from_a_git_url_has_every_file_and_command(source, open_dir):
    expected = shipped_files(source)
    programs = install(commit(source), open_dir / "venv")
    shutil.rmtree(source)

    [libraries] = open_dir.glob("venv/lib/*/site-packages")
    assert [name for name in expected if not (libraries / name).is_file()] == []
    for command in PROJECT["scripts"]:
        assert "usage" in run(programs / command, "--help", cwd=open_dir).lower()


def test_an_editable_install_uses_the_code_and_manual_of_the_checkout(source, open_dir):
    programs = install(f"--editable={source}", open_dir / "venv")

    find = "from boinc_desktop.host.distribution import manual; print(manual())"
    found = run(programs / "python", "-c", find, cwd=open_dir).strip()
    assert Path(found).samefile(source / "docs/user-guide.md")


def test_the_pins_meet_every_declared_dependency_and_name_no_address():
    app, dev = pins("requirements.txt"), pins("requirements-dev.txt")
    assert {(p.name, p.specifier) for p in app} <= {(p.name, p.specifier) for p in dev}
    assert not any(pin.url for pin in dev)
    lists = (PROJECT["dependencies"], app), (PROJECT["optional-dependencies"]["dev"], dev)
    for declared, pinned in lists:
        versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in pinned}
        for need in map(Requirement, declared):
            version = versions.get(canonicalize_name(need.name))
            assert version and version in need.specifier, f"{need}: run `make pins`"
