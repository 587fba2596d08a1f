"""The records of remote access: GUI RPC inside TLS, between computers that have been paired.

A "key" is the SHA-256 of a self-signed certificate, in hexadecimal. A "device" is a user's manager
and command line on another computer. `pairing/exchange.py` describes how the two sides meet.
"""

import re
from typing import Annotated

from msgspec import Struct

from .codec import Tag, record
from .xml_reader import printable

REMOTE_PORT = 31430  # clear of the ports just above 31416, where people put further clients
MDNS_PORT = 5353
SERVICE_TYPE = "_boinc-desktop._tcp.local."  # its TXT record has `name` and `key`
KEY = re.compile("[0-9a-f]{64}")
CODE_DIGITS = 8
LONGEST_NAME = 60


@record("bd_device")
class DeviceView(Struct, frozen=True):
    """A device that may control this computer. Times are Unix times, by this computer's clock."""

    name: str = ""
    key: str = ""
    address: str = ""  # that it last came from
    paired_at: float = 0.0
    last_seen: float = 0.0
    connected: bool = False


@record("bd_remote")
class RemoteStatus(Struct, frozen=True):
    """The answer to `bd_get_remote`, and to the operations that change remote access."""

    enabled: bool = False
    fault: str = ""  # why it does not work
    fault_wording: str = ""
    name: str = ""
    key: str = ""  # this and the next four are known only while it listens
    port: int = 0
    addresses: Annotated[tuple[str, ...], Tag("address")] = ()
    announced: bool = False  # by mDNS
    code_seconds: float = 0.0  # for which the last code still works
    devices: Annotated[tuple[DeviceView, ...], Tag("bd_device")] = ()
    unencrypted: bool = False  # the stock protocol lets other computers in now
    unencrypted_at_restart: bool = False  # and whether it will after the next start


@record("bd_code")
class PairingCode(Struct, frozen=True):
    """The answer to `bd_new_code`."""

    code: str = ""  # as it is shown
    seconds: float = 0.0


@record("bd_pairing")
class PairingMessage(Struct, frozen=True):
    """The arguments or the answer of one step of pairing. All but `name` are in hexadecimal."""

    key: str = ""
    message: str = ""  # of SPAKE2
    proof: str = ""
    certificate: str = ""
    name: str = ""


def plain_name(text: str) -> str:
    """A name from a peer or a file, as one short line without control characters."""
    return " ".join(printable(text[: 8 * LONGEST_NAME]).split())[:LONGEST_NAME].strip()
