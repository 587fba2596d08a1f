"""Where things are in a data directory.

`projects/` and `slots/` are laid out as the stock client's (`client/file_names.cpp`).
"""

from pathlib import Path
from typing import NamedTuple

from ..model.keys import Key, ProjectId
from .system import disk


class Layout(NamedTuple):
    root: Path  # absolute

    def project(self, project: ProjectId) -> Path:
        """A project's directory. Apps can write here."""
        return self.root / "projects" / project

    def cache(self, project: ProjectId) -> Path:
        """Where GPU drivers keep a project's compiled kernels. Apps can write here."""
        return self.project(project) / ".cache"

    def settings_copies(self, project: ProjectId) -> Path:
        """The project's settings as they were before its apps ran. No app can reach them."""
        return self.root / "settings_copies" / project

    def slot(self, number: int) -> Path:
        """A task's working directory. Its app can write here."""
        return self.root / "slots" / str(number)

    def scratch(self, slot: int) -> Path:
        """The /tmp of the app in a slot."""
        return self.root / "scratch" / str(slot)

    def manifest(self, slot: int) -> Path:
        """The file that says whose a slot is and what it must hold. No app can reach it."""
        return self.root / "slot_manifests" / f"{slot}.json"

    @property
    def containers(self) -> Path:
        """The list of the containers that tasks may have made. No app can reach it."""
        return self.root / "containers.json"

    @property
    def app_home(self) -> Path:
        """Where VirtualBox and Podman keep their files for the app user of a root core."""
        return self.root / "app_home"

    @property
    def open_to_apps(self) -> tuple[Path, ...]:
        """The directories that hold all that any app is shown."""
        return self.root / "scratch", self.root / "slots", self.root / "projects"

    @property
    def trial(self) -> "Layout":
        """A throw-away data directory, where the runner tests the sandbox on project "trial"."""
        return Layout(self.root / "scratch" / ".sandbox-trial")

    def file(self, key: Key) -> Path:
        """A file in its project's directory."""
        return disk.exact_path(self.project(key.project) / key.name)

    def incoming(self, key: Key) -> Path:
        """A download that is not verified yet. No app can reach it."""
        return disk.exact_path(self.root / "incoming" / key.project / key.name)

    def outgoing(self, key: Key) -> Path:
        """An output that is sealed for upload. No app can reach it."""
        return disk.exact_path(self.root / "outgoing" / key.project / key.name)

    def account(self, project: ProjectId) -> Path:
        return self.root / f"account_{project}.xml"
