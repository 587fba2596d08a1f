"""Text stays text, limits hold, and no input makes reading slow."""

import contextlib
import xml.etree.ElementTree as strict_xml

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boinc_desktop.protocol import xml_reader
from boinc_desktop.protocol.app_api import stderr_out
from boinc_desktop.protocol.codec import emit, parse
from boinc_desktop.protocol.safe_names import file_name_fault, relative_path_fault
from boinc_desktop.protocol.scheduler import Message, SchedulerReply, SchedulerRequest
from boinc_desktop.protocol.urls import scheduler_urls
from boinc_desktop.protocol.work import ResultReport
from boinc_desktop.protocol.xml_reader import ProtocolError, read

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

TAGS = ["user_name", "scheduler_reply", "result", "stderr_out", "stderr_txt", "message", "userid"]
PIECES = [
    *(form.format(tag) for tag in TAGS for form in ("<{}>", "</{}>", "<{}/>")),
    *("<![CDATA[", "]]>", "<!--", "-->", "&amp;", "&#3;", "&#195;", "\x00", "\x03", "\ud800"),
    *"<>&\"'/= \n\r1é\uffff",
]
hostile = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join)


@seeded
@given(hostile)
def test_any_text_comes_back_and_adds_no_element(text):
    def reply(value):
        return SchedulerReply(user_name=value, messages=(Message(value, f"[{value}]"),), userid=4)

    written = emit(reply(text))
    got = parse(SchedulerReply, written)
    kept = xml_reader.writable(text)
    assert got.user_name == got.messages[0].text == kept.strip(" \t\r\n")
    assert got.messages[0].priority == f"[{kept}]"
    assert written.count("\n") == 5
    tags = [element.tag for element in strict_xml.fromstring(written.encode()).iter()]
    assert tags == ["scheduler_reply", "message", "userid", "user_name"]


def test_only_characters_that_no_document_may_hold_are_replaced():
    assert xml_reader.writable("a\x00\x03\ud800") == "a" + "\ufffd" * 3
    assert xml_reader.writable("\t\n<é€🧬") == "\t\n<é€🧬"


@seeded
@given(hostile, hostile)
def test_an_apps_stderr_cannot_forge_a_report(message, stderr):
    report = ResultReport(
        "honest", exit_status=3, stderr_out=stderr_out(message, stderr.encode(errors="replace"))
    )
    written = emit(SchedulerRequest(results=(report, ResultReport("next"))))
    assert parse(SchedulerRequest, written).results == (report, ResultReport("next"))
    assert written.isascii()
    assert written.count("</stderr_out>") == written.count("]]>") == 1


@pytest.mark.parametrize("unit", ["x", "🧬", "]]>", "</stderr_txt>"])
def test_long_stderr_keeps_its_end_and_fits_a_servers_buffer(unit):
    text = stderr_out("é" * 5000, unit.encode() * 70_000 + b"last words")
    assert len(text.encode()) < 64 << 10
    assert "last words" in text


@pytest.mark.parametrize(
    "prefs",
    [
        "</scheduler_request>",
        "</global_preferences><hostid>9</hostid>",
        "<!--",
        "<![CDATA[",
        "<stderr_out>",
        "<global_preferences>",
    ],
)
def test_one_projects_preferences_cannot_spoil_the_request_to_another(prefs):
    report = ResultReport("done", stderr_out=stderr_out("", b"a --> b"))
    request = SchedulerRequest(hostid=4, global_preferences=prefs, results=(report,))
    got = parse(SchedulerRequest, emit(request))
    assert (got.hostid, got.results) == (4, (report,))


@seeded
@given(hostile, st.binary(max_size=8))
def test_any_bytes_give_a_reply_or_a_protocol_error(text, junk):
    body = b"<scheduler_reply>%s%s</scheduler_reply>" % (text.encode(errors="replace"), junk)
    with contextlib.suppress(ProtocolError):
        assert isinstance(parse(SchedulerReply, body, []), SchedulerReply)


@seeded
@given(st.floats(-1e100, 1e100), st.integers(-(2**53), 2**53))
def test_numbers_come_back_exactly(real, whole):
    reply = SchedulerReply(user_total_credit=real, userid=whole)
    assert parse(SchedulerReply, emit(reply)) == reply


def test_a_reply_cut_anywhere_is_refused():
    written = emit(SchedulerReply(userid=4, messages=(Message("hello"),))).strip()
    for length in range(len(written)):
        with pytest.raises(ProtocolError):
            parse(SchedulerReply, written[:length], [])


def test_a_document_past_the_size_limit_is_refused():
    with pytest.raises(ProtocolError, match="larger than 128 MB"):
        read(bytes(xml_reader.MAX_DOCUMENT_BYTES + 1))


def test_a_document_past_the_tag_limit_is_refused(monkeypatch):
    monkeypatch.setattr(xml_reader, "MAX_ELEMENTS", 1000)
    assert len(read("<a/>" * 999).children) == 999
    with pytest.raises(ProtocolError, match="more than 1,000 tags"):
        read("<a/>" * 1001)


def test_a_document_past_the_depth_limit_is_refused():
    assert read("<a>" * 64 + "</a>" * 64).find("a")
    with pytest.raises(ProtocolError, match="nested more than 64 deep"):
        read("<a>" * 10_000 + "</a>" * 10_000)


# At these sizes a linear reader needs well under a second, and a quadratic one many minutes.
TRAPS = {
    "unclosed tags": lambda: "<a>" * 100_000,
    "stray end tags": lambda: "<a>" * 50_000 + "</b>" * 50_000,
    "tags that never end": lambda: "<a " * 500_000,
    "one endless name": lambda: "<" + "a" * 2_000_000,
    "unclosed comments": lambda: "<!--" * 100_000 + "-" * 5_000_000,
    "unclosed sections": lambda: f"<user_name>{'<![CDATA[' * 100_000}{']' * 5_000_000}</user_name>",
    "unclosed free-form blocks": lambda: "<opaque>" * 50_000 + "</opaqu" * 20_000 + "." * 5_000_000,
    "half references": lambda: f"<user_name>{'&#1' * 500_000}</user_name>",
    "attributes": lambda: f"<message{' priority ' * 200_000}>x</message>",
    "digits that are no number": lambda: f"<userid>{'1' * 500_000}x</userid>",
}


@pytest.mark.timeout(60)
@pytest.mark.parametrize("trap", TRAPS)
def test_reading_takes_linear_time(trap):
    body = f"<scheduler_reply>{TRAPS[trap]()}\n<hostid>7</hostid></scheduler_reply>"
    assert parse(SchedulerReply, body, []).hostid == 7


@pytest.mark.timeout(60)
def test_searching_a_master_page_takes_linear_time():
    page = b"<scheduler>" * 200_000 + b"<link " * 200_000 + b"<scheduler>http://a/</scheduler>"
    assert scheduler_urls(page) == ("http://a/",)


@pytest.mark.parametrize(
    "name",
    ["", ".", "..", "../x", "a/../../x", "/etc/passwd", "..\\b", "a%1", "a\0", "a\n", "é" * 128],
)
def test_a_name_that_could_leave_its_folder_is_refused(name):
    assert file_name_fault(name)
    assert relative_path_fault(name)


@pytest.mark.parametrize(
    "name", ["a\\b", "C:x", "12:30:00.dat", "a*b", "why?", 'a"b', "a|b", "a>b"]
)
def test_a_name_is_refused_only_where_it_does_harm(name):
    for fault in (file_name_fault, relative_path_fault):
        assert (fault(name, windows=False), bool(fault(name, windows=True))) == (None, True)


def test_ordinary_names_pass_and_only_slots_have_subfolders():
    assert file_name_fault("sieve_1.00_x86_64-pc-linux-gnu__mt (é).tar.gz") is None
    assert relative_path_fault("shared/input.txt") is None
    assert "contains '/'" in file_name_fault("shared/input.txt")
    assert "reserved" in file_name_fault("App_Info.xml")
