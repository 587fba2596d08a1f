"""What the draft amounts to on this computer, and what its probes can tell."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from ....protocol.host import Probe
from ...phrases import translated
from ...presets import percent_as_cores
from ...words import duration, size, tr
from .draft import Draft


def limits(draft: Draft, away: bool) -> str:
    host = draft.layers.host
    if not away and not draft.prefs.run_if_user_active:
        return tr("paused")
    share = draft.value("niu_max_ncpus_pct" if away else "max_ncpus_pct")
    memory = draft.value("ram_max_used_idle_pct" if away else "ram_max_used_busy_pct") or 100
    cores = percent_as_cores(share, host.p_ncpus)
    text = QCoreApplication.translate("Preview", "%n core(s), {memory}", None, cores)
    return text.format(memory=size(host.m_nbytes * memory / 100))


def idle_seconds(probe: Probe | None) -> float | None:
    found = re.search(r"\d+", probe.detail) if probe and probe.works else None
    return float(found[0]) if found else None


def is_away(draft: Draft, idle: Probe) -> bool:
    """As the core decides it: where it cannot tell, nobody is there."""
    seconds = idle_seconds(idle)
    return seconds is None or seconds >= draft.prefs.idle_time_to_run * 60


def idle_reading(idle: Probe) -> str:
    seconds = idle_seconds(idle)
    if seconds is None:
        text = tr("This computer cannot tell when it is in use, so you count as away ({cause}).")
        return text.format(cause=translated(idle.detail))
    text = tr("The last input was {time} ago, according to {source}.")
    return text.format(time=duration(seconds), source=translated(idle.source))


def caveat(name: str, probes: Sequence[Probe]) -> str:
    """A temperature's present reading, or why a probe's preference has no effect."""
    names = (name, "nvidia_temperature") if name == "gpu_temperature" else (name,)
    found = [probe for probe in probes if probe.name in names]
    if working := next((probe for probe in found if probe.works), None):
        return tr("Now: {reading}.").format(reading=working.detail) if "°" in working.detail else ""
    return (
        tr("It has no effect here: {cause}.").format(cause=translated(found[0].detail))
        if found
        else ""
    )
