"""What a GUI RPC operation works with, and how it declares itself."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ...engine.messages import Event, Refusal
from ...model.keys import ProjectId
from ...protocol.codec import emit
from ...protocol.markup import Element, ProtocolError
from ...protocol.urls import project_id
from ..context import Context

SUCCESS = "<success/>\n"


@dataclass(frozen=True)
class Call:
    context: Context
    request: Element  # the operation's own element
    memory: dict[str, Any]  # lasts as long as the connection

    async def ask(self, *commands: Event) -> str:
        for command in commands:
            await self.context.loop.ask(command)
        return SUCCESS

    def project(self, tag: str = "project_url") -> ProjectId:
        """The attached project that the request names, in any spelling."""
        url = self.request.text_of(tag)
        if not url:
            raise Refusal("Missing project URL")
        try:
            project = project_id(url)
        except ProtocolError:
            project = ""
        if project not in self.context.state.projects:
            raise Refusal("No such project")
        return project


Answer = Callable[[Call], Awaitable[str]]


@dataclass(frozen=True)
class Operation:
    names: tuple[str, ...]
    answer: Answer
    public: bool  # open to local peers without the password


def operation(*names: str, public: bool = False) -> Callable[[Answer], Operation]:
    """Answer the request with the function's name, or with each of `names`.

    The function returns the reply's body. A `Refusal` or `ProtocolError` becomes an <error>.
    """
    return lambda answer: Operation(names or (answer.__name__,), answer, public)


def listing(tag: str, records: Iterable[object]) -> str:
    return f"<{tag}>\n{''.join(map(emit, records))}</{tag}>\n"
