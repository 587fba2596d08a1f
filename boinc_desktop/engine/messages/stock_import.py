"""Events for importing the stock client's projects, tasks and files."""

from collections.abc import Mapping

from msgspec import Struct, field

from ...model.files import Content
from ...model.keys import Key
from ...model.projects import Takeover
from ...protocol.client_state import (
    ClientState,
    ManagerAddress,
    ManagerLogin,
    SavedActiveTask,
    SavedProjectItems,
    TrafficHistory,
)
from ...protocol.web_rpc import AccountFile
from . import Event
from .projects import AppInfoRead, StatisticsImported


class ImportedSlot(Struct, frozen=True):
    """What was found in the slot of one of the stock client's active tasks."""

    task: SavedActiveTask
    finish_status: int | None = None


class ImportedTrickle(Struct, frozen=True):
    """A trickle that its project has not acknowledged."""

    task: Key
    time: int
    data: bytes


class ImportedRecords(Struct, frozen=True):
    """What the stock client keeps outside its state file."""

    manager: tuple[ManagerAddress, ManagerLogin] | None = None
    traffic: TrafficHistory = TrafficHistory()
    statistics: tuple[StatisticsImported, ...] = ()
    own_apps: tuple[AppInfoRead, ...] = ()
    trickles: tuple[ImportedTrickle, ...] = ()


class ImportStock(Event, frozen=True):
    """Attach the accounts that are new, with whatever `stock` knows of them."""

    accounts: tuple[AccountFile, ...]
    stock: ClientState | None = None
    contents: Mapping[Key, Content] = field(default_factory=dict)  # of the files found on disk
    slots: Mapping[Key, ImportedSlot] = field(default_factory=dict)
    records: ImportedRecords = ImportedRecords()
    takeover: Takeover | None = None
    damage: tuple[str, ...] = ()  # what was wrong with its files, for the volunteer


class ProjectImported(Event, frozen=True):
    """Import a project's work. It follows `ProjectAdded`, so every table has its rows for it."""

    account: AccountFile
    holdings: SavedProjectItems
    source: ImportStock


class WorkImported(Event, frozen=True):
    """Import a project's totals. It follows each `TaskEnded`, which would add to them."""

    holdings: SavedProjectItems
    source: ImportStock


class StockSeen(Event, frozen=True):
    """The state of an imported directory now, which shows whether the stock client ran again."""

    directory: str
    fingerprint: str
    autostart_off: str = ""  # the command that would end its autostart, if that is still on
