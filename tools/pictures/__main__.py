"""`make pictures`: takes screenshots of the manager while the demo's project and cores run."""

import argparse
import itertools
import json
import os
import re
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

from boinc_desktop.demo.setup import DemoError, running_demo
from boinc_desktop.manager.text import translation
from tools.pictures import busy, farm, lab, scenes
from tools.pictures.screenshotter import Look, PictureError, Screenshotter, save

DOCS = Path(__file__).resolve().parents[2] / "docs"
GROUPS = [*scenes.GROUPS, *busy.GROUPS, *farm.GROUPS, *lab.GROUPS]


def size(text):
    width, height = map(int, text.split("x"))
    return width, height


def parse(arguments):
    parser = argparse.ArgumentParser(
        prog="make pictures ARGS=",
        description="With no name, remake the pictures that the README and docs show. "
        "Options that take several values give a folder for each combination.",
        epilog="Pictures: " + " ".join(name for group in GROUPS for name in group.scenes),
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="a picture, or a pattern")
    parser.add_argument("--all", action="store_true", help="every page, dialog and state")
    parser.add_argument("--out", type=Path, help="build/pictures, or docs/images with no name")
    parser.add_argument("--theme", nargs="+", choices=["light", "dark"], default=["light"])
    parser.add_argument("--size", nargs="+", type=size, default=[(1280, 720)], metavar="800x600")
    parser.add_argument("--text", nargs="+", type=int, default=[100], metavar="PERCENT")
    parser.add_argument("--scale", type=float, default=1, help="of the screen; 2 is 200%%")
    parser.add_argument("--language", choices=["en", *translation.available()], default="en")
    options = parser.parse_args(arguments)
    known = [name for group in GROUPS for name in group.scenes]
    patterns = ["*"] if options.all else options.names
    chosen_looks = any(
        getattr(options, key) != parser.get_default(key)
        for key in ("theme", "size", "text", "scale", "language")
    )
    options.out = options.out or (
        DOCS.parent / "build/pictures" if patterns or chosen_looks else DOCS / "images"
    )
    for pattern in patterns:
        if not any(fnmatch(name, pattern) for name in known):
            parser.error(f"no picture is called {pattern}; --help lists them")
    options.names = {name for name in known for p in patterns or shown() if fnmatch(name, p)}
    return options


def shown():
    """The names of the pictures that the README and the manual use."""
    pages = [*DOCS.parent.glob("*.md"), *DOCS.rglob("*.md")]
    text = "".join(page.read_text("utf-8") for page in pages)
    return set(re.findall(r"images/([\w-]+)\.png", text))


def take_pictures(shooter, groups, options):
    """Take the pictures that are wanted, and return how many could not be taken."""
    looks = [Look(*each) for each in itertools.product(options.theme, options.size, options.text)]
    failures = 0
    with shooter.cleanup_at_end:
        for group in groups:
            group.prepare(shooter)
            names = [name for name in group.scenes if name in options.names]
            for look, name in itertools.product(looks, names):
                path = options.out / (str(look) if len(looks) > 1 else "") / f"{name}.png"
                try:
                    save(shooter.shoot(look, group.scenes[name]), path)
                    print(path, *shooter.flaws, sep=": ", flush=True)
                except PictureError as error:
                    failures += 1
                    print(f"{path}: {error}", file=sys.stderr)
        shooter.close()
    return failures


def needed(groups, options):
    """The groups up to the last that has a wanted picture, since each builds on those before."""
    wanted = [n for n, group in enumerate(groups, 1) if options.names & set(group.scenes)]
    return groups[: max(wanted, default=0)]


def main():
    options = parse(sys.argv[1:])
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": str(options.scale)}
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    failures = 0
    if groups := needed(scenes.GROUPS, options):
        with running_demo() as stage:
            failures += take_pictures(Screenshotter(stage, options.language), groups, options)
    if groups := needed(busy.GROUPS, options):
        failures += take_pictures(Screenshotter(None, options.language), groups, options)
    if groups := needed(farm.GROUPS, options):
        failures += take_pictures(Screenshotter(None, options.language), groups, options)
    if rare := [
        group.prepare.__name__ for group in lab.GROUPS if options.names & set(group.scenes)
    ]:
        os.environ[lab.ARGUMENTS] = json.dumps([*sys.argv[1:], f"--out={options.out.absolute()}"])
        cases = [f"{lab.__file__}::test_take[{name}]" for name in rare]
        failures += subprocess.call([sys.executable, "-m", "pytest", "-q", "-rPs", *cases])
    return bool(failures)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (DemoError, PictureError) as error:
        sys.exit(str(error))
