import pytest

from tests.support.world import StoryWorld


@pytest.fixture
def world(tmp_path):
    world = StoryWorld(tmp_path / "state.sqlite")
    yield world
    world.feed()
    world.assert_stored()
    world.close()
