import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from boinc_desktop.protocol.account_manager import ProjectReport
from boinc_desktop.protocol.codes import Error
from boinc_desktop.protocol.signing import PublicKey
from boinc_desktop.protocol.web_rpc import password_hash
from server_reference.account_manager import logins, preferences, projects, store
from server_reference.errors import ProjectError
from tests.server_reference.account_manager.support import PASSWORD, Visitor, managing
from tests.server_reference.support import run, serving

TICKED = {"project__1": "on", "share__1": "40"}


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return tmp_path_factory.mktemp("manager")


@pytest.fixture(scope="module")
def url(directory, server):
    with managing(directory, f"{server.url},proteins") as url:
        yield url


@pytest.fixture
def ada(url, request):
    return Visitor(url, f"{request.node.name}@example.org").register()


@pytest.fixture
def new_store(tmp_path):
    with store.open_store(tmp_path) as opened:
        yield opened


def test_a_ticked_project_comes_signed_with_an_account_that_works_there(ada, server):
    assert "No project is chosen" in ada.call().messages[0]
    ada.submit("save", **TICKED)
    reply = ada.call()
    [account] = reply.accounts
    assert (account.url, account.resource_share, reply.global_preferences) == (server.url, 40, "")
    assert PublicKey.from_text(reply.signing_key).signed(server.url.encode(), account.url_signature)
    computer = server.computer("other@example.org", "Other")
    assert computer.call(authenticator=account.authenticator).user_name == "Ada"
    ours = password_hash(PASSWORD, ada.email)
    assert "-206" in server.get("lookup_account.php", email_addr=ada.email, passwd_hash=ours).text


def test_an_unticked_project_finishes_its_tasks_and_one_added_by_hand_is_left(ada, server):
    ada.submit("save", **TICKED)
    ada.submit("save")
    [account] = ada.call(projects=(ProjectReport(server.url, attached_via_acct_mgr=True),)).accounts
    assert account.detach_when_done and account.dont_request_more_work and not account.detach
    assert ada.call(projects=(ProjectReport(server.url),)).accounts == ()


def test_an_existing_account_is_taken_over_with_its_password(ada, server):
    key = server.account(ada.email, password="older one")
    assert "You already have an account there" in ada.submit("save", **TICKED).text
    assert "password is wrong" in ada.submit("save", password__1="guess", **TICKED).text
    assert ada.call().accounts == ()
    ada.submit("save", password__1="older one", **TICKED)
    assert ada.call().accounts[0].authenticator == key


def test_keywords_choose_the_projects_and_reach_the_computer(ada):
    ada.submit("save", mode="automatic", keyword__biology="yes", keyword__physics="no")
    reply = ada.call()
    assert (len(reply.accounts), reply.user_keywords.yes, reply.user_keywords.no) == (1, (9,), (6,))
    assert ada.call(platform_name="m68k-amiga").accounts == ()
    ada.submit("save", mode="automatic", keyword__biology="no")
    assert ada.call().accounts == ()


@pytest.mark.parametrize(
    ("answers", "shares"),
    [
        ({}, [100, 100, 100]),
        ({"europe": False}, [0, 0, 100]),
        ({"europe": True, "physics": True}, [200, 100, 0]),
        ({"europe": True, "physics": False}, [0, 100, 0]),
    ],
)
def test_a_no_rules_out_and_each_yes_adds_a_share(answers, shares):
    subjects = [("physics", "europe"), ("biology", "europe"), ()]
    offers = [
        preferences.OfferedProject(0, "", "", "", "", (), keywords, True) for keywords in subjects
    ]
    chosen = preferences.choose(
        preferences.UserPreferences(automatic=True, answers=answers), offers
    )
    assert [chosen.get(offer, 0) for offer in offers] == shares


def test_bad_numbers_and_forms_from_elsewhere_change_nothing(ada, url):
    ada.submit("save", **TICKED)
    for wrong in ({"share__1": "nan"}, {"share__1": "-1"}, {"start_hour": "24"}):
        answer = ada.submit("save", **TICKED | wrong)
        assert (answer.status_code, "whole number" in answer.text) == (400, True)
    for proof in ("", "é", Visitor(url, "").proof()):
        assert ada.submit("save", proof=proof).status_code == 403
    form = {"proof": ada.proof(), "action": "save"}
    assert (
        ada.request("POST", data=form, headers={"Sec-Fetch-Site": "same-site"}).status_code == 403
    )
    assert ada.call().accounts[0].resource_share == 40


def test_tokens_do_only_their_own_job_and_no_secret_is_stored(ada, directory):
    token, [session] = ada.call().authenticator, ada.cookies.values()
    assert ada.call(password="", authenticator=token).user_name == "Ada"
    assert ada.call(authenticator=session).error_num == Error.BAD_PASSWORD
    stored = b"".join(path.read_bytes() for path in directory.glob("manager.sqlite*"))
    assert logins.digest(token).encode() in stored
    for secret in (PASSWORD, password_hash(PASSWORD, ada.email), token, session):
        assert secret.encode() not in stored
    ada.submit("sign-out")
    assert "signed out" in ada.submit("save").text


def test_guessing_is_cut_off_but_a_computer_that_has_signed_in_carries_on(ada):
    token = ada.call().authenticator
    numbers = [ada.call(password=f"guess {n}").error_num for n in range(6)]
    assert (numbers[0], numbers[-1], ada.call().error_num) == (-206, Error.RETRY, Error.RETRY)
    assert ada.submit("sign-in", email=ada.email, password=PASSWORD).status_code == 429
    assert ada.call(authenticator=token).error_num == 0


def test_a_guesser_locks_out_neither_another_address_nor_for_long(new_store):
    checker = logins.Logins(new_store)
    checker.register("a@example.org", "Ada", "right", "home", 0)
    for _ in range(logins.GUESSES_PER_PAIR):
        checker.count_try("a@example.org", "away", 0)
    with pytest.raises(logins.TooManyTries):
        checker.check("a@example.org", "right", "away", 1)
    assert checker.check("A@example.org", "right", "home", 1).name == "Ada"
    assert checker.check("a@example.org", "right", "away", logins.WINDOW_SECONDS + 1).name == "Ada"


def test_an_email_address_is_registered_once(ada):
    again = Visitor(ada.url, ada.email).submit(
        "register", name="Eve", email=ada.email, password="another one"
    )
    assert (again.status_code, ada.call().user_name) == (400, "Ada")


def test_oversized_and_unreadable_requests_are_refused(url):
    visitor = Visitor(url, "")
    assert visitor.request("POST", data=b"x" * 70_000).status_code == 413
    assert visitor.request("POST", data=iter([b"x" * 70_000])).status_code == 413
    assert visitor.request("POST", "rpc.php", data=b"x" * 1_100_000).status_code == 413
    assert "Unreadable request" in visitor.request("POST", "rpc.php", data=b"\xff<a>").text


def test_it_survives_a_kill_a_project_that_is_down_and_the_removal_of_its_key(tmp_path, server):
    with serving(tmp_path / "project") as project, managing(tmp_path, project.url) as url:
        key = Visitor(url, "a@example.org").register().call().signing_key
    (tmp_path / "url_signing_private").unlink()
    with managing(tmp_path, project.url) as url:
        ada = Visitor(url, "a@example.org")
        ada.submit("sign-in", email=ada.email, password=PASSWORD)
        assert "cannot be reached" in ada.submit("save", **TICKED).text
        assert (ada.call().signing_key, ada.call().accounts) == (key, ())
    with store.open_store(tmp_path) as kept, pytest.raises(ProjectError, match="private key back"):
        projects.set_offers(kept, {server.url: []})


def test_an_older_database_is_upgraded_and_a_newer_one_is_left_alone(tmp_path, monkeypatch):
    def public_key():
        with store.open_store(tmp_path) as opened:
            return opened.public_key

    key = public_key()
    steps = (*store.SCHEMA.migrations, lambda db: db.exec_driver_sql("CREATE TABLE later (x)"))
    with monkeypatch.context() as newer:
        newer.setattr(store, "SCHEMA", replace(store.SCHEMA, migrations=steps))
        assert public_key() == key
    with pytest.raises(ProjectError, match="newer release"):
        public_key()
    with closing(sqlite3.connect(tmp_path / "manager.sqlite")) as db:
        assert db.execute("SELECT * FROM later").fetchall() == []


def test_a_damaged_database_gets_one_line(tmp_path, server):
    (tmp_path / "manager.sqlite").write_bytes(b"not a database" * 100)
    done = run("account-manager", "--dir", tmp_path, "--port", "0", "--project", server.url)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "not a database" in done.stderr


def test_a_misspelt_keyword_is_named(tmp_path, server):
    done = run("account-manager", "--dir", tmp_path, "--project", f"{server.url},protiens")
    assert (done.returncode, "'protiens' is not a keyword" in done.stderr) == (2, True)
