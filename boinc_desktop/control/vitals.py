"""A computer's clock and temperatures."""

from ..protocol.host import TimeStats
from ..protocol.vitals import Vitals
from .client import Client, one
from .errors import Unsupported


def vitals(client: Client) -> Vitals:
    """A stock client tells only its time, and takes long to do so if it has many tasks."""
    try:
        return one(Vitals, client.call("bd_get_vitals"))
    except Unsupported:
        reply = client.call("get_state")
        return Vitals(one(TimeStats, reply.find("client_state") or reply).now)
