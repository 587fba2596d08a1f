from boinc_desktop.engine.messages.tasks import SuspendTask, TaskProgressed
from boinc_desktop.model.tasks import ProcessPhase, Progress


def progress(world, key, seconds, checkpoint):
    sample = Progress(elapsed=seconds, cpu_time=seconds, checkpoint_cpu_time=checkpoint)
    world.feed(TaskProgressed(key, world.state.active_tasks[key].attempt, sample))


def test_a_task_asked_to_suspend_at_its_checkpoint_runs_until_then(world):
    key = world.given_running_task()
    world.feed(SuspendTask(key, at_checkpoint=True))
    progress(world, key, 10, checkpoint=0)
    assert world.state.active_tasks[key].phase is ProcessPhase.RUNNING

    progress(world, key, 20, checkpoint=19)
    assert world.state.active_tasks[key].phase is not ProcessPhase.RUNNING
    assert world.state.tasks[key].suspended


def test_resuming_takes_the_request_back(world):
    key = world.given_running_task()
    world.feed(SuspendTask(key, at_checkpoint=True))
    world.feed(SuspendTask(key, suspended=False))
    progress(world, key, 20, checkpoint=19)
    assert world.state.active_tasks[key].phase is ProcessPhase.RUNNING


def test_a_task_that_finishes_first_is_not_left_suspended(world):
    key = world.given_running_task(outputs=["out"])
    world.feed(SuspendTask(key, at_checkpoint=True))
    world.end_app(key, progress=Progress(elapsed=10, cpu_time=9, checkpoint_cpu_time=8))
    assert not (world.state.tasks[key].suspended or world.state.tasks[key].suspending)
