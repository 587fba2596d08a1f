"""The table about the stock client."""

from ...model.adoption import Takeover
from ..table import Tables


class AdoptionTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.takeovers = self._table("takeovers", Takeover, lambda row: row.directory, stored=True)
