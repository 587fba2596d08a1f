"""The `boinc-desktop` command."""
