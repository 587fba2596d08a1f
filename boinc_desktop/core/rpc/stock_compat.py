"""Fits a reply to readers that know only stock BOINC.

Some refuse a field that they have not heard of. BOINC's own lose a value that overflows its buffer,
and the rest of the reply with it once the value passes 4 KB.
"""

import re

_LONGEST_VALUE = 4000
_LONGEST_LABEL = 255
_LABELS = (
    "project_name|resources|scheduler_wait_reason|title|user_friendly_name|user_name|team_name"
    "|sub_appname"
)
_WIDEST_CHARACTER = 4
_SURELY_FITS = _LONGEST_VALUE // _WIDEST_CHARACTER  # characters of a value that is no label

# Replies have one element per line and "<" escaped in text, except in CDATA, which is passed over.
_PARTS = re.compile(
    r"<(?:!\[CDATA\[.*?\]\]>"
    r"|(?P<ours>bd_\w+)(?:/>|>.*?</(?P=ours)>)\n?"
    rf"|(?P<label>{_LABELS})>(?P<short>[^<]{{{_LONGEST_LABEL // _WIDEST_CHARACTER},}})"
    rf"|(?P<tag>\w++)>(?P<long>[^<]{{{_SURELY_FITS},}}))",
    re.DOTALL,
)


def for_stock_readers(body: str) -> str:
    """Remove our `bd_` elements from a reply, and shorten values that would overflow a buffer."""
    return _PARTS.sub(_fit, body)


def _fit(part: re.Match[str]) -> str:
    if part["ours"]:
        return ""
    if part["label"]:
        return f"<{part['label']}>{_shorten(part['short'], _LONGEST_LABEL)}"
    if part["tag"]:
        return f"<{part['tag']}>{_shorten(part['long'], _LONGEST_VALUE)}"
    return part[0]


def _shorten(escaped: str, limit: int) -> str:
    """Cut escaped text to `limit` bytes, splitting neither a character nor a reference."""
    data = escaped.encode(errors="replace")
    if len(data) <= limit:
        return escaped
    return re.sub(r"&[^;]*$", "", data[: limit - 3].decode(errors="ignore")) + "..."
