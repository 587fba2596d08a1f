"""Faults for `Site.inject`. A fault receives the request and the normal handler."""

import gzip
from collections.abc import Callable
from dataclasses import replace

from tests.conformance.kit.web import Fault, Handler, Request, Response


def status(code: int) -> Fault:
    """Answer with an HTTP error page."""
    return lambda request, normal: Response(b"<html><body>Sorry.</body></html>\n", code)


def answer(body: str) -> Fault:
    """Answer 200 with `body`; the server never handles the request."""
    return lambda request, normal: Response(body.encode())


def redirect(url: str, code: int = 302) -> Fault:
    return lambda request, normal: Response(status=code, headers={"Location": url})


def cut(after: int) -> Fault:
    """Handle the request, announce the whole reply, and hang up after `after` bytes of it."""
    return lambda request, normal: replace(normal(request), cut_after=after)


def rewrite(edit: Callable[[bytes], bytes]) -> Fault:
    """Handle the request and send the edited reply."""

    def fault(request: Request, normal: Handler) -> Response:
        response = normal(request)
        return replace(response, body=edit(response.body))

    return fault


def gzip_encoding() -> Fault:
    """Compress the reply with Content-Encoding: gzip when the request accepts that."""

    def fault(request: Request, normal: Handler) -> Response:
        response = normal(request)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return response
        return Response(gzip.compress(response.body), headers={"Content-Encoding": "gzip"})

    return fault


def ignore_range() -> Fault:
    """Behave like a server without Range support."""
    return lambda request, normal: normal(replace(request, headers={}))


def upload_error(permanent: bool = False) -> Fault:
    code = -1 if permanent else 1
    return answer(
        f"<data_server_reply>\n<status>{code}</status>\n"
        "<message>storage trouble</message>\n</data_server_reply>\n"
    )
