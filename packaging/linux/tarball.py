"""Packs the bundle into dist/boinc-desktop-VERSION-linux-ARCH.tar.xz, which runs from anywhere."""

import argparse
import os
import platform
import runpy
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
VERSION = runpy.run_path(str(ROOT / "boinc_desktop/__init__.py"))["__version__"]

_ADDED = {
    "README.txt": HERE / "tarball/README.txt",
    "shortcuts": HERE / "tarball/shortcuts",
    "share/shortcuts.py": HERE / "tarball/shortcuts.py",
    "share/boinc-desktop.desktop": HERE / "deb/usr/share/applications/boinc-desktop.desktop",
    "share/boinc-desktop.svg": ROOT / "resources/icons/app.svg",
}


def pack(bundle: Path, dist: Path, level: int) -> Path:
    name = f"boinc-desktop-{VERSION}"
    archive = dist / f"{name}-linux-{platform.machine()}.tar.xz"
    dist.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=dist) as scratch:
        top, draft = Path(scratch, name), Path(scratch, "draft")
        shutil.copytree(bundle, top, symlinks=True)
        (top / "share").mkdir()
        for place, source in _ADDED.items():
            shutil.copy(source, top / place)
        plain = ["--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--mode=go=rX,u+rw"]
        command = ["tar", "-C", scratch, *plain, "-I", f"xz -T0 -{level}", "-cf", draft, name]
        subprocess.run(command, check=True)
        draft.replace(archive)
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle", type=Path, default=ROOT / "dist/boinc-desktop")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the tarball goes")
    parser.add_argument("--level", type=int, choices=range(10), default=6, help="xz's; 0 is quick")
    options = parser.parse_args()
    if not (options.bundle / "boinc-desktop").is_file():
        parser.error(f"{options.bundle} is not a bundle. Run packaging/bundle/build.py first.")
    os.umask(0o022)
    archive = pack(options.bundle, options.dist.resolve(), options.level)
    print(f"Built {archive} ({archive.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
