"""Runs a command on several computers at the same time.

Each computer has a thread. Only the main thread uses the terminal: the others post to it what they
have to print or ask. A computer's output is held until it is done or has a question, so that it
comes in one piece, and is then printed at once, whatever the others are doing. A question is asked
once, and its answer serves all.
"""

import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Generic, TypeVar

import click
from msgspec import Struct

from ..control.errors import ControlError
from ..protocol.xml_reader import printable
from . import terminal
from .terminal import Console, Failure, counted, print_json, say

T = TypeVar("T")

# For all of a computer's figures, where they are printed together. Prometheus waits as long.
WHOLE_ANSWER_SECONDS = 10.0
_WAKE_SECONDS = 0.25  # on Windows, Ctrl-C does not end a wait
_PATIENCE_SECONDS = 3.0  # before a terminal is told who is awaited


class Outcome(Struct, Generic[T], frozen=True):
    """What the work returned for one computer, or else why it failed."""

    computer: str
    value: T | None = None
    error: str = ""


class Workers(Generic[T]):
    """Starts the `jobs`, which go by the names of their computers. Use it in a `with` block."""

    def __init__(self, jobs: Mapping[str, Callable[[], T]], stop: Callable[[], None]) -> None:
        self.names, self.running = list(jobs), list(jobs)
        self.consoles = {name: _HeldConsole(name, self) for name in jobs}
        self._jobs, self._stop = jobs, stop
        self._posted: queue.SimpleQueue[Outcome[T] | Callable[[], object]] = queue.SimpleQueue()
        self._answers: dict[str, Future[Any]] = {}
        self._unconfirmed: dict[str, tuple[str, str, Future[None]]] = {}
        self._has_headings = False

    def __enter__(self) -> "Workers[T]":
        for name, job in self._jobs.items():
            threading.Thread(target=self._work, args=(name, job), name=name, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop()
        for *_, waiting in self._unconfirmed.values():
            waiting.cancel()

    def outcomes(self, seconds: float = float("inf")) -> Iterator[Outcome[T]]:
        """The outcomes that come within `seconds`. The time spent on questions does not count."""
        waited, told = 0.0, not sys.stderr.isatty()
        while self.running and waited < seconds:
            if len(self._unconfirmed) == len(self.running):
                self._confirm_all()
            began = time.monotonic()
            try:
                posted = self._posted.get(timeout=min(seconds - waited, _WAKE_SECONDS))
            except queue.Empty:
                posted = None
            waited += time.monotonic() - began
            if isinstance(posted, Outcome):
                self.running.remove(posted.computer)
                yield posted
            elif posted:
                posted()
            elif not told and waited > _PATIENCE_SECONDS:
                told = True
                self._name_the_awaited()

    def outcomes_within(self, seconds: float) -> Iterator[Outcome[T]]:
        """Every computer's outcome. One that is not done within `seconds` has failed."""
        yield from self.outcomes(seconds)
        for name in self.running:
            yield Outcome(name, error="It did not answer in time.")

    def post(self, call: Callable[[], object]) -> None:
        """Have the main thread make this call."""
        self._posted.put(call)

    def answer(self, key: str, ask: Callable[[], Any], to: Future[Any]) -> None:
        """Pass on the answer to the question `key`, asking it if that has not been done."""
        if key not in self._answers:
            self._answers[key] = asked = Future[Any]()
            try:
                asked.set_result(ask())
            except Failure as failure:
                asked.set_exception(failure)
        if error := self._answers[key].exception():
            to.set_exception(error)
        else:
            to.set_result(self._answers[key].result())

    def await_confirmation(self, name: str, question: str, option: str, to: Future[None]) -> None:
        self._unconfirmed[name] = question, option, to

    def print_rows(self, headings: bytes, rows: bytes) -> None:
        """Print a computer's part of the one spreadsheet."""
        Console().spreadsheet(b"" if self._has_headings else headings, rows)
        self._has_headings = True

    def _work(self, name: str, job: Callable[[], T]) -> None:
        terminal.console.set(self.consoles[name])
        value, cause = None, ""
        try:
            value = job()
        except click.UsageError as error:  # it is the same for all, and found before connecting
            self.post(partial(_raise, error))
            return
        except (ControlError, click.ClickException) as error:
            cause = str(error) or "It gave no reason."
        except click.exceptions.Exit:  # its output says why
            cause = "A problem was found."
        except Exception as error:  # one computer's odd answer must not cost the others theirs
            cause = f"Unexpected error: {error!r}"
        self.consoles[name].print_remarks()
        self._posted.put(Outcome(name, value, printable(cause)))

    def _confirm_all(self) -> None:
        """Ask once, now that every computer has either said what would happen, or ended."""
        names = [name for name in self.names if name in self._unconfirmed]
        questions = dict.fromkeys(self._unconfirmed[name][0] for name in names)
        say(f"This is for {counted(len(names), 'computer')}: {', '.join(names)}.", err=True)
        Console().confirm(" ".join(questions), self._unconfirmed[names[0]][1])
        for name in names:
            self._unconfirmed.pop(name)[2].set_result(None)

    def _name_the_awaited(self) -> None:
        silent = (name for name in self.running if not self.consoles[name].streams)
        if awaited := [name for name in silent if name not in self._unconfirmed]:
            say(f"Waiting for {', '.join(awaited)}.", err=True)


def _raise(error: Exception) -> None:
    raise error


class _HeldConsole(Console):
    """The console of one computer's thread."""

    indent = 2

    def __init__(self, name: str, workers: Workers[Any]) -> None:
        self.name, self._workers = name, workers
        self.lines: list[tuple[str, bool]] = []
        self._remarks: list[tuple[str, bool]] = []
        self.documents: list[object] = []
        self.streams = False  # it goes on printing until Ctrl-C

    def write(self, line: str, err: bool = False, bold: bool = False) -> None:
        (self._remarks if err else self.lines).append((line, bold))

    def print_remarks(self) -> None:
        """Pass on what was written to standard error."""
        self._workers.post(partial(_print_lines, self.name, self._remarks, err=True))
        self._remarks = []

    def document(self, value: object, indent: int | None) -> None:
        self.documents.append(value)

    def spreadsheet(self, headings: bytes, rows: bytes) -> None:
        self._workers.post(partial(self._workers.print_rows, headings, rows))

    def flush(self) -> None:
        self.streams = True
        self.print_remarks()
        for document in self.documents:
            self._workers.post(partial(print_outcome, Outcome(self.name, document)))
        self._workers.post(partial(_print_lines, self.name, self.lines, each_named=True))
        self.lines, self.documents = [], []

    def answer(self, key: str, ask: Callable[[], T]) -> T:
        self.print_remarks()
        answer: Future[T] = Future()
        self._workers.post(partial(self._workers.answer, key, ask, answer))
        return answer.result()

    def confirm(self, question: str, option: str) -> None:
        self.print_remarks()
        yes: Future[None] = Future()
        self._workers.post(
            partial(self._workers.await_confirmation, self.name, question, option, yes)
        )
        yes.result()


def report_each(workers: Workers[None], as_json: bool) -> None:
    """Print each computer's output as it ends, and then fail if any did."""
    outcomes = []
    try:
        for outcome in workers.outcomes():
            outcomes.append(outcome)
            held = workers.consoles[outcome.computer]
            if as_json:
                result = held.documents[-1] if held.documents else None
                print_outcome(Outcome(outcome.computer, result, outcome.error))
            else:
                _print_lines(outcome.computer, held.lines)
                print_error(outcome)
    except KeyboardInterrupt:
        if not any(held.streams for held in workers.consoles.values()):
            raise
    fail_if_any_did(outcomes, workers.names)


def print_outcome(outcome: Outcome[Any]) -> None:
    """Print a computer's line of JSON."""
    line = {"computer": outcome.computer, "ok": not outcome.error, "error": outcome.error or None}
    print_json(line | {"result": outcome.value}, indent=None)


def print_error(outcome: Outcome[Any]) -> None:
    if outcome.error:
        say(f"{outcome.computer}: Error: {outcome.error}", err=True)


def fail_if_any_did(outcomes: Sequence[Outcome[Any]], names: Sequence[str]) -> None:
    errors = {outcome.computer for outcome in outcomes if outcome.error}
    if failed := [name for name in names if name in errors]:
        among = f"{len(failed)} of {counted(len(names), 'computer')}"
        raise Failure(f"It failed on {among}: {', '.join(failed)}.")


def _print_lines(
    name: str, lines: Sequence[tuple[str, bool]], each_named: bool = False, err: bool = False
) -> None:
    if each_named or len(lines) == 1:
        for line, _ in lines:
            if line:
                say(f"{name}: {line}", err=err)
    elif lines:
        say(f"{name}:", bold=True, err=err)
        for line, bold in lines:
            say(f"  {line}" if line else "", bold=bold, err=err)
        say(err=err)
