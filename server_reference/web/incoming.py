"""Reads a request: its sender, and its body within limits on size and time."""

import asyncio
from urllib.parse import parse_qsl

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

MAX_FORM_BYTES = 64 << 10
ARRIVAL_SECONDS = 30.0


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


async def read_form(request: Request) -> dict[str, str]:
    body = await read_body(request, MAX_FORM_BYTES)
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


async def read_body(request: Request, maximum: int) -> bytes:
    """Read a request's body, unless it is too large or too slow."""
    too_large = HTTPException(413, f"A request may have {maximum >> 10} KB at most.")
    if int(request.headers.get("content-length", 0)) > maximum:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(ARRIVAL_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > maximum:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The request did not arrive whole.") from None
    return bytes(body)
