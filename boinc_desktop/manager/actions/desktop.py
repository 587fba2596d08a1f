"""Handing a web page to the desktop's browser, and text to its clipboard."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from ...protocol.urls import is_web_url
from ..context import Context
from ..text.format import tr


def open_web_page(address: str) -> None:
    """Open a web page in the browser. Any other kind of address could start a program."""
    if is_web_url(address):
        QDesktopServices.openUrl(QUrl(address))


def copy(context: Context, text: str) -> None:
    """Put `text` on the clipboard, and confirm it with a toast."""
    QGuiApplication.clipboard().setText(text)
    context.toast(tr("Copied"))
