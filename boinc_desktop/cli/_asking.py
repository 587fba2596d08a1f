"""Questions. They go to standard error, and a script answers them on standard input."""

import sys

import click

from ..protocol.markup import printable
from ._output import Failure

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
