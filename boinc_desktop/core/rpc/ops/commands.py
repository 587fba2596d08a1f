"""Operations that steer projects, tasks, transfers and the core itself."""

from ....engine.messages.computer import NetworkWanted
from ....engine.messages.contact import Update
from ....engine.messages.life import QuitRequested
from ....engine.messages.projects import Detach, Reset, SteerProject
from ....engine.messages.tasks import AbortTask, SuspendTask
from ....engine.messages.transfers import AbortTransfer, RetryTransfer
from ....model.keys import Key
from ..call import Call, operation

_STEERING = {
    "project_suspend": {"suspended": True},
    "project_resume": {"suspended": False},
    "project_nomorework": {"no_new_tasks": True},
    "project_allowmorework": {"no_new_tasks": False, "detach_when_done": False},
    "project_detach_when_done": {"detach_when_done": True, "no_new_tasks": True},
    "project_dont_detach_when_done": {"detach_when_done": False, "no_new_tasks": False},
}


def _key(call: Call, tag: str) -> Key:
    return Key(call.project(), call.request.text_of(tag))


@operation(*_STEERING)
async def steer_project(call: Call) -> str:
    return await call.ask(SteerProject(call.project(), **_STEERING[call.request.tag]))


@operation()
async def project_update(call: Call) -> str:
    return await call.ask(Update(call.project()), NetworkWanted())


@operation()
async def project_reset(call: Call) -> str:
    return await call.ask(Reset(call.project()), NetworkWanted())


@operation()
async def project_detach(call: Call) -> str:
    return await call.ask(Detach(call.project()))


@operation("suspend_result", "resume_result")
async def suspend_result(call: Call) -> str:
    return await call.ask(SuspendTask(_key(call, "name"), call.request.tag == "suspend_result"))


@operation()
async def abort_result(call: Call) -> str:
    return await call.ask(AbortTask(_key(call, "name")))


@operation()
async def retry_file_transfer(call: Call) -> str:
    return await call.ask(RetryTransfer(_key(call, "filename")), NetworkWanted())


@operation()
async def abort_file_transfer(call: Call) -> str:
    return await call.ask(AbortTransfer(_key(call, "filename")))


@operation("quit")
async def quit_core(call: Call) -> str:
    return await call.ask(QuitRequested())
