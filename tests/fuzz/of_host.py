"""What the host probes read: the kernel's files, tools' output and desktops' replies."""

import contextlib
import math
import os
import struct
from unittest import mock

from boinc_desktop.host import cache, distribution
from boinc_desktop.host.linux import autostart, host_info, processes, sensors, wayland, x11
from boinc_desktop.host.macos import host_info as mac_host_info
from boinc_desktop.host.macos import sensors as mac_sensors
from boinc_desktop.host.probe import ProbeUnavailable
from tests.fuzz.harness import target, text_of


@target(
    "vendor_id\t: X\nmodel name\t: Y\ncpu family\t: 25\ncpu MHz\t: 2450.1\ncache size\t: 512 KB\n",
    "CPU implementer\t: 0x41\nCPU part\t: 0xd08\nFeatures\t: fp\n",
    'ID=debian\nNAME="Debian"\nPRETTY_NAME="Debian 12"\n',
    "data_dir=/var/lib/boinc\n",
)
def linux_description(data, place):
    for name in ("proc/cpuinfo", "etc/os-release", "etc/boinc-client/config.properties"):
        place.write(name, data)
    host_info.processor(place.folder)
    assert math.isfinite(host_info.top_clock(place.folder))
    assert host_info.system(place.folder)[0].startswith("Linux")
    autostart.data_dirs(place.folder, place.folder)


@target("Discharging\n80\n5000\n40\n5000\n55000\n", refusals=(ProbeUnavailable,))
def linux_power(data, place):
    batteries = [
        f"power_supply/BAT{n}/{name}" for n in "01" for name in ("capacity", "energy_full")
    ]
    names = ["power_supply/BAT0/status", *batteries, "hwmon/hwmon0/temp1_input"]
    fixed = {f"power_supply/BAT{n}/type": b"Battery" for n in "01"} | {
        "hwmon/hwmon0/name": b"k10temp"
    }
    for name, value in (fixed | dict(zip(names, data.split(b"\n") * 6, strict=False))).items():
        place.write(f"sys/class/{name}", value)
    assert 0 <= (sensors.power(place.folder).value.percent or 0) <= 100
    assert 0 < sensors.cpu_temperature(place.folder).value < 150


@target("1 (a) b) S 0" + " 7" * 50, refusals=(ProbeUnavailable,))
def linux_processes(data, place):
    for name in ("stat", "cmdline"):
        place.write(f"proc/1/{name}", data)
    processes.running(frozenset({"game"}), 2, place.folder)


class FakeSocket:
    """Stands in for a desktop's socket. It gives `data`, and then reads as closed."""

    def __init__(self, data):
        self._data = data

    def recv(self, size):
        part, self._data = self._data[:size], self._data[size:]
        return part

    def close(self, *_):
        pass

    settimeout = connect = sendall = close


@contextlib.contextmanager
def desktop(module, data, **environment):
    with (
        mock.patch.object(module.socket, "socket", lambda *_: FakeSocket(data)),
        mock.patch.dict(os.environ, environment),
    ):
        yield


def x11_session():
    def reply(value=1, content=b""):
        return struct.pack("<B3xII20x", 1, len(content) // 4, value) + content

    start = struct.pack("<B5xH", 1, 10) + bytes(40) + reply(0x9001) + reply()
    state = reply() + reply(0, b"\1\0\0\0")
    return [start + state + state + reply() + reply(0, b"game")]


@target(x11_session, refusals=(ProbeUnavailable,))
def x11_replies(data, place):
    with desktop(x11, data, DISPLAY=":999", XAUTHORITY=str(place.write("cookies", data))):
        idle = x11.X11Idle()
        assert idle.seconds() >= 0
        idle.full_screen()


def wayland_session():
    def event(sender, body):
        return struct.pack("II", sender, (8 + len(body)) << 16) + body

    def offer(name):
        return event(2, struct.pack("II", 1, len(name) + 1) + name + bytes(8 - len(name) % 4))

    return [offer(b"wl_seat") + offer(b"ext_idle_notifier_v1") + event(3, bytes(4)) + event(6, b"")]


@target(wayland_session, refusals=(ProbeUnavailable,))
def wayland_events(data, place):
    quiet = mock.patch.object(wayland.select, "select", lambda *_: ([], [], []))
    with desktop(wayland, data, WAYLAND_DISPLAY="none"), quiet:
        assert wayland.WaylandIdle().seconds() >= 0


@target(
    "hw.ncpu: 8\n  1  0  0  2.5 /sbin/launchd\n  7  1  19  99.0 core\n  8  7  19  0.0 app\n"
    "Now drawing from 'Battery Power'\n -InternalBattery-0\t80%; discharging\n"
    '  "HIDIdleTime" = 5000000\n',
    refusals=(ProbeUnavailable,),
)
def macos_tools(data, place):
    mac_host_info.parse_sysctl(text := text_of(data))
    mac_sensors.parse_others(text, 7)
    assert 0 <= (mac_sensors.parse_power(text).percent or 0) <= 100
    assert mac_sensors.parse_idle(text) >= 0


@target(
    '{"benchmark": {"speed": {"fpops": 1e9, "iops": 1e9}, "at": 1, "processor": "X"}}', "v1.2.3"
)
def cache_and_version(data, place):
    place.write("host_cache.json", data)
    cache.load(place.folder)
    distribution.version_in(text_of(data))
