"""What is said of a setting besides its type, and how a typed value for it is read."""

import math
import re

from msgspec import Struct

from .codec import NUMBER, WireField, layout_of
from .xml_reader import ProtocolError

HOUR_OF_DAY = "hour of day"

_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}", re.ASCII)
_CLOCK = re.compile(r"(\d{1,2}):([0-5]\d)", re.ASCII)


class Setting(Struct, frozen=True):
    """Marks a field, whose default is the setting's. Editors are generated from these."""

    label: str = ""
    unit: str = ""
    low: float = 0.0
    high: float = 1e15
    help: str = ""
    zero: str = ""  # what 0 means, where it is not a quantity
    group: str = ""  # empty for a setting that is accepted but not offered


def setting_of(field: WireField) -> Setting:
    found = (marker for marker in field.markers if isinstance(marker, Setting))
    return next(found, Setting(low=-1e15))


def offered(cls: type) -> list[tuple[WireField, Setting]]:
    """The settings of a record that an editor should show, in order."""
    pairs = ((field, setting_of(field)) for field in layout_of(cls).fields)
    return [(field, setting) for field, setting in pairs if setting.group]


def typed_value(field: WireField, text: str) -> bool | int | float:
    """A flag or number as a person types it, in any locale. The error says how to put it right."""
    text, setting = text.strip(), setting_of(field)
    shown = repr(text[:40]) if text else "empty"
    if field.kind is bool:
        if text.lower() not in (*_YES, *_NO):
            raise ProtocolError(f"should be 1 (yes) or 0 (no), not {shown}")
        return text.lower() in _YES
    value = _number(text, setting, shown)
    if not setting.low <= value <= setting.high:
        bound = f"at least {setting.low:g}" if value < setting.low else f"at most {setting.high:g}"
        raise ProtocolError(f"should be {bound}, not {text[:40]}")
    if field.kind is int and value != math.floor(value):
        raise ProtocolError(f"should be a whole number, not {text[:40]}")
    return int(value) if field.kind is int else value


def _number(text: str, setting: Setting, shown: str) -> float:
    if setting.unit == HOUR_OF_DAY and ":" in text:
        if not (clock := _CLOCK.fullmatch(text)):
            raise ProtocolError(f"should be a time from 0:00 to 24:00, not {shown}")
        return int(clock[1]) + int(clock[2]) / 60
    if setting.unit == "%":
        text = text.removesuffix("%").rstrip()
    dotted = text.replace(",", ".")
    if _MAYBE_THOUSANDS.fullmatch(text):
        whole = text.replace(",", "")
        raise ProtocolError(f"is {text}, which may mean {whole} or {dotted}: write one of those")
    if not NUMBER.fullmatch(dotted):
        raise ProtocolError(f"should be a plain number such as 2 or 0.5, not {shown}")
    return float(dotted)
