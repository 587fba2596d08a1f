"""A small BOINC project server. Only the names in `__all__` are offered to other programs.

A job is BOINC's workunit, and an instance is BOINC's result: one copy of a job, sent to one host.

- `cli/`: the commands.
- `web/`: HTTP, accounts, the upload handler and the status page.
- `scheduler/`: answers a client's request, and chooses its jobs.
- `backend/`: what follows when an instance ends, such as validation and credit.
- `jobs/`: apps, their versions, and submitting, mending and collecting jobs.
- `db/`, `files/`: storage.
- `account_manager/`, `sample/`, `simulation/`: built on the rest.
"""

from .errors import ProjectError
from .hooks import Outcome, Trickle
from .jobs.apps import Rules
from .jobs.batches import Progress, cancel, collect, outcomes, progress, send_trickle
from .jobs.releases import release
from .jobs.submission import Job, submit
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
