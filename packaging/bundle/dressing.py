"""The icon and the names that Windows and macOS show for a program."""

import re
import struct
import sys
from pathlib import Path
from typing import Any

from recipe import ROOT, VERSION

APP_NAME = "BOINC Desktop"
NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]

_WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_MAC_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def for_program(name: str, work: Path) -> dict[str, Any]:
    """More arguments for PyInstaller's EXE."""
    if sys.platform != "win32":
        return {}
    from PyInstaller.utils.win32 import versioninfo as v

    role = name.rpartition("-")[2]
    title = f"{APP_NAME} {role}" if role in ("core", "server") else APP_NAME
    texts = {"FileDescription": title, "ProductName": APP_NAME, "ProductVersion": VERSION}
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in texts.items()])
    parts = [v.StringFileInfo([table]), v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])]
    version = v.VSVersionInfo(v.FixedFileInfo(NUMBERS, NUMBERS), parts)
    return {"icon": str(write_ico(work / "app.ico")), "version": version}


def write_ico(path: Path) -> Path:
    pictures = [picture(size, size) for size in _WINDOWS_SIZES]
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, data in zip(_WINDOWS_SIZES, pictures, strict=True):
        index += struct.pack("<2B2x2H2I", size % 256, size % 256, 1, 32, len(data), offset)
        offset += len(data)
    path.write_bytes(index + b"".join(pictures))
    return path


def write_icns(path: Path) -> Path:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    parts = (chunk(kind, picture(size, size)) for kind, size in _MAC_SIZES.items())
    path.write_bytes(chunk(b"icns", b"".join(parts)))
    return path


def picture(width: int, height: int, icon: int = 0, kind: str = "PNG", back: str = "") -> bytes:
    """An image with the icon in its middle, `icon` pixels wide or else as wide as the image."""
    from PySide6.QtCore import QBuffer, QRectF
    from PySide6.QtGui import QColor, QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(
        width, height, QImage.Format.Format_RGB32 if back else QImage.Format.Format_ARGB32
    )
    image.fill(QColor(back or "transparent"))
    side = icon or width
    with QPainter(image) as painter:
        place = QRectF((width - side) / 2, (height - side) / 2, side, side)
        QSvgRenderer(str(ROOT / "resources/icons/app.svg")).render(painter, place)
    file = QBuffer()
    image.save(file, kind)
    return bytes(file.data().data())
