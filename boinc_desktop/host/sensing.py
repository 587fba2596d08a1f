"""What each system's probes offer to the sampler."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Protocol

from .answers import Answer, CannotTell, Power


class Meter(Protocol):
    def read(self) -> Answer[float]:
        """The share of all CPUs that other programs have used since the last call."""


class Sensors(ABC):
    """Every method may block, and may raise `CannotTell`."""

    def __init__(self, root: Path) -> None:
        self._root = root  # of the file system, on systems that answer in files

    @abstractmethod
    def desktop_idle(self) -> Answer[float]:
        """Seconds since the last input."""

    @abstractmethod
    def power(self) -> Answer[Power]: ...

    @abstractmethod
    def running(self, names: frozenset[str], core: int) -> Answer[frozenset[str]]:
        """Those of the lower-case `names` that run, apart from the core's own descendants."""

    @abstractmethod
    def load_meter(self, core: int) -> Meter: ...

    def last_input(
        self, now: float, relayed: Answer[float] | None, ignored_terminals: tuple[str, ...]
    ) -> Answer[float]:
        """The latest input that any source knows of. `relayed` is in seconds before now."""
        answers = [relayed] if relayed else []
        try:
            answers.append(self.desktop_idle())
        except CannotTell:
            if not relayed:
                raise
        return Answer(now - min(answer.value for answer in answers), answers[0].source)

    def full_screen(self) -> Answer[bool]:
        raise CannotTell("it is not looked for on this system")

    def metered(self) -> Answer[bool]:
        raise CannotTell("it is not looked for on this system")

    def cpu_temperature(self) -> Answer[float]:
        raise CannotTell("this system shows its sensors only to drivers")

    def gpu_temperature(self) -> Answer[float]:
        raise CannotTell("this system shows its sensors only to drivers")

    def close(self) -> None:  # noqa: B027  (most hold nothing)
        pass
