import signal
import sys

import pytest

# A shell starts background jobs with SIGINT ignored, which the programs under test would inherit.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

if sys.platform == "win32":
    from tests.windows.skipping import (  # noqa: F401
        own_settings,
        pytest_itemcollected,
        pytest_pycollect_makemodule,
        registry_key,
    )


@pytest.fixture
def world(tmp_path):
    from tests.support.world import StoryWorld

    world = StoryWorld(tmp_path / "state.sqlite")
    yield world
    world.feed()
    world.assert_stored()
    world.close()


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", "-platform", "offscreen"]
