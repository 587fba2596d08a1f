"""Which science a project or task is for, and the pictures that stand for them."""

import pytest

from boinc_desktop.host.catalogue import catalogue
from boinc_desktop.manager.graphics.illustrations.drawing import Subject, draw
from boinc_desktop.manager.text.science import Area, choices, science_of, serves
from tests.support.volunteer import url_of


@pytest.mark.parametrize(
    ("project", "keywords", "area"),
    [
        ("Milkyway", "", Area.ASTRONOMY),
        ("Einstein", "1", Area.PULSARS),
        ("LHC", "", Area.PHYSICS),
        ("Climateprediction", "", Area.CLIMATE),
        ("DENIS", "", Area.BIOLOGY),
        ("GPUGrid", "", Area.PROTEINS),
        ("PrimeGrid", "", Area.NUMBER_THEORY),
        ("LODA", "", Area.MATHEMATICS),
        ("Gerasim", "15", Area.COMPUTING),
        ("World Community Grid", "", Area.SEVERAL),
        ("World Community Grid", "35 66", Area.CLIMATE),
        ("BOINC Central", "9,10", Area.PROTEINS),
    ],
)
def test_a_task_gets_the_narrowest_area_that_is_known(qapp, project, keywords, area):
    assert science_of(url_of(project), keywords).area is area


def test_a_jobs_keywords_name_its_science_even_outside_the_catalogue(qapp):
    assert science_of(url_of("Rosetta")).subject == "Biology"
    unlisted = science_of("http://127.0.0.1/", "9 11 20 99999")
    assert (unlisted.subject, unlisted.area) == ("Protein research", Area.PROTEINS)
    assert science_of("not an address", "x").area is Area.SEVERAL


def test_every_project_can_be_reached_by_some_science(qapp):
    assert [p.name for p in catalogue().projects if not any(serves(p, c) for c in choices())] == []


@pytest.mark.parametrize("area", Area)
def test_a_picture_is_whole_from_the_start_and_fills_in_with_progress(qapp, area):
    def drawn(done):
        drawing = draw(Subject(area, 3, done, 96, 1.0))
        assert drawing.trails
        return drawing.pixmap.toImage()

    def differences(one, other):
        spots = ((x, y) for x in range(0, 96, 2) for y in range(0, 96, 2))
        return sum(one.pixel(*spot) != other.pixel(*spot) for spot in spots)

    start, half, end = map(drawn, (0.0, 0.5, 1.0))
    assert half == drawn(0.5)
    assert 0 < differences(start, half) < differences(start, end)
    assert sum(start.pixelColor(x, 48).alpha() > 100 for x in range(96)) > 5
