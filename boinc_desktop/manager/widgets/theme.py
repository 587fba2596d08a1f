"""The palette, the type and spacing scales, and the SVG icons drawn in the palette's colours.

`apply` fills these values into the style sheet, `resources/style.qss`.
"""

import functools
from string import Template

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetrics,
    QGuiApplication,
    QIcon,
    QPainter,
    QPalette,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from ...host.paths import RESOURCES

ICONS = RESOURCES / "icons"

XS, S, M, L, XL = 4, 8, 12, 16, 24
CAPTION, TITLE, DISPLAY = 0.9, 1.2, 1.6

_SPACES = {"xs": XS, "s": S, "m": M, "l": L, "xl": XL}
_TYPE_SCALE = {"caption": CAPTION, "title": TITLE, "display": DISPLAY}  # of the system's font
_SMALLEST_BODY_POINTS = 10.0

_USUAL_SIZES = frozenset({20, 32, 64})


class Colors(Struct, frozen=True):
    canvas: str
    surface: str
    stripe: str
    hover: str
    line: str
    outline: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_strong: str
    accent_soft: str
    on_accent: str
    warning: str
    warning_soft: str
    danger: str
    sidebar: str
    sidebar_hover: str
    sidebar_line: str
    sidebar_accent: str
    on_sidebar: str


LIGHT = Colors(
    canvas="#f4f6f8",
    surface="#ffffff",
    stripe="#f6f8fa",
    hover="#edf0f3",
    line="#e2e6eb",
    outline="#c9d0d8",
    text="#18212b",
    muted="#576372",
    faint="#8994a1",
    accent="#09716c",
    accent_strong="#075d59",
    accent_soft="#e0f2f0",
    on_accent="#ffffff",
    warning="#8f4e05",
    warning_soft="#fcefd6",
    danger="#b92d2d",
    sidebar="#0b3634",
    sidebar_hover="#15504c",
    sidebar_line="#3b6b67",
    sidebar_accent="#8cf0e3",
    on_sidebar="#c4dbd8",
)
DARK = Colors(
    canvas="#12161b",
    surface="#1b2129",
    stripe="#1f262f",
    hover="#262e38",
    line="#2b343f",
    outline="#414d5b",
    text="#e8edf2",
    muted="#a0acba",
    faint="#6f7c8b",
    accent="#4fd0c3",
    accent_strong="#7adfd5",
    accent_soft="#173a3b",
    on_accent="#0c1a1b",
    warning="#f2bd62",
    warning_soft="#382c16",
    danger="#ff8f88",
    sidebar="#0c2222",
    sidebar_hover="#173a3b",
    sidebar_line="#31504f",
    sidebar_accent="#6fe0d3",
    on_sidebar="#a3bab9",
)
NIGHT = "#0b1020"  # behind the pictures of the sciences, in both themes


_SERIES = {
    LIGHT: ("#09716c", "#3f5fb8", "#a3540a", "#8a4aa8", "#4c7317", "#b03a6c"),
    DARK: ("#4fd0c3", "#93aef5", "#f2b062", "#cfa0ec", "#a9d26a", "#f596be"),
}


class _State:
    colors = LIGHT
    preferred = ""
    dark_desktop: bool | None = None  # judged by its palette, for desktops that report no scheme


def colors() -> Colors:
    """The colours in force."""
    return _State.colors


def color(name: str) -> QColor:
    return QColor(getattr(_State.colors, name))


def series(index: int) -> QColor:
    """The colour of a project or chart series. Text in `on_accent` is readable on each."""
    shades = _SERIES[_State.colors]
    return QColor(shades[index % len(shades)])


def em(metrics: QFontMetrics) -> int:
    """A line's height, less what some fonts add between lines. It suits widths and icons."""
    return min(metrics.height(), 2 * metrics.horizontalAdvance("0") + 2)


def header_height(metrics: QFontMetrics) -> int:
    """The height of a page's header, which is that of a button with a margin."""
    return metrics.height() + 2 * L + 2


def fixed_font() -> QFont:
    """The monospaced font for a program's output, in the size of a caption."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSizeF(QGuiApplication.font().pointSizeF() * CAPTION)
    return font


def follow_system(app: QApplication, preferred: str = "") -> None:
    """Set the theme up, and follow the desktop's light or dark unless one is `preferred`."""
    if _State.dark_desktop is None:
        _State.dark_desktop = app.palette().window().color().lightness() < 128
        app.setStyle("Fusion")
        font = app.font()
        font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_BODY_POINTS))
        app.setFont(font)
        app.styleHints().colorSchemeChanged.connect(lambda: prefer(_State.preferred))
    prefer(preferred)


def prefer(theme: str) -> None:
    """Switch to "light" or "dark", or with "" to the desktop's own."""
    _State.preferred = theme
    if isinstance(app := QGuiApplication.instance(), QApplication):
        scheme = app.styleHints().colorScheme()
        known = scheme != Qt.ColorScheme.Unknown
        dark = scheme == Qt.ColorScheme.Dark if known else _State.dark_desktop
        apply(app, {"light": LIGHT, "dark": DARK}.get(theme, DARK if dark else LIGHT))


def apply(app: QApplication, chosen: Colors) -> None:
    _State.colors = chosen
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.canvas))
    for value, roles in (
        (chosen.surface, (role.Base, role.ToolTipBase)),
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for one in roles:
            palette.setColor(one, QColor(value))
    app.setPalette(palette)
    body = app.font().pointSizeF()
    sizes = {name: f"{body * scale:.1f}pt" for name, scale in _TYPE_SCALE.items()}
    spaces = {name: f"{px}px" for name, px in _SPACES.items()}
    spaces["mark"] = f"{max(L, QFontMetrics(app.font()).height())}px"  # ticks and arrows
    sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
    app.setStyleSheet(sheet.substitute(asdict(chosen) | sizes | spaces, icons=ICONS.as_posix()))


def drop_style_caches() -> None:
    """Free what Qt's style sheet has worked out, which is about 10 KB for each widget ever shown.

    Qt works it out again for the widgets that are painted, so those of hidden pages cost nothing.
    """
    if isinstance(app := QGuiApplication.instance(), QApplication):
        app.style().unpolish(app)


@functools.cache
def _source(name: str) -> bytes:
    return (ICONS / f"{name}.svg").read_bytes()


@functools.lru_cache(maxsize=200)
def _renderer(name: str, tint: str) -> QSvgRenderer:
    return QSvgRenderer(_source(name).replace(b"currentColor", tint.encode()))


def draw(painter: QPainter, name: str, area: QRectF, tint: QColor) -> None:
    """Paint an SVG icon in one colour."""
    _renderer(name, tint.name()).render(painter, area)


def icon(name: str, tone: str = "text", checked_tone: str = "accent", side: int = 0) -> QIcon:
    """An SVG icon as a `QIcon`.

    Given the `side` it is shown at, only the sizes needed are drawn.
    """
    screens = QGuiApplication.screens() if side else []
    sizes = frozenset(round(side * screen.devicePixelRatio()) for screen in screens)
    return _icon(name, tone, checked_tone, sizes or _USUAL_SIZES, colors())


@functools.cache
def _icon(name: str, tone: str, checked_tone: str, sizes: frozenset[int], _: Colors) -> QIcon:
    result = QIcon()
    for size in sizes:
        result.addPixmap(_pixmap(name, size, tone))
        result.addPixmap(_pixmap(name, size, checked_tone), state=QIcon.State.On)
        result.addPixmap(_pixmap(name, size, "faint"), QIcon.Mode.Disabled)
    return result


def _pixmap(name: str, size: int, tone: str) -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw(painter, name, QRectF(pixmap.rect()), color(tone))
    return pixmap
