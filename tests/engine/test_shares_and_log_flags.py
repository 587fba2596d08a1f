import math

import pytest

from boinc_desktop.engine import views
from boinc_desktop.engine.messages import Refusal
from boinc_desktop.engine.messages.host import ConfigFileRead
from boinc_desktop.engine.messages.projects import SetShare
from boinc_desktop.model.config import CC_CONFIG
from boinc_desktop.model.projects import Assignment, Project
from boinc_desktop.protocol.scheduler import SchedulerReply
from tests.support.world import PROJECT, URL


def share(world):
    view = views.project_view(world.state, world.state.projects[PROJECT], world.now)
    return view.resource_share, view.bd_share_source


def test_a_local_share_outlasts_replies_until_it_is_given_up(world):
    world.given_project()
    world.feed(SetShare(PROJECT, 0.0))
    world.answer(SchedulerReply())
    assert share(world) == (0, "local")
    world.assert_stored()
    world.feed(SetShare(PROJECT, None))
    assert share(world) == (100, "web")


@pytest.mark.parametrize("wrong", [-1.0, math.nan, math.inf])
def test_an_impossible_share_is_refused(world, wrong):
    world.given_project()
    with pytest.raises(Refusal, match="from 0 to"):
        world.feed(SetShare(PROJECT, wrong))
    assert share(world) == (100, "web")


@pytest.mark.parametrize(("assigned", "expected"), [(7, (7, "manager")), (None, (50, "local"))])
def test_an_account_managers_share_wins_if_it_sets_one(assigned, expected):
    project = Project(PROJECT, URL, "key", assignment=Assignment(assigned), local_share=50)
    assert (project.share, project.share_source) == expected


LINES = {"task": "Starting task", "file_xfer": "Downloaded", "sched_ops": "Contacting the project"}


@pytest.mark.parametrize("off", LINES)
def test_a_log_flag_turns_off_its_own_lines_only(world, off):
    text = f"<cc_config><log_flags><{off}>0</{off}></log_flags></cc_config>"
    world.feed(ConfigFileRead(CC_CONFIG, text.encode()))
    world.given_running_task()
    assert {flag for flag, line in LINES.items() if line not in world.log_text()} == {off}
