"""Reading and writing BOINC's dialect of XML, which is often not well-formed."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass, field

_TOKEN = re.compile(
    r"<!\[CDATA\[.*?\]\]>|<!--.*?-->|<(?P<close>/?)(?P<name>[A-Za-z_][\w.:-]*)[^<>]*?(?P<empty>/?)>",
    re.DOTALL,
)
_CDATA = re.compile(r"<!\[CDATA\[(.*?)\]\]>", re.DOTALL)


@dataclass
class Xml:
    """An element. Lookups take a path of direct children, such as "active_task/slot"."""

    name: str
    raw: str = ""
    children: list[Xml] = field(default_factory=list)

    @classmethod
    def parse(cls, source: str | bytes) -> Xml:
        """Return a nameless element that holds the top-level elements of `source`."""
        text = source.decode(errors="replace") if isinstance(source, bytes) else source
        root = cls("", text)
        stack = [(root, 0)]
        for token in _TOKEN.finditer(text):
            name = token["name"]
            if not name:
                continue
            if not token["close"]:
                element = cls(name)
                stack[-1][0].children.append(element)
                if not token["empty"]:
                    stack.append((element, token.end()))
            elif any(element.name == name for element, _ in stack):
                while True:
                    element, start = stack.pop()
                    element.raw = text[start : token.start()]
                    if element.name == name:
                        break
        return root

    @property
    def value(self) -> str:
        """The content with entities and CDATA sections resolved."""
        parts = _CDATA.split(self.raw)
        return "".join(p if i % 2 else html.unescape(p) for i, p in enumerate(parts)).strip()

    def all(self, path: str) -> list[Xml]:
        found = [self]
        for name in path.split("/"):
            found = [child for parent in found for child in parent.children if child.name == name]
        return found

    def find(self, path: str) -> Xml | None:
        return next(iter(self.all(path)), None)

    def one(self, path: str) -> Xml:
        element = self.find(path)
        if element is None:
            raise AssertionError(f"no <{path}> in {self.raw.strip()!r:.200}")
        return element

    def text(self, path: str) -> str:
        """The value at `path`; empty when absent."""
        element = self.find(path)
        return element.value if element else ""

    def number(self, path: str) -> float:
        """The number at `path`; zero when absent."""
        return float(self.text(path) or 0)

    def flag(self, path: str) -> bool:
        """True for <x/> and <x>1</x>; false for <x>0</x> and when absent."""
        element = self.find(path)
        return element is not None and element.value != "0"


def tags(**fields: object) -> str:
    """One element a line. True gives <x/>, None and False nothing, a list repeats the element.

    Values go in unescaped, so calls nest.
    """
    lines = []
    for name, given in fields.items():
        for value in given if isinstance(given, list) else [given]:
            if value is True:
                lines.append(f"<{name}/>\n")
            elif value is not None and value is not False:
                gap = "\n" if str(value).endswith("\n") else ""
                lines.append(f"<{name}>{gap}{value}</{name}>\n")
    return "".join(lines)
