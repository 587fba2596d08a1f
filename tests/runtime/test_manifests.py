"""When a task may resume from its files. tests/conformance/test_resuming.py has real apps."""

import os

import pytest

from boinc_desktop.model.files import Content
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Launch, Role, SlotFile
from boinc_desktop.protocol.app_api import InitData
from boinc_desktop.protocol.codec import emit
from boinc_desktop.runtime import manifests
from boinc_desktop.runtime.layout import Layout

TASK = Key("p", "task")
CHECKPOINT, INPUT, OUTPUT = "slots/0/checkpoint", "projects/p/in", "projects/p/out"


class StartedTask:
    def __init__(self, root):
        self.root, self.layout = root, Layout(root)
        init_data = InitData(8, result_name=TASK.name)
        for path in (CHECKPOINT, INPUT, OUTPUT):
            self.write(path, "data")
        self.write("slots/0/init_data.xml", emit(init_data))
        linked = SlotFile("in", "in", Role.INPUT, content=Content(4, "", ""))
        files = linked, SlotFile("out", "out", Role.OUTPUT)
        launch = Launch(TASK, 1, 0, True, "app", (), files, init_data)
        manifests.save(self.layout, 0, manifests.at_start(self.layout, launch))
        self.writer = manifests.ManifestWriter(self.layout, launch)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def delete(self, path):
        (self.root / path).unlink()

    def look_twice(self):
        for _ in range(2):
            self.writer.note_running(checkpointed=True)

    def problem(self, task=TASK):
        return manifests.why_not_resumable(self.layout, 0, task)


@pytest.fixture
def task(tmp_path):
    return StartedTask(tmp_path)


@pytest.mark.parametrize(
    ("path", "change"),
    [
        (CHECKPOINT, lambda path: path.unlink()),
        (CHECKPOINT, lambda path: path.write_text("da")),
        (CHECKPOINT, lambda path: os.utime(path, (1e9, 1e9))),
        (OUTPUT, lambda path: path.write_text("da")),
        (OUTPUT, lambda path: path.write_text("data and more")),
    ],
    ids=["lost", "shorter", "older", "output behind", "output ahead"],
)
def test_a_stopped_task_resumes_only_from_the_files_that_it_left(task, path, change):
    task.writer.note_stopped()
    assert task.problem() == ""
    change(task.root / path)
    assert task.problem() == f"{path} is missing, or is not as the task left it"


def test_after_a_crash_an_output_may_be_ahead_but_a_lasting_file_must_be_there(task):
    task.look_twice()
    task.write(OUTPUT, "data and more")
    assert task.problem() == ""
    task.delete(CHECKPOINT)
    assert task.problem().startswith(CHECKPOINT)


def test_an_app_that_deletes_and_rewrites_files_itself_is_not_held_to_them(task):
    task.write("slots/0/temporary", "")
    task.look_twice()
    task.delete("slots/0/temporary")
    task.write(OUTPUT, "da")
    task.look_twice()
    task.delete(CHECKPOINT)
    task.delete(OUTPUT)
    assert task.problem() == ""


@pytest.mark.parametrize("marker", ["boinc_ufr_out", "boinc_ufs_out"])
def test_an_output_may_be_gone_as_soon_as_its_upload_was_asked_for(task, marker):
    task.look_twice()
    task.delete(OUTPUT)
    assert task.problem().startswith(OUTPUT)
    task.write(f"slots/0/{marker}", "")
    assert task.problem() == ""


def test_an_input_may_be_deleted_under_a_running_app_but_not_altered(task):
    task.look_twice()
    task.write(INPUT, "other data")
    assert task.problem() == f"{INPUT} was altered while it ran"
    task.delete(INPUT)
    assert task.problem() == ""


def test_a_finished_task_needs_only_its_outputs(task):
    task.look_twice()
    task.write("slots/0/boinc_finish_called", "0\n")
    task.delete(CHECKPOINT)
    assert task.problem() == ""
    task.delete(OUTPUT)
    assert task.problem() == f"{OUTPUT} is missing"


def test_without_a_manifest_init_data_says_whose_a_slot_is(task):
    assert task.problem(Key("another project", TASK.name))
    task.delete("slot_manifests/0.json")
    assert (task.problem(), bool(task.problem(Key("p", "other")))) == ("", True)
    task.delete("slots/0/init_data.xml")
    assert task.problem() == ""
    task.delete(CHECKPOINT)
    assert task.problem() == "its slot no longer holds its files"
