"""The Computers page: a row for each computer, with those that have trouble first."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu

from ...connection.link import CoreLink
from ...context import Context
from ...text.format import number
from ...widgets.basic import Button, Label, column
from ...widgets.details import ContentOrPlaceholder
from ...widgets.inputs import Search
from ...widgets.sheet import sheet, toolbar
from ...widgets.table_view import TableView
from ..base import Page
from .columns import columns, search_text
from .details import ComputerPane

_COMPACT = "tables/computers/compact"
_MOST_ROOMY = 8  # computers that get two lines each, unless the volunteer has chosen
_STATE_WIDTH = 9.3  # for a headline of trouble, before other columns are hidden
_AGEING_MS = 30_000  # for "5 min ago"


class ComputersPage(Page):
    needs_connection = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.search = Search(self.tr("Search the computers"))
        self.search.textChanged.connect(self.invalidate)
        self.table = TableView("computers", self.tr("Computers"), columns(), self.settings, "name")
        self.table.header.tight = _STATE_WIDTH
        self.content = ContentOrPlaceholder(self.table, "computers")
        self.pane = ComputerPane(context, self.table)
        self.add = Button(self.tr("Add a computer"), "primary", "plus")
        self.add.clicked.connect(self._add)
        hint = self.tr(
            "Add your other computers to watch and control them all from here, whether they run "
            "this app or standard BOINC. A list from BoincTasks can be imported."
        )
        self._hint = toolbar(column(Label(hint, "muted")))
        body = sheet(self, self._hint, self.content, self.pane)
        tools = (self.search, self._view_button(), self.add)
        self.compose(self.tr("Computers"), body, *tools, flush=True)
        self._compact: bool | None = None
        self._ageing = QTimer(self, interval=_AGEING_MS)
        self._ageing.timeout.connect(self.invalidate)
        self.fleet.updated.connect(self.invalidate)

    def _view_button(self) -> Button:
        menu = QMenu(self)
        self.compact = menu.addAction(self.tr("Compact rows"))
        self.compact.setCheckable(True)
        self.compact.triggered.connect(self._choose_compact)
        menu.addMenu(shown := QMenu(self.tr("Columns"), self))
        shown.aboutToShow.connect(lambda: self.table.header.fill(shown))
        button = Button(self.tr("View"), icon="down")
        button.setMenu(menu)
        return button

    def _choose_compact(self, compact: bool) -> None:
        self.settings.set(_COMPACT, compact)
        self.refresh()

    def _add(self) -> None:
        from ...dialogs.computer import ComputerDialog

        ComputerDialog(self.context, self.window()).open()

    def showEvent(self, event: QShowEvent) -> None:
        self.fleet.show_overview(True)
        self._ageing.start()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.fleet.show_overview(False)
        self._ageing.stop()

    def refresh(self) -> None:
        links = self.fleet.links
        for word in self.search.words:
            links = [link for link in links if word in search_text(link)]
        self._lay_out(grouped=len(links) > 1 and any(link.overview.troubles for link in links))
        self.table.show_rows({link: link for link in links})
        hint = self.tr("Search by name, address, state, hardware or system.")
        self.content.set_state(bool(links), self.tr("No computer matches"), hint)
        self._hint.setVisible(len(self.fleet.links) == 1)
        self.pane.refresh()

    def _lay_out(self, grouped: bool) -> None:
        """Trouble has a group of its own, so that it comes first whichever column is sorted by."""
        compact = self.settings.get(_COMPACT, len(self.fleet.links) > _MOST_ROOMY)
        if compact != self._compact:
            self._compact = compact
            self.compact.setChecked(compact)
            self.table.set_compact(compact)
            for key in ("gpus", "version"):  # otherwise they are under the processor and the system
                self.table.withhold(key, not compact)
        if grouped != (self.table.rows.group_of is not None):
            self.table.group_by(_is_well if grouped else None, self._describe)

    def _describe(self, well: bool, links: list[CoreLink]) -> tuple[str, str]:
        title = self.tr("No trouble ({count})") if well else self.tr("Trouble ({count})")
        return title.format(count=number(len(links))), ""


def _is_well(link: CoreLink) -> bool:
    return not link.overview.troubles
