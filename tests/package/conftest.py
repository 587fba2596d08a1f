"""`make test-package` names the package and the roots. Without it, these tests are skipped."""

import os
from pathlib import Path

import pytest

from tests.package.machine import InstalledLab, nested_machine


def _named(variable):
    if variable not in os.environ:
        pytest.skip("run: make test-package")
    return Path(os.environ[variable]).resolve()


@pytest.fixture
def package():
    return _named("BOINC_TEST_PACKAGE")


@pytest.fixture
def roots():
    return _named("BOINC_TEST_ROOTS")


@pytest.fixture
def base():
    """Which root: a test may parametrize it."""
    return "bare"


@pytest.fixture
def lab(roots, base, package, open_dir, tmp_path):
    """As in the conformance kit, but its one client is the service of a fresh installation."""
    with nested_machine(roots / base, package, open_dir) as machine, InstalledLab(machine) as lab:
        machine.install()
        yield lab
        lab.keep_evidence(tmp_path)


@pytest.fixture
def machine(lab):
    return lab.machine
