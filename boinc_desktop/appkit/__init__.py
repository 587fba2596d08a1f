"""For science apps written in Python. Needs only the standard library of Python 3.9 or later.

It does for them what `api/boinc_api.cpp` does for apps in C++, and works with any BOINC client.
"""

from .task import Task, run

__all__ = ["Task", "run"]
