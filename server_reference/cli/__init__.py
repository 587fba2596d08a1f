"""The commands of `boinc-reference-server`."""
