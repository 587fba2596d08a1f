"""Addresses that came from a server."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from ..protocol.urls import is_web_url


def visit(address: str) -> None:
    """Open a web page in the browser. Any other kind of address could start a program."""
    if is_web_url(address):
        QDesktopServices.openUrl(QUrl(address))
