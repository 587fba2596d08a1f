"""For science apps written in Python. Needs only the standard library of Python 3.9 or later."""

from .task import Task, run

__all__ = ["Task", "run"]
