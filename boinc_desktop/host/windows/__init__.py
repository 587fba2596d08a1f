"""Probes for Windows 10 and later.

All modules but `service_control` can be imported on any system, for the tests.
"""
