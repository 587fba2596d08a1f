"""A small BOINC project server."""
