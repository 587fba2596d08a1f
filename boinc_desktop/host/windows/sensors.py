"""The readings that change, on Windows."""

import ctypes
import struct
from ctypes.wintypes import BOOL, DWORD, LPVOID

from ..answers import Answer, CannotTell, Power
from ..sensing import Sensors
from . import api, processes
from .idle import DesktopIdle

_POWER_STATUS = struct.Struct("<4B2I")  # SYSTEM_POWER_STATUS
_CHARGING, _NO_BATTERY, _UNKNOWN = 8, 128, 255
_UNPLUGGED = (0, 2)  # the second is backup power
_CONNECTIVITY_HINT = struct.Struct("<2i3?x")  # NL_NETWORK_CONNECTIVITY_HINT
_UNKNOWN_COST, _UNRESTRICTED = 0, 1


class WindowsSensors(Sensors):
    def desktop_idle(self) -> Answer[float]:
        return DesktopIdle().read()

    def full_screen(self) -> Answer[bool]:
        return DesktopIdle().full_screen()

    def power(self) -> Answer[Power]:
        status = ctypes.create_string_buffer(_POWER_STATUS.size)
        get_status = api.function("kernel32.GetSystemPowerStatus", BOOL, LPVOID)
        api.require(get_status(status), "GetSystemPowerStatus")
        return supply(*_POWER_STATUS.unpack(status.raw)[:3])

    def metered(self) -> Answer[bool]:
        hint = ctypes.create_string_buffer(_CONNECTIVITY_HINT.size)
        if code := api.function("iphlpapi.GetNetworkConnectivityHint", DWORD, LPVOID)(hint):
            raise CannotTell(f"Windows does not say: {api.failure(code).strerror}")
        _, cost, _, over_limit, roaming = _CONNECTIVITY_HINT.unpack(hint.raw)
        return costly(cost, over_limit, roaming)

    def running(self, names: frozenset[str], core: int) -> Answer[frozenset[str]]:
        return processes.running(names, core)

    def load_meter(self, core: int) -> processes.LoadMeter:
        return processes.LoadMeter(core)


def supply(mains: int, flags: int, percent: int) -> Answer[Power]:
    known = 0 if flags == _UNKNOWN else flags
    if known & _NO_BATTERY:
        return Answer(Power(False), "no battery")
    if mains == _UNKNOWN and not known & _CHARGING:
        raise CannotTell("Windows does not know whether the computer is plugged in")
    charge = float(percent) if percent <= 100 else None
    return Answer(Power(mains in _UNPLUGGED and not known & _CHARGING, charge), "Windows")


def costly(cost: int, over_limit: bool, roaming: bool) -> Answer[bool]:
    if over_limit or roaming:
        return Answer(True, "Windows")
    if cost == _UNKNOWN_COST:
        raise CannotTell("Windows does not know")
    return Answer(cost != _UNRESTRICTED, "Windows")
