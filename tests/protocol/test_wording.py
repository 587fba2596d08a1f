"""Messages keep their ids and arguments on the way from where they arise to a front end."""

import errno
import os
import re
import sys

import pytest

from boinc_desktop.protocol import templates
from boinc_desktop.protocol.templates import Template, Translatable
from boinc_desktop.protocol.wording import (
    error_text,
    mentions,
    os_error_text,
    sentences,
    shortened,
    with_wording,
    wording_of,
)
from tests.support.folders import ROOT

DECLARED = {name: each for name, each in vars(templates).items() if isinstance(each, Template)}


def test_every_message_has_an_id_of_its_own():
    assert len(templates.BY_ID) == len(DECLARED)
    assert not any("{id}" in each.english for each in DECLARED.values())  # the wording's own key


def test_every_declared_message_is_used():
    sources = (path.read_text("utf-8") for path in (ROOT / "boinc_desktop").rglob("*.py"))
    used = {name for text in sources for name in re.findall(r"\btemplates\.(\w+)", text)}
    assert DECLARED.keys() - used == set()


def test_a_wording_carries_text_numbers_and_further_messages():
    cause = templates.LOCAL_FAULT(cause=templates.ENOSPC())
    message = templates.DOWNLOAD_FAILED(file="{in}", cause=cause, code=-200)
    english = "{in} could not be downloaded: on this computer: No space left on device (-200)"

    wording = wording_of(message)

    assert message == english
    assert wording == (
        '{"id":"download_failed","file":"{in}",'
        '"cause":{"id":"local_fault","cause":{"id":"enospc"}},"code":-200}'
    )
    assert wording_of(with_wording(english, wording)) == wording


@pytest.mark.parametrize(
    "wording",
    [
        "",
        "{",
        "7",
        '{"percent":1}',
        '{"id":[]}',
        '{"id":"battery_low"}',
        '{"id":"battery_low","percent":"much"}',
        '{"id":"battery_low","percent":1' + "0" * 400 + "}",
        '{"id":"local_fault","cause":{"id":"from_a_newer_core"}}',
        '{"id":"local_fault","cause":' * 600 + '"deep"' + "}" * 600,
    ],
    ids=range(10),
)
def test_a_wording_that_cannot_be_used_leaves_plain_text(wording):
    text = with_wording("As it came", wording)
    assert (type(text), text) == (str, "As it came")


def test_an_error_keeps_its_message_and_its_english():
    error = ValueError(templates.NO_SUCH_TASK())
    assert (type(str(error)), str(error)) == (str, "No such task")
    assert mentions(error_text(error), templates.NO_SUCH_TASK)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has its own words")
def test_only_the_systems_own_words_for_an_errno_get_an_id():
    assert mentions(os_error_text(OSError(errno.EIO, os.strerror(errno.EIO))), templates.EIO)
    assert wording_of(os_error_text(OSError(errno.EIO, "a test program hung"))) == ""


def test_a_message_that_is_cut_off_loses_its_id():
    message = sentences(templates.PROJECT_ENDED(), "", "That is all.")
    assert message == "The project has ended. That is all."
    assert isinstance(shortened(message, len(message)), Translatable)
    assert wording_of(shortened(message, len(message) - 1)) == ""
