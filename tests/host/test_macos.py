"""The macOS parsers, on text in the form that the system's programs print."""

import plistlib

import pytest

from boinc_desktop.host.macos import launchd
from boinc_desktop.host.macos.host_info import parse_sysctl, processor
from boinc_desktop.host.macos.sensors import Process, parse_idle, parse_others, parse_power
from boinc_desktop.host.probe import Power, ProbeUnavailable
from boinc_desktop.host.processor import Processor

INTEL = """hw.model: MacBookPro15,1
machdep.cpu.vendor: GenuineIntel
machdep.cpu.brand_string: Intel(R) Core(TM) i9-9880H CPU @ 2.30GHz
machdep.cpu.family: 6
machdep.cpu.model: 158
machdep.cpu.stepping: 13
machdep.cpu.features: FPU SSE2 SSE3 FMA SSE4.1 SSE4.2 AVX1.0
machdep.cpu.leaf7_features: BMI1 AVX2
"""
APPLE = """hw.model: Mac14,9
hw.optional.arm64: 1
hw.optional.neon: 1
hw.optional.armv8_2_sha3: 0
machdep.cpu.brand_string: Apple M2 Pro
"""


def test_processors_have_the_stock_clients_spelling():
    assert processor(parse_sysctl(INTEL)) == Processor(
        "GenuineIntel",
        "Intel(R) Core(TM) i9-9880H CPU @ 2.30GHz [x86 Family 6 Model 158 Stepping 13]",
        "fpu sse2 pni fma sse4_1 sse4_2 avx bmi1 avx2",
        board="MacBookPro15,1",
    )
    apple = Processor("Apple", "Apple M2 Pro", "arm64 neon", board="Mac14,9")
    assert processor(parse_sysctl(APPLE)) == apple
    assert processor(parse_sysctl("sysctl: unknown oid")) is None


def test_the_power_source_and_the_charge_are_read():
    battery = " -InternalBattery-0 (id=4653155)\t57%; discharging; (no estimate) present: true\n"
    assert parse_power(f"Now drawing from 'Battery Power'\n{battery}") == Power(True, 57)
    assert parse_power(f"Now drawing from 'AC Power'\n{battery}") == Power(False, 57)
    assert parse_power("Now drawing from 'AC Power'\n") == Power(False)
    with pytest.raises(ProbeUnavailable):
        parse_power("")


def test_idle_time_is_in_nanoseconds():
    assert parse_idle('+-o IOHIDSystem\n    {\n      "HIDIdleTime" = 2500000000\n    }') == 2.5
    with pytest.raises(ProbeUnavailable):
        parse_idle("")


def test_the_cores_descendants_are_not_other_programs():
    listing = """\
   90   501  19  99.0 ../../projects/p/helper
  500     1   0   0.3 /usr/local/bin/boinc-desktop-core
  501   500  19 100.0 ../../projects/p/app
  700     1 -10 150.0 /Applications/Final Cut Pro.app/Contents/MacOS/Final Cut Pro
"""
    assert parse_others(listing, 500) == [Process(1, -10, 1.5, "Final Cut Pro")]


def test_a_launch_agent_carries_any_command(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    command = ["/Applications/A & B.app/x", "--dir", "/Users/zoë/<data>"]
    launchd.start_at_login(command)
    (agent,) = (tmp_path / "Library/LaunchAgents").iterdir()
    assert launchd.starts_at_login()
    assert plistlib.loads(agent.read_bytes())["ProgramArguments"] == command
    launchd.start_at_login(None)
    assert not launchd.starts_at_login()


def test_only_the_stock_daemons_own_directory_has_it_disabled(tmp_path):
    (usual,) = launchd.data_dirs(tmp_path, tmp_path)
    assert launchd.autostart_off_command(usual, tmp_path) is None
    (tmp_path / "Library/LaunchDaemons").mkdir(parents=True)
    (tmp_path / "Library/LaunchDaemons/edu.berkeley.boinc.plist").touch()
    assert launchd.autostart_off_command(usual, tmp_path)[-1] == "system/edu.berkeley.boinc"
    assert launchd.autostart_off_command(tmp_path / "copy", tmp_path) is None
