"""The files by which managers find a core and log in. Both sides must read them alike."""

from .text_files import decode_file

PORT_FILE = "gui_rpc_port"
PASSWORD_FILE = "gui_rpc_auth.cfg"


def password_in(data: bytes) -> str:
    """The password in the bytes of `PASSWORD_FILE`: its first line that is not blank."""
    return decode_file(data).strip().partition("\n")[0].strip()
