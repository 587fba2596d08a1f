"""An interpreter for science apps in Python, which shares all but its executable with ours."""

import importlib.util
import marshal
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from pathlib import Path

from recipe import CONTENTS, HERE, listed

LIBRARY = "base_library.zip"  # where PyInstaller's boot loader looks for the standard library

_STANDARD = Path(sysconfig.get_path("stdlib"))
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def modules() -> list[str]:
    """The top level of the standard library, as far as this system has it."""
    names = sorted(sys.stdlib_module_names - set(listed("excludes")))
    return [name for name in names if importlib.util.find_spec(name)]


def pack_library(archive: Path) -> None:
    """Zip the compiled standard library, uncompressed: it loads faster, and packs better later."""
    with zipfile.ZipFile(archive, "w") as packed:
        for source in sorted(_sources()):
            name = source.relative_to(_STANDARD).as_posix()
            code = compile(source.read_bytes(), name, "exec", dont_inherit=True)
            packed.writestr(zipfile.ZipInfo(f"{name}c"), _UNCHECKED + marshal.dumps(code))


def _sources() -> Iterator[Path]:
    yield from _STANDARD.glob("_sysconfigdata*.py")
    for name in modules():
        yield from _STANDARD.glob(f"{name}.py")
        for source in (_STANDARD / name).rglob("*.py"):
            if not {"test", "tests"} & set(source.relative_to(_STANDARD).parts):
                yield source


def add_executable(bundle: Path) -> None:
    """Add the `python` program, which runs on the bundle's own libpython."""
    contents = bundle / CONTENTS
    if sys.platform == "win32":
        shutil.copy(Path(sys.base_prefix, "python.exe"), contents)
        site = "boinc_desktop/runtime/windows/python_site"  # this file makes it ignore PYTHONPATH
        (contents / "python._pth").write_text(f"{LIBRARY}\n.\n{site}\nimport site\n")
        return
    major, minor = sys.version_info[:2]
    (contents / f"python{major}{minor}.zip").symlink_to(LIBRARY)
    (bundle / "bin").mkdir()
    library = next(path for name in ("libpython3.*", "Python") for path in contents.glob(name))
    # An RPATH, unlike a RUNPATH, also serves the extension modules, and comes before the
    # LD_LIBRARY_PATH that leads to a project's own libraries.
    search = {
        "linux": f"-Wl,--disable-new-dtags,-rpath,$ORIGIN/../{CONTENTS},-z,relro,-z,now,-s",
        "darwin": f"-Wl,-rpath,@executable_path/../{CONTENTS}",
    }[sys.platform]
    command = ["cc", "-O2", HERE / "python3.c", library, search, "-o", bundle / "bin/python3"]
    subprocess.run(command, check=True)
