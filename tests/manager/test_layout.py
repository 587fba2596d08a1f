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
    table = window.turn_to("tasks").table
    table.select(table.rows.order[1:2])
    window.page("tasks").pane.details.setChecked(True)
    for key in [entry.key for entry in entries()]:
        until(partial(has_its_data, window.turn_to(key)))
        until(lambda key=key: {key: list(flaws(window))}, equals={key: []}, timeout=30)
        assert window.size().toTuple() == (800, 600), key


def test_a_narrow_window_keeps_every_page_within_reach(stand_in):
    _, window = stand_in(3)
    line, tasks = window.fontMetrics().height(), window.sidebar.buttons["tasks"]
    window.resize(30 * line, 30 * line)
    assert (tasks.text(), tasks.accessibleName()) == ("", "Tasks")
    assert tasks.shortcut().toString() == "Ctrl+3"
    window.resize(60 * line, 30 * line)
    assert tasks.text().strip() == "Tasks"
