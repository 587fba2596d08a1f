"""Keeps one computer's overview up to date, on its link's feed thread."""

import time
from collections.abc import Callable
from datetime import date
from itertools import chain

from msgspec.structs import replace

from ...control.client import Client
from ...control.errors import ControlError, Unreachable
from ...control.extensions import live_readings
from ...control.overview import Description, Facts, Overview, describe, overview_of, read_health
from ...control.replica import Replica
from ...control.status import Formats
from ...control.turns import turn
from ...protocol.codes import TaskState
from ..text.format import moment, number
from ..text.status import Summary

# Seconds between two readings, if nothing calls for one sooner.
_DESCRIPTION_EVERY, _HEALTH_EVERY, _TEMPERATURES_EVERY, _OVERVIEW_EVERY = 3600.0, 300.0, 30.0, 20.0
_SEEN_EVERY = 60.0
# Between two readings of the health, which may cost the core a forecast: so many times the last.
_REST_FACTOR, _LEAST_GAP, _LONGEST_GAP = 20, 2.0, 30.0
_FAILED = (TaskState.COMPUTE_ERROR, TaskState.UPLOAD_FAILED)
_FORMATS = Formats(number, lambda when: moment(when, time.time()))


class OverviewReader:
    """For one connection. Most calls of `after` ask the client nothing, and compute nothing."""

    def __init__(self, core: Client, ours: bool, remote: bool) -> None:
        self._core, self._ours, self._remote = core, ours, remote
        self._facts = Facts(Description(ours=ours))
        self.overview = Overview(self._facts.description)
        self._read_at: dict[str, float] = {}
        self._health_signs: object = None
        self._overview_signs: object = None
        self._health_gap, self._failures_seen = _LEAST_GAP, 0

    def after(
        self, replica: Replica, summary: Summary, clock_offset: float, temperatures: bool
    ) -> Overview:
        """The overview for a new replica. Reading `temperatures` may wake a sleeping GPU."""
        core = self._core
        self._read_health(replica, clock_offset)
        if self._due("description", _DESCRIPTION_EVERY):
            self._read("description", lambda: describe(core, self._facts.health, self._ours))
        if temperatures and self._ours and self._due("readings", _TEMPERATURES_EVERY):
            self._read("readings", lambda: live_readings(core))
        facts, tasks = self._facts, replica.tasks.all
        if self._remote and core.observations and self._due("seen", _SEEN_EVERY):
            core.observations.note_seen(facts.description)
        signs = facts, summary.headline, replica.status, replica.projects.all, len(tasks)
        if self._due("overview", _OVERVIEW_EVERY) or signs != self._overview_signs:
            self._overview_signs = signs
            with turn():
                self.overview = overview_of(replica, facts, time.time(), _FORMATS, clock_offset)
        return self.overview

    def _read_health(self, replica: Replica, clock_offset: float) -> None:
        health, projects, tasks = self._facts.health, replica.projects.all.values(), replica.tasks
        # Neither client counts every failed transfer among a project's errors.
        touched = chain(tasks.added, tasks.changed)
        self._failures_seen += sum(tasks.all[key].state in _FAILED for key in touched)
        signs = (
            date.today(),
            self._failures_seen,
            sum(project.njobs_error for project in projects),
            sum(project.njobs_success for project in projects) if health.failures.streak else 0,
        )
        if self._due("health", _HEALTH_EVERY if signs == self._health_signs else self._health_gap):
            self._health_signs, began = signs, time.monotonic()
            self._read("health", lambda: read_health(self._core, clock_offset))
            took = time.monotonic() - began
            self._health_gap = min(max(_LEAST_GAP, took * _REST_FACTOR), _LONGEST_GAP)

    def _read(self, fact: str, read: Callable[[], object]) -> None:
        """A fact that the client does not give keeps its value, and the connection goes on."""
        try:
            self._facts = replace(self._facts, **{fact: read()})
        except Unreachable:
            raise
        except ControlError:
            pass

    def _due(self, what: str, every: float) -> bool:
        now = time.monotonic()
        if due := what not in self._read_at or now - self._read_at[what] >= every:
            self._read_at[what] = now
        return due
