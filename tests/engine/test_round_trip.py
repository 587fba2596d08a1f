from boinc_desktop.engine.messages.lifecycle import Started
from boinc_desktop.engine.messages.tasks import ClearSlot, StartTask
from boinc_desktop.engine.messages.transfers import DeleteFile, StartUpload
from boinc_desktop.protocol.scheduler import Named, SchedulerReply


def test_a_task_goes_all_the_way_round(world):
    task = world.given_running_task(inputs=["in"], outputs=["out"])
    world.end_app(task)
    world.collect(stderr=b"done")
    world.finish_uploads()

    request = world.answer(SchedulerReply(result_acks=(Named(task.name),)))

    [report] = request.results
    assert report.succeeded and "done" in report.stderr_out
    assert [file.name for file in report.file_infos] == ["out"]
    assert not world.state.tasks
    assert world.effects(ClearSlot) == [ClearSlot(0)]
    assert [each.key.name for each in world.effects(DeleteFile)] == ["in", "out"]


def test_finished_task_is_uploaded_not_rerun_after_a_crash(world):
    task = world.given_running_task(outputs=["out.dat"])
    world.end_app(task)

    world.crash_and_restart()
    world.collect()

    assert [upload.key.name for upload in world.effects(StartUpload)] == ["out.dat"]
    assert world.effects(StartTask) == []


def test_finish_file_found_at_start_ends_the_task(world):
    task = world.given_running_task()

    world.crash_and_restart(Started(finished_slots=((0, 0),)))
    world.collect()

    assert world.state.tasks[task].outcome.succeeded
    assert world.effects(StartTask) == []
