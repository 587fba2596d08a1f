"""BOINC Desktop: a volunteer-computing app that works with BOINC projects."""

__version__ = "0.1.0"

APP_NAME = "BOINC Desktop"
