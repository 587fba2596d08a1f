"""Pausing and resuming."""

from msgspec import Struct

from ....engine.messages import Refusal
from ....engine.messages.computer import Activity, SetMode, SetUnconfinedConsent, WindDown
from ....protocol.codec import build, record
from ....protocol.codes import Mode
from ..call import Call, operation

_ACTIVITIES: dict[str, Activity] = {
    "set_run_mode": "computing",
    "set_gpu_mode": "gpu",
    "set_network_mode": "network",
}


@record("request")
class _Arguments(Struct, frozen=True):
    always: bool = False
    auto: bool = False
    never: bool = False
    restore: bool = False
    duration: float = 0.0
    given: bool | None = None


@operation(*_ACTIVITIES)
async def set_mode(call: Call) -> str:
    arguments = build(_Arguments, call.request)
    mode = next((mode for mode in Mode if getattr(arguments, mode.name.lower())), None)
    if mode is None:
        raise Refusal("Missing mode")
    return await call.ask(SetMode(_ACTIVITIES[call.request.tag], mode, arguments.duration))


@operation()
async def bd_finish_tasks(call: Call) -> str:
    return await call.ask(WindDown("tasks"))


@operation()
async def bd_pause_at_checkpoint(call: Call) -> str:
    return await call.ask(WindDown("checkpoint"))


@operation()
async def bd_set_consent(call: Call) -> str:
    given = build(_Arguments, call.request).given
    if given is None:
        raise Refusal("Missing <given>")
    return await call.ask(SetUnconfinedConsent(given))
