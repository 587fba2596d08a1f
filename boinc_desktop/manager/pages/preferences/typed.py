"""Numbers and times as a person types them. Each error is a sentence that says what to type."""

import re

from PySide6.QtCore import QLocale

from ...words import tr

_NUMBER = re.compile(r"-?(\d+[.,]?\d*|[.,]\d+)")
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_TIME = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d))?")


def show_number(value: float) -> str:
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return locale.toString(float(value), "g", 10)


def read_number(text: str, low: float, high: float, whole: bool = False) -> float:
    """Takes a comma or a dot, in any locale."""
    point = QLocale().decimalPoint()
    text = text.strip()
    if _MAYBE_THOUSANDS.fullmatch(text) and point not in text:
        raise ValueError(tr("That can be read in two ways. Leave out thousands separators."))
    text = text.replace(point, ".")
    if not _NUMBER.fullmatch(text):
        raise ValueError(tr("Enter a number, such as {example}.").format(example=show_number(2.5)))
    value = float(text.replace(",", "."))
    if value < low:
        raise ValueError(tr("Enter at least {least}.").format(least=show_number(low)))
    if value > high:
        raise ValueError(tr("Enter at most {most}.").format(most=show_number(high)))
    if whole and not value.is_integer():
        raise ValueError(tr("Enter a whole number."))
    return value


def show_time(minute: int) -> str:
    return f"{minute // 60}:{minute % 60:02}"


def read_time(text: str) -> int:
    """Minutes since midnight."""
    clock = _TIME.fullmatch(text.strip())
    if not clock or (minute := int(clock[1]) * 60 + int(clock[2] or 0)) > 24 * 60:
        raise ValueError(tr("Enter a time from 0:00 to 24:00, such as 22:30."))
    return minute
