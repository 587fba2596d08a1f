"""A second host for a `@private_network` test: another network namespace, joined by a veth pair."""

import contextlib
import socket
import struct
import subprocess
import threading

_EVERY_PROTOCOL = 3  # ETH_P_ALL
_SOL_PACKET, _PACKET_STATISTICS = 263, 6
_SO_RCVBUFFORCE = 33
_LAST = b"the end of the capture".ljust(60)


class Host(contextlib.ExitStack):
    """The test's own namespace has `own_address` on the link, and this host has `address`."""

    def __init__(self, own_address, address):
        super().__init__()
        holder = subprocess.Popen(
            ["unshare", "--net", "sh", "-c", "echo; read _"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.enter_context(holder).stdout.readline()
        self.prefix = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]  # of a command to run there
        _ip([], f"link add near type veth peer name far netns {holder.pid}")
        _ip([], f"address add {own_address}/24 dev near", "link set near up")
        _ip(self.prefix, f"address add {address}/24 dev far", "link set far up", "link set lo up")

    def move_to(self, address):
        _ip(self.prefix, "address flush dev far", f"address add {address}/24 dev far")

    def run(self, *command):
        return subprocess.check_output([*self.prefix, *map(str, command)], text=True, timeout=120)

    @contextlib.contextmanager
    def capture(self):
        """Gives a buffer that has every frame on the link, both ways, once the block has ended."""
        frames = bytearray()

        def read():
            while (frame := tap.recv(1 << 17)) != _LAST:
                frames.extend(frame)

        with (
            socket.socket(socket.AF_PACKET, socket.SOCK_RAW) as tap,
            socket.socket(socket.AF_PACKET, socket.SOCK_RAW) as sender,
        ):
            with contextlib.suppress(PermissionError):
                tap.setsockopt(socket.SOL_SOCKET, _SO_RCVBUFFORCE, 16 << 20)
            tap.bind(("near", _EVERY_PROTOCOL))
            (reader := threading.Thread(target=read, daemon=True)).start()
            try:
                yield frames
            finally:
                sender.sendto(_LAST, ("near", 0))
                reader.join()
            _, dropped = struct.unpack("II", tap.getsockopt(_SOL_PACKET, _PACKET_STATISTICS, 8))
            assert not dropped


def _ip(prefix, *commands):
    subprocess.run([*prefix, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)
