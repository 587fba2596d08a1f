"""Probes of this computer, one file per operating system."""
