"""Rewrites the settings of a file that changed, and keeps the rest, known to us or not."""

from collections.abc import Mapping
from typing import Any

from ..protocol.codec import WireField, build, emit_fields, layout_of
from ..protocol.xml_reader import Element, ProtocolError, escape, read
from .errors import Refused

EMPTY = read("")


def with_replaced(element: Element, texts: Mapping[str, str]) -> str:
    """The element's content, with the children of each tag in `texts` giving way to that text."""
    left = dict(texts)
    kept = [left.pop(c.tag, "") if c.tag in texts else _copy(c) for c in element.children]
    return "".join((*kept, *left.values()))


def merged(element: Element, wanted: Any) -> str:
    """Content that reads as the record `wanted`, and differs from the element's no further."""
    held = build(type(wanted), element, []) if element.children else None
    texts = {}
    for field in layout_of(type(wanted)).fields:
        value = getattr(wanted, field.name)
        if value != (getattr(held, field.name) if held else field.default):
            texts[field.tag] = written(element, wanted, field)
    return with_replaced(element, texts)


def written(element: Element, wanted: Any, field: WireField) -> str:
    """One field of `wanted`. A record in it keeps what its like in `element` has besides."""
    value = getattr(wanted, field.name)
    if field.read:
        return "".join(map(_copy, read(emit_fields(wanted)).find_all(field.tag)))
    earlier, parts = element.find_all(field.tag), []
    for item in value if field.repeated else filter(None, [value]):
        like = next((old for old in earlier if _is_about(old, item)), EMPTY)
        earlier = [old for old in earlier if old is not like]
        parts.append(f"<{field.tag}>\n{merged(like, item)}</{field.tag}>\n")
    return "".join(parts)


def _is_about(element: Element, item: Any) -> bool:
    try:
        held = build(type(item), element, [])
    except ProtocolError:
        return False
    naming = layout_of(type(item)).required
    return all(getattr(held, field.name) == getattr(item, field.name) for field in naming)


def root_of(reply: Element, tag: str) -> Element:
    """The file in a reply. A broken one is refused, because saving it would lose a part of it."""
    root = reply.find(tag) or EMPTY
    _copy(root)
    return root


def _copy(element: Element) -> str:
    tag = element.tag
    if not element.closed:
        raise Refused(f"<{tag}> has no end tag in the core's file. Put that right by hand first.")
    name = escape(element.attribute("name")).replace('"', "&quot;")
    opening = f'{tag} name="{name}"' if name else tag
    if element.children:
        return f"<{opening}>\n{''.join(map(_copy, element.children))}</{tag}>\n"
    return f"<{opening}/>\n" if element.is_flag else f"<{opening}>{element.raw}</{tag}>\n"
