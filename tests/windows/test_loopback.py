"""A task without a network reaches its own ports, and no others.

Wine has no filter engine, and a real one takes an administrator. So a stand-in receives our calls,
and applies the filters as Microsoft's documentation says. In a service install, the start-up test
tries the real ones.
"""

import ctypes
import os
import socket
import uuid
from collections import defaultdict

import pytest

from boinc_desktop.runtime.windows import firewall, loopback, security
from boinc_desktop.runtime.windows.loopback import TCP, UDP, Listener

FIELDS = {"632ce23b": "loopback", "3971ef2b": "protocol", "c35a604d": "port"}
CONNECT, ACCEPT = "c38d57d1", "e1cd9fe7"
TASK, OTHER, SID = 100, 200, security.synthetic_sid("logon")


def name_of(guid):
    return uuid.UUID(bytes_le=bytes(guid)).hex[:8]


class Engine:
    def __init__(self):
        self.filters, self.busy = {}, False

    def __call__(self, name, *arguments, allow=0):
        name = name.removeprefix("fwpuclnt.Fwpm")
        if name == "TransactionBegin0" and self.busy:
            raise TimeoutError
        if name == "FilterAdd0":
            added, conditions = arguments[1], defaultdict(set)
            for each in added.filterCondition[: added.numFilterConditions]:
                if field := FIELDS.get(name_of(each.fieldKey)):
                    conditions[field].add(each.conditionValue.content)
            verdict = added.weight.content, added.action == 0x1002
            self.filters[bytes(added.key)] = name_of(added.layerKey), conditions, verdict
        elif name == "FilterDeleteByKey0":
            self.filters.pop(bytes(arguments[1]), None)

    def permits(self, port, protocol=TCP, layer=CONNECT, loopback=1):
        packet = {"loopback": loopback, "protocol": protocol, "port": port}
        return max(
            verdict
            for at, conditions, verdict in self.filters.values()
            if at == layer and all(packet[field] in values for field, values in conditions.items())
        )[1]


@pytest.fixture
def engine(monkeypatch):
    monkeypatch.setattr(firewall, "call_for_code", engine := Engine())
    monkeypatch.setattr(firewall, "_close", lambda handle: None)
    firewall.block(security.synthetic_sid("account"))
    return engine


@pytest.fixture
def listening(monkeypatch):
    monkeypatch.setattr(loopback, "listeners", lambda: found)
    found = [Listener(TCP, 31416, OTHER), Listener(UDP, 53, OTHER)]
    return found


def a_second_later(task):
    task._second -= 1
    loopback._listeners_in.cache_clear()
    task.renew()


def test_a_task_can_connect_at_once_to_a_port_that_it_opens_but_to_no_service(engine, listening):
    assert not engine.permits(50000)
    loopback.Loopback(SID, lambda: [TASK])
    assert engine.permits(50000) and engine.permits(50001, layer=ACCEPT)
    assert not engine.permits(31416) and not engine.permits(53, UDP)
    assert not engine.permits(50000, loopback=0)
    assert not engine.permits(50000, layer=ACCEPT, loopback=0)


def test_the_filters_follow_who_listens(engine, listening):
    task = loopback.Loopback(SID, lambda: [TASK])
    listening[:] = [Listener(TCP, 8080, OTHER), Listener(TCP, 29500, TASK), Listener(UDP, 9, TASK)]
    engine.busy = True
    a_second_later(task)
    assert not engine.permits(31416)
    engine.busy = False
    a_second_later(task)
    assert [engine.permits(port) for port in (8080, 29500, 31416)] == [False, True, True]
    assert engine.permits(9, UDP) and not engine.permits(10, UDP)


def test_listening_at_another_address_does_not_open_a_services_port(engine, listening):
    listening += Listener(TCP, 31416, TASK), Listener(UDP, 53, TASK)
    loopback.Loopback(SID, lambda: [TASK])
    assert not engine.permits(31416) and not engine.permits(53, UDP)


def test_listeners_are_found_with_their_processes():
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert Listener(TCP, server.getsockname()[1], os.getpid()) in loopback.listeners()


def test_the_right_to_add_filters_is_given_once_and_taken_back(monkeypatch):
    usual, held = "D:(A;;GA;;;BA)(A;;0x50;;;WD)", []
    lists = defaultdict(lambda: usual)

    def call(name, engine, *arguments):
        kind, verb = (
            name.partition("SecurityInfo")[0][13:-3],
            name.partition("SecurityInfo")[0][-3:],
        )
        key = kind, name_of(arguments[0]) if isinstance(arguments[0], ctypes.Array) else None
        if verb == "Get":
            held.append(ctypes.create_string_buffer(security.descriptor_bytes(lists[key])))
            arguments[-1].value = ctypes.addressof(held[-1])
        else:
            acl = ctypes.string_at(
                arguments[-2], ctypes.c_uint16.from_address(arguments[-2] + 2).value
            )
            header = bytes([1, 0, 4, 0x80]) + bytes(12) + (20).to_bytes(4, "little")
            lists[key] = security.text_of_bytes(header + acl)

    invoke = firewall.invoke
    monkeypatch.setattr(
        firewall, "invoke", lambda name, *rest: "Fwpm" in name or invoke(name, *rest)
    )
    monkeypatch.setattr(firewall, "_open", lambda: 1)
    monkeypatch.setattr(firewall, "call_for_code", call)
    for _ in range(2):
        firewall.let_add_filters(SID, True)
    assert {kind for kind, _ in lists} == {"Engine", "Filter", "Layer", "SubLayer"}
    assert [text.count(SID) for text in lists.values()] == [1] * 7
    assert f"(A;;CC;;;{SID})" in lists["Filter", None]
    firewall.let_add_filters(SID, False)
    assert set(lists.values()) == {security.as_text(security.descriptor(usual))}
