"""The readings that change, on Linux."""

from collections.abc import Callable
from pathlib import Path

from ..answers import Answer, CannotTell, Power
from ..sensing import Sensors
from . import bus, power, processes
from .idle import DesktopIdle, terminal_last_input


class LinuxSensors(Sensors):
    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._desktop = DesktopIdle()
        self._bus = bus.system_bus()

    def desktop_idle(self) -> Answer[float]:
        return self._desktop.read()

    def last_input(
        self, now: float, relayed: Answer[float] | None, ignored_terminals: tuple[str, ...]
    ) -> Answer[float]:
        answers, failures = [], []

        def consult(name: str, source: Callable[[], float]) -> None:
            try:
                answers.append(Answer(source(), name))
            except CannotTell as error:
                failures.append(f"{name}: {error}")

        try:
            answers.append(super().last_input(now, relayed, ignored_terminals))
        except CannotTell as error:
            failures.append(str(error))
            consult("logind", lambda: bus.logind_last_input(self._bus, now))
        consult("terminals", lambda: terminal_last_input(ignored_terminals, now))
        if not answers:
            raise CannotTell("; ".join(failures))
        return Answer(max(answer.value for answer in answers), answers[0].source)

    def full_screen(self) -> Answer[bool]:
        return self._desktop.full_screen()

    def power(self) -> Answer[Power]:
        return power.power(self._root)

    def metered(self) -> Answer[bool]:
        return bus.metered(self._bus)

    def cpu_temperature(self) -> Answer[float]:
        return power.cpu_temperature(self._root)

    def gpu_temperature(self) -> Answer[float]:
        return power.gpu_temperature(self._root)

    def running(self, names: frozenset[str], core: int) -> Answer[frozenset[str]]:
        return processes.running(names, core, self._root)

    def load_meter(self, core: int) -> processes.LoadMeter:
        return processes.LoadMeter(core, self._root)

    def close(self) -> None:
        self._desktop.close()
        self._bus.close()
