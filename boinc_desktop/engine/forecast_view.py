"""The forecast as user interfaces see it, made afresh and slice by slice."""

import math

from ..model.keys import Key
from ..model.plans import Job, Span
from ..policy.simulation import Future, Setting, simulate
from ..protocol.forecast import (
    FORECAST_SECONDS,
    ForecastView,
    MissView,
    ResourceForecast,
    SpanView,
)
from . import jobs
from .state import State

MOST_SPANS = 2000  # for each resource
MOST_MISSES = 200


def forecast_view(state: State, now: float) -> ForecastView:
    setting = jobs.setting_of(state, now)
    moving, stuck = jobs.queue(state, setting)
    future = simulate(moving, setting, state.forecast.value.urgent, detail=FORECAST_SECONDS)
    resources = []
    for resource, outlook in future.outlooks.items():
        spans = _joined([span for span in future.spans if span.job.kind.resource == resource])
        views = [_span_view(state, span, setting) for span in spans[: MOST_SPANS + 1]]
        until = now + FORECAST_SECONDS
        if len(views) > MOST_SPANS:
            until = min(until, views.pop().start)
        own = [job for job in moving + stuck if job.kind.resource == resource]
        resources.append(
            ResourceForecast(
                resource,
                outlook.instances,
                busy_until=setting.timetable.wall_time(now, outlook.covered),
                spans=tuple(view for view in views if view.start <= until),
                spans_until=until,
                misses=_misses(state, own, future, setting),
            )
        )
    return ForecastView(now, tuple(resources))


def _joined(spans: list[Span]) -> list[Span]:
    """Slices that follow each other are one stretch."""
    joined: list[Span] = []
    latest: dict[Key, int] = {}
    for span in sorted(spans, key=lambda span: span.start):
        index = latest.get(span.job.key)
        if index is not None and joined[index].end == span.start:
            joined[index] = joined[index]._replace(end=span.end)
        elif span.end > span.start:
            latest[span.job.key] = len(joined)
            joined.append(span)
    return joined


def _span_view(state: State, span: Span, setting: Setting) -> SpanView:
    key = span.job.key
    return SpanView(
        state.projects[key.project].url,
        key.name,
        setting.timetable.wall_time(setting.now, span.start, starting=True),
        setting.timetable.wall_time(setting.now, span.end),
        span.job.kind.width,
        state.tasks[key].result.report_deadline,
        urgent=key in state.forecast.value.urgent,
    )


def _misses(state: State, own: list[Job], future: Future, setting: Setting) -> tuple[MissView, ...]:
    def view(job: Job) -> MissView:
        end = future.ends.get(job.key)
        return MissView(
            state.projects[job.key.project].url,
            job.key.name,
            state.tasks[job.key].result.report_deadline,
            None if end is None else setting.timetable.wall_time(setting.now, end),
        )

    late = [job for job in own if job.hopeless or future.ends.get(job.key, -math.inf) > job.due_in]
    return tuple(map(view, sorted(late, key=lambda job: job.due_in)[:MOST_MISSES]))
