"""Asks where to save rows as CSV."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QIODevice, QSaveFile, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ...control.spreadsheet import Cell, as_csv
from ..context import Context
from ..text.format import tr


def offer_to_save(
    parent: QWidget, context: Context, name: str, rows: Iterable[Sequence[Cell]]
) -> None:
    """Ask for a file, suggesting `name`, and save the rows in it."""
    data = as_csv(rows)

    def save(path: str) -> None:
        file = QSaveFile(path)
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit():
            context.toast(tr("Saved"))
        else:
            text = tr("{file} could not be saved: {reason}")
            context.fleet.refused.emit(
                context.fleet.first, text.format(file=path, reason=file.errorString())
            )

    dialog = QFileDialog(parent, tr("Export"), name, tr("Spreadsheet (*.csv)"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("csv")
    dialog.fileSelected.connect(save)
    dialog.open()
