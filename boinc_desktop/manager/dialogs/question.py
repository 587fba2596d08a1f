"""Asks before something that cannot be undone."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from ... import APP_NAME
from ..theme import XL, L
from ..widgets import Button, Label, column, row


class Question(QDialog):
    def __init__(
        self, parent: QWidget, title: str, text: str, action: str, destructive: bool = False
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(APP_NAME)
        self.setAccessibleName(title)
        self.text = Label(text, "muted")
        self.yes = Button(action, "danger" if destructive else "primary")
        self.yes.clicked.connect(self.accept)
        self.no = Button(self.tr("Cancel"))
        self.no.clicked.connect(self.reject)
        buttons = row(None, self.no, self.yes)
        self.setLayout(column(Label(title, "title"), self.text, None, buttons, gap=L, margin=XL))
        default = self.no if destructive else self.yes
        default.setDefault(True)
        default.setFocus()
        width = min(26 * self.fontMetrics().height(), parent.window().width() - XL)
        self.resize(width, self.heightForWidth(width))

    def then(self, action: Callable[[], object]) -> None:
        """Ask without blocking, and do `action` on a yes."""
        self.accepted.connect(action)
        self.open()
