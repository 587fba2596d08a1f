"""Turns a native BOINC app, a Python app or a plain program into signed app versions."""

import contextlib
import difflib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from boinc_desktop.protocol.xml_reader import escape

from ..db import database
from ..errors import ProjectError
from ..project import Project
from .apps import Rules, add_app, add_version, catalogue_of
from .downloads import check_open_name

Kind = Literal["native", "python", "plain"]

_LINUX = ("x86_64-pc-linux-gnu", "aarch64-unknown-linux-gnu")
_MACOS = ("x86_64-apple-darwin", "arm64-apple-darwin")
_WINDOWS = ("windows_x86_64",)
PYTHON_PLATFORMS = _LINUX + _WINDOWS + _MACOS

# BOINC's platforms, and others that clients report. Any that a host has reported is taken too.
_PLATFORMS = """
    windows_x86_64 windows_intelx86 windows_arm64 x86_64-apple-darwin arm64-apple-darwin
    i686-apple-darwin x86_64-pc-linux-gnu i686-pc-linux-gnu aarch64-unknown-linux-gnu
    arm-unknown-linux-gnueabihf powerpc64le-unknown-linux-gnu powerpc64-unknown-linux-gnu
    riscv64-unknown-linux-gnu x86_64-pc-freebsd arm-android-linux-gnu aarch64-android-linux-gnu
    x86-android-linux-gnu x86_64-android-linux-gnu""".split()  # noqa: SIM905

_ELF_MACHINES = {0x3E: _LINUX[0], 0xB7: _LINUX[1], 0x03: "i686-pc-linux-gnu"}
_MACH_O_MACHINES = {0x07: _MACOS[0], 0x0C: _MACOS[1]}
_PE_MACHINES = {0x8664: "windows_x86_64", 0x14C: "windows_intelx86", 0xAA64: "windows_arm64"}
_WRAPPER = "wrapper.pyz"


def release(
    project: Project,
    app: str,
    program: Path | str,
    kind: Kind,
    *,
    title: str | None = None,
    rules: Rules | None = None,
    platforms: Sequence[str] = (),
    plan_class: str = "",
    files: Sequence[Path] = (),
    entry: str = "app:main",
    stdin: str = "",
    stdout: str = "",
    checkpoint: str = "",
    key: Path | None = None,
) -> dict[str, int]:
    """Sign `program` as the next version of `app`, and return its number on each platform.

    The arguments are those of `add-app`. A title or rules that are not given stay as they are, and
    files that have not changed keep their version number.
    """
    program = Path(program).resolve() if kind == "python" else Path(program)
    if kind != "plain" and (stdin or stdout):
        raise ProjectError("only a plain program has its stdin and stdout redirected")
    if kind != "plain" and checkpoint:
        raise ProjectError("only a plain program has its checkpoint file named")
    if not (program.is_dir() if kind == "python" else program.is_file()):
        raise ProjectError(
            f"{program} is not a {'package directory' if kind == 'python' else 'file'}"
        )
    names = {"stdin_filename": stdin, "stdout_filename": stdout, "checkpoint_filename": checkpoint}
    parts = _version_files(program, kind, entry, names)
    main = next(iter(parts))
    for path in files:
        if parts.setdefault(path.name, path) is not path:
            raise ProjectError(f"two of the app's files are named {path.name}")
    if not platforms:
        platforms = PYTHON_PLATFORMS if kind == "python" else _platforms_of(program)
        if kind == "plain":  # a script may suit macOS, but the wrapper does not
            platforms = [name for name in platforms if name not in _MACOS] or platforms
    for platform in platforms:
        _check_platform(project, platform, program, kind)
    with project.database.writing() as db:
        known = catalogue_of(db, project).apps.get(app)
        title = title or (known.title if known else app)
        add_app(db, app, title, rules or (known.rules if known else Rules()))
        return {
            name: add_version(db, project, app, name, main, parts, plan_class, kind == "plain", key)
            for name in platforms
        }


def _check_platform(project: Project, platform: str, program: Path, kind: Kind) -> None:
    with project.database.reading() as db:
        known = {*_PLATFORMS, *database.column(db, "SELECT DISTINCT platform FROM hosts")}
    if platform not in known:
        near = difflib.get_close_matches(platform, _PLATFORMS, 1, 0.7)
        raise ProjectError(
            f"no client has the platform {platform!r}. Use one such as "
            f"{', '.join(near or (_LINUX[0], *_WINDOWS, _MACOS[1]))}, or leave it out."
        )
    on_windows = platform.startswith("windows")
    supported = on_windows or "linux" in platform or (kind == "python" and platform in _MACOS)
    if kind != "native" and not supported:
        raise ProjectError(f"{kind} programs cannot run on {platform} yet; native apps can")
    systems = {on_windows}
    with contextlib.suppress(ProjectError):  # of an unknown header, the owner knows best
        if kind != "python":
            systems = {name.startswith("windows") for name in _platforms_of(program)}
    if on_windows not in systems:
        raise ProjectError(f"{program} cannot run on {platform}: it is for another system")


def _version_files(
    program: Path, kind: Kind, entry: str, names: Mapping[str, str]
) -> dict[str, bytes | Path]:
    """A version's files, the main program first. `names` go into a plain program's job.xml."""
    from boinc_desktop.appkit.bundle import bundle_app, bundle_wrapper  # only `add-app` needs it

    if kind == "native":
        return {program.name: program}
    if kind == "python":
        try:
            return {f"{program.name}.pyz": bundle_app(program, entry)}
        except ValueError as error:
            raise ProjectError(str(error)) from error
    if kind != "plain":
        raise ProjectError(f"an app is native, python or plain, not {kind!r}")
    if program.name in (_WRAPPER, "job.xml"):
        raise ProjectError(f"the name {program.name} is the wrapper's own")
    task = {"application": program.name, **names}
    return {_WRAPPER: bundle_wrapper(), "job.xml": _job_file(task), program.name: program}


def _job_file(task: Mapping[str, str]) -> bytes:
    lines = []
    for tag, name in task.items():
        if name:
            check_open_name(name)
            lines.append(f"<{tag}>{escape(name)}</{tag}>\n")
    body = "".join(lines)
    return f"<job_desc>\n<task>\n{body}<append_cmdline_args/>\n</task>\n</job_desc>\n".encode()


def _platforms_of(program: Path) -> Sequence[str]:
    """The platforms that a program runs on, going by its ELF, Mach-O, PE or `#!` header."""
    with program.open("rb") as file:
        head = file.read(4096)

    def number(at: int, size: int) -> int:
        return int.from_bytes(head[at : at + size], "little")

    if head.startswith(b"#!"):
        return _LINUX + _MACOS + _WINDOWS * (b"python" in head.partition(b"\n")[0])
    if program.suffix.lower() in (".bat", ".cmd"):
        return _WINDOWS
    found = None
    if head.startswith(b"\x7fELF"):
        found = _ELF_MACHINES.get(number(18, 2))
    elif head.startswith(b"\xcf\xfa\xed\xfe"):
        found = _MACH_O_MACHINES.get(number(4, 1))
    elif head.startswith(b"MZ"):
        found = _PE_MACHINES.get(number(number(0x3C, 4) + 4, 2))
    if found is None:
        raise ProjectError(
            f"It is not clear what {program} runs on. A script needs a '#!' line; "
            "for anything else, name the --platform."
        )
    return [found]
