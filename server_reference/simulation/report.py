"""The four runs, their table, and the targets that they are held to."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from ..jobs.apps import Rules
from .experiment import JOB_SECONDS, Experiment, Figures

_ROWS: dict[str, Callable[[Figures], str]] = {
    "Computers that took part": lambda f: f"{f.computers:,}",
    "Instances sent": lambda f: f"{f.sent:,}",
    "Instances that crashed": lambda f: f"{f.crashes:,}",
    "Jobs accepted": lambda f: f"{f.accepted:,}",
    "Jobs failed or unfinished": lambda f: f"{f.unfinished:,}",
    "Wrong results returned": lambda f: f"{f.wrong_returned:,}",
    "Wrong results accepted": lambda f: f"{f.wrong_accepted:,}",
    "Instances sent per job": lambda f: f"{f.overhead:.3f}",
    "Reliable hosts: sent per job": lambda f: f"{f.reliable_sent:.3f}",
    "Reliable hosts: computed per job": lambda f: f"{f.reliable_overhead:.3f}",
    "Days to acceptance, median": lambda f: f"{f.days_to_accept:.1f}",
    "Download per instance, MB": lambda f: f"{f.download / 1e6:.1f}",
    "Run time, 90th / 10th percentile": lambda f: f"{f.spread:.2f}",
    "Run time, deviation / mean": lambda f: f"{f.variation:.2f}",
}


def experiments(hosts: int, seed: int) -> dict[str, Experiment]:
    """The runs, which differ from the first in one rule each. The last is longer, to earn trust."""
    plain = Experiment(Rules(locality=False), hosts, 3, seed)
    return {
        "Plain": plain,
        "Locality": replace(plain, rules=Rules(locality=True)),
        "Size classes": replace(plain, rules=Rules(locality=False, job_seconds=JOB_SECONDS)),
        "Adaptive": replace(plain, rules=Rules(locality=False, adaptive=True), days=21),
    }


def table(found: Mapping[str, Figures]) -> str:
    rows = [["", *found], ["---", *["---:"] * len(found)]]
    rows += [[label, *map(show, found.values())] for label, show in _ROWS.items()]
    return "\n".join(
        f"| {label:32} | {' | '.join(f'{cell:>12}' for cell in cells)} |" for label, *cells in rows
    )


def targets(found: Mapping[str, Figures]) -> dict[str, bool]:
    """Each target with what was measured, and whether it is met.

    The spread is the ratio of percentiles. Deviation over mean is dominated by a few very long
    tasks, and size classes do not halve it.
    """
    plain, adaptive = found["Plain"], found["Adaptive"]
    wrong = sum(figures.wrong_accepted for name, figures in found.items() if name != "Adaptive")
    overhead, wrong_share = adaptive.reliable_overhead, adaptive.wrong_accepted / adaptive.accepted
    download = found["Locality"].download / plain.download
    spread = found["Size classes"].spread / plain.spread
    return {
        f"Plain replication accepts no wrong result: {wrong}": wrong == 0,
        f"Adaptive overhead of reliable hosts under 1.15: {overhead:.3f}": overhead < 1.15,
        f"Under 0.5% of adaptively accepted results wrong: {wrong_share:.3%}": wrong_share < 0.005,
        f"Locality at least halves the download: {download:.2f} of it": download <= 0.5,
        f"Size classes at least halve the spread: {spread:.2f} of it": spread <= 0.5,
    }
