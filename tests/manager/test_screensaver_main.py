"""The command line that Windows gives a screensaver."""

import pytest

from boinc_desktop.manager.graphics.screensaver_main import parse


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("/s", ("s", None)),
        ("/S", ("s", None)),
        ("/p 66012", ("p", 66012)),
        ("-p:66012", ("p", 66012)),
        ("/c:197438", ("c", 197438)),
        ("", ("c", None)),
    ],
)
def test_the_screensaver_knows_each_way_that_windows_calls_it(words, meaning):
    assert parse(words.split()) == meaning


@pytest.mark.parametrize("words", ["/p", "/p 0", "/p window", "/a 1", "/s /s", "/p " + "9" * 30])
def test_other_switches_are_refused(words):
    with pytest.raises(ValueError, match="takes /s, /p WINDOW or /c"):
        parse(words.split())
