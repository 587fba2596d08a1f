"""`python -m server_reference`, the same as `boinc-reference-server`."""

from .cli.main import main

main(prog_name="boinc-reference-server")
