"""The <stderr_out> of a report: why a task ended, and the last of what its app printed."""

import re

from .codes import PROTOCOL_VERSION_TEXT
from .markup import escape, writable

MAX_STDERR_BYTES = 63 << 10  # servers drop the whole text at 64 KiB
_MAX_MESSAGE = 800
_WOULD_END_IT = re.compile(r"<(?=/stderr_)|(?<=\]\])>")


def stderr_out(message: str, stderr: str) -> str:
    """Wrap an app's text so that nothing in it can end the element."""
    head = f"<core_client_version>{PROTOCOL_VERSION_TEXT}</core_client_version>\n<![CDATA[\n"
    if message:
        head += f"<message>\n{_ascii(escape(message))[:_MAX_MESSAGE]}</message>\n"
    text = _ascii(_WOULD_END_IT.sub(lambda found: escape(found[0]), writable(stderr)))
    body = f"<stderr_txt>\n{text[-MAX_STDERR_BYTES:]}\n</stderr_txt>\n" if text else ""
    return f"{head}{body}]]>"


def _ascii(text: str) -> str:
    """Byte references survive a server database that is not set up for UTF-8."""
    return text.encode().decode("latin-1").encode("ascii", "xmlcharrefreplace").decode()
