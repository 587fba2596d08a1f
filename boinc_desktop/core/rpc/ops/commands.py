"""Operations that steer projects, tasks, transfers and the core itself."""

from ....engine.messages import Refusal
from ....engine.messages.computer import NetworkWanted
from ....engine.messages.contact import Update
from ....engine.messages.life import QuitRequested
from ....engine.messages.projects import Detach, Reset, SetGrants, SteerProject
from ....engine.messages.tasks import AbortTask, SuspendTask
from ....engine.messages.transfers import AbortTransfer, RetryTransfer
from ....model.keys import Key
from ....model.launch import Grant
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


@operation()
async def bd_set_grants(call: Call) -> str:
    names = {element.text for element in call.request.find_all("grant")}
    known = [grant.value for grant in Grant]
    if unknown := names.difference(known):
        raise Refusal(f"{min(unknown)!r} cannot be granted; the choices are {', '.join(known)}")
    return await call.ask(SetGrants(call.project(), frozenset(map(Grant, names))))


@operation("suspend_result", "resume_result")
async def suspend_result(call: Call) -> str:
    return await call.ask(SuspendTask(_key(call, "name"), call.request.tag == "suspend_result"))


@operation()
async def bd_suspend_at_checkpoint(call: Call) -> str:
    return await call.ask(SuspendTask(_key(call, "name"), at_checkpoint=True))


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
