"""The Notices page: problems, then the projects' news (`clientgui/ViewNotices.cpp` in BOINC).

A notice comes from a server, perhaps through a stock client, which cleans nothing. So its markup is
reduced to text, emphasis and web links. Its pictures are fetched by the core, and only when the
volunteer asks.
"""

import html
import re
from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import urlsplit

import nh3
from PySide6.QtCore import QBuffer, QByteArray, QEvent, QRect, QSize, Qt
from PySide6.QtGui import QHideEvent, QImage, QImageReader, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget
from shiboken6 import isValid

from ...control.client import Client
from ...control.disk import space_needed
from ...control.errors import ControlError
from ...control.extensions import picture
from ...protocol import templates
from ...protocol.gui_rpc import NoticeView
from ...protocol.gui_rpc_extensions import pictures_in
from ...protocol.rss import pictures_as_links
from ...protocol.templates import Translatable
from ...protocol.urls import is_web_url
from ...protocol.wording import with_wording
from ..actions.desktop import open_web_page
from ..actions.unread_notices import Inbox, NoticeGroup, get_inbox
from ..connection.link import CoreLink
from ..context import Context
from ..dialogs.app_config import AppConfigDialog
from ..dialogs.grants import GrantsDialog
from ..text.format import day_and_time, number, sentence, tr
from ..text.translation import listed, translated
from ..widgets.basic import Button, Glyph, Label, Line, Pool, column, panel, plain_tooltip, row
from ..widgets.details import ContentOrPlaceholder
from ..widgets.inputs import not_on_stock, offer
from ..widgets.sheet import scrolling_sheet
from ..widgets.theme import XS, L, M
from .base import Page

# Formats by their magic bytes. Qt is told the format, so no other decoder sees a server's bytes.
_PICTURE_FORMATS = {b"\x89PNG": b"png", b"\xff\xd8\xff": b"jpeg", b"GIF8": b"gif"}
_MOST_PIXELS = 16_000_000
_LARGEST_PICTURE = QSize(960, 720)

_LONGEST_MARKUP = 16_000
_TAGS = {"a", "b", "blockquote", "br", "code", "em", "i", "li", "ol", "p", "strong", "ul"}
_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    attributes={"a": {"href"}},
    url_schemes={"http", "https"},
    url_relative="deny",
    link_rel=None,
)
_FOR_TRANSLATION = re.compile(r'_\("([^"]*)"\)')  # how BOINC marks its own sentences

_TitleAndAction = tuple[str, Callable[[], object]]

_NOTICES_AT_A_TIME = 15
_CARDS_AT_A_TIME = 3  # that are made in one turn of the event loop
_WIDEST = 48  # line heights, so that lines of text stay easy to read


class NoticesPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._inbox = inbox = get_inbox(context)
        self._new: set[str] = set()  # unread when this visit began, or arrived during it
        self._most, self._stale = _NOTICES_AT_A_TIME, True
        inbox.changed.connect(self._inbox_changed)
        self.problems = Pool(lambda: NoticeCard(context, inbox), 0)
        self.news = Pool(lambda: NoticeCard(context, inbox), 0)
        self._headings = Label(tr("Needs your attention"), "title"), Label(tr("News"), "title")
        self.older = Button(tr("Show older notices"), "quiet")
        self.older.clicked.connect(self._show_older)
        self.dismissed = Button(tr("Show dismissed"))
        self.dismissed.setCheckable(True)
        self.dismissed.clicked.connect(self._inbox_changed)
        lists = (self._headings[0], self.problems, self._headings[1], self.news)
        text = panel(column(*lists, row(None, self.older, None), None, gap=M))
        text.setMaximumWidth(_WIDEST * self.fontMetrics().height())
        body = row(text, grow=text)
        body.addStretch()
        self.content = ContentOrPlaceholder(scrolling_sheet(body), "notices")
        self.compose(tr("Notices"), self.content, self.dismissed, flush=True)

    def _inbox_changed(self) -> None:
        self._stale = True
        self.invalidate()

    def _show_older(self) -> None:
        self._most += _NOTICES_AT_A_TIME
        self._inbox_changed()

    def refresh(self) -> None:
        if not self._stale:
            return
        self._stale, inbox, links = False, self._inbox, self.fleet.live
        everything = inbox.items(links)
        if unread := [item for item in everything if item.unread]:
            self._new |= {item.key for item in unread}
            inbox.mark(unread)
        items = [item for item in everything if self.dismissed.isChecked() or not item.dismissed]
        self.dismissed.setVisible(any(item.dismissed for item in everything))
        kinds = [i for i in items if i.needs_action], [i for i in items if not i.needs_action]
        for heading, pool, kind in zip(
            self._headings, (self.problems, self.news), kinds, strict=True
        ):
            shown = kind[: min(self._most, len(pool.items) + _CARDS_AT_A_TIME)]
            if len(shown) < min(self._most, len(kind)):
                self._inbox_changed()
            heading.setVisible(bool(shown))
            for card, item in zip(pool.set_count(len(shown)), shown, strict=True):
                card.show_item(item, item.key in self._new)
        self.older.setVisible(any(len(kind) > self._most for kind in kinds))
        title, text = tr("Nothing needs you"), tr("Problems and your projects' news appear here.")
        if errors := [inbox.errors[link] for link in links if link in inbox.errors]:
            title, text = tr("This could not be loaded"), errors[0]
        elif any(link not in inbox.notices for link in links):
            title, text = tr("Loading…"), ""
        self.content.set_state(bool(items), title, text)

    def showEvent(self, event: QShowEvent) -> None:
        self._stale = True
        self._inbox.ask_stock_clients()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._new.clear()


class NoticeCard(QFrame):
    """One notice, with the button that deals with it."""

    def __init__(self, context: Context, inbox: Inbox) -> None:
        super().__init__()
        self.setProperty("role", "entry")
        self._context, self._inbox = context, inbox
        self.item: NoticeGroup | None = None
        self._shown: object = None
        self._fix: _TitleAndAction | None = None
        self.glyph = Glyph("notices", "muted", 2.25)
        self.title, self.origin, self.text = Label(role="strong"), Line(role="caption"), Label()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.text.linkActivated.connect(open_web_page)
        self.text.linkHovered.connect(lambda url: self.text.setToolTip(plain_tooltip(url)))
        self.fix, self.dismiss = Button(tr("Read more")), Button(tr("Dismiss"), "quiet")
        self.fix.clicked.connect(lambda: self._fix and self._fix[1]())
        self.dismiss.clicked.connect(self._dismiss)
        names = column(self.title, self.origin, gap=2)
        self.pictures: Pictures | None = None  # made for the first notice that has any
        top = row(names, self.dismiss, grow=names)
        self._words = words = column(top, self.text, row(self.fix, None))
        self.setLayout(layout := row(column(self.glyph, None, gap=XS), words, gap=M, grow=words))
        layout.setContentsMargins(0, M, 0, L)

    def show_item(self, item: NoticeGroup, new: bool) -> None:
        several = self._context.fleet.several
        if (item, new, several) == self._shown:
            return
        self.item, self._shown, notice = item, (item, new, several), item.notice
        self.glyph.set_icon(*(("alert", "warning") if item.needs_action else ("notices", "accent")))
        title = plain(notice.title)
        self.title.set_text(title or notice.project_name or item.link.name)
        facts = (
            tr("New") if new else "",
            notice.project_name if title else "",
            item.link.name if several else "",
            day_and_time(notice.create_time),
            tr("{count} times").format(count=number(item.count)) if item.count > 1 else "",
        )
        self.origin.set_text(" · ".join(filter(None, facts)))
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setText(safe := sanitised(_markup_of(notice)))
        if (urls := pictures_in(safe)) and not self.pictures:
            self.pictures = Pictures()
            self._words.insertWidget(2, self.pictures)
        if self.pictures:
            self.pictures.set_urls(item.link, urls)
        self._fix = self._fix_for(item)
        self.fix.setVisible(self._fix is not None)
        self.fix.set_text(self._fix[0] if self._fix else "")
        self.dismiss.set_text(tr("Bring back") if item.dismissed else tr("Dismiss"))

    def _fix_for(self, item: NoticeGroup) -> _TitleAndAction | None:
        notice, link = item.notice, item.link
        url = notice.bd_project_url
        if url in link.replica.projects.all:
            if notice.bd_offers:
                offers = notice.bd_offers
                return tr("Permissions…"), lambda: GrantsDialog(self, link, url, offers).open()
            if notice.bd_file == "app_config.xml":
                return tr("Change the limits…"), lambda: AppConfigDialog(self, link, url).open()
        if notice.bd_preference:
            return tr("Raise the limit"), partial(self._show_preference, link, notice.bd_preference)
        if item.needs_action and space_needed(notice.description):
            return tr("Make room"), partial(self._context.go, "disk")
        if is_web_url(notice.link):
            return tr("Read more"), partial(open_web_page, notice.link)
        return None

    def _show_preference(self, link: CoreLink, name: str) -> None:
        self._context.fleet.choose(link)
        self._context.go("settings", name)

    def changeEvent(self, event: QEvent) -> None:
        """Set the text again when the theme changes, or its links would keep their old colour."""
        if event.type() == QEvent.Type.StyleChange and (markup := self.text.text()):
            self.text.clear()
            self.text.setText(markup)
        super().changeEvent(event)

    def _dismiss(self) -> None:
        if self.item:
            self._inbox.mark([self.item], dismissed=not self.item.dismissed)


def _markup_of(notice: NoticeView) -> str:
    """The notice's HTML. One of our core's own is plain text, which is translated."""
    text = with_wording(html.unescape(notice.description), notice.bd_wording)
    if not isinstance(text, Translatable):
        return notice.description
    if text.template == templates.OFFER_GRANT_COMMAND:  # the button does what the command would
        text = templates.OFFER_GRANT(problem=text.arguments["problem"])
    return html.escape(translated(text), quote=False)


def sanitised(markup: str) -> str:
    """`markup` with only text, emphasis and web links left."""
    text = _FOR_TRANSLATION.sub(r"\1", markup[:_LONGEST_MARKUP])
    return _CLEANER.clean(pictures_as_links(text)).strip()


def plain(markup: str) -> str:
    """`markup` as plain text."""
    text = _FOR_TRANSLATION.sub(r"\1", markup[:_LONGEST_MARKUP])
    return html.unescape(nh3.clean(text, tags=set())).strip()


class Pictures(QWidget):
    """A notice's pictures, behind a button that fetches them."""

    def __init__(self) -> None:
        super().__init__()
        self._link: CoreLink | None = None
        self._urls: Sequence[str] = ()
        self._outcomes: dict[str, QImage | str | None] = {}  # a str is an error; None is loading
        self.load = Button(tr("Show pictures"), icon="eye")
        self.load.clicked.connect(self._fetch)
        self.shown, self.error = Pool(Picture), Label(role="error")
        self.setLayout(column(self.shown, self.error, row(self.load, None)))

    def set_urls(self, link: CoreLink, urls: Sequence[str]) -> None:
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
            loaded = partial(self._on_loaded, self._outcomes, url)
            self._link.read(partial(_load, url), loaded, loaded)
        self._draw()

    def _on_loaded(
        self, outcomes: dict[str, QImage | str | None], url: str, outcome: QImage | str
    ) -> None:
        outcomes[url] = outcome  # a stale dict, if the card shows another notice by now
        if isValid(self):
            self._draw()

    def _draw(self) -> None:
        outcomes = list(self._outcomes.values())
        images = [each for each in outcomes if isinstance(each, QImage)]
        for widget, image in zip(self.shown.set_count(len(images)), images, strict=True):
            widget.show_image(image)
        errors = [each for each in outcomes if isinstance(each, str)]
        self.error.set_text(sentence(errors[0]) if errors else "")
        loading = any(each is None for each in outcomes)
        idle = tr("Try again") if errors else tr("Show pictures")
        self.load.set_text(tr("Loading…") if loading else idle)
        self.load.setVisible(loading or bool(self._wanted()))
        if self._link and not self._link.ours:
            offer(self.load, not_on_stock())
        else:
            offer(self.load, "")
            hosts = listed(dict.fromkeys(urlsplit(url).hostname or "" for url in self._urls))
            self.load.setToolTip(plain_tooltip(tr("This contacts {hosts}.").format(hosts=hosts)))


class Picture(QWidget):
    """An image that shrinks to the available width."""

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


def _load(url: str, core: Client) -> QImage:
    return decoded(picture(core, url))


def decoded(data: bytes) -> QImage:
    """The picture, scaled down if it is large. Raises `ControlError` with the cause."""
    kind = next((name for start, name in _PICTURE_FORMATS.items() if data.startswith(start)), None)
    if not kind:
        raise ControlError(tr("It is not a PNG, JPEG or GIF picture."))
    source = QBuffer()
    source.setData(QByteArray(data))
    reader = QImageReader(source, QByteArray(kind))
    reader.setAutoDetectImageFormat(False)
    size = reader.size()
    if size.width() * size.height() > _MOST_PIXELS:
        raise ControlError(tr("The picture is too large to show."))
    if size.boundedTo(_LARGEST_PICTURE) != size:
        fitted = size.scaled(_LARGEST_PICTURE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise ControlError(tr("The picture is damaged."))
    return image
