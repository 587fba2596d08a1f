"""Which names from a server may become paths."""

import re

MAX_NAME_BYTES = 240  # leaves room for a suffix within a file system's 255

_FORBIDDEN = re.compile(r'\.\.|[%\\:<>"|?*\x00-\x1f\x7f]')
# The volunteer's own settings live beside a project's files.
_RESERVED_FILES = frozenset({"app_config.xml", "app_info.xml"})
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.I | re.S)


def file_name_fault(name: str) -> str | None:
    """Why `name` cannot be a file in a project's directory; None if it can."""
    if "/" in name:
        return f"the file name {name[:80]!r} contains '/'"
    if name.lower() in _RESERVED_FILES:
        return f"the file name {name!r} is reserved for your own settings"
    return relative_path_fault(name)


def relative_path_fault(path: str) -> str | None:
    """Why `path` cannot be a place inside a slot; None if it can."""
    if found := _FORBIDDEN.search(path):
        return f"the file name {path[:80]!r} contains {found[0]!r}"
    if len(path.encode(errors="replace")) > MAX_NAME_BYTES:
        return f"the file name {path[:80]!r} is longer than {MAX_NAME_BYTES} bytes"
    if path.startswith("/") or path.rpartition("/")[2] in ("", "."):
        return f"{path!r} is not the name of a file"
    return None


def windows_fault(path: str) -> str | None:
    """Why an app on Windows could not open `path`, though one elsewhere could."""
    for part in path.split("/"):
        if _DEVICE.fullmatch(part):
            return f"Windows reserves the file name {part[:80]!r} for a device"
        if part.endswith((".", " ")) and part != ".":
            return f"Windows cannot have the file name {part[:80]!r}, as it ends in {part[-1]!r}"
    return None
