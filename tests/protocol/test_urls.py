"""Master URLs, project ids and the schedulers on a master page."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boinc_desktop.protocol.urls import canonical_url, project_id, scheduler_urls
from boinc_desktop.protocol.xml_reader import ProtocolError
from tests.support.folders import FIELD_CASES

CASE = json.loads((FIELD_CASES / "project-url-spellings" / "expected.json").read_text())


@pytest.mark.parametrize("spelling", CASE["already_attached"])
def test_another_spelling_is_the_same_project(spelling):
    assert project_id(spelling) == project_id(CASE["attached"]) == "stars.example_Sky"
    assert canonical_url(spelling).endswith("://stars.example/Sky/")


@pytest.mark.parametrize("url", [*CASE["another_project"], "https://stars.example/sky/"])
def test_another_path_or_port_is_another_project(url):
    assert canonical_url(url) == url
    assert project_id(url) != project_id(CASE["attached"])


@pytest.mark.parametrize(
    "typed",
    [
        *CASE["refused"],
        "..",
        "file:///etc",
        "a b",
        "me@stars.example",
        "stars.example:x",
        "a" * 300,
    ],
)
def test_what_is_no_project_address_is_refused(typed):
    with pytest.raises(ProtocolError, match="address"):
        canonical_url(typed)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(["https://", "..", "80", *"aB./:_%é[]\\ \0"]), max_size=8))
def test_an_accepted_address_is_stable_and_names_one_plain_folder(pieces):
    try:
        url = canonical_url("".join(pieces))
    except ProtocolError:
        return
    assert canonical_url(url) == url
    folder = project_id(url)
    assert folder not in ("", ".", "..")
    assert folder.isascii()
    assert "/" not in folder


def test_a_scheduler_may_be_written_as_curl_would_take_it():
    urls = ("a.example/cgi", "HTTPS://b.example/cgi", "http://c.example/&#126;x", "none")
    page = "".join(f"<scheduler>\n{url}\n</scheduler>" for url in urls).encode()

    assert scheduler_urls(page) == (
        "http://a.example/cgi",
        "https://b.example/cgi",
        "http://c.example/~x",
    )


def test_schedulers_are_found_in_both_forms_and_only_on_the_web():
    page = b"""<html>\xff<!-- <scheduler> http://a.example/cgi </scheduler> -->
        <link rel="boinc_scheduler" href="http://a.example/cgi">
        <link rel="boinc_scheduler" href="https://b.example/cgi?x=1&amp;y=2">
        <scheduler>file:///etc/passwd</scheduler>"""
    assert scheduler_urls(page) == ("http://a.example/cgi", "https://b.example/cgi?x=1&y=2")
