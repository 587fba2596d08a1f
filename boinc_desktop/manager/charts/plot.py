"""What a chart by day shows."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QDate, QLocale

from ..words import number
from .axis import ticks

_DAY_ZERO = QDate(1970, 1, 1)


class Series(Struct, frozen=True):
    name: str
    tone: int
    values: tuple[float | None, ...]  # one for each day; None where nothing is known


class Plot(Struct, frozen=True):
    days: range = range(0)  # since 1970, in UTC
    series: tuple[Series, ...] = ()
    bars: bool = False  # stacked bars, or else lines
    whole: bool = False  # whether fractions make no sense
    spell: Callable[[float], str] = number

    def marks(self) -> list[float]:
        if self.bars:
            columns = zip(*(each.values for each in self.series), strict=True)
            stacks = (sum(value or 0.0 for value in day) for day in columns)
            return ticks(0.0, max(stacks, default=0.0), self.whole)
        known = [value for each in self.series for value in each.values if value is not None]
        return ticks(min(known, default=0.0), max(known, default=0.0), self.whole)

    def date(self, place: int, full: bool = False) -> str:
        date, locale = _DAY_ZERO.addDays(self.days[place]), QLocale()
        if full:
            return locale.toString(date, QLocale.FormatType.LongFormat)
        return locale.toString(date, QLocale.FormatType.ShortFormat)

    def readings(self, place: int) -> list[tuple[Series, str]]:
        values = ((each, each.values[place]) for each in self.series)
        return [(each, self.spell(value)) for each, value in values if value is not None]
