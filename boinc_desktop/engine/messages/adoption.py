"""Taking over what the stock client left."""

from collections.abc import Mapping

from msgspec import Struct, field

from ...model.adoption import Takeover
from ...model.files import Content
from ...model.keys import Key
from ...protocol.accounts import AccountFile
from ...protocol.client_state import (
    ActiveTask,
    ClientState,
    Holdings,
    ManagerAddress,
    ManagerLogin,
    TrafficHistory,
)
from . import Event
from .extras import AppInfoRead, StatisticsAdopted


class Slot(Struct, frozen=True):
    """What was found in the slot of one of the stock client's active tasks."""

    task: ActiveTask
    finish_status: int | None = None


class Letter(Struct, frozen=True):
    """A trickle that its project has not acknowledged."""

    task: Key
    time: int
    data: bytes


class Records(Struct, frozen=True):
    """What the stock client keeps outside its state file."""

    manager: tuple[ManagerAddress, ManagerLogin] | None = None
    traffic: TrafficHistory = TrafficHistory()
    statistics: tuple[StatisticsAdopted, ...] = ()
    own_apps: tuple[AppInfoRead, ...] = ()
    letters: tuple[Letter, ...] = ()


class Adopt(Event, frozen=True):
    """Attach the accounts that are new, with whatever `stock` knows of them."""

    accounts: tuple[AccountFile, ...]
    stock: ClientState | None = None
    contents: Mapping[Key, Content] = field(default_factory=dict)  # of the files found on disk
    slots: Mapping[Key, Slot] = field(default_factory=dict)
    records: Records = Records()
    takeover: Takeover | None = None
    damage: tuple[str, ...] = ()  # what was wrong with its files, for the volunteer


class ProjectAdopted(Event, frozen=True):
    """Follows the project's `ProjectAdded`, so every subject has its rows for it."""

    account: AccountFile
    holdings: Holdings
    source: Adopt


class WorkAdopted(Event, frozen=True):
    """Follows the `TaskEnded` of each task that came already finished."""

    holdings: Holdings
    source: Adopt


class StockSeen(Event, frozen=True):
    """How things stand in a directory that was taken over."""

    directory: str
    fingerprint: str
    autostart_off: str = ""  # the command that would end its autostart, if that is still on
