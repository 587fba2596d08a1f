"""Entry points of parts that are imported only when they are used."""

import importlib
import importlib.util
from collections.abc import Callable
from typing import Any


def hook(module: str, name: str) -> Callable[..., Any] | None:
    path = f"{__package__}.{module}"
    found = importlib.util.find_spec(path)
    return getattr(importlib.import_module(path), name, None) if found else None
