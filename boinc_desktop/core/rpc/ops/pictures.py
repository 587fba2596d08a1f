"""Fetches a notice's picture for a viewer, through this computer's proxy."""

import asyncio
import base64

from ....engine.messages import Refusal
from ....protocol.pictures import MAX_PICTURE_BYTES, PICTURE_SECONDS, pictures_in
from ...net.client import fetch
from ...net.errors import NetError
from ..call import Call, operation


@operation()
async def bd_get_picture(call: Call) -> str:
    url, notices = call.request.text_of("url"), call.context.state.notices
    if not any(notice.html and url in pictures_in(notice.text) for notice in notices):
        raise Refusal("No notice has that picture")
    try:
        async with asyncio.timeout(PICTURE_SECONDS):
            data = await fetch(call.context, url, base64.b64encode, limit=MAX_PICTURE_BYTES)
    except NetError as error:
        raise Refusal(str(error)) from None
    except TimeoutError:
        raise Refusal("The picture did not come in time") from None
    return f"<bd_picture>{data.decode()}</bd_picture>\n"
