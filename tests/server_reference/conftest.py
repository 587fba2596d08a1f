import pytest

from server_reference.project import create_project, open_project
from tests.server_reference.support import Bench, serving


@pytest.fixture
def bench(tmp_path):
    create_project(tmp_path / "project", "Test", "")
    with open_project(tmp_path / "project") as project:
        yield Bench(project)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as server:
        yield server
