"""The outer elements of a GUI RPC request and reply, and the replies that refuse."""

from __future__ import annotations

from ...protocol.codec import locate
from ...protocol.wording import error_text, wording_of
from ...protocol.xml_reader import Element, ProtocolError, escape, read

UNAUTHORIZED = "<unauthorized/>\n"


def operation_of(request: bytes) -> Element:
    try:
        children = locate("boinc_gui_rpc_request", read(request)).children
    except ProtocolError as error:
        raise ProtocolError(f"malformed request: {error}") from None
    if not children:
        raise ProtocolError("malformed request: it names no operation")
    return children[0]


def framed(body: str | list[str]) -> list[str]:
    """The parts of the reply that has this body."""
    parts = [body] if isinstance(body, str) else body
    return ["<boinc_gui_rpc_reply>\n", *parts, "</boinc_gui_rpc_reply>\n"]


def error_body(error: Exception, with_wording: bool) -> str:
    body = f"<error>{escape(str(error))}</error>\n"
    if with_wording and (wording := wording_of(error_text(error))):
        body += f"<bd_wording>{escape(wording)}</bd_wording>\n"
    return body
