"""What the Windows code decodes, with the system's calls played by the input."""

import contextlib
import ctypes
import json
import struct
from types import SimpleNamespace
from unittest import mock

from boinc_desktop.host.probe import ProbeUnavailable
from boinc_desktop.host.windows import cpuid, host_info, processes, sensors
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.host import HostInfo
from boinc_desktop.runtime.windows import passwords, trees
from tests.fuzz.harness import target
from tests.fuzz.of_protocol import is_one


def records_of(layout, data):
    size = struct.calcsize(layout)
    return list(struct.iter_unpack(layout, data[: len(data) // size * size]))


@target(struct.pack("<I4s4s4s", 13, b"Auth", b"cAMD", b"enti") + b"\xff" * 240)
def windows_cpuid(data, place):
    leaves = records_of("<4I", data.ljust(16, b"\0"))
    found = cpuid.decode(lambda leaf: leaves[(leaf + (leaf >> 28)) % len(leaves)], {cpuid.AVX})
    assert is_one(emit(HostInfo(p_vendor=found.vendor, p_model=found.model)), "host_info")
    assert found.cache == -1 or found.cache > 0


@target(bytes([1, 8, 80, 1, 10, 0, 48, 1, 0xF0, 0x55]), refusals=(ProbeUnavailable,))
def windows_status(data, place):
    mains, flags, percent, cost, *numbers, kind, build = records_of("<8BH", data.ljust(10))[0]
    major, minor, product = numbers
    release = host_info.Release(major, minor, build, kind > 1, product, "ARM64")
    assert host_info.system(release)[0].startswith("Microsoft") and host_info.platforms(release)
    assert 0 <= (sensors.power_from(mains, flags, percent).value.percent or 0) <= 100
    sensors.metered_from(cost, False, False)


@target(bytes([1, 0, 0, 5, 0, 2, 1, 1, 9, 1] * 2), refusals=(ProbeUnavailable,))
def windows_processes(data, place):
    """Pids are used again, so parents may form loops."""
    rows, meter = records_of("5B", data), processes.LoadMeter(1)
    with contextlib.suppress(ProbeUnavailable):
        meter.take(processes.CpuSample(0, 0, 0, {}), 2)
    for at, part in enumerate((rows[::2], rows[1::2]), 1):
        table = {p: processes.Process(up, "", *times, low > 0) for p, up, *times, low in part}
        assert processes.process_tree(table, 1) <= {1, *table}
        assert 0 <= meter.take(processes.CpuSample(at, at, 4 * at, table), 2) <= 1


@target("a.txt\0.\0\U0001f600".encode("utf-16-le"))
def windows_listing(data, place):
    """An app chooses its files' names, which need not be valid UTF-16."""
    text = data[: len(data) & 0x3FE].decode("utf-16-le", "surrogatepass")
    names, block = text.split("\0"), b""
    for left, name in zip(range(len(names) - 1, -1, -1), names, strict=True):
        spelt = name.encode("utf-16-le", "surrogatepass")
        step = trees._ENTRY.size + len(spelt)
        block += trees._ENTRY.pack(step if left else 0, 0, len(spelt)) + spelt
    blocks = [block]

    def ask(call, directory, kind, buffer, size):
        return blocks and ctypes.memmove(buffer, blocks.pop(), len(block))

    api = SimpleNamespace(last_error=lambda: trees._NO_MORE[0])
    with mock.patch.object(trees, "attempt", ask), mock.patch.object(trees, "api", api):
        assert [name for name, _ in trees._entries(0)] == [n for n in names if n not in (".", "..")]


@target(json.dumps(dict.fromkeys(passwords.ACCOUNT_NAMES, "secret")), refusals=(OSError,))
def windows_accounts(data, place):
    place.write(passwords.PASSWORD_FILE, data)
    assert set(passwords.read(place.folder)) == set(passwords.ACCOUNT_NAMES)
