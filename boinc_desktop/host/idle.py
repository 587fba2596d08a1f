"""Idleness: as a desktop program reads it, and as the core puts it together."""

from collections.abc import Callable

from .answers import Answer, CannotTell
from .linux import bus
from .linux.idle import DesktopIdle, terminal_last_input

__all__ = ["RELAY_EVERY", "CannotTell", "DesktopIdle", "LastInput"]

RELAY_EVERY = 2.0  # seconds between a desktop program's reports to the core


class LastInput:
    def __init__(self, system_bus: bus.Bus) -> None:
        self._desktop = DesktopIdle()
        self._system_bus = system_bus

    def read(
        self, now: float, relayed: Answer[float] | None, ignored_terminals: tuple[str, ...]
    ) -> Answer[float]:
        """The latest input that any source knows of. `relayed` is in seconds before now."""
        answers = [Answer(now - relayed.value, relayed.source)] if relayed else []
        failures = []

        def consult(name: str, source: Callable[[], float]) -> None:
            try:
                answers.append(Answer(source(), name))
            except CannotTell as error:
                failures.append(f"{name}: {error}")

        try:
            idle = self._desktop.read()
            answers.append(Answer(now - idle.value, idle.source))
        except CannotTell as error:
            failures.append(str(error))
        if not answers:
            consult("logind", lambda: bus.logind_last_input(self._system_bus, now))
        consult("terminals", lambda: terminal_last_input(ignored_terminals, now))
        if not answers:
            raise CannotTell("; ".join(failures))
        return Answer(max(answer.value for answer in answers), answers[0].source)

    def full_screen(self) -> Answer[bool]:
        return self._desktop.full_screen()

    def close(self) -> None:
        self._desktop.close()
