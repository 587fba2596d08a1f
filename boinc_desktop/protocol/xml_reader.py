"""Reads and escapes BOINC's dialect of XML.

The dialect is not XML: ampersands go bare, tags stay unclosed, PHP warnings sit inside documents
and text is escaped byte by byte. Standard parsers reject it or silently corrupt it. This reader
takes time linear in its input and keeps every element's source, so nothing is lost.

Python science apps bundle this file, so it imports nothing of ours and runs on Python 3.9.
BOINC's counterpart is `lib/parse.cpp`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

MAX_DOCUMENT_BYTES = 128 << 20
MAX_ELEMENTS = 4_000_000
MAX_DEPTH = 64

# Free-form content, in which only the element's own end tag counts as markup.
_OPAQUE = frozenset(
    {"msg_from_host", "opaque", "project_specific", "stderr_out", "terms_of_use", "trickle_down"}
)
_TOKEN = re.compile(
    r"<(?:(?P<leaf>[A-Za-z_][\w.:-]*)>[^<]*</(?P=leaf)>"
    r"|/(?P<end>[A-Za-z_][\w.:-]*)\s*>"
    r"|(?P<tag>[A-Za-z_][\w.:-]*)(?![\w.:-])(?P<rest>[^<>]*)>"
    r"|(?P<skip>!--|!\[CDATA\[))",
    re.ASCII,
)
_TERMINATORS = {"!--": "-->", "![CDATA[": "]]>"}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot|apos)|#(\d{1,7})|#[xX]([0-9A-Fa-f]{1,6}));", re.ASCII)
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"', "apos": "'"}
_BLANKS = " \t\r\n"
_STRAY_BYTES = {0xDC00 + byte: byte for byte in range(0x80, 0x100)}
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SPECIAL = re.compile("[^ -%'-;=?-~]")  # all but printable ASCII without &, < and >
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "&#10;", "\r": "&#13;"})


class ProtocolError(ValueError):
    """A document cannot be understood. The message names the cause."""


class Element:
    """A tag and the stretch of the source that it encloses.

    An element whose end tag never came is empty and not `closed`; what followed it belongs to its
    parent.
    """

    __slots__ = ("_attributes", "_end", "_source", "_start", "children", "closed", "height", "tag")

    def __init__(self, tag: str, source: str, start: int, end: int, attributes: str = "") -> None:
        self.tag = tag
        self.children: Sequence[Element] = ()
        self.closed = True
        self.height = 0
        self._source = source  # one character per byte
        self._start = start
        self._end = end
        self._attributes = attributes

    @property
    def data(self) -> bytes:
        """The content as the bytes that were written."""
        return self._source[self._start : self._end].encode("latin-1")

    @property
    def raw(self) -> str:
        """The content exactly as it was written, markup and all."""
        return _decode(self._source[self._start : self._end])

    @property
    def text(self) -> str:
        """The content, trimmed, with references and CDATA resolved. Tags in it stay as text."""
        content = self._source[self._start : self._end].strip(_BLANKS)
        if "&" in content or "<" in content:
            content = _resolve(content).strip(_BLANKS)
        return _decode(content)

    @property
    def is_flag(self) -> bool:
        """Whether it is written `<tag/>`, which says yes. `<tag></tag>` says nothing."""
        return self._attributes.strip() == "/"

    @property
    def line(self) -> int:
        return self._source.count("\n", 0, self._start) + 1

    def attribute(self, name: str) -> str:
        pattern = rf"""\s{re.escape(name)}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/]+))"""
        found = re.search(pattern, self._attributes, re.ASCII)
        return _decode(_resolve(found[found.lastindex or 0])) if found else ""

    def find(self, tag: str) -> Element | None:
        """The first child with this tag."""
        return next((child for child in self.children if child.tag == tag), None)

    def find_all(self, tag: str) -> list[Element]:
        return [child for child in self.children if child.tag == tag]

    def descend(self, tag: str) -> Iterator[Element]:
        """The outermost elements with this tag at any depth, in document order."""
        for child in self.children:
            if child.tag == tag:
                yield child
            elif child.children:
                yield from child.descend(tag)

    def text_of(self, tag: str) -> str:
        child = self.find(tag)
        return child.text if child else ""

    def __repr__(self) -> str:
        return f"<{self.tag}> at line {self.line}"


def read(data: bytes | str) -> Element:
    """Return a nameless element whose children are the top-level elements of `data`."""
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if len(data) > MAX_DOCUMENT_BYTES:
        raise ProtocolError(f"the document is larger than {MAX_DOCUMENT_BYTES >> 20} MB")
    source = data.decode("latin-1")
    root = Element("", source, 0, len(source))
    root.children = _Scanner(source).scan()
    return root


class _Scanner:
    """Builds the tree in one pass.

    Each element is first appended to `top_level`. An end tag then moves everything after its start
    tag into that element.
    """

    def __init__(self, source: str) -> None:
        self.source = source
        self.top_level: list[Element] = []  # elements that no end tag has enclosed yet
        self.open: dict[str, list[int]] = {}  # indexes in `top_level` of unclosed elements, by tag
        self.absent: set[str] = set()  # terminators known not to occur from here on
        self.unmatched: list[int] = []  # where markup begins that only other text could complete

    def scan(self) -> list[Element]:
        source, top_level, search = self.source, self.top_level, _TOKEN.search
        position = 0
        for _ in range(MAX_ELEMENTS):
            token = search(source, position)
            if token is None:
                return top_level
            start, position = token.span()
            if tag := token["leaf"]:
                top_level.append(
                    Element(tag, source, start + len(tag) + 2, position - len(tag) - 3)
                )
            elif tag := token["end"]:
                self._close(tag, start)
            elif tag := token["tag"]:
                position = self._open(tag, token["rest"], start, position)
            else:
                position = self._seek(_TERMINATORS[token["skip"]], start, position)
        raise ProtocolError(f"the document has more than {MAX_ELEMENTS:,} tags")

    def _seek(self, terminator: str, start: int, position: int) -> int:
        """Where `terminator` next occurs, or `position` if it never does."""
        found = -1 if terminator in self.absent else self.source.find(terminator, position)
        if found < 0:
            self.absent.add(terminator)
            self.unmatched.append(start)
        return max(position, found)

    def _open(self, tag: str, attributes: str, start: int, position: int) -> int:
        element = Element(tag, self.source, position, position, attributes)
        self.top_level.append(element)
        if attributes.endswith("/"):
            return position
        element.closed = False
        self.open.setdefault(tag, []).append(len(self.top_level) - 1)
        return self._seek(f"</{tag}>", start, position) if tag in _OPAQUE else position

    def _close(self, tag: str, end: int) -> None:
        indexes = self.open.get(tag)
        if not indexes:
            self.unmatched.append(end)
            return
        index = indexes.pop()
        element = self.top_level[index]
        element.children = self.top_level[index + 1 :]
        del self.top_level[index + 1 :]
        element.closed, element._end = True, end
        for child in element.children:
            if not child.closed:
                self.open[child.tag].pop()
            if child.height >= element.height:
                element.height = child.height + 1
        if element.height > MAX_DEPTH:
            raise ProtocolError(f"elements are nested more than {MAX_DEPTH} deep")


def _resolve(content: str) -> str:
    """Replace references and CDATA sections by what they stand for."""
    parts = []
    position = 0
    while (start := content.find("<![CDATA[", position)) >= 0:
        end = content.find("]]>", start)
        if end < 0:
            break
        parts += [_REFERENCE.sub(_referent, content[position:start]), content[start + 9 : end]]
        position = end + 3
    return "".join(parts) + _REFERENCE.sub(_referent, content[position:])


def _referent(match: re.Match[str]) -> str:
    name, decimal, hexadecimal = match.groups()
    if name:
        return _NAMED[name]
    number = int(decimal) if decimal else int(hexadecimal, 16)
    if decimal and number < 256:
        return chr(number)  # BOINC escapes each byte of a UTF-8 sequence by itself
    if number > 0x10FFFF:
        return match[0]
    return chr(number).encode(errors="replace").decode("latin-1")


def _decode(content: str) -> str:
    return content if content.isascii() else decode_text(content.encode("latin-1"))


def decode_text(data: bytes) -> str:
    """Text as BOINC's servers and apps write it: UTF-8, with any stray byte read as Latin-1.

    The rule goes byte by byte, because one document may mix the two.
    """
    return data.decode(errors="surrogateescape").translate(_STRAY_BYTES)


def unescape(text: str) -> str:
    """Resolve references and CDATA in text that was copied raw."""
    return _decode(_resolve(text.encode(errors="replace").decode("latin-1")))


def writable(text: str) -> str:
    """Replace the characters that no document may hold, such as the byte that ends a GUI RPC."""
    return _UNWRITABLE.sub("\ufffd", text)


def printable(text: str) -> str:
    """Replace line ends and control characters by spaces, so that it is safe for a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def confine(content: str, tag: str) -> str:
    """Make raw `content` safe inside `<tag>`, escaping only what would reach beyond it."""
    content = content.replace(f"</{tag}", f"&lt;/{tag}")
    if tag in _OPAQUE:
        return content
    scanner = _Scanner(content.replace(f"<{tag}", f"&lt;{tag}"))
    try:
        height = max((element.height for element in scanner.scan()), default=0)
    except ProtocolError:
        height = MAX_DEPTH
    if height > MAX_DEPTH // 2:  # the document around it could not be read
        return content.replace("<", "&lt;")
    edges = zip([-1, *scanner.unmatched], [*scanner.unmatched, None], strict=True)
    return "&lt;".join(scanner.source[after + 1 : before] for after, before in edges)


def escape(text: str) -> str:
    """Make `text` the content of an element on one line, whatever it holds."""
    return writable(text).translate(_ESCAPES) if _SPECIAL.search(text) else text
