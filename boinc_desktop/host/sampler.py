"""Reads the probes that change, each only if it is needed and at its own pace.

Keeps noise from the engine, which replans on every change of its readings.

What programs on the desktop have told the core. It holds only while they keep telling.
"""

import os
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import psutil
from msgspec import Struct
from msgspec.structs import replace

from ..model.host import DiskUse, Readings
from ..protocol.host import DeviceStatus, Probe
from .probe import Answer, Power, ProbeUnavailable
from .system import ROOT, open_sensors, since_boot

T = TypeVar("T")

PERIODS = {  # seconds between samples while there are tasks
    "idle": 1.0,
    "battery": 5.0,
    "cpu_temperature": 2.0,
    "gpu_temperature": 2.0,
    "load": 5.0,
    "programs": 5.0,
    "full_screen": 2.0,
    "metered": 10.0,
    "memory": 10.0,
}
RESTING_PERIOD = 10.0  # for all of them, while there are none


class Needs(Struct, frozen=True):
    probes: frozenset[str] = frozenset()  # keys of PERIODS
    resting: bool = False
    programs: frozenset[str] = frozenset()
    ignored_terminals: tuple[str, ...] = ()
    unhurried: frozenset[str] = frozenset()  # probes that keep the resting pace

    def period(self, probe: str) -> float:
        return RESTING_PERIOD if self.resting or probe in self.unhurried else PERIODS[probe]


class Sampler:
    """It may block. Use it from one thread at a time."""

    def __init__(self, root: Path = ROOT) -> None:
        self._sensors = open_sensors(root)
        self._load = self._sensors.load_meter(os.getpid())
        self._needs = Needs()
        self._latest: dict[str, tuple[float, Answer[Any] | str]] = {}  # when, and what or why not

    def sample(self, needs: Needs, relayed_idle: Answer[float] | None = None) -> Readings:
        if needs != self._needs:
            # Load is a mean since the last sample, and a very short one would be noise.
            keep = {"load"} & needs.probes
            self._latest = {name: old for name, old in self._latest.items() if name in keep}
            if not keep:
                self._load = self._sensors.load_meter(os.getpid())
            self._needs = needs
        if relayed_idle:
            self._latest.pop("idle", None)
        sensors = self._sensors
        last_input = self._read(
            "idle", lambda: sensors.last_input(time.time(), relayed_idle, needs.ignored_terminals)
        )
        supply = _value(self._read("battery", sensors.power))
        programs = self._read("programs", lambda: sensors.running(needs.programs, os.getpid()))
        return Readings(
            last_input_at=_value(last_input),
            idle_source=last_input.source if last_input else "",
            on_batteries=supply.on_batteries if supply else None,
            battery_percent=supply.percent if supply else None,
            cpu_temperature=_value(self._read("cpu_temperature", sensors.cpu_temperature)),
            gpu_temperature=_value(self._read("gpu_temperature", sensors.gpu_temperature)),
            other_load=_value(self._read("load", self._load.read)),
            metered=_value(self._read("metered", sensors.metered)),
            programs=_value(programs) or frozenset(),
            memory_available=_value(self._read("memory", _available_memory)),
            full_screen=_value(self._read("full_screen", sensors.full_screen)),
        )

    def report(self) -> list[Probe]:
        """The source and the value of each probe sampled, or why it cannot tell."""
        return [
            Probe(name, detail=found)
            if isinstance(found, str)
            else Probe(name, True, found.source, _SHOW[name](found.value))
            for name, (_, found) in self._latest.items()
        ]

    def forget(self) -> None:
        """Have the next sample read every probe anew."""
        self._latest.clear()

    def close(self) -> None:
        self._sensors.close()

    def _read(self, name: str, probe: Callable[[], Answer[T]]) -> Answer[T] | None:
        if name not in self._needs.probes:
            return None
        now = since_boot()
        if name not in self._latest or now - self._latest[name][0] > 0.9 * self._needs.period(name):
            try:
                self._latest[name] = now, probe()
            except ProbeUnavailable as error:
                self._latest[name] = now, str(error)
            except Exception as error:  # one odd system service must not stop the other probes
                self._latest[name] = now, f"{type(error).__name__}: {error}"
        found = self._latest[name][1]
        return None if isinstance(found, str) else found


def _value(answer: Answer[T] | None) -> T | None:
    return answer.value if answer else None


def _available_memory() -> Answer[float]:
    return Answer(float(psutil.virtual_memory().available), "the kernel")


def _supply(supply: Power) -> str:
    charge = "" if supply.percent is None else f", {supply.percent:.0f}% charged"
    return ("on battery" if supply.on_batteries else "on mains power") + charge


_SHOW: dict[str, Callable[[Any], str]] = {
    "idle": lambda at: f"last input {max(time.time() - at, 0):.0f} s ago",
    "battery": _supply,
    "cpu_temperature": "{:.0f} °C".format,
    "gpu_temperature": "{:.0f} °C".format,
    "load": "other programs use {:.0%} of the CPUs".format,
    "programs": lambda names: ", ".join(sorted(names)) or "no exclusive program runs",
    "full_screen": lambda full: f"{'a' if full else 'no'} program fills the screen",
    "metered": lambda metered: "metered" if metered else "not metered",
    "memory": lambda free: f"{free / 2**30:.1f} GB available",
}


_MB = 2**20
_STEPS = {
    "battery_percent": 0.5,
    "cpu_temperature": 0.5,
    "gpu_temperature": 0.5,
    "other_load": 0.01,
}


def steadied(old: Readings, new: Readings, input_step: float) -> Readings:
    """`new`, but with the old value wherever the difference means nothing."""
    steps = _STEPS | {"last_input_at": input_step}
    steps["memory_available"] = max(16 * _MB, 0.05 * (old.memory_available or 0))
    kept: dict[str, Any] = {}
    for name, step in steps.items():
        before, after = getattr(old, name), getattr(new, name)
        if before is not None and after is not None and abs(after - before) < step:
            kept[name] = before
    if old.disk and new.disk and _alike(old.disk, new.disk):
        kept["disk"] = old.disk
    return replace(new, **kept)


def _alike(old: DiskUse, new: DiskUse) -> bool:
    before, after = dict(old.projects), dict(new.projects)
    return (
        old.total == new.total
        and abs(new.free - old.free) <= min(0.01 * old.free, 64 * _MB)
        and abs(new.own - old.own) < _MB
        and before.keys() == after.keys()
        and all(abs(after[name] - used) <= 0.01 * used for name, used in before.items())
    )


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
