"""Files that change their role, and the queue of transfers."""

from msgspec.structs import replace

from boinc_desktop.engine.messages.app_messages import SealedEarly
from boinc_desktop.engine.messages.lifecycle import ClockJumped, Started
from boinc_desktop.engine.messages.tasks import AbortTask
from boinc_desktop.engine.messages.transfers import (
    DeleteFile,
    DeleteSealed,
    RetryTransfer,
    StartDownload,
    StartUpload,
    TransferDone,
)
from boinc_desktop.engine.views import transfer_view
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Sealed
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from boinc_desktop.protocol.work import FileInfo, FileRef
from tests.engine.test_scheduler_reply import fail, together, with_files
from tests.support.computer import explained
from tests.support.world import CONTENT, PROJECT, URL, work

KEPT, MAKER = Key(PROJECT, "kept"), Key(PROJECT, "maker")


def start_making_a_sticky_output(world):
    world.given_project()
    world.answer(with_files(work("maker", outputs=["kept"]), sticky=True))
    world.finish_downloads()
    world.start_apps()


def use_the_sticky_output(world):
    start_making_a_sticky_output(world)
    world.end_app(MAKER)
    world.collect()
    world.finish_uploads()
    reply = with_files(work("user", inputs=["kept"]), sticky=True)
    world.answer(replace(reply, result_acks=(Named("maker"),)))


def test_a_sticky_output_serves_as_an_input_once_it_is_reported(world):
    use_the_sticky_output(world)

    [launch] = world.start_apps()
    assert launch.files[-1].content == CONTENT and not world.effects(StartDownload)
    assert world.effects(DeleteSealed) == [DeleteSealed(KEPT)]
    assert [(each.name, each.status) for each in world.call().request.file_infos] == [("kept", 1)]


def test_a_sticky_output_that_is_lost_is_downloaded_like_any_input(world):
    use_the_sticky_output(world)
    world.crash_and_restart(Started(missing_files=(KEPT,)))
    assert [each.url for each in world.effects(StartDownload)] == [URL + "kept"]


def test_a_sticky_output_is_neither_offered_nor_usable_before_it_is_reported(world):
    start_making_a_sticky_output(world)
    world.feed(SealedEarly(MAKER, Sealed("kept", CONTENT)))

    request = world.answer(work("user", inputs=["kept"]))

    assert not request.file_infos
    assert world.state.tasks[Key(PROJECT, "user")].awaited_file == "kept"


def test_the_sticky_output_of_a_failed_task_is_not_kept(world):
    start_making_a_sticky_output(world)
    world.feed(SealedEarly(MAKER, Sealed("kept", CONTENT)), AbortTask(MAKER))
    world.end_app(MAKER)
    world.collect()

    world.answer(SchedulerReply(result_acks=(Named("maker"),)))

    assert world.effects(DeleteFile) == [DeleteFile(KEPT)]


def test_an_early_upload_that_is_lost_holds_up_nothing_and_is_sealed_again(world):
    task = world.given_running_task(outputs=["kept"])
    world.feed(SealedEarly(task, Sealed("kept", CONTENT)))

    world.crash_and_restart(Started(missing_files=(KEPT,)))
    assert not world.effects(StartUpload)
    world.start_apps()
    world.end_app(task)
    world.collect()

    assert [each.key for each in world.effects(StartUpload)] == [KEPT]


def test_a_file_that_is_described_as_no_longer_sticky_goes(world):
    use_the_sticky_output(world)
    world.start_apps()
    world.end_app(Key(PROJECT, "user"))
    world.collect()

    world.answer(SchedulerReply(file_infos=(FileInfo("kept", url=(URL + "kept",)),)))

    assert world.effects(DeleteFile) == [DeleteFile(KEPT)]


def test_a_refused_job_leaves_the_input_of_another_alone(world):
    world.given_tasks("good", inputs=["kept"])
    world.answer(work("bad", outputs=["kept"]))
    world.crash_and_restart(Started(missing_files=(KEPT,)))
    assert [each.url for each in world.effects(StartDownload)] == [URL + "kept"]


def test_a_shared_file_is_as_urgent_as_its_most_urgent_task(world):
    world.given_tasks("warm-up")
    relaxed = (work("a", "b", inputs=["{}.in"]), work("c", inputs=["shared"]))
    world.answer(together(*relaxed, work("z", inputs=["shared"], deadline=world.now + 9000)))
    assert [each.key.name for each in world.effects(StartDownload)] == ["shared", "a.in"]


def test_pictures_wait_for_the_files_of_tasks(world):
    world.given_tasks("warm-up")
    reply = work("a", "b", inputs=["{}.in"])
    infos = (*reply.file_infos, FileInfo("icon", url=(URL + "icon",)))
    world.answer(replace(reply, file_infos=infos, project_files=(FileRef("icon", "stat_icon"),)))
    assert [each.key.name for each in world.effects(StartDownload)] == ["a.in", "b.in"]


def fail_for_an_hour(world):
    world.given_tasks("warm-up")
    world.answer(work(*(f"job{number}" for number in range(60)), inputs=["{}.in"]))
    tries = 0
    for _ in range(60):
        world.advance(60)
        while downloads := world.effects(StartDownload):
            tries += len(downloads)
            for download in downloads:
                fail(world, download, permanent=False)
    return tries


def test_a_server_that_is_down_is_not_asked_for_every_file(world):
    assert fail_for_an_hour(world) < 30

    world.advance(600)
    download = world.effects(StartDownload)[0]
    world.feed(TransferDone(download.key, download.attempt, CONTENT))
    assert world.effects(StartDownload)


def test_the_volunteer_sees_when_a_backed_off_server_is_tried_and_can_try_at_once(world):
    fail_for_an_hour(world)
    last = world.state.transfers[Key(PROJECT, "job59.in")]
    tries = transfer_view(world.state, last, world.now).persistent_file_xfer
    assert tries.next_request_time > world.now

    world.feed(RetryTransfer(last.key))

    assert world.effects(StartDownload)


def test_a_transfer_counts_the_time_of_its_tries_and_not_of_its_waits(world):
    world.given_tasks("warm-up")
    world.answer(work("job", inputs=["kept"]))
    world.advance(30)
    fail(world, world.effects(StartDownload)[0], permanent=False)
    world.advance(5)
    world.feed(RetryTransfer(KEPT))
    world.now -= 5000
    world.feed(ClockJumped(-5000))
    world.advance(12)

    view = transfer_view(world.state, world.state.transfers[KEPT], world.now)
    assert view.persistent_file_xfer.time_so_far == 42


def test_a_file_that_keeps_failing_does_not_delay_a_new_one(world):
    world.given_tasks("warm-up")
    world.answer(work("unlucky", inputs=["kept"]))
    for _ in range(4):
        world.advance(1000)
        fail(world, world.effects(StartDownload)[0], permanent=False)

    world.answer(work("new", inputs=["fresh"]))

    assert [each.key.name for each in world.effects(StartDownload)] == ["fresh"]


def table_job(name, md5):
    reply = work(name, inputs=["table"])
    program, table = reply.file_infos
    return replace(reply, file_infos=(program, replace(table, md5_cksum=md5, sticky=True)))


def test_new_content_under_a_name_in_use_waits_for_its_users_even_across_a_restart(world):
    world.given_project()
    world.answer(table_job("old", CONTENT.md5))
    world.finish_downloads()
    [old] = world.start_apps()

    world.answer(table_job("new", "1" * 32))
    assert not world.effects(DeleteFile)
    world.crash_and_restart()

    assert not world.effects(StartDownload)
    assert [launch.key for launch in world.start_apps()] == [old.key]
    assert explained(world, Key(PROJECT, "new")).reason.code == "awaits_file"

    world.end_app(old.key)
    world.collect()

    assert [each.info.md5_cksum for each in world.effects(StartDownload)] == ["1" * 32]


def test_a_task_that_waits_for_a_name_can_be_aborted_and_leaves_nothing(world):
    world.given_project()
    world.answer(table_job("old", CONTENT.md5))
    world.finish_downloads()
    world.answer(table_job("new", "1" * 32))

    world.feed(AbortTask(Key(PROJECT, "new")))
    world.answer(SchedulerReply(result_acks=(Named("new"),)))

    assert [task.key.name for task in world.state.tasks] == ["old"]
    assert world.state.files[Key(PROJECT, "table")].content == CONTENT
