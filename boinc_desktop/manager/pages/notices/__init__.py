"""Notices: what needs the volunteer, then the projects' news."""

from PySide6.QtGui import QHideEvent, QShowEvent

from ...context import Context
from ...controls import scrolling
from ...page import Page
from ...theme import M
from ...unread import watch
from ...widgets import Button, Label, Pool, column, row
from ...words import tr
from ..parts import Content
from .card import NoticeCard

_AT_A_TIME = 15


class NoticesPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._inbox = inbox = watch(context)
        self._new: set[str] = set()  # unread when this visit began, or arrived during it
        self._most, self._stale = _AT_A_TIME, True
        inbox.changed.connect(self._inbox_changed)
        self.problems = Pool(lambda: NoticeCard(context, inbox))
        self.news = Pool(lambda: NoticeCard(context, inbox))
        self._headings = Label(tr("Needs your attention"), "title"), Label(tr("News"), "title")
        self.older = Button(tr("Show older notices"), "quiet")
        self.older.clicked.connect(self._show_older)
        self.dismissed = Button(tr("Show dismissed"), "chip")
        self.dismissed.setCheckable(True)
        self.dismissed.clicked.connect(self._inbox_changed)
        lists = (self._headings[0], self.problems, self._headings[1], self.news)
        body = column(*lists, row(None, self.older, None), None, gap=M)
        self.content = Content(scrolling(body), "notices")
        self.compose(tr("Notices"), self.content, self.dismissed)

    def _inbox_changed(self) -> None:
        self._stale = True
        self.invalidate()

    def _show_older(self) -> None:
        self._most += _AT_A_TIME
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
            shown = kind[: self._most]
            heading.setVisible(bool(shown))
            for card, item in zip(pool.take(len(shown)), shown, strict=True):
                card.show_item(item, item.key in self._new)
        self.older.setVisible(any(len(kind) > self._most for kind in kinds))
        title, text = tr("Nothing needs you"), tr("Problems and your projects' news appear here.")
        if errors := [inbox.errors[link] for link in links if link in inbox.errors]:
            title, text = tr("This could not be loaded"), errors[0]
        elif any(link not in inbox.notices for link in links):
            title, text = tr("Loading…"), ""
        self.content.settle(bool(items), title, text)

    def showEvent(self, event: QShowEvent) -> None:
        self._stale = True
        self._inbox.ask_stock_clients()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._new.clear()
