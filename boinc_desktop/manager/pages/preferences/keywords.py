"""The tree of sciences and places, each of which can be wanted or refused."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from ....host.catalogue import catalogue
from ....protocol.scheduler import Keywords
from ...controls import not_on_stock
from ...phrases import catalogued
from ...widgets import Label, column
from ...words import tr
from .draft import Draft
from .rows import Part

YES, NO, SOURCE = 1, 2, 3


class KeywordTree(Part):
    def __init__(self, draft: Draft) -> None:
        listed = catalogue()
        names = {k.id: catalogued(k.name) for k in listed.keywords}
        super().__init__(["keywords"], " ".join((tr("Keywords"), *names.values())))
        self._draft = draft
        self._about = Label(role="caption")
        self.tree = tree = QTreeWidget()
        tree.setObjectName("keywords")
        tree.setAccessibleName(tr("Keywords"))
        tree.setHeaderLabels([tr("Subject"), tr("Yes"), tr("No"), ""])
        tree.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        tree.header().setStretchLastSection(False)
        tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        tree.setFixedHeight(18 * self.fontMetrics().height())
        roots = {"science": tr("Sciences"), "place": tr("Places")}
        tops = {kind: QTreeWidgetItem(tree, [name]) for kind, name in roots.items()}
        self.items: dict[int, QTreeWidgetItem] = {}
        family = listed.children(None)
        for keyword in family:
            parent = self.items[keyword.parent] if keyword.parent else tops[keyword.kind]
            self.items[keyword.id] = item = QTreeWidgetItem(parent, [names[keyword.id]])
            item.setData(0, Qt.ItemDataRole.UserRole, keyword.id)
            for place, text in ((YES, tr("Yes to {subject}")), (NO, tr("No to {subject}"))):
                spoken = text.format(subject=names[keyword.id])
                item.setData(place, Qt.ItemDataRole.AccessibleTextRole, spoken)
            family += listed.children(keyword.id)
        for top in tops.values():
            top.setExpanded(True)
        tree.itemChanged.connect(self._ticked)
        self.setLayout(column(self._about, tree))
        draft.changed.connect(self._draw)

    def _own(self) -> Keywords:
        return self._draft.edits.keywords or self._draft.held.own_keywords

    def _ticked(self, item: QTreeWidgetItem, place: int) -> None:
        keyword, own = item.data(0, Qt.ItemDataRole.UserRole), self._own()
        lists = {YES: {*own.yes} - {keyword}, NO: {*own.no} - {keyword}}
        if item.checkState(place) == Qt.CheckState.Checked:
            lists[place].add(keyword)
        chosen = Keywords(tuple(sorted(lists[YES])), tuple(sorted(lists[NO])))
        self._draft.edit(replace(self._draft.edits, keywords=chosen))

    def _draw(self) -> None:
        held, own = self._draft.held, self._own()
        about = tr(
            "Projects that label their tasks send those marked Yes first, and none marked No. "
            "A mark applies to that exact label."
        )
        self._about.setText(about if held.keywords else not_on_stock())
        self.tree.setEnabled(held.keywords is not None)
        in_force, saved = (
            held.keywords or Keywords(),
            {*held.own_keywords.yes, *held.own_keywords.no},
        )
        self.tree.blockSignals(True)
        for keyword, item in self.items.items():
            here = keyword in own.yes or keyword in own.no
            marks = own if here or keyword in saved else in_force
            for place, ids in ((YES, marks.yes), (NO, marks.no)):
                state = Qt.CheckState.Checked if keyword in ids else Qt.CheckState.Unchecked
                item.setCheckState(place, state)
            managed = not here and keyword in (*marks.yes, *marks.no)
            item.setText(SOURCE, tr("From your account manager") if managed else "")
        self.tree.blockSignals(False)
