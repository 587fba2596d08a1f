"""Taking over what the stock client left."""

from collections.abc import Mapping
from dataclasses import field

from ...model.files import Content
from ...model.keys import Key
from ...protocol.client_state import Account, ActiveTask, ClientState, Holdings
from . import Event, message


@message
class Slot:
    """What was found in the slot of one of the stock client's active tasks."""

    task: ActiveTask
    finish_status: int | None = None


@message
class Adopt(Event):
    """Attach the accounts that are new, with whatever `stock` knows of them."""

    accounts: tuple[Account, ...]
    stock: ClientState | None = None
    contents: Mapping[Key, Content] = field(default_factory=dict)  # of the files found on disk
    slots: Mapping[Key, Slot] = field(default_factory=dict)


@message
class ProjectAdopted(Event):
    """Follows the project's `ProjectAdded`, so every subject has its rows for it."""

    account: Account
    holdings: Holdings
    source: Adopt
