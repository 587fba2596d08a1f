"""Reading the small files of /proc and /sys, any of which may be absent or refuse."""

from pathlib import Path

ROOT = Path("/")


def text(path: Path) -> str:
    try:
        return path.read_bytes().decode(errors="replace").strip("\0 \t\n")
    except OSError:
        return ""


def number(path: Path) -> int | None:
    try:
        return int(text(path))
    except ValueError:
        return None
