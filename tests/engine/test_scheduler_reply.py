import pytest
from msgspec.structs import replace

from boinc_desktop.engine import engine
from boinc_desktop.engine.messages.app_messages import DeliverTrickle
from boinc_desktop.engine.messages.host import WriteWebPrefs
from boinc_desktop.engine.messages.lifecycle import Started
from boinc_desktop.engine.messages.projects import Attach
from boinc_desktop.engine.messages.scheduler_rpc import FetchMaster, MasterFetched
from boinc_desktop.engine.messages.tasks import AbortTask, StartFailed, StartTask
from boinc_desktop.engine.messages.transfers import (
    DeleteFile,
    StartDownload,
    StartUpload,
    StopTransfer,
    TransferDone,
    TransferFailed,
)
from boinc_desktop.model.files import FileFault
from boinc_desktop.model.keys import Key
from boinc_desktop.protocol.codes import ExitStatus, TaskState
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from boinc_desktop.protocol.work import FileRef
from tests.support.world import CONTENT, PROJECT, URL, StoryWorld, work


def outcome(world, name):
    return world.state.tasks[Key(PROJECT, name)].outcome


def together(*replies):
    names = ("apps", "app_versions", "file_infos", "workunits", "results")
    return SchedulerReply(**{n: sum((getattr(reply, n) for reply in replies), ()) for n in names})


def with_files(reply, **fields):
    """The reply with these fields changed in every file but the program."""
    program, *others = reply.file_infos
    return replace(reply, file_infos=(program, *(replace(info, **fields) for info in others)))


def fail(world, effect, permanent):
    world.feed(TransferFailed(effect.key, effect.attempt, FileFault(-224, "not found"), permanent))


@pytest.mark.parametrize(
    "name", ["../x", "/x", "a/b", "..\\b", "a<b", "a%20", "app_info.xml", "x" * 300, "a\nb", "."]
)
@pytest.mark.parametrize("role", ["inputs", "outputs"])
def test_a_bad_file_name_fails_its_own_job_and_is_reported(world, role, name):
    world.given_project()

    world.answer(together(work("bad", **{role: [name]}), work("good")))

    assert "name" in outcome(world, "bad").message
    assert outcome(world, "good") is None
    assert [each.key.name for each in world.effects(StartDownload)] == ["sieve_100"]
    assert [report.exit_status for report in world.call().request.results] == [
        ExitStatus.DOWNLOAD_FAILED
    ]


@pytest.mark.parametrize(
    ("lacking", "cause"),
    [("workunits", "workunit"), ("app_versions", "app version"), ("file_infos", "describe")],
)
def test_a_job_with_a_part_missing_is_reported_with_the_cause(world, lacking, cause):
    world.given_project()
    world.answer(replace(work("job"), **{lacking: ()}))
    assert cause in outcome(world, "job").message


def test_an_output_cannot_overwrite_the_app(world):
    world.given_project()
    world.answer(work("job", outputs=["sieve_100"]))
    assert "overwrite" in outcome(world, "job").message


def test_a_file_that_came_as_data_must_pass_the_signature_check_to_run(world):
    world.given_tasks("carrier", inputs=["other_100"])

    world.answer(work("job", app="other"))

    [download] = world.effects(StartDownload)
    assert download.key.name == "other_100" and download.signing_key is not None
    assert world.state.tasks[Key(PROJECT, "job")].state is TaskState.DOWNLOADING


def test_the_files_of_an_urgent_task_come_first(world):
    world.given_tasks("warm-up")
    relaxed = work("a", "b", "c", inputs=["{}.in"])
    urgent = work("z", inputs=["{}.in"], deadline=world.now + 9000)

    world.answer(together(relaxed, urgent))

    assert [each.key.name for each in world.effects(StartDownload)] == ["z.in", "a.in"]


def test_a_file_is_given_up_only_when_every_mirror_has_refused_for_good(world):
    world.given_tasks("warm-up")
    world.answer(with_files(work("job", inputs=["in"]), url=(URL + "1", URL + "2")))
    tried = []
    for permanent in (False, True, True, True):
        assert outcome(world, "job") is None
        world.advance(300)
        [download] = world.effects(StartDownload)
        tried.append(download.url[-1])
        fail(world, download, permanent)

    assert tried == ["1", "2", "1", "2"]
    assert "in could not be downloaded: not found" in outcome(world, "job").message


def test_aborting_a_task_stops_its_download_and_a_late_result_is_dropped(world):
    world.given_project()
    world.answer(work("job", inputs=["in"]))
    downloads = world.effects(StartDownload)

    world.feed(AbortTask(Key(PROJECT, "job")))
    world.feed(*(TransferDone(each.key, each.attempt, CONTENT) for each in downloads))

    assert {each.attempt for each in world.effects(StopTransfer)} == {d.attempt for d in downloads}
    assert not any(file.content for file in world.state.files)


def test_a_file_that_vanished_is_fetched_again_and_the_task_carries_on(world):
    task = world.given_running_task(inputs=["in"])

    world.crash_and_restart(Started(missing_files=(Key(PROJECT, "in"),)))
    assert not world.effects(StartTask)
    world.finish_downloads()

    [launch] = world.start_apps()
    assert launch.key == task and not launch.fresh


def test_an_altered_program_is_fetched_again_before_it_runs(world):
    [task] = world.given_tasks("job")
    [start] = world.effects(StartTask)

    world.feed(StartFailed(task, start.launch.attempt, "altered", damaged_files=("sieve_100",)))

    assert not world.effects(StartTask)
    assert [each.key.name for each in world.effects(StartDownload)] == ["sieve_100"]


def test_a_refused_upload_is_never_reported_as_a_success(world):
    task = world.given_running_task(outputs=["out"])
    world.end_app(task)
    world.collect()

    fail(world, world.effects(StartUpload)[0], permanent=True)

    [report] = world.call().request.results
    assert (report.state, report.exit_status) == (TaskState.UPLOAD_FAILED, ExitStatus.UPLOAD_FAILED)


def test_a_task_sent_again_only_moves_its_deadline(world):
    [task] = world.given_tasks("job")
    world.start_apps()

    world.answer(work("job", deadline=1_850_000_000))

    assert world.state.tasks[task].result.report_deadline == 1_850_000_000
    assert task in world.state.active_tasks and not world.effects(StartDownload)


def test_an_old_app_version_goes_with_its_last_task(world):
    old = world.given_running_task()
    world.given_tasks("new", version_num=101)
    world.end_app(old)
    world.collect()
    assert not world.effects(DeleteFile)

    world.answer(SchedulerReply(result_acks=(Named(old.name),)))

    assert world.effects(DeleteFile) == [DeleteFile(Key(PROJECT, "sieve_100"))]


def test_a_sticky_file_goes_when_its_lifetime_ends(world):
    world.given_project()
    world.answer(with_files(work("job", inputs=["kept"]), sticky=True, sticky_lifetime=5000))
    world.finish_downloads()
    world.start_apps()
    world.end_app(Key(PROJECT, "job"))
    world.collect()

    world.advance(4990)
    assert not world.effects(DeleteFile)
    world.advance(20)
    assert world.effects(DeleteFile) == [DeleteFile(Key(PROJECT, "kept"))]


def test_a_name_in_the_slot_cannot_leave_it(world):
    world.given_project()
    reply = work("job", inputs=["in"])
    workunit = replace(reply.workunits[0], file_refs=(FileRef("in", "../../gui_rpc_auth.cfg"),))
    world.answer(replace(reply, workunits=(workunit,)))
    assert "'..'" in outcome(world, "job").message


def test_an_output_is_uploaded_whatever_its_handler_is_called(world):
    world.given_project()
    world.answer(with_files(work("job", outputs=["out"]), upload_url=(), url=(URL + "inbox",)))
    world.finish_downloads()
    world.start_apps()
    world.end_app(Key(PROJECT, "job"))
    world.collect()
    assert [upload.url for upload in world.effects(StartUpload)] == [URL + "inbox"]


def test_the_parts_of_a_reply_apply_in_one_order_however_the_modules_are_listed(monkeypatch):
    def effects_of_a_reply():
        world = StoryWorld()
        task = world.given_running_task()
        world.answer(with_files(work("done", inputs=["old"]), sticky=True))
        world.finish_downloads()
        world.end_app(Key(PROJECT, "done"))
        world.collect()
        world.answer(
            SchedulerReply(
                trickle_down=(f"<result_name>{task.name}</result_name>hello".encode(),),
                delete_file_info=("old",),
                global_preferences="<mod_time>5</mod_time>",
            )
        )
        parts = (DeliverTrickle, DeleteFile, WriteWebPrefs)
        return [type(effect) for effect in world.pending if isinstance(effect, parts)]

    assert effects_of_a_reply() == [DeliverTrickle, DeleteFile, WriteWebPrefs]
    monkeypatch.setattr(engine, "MODULES", engine.MODULES[::-1])
    assert effects_of_a_reply() == [DeliverTrickle, DeleteFile, WriteWebPrefs]


def test_a_reply_of_bad_jobs_counts_as_failures_and_not_as_a_lack_of_work(world):
    world.feed(Attach(URL, "key"))
    world.feed(MasterFetched(PROJECT, world.effects(FetchMaster)[0].attempt, (URL,)))

    request = world.answer(work("a", "b", "c", inputs=["../x"]))

    backoff = world.state.resource_backoffs[PROJECT, "CPU"]
    assert request.cpu_req_secs and (backoff.failures, backoff.count) == (3, 0)
