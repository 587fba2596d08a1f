"""Loads what the pages and the wizard need while the manager is idle, in very short steps.

A page's first opening would otherwise spend most of its time on imports and on PySide's classes.
"""

import importlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QScrollArea

from .registry import entries

Step = Callable[[], object]

_PAUSE_MS = 2  # between two steps, for input and painting
# Modules that several pages share, which would make the first of those pages a long step.
_SHARED = ("table_model", "table_view", "charts", "details", "diagnosis")


def run_in_steps(owner: QObject, steps: Iterable[Step]) -> None:
    """Run each step in a turn of the event loop of its own."""
    remaining, timer = iter(steps), QTimer(owner, singleShot=True, interval=_PAUSE_MS)

    def run_next() -> None:
        if step := next(remaining, None):
            try:
                step()
            finally:  # one that fails must not keep the rest from running
                timer.start()
        else:
            timer.deleteLater()

    timer.timeout.connect(run_next)
    timer.start()


def preloading() -> Iterator[Step]:
    # When Qt first hands over a widget that it made itself, PySide makes every widget's class.
    yield lambda: QScrollArea().viewport()
    for name in _SHARED:
        yield partial(importlib.import_module, f"..widgets.{name}", __package__)
    for entry in entries():
        yield entry.load
    yield from loading_the_wizard()


def loading_the_wizard() -> Iterator[Step]:
    for name in ("steps", "account", "wizard"):
        yield partial(importlib.import_module, f"..attach.{name}", __package__)
