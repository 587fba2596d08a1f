"""Reads a list of hosts to add: plain, CSV, or the computers.xml of BoincTasks or BoincTasks Js.

A plain list has one HOST or HOST:PORT on a line, as remote_hosts.cfg does. CSV has a row of
headings. A bad entry has a `fault` and spoils no other. No message quotes more of a line than its
address, since the rest may be a password.
"""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from ..protocol import templates
from ..protocol.remote_access import plain_name
from ..protocol.text_files import decode_file
from ..protocol.wording import error_text, os_error_text
from ..protocol.xml_reader import Element, ProtocolError, read
from .addresses import split_address
from .errors import ControlError

MAX_BYTES = 1 << 20

# The headings of each column, in small letters and without spaces or signs, the best first.
_HOST_NAMES = ("hostname", "host", "domainname")
_HEADINGS = {
    "host": ("ip", "ipaddress", "ipaddr", "address", *_HOST_NAMES),
    "name": ("name", "computername", "computer", *_HOST_NAMES),
    "port": ("port", "rpcport", "guirpcport"),
    "password": ("password", "passwd", "rpcpassword", "guirpcpassword"),
    "code": ("code", "pairingcode"),
}
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20
_COMMENT = re.compile(r"(?:^|\s)[#;].*")
_PORT = re.compile(r"'?(\d{1,2}?)[,.' \u202f]?(\d{1,3})(?:[.,]0{1,2})?")  # as a spreadsheet has it
_BOINCTASKS_ESCAPE = re.compile("%(?:20|2F|3C|3E)")


class Entry(Struct, frozen=True):
    """One host of a list."""

    line: int
    host: str = ""
    port: int | None = None
    name: str = ""
    password: str = ""
    code: str = ""  # to pair with, in place of a password
    fault: str = ""  # why it cannot be used
    no_password: str = templates.LIST_HAS_NO_PASSWORD()  # what to say if it turns out to need one

    def __repr__(self) -> str:
        return f"Entry(line={self.line}, host={self.host!r}, port={self.port})"  # without secrets


def read_host_list(path: Path) -> list[Entry]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        return parse_host_list(data)
    except OSError as error:
        raise ControlError(templates.CANNOT_READ(file=path, cause=os_error_text(error))) from None
    except (ProtocolError, csv.Error) as error:
        raise ControlError(templates.CANNOT_READ(file=path, cause=error_text(error))) from None


def parse_host_list(data: bytes) -> list[Entry]:
    """The hosts in a file's bytes. Raises `ProtocolError` or `csv.Error` if it is no such list."""
    if len(data) > MAX_BYTES or "\0" in (text := decode_file(data)):
        raise ProtocolError(templates.NOT_A_HOST_LIST())
    if text.lstrip().startswith("<"):
        entries = list(map(_of_boinctasks, read(text).descend("computer")))
    elif (table := _table(text)) is not None:
        entries = table
    else:
        entries = list(_plain(text))
    if not entries:
        raise ProtocolError(templates.NOT_A_HOST_LIST())
    return entries


def _entry(line: int, host: str, port: str = "", name: str = "", **rest: str) -> Entry:
    name, number = plain_name(name), _PORT.fullmatch(port)
    if port and not (number and 0 < int(number[1] + number[2]) < 1 << 16):
        return Entry(line, name=name, fault=templates.BAD_PORT())
    try:
        host, chosen = split_address(host, int(number[1] + number[2]) if number else None)
    except ValueError:
        return Entry(line, name=name, fault=templates.BAD_HOST())
    return Entry(line, host, chosen, name, **rest)


def _plain(text: str) -> Iterator[Entry]:
    for number, line in enumerate(text.split("\n"), 1):
        if host := _COMMENT.sub("", line).strip(f' "{_DELIMITERS}'):
            if set(host) & set(f" {_DELIMITERS}"):
                yield Entry(number, fault=templates.NEEDS_HEADINGS())
            else:
                yield _entry(number, host)


def _table(text: str) -> list[Entry] | None:
    """The rows below the headings, or None if no row near the top has a heading for the host."""
    lines = io.StringIO(text).readlines()
    for above, line in enumerate(lines[:_MOST_TITLE_ROWS], 1):
        delimiter = max(_DELIMITERS, key=line.count)
        columns = _columns(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
        if "host" in columns and not (line.lstrip().startswith("#") and len(columns) == 1):
            return list(_rows(lines[above:], above, delimiter, columns))
    return None


def _columns(headings: list[str]) -> dict[str, int]:
    """The place of each column that we know."""
    plain = [re.sub(r"[\W_]", "", heading.casefold()) for heading in headings]
    columns: dict[str, int] = {}
    for field, words in _HEADINGS.items():
        places = (plain.index(word) for word in words if word in plain)
        if free := [place for place in places if place not in columns.values()]:
            columns[field] = free[0]
    return columns


def _rows(lines: list[str], above: int, delimiter: str, columns: dict[str, int]) -> Iterator[Entry]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for row in reader:
        cells = {field: row[at].strip() if at < len(row) else "" for field, at in columns.items()}
        is_comment = bool(row) and row[0].lstrip().startswith("#") and columns.get("password") != 0
        if any(cells.values()) and not is_comment and _columns(row) != columns:
            yield _entry(above + reader.line_num, **cells)


def _of_boinctasks(computer: Element) -> Entry:
    is_js = computer.find("cpid") is not None

    def value(tag: str) -> str:
        if is_js or not (element := computer.find(tag)):
            return unquote(computer.text_of(tag))
        # The Windows program escapes only four characters, and not as XML does.
        return _BOINCTASKS_ESCAPE.sub(lambda found: unquote(found[0]), element.raw.strip())

    port = "" if value("port") in ("-1", "0", "NaN") else value("port")
    login: dict[str, str]
    if value("encryption").lower() == "yes":
        login = {"no_password": templates.BOINCTASKS_ENCRYPTED()}
    else:
        login = {"password": value("password")}
    return _entry(computer.line, value("ip"), port, value("id_name"), **login)
