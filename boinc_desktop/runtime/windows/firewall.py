"""Keeps one account off the network, with lasting filters in the Windows Filtering Platform.

Unlike rules of Windows Firewall, they cover loopback too, and hold when that is switched off.
"""

import contextlib
import ctypes
import uuid
from collections.abc import Iterator

from . import security
from .calls import Dword, Pointer, Size, Word, coded, fields, raw

Guid = Dword * 4

_SUBLAYER = uuid.UUID("7c0f5a52-9b1e-4f6d-8a34-b0d1c0de5e10")
_LAYERS = (  # FWPM_LAYER_ALE_AUTH_CONNECT and _RECV_ACCEPT, for IPv4 and IPv6
    "c38d57d1-05a7-4c33-904f-7fbceee60e82",
    "4a72393b-319f-44bc-84c3-ba54dcb3b6b4",
    "e1cd9fe7-f4b5-4273-96c0-592e487b8650",
    "a3b42c97-9f04-4672-b87e-cee9c483257f",
)
_USER_IS = uuid.UUID("af043a0a-b34d-4f86-979c-c90371af6e66")  # FWPM_CONDITION_ALE_USER_ID
_NAME = "BOINC Desktop: no network for tasks"
_LASTING, _BLOCK, _A_DESCRIPTOR, _WINDOWS_LOGON = 1, 0x1001, 14, 10
_NO_SUCH_FILTER, _NO_SUCH_SUBLAYER = 0x80320003, 0x80320007


class Counted(ctypes.Structure):
    """FWP_BYTE_BLOB, whose number is a size, and FWP_VALUE0, whose number is a type."""

    _fields_ = fields(number=Dword, address=Pointer)


class Condition(ctypes.Structure):
    """FWPM_FILTER_CONDITION0"""

    _fields_ = fields(field=Guid, match=Dword, value=Counted)


_COMMON = fields(
    key=Guid, name=ctypes.c_wchar_p, about=Pointer, flags=Dword, provider=Pointer, data=Counted
)


class Sublayer(ctypes.Structure):
    """FWPM_SUBLAYER0"""

    _fields_ = _COMMON + fields(weight=Word)


class Filter(ctypes.Structure):
    """FWPM_FILTER0"""

    _fields_ = _COMMON + fields(
        layer=Guid,
        sublayer=Guid,
        weight=Counted,
        count=Dword,
        conditions=ctypes.POINTER(Condition),
        action=Dword,
        callout=Guid,
        context=ctypes.c_uint64 * 2,
        reserved=Size,
        number=ctypes.c_uint64,
        effective_weight=Counted,
    )


def _guid(value: uuid.UUID) -> ctypes.Array[ctypes.c_uint32]:
    return Guid.from_buffer_copy(value.bytes_le)


def _key(layer: str) -> ctypes.Array[ctypes.c_uint32]:
    return _guid(uuid.uuid5(_SUBLAYER, layer))


@contextlib.contextmanager
def _cleared() -> Iterator[int | None]:
    """A transaction that begins by deleting our filters."""
    coded("fwpuclnt.FwpmEngineOpen0", None, _WINDOWS_LOGON, None, None, opened := Pointer())
    engine = opened.value
    try:
        coded("fwpuclnt.FwpmTransactionBegin0", engine, 0)
        for layer in _LAYERS:
            coded("fwpuclnt.FwpmFilterDeleteByKey0", engine, _key(layer), allow=_NO_SUCH_FILTER)
        ours = _guid(_SUBLAYER)
        coded("fwpuclnt.FwpmSubLayerDeleteByKey0", engine, ours, allow=_NO_SUCH_SUBLAYER)
        yield engine
        coded("fwpuclnt.FwpmTransactionCommit0", engine)
    finally:
        raw("fwpuclnt.FwpmEngineClose0", Dword, engine)  # which undoes an open transaction


def block(sid: str) -> None:
    # A filter applies to a token that the descriptor grants the right 1 (CC). A restricted token
    # is checked a second time, against its keys.
    rights = security.only_for(sid, security.RESTRICTED, rights="CC")
    with _cleared() as engine, security.descriptor(rights) as made:
        sublayer = Sublayer(_guid(_SUBLAYER), _NAME, flags=_LASTING, weight=0xFFFF)
        coded("fwpuclnt.FwpmSubLayerAdd0", engine, sublayer, None)
        whom = Counted(raw("advapi32.GetSecurityDescriptorLength", Dword, made), made)
        condition = Condition(_guid(_USER_IS), 0, Counted(_A_DESCRIPTOR, ctypes.addressof(whom)))
        for layer in _LAYERS:
            rule = Filter(_key(layer), _NAME, flags=_LASTING, action=_BLOCK, count=1)
            rule.layer, rule.sublayer = _guid(uuid.UUID(layer)), _guid(_SUBLAYER)
            rule.conditions = ctypes.pointer(condition)
            coded("fwpuclnt.FwpmFilterAdd0", engine, rule, None, None)


def unblock() -> None:
    with _cleared():
        pass
