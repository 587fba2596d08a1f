"""Starting Qt, and having its event loop act on signals."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QSocketNotifier, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from ... import APP_NAME
from .interrupts import hold_interrupts

_TRIED = re.compile(r'Could not (?:load|find) the Qt platform plugin "([\w-]+)"')


def start_qt(*arguments: str) -> QApplication:
    """Create the application, or print the cause and exit with status 1.

    When Qt cannot reach a display it aborts the process, with misleading advice. So its messages
    are caught while it starts.
    """
    messages: list[str] = []

    def on_message(kind: QtMsgType, _: object, text: str) -> None:
        if kind != QtMsgType.QtFatalMsg:
            messages.append(text)
            return
        try:
            print(f"Error: {_cause([*messages, text])}", file=sys.stderr, flush=True)
        finally:
            os._exit(1)

    before = qInstallMessageHandler(on_message)
    try:
        app = QApplication([APP_NAME, *arguments])
    finally:
        qInstallMessageHandler(before)
    for text in messages:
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


def _cause(messages: list[str]) -> str:
    """Why Qt failed to start: a library that its platform plugin lacks, else its first message."""
    import ctypes

    from ...host.probe import why_not_loaded

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    without = "Commands such as status and attach work without a window."
    for name in _TRIED.findall("\n".join(messages)):
        for plugin in sorted(plugins.glob(f"libq{name}*.so")):
            try:
                ctypes.CDLL(str(plugin))
            except OSError as error:
                return (
                    f"Qt, which does the drawing, cannot load a system library "
                    f"({why_not_loaded(error)}). Install the package that has it. {without}"
                )
    return (
        f"Qt, which does the drawing, cannot open the display: {messages[0].strip(' .')}. {without}"
    )
