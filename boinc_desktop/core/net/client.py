"""Small exchanges, as plain async functions."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ...engine.messages.computer import BytesMoved
from ...protocol.codec import encode
from ...protocol.codes import Error
from ...protocol.markup import ProtocolError
from ..context import Context
from .errors import NetError
from .route import Route
from .worker import Leash, in_thread

T = TypeVar("T")

MAX_PAGE_BYTES = 8 << 20
MOST_TAGS = 1_500_000  # a job takes about 100; each costs 150 bytes once it is read


async def fetch(
    context: Context,
    url: str,
    read: Callable[[bytes], T],
    body: Callable[[], str] | None = None,
    limit: int = MAX_PAGE_BYTES,
) -> T:
    """GET `url`, or POST what `body` makes, and `read` the answer. Both run off the event loop."""
    route = Route.of(context.state)

    def exchange(leash: Leash) -> T:
        from . import http  # requests takes 10 MB, which an idle core can do without

        sent = None if body is None else http.Body.of(encode(body()))
        with http.request(url, route, leash, sent) as reply:
            data = reply.read(limit)
        context.loop.post_from_thread(BytesMoved(sent.size if sent else 0, len(data)))
        try:
            if data.count(b"<") > MOST_TAGS:
                raise ProtocolError(f"it has more than {MOST_TAGS:,} tags")
            return read(data)
        except ProtocolError as error:
            raise NetError(
                Error.PARSE, f"the reply of {reply.host} is unusable: {error}"
            ) from error

    return await in_thread(exchange)
