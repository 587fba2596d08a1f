"""A small BOINC project server. Only the names listed here are offered to other programs."""

from .apps import Rules
from .batches import Progress, cancel, collect, outcomes, progress, send_trickle, submit
from .computers import Host, Usage
from .errors import ProjectError
from .hooks import Outcome, Trickle
from .jobs import Job
from .project import Project, create_project, open_project
from .releases import release

__all__ = [
    "Host",
    "Job",
    "Outcome",
    "Progress",
    "Project",
    "ProjectError",
    "Rules",
    "Trickle",
    "Usage",
    "cancel",
    "collect",
    "create_project",
    "open_project",
    "outcomes",
    "progress",
    "release",
    "send_trickle",
    "submit",
]
