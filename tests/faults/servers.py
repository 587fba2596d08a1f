"""A loopback server that answers every request with a stream of bytes, however wrong."""

import contextlib
import functools
import gzip
import itertools
import socketserver
import threading
import time
import zlib

OK = b"HTTP/1.1 200 OK\r\n"
GZIP = OK + b"Content-Encoding: gzip\r\n\r\n"
CHUNKED = OK + b"Transfer-Encoding: chunked\r\n\r\n"
_GZIP_HEAD = gzip.compress(b"", mtime=0)[:10]


def endless(first, again, pause=0.0):
    def stream():
        yield first
        for _ in itertools.count():
            time.sleep(pause)
            yield again() if callable(again) else again

    return stream


@functools.cache
def _packed_megabyte(filler=b" "):
    packer = zlib.compressobj(9, wbits=-15)
    return packer.compress(filler * ((1 << 20) // len(filler))) + packer.flush(zlib.Z_FULL_FLUSH)


def bomb_in_a_bomb():
    """Four gigabytes in a few kilobytes."""
    yield OK + b"Content-Encoding: gzip, gzip\r\n\r\n"
    yield gzip.compress(_GZIP_HEAD + _packed_megabyte() * 4096, 1)


def bomb_of_tags(megabytes):
    """A document under the limit for its size, which takes far more room once it is read."""

    def stream():
        yield GZIP + gzip.compress(b"<scheduler_reply>")
        yield gzip.compress(b"<a/>" * (1 << 18)) * megabytes

    return stream


SLOW = {
    "silence": endless(b"", b"", 0.05),
    "a dripping header": endless(OK + b"X: ", b"x", 0.02),
    # Newer Pythons end these and the trailers at the hundredth, which must not come first.
    "endless continues": endless(b"", b"HTTP/1.1 100 Continue\r\n\r\n", 0.05),
    "a dripping body": endless(OK + b"\r\n", b" ", 0.05),
    "a dripping chunk header": endless(CHUNKED + b"1;", b"x", 0.02),
    "endless trailers": endless(CHUNKED + b"0\r\n", b"X: x\r\n", 0.05),
    "packed nothing": endless(GZIP + _GZIP_HEAD, b"\0\0\0\xff\xff" * 20, 0.002),
}
HUGE = {
    "an endless body": endless(OK + b"\r\n", b" " * (1 << 18)),
    "an endless chunk": endless(CHUNKED + b"ffffffffffff\r\n", b" " * (1 << 18)),
    "an endless header": endless(OK + b"X: ", b"x" * 4096),
    "endless headers": endless(OK, b"X: x\r\n" * 100),
    "a bomb": endless(GZIP + _GZIP_HEAD, _packed_megabyte),
    "a bomb in a bomb": bomb_in_a_bomb,
    "endless redirects": endless(b"HTTP/1.1 307 On\r\nLocation: /\r\n\r\n", b" " * 4096, 0.01),
}


class Server(socketserver.ThreadingTCPServer):
    """`stream` yields what is sent. `open` counts the connections that the peer has not ended."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, stream, reads=True):
        self.stream, self.reads = stream, reads
        self.heads, self.open, self.closing = [], set(), threading.Event()
        super().__init__(("127.0.0.1", 0), _Connection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Connection(socketserver.StreamRequestHandler):
    def handle(self):
        server = self.server
        server.open.add(self)
        with contextlib.suppress(OSError):
            head = b"".join(itertools.takewhile(bytes.strip, iter(self.rfile.readline, b"")))
            server.heads.append(head)
            if not server.reads:
                server.closing.wait()
                raise ConnectionAbortedError
            length = head.lower().partition(b"content-length: ")[2].split(b"\r")[0]
            self.rfile.read(int(length or 0))
            for data in server.stream():
                if server.closing.is_set():
                    break
                self.wfile.write(data)
        server.open.discard(self)
