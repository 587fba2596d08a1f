"""The `boinc-reference-server` command."""
