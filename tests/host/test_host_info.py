import asyncio
import os
import subprocess
import sys

import pytest

from boinc_desktop.host import host_info, lock, probe_process
from boinc_desktop.host.host_info import describe, presented
from boinc_desktop.host.linux.host_info import max_clock_rate, platforms, processor, system
from boinc_desktop.host.probe import ProbeUnavailable
from boinc_desktop.host.processor import Processor, ask_cpuinfo, from_cpuinfo
from boinc_desktop.protocol.codec import parse
from boinc_desktop.protocol.config import Options
from boinc_desktop.protocol.host import HostInfo
from tests.host.helpers import needs, program, tree
from tests.support.netns import private_network
from tests.support.waiting import wait_until

INTEL = """processor\t: 0
vendor_id\t: GenuineIntel
cpu family\t: 6
model\t\t: 158
model name\t: Intel(R) Core(TM) i7-8700 CPU @ 3.20GHz
stepping\t: 10
cpu MHz\t\t: 3200.000
cache size\t: 12288 KB
flags\t\t: fpu pni sse4_1 avx2
vmx flags\t: vnmi
"""
ARM64 = """processor\t: 0
BogoMIPS\t: 108.00
Features\t: fp asimd crc32
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: 0xd08
CPU revision\t: 3

processor\t: 1
CPU part\t: 0xd03
"""
ARM_DETAILS = "[Impl 0x41 Arch 8 Variant 0x0 Part 0xd08 Rev 3]"


@pytest.mark.parametrize(
    ("cpuinfo", "expected"),
    [
        (
            INTEL,
            Processor(
                "GenuineIntel",
                "Intel(R) Core(TM) i7-8700 CPU @ 3.20GHz [Family 6 Model 158 Stepping 10]",
                "fpu pni sse4_1 avx2",
                12288 * 1024,
            ),
        ),
        (ARM64, Processor("ARM", ARM_DETAILS, "fp asimd crc32")),
        (
            ARM64 + "Hardware\t: BCM2835",
            Processor("ARM", f"BCM2835 {ARM_DETAILS}", "fp asimd crc32", board="BCM2835"),
        ),
        ("processor\t: 0\nisa\t: rv64imafdc", None),
    ],
)
def test_processors_are_named_as_the_stock_client_does(tmp_path, cpuinfo, expected):
    assert processor(tree(tmp_path, {"proc/cpuinfo": cpuinfo})) == expected


def test_py_cpuinfo_agrees_with_the_kernel():
    if os.uname().machine != "x86_64":
        pytest.skip("the two name only x86 processors alike")
    assert asyncio.run(probe_process.ask(ask_cpuinfo, timeout=120)).vendor == processor().vendor


def test_servers_get_a_vendor_even_if_nothing_is_known():
    assert from_cpuinfo({}).vendor == "unknown"


@pytest.mark.parametrize(
    ("release", "name", "version"),
    [
        (
            'NAME="Ubuntu"\nID=ubuntu\nPRETTY_NAME="Ubuntu 24.04 LTS"',
            "Linux Ubuntu",
            "Ubuntu 24.04 LTS [",
        ),
        ("ID=nixos\nNAME=NixOS\nBROKEN='", "Linux NixOS", "NixOS ["),
        ("", "Linux", "["),
    ],
)
def test_the_system_is_named_with_its_kernel(tmp_path, release, name, version):
    os_name, os_version = system(tree(tmp_path, {"etc/os-release": release}))
    assert os_name == name
    assert os_version.startswith(version + os.uname().release)


@pytest.mark.parametrize(
    ("machine", "loader", "wide", "narrow"),
    [
        ("x86_64", "ld-linux.so.2", "x86_64-pc-linux-gnu", "i686-pc-linux-gnu"),
        (
            "aarch64",
            "ld-linux-armhf.so.3",
            "aarch64-unknown-linux-gnu",
            "arm-unknown-linux-gnueabihf",
        ),
    ],
)
def test_32_bit_apps_are_asked_for_only_where_they_run(tmp_path, machine, loader, wide, narrow):
    assert platforms(machine, tmp_path) == (wide,)
    path = program(tmp_path / "lib" / loader, "exit 0")
    assert platforms(machine, tmp_path) == (wide, narrow)
    path.write_bytes(b"\x7fELF that this kernel cannot run")
    assert platforms(machine, tmp_path) == (wide,)


def test_the_clock_rate_is_the_highest_not_the_current(tmp_path):
    assert max_clock_rate(tree(tmp_path, {"proc/cpuinfo": INTEL})) == 3.2e9
    tree(tmp_path, {"sys/devices/system/cpu/cpu0/cpufreq/cpuinfo_max_freq": 4600000})
    assert max_clock_rate(tmp_path) == 4.6e9


def test_versions_are_read_past_warnings_and_disguises(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    program(tmp_path / "VBoxManage", "echo WARNING: no module; echo 7.0.14_Debianr161095")
    for name in ("podman", "docker"):
        program(tmp_path / name, "echo podman version 4.3.1")

    assert asyncio.run(host_info.version("VBoxManage")) == "7.0.14_Debianr161095"
    assert asyncio.run(host_info.version("podman")) == "4.3.1"
    with pytest.raises(ProbeUnavailable):
        asyncio.run(host_info.version("docker"))


def test_a_virtualbox_without_its_kernel_module_is_called_unusable(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    warning = "WARNING: The vboxdrv kernel module is not loaded."
    program(tmp_path / "VBoxManage", f"echo {warning}; echo 7.0.14r161095")
    assert asyncio.run(host_info.version("VBoxManage")).startswith("7.0.14r161095 (unusable")


def test_a_list_of_features_that_old_servers_would_lose_keeps_its_instruction_sets(tmp_path):
    first, last = (
        ["fpu", "sse2", "pni", "svm", "avx", "avx2"],
        ["avx512f", "avx512_bf16", "gfni", "vaes"],
    )
    others = [f"mitigation_{number}" for number in range(100)]

    def sent(*flags):
        return describe(Processor(features=" ".join(flags)), tmp_path).p_features

    features = sent(*first, *others, *last)
    assert 980 < len(features) < 1000
    kept = len(features.split()) - len(first) - len(last)
    assert features.split() == first + others[:kept] + last
    assert sent(*first, *others[:50]).split() == first + others[:50]


def test_podman_is_preferred_and_either_name_refuses_both_engines():
    def shown(**options):
        versions = {"VBoxManage": "7.0", "podman": "4.3", "docker": "27.1"}
        info = presented(HostInfo(), HostInfo(), versions, Options(**options))
        return info.virtualbox_version, info.docker_version, info.docker_type

    assert shown() == ("7.0", "4.3", 2)
    assert shown(dont_use_podman=True) == shown(dont_use_docker=True) == ("7.0", "", None)
    assert shown(dont_use_vbox=True) == ("", "4.3", 2)
    only_docker = presented(HostInfo(), HostInfo(), {"docker": "27.1"}, Options())
    assert (only_docker.docker_version, only_docker.docker_type) == ("27.1", 1)


def test_the_stock_client_describes_this_computer_alike(stock_lab):
    client = stock_lab.client()
    client.stop()
    theirs = parse(HostInfo, (client.dir / "client_state.xml").read_bytes())
    ours = describe(processor(), client.dir)

    same = "timezone domain_name p_vendor p_model m_nbytes m_cache m_swap d_total os_version"
    for name in same.split():
        assert getattr(ours, name) == getattr(theirs, name), name
    assert processor().features.startswith(theirs.p_features)  # it keeps only 1023 bytes


@needs("boinc")
@private_network
def test_a_directory_that_the_stock_client_uses_is_refused(tmp_path):
    offline = (
        "<cc_config><options><dont_contact_ref_site>1</dont_contact_ref_site></options></cc_config>"
    )
    tree(tmp_path, {"cc_config.xml": offline})
    command = ["boinc", "--dir", tmp_path, "--no_info_fetch", "--skip_cpu_benchmarks", "--no_gpus"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as stock:
        try:
            wait_until(lambda: lock.holder(tmp_path), "the stock client's lock")
            with pytest.raises(lock.AlreadyRunning, match=rf"process {stock.pid}\b"):
                lock.acquire(tmp_path)
        finally:
            stock.kill()
    assert lock.holder(tmp_path) is None


def test_asking_who_holds_the_lock_does_not_release_it(tmp_path):
    look = "import fcntl,sys; fcntl.lockf(open(sys.argv[1], 'w'), fcntl.LOCK_EX | fcntl.LOCK_NB)"

    def is_free():
        command = [sys.executable, "-c", look, tmp_path / "lockfile"]
        return subprocess.run(command, capture_output=True).returncode == 0

    with lock.acquire(tmp_path):
        assert lock.holder(tmp_path) == os.getpid()
        with pytest.raises(lock.AlreadyRunning):
            lock.acquire(tmp_path)
        assert not is_free()
    assert is_free()


def test_a_directory_that_cannot_be_locked_is_named(tmp_path):
    with pytest.raises(
        lock.LockError, match=r"absent.lockfile: (No such file|Path not|The system)"
    ):
        lock.acquire(tmp_path / "absent")
