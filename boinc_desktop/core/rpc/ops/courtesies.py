"""Operations that stock tools expect an answer to, and that have nothing to do in this core."""

from ....engine.messages import Refusal
from ..call import SUCCESS, Call, operation

# The stock Manager shows it only beside a newer version, but other readers insist on an address.
DOWNLOAD_PAGE = "https://boinc.berkeley.edu/download.php"


@operation(public=True)
async def get_newer_version(call: Call) -> str:
    """Updates come from whatever installed us, so nobody is asked."""
    return f"<newer_version></newer_version>\n<download_url>{DOWNLOAD_PAGE}</download_url>\n"


@operation()
async def set_language(call: Call) -> str:
    """The stock client passes it on to projects. We tell them no language."""
    return SUCCESS


@operation()
async def run_graphics_app(call: Call) -> str:
    raise Refusal("The core starts no graphics programs")
