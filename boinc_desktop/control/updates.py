"""Has a client ask whoever publishes it for a newer version."""

from ..protocol.codec import build
from ..protocol.updates import CHECK_SECONDS, NewerVersion, VersionCheck
from .client import Client, one
from .errors import Unsupported


def check_version(core: Client) -> VersionCheck:
    """A stock client answers alike whether it is up to date or could not ask."""
    try:
        return one(VersionCheck, core.call("bd_check_version", patience=CHECK_SECONDS))
    except Unsupported:
        found = build(NewerVersion, core.call("get_newer_version", patience=CHECK_SECONDS), [])
    running = f"{core.version.major}.{core.version.minor}.{core.version.release}"
    return VersionCheck(running, True, found.newer_version, found.download_url)
