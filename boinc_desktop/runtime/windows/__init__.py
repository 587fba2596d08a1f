"""Runs and confines apps on Windows."""
