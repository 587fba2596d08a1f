"""This user's key, by which paired computers know the manager and the command line."""

import functools
import ssl
from pathlib import Path

from ..pairing.keys import Identity, client_context
from ..protocol import templates
from ..protocol.wording import os_error_text
from ._user_files import changing, damaged, path_of
from .errors import ControlError

_KEY_FILE = "device_key.pem"


def own_identity() -> tuple[Identity, ssl.SSLContext]:
    """The key, which is made on first use, and a TLS context that shows it."""
    path = path_of(_KEY_FILE)
    try:
        if not path.exists():
            with changing(path):
                Identity(path)
        return _loaded(path, path.read_bytes())
    except ValueError:
        raise damaged(path) from None
    except OSError as error:
        raise ControlError(templates.CANNOT_READ(file=path, cause=os_error_text(error))) from None


@functools.lru_cache(maxsize=1)
def _loaded(path: Path, content: bytes) -> tuple[Identity, ssl.SSLContext]:
    """Kept for as long as the file has this `content`, since loading costs more than connecting."""
    identity, context = Identity(path), client_context()
    identity.load_into(context)
    return identity, context
