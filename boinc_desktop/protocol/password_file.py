"""The files by which managers find a core and log in. Both sides must read them alike."""

import json

PORT_FILE = "gui_rpc_port"
PASSWORD_FILE = "gui_rpc_auth.cfg"


def password_in(data: bytes) -> str:
    """The password in the bytes of `PASSWORD_FILE`, as a manager sends it to the core.

    It is never shown, so a byte that is not Unicode is only escaped. That spares every manager the
    40 ms and 3 MB of the library behind `text_files`.
    """
    return first_line(data.decode(json.detect_encoding(data), "backslashreplace"))


def first_line(text: str) -> str:
    """The first line that is not blank."""
    return text.strip().partition("\n")[0].strip()
