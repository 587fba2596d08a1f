"""The options, output and error handling that the commands share."""

import contextlib
import functools
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from ..keywords import KEYWORDS
from ..project import open_project

KEYWORD_HELP = f"\b\nKeywords:\n{click.wrap_text(', '.join(KEYWORDS))}"

directory_option = click.option(
    "--dir",
    "directory",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The project's directory.",
)


def address_options(port: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """--host, --port and --url, for a command that serves."""
    host_option = click.option(
        "--host", default="127.0.0.1", show_default=True, help="The address to listen on."
    )
    port_option = click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=port,
        show_default=True,
        help="The port to listen on; 0 picks a free one.",
    )
    url_option = click.option(
        "--url", help="The address that volunteers use, if not the one listened on."
    )
    return lambda command: host_option(port_option(url_option(command)))


def with_project(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command --dir, and pass it the open project first."""

    @directory_option
    @functools.wraps(command)
    def run(directory: Path, **options: Any) -> None:
        with open_project(directory) as project:
            command(project, **options)

    return run


def echo_safely(line: str) -> None:
    """Print a line without control characters, since names and outputs come from volunteers."""
    click.echo("".join(char if char.isprintable() else "\ufffd" for char in line))


def echo_table(heading: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    lines = [heading, *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        echo_safely("  ".join(map(str.ljust, line, widths)).rstrip())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


class ProgressLine(contextlib.AbstractContextManager["ProgressLine"]):
    """Shows progress on stderr: in place on a terminal, and otherwise a line for each tenth."""

    def __init__(self) -> None:
        self._in_place = sys.stderr.isatty()
        self._shown: tuple[str, int] | None = None

    def show(self, label: str, done: int, total: int) -> None:
        step = label, done * (1000 if self._in_place else 10) // total
        if step != self._shown:
            self._shown, text = step, f"{label}: {done:,} of {total:,}"
            click.echo(f"\r{text:40}" if self._in_place else text, nl=not self._in_place, err=True)

    def end(self) -> None:
        """Make way for other output."""
        if self._in_place and self._shown:
            self._shown = None
            click.echo(err=True)

    def __exit__(self, *_error: object) -> None:
        self.end()
