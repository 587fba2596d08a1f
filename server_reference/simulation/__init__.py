"""Simulated volunteers who work for the real scheduler and validator, on a virtual clock.

The database is a real SQLite one. Only HTTP, XML and the upload handler are left out. The
simulation knows which results are wrong, and the server does not.
"""
