"""An app's processes: its process group, and those that were seen below it before they left."""

import contextlib
import os
import signal

import psutil

from ..keeper import Usage


class Family:
    def __init__(self, head: int) -> None:
        self._head = head
        self._members = {psutil.Process(head)}
        self._times: dict[psutil.Process, float] = {}

    def freeze(self) -> None:
        self._signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)

    def kill(self) -> None:
        self._signal(signal.SIGKILL)

    def usage(self) -> Usage:
        """The system does not tell the time of ended children, so their last figures stay."""
        self._members = {each for each in self._members if each.is_running()}
        for process in list(self._members):
            with contextlib.suppress(psutil.Error):
                if process.pid == self._head or process.ppid() == 1:
                    self._members.update(process.children(recursive=True))
        resident = 0
        for process in self._members:
            with contextlib.suppress(psutil.Error), process.oneshot():
                self._times[process] = sum(process.cpu_times()[:2])
                resident += process.memory_info().rss
        return Usage(sum(self._times.values()), resident, 0)

    def _signal(self, number: int) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._head, number)
        for process in self._members:
            with contextlib.suppress(psutil.Error):
                process.send_signal(number)
