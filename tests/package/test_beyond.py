"""The conformance kit's probes of confinement, unchanged, against the installed service."""

import pytest

from tests.conformance.test_beyond import *  # noqa: F403

pytestmark = pytest.mark.long
