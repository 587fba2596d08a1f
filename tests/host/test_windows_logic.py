"""What the Windows probes make of Windows's answers. These run on any system."""

import struct

import pytest

from boinc_desktop.host.probe import Power, ProbeUnavailable
from boinc_desktop.host.windows import cpuid
from boinc_desktop.host.windows.host_info import Release, platforms, system
from boinc_desktop.host.windows.processes import CpuSample, LoadMeter, Process, process_tree
from boinc_desktop.host.windows.sensors import metered_from, power_from, seconds_between
from boinc_desktop.host.windows.service import account_sid


@pytest.mark.parametrize(
    ("build", "server", "product", "machine", "name", "version"),
    [
        (19045, False, 0x65, "x64", "10", "Core x64 Edition, (10.00.19045.00)"),
        (22000, False, 0x30, "x64", "11", "Professional x64 Edition, (10.00.22000.00)"),
        (26100, False, 0x9999, "ARM64", "11", "ARM64 Edition, (10.00.26100.00)"),
        (17763, True, 0x07, "x64", "Server 2019", "Standard x64 Edition, (10.00.17763.00)"),
        (26100, True, 0x08, "x64", "Server 2025", "Datacenter x64 Edition, (10.00.26100.00)"),
    ],
)
def test_the_system_has_the_stock_clients_name(build, server, product, machine, name, version):
    release = Release(10, 0, build, server, product, machine)
    assert system(release) == (f"Microsoft Windows {name}", version)


def test_arm_computers_run_x64_apps_only_from_windows_11():
    def on(build, machine):
        return platforms(Release(10, 0, build, False, 0, machine))

    assert on(19045, "x64") == ("windows_x86_64", "windows_intelx86")
    assert on(19045, "ARM64") == ("windows_arm64", "windows_intelx86")
    assert on(22000, "ARM64") == ("windows_arm64", "windows_intelx86", "windows_x86_64")


def skylake(highest):
    def ask(leaf):
        vendor = struct.unpack("<3I", b"GenuineIntel")
        name = struct.unpack("<12I", b"   Intel(R) Xeon(R)  Gold 6130".ljust(48, b"\0"))
        return {
            0: (highest, vendor[0], vendor[2], vendor[1]),
            1: (0x50654, 0, 1 | 1 << 5 | 1 << 12 | 1 << 28, 1 << 26),
            7: (0, 1 << 5 | 1 << 16, 0, 0),
            0x80000000: (0x80000008, 0, 0, 0),
            0x80000001: (0, 0, 1 << 2, 1 << 29),
            **{0x80000002 + part: name[4 * part : 4 * part + 4] for part in range(3)},
            0x80000006: (0, 0, 1024 << 16 | 0x6040, 0),
        }[leaf]

    return ask


def test_a_processor_is_described_as_the_stock_client_does():
    found = cpuid.decode(skylake(22), {cpuid.AVX, cpuid.AVX512})
    assert (found.vendor, found.cache) == ("GenuineIntel", 1 << 20)
    assert found.model == "Intel(R) Xeon(R) Gold 6130 [Family 6 Model 85 Stepping 4]"
    assert found.features == "sse2 pni lm fma avx avx2 avx512f vmx"


def test_no_feature_is_claimed_that_would_crash_an_app():
    assert cpuid.decode(skylake(22), {cpuid.AVX}).features == "sse2 pni lm fma avx avx2 vmx"
    assert cpuid.decode(skylake(22), set()).features == "sse2 pni lm vmx"
    assert "avx2" not in cpuid.decode(skylake(4), {cpuid.AVX}).features


def test_a_services_identifier_is_the_one_that_windows_gives_it():
    well_known = "S-1-5-80-956008885-3418522649-1831038044-1853292631-2271478464"
    assert account_sid("TrustedInstaller") == well_known


def test_idle_time_survives_the_wrap_of_the_tick_count():
    assert seconds_between(1000, 4500) == 3.5
    assert seconds_between(2**32 - 1000, 1000) == 2
    assert seconds_between(5016, 5000) == 0
    assert seconds_between(0, 30 * 86_400_000) == 30 * 86_400


def test_the_battery_counts_only_when_it_is_in_use():
    assert power_from(0, 1, 80).value == Power(True, 80)
    assert power_from(2, 1, 80).value == Power(True, 80)
    assert power_from(1, 1, 100).value == Power(False, 100)
    assert power_from(0, 255, 255).value == Power(True, None)
    assert power_from(255, 8, 40).value == Power(False, 40)
    assert power_from(0, 128, 255).value == Power(False, None)
    with pytest.raises(ProbeUnavailable, match="plugged in"):
        power_from(255, 255, 255)


def test_any_limit_or_charge_makes_a_network_metered():
    assert [metered_from(cost, False, False).value for cost in (1, 2, 3)] == [False, True, True]
    assert metered_from(0, False, True).value and metered_from(1, True, False).value
    with pytest.raises(ProbeUnavailable):
        metered_from(0, False, False)


def test_an_orphan_is_not_ours_because_we_were_given_its_parents_pid():
    table = {8: Process(4, "core", 50, 0, False), 12: Process(8, "app", 60, 0, False)}
    assert process_tree(table | {16: Process(8, "game", 40, 0, False)}, 8) == {8, 12}


def test_load_leaves_out_tasks_and_idle_programs_even_as_they_end():
    def sample(at, busy, **used):
        kinds = {"task": (12, 8, False), "other": (16, 4, False), "idler": (20, 4, True)}
        table = {8: Process(4, "core", 0, 0, False)}
        for name, seconds in used.items():
            pid, parent, lowest = kinds[name]
            table[pid] = Process(parent, name, 1, seconds, lowest)
        return CpuSample(at, 4 * at - busy, 4 * at, table)

    meter = LoadMeter(8)
    with pytest.raises(ProbeUnavailable, match="two samples"):
        meter.take(sample(0, 0, task=100, other=0), 4)
    assert meter.take(sample(10, 30, task=110, other=10, idler=10), 4) == 0.25
    assert meter.take(sample(20, 40, other=10), 4) == 0
    assert meter.take(sample(30, 60, other=30), 4) == 0.5
