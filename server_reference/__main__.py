from .cli import main

main(prog_name="boinc-reference-server")
