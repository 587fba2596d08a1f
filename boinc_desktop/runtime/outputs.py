"""Sealing: copying a task's outputs out of its app's reach, for upload."""

import contextlib
import errno
import gzip
import os
from pathlib import Path
from typing import BinaryIO

from ..model.files import FileFault
from ..model.keys import Key, ProjectId
from ..model.launch import OutputFile, Sealed
from ..protocol.codes import Error
from . import storage, trees
from .files import BLOCK, digest, mode_of, open_regular, replacing
from .layout import Layout
from .slots import Slot

# These say nothing against the output, so sealing is worth trying again.
_PASSING: tuple[int, ...] = (
    errno.ENOSPC,
    errno.EDQUOT,
    errno.EMFILE,
    errno.ENFILE,
    errno.ENOMEM,
    errno.EROFS,
)
_PASSING += (errno.EBUSY,)  # another program has it open


def kept_in_slot(name: str) -> str:
    """Where an output goes when its app cannot write to the project's directory."""
    return f".outputs/{name}"


def seal(layout: Layout, project: ProjectId, slot: Slot, output: OutputFile, final: bool) -> Sealed:
    """A repeat gives the same answer. Raises OSError for a passing fault, such as a full disk."""
    key = Key(project, output.name)
    sealed = layout.outgoing(key)
    try:
        if not sealed.exists():
            with _open_source(layout, key, slot, output) as source:
                size = os.fstat(source.fileno()).st_size
                if 0 < output.max_bytes < size:
                    why = f"it has {size} bytes, and the limit is {output.max_bytes:.0f}"
                    return Sealed(output.name, fault=FileFault(Error.TOO_BIG, why))
                sealed.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                _copy(source, size, sealed, output.gzip)
        with open_regular(sealed) as file:
            content = digest(file)
            if final:
                trees.remove(layout.file(key))
                if output.sticky:
                    file.seek(0)
                    _copy(file, content.size, layout.file(key), compress=False)
    except FileNotFoundError:
        fault = FileFault(Error.MISSING, "the app did not write it")
        return Sealed(output.name, fault=None if output.optional else fault)
    except OSError as error:
        if error.errno in _PASSING or storage.fault(layout, [project]):
            raise
        odd = error.errno in (errno.ELOOP, errno.EINVAL, errno.ENOTDIR, errno.ENXIO)
        why = "it is not a plain file" if odd else f"it cannot be read: {error.strerror}"
        return Sealed(output.name, fault=FileFault(Error.FILE_ACCESS, why))
    return Sealed(output.name, content)


def _open_source(layout: Layout, key: Key, slot: Slot, output: OutputFile) -> BinaryIO:
    with contextlib.suppress(FileNotFoundError):
        return slot.open(output.slot_name if output.copy else kept_in_slot(output.name))
    return open_regular(layout.file(key))


def _copy(source: BinaryIO, size: int, target: Path, compress: bool) -> None:
    """At most `size` bytes, because an app that still runs may keep the file growing."""
    with (
        replacing(target, mode_of(executable=False)) as file,
        gzip.GzipFile("", "wb", 6, file, mtime=0)
        if compress
        else contextlib.nullcontext(file) as sink,
    ):
        while block := source.read(min(size, BLOCK)):
            sink.write(block)
            size -= len(block)
