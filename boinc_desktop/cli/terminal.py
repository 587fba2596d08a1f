"""All that the commands print. No text from a server or an app can steer the terminal.

Questions. They go to standard error, and a script answers them on standard input.
"""

import json
import shutil
import sys
import textwrap
import time
from collections.abc import Iterable, Sequence

import click
from rich.cells import cell_len

from ..protocol.xml_reader import printable

_LAST_MOMENT = 4e9


class Failure(click.ClickException):
    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def say(text: str = "", *, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def paragraph(text: str, lead: str = "", *, err: bool = False) -> None:
    """Wrapped on a terminal, with later lines indented as far as `lead`."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    room = max(width - len(lead) - 1, 20)
    lines = textwrap.wrap(printable(text), room, break_long_words=False, break_on_hyphens=False)
    for number, line in enumerate(lines or [""]):
        say((" " * len(lead) if number else lead) + line, err=err)


def print_json(value: object, indent: int | None = 2) -> None:
    click.echo(json.dumps(value, indent=indent))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A heading that ends in `>` has its column aligned to the right. Nothing is cut short."""
    titles = [heading.removesuffix(">") for heading in headings]
    cells = [titles, *([printable(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = []
        for heading, cell, width in zip(headings, row, widths, strict=True):
            gap = " " * (width - cell_len(cell))
            padded.append(gap + cell if heading.endswith(">") else cell + gap)
        click.secho("  ".join(padded).rstrip(), bold=row is titles or None)


def counted(count: float, noun: str) -> str:
    return f"{count:,g} {noun}{'s' * (count != 1)}"


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{max(seconds, 0):.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours >= 48:
        return f"{seconds / 86400:,.0f} days"
    return " ".join(f"{n} {unit}" for n, unit in ((hours, "h"), (minutes, "min")) if n)


def moment(when: float, pattern: str = "") -> str:
    """Local time, with the date unless it is today."""
    local = time.localtime(min(max(when, 86400), _LAST_MOMENT))
    today = local[:3] == time.localtime()[:3]
    return time.strftime(pattern or ("%H:%M" if today else "%Y-%m-%d %H:%M"), local)


def sentence(text: str) -> str:
    text = text.strip()
    capital = text[:1].upper() + text[1:] if text.partition(" ")[0].isalpha() else text
    return capital if not text or text[-1] in ".!?" else capital + "."


_LONGEST_ANSWER = 4096


def interactive() -> bool:
    return sys.stdin.isatty()


def ask(question: str, option: str) -> str:
    """`option` is how a script gives the answer."""
    if not interactive():
        raise Failure(f"{question}: there is no terminal to ask on, so give {option}.")
    return str(click.prompt(printable(question), err=True)).strip()


def ask_secret(question: str, twice: bool = False) -> str:
    question = printable(question)
    if interactive():
        return str(click.prompt(question, hide_input=True, confirmation_prompt=twice, err=True))
    try:
        line = sys.stdin.readline(_LONGEST_ANSWER)
        line.encode()
    except UnicodeError:
        raise Failure(f"{question}: standard input is not valid text.") from None
    if not line:
        raise Failure(f"{question}: type it on a terminal, or send it on standard input.")
    return line.rstrip("\r\n")


def choose(question: str, default: bool) -> bool:
    return click.confirm(printable(question), default, err=True)


def confirm(question: str, given: bool, option: str = "--yes") -> None:
    """Returns only if the answer is yes."""
    if not given and not interactive():
        raise Failure(f"Nothing was changed. To go ahead, add {option}.")
    if not given and not choose(question, default=False):
        raise Failure("Nothing was changed.")
