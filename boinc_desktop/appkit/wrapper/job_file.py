"""Reads job.xml. People write it by hand, so every mistake is given its line.

Encodings, flags and numbers are taken as in the client's settings files. The wrapper cannot use
that reader, since it runs on a bare Python 3.9.
"""

from __future__ import annotations

import codecs
import difflib
import math
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...protocol.xml_reader import Element, ProtocolError, read
from .errors import JobError

MAX_JOB_BYTES = 1 << 20

_WORD = re.compile(r"""'([^']*)'?|"([^"]*)"?|(\S+)""", re.ASCII)
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


@dataclass(frozen=True)
class Program:
    """A <task> of job.xml. Its fields are named after the tags."""

    line: int
    application: str
    command_line: tuple[str, ...] = ()
    stdin_filename: str = ""
    stdout_filename: str = ""
    stderr_filename: str = ""
    exec_dir: str = ""
    setenv: tuple[str, ...] = ()
    weight: float = 1.0
    fraction_done_filename: str = ""
    checkpoint_filename: str = ""
    daemon: bool = False
    multi_process: bool = False
    append_cmdline_args: bool = False
    forward_slashes: bool = False  # means something only on Windows
    time_limit: float = 0.0
    priority: int = 1

    def __str__(self) -> str:
        return f"{self.application} (job.xml, line {self.line})"


@dataclass(frozen=True)
class JobDescription:
    """The <job_desc> of job.xml."""

    tasks: tuple[Program, ...]
    daemons: tuple[Program, ...]
    unzip: tuple[str, ...]
    zip_name: str
    zip_patterns: tuple[re.Pattern[str], ...]
    graphics: bool


def read_job(path: Path, warn: Callable[[str], None]) -> JobDescription:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_JOB_BYTES + 1)
        if len(data) > MAX_JOB_BYTES:
            raise JobError(f"job.xml is larger than {MAX_JOB_BYTES >> 20} MB")
        document = read(text := _decode(data))
    except (OSError, UnicodeError, ProtocolError) as error:
        raise JobError(f"job.xml cannot be read: {error}") from error
    if "\0" in text:
        raise JobError("job.xml is not text: save it as UTF-8")
    if (root := document.find("job_desc")) is None:
        raise JobError("job.xml has no <job_desc>")
    _require_closed(root)
    for stray in document.children:
        if stray is not root:
            warn(_at(stray, f"<{stray.tag}> is outside <job_desc> and is ignored"))
    return _job(root, warn)


def _decode(data: bytes) -> str:
    """The file's text, by its byte-order mark, else as UTF-8 if valid, else as Windows-1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        text = data.decode("utf-32")
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("cp1252")
    return re.sub("\r\r?\n|\r", "\n", _INVISIBLE.sub("", text)).replace("\xa0", " ")


def _job(root: Element, warn: Callable[[str], None]) -> JobDescription:
    programs, unzip, patterns = [], [], []
    zip_name, graphics = "", False
    for part in _known(root, _PARTS, warn):
        if part.tag == "task":
            programs.append(_program(part, warn))
        elif part.tag == "unzip_input":
            unzip += [_name(child) for child in _known(part, ["zipfilename"], warn)]
        elif part.tag == "zip_output":
            for child in _known(part, ["zipfilename", "filename"], warn):
                if child.tag == "filename":
                    patterns.append(_pattern(child))
                else:
                    zip_name = _name(child)
            if not zip_name:
                raise _mistake(part, "<zip_output> has no <zipfilename>")
        else:
            graphics = _flag(part)
    tasks = tuple(program for program in programs if not program.daemon)
    if not tasks:
        raise _mistake(root, "<job_desc> has no <task>" + (" but daemons" if programs else ""))
    daemons = tuple(program for program in programs if program.daemon)
    return JobDescription(tasks, daemons, tuple(unzip), zip_name, tuple(patterns), graphics)


def _program(task: Element, warn: Callable[[str], None]) -> Program:
    values: dict[str, Any] = {}
    for child in _known(task, _READERS, warn):
        value = _READERS[child.tag](child)
        if child.tag == "setenv":
            value = (*values.get("setenv", ()), value)
        elif child.tag in values:
            warn(_at(child, f"<{child.tag}> is repeated; the last one counts"))
        values[child.tag] = value
    if "application" not in values:
        raise _mistake(task, "<task> has no <application>")
    return Program(task.line, **values)


def _known(parent: Element, tags: Collection[str], warn: Callable[[str], None]) -> list[Element]:
    """The children that have one of these tags.

    An unknown tag gets a warning, as a newer wrapper may know it. A misplaced one is an error.
    """
    for child in parent.children:
        _require_closed(child)
        if child.tag in tags:
            continue
        if child.tag in _READERS or child.tag in _PARTS:
            raise _mistake(child, f"<{child.tag}> does not belong directly in <{parent.tag}>")
        near = difflib.get_close_matches(child.tag.lower()[:50], tags, 1)
        hint = f"; did you mean <{near[0]}>?" if near else ""
        warn(_at(child, f"<{child.tag}> is unknown and is ignored{hint}"))
    return [child for child in parent.children if child.tag in tags]


def _require_closed(element: Element) -> None:
    if not element.closed:
        raise _mistake(element, f"<{element.tag}> has no end tag")


def _at(element: Element, message: str) -> str:
    return f"job.xml, line {element.line}: {message}"


def _mistake(element: Element, message: str) -> JobError:
    return JobError(_at(element, message))


def _wrong(element: Element, wanted: str) -> JobError:
    return _mistake(element, f"<{element.tag}> should be {wanted}, not {element.text[:60]!r}")


def _text(element: Element) -> str:
    for child in element.children:
        if child.tag in _READERS:  # an end tag was forgotten, or put too late
            raise _mistake(child, f"<{child.tag}> does not belong in <{element.tag}>")
    if "\0" in element.text:
        raise _wrong(element, "text")
    return element.text


def _name(element: Element) -> str:
    if not (text := _text(element)):
        raise _mistake(element, f"<{element.tag}> is empty")
    return text


def _words(element: Element) -> tuple[str, ...]:
    """Split a command line as BOINC does: a quote runs to the same quote, with no escapes."""
    words = tuple(word[word.lastindex or 0] for word in _WORD.finditer(_text(element)))
    if any(re.search(r"boinc_resolve\([^)]*$", word) for word in words):
        raise _mistake(element, "'boinc_resolve(' has no ')' in the same word")
    return words


def _setting(element: Element) -> str:
    if _text(element).find("=") < 1:
        raise _wrong(element, "NAME=value")
    return element.text


def _flag(element: Element) -> bool:
    if element.text.lower() not in ("", *_YES, *_NO):
        raise _wrong(element, "1 (yes) or 0 (no)")
    return element.text.lower() not in _NO


def _amount(element: Element) -> float:
    if _MAYBE_THOUSANDS.fullmatch(element.text):
        raise _wrong(element, " or ".join(element.text.replace(",", mark) for mark in ("", ".")))
    try:
        value = float(element.text.replace(",", ".") or 0)
    except ValueError:
        value = math.nan
    if not 0 <= value < 1e100:
        raise _wrong(element, "a number of 0 or more, such as 1.5")
    return value


def _priority(element: Element) -> int:
    if not re.fullmatch(r"[0-5]([.,]0*)?", element.text):
        raise _wrong(element, "1 (lowest) to 5")
    return int(element.text[0])


def _pattern(element: Element) -> re.Pattern[str]:
    try:
        return re.compile(element.text)
    except (re.error, OverflowError, RecursionError) as error:
        raise _wrong(element, f"a regular expression ({error})") from error


_PARTS = ("task", "unzip_input", "zip_output", "enable_graphics_support")
_READERS: dict[str, Callable[[Element], object]] = {
    "application": _name,
    "command_line": _words,
    "stdin_filename": _text,
    "stdout_filename": _text,
    "stderr_filename": _text,
    "exec_dir": _text,
    "setenv": _setting,
    "weight": _amount,
    "fraction_done_filename": _text,
    "checkpoint_filename": _text,
    "daemon": _flag,
    "multi_process": _flag,
    "append_cmdline_args": _flag,
    "forward_slashes": _flag,
    "time_limit": _amount,
    "priority": _priority,
}
