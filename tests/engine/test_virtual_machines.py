import pytest
from msgspec.structs import replace

from boinc_desktop.core.drivers.sensors import needs
from boinc_desktop.engine.messages.host import HostProbed
from boinc_desktop.engine.messages.projects import SetGrants
from boinc_desktop.engine.messages.tasks import TaskProgressed
from boinc_desktop.model.launch import Grant, ProcessExit
from boinc_desktop.model.tasks import Progress
from boinc_desktop.protocol.scheduler import SchedulerReply
from tests.support.world import PROJECT


@pytest.mark.parametrize(("plan_class", "disabled"), [("vbox64", True), ("avx", False)])
def test_projects_hear_until_a_restart_that_a_machine_found_no_vt_x(world, plan_class, disabled):
    host = replace(world.host, info=replace(world.host.info, virtualbox_version="7.0"))
    world.given_project()
    world.feed(HostProbed(host), SetGrants(PROJECT, frozenset({Grant.VIRTUALBOX})))
    world.end_app(world.given_running_task(plan_class=plan_class), ProcessExit(1), Progress(2))
    world.collect(b"Error Code: ERR_CPU_VM_EXTENSIONS_DISABLED\n")
    world.feed(HostProbed(host))

    assert world.answer(SchedulerReply()).host_info.p_vm_extensions_disabled is disabled
    assert any("VT-x" in str(notice) for notice in world.state.notices) is disabled
    world.crash_and_restart()
    assert not world.answer(SchedulerReply()).host_info.p_vm_extensions_disabled
    assert not any("VT-x" in str(notice) for notice in world.state.notices)


def test_the_load_meter_is_told_of_a_tasks_machine_while_the_task_runs(world):
    key = world.given_running_task()
    world.feed(TaskProgressed(key, world.state.active_tasks[key].attempt, Progress(1), (4711,)))
    assert needs(world.state, world.now).task_pids == {4711}
    world.end_app(key)
    assert not needs(world.state, world.now).task_pids
