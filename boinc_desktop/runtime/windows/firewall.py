"""Keeps one account off the network, with persistent filters in the Windows Filtering Platform.

Unlike rules of Windows Firewall, they cover loopback too, and hold when that is switched off.
"""

import contextlib
import ctypes
import uuid
from collections.abc import Iterator

from . import security
from .calls import Dword, Pointer, Size, Word, call_for_code, fields, invoke

Guid = Dword * 4

_SUBLAYER = uuid.UUID("7c0f5a52-9b1e-4f6d-8a34-b0d1c0de5e10")  # our own
_LAYERS = (  # FWPM_LAYER_ALE_AUTH_CONNECT and _RECV_ACCEPT, for IPv4 and IPv6
    "c38d57d1-05a7-4c33-904f-7fbceee60e82",
    "4a72393b-319f-44bc-84c3-ba54dcb3b6b4",
    "e1cd9fe7-f4b5-4273-96c0-592e487b8650",
    "a3b42c97-9f04-4672-b87e-cee9c483257f",
)
_NAME = "BOINC Desktop: no network for tasks"
_FWPM_CONDITION_ALE_USER_ID = uuid.UUID("af043a0a-b34d-4f86-979c-c90371af6e66")
_FWPM_FLAG_PERSISTENT = 1  # of a filter and of a sublayer
_FWP_ACTION_BLOCK, _FWP_MATCH_EQUAL, _FWP_SECURITY_DESCRIPTOR_TYPE = 0x1001, 0, 14
_FWP_E_FILTER_NOT_FOUND, _FWP_E_SUBLAYER_NOT_FOUND = 0x80320003, 0x80320007
_RPC_C_AUTHN_WINNT = 10


class ByteBlob(ctypes.Structure):
    """FWP_BYTE_BLOB"""

    _fields_ = fields(size=Dword, data=Pointer)


class Value(ctypes.Structure):
    """FWP_VALUE0 and FWP_CONDITION_VALUE0, for the types that are held by pointer."""

    _fields_ = fields(type=Dword, pointer=Pointer)


class Condition(ctypes.Structure):
    """FWPM_FILTER_CONDITION0"""

    _fields_ = fields(fieldKey=Guid, matchType=Dword, conditionValue=Value)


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


def block(sid: str) -> None:
    """Deny the account all connections, in and out. It replaces the filters of an earlier call."""
    # A filter applies to a token that the descriptor grants FWP_ACTRL_MATCH_FILTER, "CC" in SDDL.
    # A restricted token is checked a second time, against its restricting SIDs.
    matched = security.descriptor_bytes(security.only_for(sid, security.RESTRICTED, rights="CC"))
    buffer = ctypes.create_string_buffer(matched)
    blob = ByteBlob(len(matched), ctypes.addressof(buffer))
    value = Value(_FWP_SECURITY_DESCRIPTOR_TYPE, ctypes.addressof(blob))
    condition = Condition(_guid(_FWPM_CONDITION_ALE_USER_ID), _FWP_MATCH_EQUAL, value)
    with _replacing_filters() as engine:
        sublayer = Sublayer(_guid(_SUBLAYER), _NAME, flags=_FWPM_FLAG_PERSISTENT, weight=0xFFFF)
        call_for_code("fwpuclnt.FwpmSubLayerAdd0", engine, sublayer, None)
        for layer in _LAYERS:
            rule = Filter(
                key=_filter_key(layer),
                name=_NAME,
                flags=_FWPM_FLAG_PERSISTENT,
                layerKey=_guid(uuid.UUID(layer)),
                subLayerKey=_guid(_SUBLAYER),
                numFilterConditions=1,
                filterCondition=ctypes.pointer(condition),
                action=_FWP_ACTION_BLOCK,
            )
            call_for_code("fwpuclnt.FwpmFilterAdd0", engine, rule, None, None)


def unblock() -> None:
    with _replacing_filters():
        pass


@contextlib.contextmanager
def _replacing_filters() -> Iterator[int | None]:
    """The filter engine's handle, in a transaction that begins by deleting our filters."""
    opened = Pointer()
    call_for_code("fwpuclnt.FwpmEngineOpen0", None, _RPC_C_AUTHN_WINNT, None, None, opened)
    engine = opened.value
    try:
        call_for_code("fwpuclnt.FwpmTransactionBegin0", engine, 0)
        for key in map(_filter_key, _LAYERS):
            call_for_code(
                "fwpuclnt.FwpmFilterDeleteByKey0", engine, key, allow=_FWP_E_FILTER_NOT_FOUND
            )
        key = _guid(_SUBLAYER)
        call_for_code(
            "fwpuclnt.FwpmSubLayerDeleteByKey0", engine, key, allow=_FWP_E_SUBLAYER_NOT_FOUND
        )
        yield engine
        call_for_code("fwpuclnt.FwpmTransactionCommit0", engine)
    finally:
        invoke("fwpuclnt.FwpmEngineClose0", Dword, engine)  # which undoes an open transaction


def _filter_key(layer: str) -> ctypes.Array[ctypes.c_uint32]:
    return _guid(uuid.uuid5(_SUBLAYER, layer))


def _guid(value: uuid.UUID) -> ctypes.Array[ctypes.c_uint32]:
    return Guid.from_buffer_copy(value.bytes_le)
