"""The figures beside their baselines and targets, as the table of docs/dev/benchmarks.md."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from tools.benchmarks.core.registry import Figure
from tools.benchmarks.core.targets import TARGETS

MET, MISSED, FAILED = "met", "missed", "FAILED"

_HEADER = ("Figure", "Unit", "Baseline", "Ours", "Ratio", "At most", "Target")


@dataclass(frozen=True)
class Row:
    """A value is None when its benchmark failed or was not run."""

    figure: Figure
    baseline: float | None
    client: float | None
    compared: bool = True  # the baseline was run

    @property
    def verdict(self) -> str:
        if self.client is None or (self.compared and self.baseline is None):
            return FAILED
        if (target := TARGETS.get(self.figure.name)) is None:
            return ""
        holds = target.holds(self.client, self.baseline)
        return "no baseline" if holds is None else MET if holds else MISSED


def as_json(rows: Sequence[Row]) -> str:
    return json.dumps(
        {
            row.figure.name: {
                "baseline": None if row.baseline is None else round(row.baseline, 4),
                "client": None if row.client is None else round(row.client, 4),
                "unit": row.figure.unit,
            }
            for row in rows
        }
    )


def as_text(rows: Sequence[Row]) -> str:
    cells = [_HEADER, *map(_cells, rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    sides = list(zip("<<>>>><", widths, strict=True))
    layout = "| " + " | ".join(f"{{:{side}{width}}}" for side, width in sides) + " |"
    rule = [":".rjust(width, "-") if side == ">" else "-" * width for side, width in sides]
    return "\n".join(layout.format(*line) for line in (cells[0], rule, *cells[1:]))


def _cells(row: Row) -> tuple[str, ...]:
    figure, target = row.figure, TARGETS.get(row.figure.name)
    return (
        f"`{figure.name}`",
        figure.unit,
        _value(figure, row.baseline) if row.compared else "-",
        _value(figure, row.client),
        _ratio(row),
        target.describe(figure.unit) if target else "",
        row.verdict,
    )


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _is_capped(figure: Figure, value: float) -> bool:
    return figure.cap is not None and value >= figure.cap


def _value(figure: Figure, value: float | None) -> str:
    if value is None:
        return "FAILED"
    return (">" if _is_capped(figure, value) else "") + _number(value)


def _ratio(row: Row) -> str:
    if row.client is None or not row.baseline:
        return "-"
    capped = _is_capped(row.figure, row.baseline), _is_capped(row.figure, row.client)
    if all(capped):
        return "-"
    return ("<" if capped[0] else ">" if capped[1] else "") + _number(row.client / row.baseline)
