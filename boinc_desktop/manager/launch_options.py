"""What the command line and the demo tell the manager when they open it. It imports no Qt."""

from pathlib import Path

from msgspec import Struct

from ..control.computers import Computer


class Invitation(Struct, frozen=True):
    """The demo's second project and account manager, and the login that is good for both."""

    project: str
    manager: str
    email: str
    password: str


class ManagerOptions(Struct, frozen=True):
    data_dir: Path
    computer: Computer | None = None  # a core to open in place of the directory's
    in_tray: bool = False
    start_core: bool = True
    guest: bool = False  # for the demo: it starts no core and saves no settings
    invitation: Invitation | None = None

    @property
    def local(self) -> bool:
        return self.computer is None
