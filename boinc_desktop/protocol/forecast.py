"""The answer to `bd_get_forecast`: what the core expects to run, and when."""

from typing import Annotated

from msgspec import Struct

from .codec import Tag, record

FORECAST_SECONDS = 86_400.0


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
    """A task that is expected to miss its deadline even so."""

    project_url: Annotated[str, Tag("bd_project_url")] = ""
    task: Annotated[str, Tag("bd_task")] = ""
    deadline: Annotated[float, Tag("bd_deadline")] = 0.0
    end: Annotated[float | None, Tag("bd_end")] = None  # None if it is not expected to run


@record("bd_outlook")
class ResourceForecast(Struct, frozen=True):
    """For the CPUs, or for one type of GPU."""

    resource: Annotated[str, Tag("bd_resource")] = ""
    instances: Annotated[int, Tag("bd_instances")] = 0
    busy_until: Annotated[float, Tag("bd_busy_until")] = 0.0  # when one first has no work
    spans: Annotated[tuple[SpanView, ...], Tag("bd_span")] = ()
    spans_until: Annotated[float, Tag("bd_spans_until")] = 0.0  # none that starts later is listed
    misses: Annotated[tuple[MissView, ...], Tag("bd_miss")] = ()  # the earliest deadlines first


@record("bd_forecast")
class ForecastView(Struct, frozen=True):
    """It covers the work in hand, and nothing that may be fetched later."""

    now: Annotated[float, Tag("bd_now")] = 0.0
    resources: Annotated[tuple[ResourceForecast, ...], Tag("bd_outlook")] = ()
