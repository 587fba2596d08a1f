"""The proxy."""

from ...protocol.config import ProxyInfo
from ..messages.network import SetProxy
from ..state import State
from ..transaction import Tx, handler


def proxy_in_force(state: State) -> ProxyInfo:
    """One in cc_config.xml outranks one set from a manager."""
    configured = state.options.value.proxy_info
    if configured and (configured.use_http_proxy or configured.use_socks_proxy):
        return configured
    return state.proxy.value


@handler
def on_set_proxy(tx: Tx, event: SetProxy) -> None:
    tx.state.proxy.put(event.proxy)
