"""Editing a settings file so that only the changed settings are rewritten.

GUI RPC replaces such a file whole. Writing it out from our record would drop every element that we
do not know, such as those of a newer BOINC. So we compare the wanted record with the file's
elements, write the fields that differ, and copy the other elements as they are.
"""

from collections.abc import Mapping
from typing import Any

from ..protocol.codec import WireField, build, emit_fields, layout_of
from ..protocol.xml_reader import Element, ProtocolError, escape, read
from .errors import Refused

EMPTY = read("")


def with_replaced(element: Element, texts: Mapping[str, str]) -> str:
    """The element's content, with the children of each tag in `texts` replaced by its text.

    The text for a tag that the element lacks goes at the end.
    """
    unplaced = dict(texts)
    kept = [unplaced.pop(c.tag, "") if c.tag in texts else _as_xml(c) for c in element.children]
    return "".join((*kept, *unplaced.values()))


def merged(element: Element, wanted: Any) -> str:
    """The element's content, changed just enough to read as the record `wanted`."""
    current = build(type(wanted), element, []) if element.children else None
    texts = {}
    for field in layout_of(type(wanted)).fields:
        value = getattr(wanted, field.name)
        if value != (getattr(current, field.name) if current else field.default):
            texts[field.tag] = written(element, wanted, field)
    return with_replaced(element, texts)


def written(element: Element, wanted: Any, field: WireField) -> str:
    """One field of `wanted`, as XML.

    A nested record is merged with its counterpart in `element`, so unknown elements inside it
    survive too.
    """
    value = getattr(wanted, field.name)
    if field.read:
        return "".join(map(_as_xml, read(emit_fields(wanted)).find_all(field.tag)))
    unmatched, parts = element.find_all(field.tag), []
    for item in value if field.repeated else filter(None, [value]):
        match = next((old for old in unmatched if _has_same_key(old, item)), EMPTY)
        unmatched = [old for old in unmatched if old is not match]
        parts.append(f"<{field.tag}>\n{merged(match, item)}</{field.tag}>\n")
    return "".join(parts)


def _has_same_key(element: Element, item: Any) -> bool:
    """Whether the element has the record's required fields, such as an app's name."""
    try:
        current = build(type(item), element, [])
    except ProtocolError:
        return False
    key_fields = layout_of(type(item)).required
    return all(getattr(current, field.name) == getattr(item, field.name) for field in key_fields)


def root_of(reply: Element, tag: str) -> Element:
    """The root element of the file in a reply, or `EMPTY`.

    Raises `Refused` if an end tag is missing, because saving such a file would lose a part of it.
    """
    root = reply.find(tag) or EMPTY
    _as_xml(root)
    return root


def _as_xml(element: Element) -> str:
    """The element as it was read. Of its attributes, only `name` is kept."""
    tag = element.tag
    if not element.closed:
        raise Refused(f"<{tag}> has no end tag in the client's file. Put that right by hand first.")
    name = escape(element.attribute("name")).replace('"', "&quot;")
    opening = f'{tag} name="{name}"' if name else tag
    if element.children:
        return f"<{opening}>\n{''.join(map(_as_xml, element.children))}</{tag}>\n"
    return f"<{opening}/>\n" if element.is_flag else f"<{opening}>{element.raw}</{tag}>\n"
