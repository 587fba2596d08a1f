"""What a fuzz target is, and how inputs are made for it."""

import contextlib
import enum
import functools
import importlib
import pkgutil
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from boinc_desktop.protocol.codec import Form, layout_of, tag_of

FINDINGS = Path(__file__).with_name("findings")  # inputs that once broke a target, by its name
_AREAS = (
    "protocol",
    "core",
    "control",
    "remote",
    "apps",
    "host",
    "windows",
    "server",
    "front_ends",
)

_ODD_VALUES = [
    *b"0 -1 1 2 0.5 -0 1e-320 1e9 1e18 1e99 -1e99 1e999 nan inf 4294967296 65536 1,5 24:00".split(),
    *rb"& &#0; &#xD800; &#10; < ]]> <![CDATA[ <!-- .. / % ' \" \ [ ( * {9999999999} (?i)".split(),
    *(b"", b" ", b"\n", b"\0", b"\xff", b"\xff\xfe", "²٣İ\u2028".encode(), b"http://[", b"x" * 300),
    *(b"9" * 400, b"9" * 5000, b"[" * 2000, b"(" * 2000, b"<a>" * 70 + b"</a>" * 70),
]
_VALUE = re.compile(rb"(?<=>)[^<>\n]*(?=</)|-?[0-9][0-9.]*")


@dataclass(frozen=True)
class Target:
    check: Callable  # of the input and a Place
    make_seeds: Callable
    refusals: tuple  # the errors by which the parser says no
    weight: int  # its share of the time: one that is slower or larger gets more

    @property
    def name(self):
        return self.check.__name__

    @functools.cached_property
    def seeds(self):
        return [seed.encode() if isinstance(seed, str) else seed for seed in self.make_seeds()]

    def findings(self):
        return [path.read_bytes() for path in sorted(FINDINGS.glob(f"{self.name}-*"))]

    def run(self, data, place):
        """False if the input was refused."""
        with contextlib.suppress(*self.refusals):
            self.check(data, place)
            return True
        return False


class Place(contextlib.ExitStack):
    """A folder, and whatever a target keeps from one input to the next."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self._made, self._met = folder, {}, set()

    def once(self, make):
        if make not in self._made:
            self._made[make] = make(self)
        return self._made[make]

    def is_new(self, *parsed):
        """Many inputs parse alike, and what follows the parser is slow."""
        before = len(self._met)
        self._met.add(hash(parsed))
        return len(self._met) > before

    def write(self, name, data):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path


_targets = {}


def target(*seeds, refusals=(), weight=1):
    """The seeds are given as they are, or by one function that makes them."""

    def declare(check):
        make_seeds = seeds[0] if callable(seeds[0]) else lambda: seeds
        _targets[check.__name__] = Target(check, make_seeds, refusals, weight)

    return declare


def targets():
    for name in _AREAS:
        importlib.import_module(f"{__package__}.of_{name}")
    return _targets


def text_of(data):
    return data.decode(errors="replace")


def records_in(*packages):
    modules = [
        importlib.import_module(found.name)
        for package in packages
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
    ]
    found = (each for module in modules for each in vars(module).values())
    return list(dict.fromkeys(c for c in found if isinstance(c, type) and hasattr(c, "TAG")))


def example(cls, tag=""):
    """A document with every field of a record."""
    return f"<{tag or tag_of(cls)}>\n{fields_of(cls)}</{tag or tag_of(cls)}>\n"


def fields_of(cls):
    return "".join(map(_field, layout_of(cls).written)) or "text"


def _field(field):
    if Form.INLINE in field.forms:
        return fields_of(field.kind)
    if not field.read:
        element = example(field.kind, field.tag)
    else:
        value = next(iter(field.kind)).value if issubclass(field.kind, enum.Enum) else 1
        element = f"<{field.tag}>{'http://alpha.example/' if 'url' in field.tag else value}"
        element += f"</{field.tag}>\n"
    return f"<{field.container}>\n{element}</{field.container}>\n" if field.container else element


def mutate(data, rng):
    """One change, of the kinds that flipping bytes seldom makes."""
    lines, at = data.splitlines(keepends=True) or [b""], rng.randint(0, len(data))
    first = rng.randrange(len(lines))
    last = first + rng.choice([1, 1, 1, 3, 10])
    kind = rng.randrange(9)
    if kind < 4 and (values := list(_VALUE.finditer(data))):
        start, end = rng.choice(values).span()
        new = rng.choice(_ODD_VALUES) if kind else rng.choice(values)[0]
        return data[:start] + new + data[end:]
    if kind == 4:
        return b"".join(lines[:first] + lines[last:])
    if kind == 5:
        return b"".join(lines[:last] + lines[first:])
    if kind == 6:
        return data[:at] + rng.randbytes(1) + data[at + 1 :]
    if kind == 7:
        return data[:at] + data[at + rng.choice([1, 8, len(data)]) :]
    return data[:at] + rng.choice(_ODD_VALUES) + data[at:]
