"""Puts our packages into the bundle as source, since the server packs some into science apps."""

import py_compile
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from recipe import PACKAGES, ROOT

_BUILD_BENCHMARK = (
    "from boinc_desktop.host.benchmark import measure; measure.build(measure.PREBUILT)"
)


def modules() -> Iterator[str]:
    """The names of all our modules, for PyInstaller to find what they depend on.

    It cannot see those that are imported by name, such as the programs, commands and pages.
    """
    for package in PACKAGES:
        for source in sorted((ROOT / package).rglob("*.py")):
            yield ".".join(source.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def copy_into(folder: Path) -> None:
    """Put our packages, compiled, and their resources into `folder`, replacing older ones."""
    ignored = shutil.ignore_patterns("__pycache__", ".*", "*.so", "*.ts")
    for package in PACKAGES:
        shutil.rmtree(folder / package, ignore_errors=True)
        shutil.copytree(ROOT / package, folder / package, ignore=ignored)
        for source in (folder / package).rglob("*.py"):
            py_compile.compile(
                str(source),
                # Named, since PYTHONPYCACHEPREFIX would send it out of the bundle.
                f"{source.parent}/__pycache__/{source.stem}.{sys.implementation.cache_tag}.pyc",
                dfile=source.relative_to(folder).as_posix(),
                doraise=True,
                # Packing changes the files' times, and an installed bundle cannot compile again.
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
    shutil.copytree(ROOT / "resources", folder / "boinc_desktop/resources", ignore=ignored)
    not_for_users = shutil.ignore_patterns("dev", ".*")
    shutil.copytree(ROOT / "docs", folder / "boinc_desktop/resources/manual", ignore=not_for_users)
    if sys.platform == "win32":  # windows/build.py compiles it, with a compiler outside Wine
        return
    built = subprocess.run([sys.executable, "-B", "-c", _BUILD_BENCHMARK], cwd=folder, check=False)
    if built.returncode:
        sys.exit("The processor benchmark could not be built.")
