"""Operations on remote access. All but `bd_new_code` answer with its status."""

from msgspec import Struct

from ....engine.messages import Refusal
from ....protocol import templates
from ....protocol.codec import build, emit, record
from ...remote.driver import RemoteAccess
from ..call import Call, operation


@record("bd_enable_remote")
class _EnableRequest(Struct, frozen=True):
    port: int | None = None


@operation()
async def bd_get_remote(call: Call) -> str:
    return emit(call.context.driver(RemoteAccess).status())


@operation()
async def bd_enable_remote(call: Call) -> str:
    port = build(_EnableRequest, call.request).port
    if port is not None and not 0 < port < 1 << 16:
        raise Refusal("port must be from 1 to 65535")
    remote = call.context.driver(RemoteAccess)
    await remote.enable(port)
    return emit(remote.status())


@operation()
async def bd_disable_remote(call: Call) -> str:
    remote = call.context.driver(RemoteAccess)
    await remote.disable()
    return emit(remote.status())


@operation()
async def bd_new_code(call: Call) -> str:
    if not call.confidential:
        raise Refusal(templates.CODE_NEEDS_ENCRYPTION())
    return emit(call.context.driver(RemoteAccess).new_code())


@operation()
async def bd_revoke_device(call: Call) -> str:
    remote = call.context.driver(RemoteAccess)
    remote.revoke(call.request.text_of("key"))
    return emit(remote.status())
