"""How a probe answers: with a value and its source, or with the reason why it cannot tell."""

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)


class CannotTell(Exception):
    """The text says why, for the volunteer."""


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T
    source: str


@dataclass(frozen=True, slots=True)
class Power:
    on_batteries: bool
    percent: float | None = None
