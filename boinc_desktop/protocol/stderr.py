"""The <stderr_out> of a report: why a task ended, and the last of what its app printed."""

import re

from .codes import PROTOCOL_VERSION_TEXT
from .markup import Element, escape

MAX_STDERR_BYTES = 63 << 10  # servers drop the whole text at 64 KiB
_MAX_MESSAGE = 800

_WOULD_END_IT = re.compile(r"<(?=/stderr_)|(?<=\]\])>")
_NOT_PLAIN = re.compile(rb"[^\t\n\r -~]")
_BYTE_REFERENCE = re.compile(rb"&#(1?\d?\d|2[0-4]\d|25[0-5]);")


def stderr_out(message: str, stderr: bytes) -> str:
    """Wrap what an app printed so that nothing in it can end the element."""
    head = f"<core_client_version>{PROTOCOL_VERSION_TEXT}</core_client_version>\n<![CDATA[\n"
    if message:
        head += f"<message>\n{_ascii(escape(message).encode())[:_MAX_MESSAGE]}</message>\n"
    text = _WOULD_END_IT.sub(lambda found: escape(found[0]), _ascii(stderr))
    body = f"<stderr_txt>\n{text[-MAX_STDERR_BYTES:]}\n</stderr_txt>\n" if text else ""
    return f"{head}{body}]]>"


def printed_in(content: Element) -> bytes:
    """What the app printed, from the content of a <stderr_out>."""
    found = content.find("stderr_txt")
    data = found.data.strip() if found else b""
    return _BYTE_REFERENCE.sub(lambda reference: bytes([int(reference[1])]), data)


def _ascii(data: bytes) -> str:
    """Any byte but plain ASCII as a reference, like BOINC's non_ascii_escape."""
    return _NOT_PLAIN.sub(lambda found: b"&#%d;" % found[0][0], data).decode()
