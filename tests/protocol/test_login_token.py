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
    refusal = b"<error><error_num>bad token</error_num><error_msg>Too old</error_msg></error>"
    with pytest.raises(ProjectRefusal, match="Too old"):
        parse_token_reply(refusal)
    with pytest.raises(ProtocolError):
        parse_token_reply(b"<html>Sign in to this hotel's network</html>")
