"""Screenshots of a computer with 500 tasks and a past, which the demo would take days to reach."""

from functools import partial

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.manager.connection.link import CoreLink
from tests.support.stand_in import PASSWORD
from tools.busy_core import BusyCore
from tools.pictures.scenes import SceneGroup, history


def link_to_new(shooter, tasks, name=""):
    shooter.core = core = shooter.cleanup_at_end.enter_context(BusyCore(tasks))
    return CoreLink(partial(Client, Endpoint(port=core.port, password=PASSWORD)), name=name)


def one_computer(shooter):
    shooter.open(link_to_new(shooter, 500))


def two_computers(shooter):
    shooter.context.fleet.add(link := link_to_new(shooter, 14, "Attic"))
    link.open(start=False)
    shooter.until(lambda: link.connected, link.name)
    shooter.context.fleet.choose()


def page(key, shooter):
    shooter.page(key)


def tasks(shooter, target="all", grouping="none", compact=True, details=False):
    shown = shooter.page("tasks")
    shown.groupings[grouping].trigger()
    if shown.compact.isChecked() != compact:
        shown.compact.trigger()
    shown.table.select(())
    shown.table.scrollToTop()
    shown.pane.details.setChecked(details)
    shooter.page("tasks", target)


def estimated(shooter):
    name = next(name for name, task in shooter.core.tasks.items() if task.bd_progress_estimated)
    tasks(shooter, name, details=True)


def abort(shooter):
    tasks(shooter)
    shown = shooter.window.page("tasks")
    shown.table.select(shown.table.rows.order[:12])
    shown.pane.abort.trigger()


def credit(shooter):
    topics = shooter.page("statistics").topic.buttons
    topics["credit"].click()
    shooter.cleanup_after_picture.callback(topics["hours"].click)


GROUPS = [
    SceneGroup(
        one_computer,
        {
            "busy-tasks": tasks,
            "busy-grouped": partial(tasks, grouping="all"),
            "busy-roomy": partial(tasks, compact=False),
            "busy-estimate": estimated,
            "busy-failed": lambda shooter: tasks(shooter, shooter.core.failed),
            **{
                f"busy-{key}": partial(page, key)
                for key in ("home", "projects", "history", "transfers", "statistics")
            },
            "busy-failure": history,
            "busy-credit": credit,
            **{f"busy-{key}": partial(page, key) for key in ("notices", "log", "disk")},
        },
    ),
    SceneGroup(
        two_computers,
        {"busy-computers": partial(tasks, grouping="computer"), "busy-abort": abort},
    ),
]
