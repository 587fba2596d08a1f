"""Gathers the licence of everything in the bundle. A file of unknown origin fails the build.

Qt's wheels hold no licence texts, so those are taken from Debian. To build on another system,
run `licences.py build/licence-texts` on Debian or Ubuntu first, and bring that folder along.
"""

import itertools
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from recipe import HERE, ROOT, VERSION, Entry, from_the_system

_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors|sboms/.*json$", re.IGNORECASE)
_COMMON = Path("/usr/share/common-licenses")
_DEBIAN_NOTICES = {
    "qtbase": "qt6-base-dev-tools",
    "qtsvg": "qt6-svg-dev",
    "qtwayland": "qt6-wayland-dev-tools",
    "icu": "icu-devtools",
}
_QT = ("pyside6-essentials", "shiboken6")
_IN_THE_SOURCE = {"nvidia-ml-py": "pynvml.py"}  # the licence is that file's opening comment
# pywin32 installs these, but does not list them among its packages.
_UNDECLARED_FOLDERS = {"win32": ["pywin32"], "pywin32_system32": ["pywin32"]}

Component = tuple[str, dict[str, bytes]]  # its version, and its texts by file name


def shared_texts(folder: Path) -> Path:
    """Fill `folder` with the texts for Qt, unless that has been done."""
    if (folder / "LGPL-3").is_file():
        return folder
    if not shutil.which("apt-get"):
        sys.exit(f"{folder} is missing. {__doc__}")
    folder.mkdir(parents=True, exist_ok=True)
    for name, package in _DEBIAN_NOTICES.items():
        with tempfile.TemporaryDirectory() as scratch:
            download = ["apt-get", "download", "-qq", package]
            done = subprocess.run(download, cwd=scratch, capture_output=True, text=True)
            if done.returncode:
                sys.exit(f"{done.stderr}{package} could not be downloaded. Try apt-get update.")
            subprocess.run(["dpkg-deb", "-x", *Path(scratch).glob("*.deb"), scratch], check=True)
            shutil.copy(f"{scratch}/usr/share/doc/{package}/copyright", folder / f"{name}.txt")
    for name in ("Apache-2.0", "GPL-3", "LGPL-3"):
        shutil.copy(_COMMON / name, folder)
    return folder


def collect(files: Iterable[Entry], qt_texts: Path, folder: Path) -> None:
    components = {
        "boinc-desktop": (VERSION, {"LICENSE": (ROOT / "LICENSE").read_bytes()}),
        "Python": _python(),
        "Qt": (metadata.version(_QT[0]), {f.name: f.read_bytes() for f in qt_texts.iterdir()}),
        "pyinstaller": _wheel("pyinstaller"),  # its boot loader is in each executable
    }
    # pywin32 lists some of its modules by their path, such as win32\lib\win32con.
    declared = metadata.packages_distributions().items()
    providers = {PurePath(top).name: wheels for top, wheels in declared} | _UNDECLARED_FOLDERS
    for entry in files:
        name, source, kind = entry
        top = re.split(r"[.-]", PurePath(name).parts[0])[0]
        if kind == "SYMLINK" or ".dist-info" in name or top.startswith(("_sysconfigdata", "_pyi")):
            continue
        if from_the_system(entry):
            components |= _debian_package(source)
        elif wheels := providers.get(top) or providers.get(_installed_under(source)):
            components |= {w: _wheel(w) for w in map(_plain, wheels) if w not in components}
        elif not _is_pythons(source):
            sys.exit(f"No licence is known for {name}, which comes from {source}.")
    for name, (_, texts) in components.items():
        for file, text in texts.items():
            (path := folder / name / file).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
    lines = [f"{name} {version}" for name, (version, _) in components.items()]
    readme = (HERE / "licences-readme.txt").read_text("utf-8")
    readme = readme.format(
        version=VERSION,
        qt=components["Qt"][0],
        python=components["Python"][0],
        components="\n".join(sorted(lines, key=str.lower)),
    )
    (folder / "README.txt").write_text(readme, "utf-8")


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _installed_under(source: str) -> str:
    """The package that holds a library, which PyInstaller may have moved to the top."""
    parts = PurePath(source).parts
    return parts[parts.index("site-packages") + 1] if "site-packages" in parts else ""


def _is_pythons(source: str) -> bool:
    return "site-packages" not in source and Path(source).is_relative_to(sys.base_prefix)


def _python() -> Component:
    places = (
        Path(place, "LICENSE.txt") for place in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    found = next(
        (p for p in (*places, *Path(sys.base_prefix).glob("LICENSE*")) if p.is_file()), None
    )
    if not found:
        sys.exit(f"Python's licence is not in {sys.base_prefix}.")
    return platform.python_version(), {"LICENSE.txt": found.read_bytes()}


def _wheel(name: str) -> Component:
    wheel = metadata.distribution(name)
    texts = {
        "/".join(file.parts[1:]).removeprefix("licenses/"): file.read_binary()
        for file in wheel.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE.search("/".join(file.parts[1:]))
    }
    if name in _QT:
        texts = {"LICENSE": b"This is part of Qt for Python. See ../README.txt and ../Qt/.\n"}
    elif name in _IN_THE_SOURCE:
        lines = Path(str(wheel.locate_file(_IN_THE_SOURCE[name]))).read_bytes().splitlines(True)
        texts["LICENSE"] = b"".join(itertools.takewhile(lambda line: line[:1] == b"#", lines))
    if not any(text for file, text in texts.items() if not file.startswith("sboms/")):
        sys.exit(f"The wheel of {name} holds no licence.")
    return wheel.version, texts


def _debian_package(library: str) -> dict[str, Component]:
    real = os.path.realpath(library)
    search = ["dpkg-query", "--search", real, real.removeprefix("/usr")]
    owner = subprocess.run(search, capture_output=True, text=True).stdout.partition(": ")[0]
    if not owner:
        sys.exit(f"No licence is known for {library}: it is in no Debian package.")
    version = subprocess.check_output(["dpkg-query", "-W", "-f", "${Version}", owner], text=True)
    name = owner.partition(":")[0]
    notice = Path("/usr/share/doc", name, "copyright").read_bytes()
    cited = {_COMMON / n.decode() for n in re.findall(rb"common-licenses/([\w.-]*\w)", notice)}
    texts = {path.name: path.read_bytes() for path in cited if path.is_file()}
    return {name: (version, texts | {"copyright": notice})}


if __name__ == "__main__":
    shared_texts(Path(sys.argv[1]))
