import copy
import dataclasses
import inspect
import pickle

import pytest

from boinc_desktop.protocol.frozen import frozen


@frozen
class Point:
    x: int
    y: int = 2
    secret: str = dataclasses.field(default="", repr=False)


@frozen
class Labelled(Point):
    labels: dict = dataclasses.field(default_factory=dict)


@frozen
class Nothing:
    pass


def test_records_compare_and_hash_by_class_and_value():
    assert Point(1) == Point(x=1, y=2) != Point(1, 3)
    assert Point(1) != Labelled(1)
    assert len({Point(1), Point(1), Nothing(), Nothing()}) == 2


def test_a_record_cannot_be_changed_but_can_be_copied():
    point = Labelled(1)
    with pytest.raises(dataclasses.FrozenInstanceError):
        point.x = 2
    with pytest.raises(dataclasses.FrozenInstanceError):
        del point.x
    assert dataclasses.replace(point, y=5) == Labelled(1, 5)
    assert copy.deepcopy(point) == pickle.loads(pickle.dumps(point)) == point


def test_each_record_gets_its_own_value_from_a_factory():
    assert Labelled(1).labels is not Labelled(1).labels


def test_a_secret_field_is_not_shown():
    assert repr(Point(1, secret="key")) == "Point(x=1, y=2)"


def test_a_class_that_was_never_used_has_its_signature_and_names_itself_in_errors():
    @frozen
    class Fresh:
        name: str

    assert list(inspect.signature(Fresh).parameters) == ["name"]
    with pytest.raises(TypeError, match=r"Fresh\.__init__.*'name'"):
        Fresh()


@pytest.mark.parametrize("option", [{"compare": False}, {"init": False}, {"kw_only": True}])
def test_an_option_of_a_field_that_would_be_ignored_is_refused(option):
    with pytest.raises(TypeError, match="name"):

        @frozen
        class Odd:
            name: str = dataclasses.field(default="", **option)


def test_a_check_that_would_never_run_is_refused():
    with pytest.raises(TypeError, match="__post_init__"):

        @frozen
        class Checked:
            def __post_init__(self):
                pass
