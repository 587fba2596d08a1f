"""Reads a configuration file that a person may have edited, and says where it went wrong.

The result is clean text for the codec. Nothing is guessed: a value is either understood or named
as a mistake.
"""

import difflib
import re
from typing import NamedTuple

from .codec import Field, layout_of, tag_of
from .frozen import frozen
from .markup import Element, ProtocolError, escape, read
from .prefs import Prefs
from .settings import typed_value
from .text_files import decode_file
from .urls import canonical_url

MAX_FILE_BYTES = 256 << 10
_MOST_REMARKS = 20

_PLAIN = re.compile(r"-?\d+(?:\.\d+)?", re.ASCII)
_ASIDE = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|<!--.*?(-->|\Z)|<[?!][^<>]*+>", re.DOTALL)
_MARK = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<(/?)([A-Za-z_][\w.:-]*+)([^<>]*+)>", re.DOTALL)
# Written by stock programs old and new, and of no use to us.
_PASSED_OVER = frozenset(
    """autodetect_port autodetect_protocol autodetect_server_name cpu_affinity data_dir
    dont_use_docker_compose host_specific preset run_minimized run_on_startup socks_version
    source_scheduler std_debug zero_debts""".split()  # noqa: SIM905
)


class Remark(NamedTuple):
    line: int
    text: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}"


@frozen
class Reading:
    text: str  # the root's content, less whatever was mistyped
    mistakes: tuple[Remark, ...] = ()
    warnings: tuple[Remark, ...] = ()


def read_handwritten(cls: type, data: bytes) -> Reading:
    """Read a file whose root is a `cls`. One that holds only blanks and comments sets nothing."""
    if len(data) > MAX_FILE_BYTES:
        return Reading("", (Remark(1, f"the file is larger than {MAX_FILE_BYTES >> 10} KB"),))
    reader = _Reader()
    source = reader.without_asides(decode_file(data))
    if broken := _broken_structure(source, tag_of(cls)):
        reader.mistakes.append(broken)
    try:
        root = next(read(source).descend(tag_of(cls)), None)
    except ProtocolError as error:
        root = None
        reader.mistakes.append(Remark(1, str(error)))
    text = reader.content(cls, root) if root else ""
    return Reading(text, tuple(reader.mistakes), tuple(reader.warnings))


def _broken_structure(source: str, root: str) -> Remark | None:
    """The first tag or text that is out of place. The tolerant reader would pass over it."""

    def at(position: int, text: str) -> Remark:
        return Remark(source.count("\n", 0, position) + 1, text)

    def stray(start: int, end: int) -> Remark:
        text = source[start:end].lstrip()
        return at(end - len(text), f"{text.splitlines()[0][:40]!r} is not inside a setting's tags")

    def unclosed(mark: re.Match[str]) -> Remark:
        return at(mark.start(), f"<{mark[2]}> has no closing tag </{mark[2]}>")

    opened: list[re.Match[str]] = []
    position = 0
    for mark in _MARK.finditer(source):
        closing, tag, rest = mark.groups()
        if tag is None:
            continue
        if source[position : mark.start()].strip():
            if not opened or opened[-1].end() != position:
                return stray(position, mark.start())
            if not closing:
                on_its_line = source[position : mark.start()].partition("\n")[0].strip()
                return unclosed(opened[-1]) if on_its_line else stray(position, mark.start())
        if closing:
            if rest.strip():
                return at(mark.start(), f"the closing tag should be just </{tag}>")
            if tag not in (each[2] for each in reversed(opened)):
                due = f"; </{opened[-1][2]}> is due" if opened else ""
                return at(mark.start(), f"</{tag}> closes nothing{due}")
            if opened[-1][2] != tag:
                return unclosed(opened[-1])
            opened.pop()
        elif not opened and (position or tag != root):
            return at(mark.start(), f"<{tag}> is out of place: everything goes in one <{root}>")
        elif rest.rstrip("/").strip() and opened and tag != "venue":
            return at(mark.start(), f"write a value between <{tag}> and </{tag}>, not in the tag")
        elif not rest.endswith("/"):
            opened.append(mark)
        position = mark.end()
    if opened:
        return unclosed(opened[-1])
    return stray(position, len(source)) if source[position:].strip() else None


class _Reader:
    def __init__(self) -> None:
        self.mistakes: list[Remark] = []
        self.warnings: list[Remark] = []
        self._records: list[type] = []  # those being read, outermost first

    def without_asides(self, source: str) -> str:
        """Drop comments and declarations, but keep every line's number."""

        def drop(aside: re.Match[str]) -> str:
            if aside[2] == "":
                line = source.count("\n", 0, aside.start()) + 1
                self.mistakes.append(Remark(line, "the comment has no closing -->"))
            return aside[1] or "\n" * aside[0].count("\n")

        return _ASIDE.sub(drop, source)

    def content(self, cls: type, element: Element) -> str:
        self._records.append(cls)
        fields = layout_of(cls).by_tag
        lines: list[str] = []
        given: dict[str, str] = {}
        for child in element.children:
            field = fields.get(child.tag)
            if not child.closed:
                continue
            if field is None:
                lines.append(self._unknown(cls, child))
                continue
            try:
                value = self._leaf(field, child) if field.read else self._record(field, child)
            except ProtocolError as error:
                self._note(self.mistakes, child, str(error))
                continue
            if not field.repeated and given.setdefault(child.tag, value) != value:
                self._note(self.mistakes, child, "is given twice, and differently: remove one")
            lines.append(f"<{child.tag}>{value}</{child.tag}>\n")
        self._records.pop()
        return "".join(lines)

    def _record(self, field: Field, element: Element) -> str:
        if not element.children and element.text.strip():
            raise ProtocolError("should hold settings, not a value")
        content = self.content(field.kind, element)
        kept = read(content)
        for needed in layout_of(field.kind).required:
            given = kept.find_all(needed.tag)  # the codec takes the last of several
            if not given or not given[-1].text.strip():
                raise ProtocolError(f"needs a <{needed.tag}>")
        return "\n" + content

    def _leaf(self, field: Field, element: Element) -> str:
        text = element.text.strip()
        if element.children:
            raise ProtocolError("should hold a value, not other tags")
        if field.kind is str:
            if field.tag == "url":
                try:
                    canonical_url(text)
                except ProtocolError as error:
                    raise ProtocolError(f"should name a project: {error}") from None
            return escape(text)
        value = typed_value(field, text or ("1" if field.kind is bool else ""))
        if "," in text:
            self._note(self.warnings, element, f"has a decimal comma, and was read as {value:g}")
        if _PLAIN.fullmatch(text):
            return text
        return repr(value if isinstance(value, float) else int(value))

    def _unknown(self, cls: type, element: Element) -> str:
        """What to keep of an element that is no field of `cls`."""
        tag = element.tag
        if cls is Prefs and tag == "venue" and len(self._records) == 1:
            name = escape(element.attribute("name")).replace('"', "&quot;")
            return f'<venue name="{name}">\n{self.content(cls, element)}</venue>\n'
        if tag not in _PASSED_OVER and len(self.mistakes) + len(self.warnings) < _MOST_REMARKS:
            # A slip would quietly lift a limit. A setting of some newer release does no harm.
            if meant := difflib.get_close_matches(tag.lower(), layout_of(cls).by_tag, 1, 0.88):
                remarks = self.warnings if tag_of(cls) == "log_flags" else self.mistakes
                self._note(remarks, element, f"is no setting: did you mean <{meant[0]}>?")
            elif home := _home_of(tag, self._records[0]):
                self._note(self.mistakes, element, f"belongs directly inside <{home}>")
            else:
                self._note(self.warnings, element, "is no setting that we know, and is ignored")
        return _copy(element)

    def _note(self, remarks: list[Remark], element: Element, text: str) -> None:
        if len(remarks) < _MOST_REMARKS:
            remarks.append(Remark(element.line, f"<{element.tag}> {text}"))


def _copy(element: Element) -> str:
    children = "".join(map(_copy, element.children))
    content = f"\n{children}" if children else escape(element.text)
    return f"<{element.tag}>{content}</{element.tag}>\n"


def _home_of(tag: str, cls: type) -> str:
    layout = layout_of(cls)
    if tag in layout.by_tag:
        return tag_of(cls)
    homes = (_home_of(tag, field.kind) for field in layout.fields if not field.read)
    return next(filter(None, homes), "")
