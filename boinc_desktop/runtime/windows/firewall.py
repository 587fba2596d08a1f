"""Keeps one account off the network, with persistent filters in the Windows Filtering Platform.

Unlike rules of Windows Firewall, they cover loopback too, and hold when that is switched off. The
core adds dynamic filters above them, by which `loopback.py` lets a task talk to itself.
"""

import contextlib
import ctypes
import re
import uuid
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from . import security
from .calls import Dword, Pointer, Size, Word, call, call_for_code, fields, invoke

Guid = Dword * 4

_SUBLAYER = uuid.UUID("7c0f5a52-9b1e-4f6d-8a34-b0d1c0de5e10")  # our own
# FWPM_LAYER_ALE_AUTH_CONNECT and _RECV_ACCEPT, for IPv4 and IPv6
_OUTBOUND = ("c38d57d1-05a7-4c33-904f-7fbceee60e82", "4a72393b-319f-44bc-84c3-ba54dcb3b6b4")
_INBOUND = ("e1cd9fe7-f4b5-4273-96c0-592e487b8650", "a3b42c97-9f04-4672-b87e-cee9c483257f")
_LAYERS = _OUTBOUND + _INBOUND
_NAME = "BOINC Desktop: no network for tasks"
_FWPM_CONDITION_ALE_USER_ID = uuid.UUID("af043a0a-b34d-4f86-979c-c90371af6e66")
_FWPM_CONDITION_FLAGS = uuid.UUID("632ce23b-5167-435c-86d7-e903684aa80c")
_FWPM_CONDITION_IP_PROTOCOL = uuid.UUID("3971ef2b-623e-4f9a-8cb1-6e79b806b9a7")
_FWPM_CONDITION_IP_REMOTE_PORT = uuid.UUID("c35a604d-d22b-4e1a-91b4-68f674ee674b")
_FWP_CONDITION_FLAG_IS_LOOPBACK = 1
_FWPM_FLAG_PERSISTENT = 1  # of a filter and of a sublayer
_FWPM_SESSION_FLAG_DYNAMIC = 1
_FWP_ACTION_BLOCK, _FWP_ACTION_PERMIT = 0x1001, 0x1002
_FWP_MATCH_EQUAL, _FWP_MATCH_FLAGS_ALL_SET = 0, 6
_FWP_UINT8, _FWP_UINT16, _FWP_UINT32, _FWP_SECURITY_DESCRIPTOR_TYPE = 1, 2, 3, 14
_FWPM_ACTRL_ADD, _FWPM_ACTRL_ADD_LINK, _FWPM_ACTRL_BEGIN_TXN = 0x1, 0x2, 0x4 | 0x8
_DACL_SECURITY_INFORMATION = 4
_TRANSACTION_WAIT = 5000  # milliseconds, for which a task's heartbeat may be held up
_FWP_E_FILTER_NOT_FOUND, _FWP_E_SUBLAYER_NOT_FOUND = 0x80320003, 0x80320007
_RPC_C_AUTHN_WINNT = 10


class ByteBlob(ctypes.Structure):
    """FWP_BYTE_BLOB"""

    _fields_ = fields(size=Dword, data=Pointer)


class Value(ctypes.Structure):
    """FWP_VALUE0 and FWP_CONDITION_VALUE0. The content is a small number, or an address."""

    _fields_ = fields(type=Dword, content=Size)


class Condition(ctypes.Structure):
    """FWPM_FILTER_CONDITION0"""

    _fields_ = fields(fieldKey=Guid, matchType=Dword, conditionValue=Value)


class Session(ctypes.Structure):
    """FWPM_SESSION0"""

    _fields_ = fields(
        sessionKey=Guid,
        displayData=Pointer * 2,
        flags=Dword,
        txnWaitTimeoutInMSec=Dword,
        processId=Dword,
        sid=Pointer,
        username=Pointer,
        kernelMode=Dword,
    )


_HEAD = fields(  # with which a sublayer and a filter both begin
    key=Guid,
    name=ctypes.c_wchar_p,
    description=Pointer,
    flags=Dword,
    providerKey=Pointer,
    providerData=ByteBlob,
)


class Sublayer(ctypes.Structure):
    """FWPM_SUBLAYER0"""

    _fields_ = _HEAD + fields(weight=Word)


class Filter(ctypes.Structure):
    """FWPM_FILTER0"""

    _fields_ = _HEAD + fields(
        layerKey=Guid,
        subLayerKey=Guid,
        weight=Value,
        numFilterConditions=Dword,
        filterCondition=ctypes.POINTER(Condition),
        action=Dword,
        calloutKey=Guid,
        providerContextKey=ctypes.c_uint64 * 2,
        reserved=Size,
        filterId=ctypes.c_uint64,
        effectiveWeight=Value,
    )


class Rule(NamedTuple):
    """What may happen over loopback. A rule that blocks beats one that permits."""

    permit: bool
    inbound: bool = False
    protocol: int = 0  # 0 for any
    ports: frozenset[int] = frozenset()  # at the other end; none for any


class DynamicFilters:
    """Loopback rules for the tokens that have one SID. Windows drops them if the core dies."""

    def __init__(self, sid: str) -> None:
        self._user = _User(sid)
        self._keys: list[uuid.UUID] = []
        self._engine = _open(_FWPM_SESSION_FLAG_DYNAMIC)

    def replace(self, rules: Iterable[Rule]) -> None:
        keys, deletable = [], security.descriptor_bytes(security.only_for(security.our_user()))
        with _transaction(self._engine):
            for key in self._keys:
                call_for_code("fwpuclnt.FwpmFilterDeleteByKey0", self._engine, _guid(key))
            for rule in rules:
                for layer in _INBOUND if rule.inbound else _OUTBOUND:
                    keys.append(key := uuid.uuid4())
                    added = _filter(_guid(key), layer, [self._user.condition, *_conditions(rule)])
                    added.action = _FWP_ACTION_PERMIT if rule.permit else _FWP_ACTION_BLOCK
                    added.weight = Value(_FWP_UINT8, 1 if rule.permit else 2)  # `block` has 0
                    call_for_code("fwpuclnt.FwpmFilterAdd0", self._engine, added, deletable, None)
        self._keys = keys

    def close(self) -> None:
        _close(self._engine)


class _User:
    """The condition that a token has these SIDs, with the memory that it points to.

    A filter applies to a token that the descriptor grants FWP_ACTRL_MATCH_FILTER, "CC" in SDDL.
    A restricted token is checked a second time, against its restricting SIDs.
    """

    def __init__(self, *sids: str) -> None:
        matched = security.descriptor_bytes(security.only_for(*sids, rights="CC"))
        self._buffer = ctypes.create_string_buffer(matched)
        self._blob = ByteBlob(len(matched), ctypes.addressof(self._buffer))
        value = Value(_FWP_SECURITY_DESCRIPTOR_TYPE, ctypes.addressof(self._blob))
        self.condition = Condition(_guid(_FWPM_CONDITION_ALE_USER_ID), _FWP_MATCH_EQUAL, value)


def block(sid: str) -> None:
    """Deny the account all connections, in and out. It replaces the filters of an earlier call."""
    user = _User(sid, security.RESTRICTED)
    with _replacing_filters() as engine:
        sublayer = Sublayer(_guid(_SUBLAYER), _NAME, flags=_FWPM_FLAG_PERSISTENT, weight=0xFFFF)
        call_for_code("fwpuclnt.FwpmSubLayerAdd0", engine, sublayer, None)
        for layer in _LAYERS:
            added = _filter(_filter_key(layer), layer, [user.condition])
            added.flags, added.action = _FWPM_FLAG_PERSISTENT, _FWP_ACTION_BLOCK
            call_for_code("fwpuclnt.FwpmFilterAdd0", engine, added, None, None)


def unblock() -> None:
    with _replacing_filters():
        pass


def let_add_filters(sid: str, allowed: bool) -> None:
    """Give or take the right to make `DynamicFilters`. It covers our sublayer, and no other."""
    rights: list[tuple[str, tuple[object, ...], int]] = [  # two functions, their key, and the mask
        ("Engine{}SecurityInfo0", (), _FWPM_ACTRL_BEGIN_TXN),
        ("Filter{}SecurityInfoByKey0", (None,), _FWPM_ACTRL_ADD),  # the container of all filters
        *(
            ("Layer{}SecurityInfoByKey0", (_guid(uuid.UUID(layer)),), _FWPM_ACTRL_ADD_LINK)
            for layer in _LAYERS
        ),
        ("SubLayer{}SecurityInfoByKey0", (_guid(_SUBLAYER),), _FWPM_ACTRL_ADD_LINK),
    ]
    engine = _open()
    try:
        for functions, key, mask in rights:
            entry = f"(A;;{mask:#x};;;{sid})" if allowed else ""
            _replace_entry(f"fwpuclnt.Fwpm{functions}", (engine, *key), sid, entry)
    finally:
        _close(engine)


def _replace_entry(functions: str, target: tuple[object, ...], sid: str, entry: str) -> None:
    """Put `entry` in the place of the SID's own, in the access list of an object of the engine."""
    what = (*target, _DACL_SECURITY_INFORMATION)
    parts = [Pointer() for _ in range(4)]  # owner, group, DACL and SACL
    call_for_code(functions.format("Get"), *what, *parts, found := Pointer())
    try:
        length = invoke("advapi32.GetSecurityDescriptorLength", Dword, found.value)
        before = security.text_of_bytes(ctypes.string_at(found, length))
    finally:
        invoke("fwpuclnt.FwpmFreeMemory0", None, found)
    after = re.sub(rf"\(A;;\w+;;;{sid}\)", "", before).replace("(A;", f"{entry}(A;", 1)
    changed = ctypes.create_string_buffer(security.descriptor_bytes(after))
    call("advapi32.GetSecurityDescriptorDacl", changed, Dword(), dacl := Pointer(), Dword())
    call_for_code(functions.format("Set"), *what, None, None, dacl.value, None)


def _conditions(rule: Rule) -> Iterator[Condition]:
    """Neighbouring conditions on one field are alternatives."""
    loopback = Value(_FWP_UINT32, _FWP_CONDITION_FLAG_IS_LOOPBACK)
    yield Condition(_guid(_FWPM_CONDITION_FLAGS), _FWP_MATCH_FLAGS_ALL_SET, loopback)
    if rule.protocol:
        protocol = Value(_FWP_UINT8, rule.protocol)
        yield Condition(_guid(_FWPM_CONDITION_IP_PROTOCOL), _FWP_MATCH_EQUAL, protocol)
    for port in sorted(rule.ports):
        value = Value(_FWP_UINT16, port)
        yield Condition(_guid(_FWPM_CONDITION_IP_REMOTE_PORT), _FWP_MATCH_EQUAL, value)


def _filter(key: ctypes.Array[ctypes.c_uint32], layer: str, conditions: list[Condition]) -> Filter:
    return Filter(
        key=key,
        name=_NAME,
        layerKey=_guid(uuid.UUID(layer)),
        subLayerKey=_guid(_SUBLAYER),
        numFilterConditions=len(conditions),
        filterCondition=(Condition * len(conditions))(*conditions),
    )


def _open(flags: int = 0) -> int | None:
    """A handle to the filter engine."""
    session = Session(flags=flags, txnWaitTimeoutInMSec=_TRANSACTION_WAIT if flags else 0)
    opened = Pointer()
    call_for_code("fwpuclnt.FwpmEngineOpen0", None, _RPC_C_AUTHN_WINNT, None, session, opened)
    return opened.value


def _close(engine: int | None) -> None:
    invoke("fwpuclnt.FwpmEngineClose0", Dword, engine)


@contextlib.contextmanager
def _transaction(engine: int | None) -> Iterator[None]:
    call_for_code("fwpuclnt.FwpmTransactionBegin0", engine, 0)
    try:
        yield
        call_for_code("fwpuclnt.FwpmTransactionCommit0", engine)
    except BaseException:
        invoke("fwpuclnt.FwpmTransactionAbort0", Dword, engine)
        raise


@contextlib.contextmanager
def _replacing_filters() -> Iterator[int | None]:
    """The filter engine's handle, in a transaction that begins by deleting our filters."""
    engine = _open()
    try:
        with _transaction(engine):
            for key in map(_filter_key, _LAYERS):
                call_for_code(
                    "fwpuclnt.FwpmFilterDeleteByKey0", engine, key, allow=_FWP_E_FILTER_NOT_FOUND
                )
            key = _guid(_SUBLAYER)
            call_for_code(
                "fwpuclnt.FwpmSubLayerDeleteByKey0", engine, key, allow=_FWP_E_SUBLAYER_NOT_FOUND
            )
            yield engine
    finally:
        _close(engine)


def _filter_key(layer: str) -> ctypes.Array[ctypes.c_uint32]:
    return _guid(uuid.uuid5(_SUBLAYER, layer))


def _guid(value: uuid.UUID) -> ctypes.Array[ctypes.c_uint32]:
    return Guid.from_buffer_copy(value.bytes_le)
