"""Widgets that know nothing of BOINC, and the theme."""
