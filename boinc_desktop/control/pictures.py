"""A notice's picture, which the core fetches. Our core only."""

import base64

from ..protocol.pictures import PICTURE_SECONDS
from .client import Client
from .connection import elements
from .errors import ControlError


def picture(core: Client, url: str) -> bytes:
    reply = core.call("bd_get_picture", elements(url=url), patience=PICTURE_SECONDS)
    try:
        return base64.b64decode(reply.text_of("bd_picture"))
    except ValueError as error:
        raise ControlError(f"The core's answer cannot be read: {error}.") from None
