"""Black-box test equipment for BOINC clients: mock servers, a client driver, a test app.

It imports nothing of the product, so a mistake in our codec cannot cancel itself out.
"""

from tests.conformance.kit import codes, faults, testapp
from tests.conformance.kit.account_manager import AccountManager
from tests.conformance.kit.client import Client
from tests.conformance.kit.jobs import App, File, Job, Output, Report
from tests.conformance.kit.lab import Lab
from tests.conformance.kit.markup import Xml, tags
from tests.conformance.kit.project import Project
from tests.conformance.kit.signing import OTHER_KEY, PROJECT_KEY

__all__ = [
    "OTHER_KEY", "PROJECT_KEY", "AccountManager", "App", "Client", "File", "Job", "Lab", "Output",
    "Project", "Report", "Xml", "codes", "faults", "tags", "testapp",
]  # fmt: skip
