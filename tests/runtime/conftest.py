import os

import pytest

from boinc_desktop.model.launch import Level
from tests.runtime.rig import Rig


@pytest.fixture
def make_rig(tmp_path):
    """The data directory lies in one that only its owner may enter, as under /root."""
    rigs = []

    def make(*levels):
        tmp_path.chmod(0o700)
        (tmp_path / "data").mkdir(mode=0o700, exist_ok=True)
        rigs.append(rig := Rig(tmp_path / "data", levels))
        if len(levels) == 1 and rig.isolation.level is not levels[0]:
            pytest.skip(rig.isolation.detail)
        return rig

    yield make
    for rig in rigs:
        rig.close()


@pytest.fixture
def rig(make_rig):
    """At the strongest level that this machine has."""
    return make_rig(Level.NAMESPACES, Level.LANDLOCK)


@pytest.fixture(params=[Level.NAMESPACES, Level.LANDLOCK], ids=lambda level: level.value)
def confined(make_rig, request):
    return make_rig(request.param)


@pytest.fixture
def as_root(rig):
    if os.geteuid() or not rig.isolation.separate_user:
        pytest.skip("only root can run apps as another user")
    return rig
