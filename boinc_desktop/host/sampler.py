"""Reads the probes that change, each only if it is needed and at its own pace."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import psutil
from msgspec import Struct

from ..model.machine import Readings
from ..protocol.host import Probe
from .answers import Answer, CannotTell, Power
from .clock import since_boot
from .sensors import ROOT, open_sensors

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
            except CannotTell as error:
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
