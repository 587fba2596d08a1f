"""The bar under the settings, and the question before unsaved changes would be dropped."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from .... import APP_NAME
from ...widgets.basic import Button, Label, Paragraph, column, row
from ...widgets.layouts import FlowLayout, Pair
from ...widgets.theme import XL, L, M, S


class Bar(QFrame):
    """A state of the settings, with the buttons that deal with it. It starts hidden."""

    def __init__(self, role: str, *buttons: Button) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.title, self.text = Paragraph(role="strong"), Paragraph(role="caption")
        self.error = Paragraph(role="error")
        pair = Pair()
        pair.set_layouts(
            column(None, self.title, self.text, self.error, None, gap=0), row(*buttons)
        )
        self.setLayout(layout := column(pair))
        layout.setContentsMargins(L, S, S, S)
        self.error.hide()
        self.hide()


class UnsavedQuestion(QDialog):
    """Ends with `SAVE`, `DISCARD`, or else 0 to go on editing."""

    SAVE, DISCARD = 1, 2

    def __init__(self, parent: QWidget, text: str, can_save: bool) -> None:
        super().__init__(parent)
        title = self.tr("Save your changes?") if can_save else self.tr("Discard your changes?")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(APP_NAME)
        self.setAccessibleName(title)
        self.text = Label(text, "muted")
        self.discard = Button(self.tr("Discard"))
        self.discard.clicked.connect(lambda: self.done(self.DISCARD))
        self.stay = Button(self.tr("Go on editing"), "plain" if can_save else "primary")
        self.stay.clicked.connect(self.reject)
        self.save = Button(self.tr("Save"), "primary")
        self.save.clicked.connect(lambda: self.done(self.SAVE))
        buttons = FlowLayout(self.discard, self.stay, *[self.save] * can_save)
        parts = (Label(title, "title"), self.text, None, row(None, buttons))
        self.setLayout(column(*parts, gap=L, margin=XL))
        default = self.save if can_save else self.stay
        default.setDefault(True)
        default.setFocus()
        self.ensurePolished()
        least = buttons.sizeHint().width() + 2 * XL + M
        width = min(max(26 * self.fontMetrics().height(), least), parent.window().width() - XL)
        buttons.resize(width - 2 * XL, 0)
        buttons.set_widgets(buttons.findChildren(Button))
        self.resize(width, self.heightForWidth(width))
