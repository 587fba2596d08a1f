"""Whether there is a newer release. Only its distributor is asked, and only on request."""

import asyncio

from .... import __version__
from ....engine.messages import Refusal
from ....host.distribution import addresses, is_newer, version_in
from ....protocol.codec import emit, emit_fields
from ....protocol.markup import ProtocolError
from ....protocol.updates import CHECK_SECONDS, NewerVersion, VersionCheck
from ...net.client import fetch
from ...net.errors import NetError
from ..call import Call, operation

# The stock Manager shows it only beside a newer version, but other readers insist on an address.
_STOCK_DOWNLOAD_PAGE = "https://boinc.berkeley.edu/download.php"
_MAX_BYTES = 64 << 10


@operation(public=True)
async def get_newer_version(call: Call) -> str:
    """Any local program may call this, and some do so unasked. So it contacts nobody."""
    return emit_fields(NewerVersion("", addresses().download or _STOCK_DOWNLOAD_PAGE))


@operation()
async def bd_check_version(call: Call) -> str:
    known = addresses()
    if not known.latest_version:
        return emit(VersionCheck(__version__))
    try:
        async with asyncio.timeout(CHECK_SECONDS):
            latest = await fetch(call.context, known.latest_version, _version, limit=_MAX_BYTES)
    except NetError as error:
        raise Refusal(str(error)) from None
    except TimeoutError:
        raise Refusal("The answer did not come in time") from None
    newer = is_newer(latest, version_in(__version__) or ())
    named = ".".join(map(str, latest)) if newer else ""
    return emit(VersionCheck(__version__, True, named, known.download or known.web_site))


def _version(body: bytes) -> tuple[int, ...]:
    if version := version_in(body.decode("utf-8-sig", "replace")):
        return version
    raise ProtocolError("it does not begin with a version")
