"""Events go into the engine and effects come out. One module per subject declares both."""

from dataclasses import field
from typing import TypeVar, dataclass_transform

from ...protocol.frozen import frozen

M = TypeVar("M")


class Event:
    """A command, a driver's result, or news that one subject announces to the others."""

    __slots__ = ()


class Effect:
    """Something for a driver to do, once the changes that led to it are stored."""

    __slots__ = ()

    @property
    def holds_work_back(self) -> bool:
        """Whether it only stops or slows tasks, and so may go ahead when storing fails."""
        return False


class Refusal(Exception):
    """A command cannot be carried out. The message is for whoever gave it."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def message(cls: type[M]) -> type[M]:
    return frozen(cls)
