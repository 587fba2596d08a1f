"""Partial uploads. An output arrives in `NAME.part`, which is renamed to `NAME` when it is whole.

Both files exist while an output is being replaced. The partial one then decides where a client
resumes, so emptying it makes any client send the output from its first byte.
"""

import contextlib
from pathlib import Path

from .locks import try_lock


def partial_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.part")


def lock_upload(output: Path) -> contextlib.AbstractContextManager[bool]:
    """Take the sole right to write the partial file. It yields False if another has it."""
    return try_lock(partial_path(output))


def resume_offset(output: Path) -> int:
    """The size to tell a client that asks how much of an output has arrived."""
    # A client that hears its file's full size sends nothing more, so a partial file, which has not
    # been checked, is given as a byte shorter than it is.
    with contextlib.suppress(FileNotFoundError):
        return max(0, partial_path(output).stat().st_size - 1)
    with contextlib.suppress(FileNotFoundError):
        return output.stat().st_size
    return 0


def restart_upload(output: Path) -> None:
    """Have an output sent from its first byte. A whole one stays until it is replaced."""
    if resume_offset(output):
        with lock_upload(output) as locked:
            if locked:
                partial_path(output).write_bytes(b"")
