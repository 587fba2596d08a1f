"""Events go into the engine and effects come out. Each module here declares both for one topic."""

from msgspec import Struct


class Event(Struct, frozen=True):
    """A command, a driver's result, or something that one handler module tells the others."""


class Effect(Struct, frozen=True):
    """Something for a driver to do, once the changes that led to it are stored."""

    @property
    def holds_work_back(self) -> bool:
        """Whether it only stops or slows tasks, and so may go ahead when storing fails."""
        return False


class Refusal(Exception):
    """A command cannot be carried out. The message is for whoever gave it."""
