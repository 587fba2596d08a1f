"""What the command line and the demo tell the manager when they open it. It imports no Qt."""

import re
from pathlib import Path

from msgspec import Struct

_HOST = re.compile(r"[\w.%:-]{1,253}")
_WITH_PORT = re.compile(r"(?:\[(.+)\]|([^:]+)):([0-9]{1,5})")


class Invitation(Struct, frozen=True):
    """The demo's second project and account manager, and the login that is good for both."""

    project: str
    manager: str
    email: str
    password: str


class ManagerOptions(Struct, frozen=True):
    data_dir: Path
    host: str | None = None  # with `port`, a core to open in place of the directory's
    port: int | None = None
    in_tray: bool = False
    start_core: bool = True
    guest: bool = False  # for the demo: it starts no core and saves no settings
    invitation: Invitation | None = None

    @property
    def local(self) -> bool:
        return self.host is None and self.port is None


def split_address(text: str, port: int | None) -> tuple[str, int | None]:
    """The host and port in "attic" or "attic:31417". Raises ValueError if it names no host."""
    host = text.strip()
    if both := _WITH_PORT.fullmatch(host):
        host, port = both[1] or both[2], int(both[3])
    host = host.strip("[]")
    if (
        not _HOST.fullmatch(host)
        or host.count(":") == 1
        or not (port is None or 0 < port < 1 << 16)
    ):
        raise ValueError(text)
    return host, port
