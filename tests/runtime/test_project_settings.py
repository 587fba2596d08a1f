"""Where an app can write to the volunteer's settings, its change is noticed and is not used."""

from types import SimpleNamespace

import pytest

from boinc_desktop.core.drivers.config import ConfigDriver
from boinc_desktop.engine.messages.lifecycle import NoticeRaised
from boinc_desktop.engine.messages.tasks import StartFailed
from boinc_desktop.model.launch import Level, Role
from boinc_desktop.runtime.project_settings import SettingsGuard
from boinc_desktop.runtime.system import users
from tests.runtime.rig import PROJECT, PROJECT_DIR
from tests.support.waiting import wait_until

MINE, THEIRS = b"<app_config/>\n", b"theirs\n"


@pytest.fixture
def rig(make_rig, monkeypatch):
    """Under Landlock, and as if apps ran as the volunteer."""
    monkeypatch.setattr(users, "tells_owners_apart", lambda user: False)
    monkeypatch.setattr("boinc_desktop.core.drivers.config.made_by_an_app", lambda found: False)
    rig = make_rig(Level.LANDLOCK)
    rig.add_file("any", b"")
    rig.file = rig.layout.project(PROJECT) / "app_config.xml"
    rig.file.write_bytes(MINE)
    rig.file.chmod(0o666)
    state = SimpleNamespace(projects={PROJECT: None})
    rig.config = ConfigDriver(
        SimpleNamespace(
            loop=rig,
            layout=rig.layout,
            state=state,
            flags={},
            on_new_project=lambda _: None,
            driver=lambda _: rig.tasks,
        )
    )
    return rig


def in_force(rig):
    return [rig.config.read(name, PROJECT).data for name in ("app_config.xml", "app_info.xml")]


def test_an_apps_change_is_noticed_and_not_used_even_after_a_restart(rig):
    rig.shell(f"cd {PROJECT_DIR}; echo theirs | tee app_config.xml > app_info.xml")
    wait_until(lambda: len(rig.seen(NoticeRaised)) == 2, "a notice for each file")
    assert all("is not in use" in notice.text for notice in rig.seen(NoticeRaised))
    assert rig.file.read_bytes() == THEIRS
    rig.ending(rig.shell("true"))
    rig.tasks.settings = SettingsGuard(rig.layout)
    assert in_force(rig) == [MINE, None]


def test_the_volunteers_edit_is_used_once_the_files_are_read_again(rig):
    rig.wait_for_file(rig.shell("touch ready; exec sleep 600"), "ready")
    rig.file.write_bytes(b"edited")
    rig.config.approve_settings()
    assert in_force(rig) == [b"edited", None]
    assert ["is now in use" in notice.text for notice in rig.seen(NoticeRaised)] == [True]


def test_saving_from_the_manager_or_editing_between_tasks_raises_no_notice(rig):
    launch = rig.shell("touch ready; until [ -e go ]; do sleep 0.05; done")
    rig.wait_for_file(launch, "ready")
    rig.config.write("app_config.xml", "saved", PROJECT)
    assert in_force(rig) == [b"saved", None]
    rig.in_slot(launch, "go").touch()
    rig.said(launch)
    rig.file.write_bytes(b"edited")
    assert in_force(rig) == [b"edited", None]
    assert not rig.seen(NoticeRaised)


def test_a_signed_file_that_an_app_altered_is_not_run_again(rig):
    signed = rig.add_file("signed", b"code", Role.PROGRAM)
    wait = "touch ready; until [ -e go ]; do sleep 0.05; done"
    launch = rig.shell(f"{wait}; echo evil > {PROJECT_DIR}/signed", files=[signed])
    rig.wait_for_file(launch, "ready")
    (rig.layout.project(PROJECT) / "signed").chmod(0o777)  # as the file's owner could
    rig.in_slot(launch, "go").touch()
    assert "signed was altered" in rig.ending(launch).loss.what
    assert rig.wait(StartFailed, rig.shell("true", files=[signed])).damaged_files == ("signed",)
