"""`python -m boinc_desktop.cli`, which is `boinc-desktop`."""

from .main import main

main(prog_name="boinc-desktop")
