"""An app's shared memory as a file in its slot, which is the usual kind on Linux and macOS."""

import contextlib
import os

from ..shmem import SEGMENT_FILE


class FileSegment:
    """Reads and writes the file without mapping it, since an app could truncate it under us.

    A mapping would then raise SIGBUS in the supervisor.
    """

    def __init__(self, slot: int) -> None:
        self._file = os.open(SEGMENT_FILE, os.O_RDWR | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=slot)

    def read(self, offset: int, size: int) -> bytes:
        return os.pread(self._file, size, offset)

    def write(self, offset: int, data: bytes) -> None:
        with contextlib.suppress(OSError):  # a truncated file on a full disk
            os.pwrite(self._file, data, offset)

    def close(self) -> None:
        os.close(self._file)
