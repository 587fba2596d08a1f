"""Saving rows as CSV that a spreadsheet reads as data and never as formulas."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from PySide6.QtCore import QIODevice, QSaveFile, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ..context import Context
from ..text.format import tr

# Full-width signs start a formula in East Asian spreadsheets.
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


class Timestamp:
    """A time in UTC, for a cell. Unlike a string, it is not escaped, so it is read as a time."""

    def __init__(self, when: float, form: str = "%Y-%m-%d %H:%M:%S") -> None:
        self._text = datetime.fromtimestamp(when, UTC).strftime(form) if 0 < when < 1e10 else ""

    def __str__(self) -> str:
        return self._text


Cell = str | int | float | Timestamp | None


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """The rows as UTF-8, with the byte-order mark that Excel needs to recognise it."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_escaped, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _escaped(value: Cell) -> Cell:
    """Put an apostrophe before text that a spreadsheet would evaluate."""
    if not isinstance(value, str):
        return value
    value = value.replace("\0", "")
    # A spreadsheet would also turn a name such as 1e5, 007 or 3-4 into a number or a date.
    start = value.lstrip()
    numeric = start[:1].isdigit() and all(c in "0123456789eE.,:/-+% " for c in start)
    return f"'{value}" if numeric or start.startswith(_FORMULA_STARTS) else value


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
