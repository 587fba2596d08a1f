"""Operations on how the network is reached."""

from ....engine.messages.network import NetworkAvailable, SetProxy
from ....engine.subjects.network import proxy_in_force
from ....protocol.codec import emit, locate
from ....protocol.config import ProxyInfo
from ..call import Call, operation


@operation()
async def get_proxy_settings(call: Call) -> str:
    return emit(proxy_in_force(call.context.state))


@operation()
async def set_proxy_settings(call: Call) -> str:
    proxy = call.settings(ProxyInfo, locate("proxy_info", call.request), "the proxy settings")
    return await call.ask(SetProxy(proxy), NetworkAvailable())


@operation()
async def network_available(call: Call) -> str:
    return await call.ask(NetworkAvailable())
