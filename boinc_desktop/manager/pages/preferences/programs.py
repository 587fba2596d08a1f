"""Programs for which computing, or only the GPU, makes way."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QListView, QWidget

from ...controls import Choice
from ...theme import M
from ...widgets import Button, Label, Line, Pool, column, row
from ...words import tr
from .draft import Draft
from .rows import Part

ALL, GPU = "exclusive_app", "exclusive_gpu_app"


class _Entry(QWidget):
    def __init__(self, owner: "Programs") -> None:
        super().__init__()
        self.program = ""
        self.name = Line(role="strong")
        options = [(ALL, tr("Pause everything")), (GPU, tr("Pause only the GPU"))]
        self.kind = Choice(tr("What pauses"), options)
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
