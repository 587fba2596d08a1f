"""The programs that this user is running, under the names that `exclusive_app` matches."""

import contextlib

import psutil


def running_programs() -> list[str]:
    """The largest first, since those are the ones worth making way for."""
    me = psutil.Process()
    sizes: dict[str, int] = {}
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error), process.oneshot():
            name = process.name()
            if name != me.name() and process.username() == me.username() and process.cmdline():
                sizes[name] = sizes.get(name, 0) + process.memory_info().rss
    return sorted(sizes, key=lambda name: -sizes[name])
