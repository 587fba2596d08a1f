"""What lasts of remote access over restarts: whether it is on, its port, and the paired devices."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ...engine.messages import Refusal
from ...protocol import templates
from ...protocol.remote_access import REMOTE_PORT
from ...protocol.wording import os_error_text
from ...runtime.files import write_atomically

SETTINGS_FILE = "remote_access.json"
KEY_FILE = "remote_key.pem"


class Device(Struct, frozen=True):
    name: str
    certificate: bytes
    address: str
    paired_at: float
    last_seen: float


class Settings(Struct, frozen=True):
    enabled: bool = False
    port: Annotated[int, Meta(gt=0, lt=1 << 16)] = REMOTE_PORT
    devices: dict[str, Device] = {}  # by key

    def with_device(self, key: str, device: Device) -> Settings:
        return replace(self, devices=self.devices | {key: device})


def load(root: Path) -> Settings:
    path = root / SETTINGS_FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=Settings)
    except FileNotFoundError:
        return Settings()
    except (OSError, ValueError, RecursionError) as error:
        raise unusable(path, error) from None


def save(root: Path, settings: Settings) -> None:
    path = root / SETTINGS_FILE
    try:
        write_atomically(path, msgspec.json.format(msgspec.json.encode(settings)), 0o600)
    except OSError as error:
        raise Refusal(templates.CANNOT_WRITE(file=path, cause=os_error_text(error))) from None


def unusable(path: Path, error: Exception) -> Refusal:
    """The refusal for a file that cannot be opened, or whose content is wrong."""
    if isinstance(error, OSError):
        return Refusal(templates.FILE_UNUSABLE_NOTICE(file=path, cause=os_error_text(error)))
    return Refusal(templates.PASSWORDS_DAMAGED(file=path))
