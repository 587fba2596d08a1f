"""How a probe answers: with a value and its source, or with the reason why it cannot tell."""

from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T", covariant=True)


class CannotTell(Exception):
    """The text says why, for the volunteer."""


class Answer(Struct, Generic[T], frozen=True):
    value: T
    source: str


class Power(Struct, frozen=True):
    on_batteries: bool
    percent: float | None = None
