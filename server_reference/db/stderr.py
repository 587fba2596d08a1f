"""A task's stderr, as the column `instances.stderr` holds it.

As on a BOINC server, that is the client's `<stderr_out>` with its wrapping, and with `&#N;` for the
byte N: CP1251's `ce f8` is `&#206;&#248;`. Bytes above 127 that a client leaves unescaped are read
as UTF-8, or else as Latin-1.
"""

import re

from boinc_desktop.protocol.xml_reader import printable, unescape

MAX_CHARACTERS = 128 << 10  # the stock client sends up to 126 KB, once it has escaped them

_MAX_LINE_LENGTH = 200
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_WRAPPING = ("<stderr_", "</stderr_", "<![CDATA[", "]]>", "<message>", "</message>", "<core_cl")


def storable(stderr_out: str) -> str:
    """Keep the end of a long text, and escape control characters: PostgreSQL holds no NUL."""
    escaped = _CONTROL.sub(lambda found: f"&#{ord(found[0])};", stderr_out[-MAX_CHARACTERS:])
    return escaped[-MAX_CHARACTERS:]


def last_line(stored: str) -> str:
    """The last line that is not the client's wrapping, made readable."""
    lines = (line.strip() for line in reversed(stored.splitlines()))
    last = next((line for line in lines if line and not line.startswith(_WRAPPING)), "")
    return printable(unescape(last)[:_MAX_LINE_LENGTH])
