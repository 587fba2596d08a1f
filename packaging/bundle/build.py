"""Builds dist/boinc-desktop/: our three programs, for a computer without Python."""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import interpreter
import licences
import own_code
from recipe import CONTENTS, HERE, NAME, ROOT, matches


def build(dist: Path, work: Path) -> Path:
    texts = licences.shared_texts(work / "licence-texts")
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    places = ["--distpath", str(dist), "--workpath", str(work)]
    subprocess.run([*freeze, *places, str(HERE / "bundle.spec")], check=True)
    bundle = dist / NAME
    files = [tuple(entry) for entry in json.loads((work / "bundle/files.json").read_text())]
    if heavy := [name for name, _, kind in files if kind != "SYMLINK" and matches(name, "strip")]:
        subprocess.run(["strip", "--strip-unneeded", *heavy], cwd=bundle / CONTENTS, check=True)
    interpreter.add_executable(bundle)
    if sys.platform == "linux":
        _check_libraries(bundle / CONTENTS)
    licences.collect(files, texts, bundle / "licenses")
    return bundle


def _check_libraries(contents: Path) -> None:
    """Fail if trimming took a library that is needed, or if this computer's own Qt would load."""
    command = ["ldd", *(path for path in contents.rglob("*.so*") if not path.is_symlink())]
    environment = {"PATH": os.environ["PATH"], "LD_LIBRARY_PATH": str(contents)}
    report = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
    lacking = {
        name
        for name, place in re.findall(r"^\t(\S+) => (.*)", report, re.MULTILINE)
        if place == "not found" or (name.startswith("libQt") and str(contents) not in place)
    }
    if lacking:
        sys.exit(f"The bundle lacks {', '.join(sorted(lacking))}. See systems.toml.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the bundle goes")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="where drafts go")
    parser.add_argument(
        "--refresh",
        type=Path,
        metavar="BUNDLE",
        help="only put this checkout's code and resources into a bundle that is built already",
    )
    options = parser.parse_args()
    os.umask(0o022)
    if not options.refresh:
        print(f"Built {build(options.dist.resolve(), options.work.resolve())}")
    elif (options.refresh / CONTENTS / interpreter.LIBRARY).is_file():
        own_code.copy_into(options.refresh / CONTENTS)
    else:
        parser.error(f"{options.refresh} is not a bundle")


if __name__ == "__main__":
    main()
