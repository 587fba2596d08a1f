"""What each picture shows. Every act starts from what the one before it left."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from boinc_desktop.control import joining
from boinc_desktop.control.local import local_endpoint
from boinc_desktop.demo.setup import EMAILS, PEER, YOU, offer_more, share_peer
from boinc_desktop.manager.actions.suggestions import suggestions
from boinc_desktop.manager.attach.wizard import open_first_run
from boinc_desktop.manager.connection.saved import Address, RemoteLink
from boinc_desktop.manager.graphics.screensaver import start_screensaver
from boinc_desktop.manager.graphics.task_picker import TaskPicker
from boinc_desktop.manager.graphics.viewer import show_graphics
from boinc_desktop.manager.launch_options import Invitation
from boinc_desktop.manager.pages.preferences.layout import topics
from boinc_desktop.manager.shell.registry import entries
from boinc_desktop.manager.shell.tray import Tray

PAGES = [entry.key for entry in entries()]


@dataclass(frozen=True)
class Act:
    prepare: Callable
    scenes: dict[str, Callable]


def page(key, studio):
    shown = studio.page(key)
    if key == "preferences":
        studio.until(lambda: shown.loaded, "the preferences")
    elif key == "log" and (projects := studio.link.replica.projects.all):
        # The core's own lines name this computer and its directories.
        shown.search.setText(studio.link.replica.project_name(next(iter(projects))))
    elif key == "log":
        shown.search.setText("task")


def pages(prefix, keys=PAGES):
    return {f"{prefix}{key}": partial(page, key) for key in keys}


def running(studio, most=0.6):
    """A task that is under way, and not about to end."""

    def found():
        tasks = studio.link.summary.running
        return next((t for t in tasks if 0.1 < t.active_task.fraction_done < most), None)

    return studio.until(found, "a running task")


def at_work(studio):
    """Both volunteers work for both projects, until there is something to show for it."""
    stage = studio.stage
    studio.url, studio.manager = offer_more(stage)
    share_peer(stage)
    with stage.connect(YOU) as core:
        url, config = joining.look_up_project(core, studio.url)
        key = joining.sign_in(core, url, config, EMAILS[YOU], stage.password)
        joining.attach(core, url, key, config.name)
    studio.open_on(YOU)
    projects = lambda: studio.link.replica.projects.all.values()  # noqa: E731
    studio.until(lambda: sum(p.profile.user_total_credit > 0 for p in projects()) == 2, "credit")
    with studio.stage.connect(PEER) as core:
        core.pause(3600)


def home(studio):
    studio.page("home")
    running(studio)


def tasks(studio, details=False):
    shown = studio.page("tasks")
    task = running(studio)
    shown.refresh()
    keys = [row.key for row in shown.table.listed()]
    shown.table.select([key for key in keys if task.name in key and task.project_url in key])
    shown.pane.details.setChecked(details)


def abort(studio):
    tasks(studio)
    studio.window.page("tasks").pane.abort.trigger()


def history(studio):
    table = studio.page("history").table
    table.select(table.rows.order[:1])


def project_dialog(button, studio):
    getattr(studio.page("projects").detail, button).click()


def preferences(topic, studio):
    shown = studio.page("preferences")
    studio.until(lambda: shown.loaded, "the preferences")
    shown.topics.buttons[topic].click()
    if topic == "schedule":
        hours = shown.sheets.computing
        for brush, times in (("off", range(9, 17)), ("quiet", range(17, 23))):
            hours.brushes.buttons[brush].click()
            hours.grid.painted.emit([(day, hour) for day in range(1, 6) for hour in times])
        studio.afterwards.callback(shown.discard.click)


def hold_still(studio, owner):
    """Let the protein finish gliding to the last fold that it was told of."""
    studio.run(1)
    owner.findChild(TaskPicker).stop()
    studio.run(2)


def graphics(studio):
    viewer = show_graphics(studio.context, studio.link, running(studio, 0.3), studio.window)
    viewer.resize(studio.window.size() * 0.75)
    hold_still(studio, viewer)
    return viewer


def screensaver(studio):
    running(studio, 0.3)
    saver = start_screensaver(studio.context)
    (screen,) = saver.scenes
    screen.showNormal()
    screen.resize(studio.window.size())
    hold_still(studio, saver)
    studio.afterwards.callback(saver.stop)
    return screen


def tray(studio):
    menu = Tray(studio.window).contextMenu()
    menu.show()
    return menu


def invited(studio):
    offers = suggestions(studio.context)
    offers.invite(Invitation(studio.url, studio.manager, EMAILS[YOU], studio.stage.password))
    studio.afterwards.callback(offers.drop, offers.all[-1])
    home(studio)


def log_flags(studio):
    page("log", studio)
    toggle = studio.window.page("log").show_flags
    toggle.click()
    studio.afterwards.callback(toggle.click)


def from_help(action, studio):
    getattr(studio.window.help, action).trigger()


def paused(studio):
    with studio.stage.connect(YOU) as core:
        core.pause(3600)
    studio.until(lambda: not studio.link.summary.running, "the pause")


def troubled(studio):
    """The network is paused, so a result cannot leave, and a file of limits has a mistake."""
    folder = next(iter(studio.link.replica.projects.all.values())).project_dir
    Path(folder, "app_config.xml").write_text(
        "<app_config><app><name>typo</name></app></app_config>"
    )
    with studio.stage.connect(YOU) as core:
        core.call("read_cc_config")
        core.pause(3600, "network")
        core.resume()
        studio.until(core.transfers, "a result")


def several(studio):
    endpoint = local_endpoint(studio.stage.data_dir(PEER))
    fleet = studio.context.fleet
    for name, password in (("Attic", endpoint.password), ("Laptop", "mistyped")):
        fleet.add(link := RemoteLink(Address(name, endpoint.host, endpoint.port), password))
        link.open(start=False)
        studio.until(lambda link=link: link.connected or link.problem, name)
    fleet.choose()
    with studio.stage.connect(YOU) as core:
        core.resume("network")
    running(studio)


def newcomer(studio):
    paused(studio)
    with studio.stage.connect(PEER) as core:
        for project in core.projects():
            core.act_on_project("detach", project.master_url)
        core.resume()
    studio.open_on(PEER)
    studio.until(lambda: not studio.link.replica.projects.all, "the project to go")


def first_run(studio, way=""):
    studio.page("home")
    open_first_run(studio.context, studio.window)
    studio.settle()
    if way:
        getattr(studio.dialog().welcome, way).click()


def look_up(address, studio):
    first_run(studio, "account")
    flow = studio.dialog()
    flow.address.field.edit.setText(address(studio))
    flow.next.click()
    studio.until(lambda: not flow.busy, "the project")


def lost(studio):
    with studio.stage.connect(PEER) as core:
        core.quit()
    studio.until(lambda: studio.link.problem, "the core to stop")


ACTS = [
    Act(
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
    Act(
        paused,
        {
            "paused": partial(page, "home"),
            **pages("", [key for key in PAGES if key not in ("home", "tasks", "preferences")]),
            "history": history,
            **{f"preferences-{topic}": partial(preferences, topic) for topic in topics()},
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
    Act(troubled, pages("troubled-", ["home", "tasks", "transfers", "notices"])),
    Act(several, pages("several-")),
    Act(
        newcomer,
        {
            **pages("empty-", PAGES[: PAGES.index("log")]),
            "first-run": first_run,
            "first-run-sciences": partial(first_run, way="science"),
            "first-run-catalogue": partial(first_run, way="projects"),
            "first-run-address": partial(first_run, way="account"),
            "first-run-error": partial(look_up, lambda s: s.url + "mistyped"),
            "first-run-account": partial(look_up, lambda s: s.url),
            "first-run-manager": partial(look_up, lambda s: s.manager),
        },
    ),
    Act(lost, pages("lost-", ["home", "tasks"])),
]
