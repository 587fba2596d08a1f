"""What tests.support.processes reads from /proc elsewhere."""

import contextlib
import os

import psutil

from tests.support.processes import Process


def look(pid):
    with contextlib.suppress(psutil.Error):
        found = psutil.Process(pid)
        return Process(pid, found.ppid(), "", 0, sum(found.cpu_times()[:2]), found.create_time())
    return None


def descendants(root=None):
    with contextlib.suppress(psutil.Error):
        below = psutil.Process(root or os.getpid()).children(recursive=True)
        return [process for child in below if (process := look(child.pid))]
    return []


def listens_on(pid, port):
    with contextlib.suppress(psutil.Error):
        ends = psutil.Process(pid).net_connections("tcp")
        return any(end.status == psutil.CONN_LISTEN and end.laddr.port == port for end in ends)
    return False


_earlier = set()


def adopt_orphans():
    """Tests share this process here, so note what is not this one's to end."""
    _earlier.clear()
    _earlier.update((process.pid, process.started) for process in descendants())


def kill(process):
    with contextlib.suppress(psutil.Error):
        if (found := psutil.Process(process.pid)).create_time() == process.started:
            found.kill()


def kill_descendants():
    for process in descendants():
        if (process.pid, process.started) not in _earlier:
            kill(process)


def ended(process):
    now = look(process.pid)
    return now is None or now.started != process.started
