"""States that the demo cannot reach: mock projects that misbehave, and the stock client.

They need the conformance kit and its private network, so `__main__` has pytest run this file.
"""

import json
import os
import time
from email.utils import formatdate
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
from msgspec.structs import replace

from boinc_desktop.control import joining
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.local import find_core, find_or_start_core
from boinc_desktop.manager.attach import wizard
from boinc_desktop.manager.attach.stock_client import Installation
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.protocol.codes import Mode
from tests.conformance.kit import File, faults
from tests.conformance.kit.project import DOWNLOAD
from tests.support.stand_in import PASSWORD, StandIn
from tools.pictures import volunteer
from tools.pictures.scenes import SceneGroup, first_run, history, page, pages
from tools.pictures.screenshotter import Screenshotter

ARGUMENTS = "BOINC_PICTURES"  # carries the command line into the test's own process

_FLAGS = "--gui_rpc_port 0 --allow_multiple_clients --skip_cpu_benchmarks --no_gpus"
_NEWS = {
    "First results are out": "Your computers surveyed <b>40,000</b> stars. "
    '<a href="https://stars.example/paper">Read the paper</a>.',
    "Servers down on Tuesday": "We are moving to a new machine room. Deadlines are extended by "
    "three days, and finished tasks will wait on your computer until we are back.",
}


def survey_project(lab):
    """One task fails, one succeeds, one runs on, and one cannot fetch its file."""
    project = lab.project("Star Survey")
    stuck = File(b"x" * 500_000, name="sky_0412.dat")
    project.inject(DOWNLOAD + stuck.name, faults.status(503), times=999)
    project.add_job("say the-catalogue-is-damaged exit 3")
    project.add_job("upper in out", {"in": b"stars"}, ["out"])
    project.add_job("hold")
    project.add_job("upper in out", {"in": stuck}, ["out"])
    return project


def await_the_work(shooter, project):
    def ended():
        with shooter.link.find() as core:
            core.act_on_project("update", project.url)
            shooter.run(2)
            return len(core.history()) >= 2

    shooter.until(lambda: shooter.link.summary.running, "a task to run")
    shooter.until(ended, "two tasks to end")


def with_failures(shooter):
    project = survey_project(lab := shooter.stage.lab)
    items = (
        f"<item><guid>{n}</guid><title>{title}</title><pubDate>{formatdate(time.time() - n * 9e4)}"
        f"</pubDate><description><![CDATA[{text}]]></description></item>"
        for n, (title, text) in enumerate(_NEWS.items())
    )
    project.pages["/news"] = f"<rss><channel>{''.join(items)}</channel></rss>".encode()
    project.send_once(f"<rss_feeds><rss_feed><url>{project.url}news</url></rss_feed></rss_feeds>")
    folder = lab.dir / "core"
    with find_or_start_core(folder, [*_FLAGS.split(), "--no_priority_change"]) as core:
        core.set_mode(Mode.ALWAYS)
        joining.attach(core, project.url, project.account_key, project.name)
        shooter.open(CoreLink(partial(find_core, folder), data_dir=folder))
        await_the_work(shooter, project)
        shooter.until(lambda: len(core.notices()) >= len(_NEWS), "the news")


def failed_task(shooter):
    shooter.page("history").outcome.buttons["failed"].click()
    shooter.settle()
    history(shooter)


def existing(shooter):
    found = Installation(Path("/var/lib/boinc-client"), "systemctl disable boinc-client", None)
    with mock.patch.object(wizard, "find_installation", return_value=found):
        first_run(shooter, "existing")


def stock(shooter):
    project = survey_project(lab := shooter.stage.lab)
    client = lab.client(project, config={"no_priority_change": 1})
    endpoint = Endpoint(port=client.port, password=client.password)
    shooter.open(CoreLink(partial(Client, endpoint), name="Attic"))
    await_the_work(shooter, project)


def no_sandbox(shooter):
    """A stand-in, since this computer has one."""
    core = shooter.cleanup_at_end.enter_context(StandIn(0))
    core.status = replace(core.status, bd_isolation="none", bd_needs_consent=True)
    shooter.open(CoreLink(partial(Client, Endpoint(port=core.port, password=PASSWORD))))


GROUPS = [
    SceneGroup(
        with_failures,
        {
            "news": partial(page, "notices"),
            "failed-task": failed_task,
            "stalled-transfer": partial(page, "transfers"),
            "first-run-existing": existing,
        },
    ),
    SceneGroup(stock, pages("stock-")),
    *volunteer.GROUPS,
    SceneGroup(
        no_sandbox,
        {
            "no-sandbox": partial(page, "home"),
            "no-sandbox-consent": lambda s: s.page("home").consent.button.click(),
        },
    ),
]


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group.prepare.__name__)
def test_take(stock_lab, group):
    from tools.pictures.__main__ import parse, take_pictures

    options = parse(json.loads(os.environ[ARGUMENTS]))
    stage = SimpleNamespace(directory=stock_lab.dir, lab=stock_lab)
    assert not take_pictures(Screenshotter(stage, options.language), [group], options)
