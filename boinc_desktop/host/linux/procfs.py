"""Reading the small files of /proc and /sys, any of which may be absent or unreadable."""

from pathlib import Path

ROOT = Path("/")


def read_text(path: Path) -> str:
    """The file's text, stripped, or an empty string if it cannot be read."""
    try:
        return path.read_bytes().decode(errors="replace").strip("\0 \t\n")
    except OSError:
        return ""


def read_int(path: Path) -> int | None:
    try:
        return int(read_text(path))
    except ValueError:
        return None
