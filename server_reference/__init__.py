"""A small BOINC project server. Only the names listed here are offered to other programs."""

from .errors import ProjectError
from .hooks import Outcome, Trickle
from .jobs.apps import Rules
from .jobs.batches import Progress, cancel, collect, outcomes, progress, send_trickle, submit
from .jobs.releases import release
from .jobs.submission import Job
from .project import Project, create_project, open_project
from .scheduler.hosts import Host, Usage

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
