"""A project's own code and plan classes: `hooks.py` and `plan_class_spec.xml` in its directory.

Both are read when first needed, and again when either has changed. Hooks run inside a write
transaction, so a slow one holds up every other request.
"""

import importlib.util
import logging
import sys
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct
from sqlalchemy import Connection

from .errors import ProjectError
from .scheduler.plan_classes import PlanClass, Unsupported, read_plan_classes

_CODE, _PLAN_CLASSES = "hooks.py", "plan_class_spec.xml"

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Outcome:
    """A job that has ended: its `state` is "validated", "failed" or "cancelled".

    `failure` says why it failed. Only a validated job has `outputs`, by the names that the app
    opens.
    """

    name: str
    app: str
    batch: str
    state: str
    failure: str | None
    outputs: Mapping[str, Path]


@dataclass(frozen=True, slots=True)
class Trickle:
    """A message from a running app, in whatever encoding the app wrote it.

    `data` is its bytes, without the line ends after them. `&#0;` is read as NUL, which BOINC
    Desktop sends that way; the stock client cuts a message there. `text` is the same, trimmed and
    decoded as UTF-8, with stray bytes read as Latin-1 and U+FFFD for control characters other than
    tab and line ends. They are kept in the columns `trickles.data` and `trickles.body`.
    """

    instance: str
    variety: str
    text: str
    data: bytes = b""


class Hooks(Struct, frozen=True):
    """What a project has supplied. A function that it has not defined is None."""

    plan_classes: Mapping[str, PlanClass]
    check: Callable[[str, Mapping[str, Path]], bool | None] | None = None
    compare: Callable[[str, Mapping[str, Path], Mapping[str, Path]], bool | None] | None = None
    assimilate: Callable[[Outcome, Path, Connection], bool | None] | None = None
    trickle: Callable[[Trickle], str | None] | None = None


class HookFiles:
    """Keeps a project's `Hooks` in step with its files."""

    def __init__(self, directory: Path) -> None:
        self._code, self._specs = directory / _CODE, directory / _PLAN_CLASSES
        self._lock = threading.RLock()
        self._stamps: object = None
        self._hooks: Hooks | None = None

    def current(self) -> Hooks:
        """A mistake raises `ProjectError` at first. Later it is logged, and the last hooks stay."""
        with self._lock:
            stamps = _stamp(self._code), _stamp(self._specs)
            if self._hooks is None:
                self._hooks = self._load()
            elif stamps != self._stamps:
                try:
                    self._hooks = self._load()
                except (ProjectError, OSError) as error:
                    _log.error("%s. The earlier hooks and plan classes stay in force.", error)
            self._stamps = stamps
            return self._hooks

    def _load(self) -> Hooks:
        classes = read_plan_classes(self._specs.read_bytes()) if self._specs.is_file() else {}
        for name, plan in classes.items():
            if isinstance(plan, Unsupported):
                _log.warning("The plan class %s suits no computer: %s", name, plan.reason)
        names = _run(self._code) if self._code.is_file() else None
        return Hooks(
            {**classes, **getattr(names, "PLAN_CLASSES", {})},
            *(getattr(names, name, None) for name in Hooks.__struct_fields__[1:]),
        )


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except FileNotFoundError:
        return None
    return found.st_mtime_ns, found.st_size


def _run(path: Path) -> object:
    """Run a Python file as a module, and return the module."""
    spec = importlib.util.spec_from_file_location("project_hooks", path)
    assert spec
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise ProjectError(f"{path} cannot be loaded: {type(error).__name__}: {error}") from error
    return module
