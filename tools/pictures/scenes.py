"""What each screenshot shows. Each group starts from the state that the one before it left."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from boinc_desktop.control import joining
from boinc_desktop.control.computers import Computer
from boinc_desktop.control.local import local_endpoint
from boinc_desktop.demo.setup import (
    EMAILS,
    PEER,
    YOU,
    attach_peer_to_second_project,
    start_extra_servers,
)
from boinc_desktop.manager.actions.suggestions import suggestions
from boinc_desktop.manager.attach.wizard import open_first_run
from boinc_desktop.manager.connection.saved import RemoteLink
from boinc_desktop.manager.graphics.screensaver import start_screensaver
from boinc_desktop.manager.graphics.task_picker import TaskPicker
from boinc_desktop.manager.graphics.viewer import show_graphics
from boinc_desktop.manager.launch_options import Invitation
from boinc_desktop.manager.pages.settings.contents import topics
from boinc_desktop.manager.shell.registry import entries
from boinc_desktop.manager.shell.tray import Tray

PAGES = [entry.key for entry in entries()]


@dataclass(frozen=True)
class SceneGroup:
    """A function that brings the cores into some state, and the pictures taken in that state."""

    prepare: Callable
    scenes: dict[str, Callable]


def page(key, shooter):
    shown = shooter.page(key)
    if key == "settings":
        settings("effort", shooter)
    elif key == "log" and (projects := shooter.link.replica.projects.all):
        # The core's own lines name this computer and its directories.
        shown.search.setText(shooter.link.replica.project_name(next(iter(projects))))
    elif key == "log":
        shown.search.setText("task")


def pages(prefix, keys=PAGES):
    return {f"{prefix}{key}": partial(page, key) for key in keys}


def running(shooter, most=0.6):
    """A task that is under way, and not about to end."""

    def found():
        tasks = shooter.link.summary.running
        return next((t for t in tasks if 0.1 < t.active_task.fraction_done < most), None)

    return shooter.until(found, "a running task")


def at_work(shooter):
    """Both volunteers work for both projects, until there is something to show for it."""
    stage = shooter.stage
    shooter.url, shooter.manager = start_extra_servers(stage)
    attach_peer_to_second_project(stage)
    with stage.connect(YOU) as core:
        url, config = joining.look_up_project(core, shooter.url)
        key = joining.sign_in(core, url, config, EMAILS[YOU], stage.password)
        joining.attach(core, url, key, config.name)
    shooter.open_on(YOU)
    projects = lambda: shooter.link.replica.projects.all.values()  # noqa: E731
    shooter.until(lambda: sum(p.profile.user_total_credit > 0 for p in projects()) == 2, "credit")
    with shooter.stage.connect(PEER) as core:
        core.pause(3600)


def home(shooter):
    stage = shooter.page("home").spotlight.stage
    running(shooter, 0.3)
    shooter.until(lambda: stage.fold, "a fold")
    shooter.run(1.5)  # for it to unwind from its opening ring


def tasks(shooter, details=False):
    shown = shooter.page("tasks")
    task = running(shooter)
    shown.refresh()
    keys = [row.key for row in shown.table.listed()]
    shown.table.select([key for key in keys if task.name in key and task.project_url in key])
    shown.pane.details.setChecked(details)


def abort(shooter):
    tasks(shooter)
    shooter.window.page("tasks").pane.abort.trigger()


def history(shooter):
    table = shooter.page("history").table
    table.select(table.rows.order[:1])


def project_dialog(button, shooter):
    getattr(shooter.page("projects").detail, button).click()


def settings(topic, shooter):
    shown = shooter.page("settings", topic)
    shooter.until(lambda: shown.loaded, "the settings")
    shooter.cleanup_after_picture.callback(shown.discard.click)
    if topic == "schedule":
        hours = shown.cards.editor("start_hour")
        for brush, times in (("off", range(9, 17)), ("quiet", range(17, 23))):
            hours.brushes.buttons[brush].click()
            hours.grid.painted.emit([(day, hour) for day in range(1, 6) for hour in times])


def search_settings(shooter):
    settings("effort", shooter)
    shown = shooter.window.page("settings")
    shown.search.setText("throttle")
    shooter.until(lambda: shown.loaded, "the search")


def unsaved_settings(shooter, leave=False):
    settings("network", shooter)
    cards = shooter.window.page("settings").cards
    cards.editor("max_bytes_sec_down").switch.click()
    cards.editor("proxy_info").kind.buttons["http"].click()
    if leave:
        shooter.window.leave.trigger()


def hold_still(shooter, owner):
    """Stop the updates, and let the protein finish moving to its last fold."""
    shooter.run(1)
    owner.findChild(TaskPicker).stop()
    shooter.run(2)


def graphics(shooter):
    viewer = show_graphics(shooter.context, shooter.link, running(shooter, 0.3), shooter.window)
    viewer.resize(shooter.window.size() * 0.75)
    hold_still(shooter, viewer)
    return viewer


def screensaver(shooter, needs_task=True):
    if needs_task:
        running(shooter, 0.3)
    saver = start_screensaver(shooter.context)
    (screen,) = saver.scenes
    screen.showNormal()
    screen.resize(shooter.window.size())
    hold_still(shooter, saver)
    shooter.cleanup_after_picture.callback(saver.stop)
    return screen


def tray(shooter):
    menu = Tray(shooter.window).contextMenu()
    menu.show()
    return menu


def invited(shooter):
    offers = suggestions(shooter.context)
    offers.invite(Invitation(shooter.url, shooter.manager, EMAILS[YOU], shooter.stage.password))
    shooter.cleanup_after_picture.callback(offers.drop, offers.all[-1])
    home(shooter)


def log_flags(shooter):
    page("log", shooter)
    toggle = shooter.window.page("log").show_flags
    toggle.click()
    shooter.cleanup_after_picture.callback(toggle.click)


def from_help(action, shooter):
    getattr(shooter.window.help, action).trigger()


def paused(shooter):
    with shooter.stage.connect(YOU) as core:
        core.pause(3600)
    shooter.until(lambda: not shooter.link.summary.running, "the pause")


def with_problems(shooter):
    """The network is paused, so a result cannot leave, and a file of limits has a mistake."""
    folder = next(iter(shooter.link.replica.projects.all.values())).project_dir
    Path(folder, "app_config.xml").write_text(
        "<app_config><app><name>typo</name></app></app_config>"
    )
    with shooter.stage.connect(YOU) as core:
        core.call("read_cc_config")
        core.pause(3600, "network")
        core.resume()
        shooter.until(core.transfers, "a result")


def several(shooter):
    endpoint = local_endpoint(shooter.stage.data_dir(PEER))
    fleet = shooter.context.fleet
    for name, password in (("Attic", endpoint.password), ("Laptop", "mistyped")):
        fleet.add(link := RemoteLink(Computer(name, endpoint.host, endpoint.port), password))
        link.open(start=False)
        shooter.until(lambda link=link: link.connected or link.problem_text, name)
    fleet.choose()
    with shooter.stage.connect(YOU) as core:
        core.resume("network")
    running(shooter)


def without_projects(shooter):
    paused(shooter)
    with shooter.stage.connect(PEER) as core:
        for project in core.projects():
            core.act_on_project("detach", project.master_url)
        core.resume()
    shooter.open_on(PEER)
    shooter.until(lambda: not shooter.link.replica.projects.all, "the project to go")


def first_run(shooter, way=""):
    shooter.page("home")
    open_first_run(shooter.context, shooter.window)
    shooter.settle()
    if way:
        getattr(shooter.dialog().welcome, way).click()


def look_up(address, shooter):
    first_run(shooter, "account")
    flow = shooter.dialog()
    flow.address.field.edit.setText(address(shooter))
    flow.next.click()
    shooter.until(lambda: not flow.busy, "the project")


def core_stopped(shooter):
    with shooter.stage.connect(PEER) as core:
        core.quit()
    shooter.until(lambda: shooter.link.problem_text, "the core to stop")


GROUPS = [
    SceneGroup(
        at_work,
        {
            "home": home,
            "tasks": tasks,
            "task-details": partial(tasks, details=True),
            "task-abort": abort,
            "graphics": graphics,
            "screensaver": screensaver,
            "tray": tray,
            "demo": invited,
        },
    ),
    SceneGroup(
        paused,
        {
            "paused": partial(page, "home"),
            **pages("", [key for key in PAGES if key not in ("home", "tasks", "settings")]),
            "history": history,
            **{f"settings-{topic.key}": partial(settings, topic.key) for topic in topics()},
            "settings-search": search_settings,
            "settings-unsaved": unsaved_settings,
            "settings-question": partial(unsaved_settings, leave=True),
            **{
                f"project-{button}": partial(project_dialog, button)
                for button in ("limits", "grants", "properties")
            },
            "project-remove": lambda s: s.page("projects").commands.actions["detach"].trigger(),
            "project-add": lambda s: s.context.add_project(),
            "log-flags": log_flags,
            "manual": partial(from_help, "guide"),
            "report": partial(from_help, "report"),
            "updates": partial(from_help, "check"),
            "computer-add": lambda s: s.page("computers").add.click(),
            "about": lambda s: s.window.about.trigger(),
            "stop": lambda s: s.window.stop.trigger(),
        },
    ),
    SceneGroup(with_problems, pages("troubled-", ["home", "tasks", "transfers", "notices"])),
    SceneGroup(several, pages("several-")),
    SceneGroup(
        without_projects,
        {
            **pages("empty-", [key for key in PAGES if key != "log"]),
            "first-run": first_run,
            "first-run-sciences": partial(first_run, way="science"),
            "first-run-catalogue": partial(first_run, way="projects"),
            "first-run-address": partial(first_run, way="account"),
            "first-run-error": partial(look_up, lambda s: s.url + "mistyped"),
            "first-run-account": partial(look_up, lambda s: s.url),
            "first-run-manager": partial(look_up, lambda s: s.manager),
        },
    ),
    SceneGroup(core_stopped, pages("lost-", ["home", "tasks"])),
]
