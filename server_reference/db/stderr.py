"""A task's stderr, as the column `instances.stderr` holds it.

As on a BOINC server, that is the client's `<stderr_out>` with its wrapping, and with `&#N;` for the
byte N: CP1251's `ce f8` is `&#206;&#248;`. Bytes above 127 that a client leaves unescaped are read
as UTF-8, or else as Latin-1.
"""

import re

from boinc_desktop.protocol.xml_reader import printable, unescape

MAX_CHARACTERS = 128 << 10  # the stock client sends up to 126 KB, once it has escaped them

_ENDING_LINES = 3
_MAX_LINE_LENGTH = 200
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_WRAPPING = re.compile(
    r"^(?:<core_client_version>.*|<!\[CDATA\[|\]\]>|<(?:stderr_txt|message)>)\r?$\n?"
    r"|</(?:stderr_txt|message)>(?=\r?$)",
    re.MULTILINE,
)


def storable(stderr_out: str) -> str:
    """Keep the end of a long text, and escape control characters: PostgreSQL holds no NUL."""
    escaped = _CONTROL.sub(lambda found: f"&#{ord(found[0])};", stderr_out[-MAX_CHARACTERS:])
    return escaped[-MAX_CHARACTERS:]


def lines(stored: str) -> list[str]:
    """The client's message and what the app printed, without the wrapping, safe for a terminal."""
    text = unescape(_WRAPPING.sub("", stored)).strip()
    return [printable(line.expandtabs()) for line in text.splitlines()]


def ending(stored: str) -> str:
    """The last few lines, as one."""
    last = [line.strip() for line in lines(stored) if line.strip()][-_ENDING_LINES:]
    return " | ".join(line[:_MAX_LINE_LENGTH] for line in last)
