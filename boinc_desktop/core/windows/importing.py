"""An import into the service, whose folder only administrators may open."""

import json
import tempfile
from pathlib import Path

from ...host.paths import CORE_COMMAND
from ...host.windows.elevation import run_elevated
from ..stock.importing import Imported, ImportReport
from ..stock.reader import StockError


def import_into_service(source: Path) -> ImportReport:
    with tempfile.TemporaryDirectory() as scratch:
        (note := Path(scratch, "report.json")).touch()  # else it might be another user's
        step = ("--for-the-installer", "take-over", str(source.absolute()), str(note))
        try:
            run_elevated([*CORE_COMMAND, *step])
            outcome = json.loads(note.read_bytes())
        except OSError as error:
            why = f"An import into the service needs an administrator. {error.strerror}"
            raise StockError(why) from None
        except ValueError:
            raise StockError("The import was cut short. Run it again.") from None
    if "failure" in outcome:
        raise StockError(outcome["failure"])
    return ImportReport(
        tuple(Imported(**each) for each in outcome["projects"]), (*outcome["remarks"],)
    )
