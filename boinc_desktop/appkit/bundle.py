"""Packs an app and appkit into one executable file, which a project signs and hands out."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from importlib import resources
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

_APPKIT = "boinc_desktop/appkit"
_FIRST_LINE = b"#!/usr/bin/env python3\n"
_VERSION_CHECK = """\
import sys

if sys.version_info < (3, 9):
    sys.exit("This app needs Python 3.9 or later, but python3 is " + sys.version.split()[0])
"""


def bundle_app(package: Traversable, entry: str) -> bytes:
    """A zipapp of the directory `package` that runs `entry`, given as "module:function".

    The same sources always give the same bytes, so a project can tell whether an app has changed.
    """
    module, _, function = entry.partition(":")
    files = dict(_walk(package, package.name))
    source = f"{package.name}/{module.replace('.', '/')}.py"
    if not package.name.isidentifier() or not function.isidentifier() or source not in files:
        raise ValueError(f"{entry!r} is not a module:function in the package {package.name!r}")
    start = (
        "from boinc_desktop.appkit import run\n"
        f"from {package.name}.{module} import {function} as main\n\nrun(main)\n"
    )
    return _archive(files, start)


def bundle_wrapper() -> bytes:
    """A zipapp that runs the plain programs of a job.xml."""
    files = dict(
        _walk(resources.files("boinc_desktop") / "appkit" / "wrapper", f"{_APPKIT}/wrapper")
    )
    return _archive(files, "from boinc_desktop.appkit.wrapper.main import main\n\nmain()\n")


def _archive(files: dict[str, bytes], start: str) -> bytes:
    ours = resources.files("boinc_desktop")
    unused = (f"{_APPKIT}/wrapper/", f"{_APPKIT}/bundle.py")
    files = {
        **files,
        **{
            name: code
            for name, code in _walk(ours / "appkit", _APPKIT)
            if not name.startswith(unused)
        },
        "boinc_desktop/__init__.py": b"",
        "boinc_desktop/protocol/__init__.py": b"",
        "boinc_desktop/protocol/xml_reader.py": (ours / "protocol" / "xml_reader.py").read_bytes(),
        "__main__.py": f"{_VERSION_CHECK}\n{start}".encode(),
    }
    output = io.BytesIO()
    output.write(_FIRST_LINE)
    with zipfile.ZipFile(output, "w") as archive:  # not compressed: versions of zlib differ
        for name in sorted(files):
            member = zipfile.ZipInfo(name)  # dated 1980
            member.create_system = 3
            member.external_attr = 0o644 << 16
            archive.writestr(member, files[name])
    return output.getvalue()


def _walk(directory: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for item in directory.iterdir():
        if item.name.startswith(".") or item.name == "__pycache__":
            continue
        if item.is_dir():
            yield from _walk(item, f"{prefix}/{item.name}")
        else:
            yield f"{prefix}/{item.name}", item.read_bytes()
