"""The columns of the table of computers, and the texts of their cells. A row is a link."""

import re
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from ....control.overview import Description, Overview, name_order
from ...connection.link import CoreLink
from ...connection.saved import RemoteLink
from ...text.format import HOUR, MINUTE, credit, duration, number, relative, size, task_count, tr
from ...text.status import STATUS_ICONS
from ...text.subjects import link_headline
from ...text.translation import listed, translated
from ...widgets.table_model import Column

# What a narrow cell does without: makers' names before a model, and the end of a system's version.
_PADDING = re.compile(r"\b(?:AMD|Intel|NVIDIA|GeForce) (?=\S)| \(.*|(?<=\.\d\d)\.\d+ LTS")


def _short(text: str) -> str:
    return _PADDING.sub("", text)


def place_of(link: CoreLink) -> str:
    """Where the computer is, and whether the way there is open to the network."""
    if not isinstance(link, RemoteLink):
        return ""
    text = tr("{address}, paired") if link.computer.key else tr("{address}, not encrypted")
    return text.format(address=link.computer.address)


def detail_of(link: CoreLink) -> str:
    if troubles := link.overview.troubles:
        return translated(troubles[0].detail)
    reasons = [idle.text for idle in link.summary.idle_reasons if not link.summary.running]
    return clock_of(link) or link.problem_text or next(iter(reasons), link.summary.detail)


def clock_of(link: CoreLink) -> str:
    gap = link.clock_offset
    text = tr("Its clock is {time} ahead") if gap > 0 else tr("Its clock is {time} behind")
    return text.format(time=duration(abs(gap))) if abs(gap) >= MINUTE else ""


def gpus_of(description: Description) -> str:
    several = tr("{count}× {name}")  # noqa: RUF001
    return listed(
        name if count == 1 else several.format(count=number(count), name=name)
        for name, count in Counter(description.gpus).items()
    )


def version_of(description: Description) -> str:
    stock = tr("BOINC {version}").format(version=description.version)
    return description.version if description.ours else stock


def degrees(temperature: float | None) -> str:
    return tr("{number} °C").format(number=number(temperature)) if temperature else ""


def seen(link: CoreLink) -> str:
    if link.connected:
        return tr("Now")
    if link.last_seen:
        return relative(min(link.last_seen, time.time() - 1), time.time())
    return "" if link.data_dir else tr("Not yet")


def search_text(link: CoreLink) -> str:
    it = link.overview.description
    texts = (link.name, place_of(link), _state(link), it.processor, *it.gpus, it.system)
    return " ".join((*texts, version_of(it))).casefold()


def _state(link: CoreLink) -> str:
    """The column of cores says the rest of a running computer's headline."""
    running = link.connected and link.summary.running and not link.overview.troubles
    return tr("Running") if running else link_headline(link)


def _state_icon(link: CoreLink) -> tuple[str, str]:
    if link.overview.troubles:
        return "alert", "warning" if link.connected else "danger"
    return STATUS_ICONS[link.summary.kind]


def _cores(row: Overview) -> str:
    text = tr("{busy}/{total}")
    return text.format(busy=number(row.busy_cores), total=number(row.description.cores))


def _coarse(seconds: float) -> str:
    return duration(round(seconds / HOUR) * HOUR if seconds > HOUR else seconds)


def _hottest(row: Overview) -> float:
    return max(row.cpu_temperature or 0.0, row.gpu_temperature or 0.0)


def _figure(
    key: str,
    title: str,
    value: Callable[[Overview], float],
    text: Callable[[Overview], str],
    **options: Any,
) -> Column[CoreLink]:
    """A column that is empty while the computer is not connected."""
    return Column(
        key,
        title,
        lambda link: text(link.overview) if link.connected else "",
        lambda link: value(link.overview) if link.connected else -1,
        right=True,
        **options,
    )


def _fact(
    key: str, title: str, text: Callable[[Description], str], **options: Any
) -> Column[CoreLink]:
    """A column of what the computer is, which is remembered while it is away."""

    def cell(link: CoreLink) -> str:
        return text(link.overview.description)

    options.setdefault("sort_key", lambda link: name_order(cell(link)))
    return Column(key, title, cell, **options)


def columns() -> list[Column[CoreLink]]:
    return [
        Column(
            "name",
            tr("Computer"),
            lambda link: link.name,
            lambda link: name_order(link.name),
            width=6.5,
            tone="text",
            below=lambda link: link.computer.host if isinstance(link, RemoteLink) else "",
        ),
        Column(
            "state",
            tr("Status"),
            _state,
            lambda link: (link.overview.rank, link.summary.kind.value, name_order(link.name)),
            width=0,
            icon=_state_icon,
            below=detail_of,
            overflows=True,
        ),
        _figure("cores", tr("Cores"), lambda row: row.busy_cores, _cores, width=3.8),
        _figure(
            "work",
            tr("Work"),
            lambda row: row.work_lasts,
            lambda row: _coarse(row.work_lasts) if row.tasks else tr("None"),
            width=4.6,
            widest_below=task_count(999),
            below=lambda link: task_count(link.overview.tasks) if link.connected else "",
        ),
        _figure(
            "credit",
            tr("Credit"),
            lambda row: row.recent_credit,
            lambda row: credit(row.recent_credit),
            width=4.3,
            below=lambda link: tr("a day") if link.connected else "",
        ),
        _figure(
            "errors",
            tr("Failed today"),
            lambda row: row.failures.today,
            lambda row: number(row.failures.today),
            width=4,
            tint=lambda link: "danger" if link.overview.failures.today else "muted",
        ),
        _figure("heat", tr("Heat"), _hottest, lambda row: degrees(_hottest(row)), width=3.5),
        Column(
            "seen",
            tr("Last seen"),
            seen,
            lambda link: (link.connected, 0 if link.connected else link.last_seen),
            width=4.7,
        ),
        _fact(
            "processor",
            tr("Processor"),
            lambda it: _short(it.processor),
            width=7.4,
            below=lambda link: _short(gpus_of(link.overview.description)),
        ),
        _fact("gpus", tr("GPUs"), lambda it: _short(gpus_of(it)), width=6),
        _fact(
            "memory",
            tr("RAM"),
            lambda it: size(it.memory) if it.memory else "",
            sort_key=lambda link: link.overview.description.memory,
            width=3.9,
            right=True,
        ),
        _fact(
            "system",
            tr("System"),
            lambda it: _short(it.system),
            width=6.1,
            below=lambda link: version_of(link.overview.description),
        ),
        _fact("version", tr("Version"), lambda it: it.version, width=3),
        Column("address", tr("Address"), place_of, width=13, optional=True),
    ]
