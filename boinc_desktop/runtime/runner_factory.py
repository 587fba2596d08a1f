"""Picks the runner for this operating system and data directory."""

import sys
from collections.abc import Sequence

from ..host.service import service_at
from ..model.launch import Level
from .layout import Layout
from .runner import Runner


def runner_for(layout: Layout, levels: Sequence[Level]) -> Runner:
    """A runner, not started yet, that will use the first of the sandbox `levels` that works."""
    if sys.platform == "win32":
        from .windows.runner import ThreadRunner

        return ThreadRunner(layout, levels)
    from .posix.runner_client import ChildRunner

    if sys.platform == "darwin":
        return ChildRunner(layout, levels, f"{__package__}.macos.runner_main", site_packages=True)
    if service := service_at(layout.root):
        from .linux.service_runner import ServiceRunner

        return ServiceRunner(layout, service)
    return ChildRunner(layout, levels, f"{__package__}.linux.runner_main", site_packages=False)
