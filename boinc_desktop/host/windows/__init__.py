"""Probes for Windows 10 and later. The modules import on any system, for the tests."""
