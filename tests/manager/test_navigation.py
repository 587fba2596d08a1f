"""The side bar, the tabs and the shortcuts, by pointer, by keyboard and to a screen reader."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import QWidget

from boinc_desktop.manager.shell.registry import entries
from boinc_desktop.manager.widgets.basic import plain_tooltip
from boinc_desktop.manager.widgets.tabs import PageTabs

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description


@pytest.fixture
def window(stand_in, until):
    _, window = stand_in(3)
    window.activateWindow()
    until(window.isActiveWindow)
    return window


def tabs_of(window):
    return window.page(window.pages.current).findChild(PageTabs)


def spoken(bar):
    """The tabs' names, for a bar that screen readers take for a list of tabs."""
    face = QAccessible.queryAccessibleInterface(bar)
    assert face.role() == QAccessible.Role.PageTabList
    children = (face.child(n) for n in range(face.childCount()))
    return [child.text(NAME) for child in children if child.role() == QAccessible.Role.PageTab]


def click(qtbot, bar, index):
    qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(index).center())


def test_six_sections_lead_to_every_page_and_count_what_is_new(window, qtbot, until):
    side = window.sidebar.tabs
    assert spoken(side) == ["Home", "Tasks", "Projects", "Activity", "Computers", "Settings"]
    click(qtbot, side, 1)
    assert spoken(tabs_of(window)) == ["Tasks", "History", "Transfers"]
    until(window.page("tasks").table.isVisible)
    click(qtbot, tabs_of(window), 2)
    assert (window.pages.current, tabs_of(window).currentIndex()) == ("transfers", 2)

    window.context.badge("notices", 2)
    assert spoken(side)[3] == "Activity, 2 new"
    window.context.go("log")
    assert side.currentIndex() == 3
    assert spoken(tabs_of(window)) == ["Statistics", "Notices, 2 new", "Log", "Disk"]
    click(qtbot, side, 1)
    assert window.pages.current == "transfers"
    click(qtbot, side, 3)
    assert window.pages.current == "notices"


def test_every_page_has_a_shortcut_and_no_description_holds_markup(window, qtbot):
    def press(keys):
        qtbot.keySequence(window, QKeySequence(keys))
        return window.pages.current

    assert [press(f"Ctrl+{n}") for n in (2, 4, 5, 1)] == [
        "tasks",
        "statistics",
        "computers",
        "home",
    ]
    press("Ctrl+,")
    assert window.sidebar.tabs.currentIndex() == 5
    for entry in entries():
        assert not entry.shortcut or press(entry.shortcut) == entry.key
    press("Ctrl+2")
    here = window.pages.current
    assert press("Ctrl+Tab") != here and press("Ctrl+Shift+Backtab") == here

    faces = map(QAccessible.queryAccessibleInterface, window.findChildren(QWidget))
    descriptions = [face.text(DESCRIPTION) for face in faces if face]
    assert "Add a project" in descriptions
    assert [text for text in descriptions if "<" in text or "&amp;" in text] == []


def test_the_keyboard_goes_from_the_side_bar_to_the_tabs_and_along_them(window, qtbot):
    window.sidebar.tabs.setFocus()
    qtbot.keyClick(window.sidebar.tabs, Qt.Key.Key_Down)
    assert window.pages.current == "tasks" and window.sidebar.tabs.hasFocus()
    while window.sidebar.isAncestorOf(window.focusWidget()):
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    for key in ("history", "transfers"):
        assert tabs_of(window).hasFocus()
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Right)
        assert window.pages.current == key


@pytest.mark.parametrize("text", ["<b>x</b>", "a &lt; b", "<?xml?><p>x", " <!DOCTYPE html><img>"])
def test_a_tooltip_is_never_taken_for_markup(text):
    assert GuiQt.mightBeRichText(text) and not GuiQt.mightBeRichText(plain_tooltip(text))
    assert plain_tooltip(text).replace("\u2060", "") == text
