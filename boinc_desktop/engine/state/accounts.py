"""Tables about the account manager, and about what has been done."""

from ...model.account_manager import AccountManager, Hunger, ManagerCall
from ...model.records import Day, Past, Tally
from ...protocol.scheduler import Keywords
from ..table import Tables


class AccountTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.manager = self._cell("manager", AccountManager(), stored=True)
        self.manager_call = self._cell("manager_call", ManagerCall(), stored=False)
        self.hunger = self._cell("hunger", Hunger(), stored=False)
        self.keywords = self._cell("keywords", Keywords(), stored=True)

        self.history = self._table("history", Past, lambda row: row.key, stored=True)
        self.tallies = self._table("tallies", Tally, lambda row: row.project, stored=True)
        self.days = self._table("days", Day, lambda r: (r.project, r.figures.day), stored=True)
        self.days_of = self.days.index(lambda day: [day.project])
