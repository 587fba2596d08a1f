"""The pages of one window: building each when it is first shown, and moving between them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from ..context import Context
from ..pages.base import Page
from ..widgets import theme
from ..widgets.layouts import PageArea
from ..widgets.tabs import PageTabs
from .preload import run_in_steps
from .registry import Section, sections


class Pages(PageArea):
    """Shows one page at a time, and has the shortcuts that lead to each."""

    section_shown = Signal(Section)

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        context.page_parent = self.pages
        self.sections = sections()
        self.entries = {page.key: page for section in self.sections for page in section.pages}
        self.current = ""
        self._section_of = {page.key: each for each in self.sections for page in each.pages}
        self._last = {section.key: section.pages[0].key for section in self.sections}
        self._built: dict[str, Page] = {}
        self._tabs: dict[str, PageTabs] = {}  # of the pages built that have any
        context.badge_changed.connect(self._show_counts)
        for digit, section in enumerate(self.sections, 1):
            QShortcut(QKeySequence(f"Ctrl+{digit}"), self, partial(self.show_section, section.key))
        for entry in self.entries.values():
            QShortcut(QKeySequence(entry.shortcut), self, partial(self.open_page, entry.key))
        QShortcut(QKeySequence.StandardKey.NextChild, self, partial(self._turn, 1))
        QShortcut(QKeySequence.StandardKey.PreviousChild, self, partial(self._turn, -1))

    def page(self, key: str) -> Page:
        if key not in self._built:
            if self._built:
                theme.drop_style_caches()  # so that the new page can have their memory
            entry, section = self.entries[key], self._section_of[key]
            self._built[key] = page = entry.load()(self._context)
            page.setAccessibleName(entry.title)
            if len(section.pages) > 1:
                page.show_tabs(self._make_tabs(key, section))
            self.pages.addWidget(page)
        return self._built[key]

    def show_page(self, key: str, target: str = "") -> Page:
        """Show a page whole, and have it reveal `target`. A section stands for its first page."""
        page = self._switch_to(key)
        page.hold_body(False)
        if target:
            page.reveal(target)
        return page

    def open_page(self, key: str, target: str = "") -> None:
        """Like `show_page`, but a new page takes three turns of the event loop, header first."""
        if self._page_key(key) in self._built:
            self.show_page(key, target)
            return
        page = self.page(self._page_key(key))
        page.hold_body(True)
        self._switch_to(key)

        def finish() -> None:
            page.hold_body(False)
            if target and page is self.pages.currentWidget():
                page.reveal(target)

        run_in_steps(page, (page.prepare_body, finish))

    def _page_key(self, key: str) -> str:
        first_pages = (section.pages[0].key for section in self.sections if section.key == key)
        return key if key in self.entries else next(first_pages)

    def _switch_to(self, key: str) -> Page:
        key = self._page_key(key)
        page, section = self.page(key), self._section_of[key]
        self.current = self._last[section.key] = key
        self.section_shown.emit(section)
        self.pages.setCurrentWidget(page)
        return page

    def show_section(self, key: str) -> None:
        """Show the section's page that has a count, or else the one that it showed last."""
        badges = self._context.badges
        pages = (page for page, section in self._section_of.items() if section.key == key)
        self.open_page(next(filter(badges.get, pages), self._last[key]))

    def _turn(self, step: int) -> None:
        keys = list(self.entries)
        self.open_page(keys[(keys.index(self.current) + step) % len(keys)])

    def _make_tabs(self, key: str, section: Section) -> PageTabs:
        keys = [page.key for page in section.pages]
        tabs = PageTabs(section.title, ((page.title, page.shortcut) for page in section.pages))
        tabs.setCurrentIndex(keys.index(key))

        def leave(index: int) -> None:
            """Each page has tabs of its own, so these go back, and hand on the focus."""
            if keys[index] != key:
                focused = tabs.hasFocus()
                self.open_page(keys[index])
                tabs.setCurrentIndex(keys.index(key))
                if focused:
                    self._tabs[keys[index]].setFocus(Qt.FocusReason.TabFocusReason)

        tabs.currentChanged.connect(leave)
        self._tabs[key] = tabs
        self._show_counts()
        return tabs

    def _show_counts(self) -> None:
        for key, tabs in self._tabs.items():
            for index, page in enumerate(self._section_of[key].pages):
                tabs.show_count(index, self._context.badges.get(page.key, 0))
