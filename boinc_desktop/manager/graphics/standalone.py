"""The screensaver as a program of its own. It starts no core."""

import sys
from pathlib import Path

from PySide6.QtCore import QSettings

from ...control.local import find_core
from .. import language
from ..application import on_interrupt
from ..context import Context, Settings
from ..display import start_qt
from ..fleet import Fleet
from ..link import CoreLink
from .saver import Screensaver


def run(data_dir: Path, window_id: int | None, on_root: bool) -> int:
    embedded = sys.platform == "linux" and (on_root or window_id is not None)
    app = start_qt("-platform", "xcb") if embedded else start_qt()
    link = CoreLink(lambda: find_core(data_dir), data_dir=data_dir)
    context = Context(Fleet(link), Settings(QSettings("boinc-desktop", "manager")))
    language.install(app, context.settings.get("language", ""))
    saver = Screensaver(context)
    saver.ended.connect(app.exit)
    saver.blanked.connect(link.close)
    with on_interrupt(saver.stop):
        if window_id is not None:
            saver.embed(window_id)
        elif on_root:
            saver.lie_on_the_desktop()
        else:
            saver.cover_screens()
        link.open()
        status = app.exec()
    link.close()
    return status
