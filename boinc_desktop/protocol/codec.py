"""One declaration per wire record gives both `parse` and `emit`.

A field's name is its tag and its type says how it is read: `str`, `bytes`, `int`, `float`, `bool`,
an `IntEnum`, another record, `tuple[X, ...]` for a repeated element, and `X | None` where absence
means something. A field without a default is required. `Annotated` markers cover the rest.
A blank number or flag counts as absent, and so does a blank text in a list.

Output has one element per line, which is the only layout that every stock parser accepts. Numbers
are always written; empty strings and false flags are left out unless the field says otherwise.
"""

from __future__ import annotations

import types
import typing
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from msgspec import NODEFAULT, Struct, structs

from .markup import Element, ProtocolError, escape, read
from .values import Form as Form
from .values import NoValue, converters

R = TypeVar("R")

_MOST_NAMED = 20


class Tag(Struct, frozen=True):
    """The element's tag, where it is not the field's name."""

    name: str


class Within(Struct, frozen=True):
    """The repeated elements sit in this container, which is written even when it is empty."""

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
        """For a reader who cannot look at the document: with its entry's name, not its line."""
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
    for field in layout.own:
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
    field: Field,
    element: Element,
    parent: Element,
    problems: list[Problem] | None,
    earlier: Any = None,
) -> Any:
    """None if the element is skipped. A record that is given again adds to the `earlier` one."""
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
    for field in layout_of(type(value)).own:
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


def _write_fields(value: object, lines: list[str]) -> None:
    for field in layout_of(type(value)).written:
        item = getattr(value, field.name)
        if item is None or (field.sparse and item == field.default):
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


class Field(Struct, frozen=True):
    """What a field's annotation says about it."""

    name: str
    tag: str
    kind: Any
    default: Any
    repeated: bool
    container: str
    sparse: bool
    forms: frozenset[Form]
    markers: tuple[object, ...]
    read: Callable[[Element], Any] | None  # None for a record
    write: Callable[[str, Any], str] | None


class Layout:
    def __init__(self, fields: list[Field]) -> None:
        outside = {Form.ATTRIBUTE, Form.CONTENT}
        self.fields = fields
        self.written = [field for field in fields if not field.forms & outside]
        self.own = [field for field in fields if field.forms & {*outside, Form.INLINE}]
        self.required = [field for field in fields if field.default is NODEFAULT]
        self.by_tag = {f.container or f.tag: f for f in fields if f not in self.own}


def tag_of(cls: Any) -> str:
    return str(cls.TAG)


_layouts: dict[type, Layout] = {}


def layout_of(cls: type) -> Layout:
    if cls not in _layouts:
        hints = typing.get_type_hints(cls, include_extras=True)
        _layouts[cls] = Layout([_describe(f, hints[f.name]) for f in structs.fields(cls)])
    return _layouts[cls]


def _describe(declared: structs.FieldInfo, hint: Any) -> Field:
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
    reader, writer = converters(hint, forms)
    return Field(
        name=declared.name,
        tag=next((m.name for m in markers if isinstance(m, Tag)), declared.name),
        kind=hint,
        default=declared.default,
        repeated=repeated,
        container=next((m.name for m in markers if isinstance(m, Within)), ""),
        sparse=empty_text or Form.SPARSE in forms,
        forms=frozenset(forms),
        markers=tuple(markers),
        read=reader,
        write=writer,
    )
