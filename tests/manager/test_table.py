"""The shared table: selection, grouping and saved columns."""

import pytest
from PySide6.QtCore import QSettings, Qt

from boinc_desktop.manager.context import Settings
from boinc_desktop.manager.widgets.table_model import Column
from boinc_desktop.manager.widgets.table_view import TableView

pytestmark = pytest.mark.usefixtures("each_font")

COLUMNS = [
    Column("name", "Name", lambda row: row[0], width=0),
    Column("size", "Size", lambda row: str(row[1]), lambda row: row[1]),
    Column("extra", "Extra", lambda row: "<b>x</b>", optional=True),
]


def rows(**sizes):
    return {name: (name, size) for name, size in sizes.items()}


def names(listed):
    return "".join(name for name, _ in listed)


@pytest.fixture
def make(qtbot):
    def make(settings=None):
        qtbot.addWidget(table := TableView("t", "Things", COLUMNS, settings or Settings(), "size"))
        table.show()
        return table

    return make


def test_the_selection_follows_its_rows_through_updates_and_sorting(make, qtbot, qtmodeltester):
    table = make()
    table.show_rows(rows(a=1, b=20, c=3, d=4))
    qtmodeltester.check(table.model())
    table.select("ab")
    table.show_rows(rows(a=30, b=20, d=4, e=25, f=0))
    assert (names(table.listed()), names(table.selected())) == ("fdbea", "ba")

    title = table.header.viewport().rect().topLeft() + table.header.rect().center() / 4
    qtbot.mouseClick(table.header.viewport(), Qt.MouseButton.LeftButton, pos=title)
    assert (names(table.listed()), names(table.selected())) == ("abdef", "ab")

    with qtbot.waitSignal(table.selection_changed):
        table.show_rows(rows(b=1, z=2))
    assert names(table.selected()) == "b"


def test_a_group_folds_by_keyboard_and_is_then_selected_whole(make, qtbot):
    table = make()
    table.show_rows(rows(a=1, b=2, c=3))
    table.group_by(lambda row: row[1] % 2 == 0, lambda even, its: (f"{even}", f"{len(its)}"))
    assert table.model().index(0, 0).data() == "False 2"
    table.selectRow(0)
    assert table.selected() == []
    qtbot.keyClick(table, Qt.Key.Key_Space)
    assert (table.model().rowCount(), names(table.selected())) == (3, "ac")


def test_a_column_is_widened_for_its_second_line_only_while_that_is_shown(qtbot):
    column = Column("work", "W", str, width=1, below=str, widest_below="99 Aufgaben")
    qtbot.addWidget(table := TableView("t", "Things", [COLUMNS[0], column], Settings()))
    table.show()
    needed = table.fontMetrics().horizontalAdvance("99 Aufgaben")
    assert table.columnWidth(1) > needed
    table.set_compact(True)
    assert table.columnWidth(1) < needed


def test_a_changed_cell_reaches_the_screen(make, qapp):
    def on_screen():
        qapp.processEvents()
        return table.screen().grabWindow(table.winId()).toImage()

    table = make()
    table.show_rows(rows(a=1, b=2))
    before = on_screen()
    table.show_rows(rows(a=1, b=3))
    after = on_screen()
    table.viewport().update()
    assert before != after == on_screen()


def test_the_selected_row_stays_in_view_when_the_table_shrinks(make):
    table = make()
    table.resize(400, 400)
    table.show_rows({n: (str(n), n) for n in range(50)})
    table.select([10])
    table.resize(400, 120)
    assert table.viewport().rect().contains(table.visualRect(table.model().index(10, 0)))


def test_columns_are_remembered_between_runs(make, tmp_path):
    def settings():
        return Settings(QSettings(str(tmp_path / "m.ini"), QSettings.Format.IniFormat))

    first = make(settings())
    assert first.isColumnHidden(2)
    first.header.choose("extra", True)
    first.header.moveSection(2, 0)
    first.header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)

    second = make(settings())
    second.show_rows(rows(a=1, b=2))
    assert (second.isColumnHidden(2), second.header.visualIndex(2)) == (False, 0)
    assert names(second.listed()) == "ba"


def test_saved_columns_outlast_a_release_that_adds_one(make, qtbot):
    first = make(settings := Settings())
    first.header.resizeSection(1, 222)
    first.header.moveSection(1, 0)
    first.header.setSortIndicator(1, Qt.SortOrder.DescendingOrder)

    more = [COLUMNS[0], Column("new", "New", str), *COLUMNS[1:]]
    qtbot.addWidget(second := TableView("t", "Things", more, settings, "name"))
    second.resize(900, 300)
    second.show()
    header = second.header
    assert (header.visualIndex(2), header.sectionSize(2), header.sortIndicatorSection()) == (
        0,
        222,
        2,
    )
    assert not second.isColumnHidden(1)


@pytest.mark.parametrize("then", ["wait", "ctrl-click", "click", "escape"])
def test_a_selection_that_sorting_scatters_stays_whole_for_what_comes_next(
    make, qtbot, until, then
):
    table = make()
    table.show_rows({n: (f"{n:04}", n % 2) for n in range(1000)})
    table.select(evens := range(0, 1000, 2))
    table.header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
    second = table.visualRect(table.model().index(1, 0)).center()

    if then == "escape":
        qtbot.keyClick(table, Qt.Key.Key_Escape)
    elif then != "wait":
        keys = Qt.KeyboardModifier
        held = keys.ControlModifier if then == "ctrl-click" else keys.NoModifier
        qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, held, second)

    wanted = sorted({"wait": evens, "ctrl-click": [1, *evens], "click": [1], "escape": []}[then])
    assert [int(name) for name, _ in table.selected()] == wanted
    in_qt = table.selectionModel().selectedRows
    until(lambda: sorted(index.row() for index in in_qt()), equals=wanted)
