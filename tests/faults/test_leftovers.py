"""A task that is over leaves no row behind. The soak's margins would hide a small one."""

from msgspec.structs import replace

from boinc_desktop.engine.messages.tasks import AbortTask
from boinc_desktop.model.launch import ProcessExit
from boinc_desktop.protocol.scheduler import Named, SchedulerReply
from tests.support.computer import checkpoint

CAPPED = {"history", "log"}


def three_tasks(world, number):
    """One finishes, one fails, and one is aborted before it starts."""
    names = [f"{fate}{number}" for fate in ("good", "bad", "dropped")]
    good, bad, dropped = world.given_tasks(*names, inputs=["{}.in"], outputs=["{}.out"])
    world.feed(AbortTask(dropped))
    world.start_apps()
    checkpoint(world, good, 5, working_set=1e7)
    world.end_app(bad, ProcessExit(finish_status=7))
    world.end_app(good)
    world.collect()
    world.finish_uploads()
    acks = tuple(map(Named, names))
    world.answer(replace(SchedulerReply(), result_acks=acks, request_delay=7))
    assert not world.state.tasks
    return {name: len(table) for name, table in world.state.tables.items() if name not in CAPPED}


def test_no_table_grows_with_the_tasks_done(world):
    sizes = [three_tasks(world, number) for number in range(6)]
    assert sizes[-1] == sizes[1]
