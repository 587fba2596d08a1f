"""Turns SVG into PNG, with no display."""

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

_PIXELS_PER_UNIT = 2


def png_of(svg: bytes) -> bytes:
    application = QGuiApplication.instance() or QGuiApplication(["", "-platform", "offscreen"])
    renderer = QSvgRenderer(QByteArray(svg), application)
    image = QImage(renderer.defaultSize() * _PIXELS_PER_UNIT, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        renderer.render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, QByteArray(b"png")).write(image)
    return bytes(buffer.data().data())
