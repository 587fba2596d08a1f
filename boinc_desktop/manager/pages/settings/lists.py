"""The editors of two lists that are not part of `Prefs`: keywords and exclusive applications.

Keywords are the sciences and places that a volunteer wants or refuses. Exclusive applications are
the programs in `cc_config.xml` that pause computing, or only the GPU, while they run.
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

from ....control.config import PROGRAM_LISTS, program_name, with_program
from ....host.catalogue import catalogue
from ....protocol.scheduler import Keywords
from ...connection.poll import Poll
from ...context import Context
from ...text.format import tr
from ...text.translation import catalogued
from ...widgets.basic import Button, Label, Pool, column, row
from ...widgets.inputs import ComboBox, not_on_stock
from ...widgets.theme import M
from .draft import KEYWORDS, Draft, SavedSettings
from .editor import Editor, Mark

YES, NO, SOURCE = 1, 2, 3  # columns of the keyword tree
ALL, GPU = PROGRAM_LISTS


class KeywordTree(Editor):
    """The tree of sciences and places, with a Yes and a No box for each."""

    def __init__(self, draft: Draft) -> None:
        listed = catalogue()
        names = {k.id: catalogued(k.name) for k in listed.keywords}
        super().__init__(draft, [KEYWORDS])
        self._about, self._differs, self.mark = Label(role="caption"), Label(role="caption"), Mark()
        self.tree = tree = QTreeWidget()
        tree.setObjectName("checklist")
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
        queue = listed.children(None)
        for keyword in queue:
            parent = self.items[keyword.parent] if keyword.parent else tops[keyword.kind]
            self.items[keyword.id] = item = QTreeWidgetItem(parent, [names[keyword.id]])
            item.setData(0, Qt.ItemDataRole.UserRole, keyword.id)
            for column_number, text in ((YES, tr("Yes to {subject}")), (NO, tr("No to {subject}"))):
                spoken = text.format(subject=names[keyword.id])
                item.setData(column_number, Qt.ItemDataRole.AccessibleTextRole, spoken)
            # The list grows as it is walked, so each parent comes before its children.
            queue += listed.children(keyword.id)
        for top in tops.values():
            top.setExpanded(True)
        tree.itemChanged.connect(self._ticked)
        self.setLayout(column(row(self._about, self.mark, grow=self._about), self._differs, tree))
        self.setFocusProxy(tree)
        self.draw()

    def _local(self) -> Keywords:
        return self.draft.edits.keywords or self.draft.saved.local_keywords

    def _ticked(self, item: QTreeWidgetItem, column_number: int) -> None:
        keyword, local = item.data(0, Qt.ItemDataRole.UserRole), self._local()
        lists = {YES: {*local.yes} - {keyword}, NO: {*local.no} - {keyword}}
        if item.checkState(column_number) == Qt.CheckState.Checked:
            lists[column_number].add(keyword)
        chosen = Keywords(tuple(sorted(lists[YES])), tuple(sorted(lists[NO])))
        self.draft.edit(replace(self.draft.edits, keywords=chosen))

    def draw(self) -> None:
        saved, local = self.draft.saved, self._local()
        about = tr(
            "Projects that label their tasks send those marked Yes first, and none marked No. "
            "A mark applies to that exact label."
        )
        self._about.setText(about if saved.keywords else not_on_stock())
        self.tree.setEnabled(saved.keywords is not None)
        self.mark.present(unsaved=self.unsaved)
        self._differs.set_text(self.difference(_keywords_of))
        in_force, saved_here = (
            saved.keywords or Keywords(),
            {*saved.local_keywords.yes, *saved.local_keywords.no},
        )
        self.tree.blockSignals(True)
        for keyword, item in self.items.items():
            here = keyword in local.yes or keyword in local.no
            marks = local if here or keyword in saved_here else in_force
            for column_number, ids in ((YES, marks.yes), (NO, marks.no)):
                state = Qt.CheckState.Checked if keyword in ids else Qt.CheckState.Unchecked
                item.setCheckState(column_number, state)
            managed = not here and keyword in (*marks.yes, *marks.no)
            item.setText(SOURCE, tr("From your account manager") if managed else "")
        self.tree.blockSignals(False)


def _keywords_of(saved: SavedSettings) -> object:
    return saved.keywords and (sorted(saved.keywords.yes), sorted(saved.keywords.no))


def _running_programs() -> list[str]:
    from ....host.programs import running_programs  # slow to import, so not on the GUI thread

    return running_programs()


def _programs_of(saved: SavedSettings) -> object:
    return [sorted(getattr(saved.options, option)) for option in (ALL, GPU)]


class _ProgramEntry(QWidget):
    def __init__(self, owner: "ProgramList") -> None:
        super().__init__()
        self.program = ""
        self.name = Label(role="strong")
        options = [(ALL, tr("Pause everything")), (GPU, tr("Pause only the GPU"))]
        self.kind = ComboBox(tr("What pauses"), options)
        self.kind.activated.connect(lambda: owner.put(self.program, str(self.kind.value)))
        self.remove = Button.icon_only(tr("Remove"), "cross", "quiet")
        self.remove.clicked.connect(lambda: owner.put(self.program, ""))
        self.setLayout(row(self.name, self.kind, self.remove, grow=self.name))


class ProgramList(Editor):
    """The exclusive applications, and a field to add one."""

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(draft, [ALL, GPU])
        about = Label(tr("Choose a program that is running, or type its name."), "caption")
        self._differs, self.mark = Label(role="caption"), Mark()
        self._running: Poll[list[str]] = Poll(
            self, context.fleet, lambda _, __: _running_programs(), every=30
        )
        self._running.arrived.connect(self._offer_running)
        self.entries = Pool(lambda: _ProgramEntry(self))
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
        words = row(about, self.mark, grow=about)
        self.setLayout(column(self._differs, self.entries, words, adding, gap=M))
        self.setFocusProxy(self.picker)
        self.draw()

    def _offer_running(self) -> None:
        """List the programs that run on this computer, unless the volunteer is using the list."""
        here = (names for link, names in self._running.results.items() if link.data_dir)
        running, typed = next(here, []), self.picker.currentText()
        if not self.picker.view().isVisible() and not (typed and self.picker.hasFocus()):
            self.picker.clear()
            self.picker.addItems(running)
            self.picker.setCurrentIndex(-1)
            self.picker.setEditText(typed)

    def put(self, program: str, kind: str) -> None:
        """Put `program` on the list `ALL` or `GPU`, and take it off the other. "" removes it."""
        lists = with_program({each: self._names(each) for each in (ALL, GPU)}, program, kind)
        self.draft.edit(replace(self.draft.edits, programs=lists))

    def _names(self, option: str) -> tuple[str, ...]:
        return self.draft.edits.programs.get(option, getattr(self.draft.saved.options, option))

    def _add(self) -> None:
        if program := program_name(self.picker.currentText()):
            self.picker.setEditText("")
            self.put(program, ALL)

    def draw(self) -> None:
        self.mark.present(unsaved=self.unsaved)
        self._differs.set_text(self.difference(_programs_of))
        listed = sorted((name, option) for option in (ALL, GPU) for name in self._names(option))
        for entry, (name, option) in zip(self.entries.set_count(len(listed)), listed, strict=True):
            entry.program = name
            entry.name.set_text(name)
            entry.kind.set_value(option)
            entry.remove.setAccessibleName(tr("Remove {name}").format(name=name))
            entry.remove.setAccessibleDescription(tr("It no longer pauses anything."))
