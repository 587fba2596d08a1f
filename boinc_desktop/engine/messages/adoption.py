"""Taking over what the stock client left."""

from collections.abc import Mapping
from dataclasses import field

from ...model.files import Content
from ...model.keys import Key
from ...protocol.client_state import Account, ClientState
from . import Event, message


@message
class Adopt(Event):
    """Attach the accounts that are new, with what `stock` knows of them."""

    accounts: tuple[Account, ...]
    stock: ClientState | None = None
    contents: Mapping[Key, Content] = field(default_factory=dict)  # of the files found on disk
