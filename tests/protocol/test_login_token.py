"""Login tokens in installers' names, and the replies to them."""

import pytest

from boinc_desktop.protocol.web_rpc import ProjectRefusal, parse_token_reply, token_in
from boinc_desktop.protocol.xml_reader import ProtocolError


@pytest.mark.parametrize(
    ("name", "token"),
    [
        ("boinc_8.0.2_windows_x86_64__101_7_c0ffee (1).exe", (101, 7, "c0ffee")),
        ("setup__16_7_c0ffee&user_id=8", (16, 7, "c0ffee")),
        ("setup.exe", None),
        ("setup__16_7.exe", None),
    ],
)
def test_the_token_is_read_from_an_installers_name(name, token):
    assert token_in(name) == token


def test_a_refusal_gives_the_projects_words_and_any_other_page_is_no_account():
    refusal = b"<error><error_num>%s</error_num><error_msg>%s</error_msg></error>"
    for parts in ((b"token timed out", b"Unknown error"), (b"-1", b"token timed out")):
        with pytest.raises(ProjectRefusal, match=r"^token timed out$"):
            parse_token_reply(refusal % parts)
    with pytest.raises(ProtocolError):
        parse_token_reply(b"<html>Sign in to this hotel's network</html>")


def test_a_name_is_read_as_php_escapes_it():
    fields = b"<authenticator>key</authenticator><user_name>Ren&eacute;e &amp;amp; co</user_name>"
    account = parse_token_reply(b"<login_token_reply>%s</login_token_reply>" % fields)
    assert account.user_name == "Renée &amp; co"
