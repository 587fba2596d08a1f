"""Lets an app that shares the computer's network reach its own sockets, and no others.

Another thread could change a call's address or descriptor after we have looked. So the calls are
made here, on a duplicate of the app's socket and with the address as it was read.

Without the network grant, an app has TCP on loopback only, to ports where nothing but itself
listens. The computer's other addresses stand for loopback, as MPI uses those. Other programs
on this computer can connect to the ports on which it listens.
"""

import contextlib
import errno
import fcntl
import os
import socket
import struct
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path

from . import libc, syscalls
from .ptrace import Call
from .seccomp import INTERNET, SOCKET_TYPE_MASK

_MOST_ADDRESS_BYTES, _MOST_PATH_BYTES = 128, 107
_NOT_YET = (errno.EINPROGRESS, errno.EALREADY, errno.EAGAIN)
_LOOPBACK_DEVICE = b"lo\0"
# By family, where an address holds its host, and the host of loopback.
_LOOPBACK: dict[int, tuple[int, bytes]] = {
    socket.AF_INET: (4, bytes([127, 0, 0, 1])),
    socket.AF_INET6: (8, bytes(15) + b"\1"),
}
_MAPPED_IPV4 = bytes(10) + b"\xff\xff"
_TCP_LISTENING, _UNIX_LISTENING = b"0A", b"00010000"  # as /proc/net shows them

Moved = Callable[[int, bytes], bytes]  # what a thread's name for a file stands for


def _address_of(call: Call) -> bytes:
    return call.read(call.arguments[1], min(call.arguments[2] & 0xFFFFFFFF, _MOST_ADDRESS_BYTES))


def _local_path(address: bytes) -> bytes:
    """The file name in a socket address. Empty for an abstract name or another family."""
    is_local = address[:2] == struct.pack("H", socket.AF_UNIX)
    return address[2:].partition(b"\0")[0] if is_local else b""


class OwnSockets:
    """A task's sockets. One that has a file name is its own if it lies below `directories`.

    Those are resolved. The methods give a system call's result: 0, or a negative errno.
    """

    def __init__(self, directories: Sequence[Path], network: bool) -> None:
        self._directories = directories
        self._network = network
        self._listeners: set[int] = set()  # by inode

    def make_harmless(self, call: Call) -> None:
        """Make connected sockets in place of those for datagrams, which could go anywhere.

        In UDP's place, TCP still serves for listing the network's interfaces, as MPI and Java do.
        """
        family, kind = call.arguments[0] & 0xFFFFFFFF, call.arguments[1]
        if kind & SOCKET_TYPE_MASK != socket.SOCK_DGRAM:
            return
        if call.name == "socketpair":
            call.arguments[1] = kind & ~SOCKET_TYPE_MASK | socket.SOCK_SEQPACKET
        elif family in INTERNET and not self._network:
            call.arguments[1:3] = kind & ~SOCKET_TYPE_MASK | socket.SOCK_STREAM, 0

    def bind(self, call: Call, moved: Moved) -> None:
        """Change the address to one that will work. The kernel and `listen` judge the rest."""
        address = given = _address_of(call)
        if (path := _local_path(given)) and (target := moved(call.thread, path)) != path:
            if len(target) > _MOST_PATH_BYTES:
                with contextlib.suppress(OSError):
                    target = os.path.relpath(target, os.readlink(b"/proc/%d/cwd" % call.thread))
            address = given[:2] + target
        elif not self._network:
            address = _on_loopback(given) or given
        if address != given:
            call.point(1, address)
            call.arguments[2] = len(address)

    def listen(self, call: Call) -> int:
        try:
            with _duplicate(call) as theirs:
                if theirs.family in INTERNET and not self._network:
                    _keep_to_loopback(theirs)
                libc.call("listen", theirs.fileno(), call.arguments[1] & 0xFFFFFFFF)
                self._listeners.add(os.fstat(theirs.fileno()).st_ino)
        except OSError as error:
            return -(error.errno or errno.EPERM)
        return 0

    def connect(self, call: Call, moved: Moved) -> Generator[None, None, int]:
        """Yields while a blocking socket is not connected yet.

        The address is judged only once, since a listener may close as soon as it has accepted.
        """
        address = _address_of(call)
        try:
            with _duplicate(call) as theirs, contextlib.ExitStack() as held:
                if theirs.family == socket.AF_UNIX and (path := _local_path(address)):
                    found = self._open_own(call.thread, moved(call.thread, path))
                    held.callback(os.close, found)
                    address = address[:2] + b"/proc/self/fd/%d" % found
                elif theirs.family == socket.AF_UNIX:
                    self._require_own(_abstract_listeners(address[2:]))
                elif theirs.family in INTERNET and not self._network:
                    if not (address := _on_loopback(address) or b""):
                        return -errno.ENETUNREACH
                    self._require_own(_tcp_listeners(int.from_bytes(address[2:4], "big")))
                    _keep_to_loopback(theirs)
                while (result := _connect(theirs.fileno(), address)) is None:
                    yield
                return result
        except OSError as error:
            return -(error.errno or errno.EPERM)

    def _open_own(self, thread: int, path: bytes) -> int:
        process = b"/proc/%d/" % thread
        if path.startswith(b"/proc/self/"):
            path = path.replace(b"/proc/self/", process, 1)
        else:
            path = process + (b"root" if path.startswith(b"/") else b"cwd/") + path
        found = os.open(path, os.O_PATH)
        if any(map(Path(os.readlink(f"/proc/self/fd/{found}")).is_relative_to, self._directories)):
            return found
        os.close(found)
        raise OSError(errno.EACCES, "not the task's own socket")

    def _require_own(self, listeners: set[int]) -> None:
        if not listeners or not listeners <= self._listeners:
            raise OSError(errno.ECONNREFUSED, "not the task's own socket")


@contextlib.contextmanager
def _duplicate(call: Call) -> Iterator[socket.socket]:
    """Our own descriptor of the socket that is a call's first argument."""
    status = Path(f"/proc/{call.thread}/status").read_bytes()
    with contextlib.ExitStack() as held:
        process = os.pidfd_open(int(status.partition(b"\nTgid:")[2].split()[0]))
        held.callback(os.close, process)
        number = syscalls.native_number("pidfd_getfd")
        held.callback(os.close, ours := libc.call("syscall", number, process, call.arguments[0], 0))
        duplicate = socket.socket(fileno=ours)
        held.callback(duplicate.detach)
        yield duplicate


def _connect(descriptor: int, address: bytes) -> int | None:
    """Connect without waiting, since the app that is to accept may itself be waiting for us."""
    flags = fcntl.fcntl(descriptor, fcntl.F_GETFL)
    fcntl.fcntl(descriptor, fcntl.F_SETFL, flags | os.O_NONBLOCK)
    try:
        return libc.call("connect", descriptor, address, len(address))
    except OSError as error:
        if error.errno in _NOT_YET and not flags & os.O_NONBLOCK:
            return None
        raise
    finally:
        fcntl.fcntl(descriptor, fcntl.F_SETFL, flags)


def _keep_to_loopback(theirs: socket.socket) -> None:
    """Bind a socket to the loopback device. Only a privileged process can undo that."""
    if theirs.getsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, 16) != _LOOPBACK_DEVICE:
        theirs.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, _LOOPBACK_DEVICE)


def _on_loopback(address: bytes) -> bytes | None:
    """The address, with loopback in place of any other of this computer's. None for another's."""
    family = int.from_bytes(address[:2], "little")
    start, loopback = _LOOPBACK.get(family, (0, b""))
    if family == socket.AF_INET6 and address[8:20] == _MAPPED_IPV4:
        family, (start, loopback) = socket.AF_INET, (20, _LOOPBACK[socket.AF_INET][1])
    host = address[start : start + len(loopback)]
    if not loopback or len(host) < len(loopback):
        return None
    if host in (loopback, bytes(len(host))) or (len(host) == 4 and host[0] == 127):
        return address
    scope = int.from_bytes(address[24:28], "little")
    try:
        with socket.socket(family) as trial:
            trial.bind((socket.inet_ntop(family, host), 0, *([0, scope] if start == 8 else [])))
    except OSError:
        return None
    return address[:start] + loopback + address[start + len(loopback) :]


def _tcp_listeners(port: int) -> set[int]:
    rows = (row.split() for table in ("tcp", "tcp6") for row in _rows(table))
    return {int(r[9]) for r in rows if r[1].endswith(b":%04X" % port) and r[3] == _TCP_LISTENING}


def _abstract_listeners(name: bytes) -> set[int]:
    wanted = [name.replace(b"\0", b"@")]
    rows = (row.split(None, 7) for row in _rows("unix"))
    named = (row for row in rows if row[7:] == wanted and row[3] == _UNIX_LISTENING)
    return {int(row[6]) if row[6].isdigit() else 0 for row in named}


def _rows(table: str) -> list[bytes]:
    with contextlib.suppress(FileNotFoundError):  # without IPv6
        return Path("/proc/self/net", table).read_bytes().split(b"\n")[1:-1]
    return []
