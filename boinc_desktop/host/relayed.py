"""What programs on the desktop have told the core. It holds only while they keep telling."""

from collections import deque

from msgspec.structs import replace

from ..model.machine import Readings
from ..protocol.host import DeviceStatus
from .answers import Answer

LASTS = 30.0
_SCREEN_LASTS = 6.0  # three reports


class Relayed:
    """`now` is always time since boot, so setting the clock changes nothing."""

    def __init__(self) -> None:
        self._inputs: deque[tuple[float, float, str]] = deque(maxlen=64)  # input, report, source
        self._device: tuple[float, DeviceStatus] | None = None
        self._screens: dict[bool, float] = {}  # when a desktop last said so

    def note_screen(self, full: bool, now: float) -> None:
        self._screens[full] = now

    def full_screen(self, now: float) -> bool | None:
        """With several desktops, one full screen is enough."""
        if now - self._screens.get(True, -LASTS) < _SCREEN_LASTS:
            return True
        return False if now - self._screens.get(False, -LASTS) < LASTS else None

    def note_idle(self, seconds: float, source: str, now: float) -> None:
        self._inputs.append((now - seconds, now, f"{source or 'the desktop'}, relayed"))

    def note_device(self, status: DeviceStatus, now: float) -> None:
        self._device = now, status
        if status.user_active:
            self.note_idle(0.0, "device status", now)

    def idle(self, now: float) -> Answer[float] | None:
        """With several desktops, the one last used counts."""
        fresh = [(at, source) for at, told, source in self._inputs if now - told < LASTS]
        return Answer(now - max(fresh)[0], max(fresh)[1]) if fresh else None

    def over(self, readings: Readings, now: float) -> Readings:
        if not readings.full_screen and (told := self.full_screen(now)) is not None:
            readings = replace(readings, full_screen=told)
        if not self._device or now - self._device[0] >= LASTS:
            return readings
        status = self._device[1]
        return replace(
            readings,
            on_batteries=not (status.on_ac_power or status.on_usb_power),
            battery_percent=status.battery_charge_pct,
            metered=not status.wifi_online,
        )
