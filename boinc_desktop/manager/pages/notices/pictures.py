"""A notice's pictures, which the core fetches when the volunteer asks for them."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import urlsplit

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget
from shiboken6 import isValid

from ....control.client import Client
from ....control.errors import ControlError
from ....control.pictures import picture
from ...controls import not_on_stock, offer
from ...link import CoreLink
from ...phrases import listed
from ...widgets import Button, Label, Pool, column, plain_tooltip, row
from ...words import sentence, tr

# By how they begin, so that no other decoder ever sees a server's bytes.
_FORMATS = {b"\x89PNG": b"png", b"\xff\xd8\xff": b"jpeg", b"GIF8": b"gif"}
_MOST_PIXELS = 16_000_000
_KEPT = QSize(960, 720)


def decoded(data: bytes) -> QImage:
    kind = next((name for start, name in _FORMATS.items() if data.startswith(start)), None)
    if not kind:
        raise ControlError(tr("It is not a PNG, JPEG or GIF picture."))
    source = QBuffer()
    source.setData(QByteArray(data))
    reader = QImageReader(source, QByteArray(kind))
    reader.setAutoDetectImageFormat(False)
    size = reader.size()
    if size.width() * size.height() > _MOST_PIXELS:
        raise ControlError(tr("The picture is too large to show."))
    if size.boundedTo(_KEPT) != size:
        fitted = size.scaled(_KEPT, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise ControlError(tr("The picture is damaged."))
    return image


def _load(url: str, core: Client) -> QImage:
    return decoded(picture(core, url))


class Picture(QWidget):
    """Shrinks to the width that there is."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setAccessibleName(tr("Picture"))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return self.image.height() * min(width, self.image.width()) // max(self.image.width(), 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width(), self.image.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRect(0, 0, width, self.heightForWidth(width)), self.image)


class Pictures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._link: CoreLink | None = None
        self._urls: Sequence[str] = ()
        self._outcomes: dict[str, QImage | str | None] = {}  # an error; None while it loads
        self.load = Button(tr("Show pictures"), icon="eye")
        self.load.clicked.connect(self._fetch)
        self.shown, self.error = Pool(Picture), Label(role="error")
        self.setLayout(column(self.shown, self.error, row(self.load, None)))

    def offer(self, link: CoreLink, urls: Sequence[str]) -> None:
        if (link, urls) != (self._link, self._urls):
            self._link, self._urls, self._outcomes = link, urls, {}
        self.setVisible(bool(urls))
        self._draw()

    def _wanted(self) -> list[str]:
        return [url for url in self._urls if isinstance(self._outcomes.get(url, ""), str)]

    def _fetch(self) -> None:
        assert self._link
        for url in self._wanted():
            self._outcomes[url] = None
            settle = partial(self._settle, self._outcomes, url)
            self._link.read(partial(_load, url), settle, settle)
        self._draw()

    def _settle(
        self, outcomes: dict[str, QImage | str | None], url: str, outcome: QImage | str
    ) -> None:
        outcomes[url] = outcome  # which are forgotten if the card shows another notice by now
        if isValid(self):
            self._draw()

    def _draw(self) -> None:
        outcomes = list(self._outcomes.values())
        images = [each for each in outcomes if isinstance(each, QImage)]
        for widget, image in zip(self.shown.take(len(images)), images, strict=True):
            widget.show_image(image)
        errors = [each for each in outcomes if isinstance(each, str)]
        self.error.say(sentence(errors[0]) if errors else "")
        loading = any(each is None for each in outcomes)
        idle = tr("Try again") if errors else tr("Show pictures")
        self.load.rename(tr("Loading…") if loading else idle)
        self.load.setVisible(loading or bool(self._wanted()))
        if self._link and not self._link.ours:
            offer(self.load, not_on_stock())
        else:
            offer(self.load, "")
            hosts = listed(dict.fromkeys(urlsplit(url).hostname or "" for url in self._urls))
            self.load.setToolTip(plain_tooltip(tr("This contacts {hosts}.").format(hosts=hosts)))
