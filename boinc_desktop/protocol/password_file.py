"""`gui_rpc_auth.cfg`, which a core and its managers must read alike."""

from .handwritten import decode_file


def password_in(data: bytes) -> str:
    """The first line that is not blank."""
    return decode_file(data).strip().partition("\n")[0].strip()
