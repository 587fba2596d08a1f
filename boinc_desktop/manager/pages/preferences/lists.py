"""The tree of sciences and places, each of which can be wanted or refused.

Programs for which computing, or only the GPU, makes way.
"""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QListView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ....host.catalogue import catalogue
from ....protocol.scheduler import Keywords
from ...text.format import tr
from ...text.translation import catalogued
from ...widgets.basic import Button, Label, Line, Pool, column, row
from ...widgets.inputs import ComboBox, not_on_stock
from ...widgets.theme import M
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


ALL, GPU = "exclusive_app", "exclusive_gpu_app"


class _Entry(QWidget):
    def __init__(self, owner: "Programs") -> None:
        super().__init__()
        self.program = ""
        self.name = Line(role="strong")
        options = [(ALL, tr("Pause everything")), (GPU, tr("Pause only the GPU"))]
        self.kind = ComboBox(tr("What pauses"), options)
        self.kind.activated.connect(lambda: owner.file(self.program, str(self.kind.value)))
        self.remove = Button.wordless(tr("Remove"), "cross", "quiet")
        self.remove.clicked.connect(lambda: owner.file(self.program, ""))
        self.setLayout(row(self.name, self.kind, self.remove, grow=self.name))


class Programs(Part):
    def __init__(self, draft: Draft) -> None:
        about = tr("Pick one that is running, or type the name of its file.")
        super().__init__([ALL, GPU], " ".join((about, tr("Exclusive applications"))))
        self._draft = draft
        self.entries = Pool(lambda: _Entry(self))
        self.picker = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.picker.setAccessibleName(tr("Program"))
        self.picker.setView(QListView())
        self.picker.setMinimumWidth(1)
        self.picker.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if edit := self.picker.lineEdit():
            edit.setMaxLength(200)
            edit.setAccessibleName(tr("Program"))
            edit.returnPressed.connect(self._add)
        self.add = Button(tr("Add"), icon="plus")
        self.add.clicked.connect(self._add)
        adding = row(self.picker, self.add, grow=self.picker)
        self.setLayout(column(self.entries, Label(about, "caption"), adding, gap=M))
        draft.changed.connect(self._draw)

    def offer(self, running: list[str]) -> None:
        typed = self.picker.currentText()
        if not self.picker.view().isVisible() and not self.picker.hasFocus():
            self.picker.clear()
            self.picker.addItems(running)
            self.picker.setCurrentIndex(-1)
            self.picker.setEditText(typed)

    def file(self, program: str, kind: str) -> None:
        """Put `program` on one list, or on none."""
        lists = {
            option: tuple(name for name in self._names(option) if name.lower() != program.lower())
            + (program,) * (option == kind)
            for option in (ALL, GPU)
        }
        self._draft.edit(replace(self._draft.edits, programs=lists))

    def _names(self, option: str) -> tuple[str, ...]:
        return self._draft.edits.programs.get(option, getattr(self._draft.held.options, option))

    def _add(self) -> None:
        if program := self.picker.currentText().strip().replace("\\", "/").rpartition("/")[2]:
            self.picker.setEditText("")
            self.file(program, ALL)

    def _draw(self) -> None:
        listed = sorted((name, option) for option in (ALL, GPU) for name in self._names(option))
        for entry, (name, option) in zip(self.entries.take(len(listed)), listed, strict=True):
            entry.program = name
            entry.name.say(name)
            entry.kind.set_value(option)
            entry.remove.setAccessibleName(tr("Remove {name}").format(name=name))
