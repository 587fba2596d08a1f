"""What a GUI RPC operation works with, and how it declares itself."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from msgspec import Struct

from ...engine import views
from ...engine.handlers.config import left_out
from ...engine.messages import Event, Refusal
from ...model.keys import ProjectId
from ...model.projects import Project
from ...protocol import templates
from ...protocol.codec import build, emit, tag_of
from ...protocol.config_reader import read_handwritten
from ...protocol.gui_rpc import ProjectView
from ...protocol.urls import find_project
from ...protocol.xml_reader import Element, ProtocolError, read
from ..context import Context, Driver

R = TypeVar("R")

SUCCESS = "<success/>\n"


class Call(Struct, frozen=True):
    """One request, with all that an operation needs to answer it."""

    context: Context
    server: Driver  # runs work that outlasts the call
    request: Element  # the operation's own element
    memory: dict[str, Any]  # lasts as long as the connection
    extended: bool = False  # the peer has shown that it knows our extensions
    confidential: bool = False  # the network cannot read the reply

    async def ask(self, *commands: Event) -> str:
        """Give commands to the engine, and return <success/> once they have taken effect."""
        for command in commands:
            await self.context.loop.ask(command)
        return SUCCESS

    def settings(self, cls: type[R], element: Element, what: str) -> R:
        """The record in a request that sets `what`. A bad entry is left out, with a notice."""
        root = tag_of(cls)
        reading = read_handwritten(cls, f"<{root}>{element.raw}</{root}>")
        remarks = [mistake.text for mistake in reading.mistakes]
        self.context.loop.post(left_out(self.request.tag, what, remarks))
        return build(cls, read(reading.text))

    def project(self, tag: str = "project_url") -> ProjectId:
        """The attached project that the request names, in any spelling."""
        url = self.request.text_of(tag)
        if not url:
            raise Refusal("Missing project URL")
        try:
            project = find_project(url, self.context.state.projects.keys())
        except ProtocolError:
            project = None
        if project is None:
            raise Refusal(templates.NO_SUCH_PROJECT())
        return project


Answer = Callable[[Call], Awaitable[str | list[str]]]


class Operation(Struct, frozen=True):
    names: tuple[str, ...]
    answer: Answer
    public: bool  # open to local peers without the password
    verbatim: bool  # the reply holds a document, which must reach every reader whole
    local: bool  # it tells of, or acts on, the desktop of the peer, which must be this computer's


def operation(
    *names: str, public: bool = False, verbatim: bool = False, local: bool = False
) -> Callable[[Answer], Operation]:
    """Answer the request with the function's name, or with each of `names`.

    The function returns the reply's body, or a long one's parts, already fitted to the reader.
    A `Refusal` or `ProtocolError` becomes an <error>.
    """
    return lambda answer: Operation(names or (answer.__name__,), answer, public, verbatim, local)


def shown_project(context: Context, project: Project, now: float) -> ProjectView:
    return views.project_view(context.state, project, now, str(context.layout.project(project.id)))


def listing(tag: str, records: Iterable[object]) -> str:
    """The records inside one `<tag>`."""
    return f"<{tag}>\n{''.join(map(emit, records))}</{tag}>\n"
