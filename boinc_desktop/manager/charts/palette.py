"""Colours that tell series apart. Neighbours differ in lightness too."""

from PySide6.QtGui import QColor

from ..theme import DARK, colors

_ON_LIGHT = ("#0f8b84", "#e0902b", "#5560c9", "#d1608f", "#7fa83a", "#3e9fd6", "#8a5a3c", "#8994a1")
_ON_DARK = ("#4fd0c3", "#f2bd62", "#8f98f5", "#f08bb4", "#a9d165", "#5bb8ec", "#c79a7a", "#a0acba")
SERIES = len(_ON_LIGHT)


def series_color(place: int) -> QColor:
    return QColor((_ON_DARK if colors() is DARK else _ON_LIGHT)[place % SERIES])
