"""Tables about what runs and what is asked for."""

from ...model.fetch import Ask, Drought
from ...model.tasks import EarlyExits, Run, Sample
from ..table import Tables


class PlanTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.runs = self._table("runs", Run, lambda row: row.key, stored=False)
        self.samples = self._table("samples", Sample, lambda row: row.key, stored=False)
        self.early_exits = self._table("early_exits", EarlyExits, lambda r: r.key, stored=False)
        self.asks = self._table("asks", Ask, lambda row: row.project, stored=False)
        self.droughts = self._table(
            "droughts", Drought, lambda row: (row.project, row.resource), stored=True
        )
