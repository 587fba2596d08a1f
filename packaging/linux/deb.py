"""Packs the bundle and the files under deb/ into a Debian package."""

import argparse
import gzip
import hashlib
import os
import platform
import shutil
import subprocess
import tempfile
import time
from email.utils import formatdate
from pathlib import Path

import manuals
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from boinc_desktop import __version__

NAME = "boinc-desktop"
HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)
COMPRESSIONS = {"best": ["-Zxz", "-z9"], "quick": ["-Zgzip", "-z1"]}


def control(size: int = 0) -> str:
    listed = (CHECKOUT / "packaging/apt-app.txt").read_text().splitlines()
    needs = filter(None, (line.partition("#")[0].strip() for line in listed))
    text = _filled(
        HERE / "deb/DEBIAN/control",
        ARCHITECTURE=_architecture(),
        GLIBC=platform.libc_ver()[1],
        NEEDS=", ".join(needs),
        SIZE=str(size),
    )
    fields, mark, description = text.partition("Description:")
    return fields.replace(",\n ", ", ") + mark + description


def _architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()


def _filled(template: Path, **values: str) -> str:
    """A template's text, with a value in place of each @NAME@."""
    text = template.read_text()
    for name, value in (values | {"VERSION": __version__}).items():
        text = text.replace(f"@{name}@", value)
    return text


def _put(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _lay_out(root: Path, bundle: Path, made: float) -> None:
    day, share = time.strftime("%F", time.gmtime(made)), root / "usr/share"
    licence = (CHECKOUT / "LICENSE").read_text().strip()
    shutil.copytree(HERE / "deb", root)
    for path in _files(root):
        _put(path, _filled(path, DAY=day, LICENSE=licence))
    shutil.copytree(bundle, root / "usr/lib" / NAME, symlinks=True)
    (root / "usr/bin").mkdir()
    for program in (*manuals.COMMANDS, manuals.CORE):
        (root / "usr/bin" / program).symlink_to(f"../lib/{NAME}/{program}")
    for place, text in manuals.files(day):
        _put(share / (f"{place}.gz" if place.startswith("man/") else place), text)
    not_for_users = shutil.ignore_patterns("dev", ".*")
    shutil.copytree(CHECKOUT / "docs", share / "doc" / NAME / "manual", ignore=not_for_users)
    maintainer = control().partition("Maintainer: ")[2].partition("\n")[0]
    entry = f"{NAME} ({__version__}) unstable; urgency=medium\n\n  * Version {__version__}.\n\n"
    _put(share / "doc" / NAME / "changelog.gz", f"{entry} -- {maintainer}  {_date(made)}\n")
    _draw_icons(share / "icons/hicolor")


def _date(when: float) -> str:
    return formatdate(when).replace("-0000", "+0000")


def _draw_icons(theme: Path) -> None:
    drawing = CHECKOUT / "resources/icons/app.svg"
    _put(theme / f"scalable/apps/{NAME}.svg", drawing.read_bytes())
    for size in ICON_SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            QSvgRenderer(str(drawing)).render(painter)
        (folder := theme / f"{size}x{size}/apps").mkdir(parents=True)
        if not image.save(str(folder / f"{NAME}.png")):
            raise OSError(f"the icon could not be saved in {folder}")


def _files(top: Path) -> list[Path]:
    return sorted(path for path in top.rglob("*") if path.is_file() and not path.is_symlink())


def _write_metadata(root: Path) -> None:
    """Set every file's mode, and write the files of DEBIAN/ that describe the others."""
    payload = _files(root / "etc") + _files(root / "usr")
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            executable = path.is_dir() or (
                path.stat().st_mode & 0o100 and ".so" not in path.suffixes
            )
            path.chmod(0o755 if executable else 0o644)
    sums = (
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in _files(root / "usr")
    )
    _put(root / "DEBIAN/md5sums", "".join(sums))
    settings = (f"/{path.relative_to(root)}\n" for path in _files(root / "etc"))
    _put(root / "DEBIAN/conffiles", "".join(settings))
    _put(root / "DEBIAN/control", control(sum(-(-p.stat().st_size // 1024) for p in payload)))


def build(bundle: Path, dist: Path, compression: str) -> Path:
    package = dist / f"{NAME}_{__version__}_{_architecture()}.deb"
    dist.mkdir(parents=True, exist_ok=True)
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir=dist) as folder:
        root = Path(folder, "root")
        _lay_out(root, bundle, float(os.environ.get("SOURCE_DATE_EPOCH") or time.time()))
        _write_metadata(root)
        pack = [
            "dpkg-deb",
            "--root-owner-group",
            *COMPRESSIONS[compression],
            "--build",
            root,
            package,
        ]
        subprocess.run(pack, check=True, stdout=subprocess.DEVNULL)
    return package


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle", type=Path, default=CHECKOUT / "dist" / NAME)
    parser.add_argument("--dist", type=Path, default=CHECKOUT / "dist")
    parser.add_argument("--quick", action="store_true", help="compress lightly")
    parser.add_argument("--depends", action="store_true", help="only print what it depends on")
    given = parser.parse_args()
    if given.depends:
        print(control().partition("\nDepends: ")[2].partition("\n")[0])
    elif not (given.bundle / NAME).exists():
        parser.error(f"there is no bundle in {given.bundle}; run: make package")
    else:
        print(build(given.bundle, given.dist, "quick" if given.quick else "best"))


if __name__ == "__main__":
    main()
