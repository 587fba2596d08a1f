"""A task's stderr, kept in BOINC's form: the client's wrapping, and `&#N;` for the byte N."""

import re

from boinc_desktop.protocol.xml_reader import printable, unescape

MAX_CHARACTERS = 128 << 10  # the stock client sends up to 126 KB, once it has escaped them

_LAST_WORDS = 200
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_WRAPPING = ("<stderr_", "</stderr_", "<![CDATA[", "]]>", "<message>", "</message>", "<core_cl")


def storable(stderr_out: str) -> str:
    """Escape the control characters that the stock client leaves: PostgreSQL holds no NUL."""
    escaped = _CONTROL.sub(lambda found: f"&#{ord(found[0])};", stderr_out[-MAX_CHARACTERS:])
    return escaped[-MAX_CHARACTERS:]


def last_words(stored: str) -> str:
    """The last line that is not the client's wrapping, made readable."""
    lines = (line.strip() for line in reversed(stored.splitlines()))
    last = next((line for line in lines if line and not line.startswith(_WRAPPING)), "")
    return printable(unescape(last)[:_LAST_WORDS])
