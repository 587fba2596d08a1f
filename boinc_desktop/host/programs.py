"""The programs that are running, under the names that `exclusive_app` matches."""

import contextlib
import os
import sys

import psutil


def process_names() -> dict[int, str]:
    """The name of every process, by pid."""
    if sys.platform == "win32":
        from .windows.processes import processes

        return {pid: process.name for pid, process in processes().items()}
    return {each.pid: each.info["name"] or "" for each in psutil.process_iter(["name"])}


def running_programs() -> list[str]:
    """The names of this user's programs, to offer as exclusive apps.

    Those with the most memory come first, since they are the ones worth making way for.
    """
    names, user = process_names(), psutil.Process().username()
    sizes: dict[str, int] = {}
    for pid, name in names.items():
        with contextlib.suppress(psutil.Error, OSError), (process := psutil.Process(pid)).oneshot():
            if name != names.get(os.getpid()) and process.username() == user and process.cmdline():
                sizes[name] = sizes.get(name, 0) + process.memory_info().rss
    return sorted(sizes, key=lambda name: -sizes[name])
