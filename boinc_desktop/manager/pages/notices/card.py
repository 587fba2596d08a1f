"""One notice, with the button that deals with it."""

import html
import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame

from ....protocol.pictures import pictures_in
from ....protocol.urls import is_web_url
from ...context import Context
from ...dialogs.grants import Grants
from ...dialogs.limits import Limits
from ...link import CoreLink
from ...phrases import translated
from ...theme import XS, L, M
from ...unread import Inbox, Item
from ...web import visit
from ...widgets import Button, Glyph, Label, Line, column, plain_tooltip, row
from ...words import number, tr
from ..disk.room import space_needed
from ..parts import date_and_time
from .pictures import Pictures
from .text import plain, sanitised

_COMMAND = re.compile(r": boinc-desktop grant .*")  # the button does the same
Remedy = tuple[str, Callable[[], object]]


class NoticeCard(QFrame):
    def __init__(self, context: Context, inbox: Inbox) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context, self._inbox = context, inbox
        self.item: Item | None = None
        self._shown: object = None
        self._remedy: Remedy | None = None
        self.glyph = Glyph("notices", "muted", 2.25)
        self.title, self.origin, self.text = Label(role="strong"), Line(role="caption"), Label()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.text.linkActivated.connect(visit)
        self.text.linkHovered.connect(lambda url: self.text.setToolTip(plain_tooltip(url)))
        self.fix, self.dismiss = Button(tr("Read more")), Button(tr("Dismiss"), "quiet")
        self.fix.clicked.connect(lambda: self._remedy and self._remedy[1]())
        self.dismiss.clicked.connect(self._dismiss)
        names = column(self.title, self.origin, gap=2)
        self.pictures = Pictures()
        top = row(names, self.dismiss, grow=names)
        words = column(top, self.text, self.pictures, row(self.fix, None))
        self.setLayout(row(column(self.glyph, None, gap=XS), words, gap=M, margin=L, grow=words))

    def show_item(self, item: Item, new: bool) -> None:
        several = self._context.fleet.several
        if (item, new, several) == self._shown:
            return
        self.item, self._shown, notice = item, (item, new, several), item.notice
        self.glyph.become(*(("alert", "warning") if item.needs_action else ("notices", "accent")))
        title = plain(notice.title)
        self.title.say(title or notice.project_name or item.link.name)
        facts = (
            tr("New") if new else "",
            notice.project_name if title else "",
            item.link.name if several else "",
            date_and_time(notice.create_time),
            tr("{count} times").format(count=number(item.count)) if item.count > 1 else "",
        )
        self.origin.say(" · ".join(filter(None, facts)))
        markup = _COMMAND.sub(".", notice.description) if notice.bd_offers else notice.description
        if notice.category == "client" and (said := translated(plain(markup))) != plain(markup):
            markup = html.escape(said)
        self.text.setTextFormat(Qt.TextFormat.RichText)
        self.text.setText(safe := sanitised(markup))
        self.pictures.offer(item.link, pictures_in(safe))
        self._remedy = self._remedy_for(item)
        self.fix.setVisible(self._remedy is not None)
        self.fix.rename(self._remedy[0] if self._remedy else "")
        self.dismiss.rename(tr("Bring back") if item.dismissed else tr("Dismiss"))

    def _remedy_for(self, item: Item) -> Remedy | None:
        notice, link = item.notice, item.link
        url = notice.bd_project_url
        if url in link.replica.projects.all:
            if notice.bd_offers:
                return tr("Allow…"), lambda: Grants(self, link, url, notice.bd_offers).open()
            if notice.category == "client" and "app_config.xml" in notice.description:
                return tr("Edit the limits…"), lambda: Limits(self, link, url).open()
        if notice.bd_preference:
            return tr("Raise the limit"), partial(self._show_preference, link, notice.bd_preference)
        if item.needs_action and space_needed(notice.description):
            return tr("Make room"), partial(self._context.go, "disk")
        if is_web_url(notice.link):
            return tr("Read more"), partial(visit, notice.link)
        return None

    def _show_preference(self, link: CoreLink, name: str) -> None:
        self._context.fleet.choose(link)
        self._context.go("preferences", name)

    def changeEvent(self, event: QEvent) -> None:
        """A link keeps the colour that it had when the text was set."""
        if event.type() == QEvent.Type.StyleChange and (markup := self.text.text()):
            self.text.clear()
            self.text.setText(markup)
        super().changeEvent(event)

    def _dismiss(self) -> None:
        if self.item:
            self._inbox.mark([self.item], dismissed=not self.item.dismissed)
