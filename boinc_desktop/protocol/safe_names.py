"""Checks the file names that a server sends, before they become paths.

With `windows`, which is the default, characters that Windows forbids are refused too.

A `/` is refused because an app could put a link where the subdirectory belongs.
"""

import re

MAX_PATH_BYTES = 255  # all that the stock client keeps
MAX_NAME_BYTES = 240  # leaves room for a suffix within a file system's 255

# The core keeps "%" for its own suffixes, and a control character would break a line of a list.
_FORBIDDEN = re.compile(r"\.\.|[%\x00-\x1f\x7f]")
_FORBIDDEN_ON_WINDOWS = re.compile(r'[\\:<>"|?*]')
# The volunteer's own settings live beside a project's files.
_RESERVED_FILES = frozenset({"app_config.xml", "app_info.xml"})
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.I | re.S)


def file_name_fault(name: str, windows: bool = True) -> str | None:
    """Why `name` cannot be a file in a project's directory; None if it can."""
    if found := re.search("[/<]", name):  # apps read a soft link only up to a "<"
        return f"the file name {name[:80]!r} contains {found[0]!r}"
    if name.lower() in _RESERVED_FILES:
        return f"the file name {name!r} is reserved for your own settings"
    return _length_fault(name, MAX_NAME_BYTES) or relative_path_fault(name, windows)


def _length_fault(name: str, most: int) -> str | None:
    if len(name.encode(errors="replace")) > most:
        return f"the file name {name[:80]!r} is longer than {most} bytes"
    return None


def relative_path_fault(path: str, windows: bool = True) -> str | None:
    """Why `path` cannot be a place inside a slot; None if it can."""
    if found := _FORBIDDEN.search(path) or (windows and _FORBIDDEN_ON_WINDOWS.search(path)):
        return f"the file name {path[:80]!r} contains {found[0]!r}"
    if fault := _length_fault(path, MAX_PATH_BYTES):
        return fault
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
