"""What the Tasks page says of progress, devices, computers and failures."""

import contextlib
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.dialogs.base import Question
from boinc_desktop.manager.text.tasks import device_name, progress_figure
from boinc_desktop.protocol.gui_rpc import ActiveTaskView, TaskView
from tests.support.stand_in import PASSWORD, StandIn
from tools.busy_core import BusyCore


def cell(table, row, key):
    keys = [column.key for column in table.rows.columns]
    return table.model().index(table.rows.order.index(row.key), keys.index(key)).data()


@pytest.mark.parametrize(
    ("hours", "fraction", "estimated", "text"),
    [
        (0.1, 0.29, False, "29%"),
        (1, 0.123456, False, "12.3%"),
        (8, 0.123456, False, "12.34%"),
        (200, 0.9999999, False, "99.999%"),
        (200, 0.123456, True, "≈ 12.3%"),
    ],
)
def test_progress_has_decimals_when_it_moves_slowly(qapp, hours, fraction, estimated, text):
    active = ActiveTaskView(fraction_done=fraction, elapsed_time=hours * 3600 * fraction)
    task = TaskView(
        "a",
        active_task=active,
        estimated_cpu_time_remaining=hours * 3600 * (1 - fraction),
        bd_progress_estimated=estimated,
    )
    assert progress_figure(task) == text


@pytest.mark.parametrize(
    ("resources", "cpus", "name"),
    [
        ("", 1, "CPU"),
        ("4 CPUs", 4, "CPU, 4 cores"),
        ("0.5 CPUs + 1 NVIDIA GPU (device 1)", 0.5, "NVIDIA GPU 1"),
        ("1 CPU + 0.33 AMD/ATI GPUs", 1, "AMD/ATI GPU"),
        ("1 CPU + 2 NVIDIA GPUs (devices 0, 1)", 1, "NVIDIA GPU 0, 1"),
    ],
)
def test_the_device_is_named(qapp, resources, cpus, name):
    assert device_name(TaskView("a", resources=resources, bd_cpus=cpus)) == name


def test_a_failed_task_leads_with_its_cause_and_remedy(open_window, until):
    with BusyCore(20) as core:
        window, link = open_window(SimpleNamespace(port=core.port, password=PASSWORD))
        until(lambda: link.connected)
        window.context.go("tasks", core.failed)
        page = window.page("tasks")
        (row,) = until(page.table.selected)
        cause = "The library libgomp.so.1 is missing."
        until(lambda: cell(page.table, row, "status"), equals=cause)
        view = page.pane.diagnosis
        assert view.isVisible() and view.cause.text() == cause
        view.copy.click()
        assert QGuiApplication.clipboard().text() == "sudo apt install libgomp1"
        assert not any("195" in each.text() for each in page.findChildren(QLabel))

        page.pane.output.trigger()
        detail = until(lambda: window.page("history").detail)
        assert detail.diagnosis.cause.text() == cause
        assert "app exit status: 0x7f" in detail.stderr.toPlainText()


def test_tasks_are_grouped_by_computer_and_an_abort_names_both(stand_in, until):
    _, window = stand_in(2)
    with StandIn(1) as core:
        attic = CoreLink(lambda: Client(Endpoint(port=core.port, password=PASSWORD)), name="Attic")
        with contextlib.closing(attic):
            window.context.fleet.add(attic)
            attic.open()
            window.context.fleet.choose()
            page = window.show_page("tasks")
            until(lambda: len(page.table.listed()), equals=3)
            page.groupings["computer"].trigger()
            titles = [page.table.model().index(n, 0).data() for n in (0, 2)]
            assert [title.partition(" task")[0] for title in titles] == [
                "Attic 1",
                "This computer 2",
            ]

            page.table.select([(row := page.table.listed()[0]).key])
            page.pane.abort.trigger()
            said = [label.text() for label in window.findChild(Question).findChildren(QLabel)]
            assert {"Attic", row.task.name} <= set(said) and "This computer" not in said
