"""A project's own code and plan classes: `hooks.py` and `plan_class_spec.xml` in its directory.

Both are read once, when first needed. Hooks run inside a write transaction, so a slow one holds up
every other request.
"""

import importlib.util
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct
from sqlalchemy import Connection

from .errors import ProjectError
from .scheduler.plan_classes import PlanClass, read_plan_classes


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
    compare: Callable[[str, Mapping[str, Path], Mapping[str, Path]], bool | None] | None = None
    assimilate: Callable[[Outcome, Path, Connection], None] | None = None
    trickle: Callable[[Trickle], str | None] | None = None


def load_hooks(directory: Path) -> Hooks:
    specs = directory / "plan_class_spec.xml"
    classes = read_plan_classes(specs.read_bytes()) if specs.is_file() else {}
    names = _run(directory / "hooks.py") if (directory / "hooks.py").is_file() else None
    return Hooks(
        {**classes, **getattr(names, "PLAN_CLASSES", {})},
        *(getattr(names, name, None) for name in ("compare", "assimilate", "trickle")),
    )


def _run(path: Path) -> object:
    """Run a Python file as a module, and return the module."""
    spec = importlib.util.spec_from_file_location("project_hooks", path)
    assert spec
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except Exception as error:
        raise ProjectError(f"{path} cannot be loaded: {error!r}") from error
    return module
