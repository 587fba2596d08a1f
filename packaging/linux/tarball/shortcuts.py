"""Adds this copy of BOINC Desktop to your menu and your login, or takes it out again."""

import argparse
import os
import re
import sys
from pathlib import Path

SHARE = Path(__file__).resolve().parent
PROGRAM = str(SHARE.parent / "boinc-desktop")

sys.path.append(str(SHARE.parent / "lib"))

from platformdirs import user_data_path  # noqa: E402

from boinc_desktop.host.linux import autostart  # noqa: E402

ENTRY = user_data_path("applications") / "boinc-desktop.desktop"
ICON = user_data_path("icons") / "hicolor/scalable/apps/boinc-desktop.svg"


def add(at_login: bool) -> str:
    entry = (SHARE / ENTRY.name).read_text("utf-8")
    entry = re.sub(r"(?m)^TryExec=.*\n", "", entry)
    entry = re.sub(r"(?m)^Exec=\S+", lambda _: f"Exec={autostart.exec_value([PROGRAM])}", entry)
    for path, content in ((ICON, (SHARE / ICON.name).read_bytes()), (ENTRY, os.fsencode(entry))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    # An entry that is there already may lead to where this folder was, or to an older version.
    if at_login := at_login or _is_set_for_login():
        autostart.start_at_login([PROGRAM, "--tray"])
    also = ", and starts when you log in" if at_login else ""
    return f"BOINC Desktop is in your menu{also}. If you move this folder, add it again."


def remove() -> str:
    for path in (ENTRY, ICON, *([autostart.own_entry()] if _is_set_for_login() else [])):
        path.unlink(missing_ok=True)
    return "BOINC Desktop is out of your menu and your login. Your projects and tasks are kept."


def _is_set_for_login() -> bool:
    return autostart.own_entry().exists() and autostart.starts_at_login()


def main() -> None:
    parser = argparse.ArgumentParser(prog="shortcuts", description=__doc__)
    actions = parser.add_subparsers(dest="action", required=True)
    adding = actions.add_parser("add", help="put it in the menu; with --at-login, start it too")
    adding.add_argument("--at-login", action="store_true", help="start in the tray when you log in")
    actions.add_parser("remove", help="take it out of the menu and the login")
    options = parser.parse_args()
    try:
        print(add(options.at_login) if options.action == "add" else remove())
    except OSError as error:
        sys.exit(f"shortcuts: {error.filename}: {error.strerror}")


if __name__ == "__main__":
    main()
