import random

from PySide6.QtCore import QPersistentModelIndex, Qt

from boinc_desktop.control.replica import Replica
from boinc_desktop.manager.pages.task_table import Column, TaskTable
from boinc_desktop.protocol.gui import Changes, Gone, TaskView

URL = "https://example.org/"


def task(name, left=0.0):
    return TaskView(name, project_url=URL, estimated_cpu_time_remaining=left)


def names(table):
    return [table.task(row).name for row in range(table.rowCount())]


def test_rows_and_selection_follow_any_series_of_changes(qapp, qtmodeltester):
    chance, replica, table, truth = random.Random(1), Replica(), TaskTable(), {}
    qtmodeltester.check(table)
    table.sort(Column.LEFT, Qt.SortOrder.DescendingOrder)
    table.search("1")
    for _ in range(60):
        held = {
            name: QPersistentModelIndex(table.index(r, 0)) for r, name in enumerate(names(table))
        }
        sent = {f"t{chance.randrange(30)}": chance.random() for _ in range(4)}
        gone = {f"t{chance.randrange(30)}" for _ in range(4)} - sent.keys()
        snapshot = chance.random() < 0.2
        truth = {name: left for name, left in (truth | sent).items() if name not in gone}
        replica = replica.after(
            Changes(
                snapshot=snapshot,
                tasks=tuple(task(*pair) for pair in (truth if snapshot else sent).items()),
                gone_tasks=() if snapshot else tuple(Gone(URL, name) for name in gone),
            )
        )
        table.apply(replica)

        assert names(table) == sorted((n for n in truth if "1" in n), key=truth.get, reverse=True)
        for name, index in held.items():
            assert index.data() == (name if name in truth else None)


def test_a_change_to_one_task_of_many_touches_one_row(qapp):
    table, touched = TaskTable(), []
    replica = Replica().after(Changes(tasks=tuple(task(f"t{n:04}") for n in range(1000))))
    table.apply(replica)
    table.dataChanged.connect(lambda first, last: touched.append((first.row(), last.row())))
    table.layoutChanged.connect(lambda: touched.append("layout"))

    table.apply(replica := replica.after(Changes(tasks=(task("t0500", left=9),))))
    assert touched == [(500, 500)]

    table.apply(replica.after(Changes(snapshot=True, tasks=(task("t0007"),))))
    assert names(table) == ["t0007"]


def test_a_name_with_markup_stays_text_in_its_tooltip(qapp):
    table = TaskTable()
    table.apply(Replica().after(Changes(tasks=(task("<img src=x>"),))))
    assert "<img" not in table.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
