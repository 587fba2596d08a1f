"""Finds the layout faults that a program can see, for the screenshots and the layout tests."""

from PySide6.QtWidgets import QAbstractScrollArea, QDialog

from boinc_desktop.manager.widgets.basic import Line


def flaws(window):
    for line in window.findChildren(Line):
        heading = line.property("role") == "display"
        if heading and line.isVisible() and line.sizeHint().width() > line.width():
            yield f"the title {line.text()!r} is cut short"
    for area in window.findChildren(QAbstractScrollArea):
        if area.horizontalScrollBar().isVisible():
            yield f"{area.accessibleName() or type(area).__name__} scrolls sideways"
    for dialog in window.findChildren(QDialog):
        if dialog.isVisible() and dialog.size().boundedTo(window.size()) != dialog.size():
            yield f"a dialog of {dialog.size().toTuple()} is larger than the window"
