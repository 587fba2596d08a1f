"""Keeps Python's garbage collector and its thread switching from stalling the GUI thread."""

import gc
import itertools
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

_SWITCH_INTERVAL = 0.0005
_YOUNG_EVERY, _ALL_EVERY = 10, 1800  # seconds
_BURST = 20_000  # new objects, which are probably a large reply that will soon be freed


def tune_gc(owner: QWidget) -> None:
    """Turn automatic collection off, and collect from a timer of `owner` on the GUI thread."""
    # Each call from Qt into Python waits this long for a thread that is reading a large reply.
    sys.setswitchinterval(_SWITCH_INTERVAL)
    # Left to itself the collector walks such a reply again and again, and may destroy a widget
    # on the thread that reads it.
    gc.disable()
    gc.freeze()
    ticks, young = itertools.count(1), 0

    def collect() -> None:
        nonlocal young
        before, young = young, gc.get_count()[0]
        if next(ticks) % (_ALL_EVERY // _YOUNG_EVERY) == 0 and not owner.isActiveWindow():
            gc.unfreeze()
            gc.collect()
        elif young - before >= _BURST:
            return
        elif young >= _BURST:  # they have stayed, and are too many to walk while someone may wait
            gc.freeze()
        else:
            gc.collect(1)
        young = 0

    timer = QTimer(owner, interval=_YOUNG_EVERY * 1000)
    timer.timeout.connect(collect)
    timer.start()
