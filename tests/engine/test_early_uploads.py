"""Outputs that go up while their task runs."""

import pytest
from msgspec.structs import replace

from boinc_desktop.core.drivers.reconcile import reconcile
from boinc_desktop.engine.handlers.app_messages import EARLY_UPLOAD_DELAY
from boinc_desktop.engine.messages.app_messages import (
    SealEarly,
    SealedEarly,
    TellUploadStatus,
    UploadRequested,
)
from boinc_desktop.engine.messages.lifecycle import Started
from boinc_desktop.engine.messages.tasks import CollectTask, TaskCollected
from boinc_desktop.engine.messages.transfers import DeleteUploaded, StartUpload
from boinc_desktop.model.files import Content, FileFault
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Sealed
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.work import FileRef
from boinc_desktop.runtime.layout import Layout
from tests.engine.test_scheduler_reply import with_files
from tests.support.world import CONTENT, PROJECT, work

TASK, PART = Key(PROJECT, "model"), Key(PROJECT, "part")
OTHER_CONTENT = Content(9, "1" * 32, "1" * 64)


def ask(world):
    world.feed(UploadRequested(TASK, world.state.active_tasks[TASK].attempt, "part"))


def start_and_seal(world, copy=False, **fields):
    """Start a task with the outputs "part" and "last", and have the first sealed."""
    world.given_project()
    reply = with_files(work("model", outputs=["part", "last"]), **fields)
    refs = FileRef("part", copy_file=copy), FileRef("last")
    world.answer(replace(reply, results=(replace(reply.results[0], file_refs=refs),)))
    world.finish_downloads()
    world.start_apps()
    ask(world)
    [sealing] = world.effects(SealEarly)
    world.feed(SealedEarly(TASK, Sealed("part", CONTENT)))
    return sealing.output


def upload(world):
    world.advance(EARLY_UPLOAD_DELAY)
    world.finish_uploads()


def answers(world):
    """Take the deletions and the answers to the app, in their order."""
    found = [each for each in world.pending if isinstance(each, DeleteUploaded | TellUploadStatus)]
    world.effects(DeleteUploaded), world.effects(TellUploadStatus)
    return found


DONE = [DeleteUploaded(PART, 0), TellUploadStatus(TASK, 0, "part", 0)]


def test_a_part_is_deleted_before_its_app_is_told_and_is_still_reported(world):
    start_and_seal(world)
    upload(world)
    assert answers(world) == DONE

    world.end_app(TASK)
    world.collect()
    assert [each.key.name for each in world.pending if isinstance(each, StartUpload)] == ["last"]
    world.finish_uploads()
    world.answer(SchedulerReply())  # a request for more work is on its way
    [report] = world.call().request.results
    assert report.succeeded and not answers(world)
    assert [(f.name, f.md5_cksum) for f in report.file_infos] == [
        ("part", CONTENT.md5),
        ("last", CONTENT.md5),
    ]


def test_an_app_has_a_few_seconds_more_to_read_its_part(world):
    start_and_seal(world)
    world.advance(EARLY_UPLOAD_DELAY - 0.5)
    assert not world.effects(StartUpload)


def test_only_the_server_holds_a_part_to_its_size_limit(world):
    assert start_and_seal(world).max_bytes == 0


def test_a_crash_before_the_deletion_only_puts_it_off(world):
    start_and_seal(world)
    upload(world)
    world.crash_and_restart()
    world.start_apps()
    ask(world)
    assert answers(world) == DONE and not world.effects(SealEarly)


def test_a_late_sealing_does_not_take_back_the_success(world):
    start_and_seal(world)
    upload(world)
    world.feed(SealedEarly(TASK, Sealed("part", fault=FileFault(-161, "it is missing"))))
    assert answers(world) == DONE


def test_a_part_that_goes_up_while_its_task_is_collected_stays_for_that(world):
    start_and_seal(world)
    world.end_app(TASK)
    upload(world)
    assert not answers(world)
    world.collect()
    assert [each.key.name for each in world.effects(StartUpload)] == ["last"]


@pytest.mark.parametrize("fields", [{"sticky": True}, {"upload_url": ()}], ids=str)
def test_a_part_that_is_sticky_or_goes_nowhere_stays(world, fields):
    start_and_seal(world, **fields)
    upload(world)
    assert answers(world) == DONE[1:]
    world.end_app(TASK)
    [collection] = world.effects(CollectTask)
    assert [output.name for output in collection.outputs] == ["part", "last"]


@pytest.mark.parametrize(
    ("left", "sent"), [(None, []), (CONTENT, []), (OTHER_CONTENT, [OTHER_CONTENT])]
)
def test_a_part_in_the_slot_goes_up_again_only_if_its_app_changed_it(world, left, sent):
    start_and_seal(world, copy=True)
    upload(world)
    world.end_app(TASK)
    [collection] = world.effects(CollectTask)
    assert [output.optional for output in collection.outputs] == [True, False]

    sealed = Sealed("part", left), Sealed("last", CONTENT)
    world.feed(TaskCollected(TASK, collection.attempt, b"", sealed))
    assert [each.content for each in world.effects(StartUpload) if each.key == PART] == sent


def test_a_task_that_starts_over_uploads_its_part_anew(world):
    start_and_seal(world)
    upload(world)
    world.crash_and_restart(Started(lost_work=((TASK, "its slot was emptied"),)))
    world.start_apps()
    ask(world)
    assert world.effects(SealEarly) and not answers(world)


def test_a_lost_program_does_not_make_a_deleted_part_look_like_lost_work(world, tmp_path):
    layout = Layout(tmp_path)
    layout.slot(0).mkdir(parents=True)
    (layout.slot(0) / "checkpoint").touch()
    start_and_seal(world)
    upload(world)
    found = reconcile(layout, world.state, lambda delete: delete())
    assert found.missing_files == (Key(PROJECT, "sieve_100"),) and not found.lost_work
