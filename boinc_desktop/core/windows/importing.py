"""Imports a stock directory into the service's, which only administrators may open.

The work is done by an elevated copy of the core, in `setup.take_over`.
"""

import json
import tempfile
from pathlib import Path

from ...host.paths import CORE_COMMAND
from ...host.windows.elevation import run_elevated
from ..stock.importing import Imported, ImportReport
from ..stock.reader import StockError


def import_into_service(source: Path) -> ImportReport:
    with tempfile.TemporaryDirectory() as scratch:
        # Created here, or it would belong to the administrator, who may be another user.
        (report_file := Path(scratch, "report.json")).touch()
        step = ("--for-the-installer", "take-over", str(source.absolute()), str(report_file))
        try:
            run_elevated([*CORE_COMMAND, *step])
            outcome = json.loads(report_file.read_bytes())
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
