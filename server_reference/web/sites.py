"""What the project's and the account manager's sites share: pages, and reading a request."""

import asyncio
import ipaddress
from urllib.parse import parse_qsl

import jinja2
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

MAX_FORM_BYTES = 64 << 10

PAGES = jinja2.Environment(loader=jinja2.PackageLoader("server_reference"), autoescape=True)
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


async def read_form(request: Request) -> dict[str, str]:
    body = await read_body(request, MAX_FORM_BYTES)
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


async def read_body(request: Request, maximum: int, seconds: float = 30.0) -> bytes:
    """Read a request's body, unless it is too large or too slow."""
    too_large = HTTPException(413, f"A request may have {maximum >> 10:,} KB at most.")
    if int(request.headers.get("content-length", 0)) > maximum:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > maximum:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The request did not arrive whole.") from None
    return bytes(body)
