"""Lets a task of the account without a network talk to itself, and to no other local service.

Windows gives no task a loopback of its own, and a filter cannot tell who listens at a connection's
other end. An app connects as soon as it listens, as for `socketpair`, so its port cannot be opened
afterwards. Hence all TCP ports are open but those on which others listen, and that list is renewed
every second. A service that has just begun to listen can be reached until then; Windows then cuts
the connection. Over UDP, where others' ports keep changing, only the task's own are open.
"""

import contextlib
import functools
import socket
import threading
import time
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

import psutil

from . import firewall
from .firewall import Rule

TCP, UDP = socket.IPPROTO_TCP, socket.IPPROTO_UDP

_listing = threading.Lock()


class Listener(NamedTuple):
    protocol: int
    port: int
    pid: int | None


class Loopback:
    """The filters of one task. They go when this is closed, or the core dies."""

    def __init__(self, logon_sid: str, pids: Callable[[], Collection[int]]) -> None:
        self._pids, self._second = pids, int(time.monotonic())
        self._rules = rules_for(listeners(), pids())
        self._filters = firewall.DynamicFilters(logon_sid)
        try:
            self._filters.replace(self._rules)
        except OSError:
            self.close()
            raise

    def renew(self) -> None:
        """Follow the listeners, at most once a second. What fails is tried again the next time."""
        if (second := int(time.monotonic())) == self._second:
            return
        self._second = second
        with contextlib.suppress(OSError):
            with _listing:
                found = _listeners_in(second)
            if (rules := rules_for(found, self._pids())) != self._rules:
                self._filters.replace(rules)
                self._rules = rules

    def close(self) -> None:
        self._filters.close()


def listeners() -> list[Listener]:
    return [
        Listener(UDP if each.type == socket.SOCK_DGRAM else TCP, each.laddr.port, each.pid)
        for each in psutil.net_connections("inet")
        if each.laddr and (each.type == socket.SOCK_DGRAM or each.status == psutil.CONN_LISTEN)
    ]


@functools.lru_cache(maxsize=1)
def _listeners_in(second: int) -> list[Listener]:
    """One listing for all tasks."""
    return listeners()


def rules_for(found: Iterable[Listener], pids: Collection[int]) -> list[Rule]:
    """The rules for the task with these processes.

    A port on which both it and another listen, at different addresses, is closed.
    """
    own: dict[int, set[int]] = {TCP: set(), UDP: set()}
    others: dict[int, set[int]] = {TCP: set(), UDP: set()}
    for protocol, port, pid in found:
        (own if pid in pids else others)[protocol].add(port)
    rules = [Rule(permit=True, inbound=True), Rule(permit=True, protocol=TCP)]
    if closed := others[TCP]:
        rules.append(Rule(permit=False, protocol=TCP, ports=frozenset(closed)))
    if opened := own[UDP] - others[UDP]:
        rules.append(Rule(permit=True, protocol=UDP, ports=frozenset(opened)))
    return rules
