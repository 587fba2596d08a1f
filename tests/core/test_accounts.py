"""The account RPCs, against what BOINC's own pages in html/user/ expect and answer."""

import pytest

from boinc_desktop.control import joining
from boinc_desktop.control.errors import AccountError
from boinc_desktop.protocol.web_rpc import ProjectConfig, parse_project_config, password_hash
from tests.conformance.kit import tags
from tests.conformance.kit.web import Response
from tests.control.test_settings import connect


@pytest.mark.parametrize(
    ("flags", "open_"),
    [
        ("<account_creation_disabled/>", False),
        ("<account_creation_disabled/><invite_code_required/>", True),
        ("<client_account_creation_disabled/>", False),
        ("<client_account_creation_disabled/><invite_code_required/>", True),
    ],
)
def test_a_project_that_asks_for_an_invitation_takes_new_accounts(flags, open_):
    config = parse_project_config(f"<project_config>{flags}</project_config>".encode())
    assert config.takes_new_accounts is open_


def test_an_email_address_signs_in_at_an_ldap_project_and_a_refused_name_has_its_reason(lab):
    project, client = lab.project(), lab.client()
    secret = password_hash(project.password, project.email)
    login = {"url": project.url, "email_addr": project.email, "passwd_hash": secret}
    client.rpc("lookup_account", **login, ldap_auth=1)  # as the stock Manager sends it
    key = client.wait(
        lambda: client.rpc("lookup_account_poll").text("account_out/authenticator"), "the key"
    )
    assert key == project.account_key

    refusal = tags(error=tags(error_num=-188, error_msg="user name must be nonempty"))
    project.inject("/create_account.php", lambda *_: Response(refusal.encode()))
    with connect(client) as core, pytest.raises(AccountError, match="says: user name must be"):
        joining.create_account(
            core, project.url, ProjectConfig(), "a@b.c", "pw", public_name="", terms_accepted=False
        )
    assert project.seen("/create_account.php")[0].query["user_name"] == ""
