"""The package under a real systemd, in a virtual machine with Debian's kernel and no network."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.conformance.kit import testapp
from tests.package.machine import PACKAGE
from tests.package.under_systemd import MARK, SUCCESS
from tests.support.folders import ROOT

pytestmark = [pytest.mark.long, pytest.mark.timeout(3600)]

# The kit imports pytest, and Debian's is too old.
LENT = ("pytest", "_pytest", "py.py", "pluggy", "iniconfig", "packaging", "pygments")
UNIT = """
[Unit]
Requires=multi-user.target
After=multi-user.target
SuccessAction=poweroff-force
FailureAction=poweroff-force

[Service]
Type=oneshot
WorkingDirectory=/opt/check
Environment=TMPDIR=/opt/check
ExecStart=/usr/bin/python3 -u -m tests.package.under_systemd
StandardOutput=tty
StandardError=tty
"""


def make_disk(base, package, folder):
    root = folder / "root"
    subprocess.run(["cp", "-a", base, root], check=True)
    shutil.copy(package, f"{root}{PACKAGE}")
    shutil.copytree(ROOT / "tests", root / "opt/check/tests")
    for name in LENT:
        source = Path(pytest.__file__).parents[1] / name
        (shutil.copytree if source.is_dir() else shutil.copy)(source, root / "opt/check" / name)
    importable = ["env", "-C", "/opt/check", "python3", "-c", "import tests.package.under_systemd"]
    subprocess.run(["chroot", root, *importable], check=True, env={"PATH": "/usr/sbin:/usr/bin"})
    testapp.binary()  # there is no compiler inside
    cache = f"boinc-testapp-cache-{os.getuid()}"
    shutil.copytree(f"{tempfile.gettempdir()}/{cache}", root / "opt/check" / cache)
    (root / "etc/systemd/system/check.service").write_text(UNIT)
    (root / "etc/hostname").write_text("localhost\n")
    subprocess.run(["mke2fs", "-qt", "ext4", "-d", root, folder / "disk", "3G"], check=True)
    shutil.rmtree(root)
    return folder / "disk"


@pytest.mark.parametrize("base", ["full", "containers"])
def test_the_units_run_tasks_through_a_crash_and_an_upgrade(roots, base, package, tmp_path):
    disk, console = make_disk(roots / base, package, tmp_path), tmp_path / "console"
    words = f"root=/dev/nvme0n1 rw console=ttyS0 quiet panic=-1 mitigations=off {MARK}"
    words += " init=/lib/systemd/systemd systemd.unit=check.service"
    words += " systemd.mask=boinc-client.service systemd.mask=serial-getty@ttyS0.service"
    machine = ["qemu-system-x86_64", "-accel", "tcg", "-m", "2G", "-nic", "none", "-nodefaults"]
    machine += ["-cpu", "Nehalem", "-display", "none", "-no-reboot", "-serial", f"file:{console}"]
    machine += ["-drive", f"file={disk},format=raw,if=none,id=disk,cache=unsafe"]
    machine += ["-device", "nvme,drive=disk,serial=disk"]
    try:
        subprocess.run([*machine, "-kernel", roots / "kernel", "-append", words], check=True)
    finally:
        disk.unlink()
    print(said := console.read_text(errors="replace"))
    assert SUCCESS in said
