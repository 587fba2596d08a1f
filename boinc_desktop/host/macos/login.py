"""Starting with the desktop, through a launch agent."""

import plistlib
from collections.abc import Sequence
from pathlib import Path

_LABEL = "org.boinc-desktop.manager"


def starts_at_login() -> bool:
    return _agent().exists()


def start_at_login(command: Sequence[str] | None) -> None:
    """None turns it off. It may raise `OSError`."""
    path = _agent()
    if command is None:
        path.unlink(missing_ok=True)
        return
    job = {"Label": _LABEL, "ProgramArguments": list(command), "RunAtLoad": True}
    job |= {"LimitLoadToSessionType": "Aqua", "AbandonProcessGroup": True}
    path.parent.mkdir(parents=True, exist_ok=True)
    (draft := path.with_suffix(".new")).write_bytes(plistlib.dumps(job))
    draft.replace(path)


def _agent() -> Path:
    return Path.home() / "Library/LaunchAgents" / f"{_LABEL}.plist"
