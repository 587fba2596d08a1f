"""The commands' output, and their questions to the user.

All text goes through `printable`, so that a server or an app cannot send control sequences to the
terminal. Questions are printed on standard error, which keeps them out of a script's output. A
script answers by an option, or on standard input for a password.

All of it passes through the thread's `console`, which `several.py` replaces.
"""

import json
import shutil
import sys
import textwrap
import time
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

import click
from rich.cells import cell_len

from ..protocol.xml_reader import printable

if TYPE_CHECKING:
    from ..control.spreadsheet import Cell

T = TypeVar("T")

_LATEST_TIME = 4e9  # later times are clamped, since `time.localtime` may refuse them
_MAX_ANSWER_LENGTH = 4096


class Failure(click.ClickException):
    """Ends the command with this message and exit status 1."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class Console:
    """The terminal, or whatever the standard streams are."""

    indent = 0  # the columns that go before each line

    def write(self, line: str, err: bool = False, bold: bool = False) -> None:
        click.secho(line, bold=True, err=err) if bold else click.echo(line, err=err)

    def document(self, value: object, indent: int | None) -> None:
        click.echo(json.dumps(value, indent=indent))

    def spreadsheet(self, headings: bytes, rows: bytes) -> None:
        click.echo(headings + rows, nl=False)

    def flush(self) -> None:
        """Called after each part of an output that goes on until Ctrl-C."""

    def answer(self, key: str, ask: Callable[[], T]) -> T:
        """Ask a question. `key` tells it from the command's other questions."""
        return ask()

    def confirm(self, question: str, option: str) -> None:
        if not interactive():
            raise Failure(f"Nothing was changed. To go ahead, add {option}.")
        if not click.confirm(printable(question), default=False, err=True):
            raise Failure("Nothing was changed.")


_STANDARD = Console()
console = ContextVar("console", default=_STANDARD)


def say(text: str = "", *, err: bool = False, bold: bool = False) -> None:
    console.get().write(printable(text), err, bold)


def paragraph(text: str, lead: str = "", *, err: bool = False) -> None:
    """Print `lead` and then the text. On a terminal it is wrapped, and indented past `lead`."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    text_width = max(width - console.get().indent - len(lead) - 1, 20)
    lines = textwrap.wrap(
        printable(text), text_width, break_long_words=False, break_on_hyphens=False
    )
    for number, line in enumerate(lines or [""]):
        say((" " * len(lead) if number else lead) + line, err=err)


def print_json(value: object, indent: int | None = 2) -> None:
    console.get().document(value, indent)


def print_csv(headings: Sequence[str], rows: "Iterable[Sequence[Cell]]") -> None:
    """Print CSV. A cell keeps its line ends, and loses all other control characters."""
    from ..control.spreadsheet import as_csv

    def safe(cell: "Cell") -> "Cell":
        return "\n".join(map(printable, cell.splitlines())) if isinstance(cell, str) else cell

    body = as_csv([safe(cell) for cell in row] for row in rows).removeprefix(BOM_UTF8)
    console.get().spreadsheet(as_csv([headings]), body)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], *, err: bool = False) -> None:
    """Print aligned columns, never cut short. A heading that ends in `>` aligns to the right."""
    titles = [heading.removesuffix(">") for heading in headings]
    cells = [titles, *([printable(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = []
        for heading, cell, width in zip(headings, row, widths, strict=True):
            gap = " " * (width - cell_len(cell))
            padded.append(gap + cell if heading.endswith(">") else cell + gap)
        say("  ".join(padded).rstrip(), bold=row is titles, err=err)


def properties(pairs: Iterable[tuple[str, object]]) -> None:
    """Print names with their values, leaving out the empty ones."""
    shown = [(printable(name), str(value)) for name, value in pairs if value not in ("", None)]
    width = max((cell_len(name) for name, _ in shown), default=0) + 2
    for name, value in shown:
        paragraph(value, name + " " * (width - cell_len(name)))


def counted(count: float, noun: str) -> str:
    """A count with its noun, such as "1 task" or "2 tasks"."""
    return f"{count:,g} {noun}{'s' * (count != 1)}"


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{max(seconds, 0):.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours >= 48:
        return f"{seconds / 86400:,.0f} days"
    return " ".join(f"{n} {unit}" for n, unit in ((hours, "h"), (minutes, "min")) if n)


def size(count: float) -> str:
    """A number of bytes. As in the preferences, a KB is 1,024 of them."""
    for power, unit in ((4, "TB"), (3, "GB"), (2, "MB"), (1, "KB")):
        if count >= 1024**power:
            return f"{count / 1024**power:,.1f} {unit}"
    return f"{max(count, 0):.0f} B"


def local_time(when: float, pattern: str = "") -> str:
    """A Unix time in the local zone. By default it has the date unless that is today."""
    local = time.localtime(min(max(when, 86400), _LATEST_TIME))
    today = local[:3] == time.localtime()[:3]
    return time.strftime(pattern or ("%H:%M" if today else "%Y-%m-%d %H:%M"), local)


def time_if_any(when: float | None) -> str:
    return local_time(when) if when else ""


def sentence(text: str) -> str:
    """The text with a capital and a full stop. A first word such as a file name keeps its case."""
    text = text.strip()
    capital = text[:1].upper() + text[1:] if text.partition(" ")[0].isalpha() else text
    return capital if not text or text[-1] in ".!?" else capital + "."


def interactive() -> bool:
    return sys.stdin.isatty()


def ask(question: str, option: str) -> str:
    """Ask for a line of text. Without a terminal, fail and name the `option` that gives it."""
    if not interactive():
        raise Failure(f"{question}: there is no terminal to ask on, so give {option}.")
    typed = console.get().answer(question, lambda: click.prompt(printable(question), err=True))
    return str(typed).strip()


def ask_secret(question: str, twice: bool = False) -> str:
    """Ask for a password without showing it. A script sends it on standard input."""
    return console.get().answer(question, lambda: _read_secret(printable(question), twice))


def _read_secret(question: str, twice: bool) -> str:
    if interactive():
        return str(click.prompt(question, hide_input=True, confirmation_prompt=twice, err=True))
    try:
        line = sys.stdin.readline(_MAX_ANSWER_LENGTH)
        line.encode()
    except UnicodeError:
        raise Failure(f"{question}: standard input is not valid text.") from None
    if not line:
        raise Failure(f"{question}: type it on a terminal, or send it on standard input.")
    return line.rstrip("\r\n")


def ask_yes_no(question: str, default: bool, about: str = "") -> bool:
    """Ask on the terminal, after a paragraph `about` the question if there is one."""

    def ask_now() -> bool:
        if about:
            paragraph(about, err=True)
        return click.confirm(printable(question), default, err=True)

    return console.get().answer(about + question, ask_now)


def confirm(question: str, given: bool, option: str = "--yes") -> None:
    """Fail unless the user answers yes, or has already `given` the `option` that means yes."""
    if not given:
        console.get().confirm(question, option)
