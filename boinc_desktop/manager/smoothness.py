"""Keeps Python's own housekeeping from stalling the GUI thread."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

_SWITCH_INTERVAL = 0.0005
_YOUNG_EVERY, _ALL_EVERY = 10, 1800  # seconds


def keep_smooth(owner: QObject) -> None:
    # Each call from Qt into Python waits this long for a thread that is reading a large reply.
    sys.setswitchinterval(_SWITCH_INTERVAL)
    # Left to itself the collector walks such a reply again and again, and may destroy a widget
    # on the thread that reads it.
    gc.disable()
    gc.freeze()
    for seconds, generation in ((_YOUNG_EVERY, 1), (_ALL_EVERY, 2)):
        timer = QTimer(owner, interval=seconds * 1000)
        timer.timeout.connect(lambda generation=generation: gc.collect(generation))
        timer.start()
