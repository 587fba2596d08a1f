"""Our own samples of every quirk that real servers and clients emit, and what theirs need of us."""

import json
import re

import pytest

from boinc_desktop.protocol import uploads
from boinc_desktop.protocol.codec import emit, parse
from boinc_desktop.protocol.scheduler import Message, SchedulerReply, SchedulerRequest
from boinc_desktop.protocol.web_rpc import (
    ProjectRefusal,
    parse_account_out,
    parse_project_config,
    password_hash,
)
from boinc_desktop.protocol.work import ResultReport
from boinc_desktop.protocol.xml_reader import ProtocolError
from tests.conformance.kit import PROJECT_KEY
from tests.support.folders import FIELD_CASES

PHP_WARNING = b"<br />\n<b>Warning</b>:  Undefined $x in <b>/srv/a.php</b> on line <b>3</b><br />\n"


def reply(body, problems=None):
    return parse(SchedulerReply, b"<scheduler_reply>\n%s\n</scheduler_reply>" % body, problems)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (b"Tom & Jerry", "Tom & Jerry"),
        (b"?a=1&copy=2&reg;", "?a=1&copy=2&reg;"),
        (b"&lt;&gt;&amp;&quot;&apos;", "<>&\"'"),
        (b"&amp;lt;", "&lt;"),
        (b"Bj&#195;&#182;rk", "Björk"),
        (b"Bj&#246;rk", "Björk"),
        (b"Bj\xc3\xb6rk", "Björk"),
        (b"Bj\xf6rk and Bj\xc3\xb6rk", "Björk and Björk"),
        (b"&#8364; &#x20AC; &#9999999;", "€ € &#9999999;"),
        (b"\n   padded\r\n", "padded"),
        (b"voil\xc3\xa0", "voilà"),  # its last byte is a space in Latin-1
        (b"1 < 2 <3", "1 < 2 <3"),
        (b"see <a href=x>this</a><br>", "see <a href=x>this</a><br>"),
        (b"<![CDATA[</user_name> &amp;]]>", "</user_name> &amp;"),
        (b"", ""),
    ],
)
def test_text_is_read_as_its_writer_meant(written, meant):
    assert reply(b"<user_name>%s</user_name>" % written).user_name == meant


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (b"32", 32),
        (b"32.000000", 32),
        (b"\n -7 \n", -7),
        (b"1e3", 1000),
        (b"0x10", 16),
        (b"", None),
        (b"nan", None),
        (b"-inf", None),
    ],
)
def test_numbers_are_read_in_every_form(written, meant):
    got = reply(b"<userid>%s</userid><cpid_time>%s</cpid_time>" % (written, written))
    assert (got.userid, got.cpid_time) == (meant, meant)


@pytest.mark.parametrize("written", ["1,5", "five", "1_000", "0x", "٣", "1e999", "1e30"])
def test_a_bad_number_is_named_and_never_becomes_zero(written):
    body = f"<userid>{written}</userid>\n<hostid>7</hostid>".encode()
    with pytest.raises(ProtocolError, match=f"<userid> .*{written}"):
        reply(body)
    problems = []
    got = reply(body, problems)
    assert (got.userid, got.hostid) == (None, 7)
    assert [str(problem)[:16] for problem in problems] == ["line 2: <userid>"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (b"<ended/>", True),
        (b"<ended />", True),
        (b"<ended>1</ended>", True),
        (b"<ended>0</ended>", False),
        (b"<ended></ended>", False),
        (b"<ended>\n</ended>", False),
        (b'<ended value="0"/>', False),
        (b"", False),
    ],
)
def test_flags_are_read_in_every_form(written, meant):
    assert reply(written).ended is meant


@pytest.mark.parametrize(
    "noise",
    [
        PHP_WARNING,
        b"<br>\n<p>\n</nothing>",
        b"<future level=3><userid>9</userid></future>",
        b"<!-- <userid>9</userid> -->",
        b"<userid>9</userid>" + b"<userid>4</userid>",
        b'<?xml version="1.0" encoding="ISO-8859-1" ?>',
    ],
)
def test_noise_between_elements_changes_nothing(noise):
    got = reply(b"<userid>4</userid>%s<user_name>\xc3\x85sa</user_name>" % noise)
    assert got == SchedulerReply(userid=4, user_name="Åsa")


def test_a_bad_job_is_skipped_and_its_neighbours_are_kept():
    problems = []
    good = b"<result><name>%s</name><wu_name>w</wu_name></result>"
    got = reply(good % b"a" + b"<result><name>b</name></result>" + good % b"c", problems)
    assert [result.name for result in got.results] == ["a", "c"]
    assert [problem.message for problem in problems] == ["<result> has no <wu_name>"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b" \n", "it is empty"),
        (b"<scheduler_reply>\n<userid>4</userid>\n<resu", "it is cut short"),
        (b"<!DOCTYPE html><html><body>Back soon", "it is a web page"),
        (b"Service\n unavailable", "begins 'Service unavailable'"),
    ],
)
def test_an_unusable_reply_is_refused_with_its_cause(body, cause):
    with pytest.raises(ProtocolError, match=cause):
        parse(SchedulerReply, body, [])


def test_a_bare_ampersand_survives_being_written_and_read_again():
    expected = json.loads((FIELD_CASES / "bare-ampersand/expected.json").read_text())
    got = parse(SchedulerReply, (FIELD_CASES / "bare-ampersand/sched_reply.xml").read_bytes())
    for _ in range(3):
        assert expected == {
            "user_name": got.user_name,
            "team_name": got.team_name,
            "feed_url": got.rss_feeds[0].url,
            "request_delay": got.request_delay,
        }
        got = parse(SchedulerReply, emit(got))


def test_stderr_is_copied_raw_up_to_its_own_end_tag():
    text = b"<![CDATA[\n]]> </result> <!-- <name>x</name> &#233; \xff"
    report = parse(
        ResultReport, b"<result><name>a</name><stderr_out>\n%s\n</stderr_out></result>" % text
    )
    assert (report.name, report.stderr_out) == ("a", text.decode("latin-1"))


def test_free_form_blocks_are_copied_raw():
    prefs = '<venue name="home">\n<project_specific>a & </venue></project_specific>\n</venue>'
    trickle = "<result_name>r</result_name>\n</scheduler_reply>"
    body = f"<project_preferences>\n{prefs}\n</project_preferences>"
    body += f"<trickle_down>{trickle}</trickle_down>"
    got = reply(body.encode())
    assert (got.project_preferences, got.trickle_down) == (prefs, (trickle.encode(),))


def test_links_are_found_inside_wrappers_and_an_absent_list_differs_from_an_empty_one():
    links = b"<gui_urls><ifteam><gui_url><name>R&D</name></gui_url></ifteam></gui_urls>"
    assert [link.name for link in reply(links).gui_urls] == ["R&D"]
    assert (reply(b"<gui_urls></gui_urls>").gui_urls, reply(b"").gui_urls) == ((), None)


def test_a_message_has_a_priority_and_loses_its_translation_marks():
    [message] = reply(b'<message priority="notice">_("No room:") <b>3 GB</b></message>').messages
    assert (message.priority, message.plain) == ("notice", "No room: <b>3 GB</b>")


def test_web_rpcs_survive_php_warnings_and_html():
    terms = b"<terms_of_use>\nFair use & <b>no <name>abuse</name>\n</terms_of_use>"
    body = b"%s<project_config><name>Sky</name>%s%s</project_config>" % (
        PHP_WARNING,
        PHP_WARNING,
        terms,
    )
    config = parse_project_config(body)
    assert (config.name, config.terms_of_use) == ("Sky", "Fair use & <b>no <name>abuse</name>")


@pytest.mark.parametrize("wrapper", [b"%s", b"<error>%s</error>", b"<account_out>%s</account_out>"])
def test_a_web_refusal_is_found_wherever_servers_put_it(wrapper):
    error = b"<error_num>-206</error_num><error_msg>Try <i>again</i></error_msg>"
    with pytest.raises(ProjectRefusal, match="Try <i>again</i>") as refusal:
        parse_account_out(PHP_WARNING + wrapper % error)
    assert refusal.value.number == -206


def test_the_password_hash_lowers_only_ascii_letters_of_the_login():
    assert password_hash("a", "BC") == "900150983cd24fb0d6963f7d28e17f72"  # RFC 1321's "abc"
    assert password_hash("A", "bc") != password_hash("a", "bc")
    assert password_hash("a", "É") != password_hash("a", "é")


def test_an_upload_header_has_one_element_a_line_and_no_end_tags():
    header = uploads.UploadHeader(uploads.UploadCertificate("out", "ab\n.", 100), 32, "0" * 32, 8)
    written = uploads.emit_upload_header(header)
    assert written.decode().partition("<file_upload>\n")[2].splitlines() == [
        *("<file_info>", "<name>out</name>", "<xml_signature>", "ab", ".", "</xml_signature>"),
        *("<max_nbytes>100</max_nbytes>", "</file_info>", "<nbytes>32</nbytes>"),
        *(f"<md5_cksum>{'0' * 32}</md5_cksum>", "<offset>8</offset>", "<data>"),
    ]
    assert uploads.parse_upload_request(written.removesuffix(uploads.DATA_MARK)) == header
    assert uploads.parse_upload_request(uploads.emit_size_query("a&b")) == "a&b"


def test_we_write_only_what_stock_parsers_accept():
    key = PROJECT_KEY.public_text.strip()
    text = emit(SchedulerRequest(hostid=5.0, sandbox=True, code_sign_key=key, other_results=()))
    assert text.startswith("<scheduler_request>\n")
    assert "<hostid>5</hostid>\n" in text
    assert "<sandbox>1</sandbox>\n" in text
    assert "<other_results>\n</other_results>\n" in text
    assert f"<code_sign_key>\n{key}\n</code_sign_key>\n" in text
    for line in text.replace(key + "\n", "").splitlines():
        assert re.fullmatch(r"</?\w+/?>|<(\w+)>[^<>]*</\1>", line)
    assert emit(Message("a\nb", "notice")) == '<message priority="notice">a&#10;b</message>\n'
    assert "nan" not in emit(SchedulerRequest(cpu_req_secs=float("nan")))
