import pytest

from boinc_desktop.host import distribution
from boinc_desktop.host.distribution import is_newer, read_addresses, version_in


def test_the_shipped_addresses_are_sound_and_the_manual_is_there():
    assert isinstance(distribution.addresses(), distribution.Addresses)
    assert distribution.manual().read_text().startswith("# User guide")


@pytest.mark.parametrize("text", ['help = "file:///x"', "help = 1", 'helps = ""', "help"])
def test_a_mistake_in_the_addresses_is_refused(text):
    with pytest.raises(ValueError):
        read_addresses(text)


@pytest.mark.parametrize(
    ("latest", "newer"),
    [
        ("1.10", True),
        ("v1.9.0.1\r\nnotes", True),
        ("1.9", False),
        ("1.9.0.0", False),
        ("0.99", False),
    ],
)
def test_versions_compare_as_numbers(latest, newer):
    assert is_newer(version_in(latest), (1, 9, 0)) is newer
