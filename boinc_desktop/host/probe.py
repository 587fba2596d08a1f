"""How a probe answers: with a value and its source, or with the reason why it cannot tell.

What each system's probes offer to the sampler.

Shared libraries that are loaded by name.
"""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

T = TypeVar("T", covariant=True)


class ProbeUnavailable(Exception):
    """The text says why, for the volunteer."""


class Answer(Struct, Generic[T], frozen=True):
    value: T
    source: str


class Power(Struct, frozen=True):
    on_batteries: bool
    percent: float | None = None


class LoadProbe(Protocol):
    def read(self) -> Answer[float]:
        """The share of all CPUs that other programs have used since the last call."""


class Sensors(ABC):
    """Every method may block, and may raise `ProbeUnavailable`."""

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
    def load_meter(self, core: int) -> LoadProbe: ...

    def last_input(
        self, now: float, relayed: Answer[float] | None, ignored_terminals: tuple[str, ...]
    ) -> Answer[float]:
        """The latest input that any source knows of. `relayed` is in seconds before now."""
        answers = [relayed] if relayed else []
        try:
            answers.append(self.desktop_idle())
        except ProbeUnavailable:
            if not relayed:
                raise
        return Answer(now - min(answer.value for answer in answers), answers[0].source)

    def full_screen(self) -> Answer[bool]:
        raise ProbeUnavailable("it is not looked for on this system")

    def metered(self) -> Answer[bool]:
        raise ProbeUnavailable("it is not looked for on this system")

    def cpu_temperature(self) -> Answer[float]:
        raise ProbeUnavailable("this system shows its sensors only to drivers")

    def gpu_temperature(self) -> Answer[float]:
        raise ProbeUnavailable("this system shows its sensors only to drivers")

    def close(self) -> None:  # noqa: B027  (most hold nothing)
        pass


def why_not_loaded(error: OSError) -> str:
    """The loader's own words. In a bundle, PyInstaller puts advice for packagers in their place."""
    return str(error.__cause__ or error)
