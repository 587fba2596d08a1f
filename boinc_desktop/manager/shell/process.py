"""Starts Qt. If it cannot reach a display, it would abort the process with misleading advice.

SIGINT and SIGTERM, for a process that uses Qt. A handler that raises would break Qt.

How to run this program again: at login, or for one of its subcommands.
"""

import ctypes
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QSocketNotifier, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from ... import APP_NAME
from ...host.probe import why_not_loaded
from .interrupts import hold_interrupts

_TRIED = re.compile(r'Could not (?:load|find) the Qt platform plugin "([\w-]+)"')


def start_qt(*arguments: str) -> QApplication:
    """Or end the process with the cause and status 1: Qt does not return from its failure."""
    said: list[str] = []

    def hear(kind: QtMsgType, _: object, text: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            said.append(text)
            return
        try:
            print(f"Error: {_cause([*said, text])}", file=sys.stderr, flush=True)
        finally:
            os._exit(1)

    before = qInstallMessageHandler(hear)
    try:
        app = QApplication([APP_NAME, *arguments])
    finally:
        qInstallMessageHandler(before)
    for text in said:
        print(text, file=sys.stderr)
    app.setDesktopFileName("boinc-desktop")
    return app


@contextmanager
def on_interrupt(action: Callable[[], None]) -> Iterator[None]:
    """Have Qt's loop act on SIGINT or SIGTERM, including one that came before it ran."""
    notifier = QSocketNotifier(hold_interrupts(), QSocketNotifier.Type.Read)
    notifier.activated.connect(lambda: action())
    try:
        yield
    finally:
        notifier.setEnabled(False)


def _cause(said: list[str]) -> str:
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    without = "Commands such as status and attach work without a window."
    for name in _TRIED.findall("\n".join(said)):
        for plugin in sorted(plugins.glob(f"libq{name}*.so")):
            try:
                ctypes.CDLL(str(plugin))
            except OSError as error:
                return (
                    f"Qt, which does the drawing, cannot load a system library "
                    f"({why_not_loaded(error)}). Install the package that has it. {without}"
                )
    return f"Qt, which does the drawing, cannot open the display: {said[0].strip(' .')}. {without}"
