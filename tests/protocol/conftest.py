import os
from pathlib import Path

import pytest

from tests.support.folders import ROOT


@pytest.fixture
def recorded():
    """Reads traffic between stock 7.20.5 and a real server, which the repository does not hold."""
    folder = Path(os.environ.get("BOINC_TRANSCRIPTS") or ROOT.parent / "shared" / "transcripts")
    if not folder.is_dir():
        pytest.skip("no recorded transcripts here; BOINC_TRANSCRIPTS names their folder")

    def read(pattern):
        [path] = folder.glob(pattern)
        return path.read_bytes()

    return read
