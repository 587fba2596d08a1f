"""The window at its smallest, in each of the fonts that desktops commonly have."""

from functools import partial

import pytest

from boinc_desktop.manager.connection.poll import Poll
from boinc_desktop.manager.shell.registry import entries
from tools.pictures.flaws import flaws

pytestmark = pytest.mark.usefixtures("each_font")


def has_its_data(page):
    polls = [poll for poll in page.findChildren(Poll) if poll.parent().isVisible()]
    return getattr(page, "loaded", True) and not any(poll.loading for poll in polls)


def test_every_page_fits_the_smallest_window_in_the_largest_type(stand_in, qapp, until, tmp_path):
    large = qapp.font()
    large.setPointSizeF(20)
    qapp.setFont(large)
    _, window = stand_in(30)
    window.context.fleet.first.data_dir = tmp_path  # so that Computers also offers remote access
    window.resize(800, 600)
    table = window.show_page("tasks").table
    table.select(table.rows.order[1:2])
    window.page("tasks").pane.details.setChecked(True)
    for key in [entry.key for entry in entries()]:
        until(partial(has_its_data, window.show_page(key)))
        until(lambda key=key: {key: list(flaws(window))}, equals={key: []}, timeout=30)
        assert window.size().toTuple() == (800, 600), key


def test_a_narrow_window_keeps_every_page_within_reach(stand_in):
    _, window = stand_in(3)
    line, tabs = window.fontMetrics().height(), window.sidebar.tabs
    window.resize(30 * line, 30 * line)
    assert tabs.narrow and tabs.tabToolTip(1) == "Tasks (Ctrl+2)"
    assert tabs.rect().contains(tabs.tabRect(tabs.count() - 1))
    window.resize(60 * line, 30 * line)
    assert not tabs.narrow


def test_the_first_window_fits_the_screen_with_its_frame(stand_in):
    _, window = stand_in(3)
    room = window.screen().availableSize()
    assert room.width() < 1280, "this screen is too large to show anything"
    assert window.width() <= room.width() - 2 * 8 and window.height() <= room.height() - 40
    # 1366x768 at 200%, less a panel and the title bar.
    window.resize(660, 290)
    assert window.size().toTuple() == (660, 290)


def test_twenty_tasks_show_at_1280_by_720_with_the_rest_of_the_page(stand_in, until):
    _, window = stand_in(500)
    window.resize(1280, 720)
    page = window.show_page("tasks")
    table = page.table
    table.select(table.rows.order[:1])
    until(page.pane.suspend.isEnabled)
    assert all(part.isVisible() for part in (page.search, page.chips, page.pane, table.header))
    assert page.size() == window.pages.viewport().size()
    whole = table.rows.order[: table.rowAt(table.viewport().height())]
    assert sum(key in table.rows.rows for key in whole) >= 20


@pytest.mark.parametrize(("points", "width"), [(10, 520), (20, 800)])
def test_a_narrow_table_keeps_progress_and_time_left(stand_in, qapp, until, points, width):
    font = qapp.font()
    font.setPointSizeF(points)
    qapp.setFont(font)
    _, window = stand_in(30)
    window.resize(width, 600)
    table = window.show_page("tasks").table
    keys = [column.key for column in table.rows.columns]
    shown = lambda: [key for n, key in enumerate(keys) if not table.isColumnHidden(n)]  # noqa: E731
    until(shown, equals=["task", "progress", "left"], timeout=10)
    assert table.header.length() <= table.viewport().width()
