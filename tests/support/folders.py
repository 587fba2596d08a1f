"""Where tests find their inputs, and a pytest plugin with a folder that apps can enter."""

import shutil
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FIELD_CASES = ROOT / "tests" / "field_cases"


@pytest.fixture
def open_dir():
    """Like `tmp_path`, but other users may enter it, as the apps of a root core must."""
    path = Path(tempfile.mkdtemp(prefix="boinc-test-")).resolve()
    path.chmod(0o755)
    yield path
    shutil.rmtree(path, ignore_errors=True)
