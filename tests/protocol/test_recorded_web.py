"""Real web RPCs, uploads, feeds and account-manager traffic, with values read off the bytes."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from boinc_desktop.protocol import uploads
from boinc_desktop.protocol.codec import locate, parse
from boinc_desktop.protocol.signing import PublicKey, md5_hex
from boinc_desktop.protocol.uploads import UploadReply
from boinc_desktop.protocol.urls import scheduler_urls
from boinc_desktop.protocol.web_rpc import (
    Platform,
    ProjectConfig,
    ProjectRefusal,
    WebError,
    parse_account_out,
    parse_project_config,
    password_hash,
)
from boinc_desktop.protocol.xml_reader import ProtocolError, read

SITE = "http://project.example/test/"
ACCOUNT_KEY = "bb07e67bc1686537f8a2ab4ef1b9be21"


def test_a_master_page_names_its_scheduler_once(recorded):
    page = recorded("master_page.reply.html")
    assert scheduler_urls(page) == ("http://project.example/test_cgi/cgi",)


@pytest.mark.parametrize("name", ["config", "config_php_warning"])
def test_project_config_is_read(recorded, name):
    assert parse_project_config(recorded(f"{name}.reply.xml")) == ProjectConfig(
        name="Test@home",
        master_url=SITE,
        web_rpc_url_base=SITE,
        server_version="1.1.0",
        min_passwd_length=6,
        platforms=(
            Platform("x86_64-pc-linux-gnu", "Linux running on an AMD x86_64 or Intel EM64T CPU"),
        ),
        terms_of_use="Run this project only on computers you own.\n"
        "Terms & conditions: see <b>the web site</b>.",
    )


def test_a_maintenance_page_is_called_a_web_page(recorded):
    with pytest.raises(ProtocolError, match="it is a web page"):
        parse_project_config(recorded("config_web_stopped.reply.html"))


@pytest.mark.parametrize("name", ["create_ok", "lookup_ok"])
def test_the_stock_password_hash_yields_the_account_key(recorded, name):
    query = dict(parse_qsl(urlsplit(recorded(f"{name}.request.txt").decode().split()[1]).query))
    assert query["passwd_hash"] == password_hash("otherpass", "Alice@Example.org")
    assert parse_account_out(recorded(f"{name}.reply.xml")).authenticator == ACCOUNT_KEY


@pytest.mark.parametrize(
    ("name", "number", "message"),
    [
        ("create_bad_email", -205, "Email address has invalid syntax"),
        ("create_bad_name", -188, "user name may not contain special characters"),
        ("create_email_taken", -137, "Name or email address is not unique"),
        ("lookup_bad_password", -206, "Invalid password"),
        ("lookup_no_account", -136, "Not found"),
        ("lookup_project_down", -183, "Project is temporarily offline"),
    ],
)
def test_a_refusal_keeps_its_number_and_words(recorded, name, number, message):
    with pytest.raises(ProjectRefusal) as refusal:
        parse_account_out(recorded(f"{name}.reply.xml"))
    assert (refusal.value.number, str(refusal.value)) == (number, message)


@pytest.mark.parametrize(
    ("name", "file", "size", "answer"),
    [
        ("small", "job_small_0_r1047799112_0", 32, UploadReply(uploads.STORED)),
        ("after_size_query", "job_big_0_r1257456217_0", 9600, UploadReply(uploads.STORED)),
        (
            "transient_error",
            "job_retry_0_r831808259_0",
            32,
            UploadReply(uploads.TRY_AGAIN, message="File uploads are temporarily disabled."),
        ),
        (
            "permanent_error",
            "job_retry_0_r831808259_0",
            32,
            UploadReply(uploads.REFUSED, message="invalid signature"),
        ),
    ],
)
def test_an_upload_is_read_and_its_certificate_verifies(recorded, name, file, size, answer):
    head, _, data = recorded(f"upload_{name}.request.txt").partition(uploads.DATA_MARK)
    header = uploads.parse_upload_request(head)
    permit = header.file_info
    assert (permit.name, permit.max_nbytes, header.offset) == (file, 100000, 0)
    assert (header.nbytes, len(data), header.md5_cksum) == (size, size, md5_hex(data))
    key = PublicKey.from_text(recorded("files/upload_public_key.txt").decode())
    assert key.signed(permit.signed_text, permit.xml_signature)
    assert parse(UploadReply, recorded(f"upload_{name}.reply.xml")) == answer


def test_a_size_query_is_read(recorded):
    name = uploads.parse_upload_request(recorded("upload_size_query.request.xml"))
    assert name == "job_big_0_r1257456217_0"
    answer = parse(UploadReply, recorded("upload_size_query.reply.xml"))
    assert answer == UploadReply(uploads.STORED, file_size=0)


def test_a_feed_is_read_as_utf8_whatever_it_declares(recorded):
    [item] = read(recorded("notices.reply.xml")).descend("item")
    assert item.text_of("title") == "New app & more work"
    assert item.text_of("guid") == item.text_of("link") == f"{SITE}forum_thread.php?id=1"
    assert item.find("guid").attribute("isPermaLink") == "true"
    assert item.text_of("pubDate") == "Fri, 25 Dec 2026 11:24:10 GMT"
    assert item.text_of("description") == (
        "Version 1.00 is out. <b>Thanks</b> to the café team: 1 &lt; 2 &amp; "
        f'<a href="{SITE}?a=1&amp;b=2" rel="nofollow">details</a>.'
    )
    refusal = parse(WebError, recorded("notices_bad_auth.reply.xml"))
    assert refusal == WebError(-155, "Invalid authenticator")


def test_account_manager_requests_are_read(recorded):
    login, later = (
        locate("acct_mgr_request", read(recorded(f"acct_mgr_{n}_*.request.xml"))) for n in (1, 2)
    )
    assert (login.text_of("name"), login.find("project")) == ("Alice", None)
    assert login.text_of("password_hash") == password_hash("secret123", "Alice")
    assert (later.text_of("authenticator"), later.find("password_hash")) == ("am_token_1", None)
    project = later.find("project")
    assert [project.text_of(tag) for tag in ("url", "hostid", "account_key")] == [
        SITE,
        "3",
        ACCOUNT_KEY,
    ]


def test_an_account_managers_url_signature_verifies(recorded):
    reply = locate("acct_mgr_reply", read(recorded("acct_mgr_standin.reply.xml")))
    account = reply.find("account")
    assert (reply.text_of("name"), reply.text_of("repeat_sec")) == ("Example AM", "43200")
    assert reply.find("opaque").raw == "\n<host_id>17</host_id>\n"
    assert (account.text_of("url"), account.text_of("resource_share")) == (SITE, "75")
    key = PublicKey.from_text(reply.text_of("signing_key"))
    assert key.signed(SITE.encode(), account.text_of("url_signature"))
    assert not key.signed(SITE.rstrip("/").encode(), account.text_of("url_signature"))
