import os

import pytest
from msgspec.structs import replace

from boinc_desktop.engine.messages.lifecycle import Started
from boinc_desktop.engine.messages.projects import EraseProject, WriteAccount
from boinc_desktop.engine.messages.transfers import DeleteFile
from boinc_desktop.model.files import File
from boinc_desktop.model.keys import Key
from boinc_desktop.model.projects import Project
from boinc_desktop.model.tasks import Task, Version
from boinc_desktop.protocol.app_api import InitData
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.web_rpc import AccountFile
from boinc_desktop.protocol.work import AppVersion, FileInfo, Result, Workunit
from boinc_desktop.runtime import files
from boinc_desktop.runtime.project_dir import left_by_apps
from boinc_desktop.runtime.system import users
from tests.runtime.rig import PROJECT, content_of
from tests.support.waiting import wait_until


def put(path, data=b"data"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def everywhere(layout, name):
    key = Key(PROJECT, name)
    return [put(place(key)) for place in (layout.file, layout.incoming, layout.outgoing)]


def test_a_project_attached_again_at_once_starts_clean_and_keeps_its_account(rig):
    layout, write = rig.layout, WriteAccount(PROJECT, AccountFile("http://example.org/demo/", "k"))
    old = everywhere(layout, "old")
    rig.perform(write, EraseProject(PROJECT), write)
    assert not any(path.exists() for path in old)
    wait_until(lambda: os.listdir(layout.root / "projects") == [PROJECT], "the old one to go")
    assert layout.account(PROJECT).stat().st_mode & 0o777 == 0o600 or os.name == "nt"


def test_a_deleted_file_is_gone_from_every_place_before_the_next_effect(rig):
    places = everywhere(rig.layout, "name")
    rig.perform(DeleteFile(Key(PROJECT, "name")), DeleteFile(Key(PROJECT, "never there")))
    assert not any(path.exists() for path in places)


def test_a_start_squares_the_disk_with_the_rows(rig):
    layout, state = rig.layout, rig.state

    def row(name, **fields):
        file = File(PROJECT, FileInfo(name=name), content=content_of(b"data"))
        return state.files.put(replace(file, **fields)).key

    kept = [
        put(layout.file(row("present"))),
        put(layout.incoming(row("partial", content=None))),
        put(layout.outgoing(row("sealed", output=True))),
        put(layout.file(Key(PROJECT, "the volunteer's"))),
        put(layout.slot(1) / "boinc_finish_called", b"7\n"),
        put(layout.slot(1) / "init_data.xml", emit(InitData(8, result_name="r")).encode()),
        put(layout.slot(3) / "game"),
        put(layout.scratch(4) / "idea"),
        put(layout.incoming(Key("bills", "may.pdf"))),
        put(layout.outgoing(Key("letters", "june.odt"))),
    ]
    row("uploaded", output=True, uploaded=True)
    missing = row("lost"), row("unsent", output=True), row("cut")
    put(layout.file(missing[2]), b"da")
    stale = [*everywhere(layout, "unknown")[1:], put(layout.slot(2) / "init_data.xml")]
    stale += [put(layout.scratch(2) / "junk"), put(layout.project(PROJECT) / "app_info.xml", b"")]
    state.projects.put(Project(PROJECT, "http://example.org/demo/", "k"))
    spec = AppVersion("a", 0, "")
    state.versions.put(Version(PROJECT, spec))
    state.tasks.put(
        Task(PROJECT, Result(name="r", wu_name="w"), Workunit(name="w", app_name="a"), 0, slot=1)
    )

    assert rig.call(rig.disk.reconcile()) == Started(
        ((1, 7),), missing, (Key(PROJECT, "r"),), foreign_slots={3, 4}
    )
    assert all(path.exists() for path in kept)
    assert not any(path.exists() for path in stale)


@pytest.mark.parametrize("make", ["mkfifo", "mkdir", "symlink"])
def test_only_a_plain_file_can_be_opened(tmp_path, make):
    getattr(os, make)(*[__file__] * (make == "symlink"), tmp_path / "odd")
    with pytest.raises(OSError):
        files.open_regular(tmp_path / "odd")


def test_rewriting_a_linked_settings_file_keeps_the_link(tmp_path):
    (tmp_path / "link").symlink_to(target := put(tmp_path / "kept/elsewhere"))
    files.write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert target.read_bytes() == b"new"


def test_a_reset_leaves_whatever_the_volunteers_own_programs_may_need(tmp_path):
    (tmp_path / "lib").mkdir()
    for name in ("tuned", "kernels.cl", "lib/libfftw3.so"):
        (tmp_path / name).write_text("x")
    assert len(left_by_apps(tmp_path, users.ourselves(), ())) == 3

    (tmp_path / "app_info.xml").write_text("<app_info><file><name>tuned</name></file></app_info>")

    assert left_by_apps(tmp_path, users.ourselves(), ()) == []
