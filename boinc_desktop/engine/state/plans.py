"""Tables about what runs and what is asked for."""

from ...model.fetch import Ask, Drought, Supply
from ...model.plans import Briefing, Forecast, Kind, Pace, Plan, Standing
from ...model.tasks import EarlyExits, FailureStreak, Phase, Run, Sample, Trial
from ..table import Tables


def _seating(run: Run) -> object:
    """A task whose fate is decided stands in nobody's way, unless it still holds a GPU."""
    if run.phase is Phase.COLLECTING or (run.phase is Phase.ABORTING and not run.devices):
        return None
    return run.phase, run.devices, run.slice_ends, run.filler


class PlanTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.runs = self._table("runs", Run, lambda row: row.key, stored=False)
        self.run_seating = self.runs.aspect(_seating)
        self.run_sizes = self.runs.aspect(lambda run: (run.memory, run.swap))
        self.samples = self._table("samples", Sample, lambda row: row.key, stored=False)
        self.early_exits = self._table("early_exits", EarlyExits, lambda r: r.key, stored=False)

        self.failure_streaks = self._table(
            "failure_streaks", FailureStreak, lambda row: row.version, stored=True
        )
        self.trials = self._table("trials", Trial, lambda row: row.version, stored=False)
        self.foreign_slots = self._cell("foreign_slots", frozenset[int](), stored=False)
        # Counts of changes to the tasks, so that a checkpoint, which is neither, starts no plan.
        self.queue_steps = self._cell("queue_steps", 0, stored=False)  # that bear on what runs
        self.queue_exits = self._cell("queue_exits", 0, stored=False)  # after a task has run
        self.queue_upsets = self._cell("queue_upsets", 0, stored=False)  # that no forecast foresaw

        self.paces = self._table("paces", Pace, lambda row: row.version, stored=True)
        self.kinds = self._table("kinds", Kind, lambda row: row.key, stored=False)
        self.kinds_for = self.kinds.index(lambda kind: [(kind.key.project, kind.resource)])
        self.standings = self._table(
            "standings", Standing, lambda row: (row.project, row.resource), stored=True
        )
        self.forecast = self._cell("forecast", Forecast(), stored=False)
        self.plan = self._cell("plan", Plan(), stored=False)
        self.briefing = self._cell("briefing", Briefing(), stored=False)
        self.memory_short = self._cell("memory_short", False, stored=False)
        self.memory_seated = self._cell("memory_seated", 0.0, stored=False)  # by the last plan
        self.memory_upsets = self._cell("memory_upsets", 0, stored=False)

        self.disk_full = self._cell("disk_full", False, stored=False)
        self.asks = self._table("asks", Ask, lambda row: row.project, stored=False)
        self.droughts = self._table(
            "droughts", Drought, lambda row: (row.project, row.resource), stored=True
        )
        self.supplies = self._table(
            "supplies", Supply, lambda row: (row.project, row.resource), stored=True
        )
