"""How the codec reads and writes a single number, flag or text."""

import enum
import functools
import math
import re
from collections.abc import Callable
from typing import Any

from .markup import Element, ProtocolError, confine, escape, writable

NUMBER = re.compile(r"[+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d+)?", re.ASCII)
HEXADECIMAL = re.compile(r"[+-]?0[xX][0-9A-Fa-f]{1,15}")  # which C reads as a number too
_NOT_A_VALUE = re.compile(r"[+-]?(?:nan|inf|infinity)", re.IGNORECASE)
_LARGEST_NUMBER = 1e100  # products of two or three such numbers are still finite


class NoValue(ProtocolError):
    """A blank element or a negative amount. It counts as absent, even to a strict reader."""


class Form(enum.Enum):
    RAW = enum.auto()  # free-form content, copied as it is
    BLOCK = enum.auto()  # a key or signature: trimmed, and written on lines of its own
    CDATA = enum.auto()  # text, written as a CDATA section
    DIGIT = enum.auto()  # a flag that is always written, as 0 or 1
    ALWAYS = enum.auto()  # text that is written even when empty
    SPARSE = enum.auto()  # left out when it has its default value
    ATTRIBUTE = enum.auto()  # an attribute of the record's own element
    CONTENT = enum.auto()  # the text of the record's own element
    INLINE = enum.auto()  # a record whose fields appear among those of its parent
    AMOUNT = enum.auto()  # a number that cannot be negative
    ESSENTIAL = enum.auto()  # if it is bad, so is its record, which would mean something else


def converters(
    kind: type, forms: set[Form]
) -> tuple[Callable[[Element], Any] | None, Callable[[str, Any], str] | None]:
    if kind is str:
        if Form.RAW in forms:
            return (lambda element: element.raw.strip("\r\n")), _write_raw
        if Form.BLOCK in forms:
            return _read_block, _write_raw
        return (lambda element: element.text), _write_cdata if Form.CDATA in forms else _write_text
    if kind is bytes:
        return (lambda element: element.data.strip(b"\r\n")), _write_bytes
    if kind is bool:
        return _read_bool, _write_int if Form.DIGIT in forms else _write_flag
    if kind is int:
        return _amount(_read_int) if Form.AMOUNT in forms else _read_int, _write_int
    if kind is float:
        return _amount(_read_float) if Form.AMOUNT in forms else _read_float, _write_float
    if issubclass(kind, enum.IntEnum):
        return functools.partial(_read_enum, kind), _write_int
    return None, None


def _amount(read: Callable[[Element], float | None]) -> Callable[[Element], float | None]:
    def read_amount(element: Element) -> float | None:
        if (value := read(element)) is not None and value < 0:
            raise NoValue(f"<{element.tag}> should be at least 0, not {element.text[:40]}")
        return value

    return read_amount


def _read_float(element: Element) -> float | None:
    if not (text := element.text):
        raise NoValue(f"<{element.tag}> is blank")
    if NUMBER.fullmatch(text):
        if abs(value := float(text)) > _LARGEST_NUMBER:
            raise ProtocolError(f"<{element.tag}> is too large: {text[:40]}")
        return value
    if HEXADECIMAL.fullmatch(text):
        return float(int(text, 16))
    if _NOT_A_VALUE.fullmatch(text):
        return None  # what C prints for a figure that could not be worked out
    raise ProtocolError(f"<{element.tag}> should be a number, not {text[:40]!r}")


def _read_int(element: Element) -> int | None:
    value = _read_float(element)
    if value is not None and abs(value) >= 2**63:
        raise ProtocolError(f"<{element.tag}> is too large: {element.text[:40]}")
    return None if value is None else int(value)


def _read_bool(element: Element) -> bool:
    return element.is_flag or bool(_read_float(element))


def _read_enum(kind: type[enum.IntEnum], element: Element) -> enum.IntEnum:
    number = _read_int(element)
    if number not in set(kind):
        raise ProtocolError(f"<{element.tag}> has the unknown value {number}")
    return kind(number or 0)


def _read_block(element: Element) -> str:
    return "\n".join(element.raw.split())


def _write_text(tag: str, value: str) -> str:
    return f"<{tag}>{escape(value)}</{tag}>\n"


def _write_raw(tag: str, value: str) -> str:
    content = confine(writable(value), tag).strip("\r\n")
    return f"<{tag}>\n{content}\n</{tag}>\n"


def _write_bytes(tag: str, value: bytes) -> str:
    """Free-form content that is only passed on. A NUL would end the document for a server."""
    content = value.replace(b"\0", b"&#0;").decode("ascii", "surrogateescape")
    return f"<{tag}>\n{confine(content, tag)}\n</{tag}>\n"


def _write_cdata(tag: str, value: str) -> str:
    return f"<{tag}><![CDATA[\n{writable(value).replace(']]>', ']] >')}\n]]></{tag}>\n"


def _write_float(tag: str, value: float) -> str:
    return f"<{tag}>{float(value) if math.isfinite(value) else 0.0!r}</{tag}>\n"


def _write_int(tag: str, value: int) -> str:
    return f"<{tag}>{int(value)}</{tag}>\n"


def _write_flag(tag: str, value: bool) -> str:
    return f"<{tag}/>\n" if value else ""
