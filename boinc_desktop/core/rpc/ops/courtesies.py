"""Operations that stock tools expect an answer to, and that have nothing to do in this core."""

from ....engine.messages import Refusal
from ..call import SUCCESS, Call, operation


@operation()
async def set_language(call: Call) -> str:
    """The stock client passes it on to projects. We tell them no language."""
    return SUCCESS


@operation()
async def run_graphics_app(call: Call) -> str:
    raise Refusal("The core starts no graphics programs")
