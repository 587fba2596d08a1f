"""Operations that get pictures for a manager: a task's graphics, and a notice's images.

The manager may have no access to the task's slot, and may not know this computer's proxy.
"""

import asyncio
import base64
import re

from ....engine.messages import Refusal
from ....model.keys import Key
from ....protocol import templates
from ....protocol.codec import emit
from ....protocol.gui_rpc_extensions import (
    FOLD_FILE,
    MAX_FOLD_BYTES,
    MAX_PICTURE_BYTES,
    PICTURE_SECONDS,
    GraphicsView,
    pictures_in,
    published_fold,
)
from ....protocol.wording import error_text
from ....runtime.slots import Slot
from ...drivers.active_task import RunningApp
from ...drivers.task_graphics import graphics_program
from ...drivers.tasks import TaskDriver
from ...net.client import fetch
from ...net.errors import NetError
from ..call import SUCCESS, Call, operation


def _running_app(call: Call) -> RunningApp | None:
    key = Key(call.project(), call.request.text_of("name"))
    if key not in call.context.state.tasks:
        raise Refusal(templates.NO_SUCH_TASK())
    return call.context.driver(TaskDriver).run_of(key)


@operation()
async def bd_get_graphics(call: Call) -> str:
    if not (app := _running_app(call)):
        return emit(GraphicsView())
    content = Slot(call.context.layout, app.launch.slot).read(FOLD_FILE, MAX_FOLD_BYTES + 1)
    return emit(GraphicsView(bool(graphics_program(app.launch)), published_fold(content or b"")))


@operation(local=True)
async def bd_run_graphics(call: Call) -> str:
    display, cookie = call.request.text_of("display"), call.request.text_of("cookie")
    if not re.fullmatch("[0-9]{1,5}", display) or not re.fullmatch("[0-9a-f]{32}", cookie):
        raise Refusal("Graphics need a display's number and a cookie of 32 hexadecimal digits.")
    app = _running_app(call)
    if not (app and app.graphics):
        raise Refusal(templates.TASK_NOT_RUNNING())
    await call.context.driver(TaskDriver).show_graphics(app.graphics, int(display), cookie)
    return SUCCESS


@operation()
async def bd_get_picture(call: Call) -> str:
    url, notices = call.request.text_of("url"), call.context.state.notices
    if not any(notice.html and url in pictures_in(notice.text) for notice in notices):
        raise Refusal(templates.NO_SUCH_PICTURE())
    try:
        async with asyncio.timeout(PICTURE_SECONDS):
            data = await fetch(call.context, url, base64.b64encode, limit=MAX_PICTURE_BYTES)
    except NetError as error:
        raise Refusal(error_text(error)) from None
    except TimeoutError:
        raise Refusal(templates.PICTURE_TIMED_OUT()) from None
    return f"<bd_picture>{data.decode()}</bd_picture>\n"
