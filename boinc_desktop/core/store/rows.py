"""Records as they are stored: a table's name, a JSON key and a JSON value."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec

from ...engine.state import State
from ...engine.table import Table
from ...protocol.templates import Translatable

Row = tuple[bytes, bytes, bytes]  # an empty value deletes the row
Changed = Mapping[Table[Any, Any], Iterable[Any]]


def rows_of(changed: Changed) -> Iterator[Row]:
    for table, keys in changed.items():
        name = table.name.encode()
        for key in keys:
            record = table.get(key)
            yield name, _encode(object, key), b"" if record is None else _encode(table.kind, record)


def state_of(rows: Iterable[Row]) -> State:
    state = State()
    stored = [table for table in state.tables.values() if table.stored]
    decoders = {table.name.encode(): msgspec.json.Decoder(table.kind).decode for table in stored}
    records: dict[bytes, list[Any]] = {kind: [] for kind in decoders}
    for kind, _, value in rows:
        if decode := decoders.get(kind):
            records[kind].append(decode(value))
    for table in stored:
        table.load_all(records[table.name.encode()])
    return state


def _encode(kind: type, record: object) -> bytes:
    """A record's JSON, with the nearest value in place of any that JSON cannot hold.

    An infinity would be written as null, which makes the store unreadable. A file's name or a
    command line may hold bytes that are not Unicode.
    """
    try:
        data = msgspec.json.encode(record, enc_hook=_english)
        msgspec.json.decode(data, type=kind)
    except (msgspec.ValidationError, UnicodeEncodeError):
        return msgspec.json.encode(_storable(msgspec.to_builtins(record, enc_hook=_english)))
    return data


def _english(value: object) -> str:
    """A message is stored as its English. Its wording, if wanted, has a field of its own."""
    if not isinstance(value, Translatable):
        raise NotImplementedError(f"{type(value).__name__} cannot be stored")
    return str(value)


def _storable(value: object) -> object:
    if isinstance(value, dict):
        return {name: _storable(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_storable(each) for each in value]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, float) and not math.isfinite(value):
        return 0.0 if math.isnan(value) else math.copysign(sys.float_info.max, value)
    return value
