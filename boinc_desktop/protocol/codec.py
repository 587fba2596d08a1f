"""One declaration per wire record gives both `parse` and `emit`.

A field's name is its tag and its type says how it is read: `str`, `bytes`, `int`, `float`, `bool`,
an `IntEnum`, another record, `tuple[X, ...]` for a repeated element, and `X | None` where absence
means something. A field without a default is required. `Annotated` markers cover the rest.
A blank number or flag counts as absent, and so does a blank text in a list.

Output has one element per line, which is the only layout that every stock parser accepts. Numbers
are always written; empty strings and false flags are left out unless the field says otherwise.
"""

from __future__ import annotations

import enum
import functools
import itertools
import math
import operator
import re
import types
import typing
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from msgspec import NODEFAULT, Struct, structs

from .xml_reader import Element, ProtocolError, confine, escape, read, writable

R = TypeVar("R")

NUMBER = re.compile(r"[+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d+)?", re.ASCII)
HEXADECIMAL = re.compile(r"[+-]?0[xX][0-9A-Fa-f]{1,15}")  # C's strtod takes these too
_NOT_A_VALUE = re.compile(r"[+-]?(?:nan|inf|infinity)", re.IGNORECASE)
_LARGEST_NUMBER = 1e100  # products of two or three such numbers are still finite
_MOST_NAMED = 20  # problems in one notice


class NoValue(ProtocolError):
    """A blank element or a negative amount. It counts as absent, even to a strict reader."""


class Form(enum.Enum):
    """`Annotated` markers for a field that is not read and written in the usual way."""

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
    ESSENTIAL = enum.auto()  # a bad value spoils its record, whose meaning would change


class Tag(Struct, frozen=True):
    """Marks a field whose element has another tag than the field's name."""

    name: str


class Within(Struct, frozen=True):
    """Marks a list whose elements sit in this container, which is written even when empty."""

    name: str


Raw = Annotated[str, Form.RAW]
Block = Annotated[str, Form.BLOCK]
Cdata = Annotated[str, Form.CDATA]
Digit = Annotated[bool, Form.DIGIT]
Text = Annotated[str, Form.ALWAYS]
Amount = Annotated[float, Form.AMOUNT]


class Problem(Struct, frozen=True):
    """A part of a document that was skipped, and why."""

    element: Element
    message: str
    parent: Element | None = None
    no_value: bool = False  # it was blank or negative, which is no sign of damage

    @property
    def named(self) -> str:
        """The message with its entry's name, for someone who cannot see the document."""
        holders = filter(None, (self.element, self.parent))
        nested = [each for each in holders if each.children and not each.tag.endswith("_reply")]
        names = (each.text_of(tag) for each in nested for tag in ("name", "url", "app_name"))
        name = next(filter(None, names), "")
        return f"{self.message} (in {name[:100]})" if name else self.message

    def __str__(self) -> str:
        return f"line {self.element.line}: {self.message}"


def named(problems: list[Problem]) -> tuple[str, ...]:
    """The first few problems, in words for a notice."""
    return tuple(dict.fromkeys(problem.named for problem in problems[:_MOST_NAMED]))


def record(tag: str) -> Callable[[type[R]], type[R]]:
    """Mark a Struct as a record that travels as `<tag>`."""

    def declare(cls: type[R]) -> type[R]:
        cls.TAG = tag  # type: ignore[attr-defined]
        return cls

    return declare


def parse(cls: type[R], data: bytes | str, problems: list[Problem] | None = None) -> R:
    """Read the first `cls` of a document. Its end tag must have arrived.

    Given a `problems` list, a bad value or a bad repeated element is noted there and skipped;
    without one it raises `ProtocolError`.
    """
    return build(cls, locate(tag_of(cls), read(data)), problems)


def locate(tag: str, document: Element) -> Element:
    """The document's `<tag>`, or an error that says what came instead."""
    found = next(document.descend(tag), None)
    if found and found.closed:
        return found
    if found:
        raise ProtocolError(f"it is cut short: <{tag}> has no end tag")
    if next(document.descend("html"), None):
        raise ProtocolError(f"it is a web page, not a <{tag}>")
    beginning = " ".join(document.raw[:400].split())[:80]
    raise ProtocolError(
        f"it has no <{tag}> but begins {beginning!r}" if beginning else "it is empty"
    )


def build(
    cls: type[R], element: Element, problems: list[Problem] | None = None, base: R | None = None
) -> R:
    """Make a record of `element`. What it does not mention comes from `base`, if there is one."""
    layout = layout_of(cls)
    values: dict[str, Any] = {}
    lists: dict[str, list[Any]] = {}
    for child in element.children:
        field = layout.by_tag.get(child.tag)
        if field is None:
            continue
        if field.repeated:
            items = lists.setdefault(field.name, [])
            for item in child.descend(field.tag) if field.container else (child,):
                if (value := _value(field, item, element, problems)) not in (None, ""):
                    items.append(value)
        elif (value := _value(field, child, element, problems, values.get(field.name))) is not None:
            values[field.name] = value
    for name, items in lists.items():
        values[name] = tuple(items)
    for field in layout.special:
        if Form.INLINE in field.forms:
            values[field.name] = build(
                field.kind, element, problems, getattr(base, field.name, None)
            )
        elif Form.CONTENT in field.forms:
            values[field.name] = element.text
        else:
            values[field.name] = element.attribute(field.tag)
    if base is not None:
        return typing.cast(R, structs.replace(typing.cast(Any, base), **values))
    for field in layout.required:
        if values.get(field.name, "") == "":
            raise ProtocolError(f"<{element.tag}> has no <{field.tag}>")
    return cls(**values)


def _value(
    field: WireField,
    element: Element,
    parent: Element,
    problems: list[Problem] | None,
    earlier: Any = None,
) -> Any:
    """Read one element of a field, or return None if it is skipped.

    A record that is given again adds to the `earlier` one.
    """
    try:
        if not element.closed:
            raise ProtocolError(f"<{element.tag}> has no end tag")
        return field.read(element) if field.read else build(field.kind, element, problems, earlier)
    except ProtocolError as error:
        no_value = isinstance(error, NoValue)
        if Form.ESSENTIAL in field.forms or (problems is None and not no_value):
            raise
        if problems is not None:
            problems.append(Problem(element, str(error), parent, no_value))
        return None


def emit(value: object, tag: str = "") -> str:
    """Write a record, under its own tag unless another is given."""
    lines: list[str] = []
    _write_record(value, tag or tag_of(type(value)), lines)
    return "".join(lines)


def encode(document: str) -> bytes:
    """The bytes of what `emit` wrote: text as UTF-8, and `bytes` fields as they were."""
    return document.encode(errors="surrogateescape")


def emit_fields(value: object) -> str:
    """Write a record's elements with nothing around them."""
    lines: list[str] = []
    _write_fields(value, lines)
    return "".join(lines)


def _write_record(value: object, tag: str, lines: list[str]) -> None:
    opening, content = tag, None
    for field in layout_of(type(value)).special:
        item = getattr(value, field.name)
        if Form.ATTRIBUTE in field.forms and item:
            opening += ' {}="{}"'.format(field.tag, escape(item).replace('"', "&quot;"))
        elif Form.CONTENT in field.forms:
            content = escape(item)
    if content is not None:
        lines.append(f"<{opening}>{content}</{tag}>\n")
        return
    lines.append(f"<{opening}>\n")
    _write_fields(value, lines)
    lines.append(f"</{tag}>\n")


class SeriesWriter:
    """Writes many records of one class, which must have no attribute or content field.

    It is quicker than `emit` where a record has much in common with the one before, since only
    the fields that differ are written anew. Each field's text passes through `finish`.
    """

    def __init__(self, cls: type, finish: Callable[[str], str]) -> None:
        self._fields, self._finish = layout_of(cls).fields, finish
        self._values: tuple[Any, ...] = (NODEFAULT,) * len(self._fields)
        self._texts = [""] * len(self._fields)
        self._opening, self._closing = f"<{tag_of(cls)}>\n", f"</{tag_of(cls)}>\n"

    def emit(self, record: Struct) -> str:
        values = structs.astuple(record)
        for place in itertools.compress(itertools.count(), map(operator.ne, values, self._values)):
            lines: list[str] = []
            _write_fields(record, lines, self._fields[place : place + 1])
            self._texts[place] = self._finish("".join(lines))
        self._values = values
        return f"{self._opening}{''.join(self._texts)}{self._closing}"


def _write_fields(value: object, lines: list[str], only: list[WireField] | None = None) -> None:
    for field in only or layout_of(type(value)).written:
        item = getattr(value, field.name)
        if item is None or (field.sparse and item == field.default):
            continue
        if field.write and not field.repeated:  # most fields, so they skip the loop below
            lines.append(field.write(field.tag, item))
            continue
        if field.container:
            lines.append(f"<{field.container}>\n")
        for one in item if field.repeated else (item,):
            if field.write:
                lines.append(field.write(field.tag, one))
            elif Form.INLINE in field.forms:
                _write_fields(one, lines)
            else:
                _write_record(one, field.tag, lines)
        if field.container:
            lines.append(f"</{field.container}>\n")


class WireField(Struct, frozen=True):
    """What a field's annotation says about it."""

    name: str
    tag: str
    kind: Any
    default: Any
    repeated: bool
    container: str
    sparse: bool  # not written when it has its default value
    forms: frozenset[Form]
    markers: tuple[object, ...]
    read: Callable[[Element], Any] | None  # None for a record
    write: Callable[[str, Any], str] | None


class RecordLayout:
    """A record's fields, sorted for reading and writing. `layout_of` makes one per class."""

    def __init__(self, fields: list[WireField]) -> None:
        outside = {Form.ATTRIBUTE, Form.CONTENT}
        self.fields = fields
        self.written = [field for field in fields if not field.forms & outside]
        # Those that are no child element of their own: attributes, content and inline records.
        self.special = [field for field in fields if field.forms & {*outside, Form.INLINE}]
        self.required = [field for field in fields if field.default is NODEFAULT]
        self.by_tag = {f.container or f.tag: f for f in fields if f not in self.special}


def tag_of(cls: Any) -> str:
    return str(cls.TAG)


_layouts: dict[type, RecordLayout] = {}


def layout_of(cls: type) -> RecordLayout:
    if cls not in _layouts:
        hints = typing.get_type_hints(cls, include_extras=True)
        _layouts[cls] = RecordLayout([_describe(f, hints[f.name]) for f in structs.fields(cls)])
    return _layouts[cls]


def _describe(declared: structs.FieldInfo, hint: Any) -> WireField:
    markers: list[object] = []
    optional = repeated = False
    while origin := typing.get_origin(hint):
        arguments = typing.get_args(hint)
        hint = arguments[0]
        if origin is Annotated:
            markers += arguments[1:]
        optional |= origin in (typing.Union, types.UnionType)
        repeated |= origin is tuple
    forms = {marker for marker in markers if isinstance(marker, Form)}
    if hint is bool and (optional or declared.default is True):
        forms.add(Form.DIGIT)
    empty_text = hint is str and declared.default == "" and Form.ALWAYS not in forms
    unset_flag = hint is bool and declared.default is False and Form.DIGIT not in forms
    reader, writer = _converters(hint, forms)
    return WireField(
        name=declared.name,
        tag=next((m.name for m in markers if isinstance(m, Tag)), declared.name),
        kind=hint,
        default=declared.default,
        repeated=repeated,
        container=next((m.name for m in markers if isinstance(m, Within)), ""),
        sparse=empty_text or unset_flag or Form.SPARSE in forms,
        forms=frozenset(forms),
        markers=tuple(markers),
        read=reader,
        write=writer,
    )


# Single values


def _converters(
    kind: type, forms: set[Form]
) -> tuple[Callable[[Element], Any] | None, Callable[[str, Any], str] | None]:
    """The reader and the writer of a field's type. A record has neither."""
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
    """Write free-form content that is only passed on. A NUL would end the document for a server."""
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
