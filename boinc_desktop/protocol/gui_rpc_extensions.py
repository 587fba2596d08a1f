"""The GUI RPC replies that we add or extend, apart from the state that `gui_rpc` describes."""

import json
import re
from typing import Annotated

from msgspec import Struct

from .codec import Cdata, Tag, Text, record
from .codes import ExitStatus
from .urls import is_web_url

FORECAST_SECONDS = 86_400.0  # how far ahead a forecast lists spans
FOLD_FILE = "current_fold.json"  # in which an app publishes its fold, in its slot
MAX_FOLD_BYTES = 4096
MOST_PICTURES = 6  # of one notice
MAX_PICTURE_BYTES = 2 << 20
PICTURE_SECONDS = 30.0  # time-out of `bd_get_picture`
CHECK_SECONDS = 30.0  # time-out of `bd_check_version`

_ABORTS = (
    ExitStatus.ABORTED_BY_USER,
    ExitStatus.ABORTED_BY_PROJECT,
    ExitStatus.UNSTARTED_LATE,
    ExitStatus.OVERDUE,
)
_SEQUENCE = re.compile(r"[HP]{2,256}")
_STEPS = {"R": (1, 0), "U": (0, -1), "L": (-1, 0), "D": (0, 1)}
_LINK = re.compile(r'<a href="([^"<>]*)"[^<>]*>\[[^<>]*\]</a>')  # as `pictures_as_links` writes it


# The forecast


@record("bd_span")
class SpanView(Struct, frozen=True):
    """A stretch for which one task is expected to run. Times are Unix times."""

    project_url: Annotated[str, Tag("bd_project_url")] = ""
    task: Annotated[str, Tag("bd_task")] = ""
    start: Annotated[float, Tag("bd_start")] = 0.0
    end: Annotated[float, Tag("bd_end")] = 0.0
    instances: Annotated[float, Tag("bd_instances")] = 1.0
    deadline: Annotated[float, Tag("bd_deadline")] = 0.0
    urgent: Annotated[bool, Tag("bd_urgent")] = False  # it goes first, to meet its deadline


@record("bd_miss")
class MissView(Struct, frozen=True):
    """A task that is expected to miss its deadline."""

    project_url: Annotated[str, Tag("bd_project_url")] = ""
    task: Annotated[str, Tag("bd_task")] = ""
    deadline: Annotated[float, Tag("bd_deadline")] = 0.0
    end: Annotated[float | None, Tag("bd_end")] = None  # None if it is not expected to run


@record("bd_outlook")
class ResourceForecastView(Struct, frozen=True):
    """The forecast for the CPUs, or for one type of GPU."""

    resource: Annotated[str, Tag("bd_resource")] = ""
    instances: Annotated[int, Tag("bd_instances")] = 0
    busy_until: Annotated[float, Tag("bd_busy_until")] = 0.0  # when one first has no work
    spans: Annotated[tuple[SpanView, ...], Tag("bd_span")] = ()
    spans_until: Annotated[float, Tag("bd_spans_until")] = 0.0  # none that starts later is listed
    misses: Annotated[tuple[MissView, ...], Tag("bd_miss")] = ()  # the earliest deadlines first


@record("bd_forecast")
class ForecastView(Struct, frozen=True):
    """The answer to `bd_get_forecast`. It covers the tasks on hand, not those fetched later."""

    now: Annotated[float, Tag("bd_now")] = 0.0
    resources: Annotated[tuple[ResourceForecastView, ...], Tag("bd_outlook")] = ()


# History and statistics


@record("old_result")
class PastTask(Struct, frozen=True):
    """A task that has ended, as `get_old_results` and `bd_get_history` list it."""

    project_url: str
    result_name: str
    app_name: Text = ""
    exit_status: int = 0
    elapsed_time: float = 0.0
    cpu_time: float = 0.0
    completed_time: float = 0.0
    create_time: float = 0.0  # when the project acknowledged it; 0 until then
    bd_project_name: str = ""
    bd_app: str = ""  # the app's name for people
    bd_outcome: str = ""  # "finished", "failed" or "aborted"
    bd_error: str = ""
    bd_stderr: Cdata = ""  # the end of it, for a failure
    bd_received_time: float = 0.0
    bd_deadline: float = 0.0
    bd_error_wording: str = ""


def outcome_of(task: PastTask) -> str:
    """One of "finished", "failed" and "aborted". A stock client gives only the exit status."""
    if task.bd_outcome in ("finished", "failed", "aborted"):
        return task.bd_outcome
    status = task.exit_status
    return "aborted" if status in _ABORTS else "failed" if status else "finished"


@record("daily_statistics")
class DayFigures(Struct, frozen=True):
    day: float = 0.0  # the date, as its start in UTC. Our core counts by the local date
    user_total_credit: float = 0.0
    user_expavg_credit: float = 0.0
    host_total_credit: float = 0.0
    host_expavg_credit: float = 0.0
    bd_tasks: int = 0  # finished on this day
    bd_seconds: float = 0.0  # that tasks ran for on this day, finished or not


@record("project_statistics")
class ProjectStatistics(Struct, frozen=True):
    master_url: str = ""
    days: Annotated[tuple[DayFigures, ...], Tag("daily_statistics")] = ()
    bd_utc_offset: float = 0.0  # how far the clock that dates its days is ahead of UTC


# Graphics


@record("bd_fold")
class Fold(Struct, frozen=True):
    """A protein's fold: a chain on a square lattice, with a direction's letter for each bond."""

    sequence: str = ""
    fold: str = ""
    energy: int = 0
    best_energy: int = 0

    def sites(self) -> list[tuple[int, int]]:
        """Where each residue lies. Empty unless this is a chain that never crosses itself."""
        if not _SEQUENCE.fullmatch(self.sequence) or len(self.fold) != len(self.sequence) - 1:
            return []
        if max(abs(self.energy), abs(self.best_energy)) > 2 * len(self.sequence):
            return []
        sites = [(0, 0)]
        for letter in self.fold:
            (x, y), (right, down) = sites[-1], _STEPS.get(letter, (0, 0))
            sites.append((x + right, y + down))
        return sites if len(set(sites)) == len(sites) else []


@record("bd_graphics")
class GraphicsView(Struct, frozen=True):
    """The answer to `bd_get_graphics`: what a running task has to show."""

    has_program: bool = False
    fold: Fold | None = None


def published_fold(content: bytes) -> Fold | None:
    """The fold in an app's file, if it is a valid one."""
    if len(content) > MAX_FOLD_BYTES:
        return None
    try:
        found = json.loads(content)
        values = [found[name] for name in ("sequence", "fold", "energy", "best_energy")]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    if list(map(type, values)) != [str, str, int, int]:
        return None
    fold = Fold(*values)
    return fold if fold.sites() else None


# Temperatures, newer releases and the pictures of notices


@record("bd_vitals")
class LiveReadings(Struct, frozen=True):
    """The answer to `bd_get_vitals`: readings that change too often for the change feed."""

    now: Annotated[float, Tag("bd_now")] = 0.0
    cpu_temperature: Annotated[float | None, Tag("bd_cpu_temperature")] = None  # Celsius
    gpu_temperature: Annotated[float | None, Tag("bd_gpu_temperature")] = None


@record("newer")
class NewerVersion(Struct, frozen=True):
    """The loose elements that answer `get_newer_version`."""

    newer_version: Text = ""
    download_url: Text = ""


@record("bd_version_check")
class VersionCheck(Struct, frozen=True):
    """The answer to `bd_check_version`."""

    running: Annotated[str, Tag("bd_running")] = ""
    asked: Annotated[bool, Tag("bd_asked")] = False  # there was an address to ask
    newer: Annotated[str, Tag("bd_newer")] = ""
    download: Annotated[str, Tag("bd_download")] = ""


def pictures_in(sanitised: str) -> list[str]:
    """The URLs of a notice's pictures, which are links in its HTML until someone asks for them."""
    import html  # late: its table of entities takes half a megabyte in every idle manager

    found = dict.fromkeys(map(html.unescape, _LINK.findall(sanitised)))
    return list(filter(is_web_url, found))[:MOST_PICTURES]
