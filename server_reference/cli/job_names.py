"""Turns the files given to `submit` into a job name for each."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path

from ..errors import ProjectError
from ..jobs.downloads import MAX_NAME_BYTES

_ROOM_FOR_NUMBER = 8  # bytes


def files_in(sources: Iterable[Path]) -> list[Path]:
    """The files, with each folder replaced by those below it that are not hidden."""
    files = []
    for source in sources:
        if not source.is_dir():
            files.append(source)
        else:
            files += files_in(sorted(path for path in source.iterdir() if path.name[0] != "."))
    return files


def job_names(batch: str, files: Sequence[Path]) -> list[str]:
    """BATCH_STEM for each file. On a clash, its folders, suffix and number are added in turn.

    Names that differ only in case clash too, since `collect` makes folders of them.
    """
    paths = [Path(os.path.abspath(file)) for file in files]
    if twice := [path for path, count in Counter(paths).items() if count > 1]:
        raise ProjectError(f"{twice[0]} is given twice")
    names = [_name(batch, path.stem) for path in paths]
    for with_suffix in (False, True):
        if clashing := _clashing(names):
            levels = zip(*(paths[index].parent.parts for index in clashing), strict=False)
            shared = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
            for index in clashing:
                path = paths[index]
                parts = (*path.parent.parts[shared:], path.name if with_suffix else path.stem)
                names[index] = _name(batch, "_".join(parts))
    while clashing := _clashing(names):
        for index in clashing:
            names[index] += f"_{index + 1}"
    return names


def _name(batch: str, label: str) -> str:
    """Letters and digits of any script stay, and the rest become "_"."""
    label = re.sub(
        r"[^\w-]",
        lambda found: found[0] if unicodedata.category(found[0]).startswith("M") else "_",
        unicodedata.normalize("NFC", label),
    )
    whole = f"{batch}_{label}".encode(errors="replace")
    return whole[: MAX_NAME_BYTES - _ROOM_FOR_NUMBER].decode(errors="ignore")


def _clashing(names: Sequence[str]) -> list[int]:
    counts = Counter(name.casefold() for name in names)
    return [index for index, name in enumerate(names) if counts[name.casefold()] > 1]
