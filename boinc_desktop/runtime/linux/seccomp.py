"""Builds the seccomp filter, which refuses system calls that no science app needs.

Those calls would widen the part of the kernel that an app can attack. The filter is a classic BPF
program with a table for each architecture, since 32-bit apps use other numbers.
"""

import ctypes
import errno
import socket
import struct
from collections.abc import Iterable

from . import libc

X86_64, I386, ARM64, ARM = ARCHITECTURES = (0xC000003E, 0x40000003, 0xC00000B7, 0x40000028)

# Each call's number on those four; None where it does not exist.
Numbers = dict[str, tuple[int | None, int | None, int | None, int | None]]

REFUSED: Numbers = {
    "ptrace": (101, 26, 117, 26),
    "process_vm_readv": (310, 347, 270, 376),
    "process_vm_writev": (311, 348, 271, 377),
    "pidfd_getfd": (438, 438, 438, 438),
    "io_uring_setup": (425, 425, 425, 425),
    "bpf": (321, 357, 280, 386),
    "perf_event_open": (298, 336, 241, 364),
    "userfaultfd": (323, 374, 282, 388),
    "add_key": (248, 286, 217, 309),
    "request_key": (249, 287, 218, 310),
    "keyctl": (250, 288, 219, 311),
    "unshare": (272, 310, 97, 337),
    "setns": (308, 346, 268, 375),
    "mount": (165, 21, 40, 21),
    "umount": (None, 22, None, None),
    "umount2": (166, 52, 39, 52),
    "open_tree": (428, 428, 428, 428),
    "move_mount": (429, 429, 429, 429),
    "fsopen": (430, 430, 430, 430),
    "fspick": (433, 433, 433, 433),
    "mount_setattr": (442, 442, 442, 442),
    "pivot_root": (155, 217, 41, 218),
    "chroot": (161, 61, 51, 61),
    "syslog": (103, 103, 116, 103),
}
SYSV: Numbers = {
    "ipc": (None, 117, None, None),
    "shmget": (29, 395, 194, 307),
    "shmat": (30, 397, 196, 305),
    "shmctl": (31, 396, 195, 308),
    "semget": (64, 393, 190, 299),
    "semop": (65, None, 193, 298),
    "semctl": (66, 394, 191, 300),
    "semtimedop": (220, None, 192, 312),
    "semtimedop_time64": (None, 420, 420, 420),
    "msgget": (68, 399, 186, 303),
    "msgsnd": (69, 400, 189, 301),
    "msgrcv": (70, 401, 188, 302),
    "msgctl": (71, 402, 187, 304),
}
INSPECTED: Numbers = {
    "clone": (56, 120, 220, 120),
    "clone3": (435, 435, 435, 435),
    "ioctl": (16, 54, 29, 54),
    "socket": (41, 359, 198, 281),
    "socketpair": (53, 360, 199, 288),
    "socketcall": (None, 102, None, None),
    "prlimit64": (302, 340, 261, 369),
}

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x45, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16  # offsets in the kernel's description of a call
_X32 = 0x40000000
_TERMINAL_INPUT_IOCTLS = (0x5412, 0x541C)  # TIOCSTI, TIOCLINUX
_NEW_SOCKET, _NEW_PAIR = 1, 8  # what socketcall is asked for
_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER = 22, 2

Code = list[bytes]


def _op(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_true, if_false, value)


_ALLOW = _op(_RETURN, 0x7FFF0000)
_REFUSE = _op(_RETURN, 0x00050000 | errno.EPERM)
_UNKNOWN = _op(_RETURN, 0x00050000 | errno.ENOSYS)


def _when(value: int, body: Code, test: int = _IF_EQUAL) -> Code:
    """Run `body`, which must return, if the loaded word passes `test` against `value`."""
    return [_op(test, value, if_false=len(body)), *body]


def _argument(index: int) -> bytes:
    return _op(_LOAD, _ARGUMENTS + 8 * index)


def _among(values: Iterable[int], then: bytes, otherwise: bytes) -> Code:
    """Return `then` if the loaded word is one of `values`, else `otherwise`."""
    return [*(op for value in values for op in _when(value, [then])), otherwise]


def build(families: Iterable[int], sysv: bool, own_pids: bool, network: bool) -> bytes:
    """A filter that allows sockets of these `families` only. Refused calls fail; none kills."""
    families = tuple(families)
    rules: dict[str, Code] = {name: [_REFUSE] for name in REFUSED | ({} if sysv else SYSV)}
    rules["clone"] = [_argument(0), *_when(libc.CLONE_NEWUSER, [_REFUSE], _IF_ANY_BIT), _ALLOW]
    rules["clone3"] = [_UNKNOWN]  # a filter cannot read its flags; libc falls back to clone
    rules["ioctl"] = [_argument(1), *_among(_TERMINAL_INPUT_IOCTLS, _REFUSE, _ALLOW)]
    rules["socket"] = [_argument(0), *_among(families, _ALLOW, _REFUSE)]
    if socket.AF_UNIX not in families:
        # One end of a datagram pair could still be aimed at any socket in the file system.
        paired = _among((socket.SOCK_STREAM, socket.SOCK_SEQPACKET), _ALLOW, _REFUSE)
        rules["socketpair"] = [_argument(1), _op(_AND, 0xF), *paired]
        rules["socketcall"] = [_argument(0), *_among((_NEW_SOCKET, _NEW_PAIR), _REFUSE, _ALLOW)]
    elif not network:
        # socketcall hides the address family, and some, such as vsock, lead out of a namespace.
        rules["socketcall"] = [_argument(0), *_among([_NEW_SOCKET], _REFUSE, _ALLOW)]
    if not own_pids:
        rules["prlimit64"] = [_argument(0), *_among([0], _ALLOW, _REFUSE)]

    numbers = REFUSED | SYSV | INSPECTED
    program = [_op(_LOAD, _ARCHITECTURE)]
    for column, architecture in enumerate(ARCHITECTURES):
        table = [_op(_LOAD, _NUMBER), *_when(_X32, [_UNKNOWN], _IF_AT_LEAST)]
        for name, body in rules.items():
            if (number := numbers[name][column]) is not None:
                table += _when(number, body)
        program += _when(architecture, [*table, _ALLOW])
    return b"".join([*program, _UNKNOWN])


def install(program: bytes) -> None:
    """Apply a filter to this process and all that it starts. Drop privileges first."""
    code = ctypes.create_string_buffer(program)
    sock_fprog = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
    libc.call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, sock_fprog, 0, 0)
