"""Tables about this computer and the volunteer's settings."""

from ...model.config import ConfigFile, ProjectAppConfig, Setup, WebPrefs
from ...model.host import Allowance, Modes, Restraint
from ...model.launch import Isolation, Level
from ...model.life import ClockDoubt, Identity, Life
from ...model.machine import Machine, Readings
from ...model.usage import DayTraffic, Speeds, Uptime
from ...protocol.config import LogFlags, Options
from ...protocol.prefs import Prefs
from ..table import Tables


class ComputerTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.life = self._cell("life", Life(), stored=False)
        self.identity = self._cell("identity", Identity(), stored=True)
        self.clock_doubt = self._cell("clock_doubt", ClockDoubt(), stored=True)
        self.machine = self._cell("machine", Machine(), stored=True)
        self.readings = self._cell("readings", Readings(), stored=False)
        self.isolation = self._cell("isolation", Isolation(Level.NONE), stored=False)
        self.options = self._cell("options", Options(), stored=False)
        self.log_flags = self._cell("log_flags", LogFlags(), stored=False)
        self.prefs = self._cell("prefs", Prefs(), stored=False)
        self.modes = self._cell("modes", Modes(), stored=True)
        self.restraint = self._cell("restraint", Restraint(), stored=False)
        self.allowance = self._cell("allowance", Allowance(), stored=False)

        self.setup = self._cell("setup", Setup(), stored=False)
        self.config_files = self._table(
            "config_files", ConfigFile, lambda row: (row.project, row.name), stored=True
        )
        self.app_configs = self._table(
            "app_configs", ProjectAppConfig, lambda row: row.project, stored=True
        )
        self.web_prefs = self._cell("web_prefs", WebPrefs(), stored=True)

        self.uptime = self._cell("uptime", Uptime(), stored=True)
        self.traffic = self._table("traffic", DayTraffic, lambda row: row.day, stored=True)
        self.speeds = self._cell("speeds", Speeds(), stored=True)
