"""Pictures of a long-time volunteer's computer, and of choosing from the real catalogue.

The core is a stand-in, since the real projects must not be contacted.
"""

from functools import partial

from msgspec.structs import replace

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.host.catalogue import catalogue
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.text.science import Area
from boinc_desktop.protocol.account_manager import ManagerInfo
from boinc_desktop.protocol.codes import Error, SuspendReason
from boinc_desktop.protocol.gui_rpc import NoticeView
from boinc_desktop.protocol.gui_rpc_extensions import PastTask
from tests.support.stand_in import PASSWORD
from tests.support.volunteer import Volunteer, url_of
from tools.pictures.scenes import SceneGroup, first_run, graphics, page, screensaver


def connect(shooter, core):
    shooter.core = shooter.cleanup_at_end.enter_context(core)
    shooter.open(CoreLink(partial(Client, Endpoint(port=core.port, password=PASSWORD))))


def seasoned(shooter):
    connect(shooter, Volunteer(24))


def held_up(shooter):
    """It is on battery, a task has failed, and a project asks for a grant."""
    core, url = Volunteer(24), url_of("LHC")
    core.status = replace(core.status, task_suspend_reason=SuspendReason.BATTERIES)
    core.projects = tuple(replace(each, njobs_error=1) for each in core.projects)
    core.history = [PastTask(url, "beam_17_0", exit_status=3, completed_time=core.now())]
    offers = ("network", "virtualbox")
    core.notices = [NoticeView(category="client", bd_project_url=url, bd_offers=offers)]
    connect(shooter, core)


def newcomer(shooter):
    connect(shooter, Volunteer(0, names=()))


def by_science(shooter, further=False):
    first_run(shooter, "science")
    flow = shooter.dialog()
    for area in (Area.ASTRONOMY, Area.PHYSICS):
        flow.sciences.tiles[area].click()
    if further:
        flow.next.click()


def offline(shooter):
    shooter.core.look_up_errors = {each.url: Error.HOST_NAME for each in catalogue().projects}
    shooter.cleanup_after_picture.callback(shooter.core.look_up_errors.clear)
    by_science(shooter, further=True)


def managed(shooter):
    connect(shooter, core := Volunteer(0, names=()))
    core.manager = ManagerInfo("https://manager.example/", "Science Together")


GROUPS = [
    SceneGroup(
        seasoned,
        {
            "volunteer-home": partial(page, "home"),
            "volunteer-projects": partial(page, "projects"),
            "volunteer-graphics": graphics,
            "volunteer-screensaver": screensaver,
            "volunteer-add": lambda shooter: shooter.context.add_project(),
        },
    ),
    SceneGroup(
        held_up,
        {
            "held-up-home": partial(page, "home"),
            "held-up-screensaver": partial(screensaver, needs_task=False),
        },
    ),
    SceneGroup(
        newcomer,
        {
            "choosing-welcome": first_run,
            "choosing-sciences": by_science,
            "choosing-catalogue": partial(first_run, way="projects"),
            "choosing-account": partial(by_science, further=True),
            "choosing-offline": offline,
        },
    ),
    SceneGroup(managed, {"managed-home": partial(page, "home")}),
]
