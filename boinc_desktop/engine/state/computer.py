"""Tables about this computer and the volunteer's settings."""

from ...model.host import Allowance, Modes
from ...model.launch import Isolation, Level
from ...model.life import Identity, Life
from ...model.machine import Machine, Readings
from ...protocol.config import Options
from ...protocol.prefs import Prefs
from ..table import Tables


class ComputerTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.life = self._cell("life", Life(), stored=False)
        self.identity = self._cell("identity", Identity(), stored=True)
        self.machine = self._cell("machine", Machine(), stored=False)
        self.readings = self._cell("readings", Readings(), stored=False)
        self.isolation = self._cell("isolation", Isolation(Level.NONE), stored=False)
        self.options = self._cell("options", Options(), stored=False)
        self.prefs = self._cell("prefs", Prefs(), stored=False)
        self.modes = self._cell("modes", Modes(), stored=True)
        self.allowance = self._cell("allowance", Allowance(), stored=False)
