"""An import into the directory of the Linux service, whose core and apps are two other users."""

from collections.abc import Iterable
from pathlib import Path

from ...engine.state import State
from ...host.linux.service import ids_of
from ...host.service import Service
from ...runtime.linux.ownership import acting_as, give_to_apps
from ...runtime.project_dir import SETTINGS
from .importing import ImportReport, import_directory
from .reader import StockError


def import_for_service(source: Path, service: Service) -> ImportReport:
    """Import `source` as the service's core user. Only root can call it."""
    core, apps = ids_of(service.core_user), ids_of(service.app_user)
    if not core or not apps:
        raise StockError("The service's users are missing. Install its package again.")

    def hand_over(copies: Iterable[Path], state: State) -> None:
        for copy in copies:
            inputs = [f.info.name for f in state.files if f.project == copy.name and not f.output]
            in_project = copy.parent.name == "projects"
            give_to_apps(copy, *apps, keep={*inputs, *SETTINGS} if in_project else ())

    with acting_as(*core):
        return import_directory(source, service.data_dir, hand_over)
