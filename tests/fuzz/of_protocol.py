"""The XML dialect, the wire records and the small languages of `protocol`."""

import functools
import posixpath

from boinc_desktop import protocol
from boinc_desktop.core.rpc import ops
from boinc_desktop.core.rpc.stock_compat import for_stock_readers
from boinc_desktop.protocol import (
    client_state,
    codec,
    gui_rpc_extensions,
    rss,
    safe_names,
    signing,
    urls,
    web_rpc,
    xml_reader,
)
from boinc_desktop.protocol.app_api import split_command_line, stderr_out
from boinc_desktop.protocol.xml_reader import ProtocolError
from tests.conformance.kit.signing import PROJECT_KEY
from tests.fuzz.harness import example, records_in, target, text_of
from tests.support.folders import ROOT

FIELD_CASES = ROOT / "tests" / "field_cases"
ROUGH = "<a b='c'>\n<d>1 &amp; &#233; & <![CDATA[<e>]]></d><f/><!-- g --><opaque><h></opaque>\n</a>"


def is_one(document, tag):
    return [(each.tag, each.closed) for each in xml_reader.read(document).children] == [(tag, True)]


@target(ROUGH, refusals=(ProtocolError,), weight=2)
def dialect(data, place):
    waiting = [xml_reader.read(data)]
    for element in waiting:
        waiting += element.children
        assert element.height <= xml_reader.MAX_DEPTH and element.line > 0
        for text in (element.text, element.raw, element.attribute("b")):
            text.encode()


@target(ROUGH, "plain", "<a>" * 64 + "</a>" * 64, weight=2)
def text_stays_text(data, place):
    text = xml_reader.writable(xml_reader.decode_text(data))
    escaped = f"<title>{xml_reader.escape(text)}</title>"
    assert xml_reader.read(escaped).text_of("title") == text.strip(" \t\r\n")
    assert is_one(for_stock_readers(escaped), "title")
    for tag, content in [
        ("a", xml_reader.confine(text, "a")),
        ("opaque", xml_reader.confine(text, "opaque")),
        ("stderr_out", stderr_out(text, data)),
    ]:
        around = xml_reader.read(f"<r>\n<{tag}>\n{content}\n</{tag}>\n<after/></r>").children
        assert [each.tag for top in around for each in (top, *top.children)] == ["r", tag, "after"]


@functools.cache
def kinds():
    return records_in(protocol, ops)


@target(
    lambda: [bytes([number]) + example(cls).encode() for number, cls in enumerate(kinds())],
    refusals=(ProtocolError,),
    weight=5,
)
def records(data, place):
    cls = kinds()[int.from_bytes(data[:1]) % len(kinds())]
    problems = []
    written = codec.emit(codec.parse(cls, data[1:], problems))
    assert all(map(str, problems)) and is_one(written, codec.tag_of(cls))
    assert b"\x03" not in written.encode()


@target(
    lambda: [path.read_bytes() for path in sorted(FIELD_CASES.glob("*/client_state.xml"))],
    refusals=(ProtocolError,),
    weight=2,
)
def stock_state(data, place):
    salvaged = client_state.salvage_client_state(data)
    whole = client_state.parse_client_state(data)
    assert len(whole.projects) >= len(salvaged.projects) or not data.startswith(b"<client_state>")


@target(
    lambda: [
        b"\0" + example(web_rpc.ProjectConfig).encode(),
        b"\1" + example(web_rpc.AccountOut).encode(),
        b"\1" + example(web_rpc.WebError).encode(),
        b"\2" + example(web_rpc.TokenAccount).encode(),
    ],
    refusals=(ProtocolError, web_rpc.ProjectRefusal),
)
def web_replies(data, place):
    readers = (
        web_rpc.parse_project_config,
        web_rpc.parse_account_out,
        web_rpc.parse_token_reply,
    )
    readers[int.from_bytes(data[:1]) % 3](data[1:])


@target(
    "<rss><channel><item>\n<title>T</title>\n<pubDate>Fri, 25 Dec 2026 16:09:36 +0100</pubDate>\n"
    "<description>&lt;img src='http://a.example/b.png?c'&gt;</description>\n</item></channel></rss>",
    refusals=(ProtocolError,),
)
def news_feed(data, place):
    for item in rss.parse_feed(data):
        assert abs(float(item.published_at or 0)) < 1e12
        gui_rpc_extensions.pictures_in(rss.pictures_as_links(item.description))


@target(
    "HTTPS://Alpha.example:8443//a b/", "alpha.example/x", "[::1]:80", refusals=(ProtocolError,)
)
def master_url(data, place):
    url = urls.canonical_url(text_of(data))
    try:
        assert urls.canonical_url(url) == url
    except ProtocolError as error:
        raise AssertionError(f"{url} is refused the second time") from error
    folder = urls.project_id(url)
    assert folder not in ("", ".", "..") and "/" not in folder and len(folder) < 240


@target(
    '<scheduler>http://a.example/c</scheduler>\n<link rel="boinc_scheduler" href="https://b:1/">'
)
def master_page(data, place):
    assert all(url.lower().startswith(("http:", "https:")) for url in urls.scheduler_urls(data))


@target("a/b.c", "con .txt", "setup__16_7_c0ffee (1).exe", "-a 'b c' \"d")
def names_and_words(data, place):
    text = text_of(data)
    if not safe_names.relative_path_fault(text):
        assert posixpath.normpath(f"/slot/{text}").startswith("/slot/") and "\0" not in text
    assert safe_names.file_name_fault(text) or "/" not in text
    safe_names.windows_fault(text)
    web_rpc.token_in(text)
    assert "\0" not in "".join(split_command_line(text))


@target(lambda: [PROJECT_KEY.public_text], refusals=(ProtocolError,))
def signing_key(data, place):
    key = signing.PublicKey.from_text(text_of(data))
    assert signing.PublicKey.from_text(key.text) == key


def genuine(place):
    return signing.PublicKey.from_text(PROJECT_KEY.public_text), PROJECT_KEY.sign(b"program")


@target(lambda: [PROJECT_KEY.sign(b"program")])
def signature(data, place):
    key, right = place.once(genuine)
    if key.signed(b"program", text_of(data)):
        assert "".join(text_of(data).lower().split()).strip(".") == "".join(right.split()).strip(
            "."
        )
    assert not key.signed(b"another", text_of(data))
