import pytest

from boinc_desktop.engine.debug_log import TRACES, trace
from boinc_desktop.engine.engine import Engine
from boinc_desktop.engine.messages.host import ConfigFileRead
from boinc_desktop.engine.messages.tasks import SuspendTask, TaskProgressed
from boinc_desktop.model.config import CC_CONFIG
from boinc_desktop.model.tasks import Progress
from boinc_desktop.protocol.config import TROUBLESHOOTING_FLAGS
from boinc_desktop.protocol.work import CoprocUse
from tests.support.computer import equip

SAID = {
    "cpu_sched": "in slot 0 is told to quit",
    "cpu_sched_debug": "CPU: ",
    "task_debug": "ended with status 0 after 10 s",
    "coproc_debug": "gets 1 of NVIDIA GPU 0",
    "checkpoint_debug": "saved its work at 25.0%",
    "mem_usage_debug": "MB of memory",
    "suspend_debug": "Cores allowed: 3",
    "rr_simulation": "the buffer lacks",
    "work_fetch_debug": "CPU: wants",
    "sched_op_debug": "CPU: asking for",
    "file_xfer_debug": "Downloading",
}


@pytest.fixture
def traced(world, monkeypatch):
    """Turns flags on, and gives the list that their lines go to."""
    lines, take = [], Engine.take

    def take_and_trace(engine):
        output = take(engine)
        lines.extend(line.text for line in trace(engine.state, output.changes, world.now))
        return output

    def turn_on(flags):
        listed = "".join(f"<{flag}/>" for flag in flags)
        text = f"<cc_config><log_flags>{listed}</log_flags><options><ncpus>3</ncpus></options>"
        world.feed(ConfigFileRead(CC_CONFIG, f"{text}</cc_config>".encode()))
        return lines

    monkeypatch.setattr(Engine, "take", take_and_trace)
    return turn_on


def story(world):
    equip(world, gpus=1)
    key = world.given_running_task(plan_class="cuda", coproc=CoprocUse("NVIDIA", 1))
    saved = Progress(5, 5, 0.25, checkpoint_cpu_time=4, working_set=1e8)
    world.feed(TaskProgressed(key, world.state.active_tasks[key].attempt, saved))
    world.feed(SuspendTask(key))
    world.feed(SuspendTask(key, suspended=False))
    world.end_app(key)


def test_each_flag_tells_of_its_own_topic(world, traced):
    lines = traced(TRACES)
    story(world)
    for flag, words in SAID.items():
        assert any(line.startswith(f"[{flag}] ") and words in line for line in lines), (flag, lines)


def test_a_flag_that_is_off_says_nothing(world, traced):
    lines = traced(["cpu_sched"])
    story(world)
    assert {line.split()[0] for line in lines} == {"[cpu_sched]"}


def test_every_flag_that_the_manager_offers_is_obeyed():
    assert set(TROUBLESHOOTING_FLAGS) == {*TRACES, "http_debug"}
