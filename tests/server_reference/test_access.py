"""Who may join a project, who makes a quorum, and who sees what."""

import pytest
from click.testing import CliRunner

from boinc_desktop.cli.main import main as desktop
from boinc_desktop.manager.dialogs.account_form import CREATE, AccountForm
from boinc_desktop.protocol.scheduler import Named
from boinc_desktop.protocol.web_rpc import ProjectRefusal, parse_project_config
from server_reference.web import accounts
from server_reference.web.server import is_local, listen
from tests.server_reference.account_manager.support import Visitor, managing
from tests.server_reference.support import beyond_loopback, free_port, run, serving
from tests.support.netns import private_network


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """Its URL says that other computers reach it, though it listens only on loopback."""
    directory = tmp_path_factory.mktemp("proxied")
    with serving(directory) as server:
        early_key = server.account("early@example.org")
    with serving_behind_a_proxy(directory) as server:
        server.early_key = early_key
        yield server


def serving_behind_a_proxy(directory, *more):
    port = free_port()
    options = ("--port", str(port), "--url", "https://lab.invalid/", *more)
    return serving(directory, options=options, url=f"http://127.0.0.1:{port}/")


def test_beyond_loopback_only_the_invited_get_an_account(proxied):
    config = parse_project_config(proxied.get("get_project_config.php").content)
    assert config.invite_code_required and config.takes_new_accounts
    for code in ({}, {"invite_code": ""}, {"invite_code": "gü3ss"}):
        with pytest.raises(ProjectRefusal, match="invitation code"):
            proxied.account("stranger@example.org", **code)
    assert "stranger" not in run("accounts", "--dir", proxied.dir).stdout
    assert proxied.computer("friend@example.org").fetch(1)


def test_the_managers_form_asks_for_the_code(proxied, qtbot):
    config = parse_project_config(proxied.get("get_project_config.php").content)
    qtbot.addWidget(form := AccountForm())
    form.reset(CREATE)
    form.set_servers([(proxied.url, config)])
    assert form.invite_code.isVisibleTo(form) and form.filled().creates(config)


def test_an_existing_account_needs_no_code(proxied):
    assert proxied.account("early@example.org") == proxied.early_key


def test_the_form_checks_the_code_and_the_owner_may_change_that_while_serving(proxied):
    def sign_up(code, password="secret"):
        form = {"name": "Cy", "email": "Cy@example.org", "password": password, "invite_code": code}
        return proxied.request("POST", "", data=form)

    path = proxied.dir / "keys" / "invite_code"
    path.write_text("\ufeffopen sesame\r\n", "utf-8")
    try:
        assert "right invitation code" in sign_up(proxied.invite_code).text
        assert "at least 6" in sign_up("open sesame", "short").text
        page = sign_up(" open sesame").text
        assert f">{proxied.account('cy@example.org')}<" in page
    finally:
        path.write_text(proxied.invite_code)


def test_a_proxy_before_a_local_server_lets_no_stranger_sign_up(server):
    form = {"name": "Eve", "email": "eve@example.org", "password": "secret"}
    page = server.request("POST", "", data=form, headers={"X-Forwarded-For": "192.0.2.1"})
    assert "right invitation code" in page.text
    assert "account is ready" in server.request("POST", "", data=form).text


def test_the_owner_may_open_sign_up(tmp_path):
    with serving_behind_a_proxy(tmp_path, "--open-sign-up") as server:
        assert server.account("anyone@example.org") and not server.invite_code


@pytest.mark.parametrize(
    ("url", "local"),
    [("http://127.0.0.1:8000/", True), ("http://localhost/", True), ("http://192.0.2.1/", False)],
)
def test_a_server_is_local_only_if_its_url_is_too(url, local):
    with listen("127.0.0.1", 0) as listener:
        assert is_local(listener, url) == local


@private_network
@pytest.mark.timeout(600)
def test_both_clients_and_the_account_manager_have_a_way_in(stock_lab, lab, tmp_path):
    with (
        serving(tmp_path / "project", options=beyond_loopback()) as server,
        managing(tmp_path / "manager", server.url) as manager,
    ):
        stock, login = stock_lab.client(), [server.url, "ada@example.org", "secret"]
        assert "account key" not in stock.boinccmd("--create_account", *login, "Ada")
        form = {"name": "Ada", "email": login[1], "password": login[2]}
        page = server.request("POST", "", data=form | {"invite_code": server.invite_code}).text
        key = stock.boinccmd("--lookup_account", *login).split()[-1]
        assert f">{key}<" in page

        ours = lab.client()
        account = ("--create", "--user", "cy@example.org", "--name", "Cy", "--dir", str(ours.dir))
        typed = f"secret\n{server.invite_code}\n"
        done = CliRunner().invoke(desktop, ["attach", server.url, *account], input=typed)
        assert done.exit_code == 0, done.output

        bob = Visitor(manager, "bob@example.org").register("Bob")
        ticked = {"project__1": "on", "share__1": "9"}
        assert 'name="code-1"' in bob.submit("save", **ticked).text
        assert "invitation code" in bob.call().messages[0]
        bob.submit("save", code__1=server.invite_code, **ticked)
        assert bob.call().accounts[0].authenticator
        assert [one["name"] for one in server.ask("results")["users"]] == ["Ada", "Cy", "Bob"]


def test_a_banned_account_is_shut_out_and_its_work_is_done_again(bench):
    bench.submit("returned", "running")
    eve, ada = bench.volunteer("eve"), bench.volunteer("ada")
    eve.fetch(), ada.fetch()
    eve.finish("returned_0", b"junk")

    assert "Discarded its work on 2 jobs" in bench.command("ban", "Eve@example.org")

    reply = eve.finish("running_0", b"junk")
    assert ([message.text for message in reply.messages], reply.result_acks) == (
        [accounts.BANNED],
        (),
    )
    with pytest.raises(ProjectRefusal, match="banned"):
        bench.volunteer("eve")
    ada.finish("returned_1", b"junk")
    assert bench.count("jobs") == {"active": 2}
    assert bench.volunteer("bob").fetch() == ["returned_2", "running_2"]
    listed = [line.split() for line in bench.command("accounts").splitlines()[1:]]
    assert [(*words[:3], *words[5:]) for words in listed] == [
        ("eve@example.org", "eve", "1", "banned"),
        ("ada@example.org", "ada", "1"),
        ("bob@example.org", "bob", "1"),
    ]

    bench.command("ban", "eve@example.org", "--undo")
    eve.tasks["running_0"] = None
    assert eve.call().result_aborts == (Named("running_0"),)
    assert "no account has" in bench.command("ban", "nobody@example.org", status=1)


def test_two_accounts_on_one_computer_are_not_a_quorum_but_two_behind_one_router_are(bench):
    bench.submit("job")
    ada, twin, bob = (bench.volunteer(name, "192.0.2.1") for name in ("ada", "twin", "bob"))
    for host, name in ((ada, "desk"), (twin, "desk"), (bob, "laptop")):
        host.info["domain_name"], host.cpid = name, host.key
    ada.finish(*ada.fetch())
    assert twin.fetch() == []
    assert "accounts on one computer are not a quorum" in bench.stalls()
    bob.finish(*bob.fetch())
    assert bench.count("jobs") == {"validated": 1}


@pytest.mark.parametrize("second_account", ["ada", "twin"])
def test_a_late_result_does_not_confirm_its_own_replacement(bench, second_account):
    bench.submit("job", delay_bound=1000)
    ada, again = bench.volunteer("ada", "192.0.2.1"), bench.volunteer(second_account, "192.0.2.1")
    ada.fetch()
    bench.wait(1001)
    assert ada.fetch() == []  # it still has the first
    again.finish(*again.fetch())
    ada.finish("job_0")
    assert bench.count("instances") == {"returned": 1, "not_needed": 1, "unsent": 1}


def test_a_served_project_tells_computers_apart_only_beyond_loopback(proxied, server):
    shared = []
    for served in (proxied, server):
        one, other = (served.computer(f"twin{number}@example.org") for number in range(2))
        one.info["domain_name"] = other.info["domain_name"] = "twins"
        jobs = [{name[:-2] for name in host.fetch()} for host in (one, other)]
        shared.append(bool(jobs[0] & jobs[1]))
    assert shared == [False, True]


def test_only_the_owner_sees_names_and_stderr(server):
    host = server.computer("private@example.org", "Private Person")
    [task] = host.fetch(1)
    host.fail(task, stderr_out="patient 7 is unreadable")
    secrets = ["Private Person", task[:-2], "patient 7"]

    public = server.get("status", span="day").text + server.get("").text
    own = server.get("status", span="day", key=server.status_key).text

    assert [(word in public, word in own) for word in secrets] == [(False, True)] * 3
    assert "Tasks keep failing" in public and "sample" not in public
    assert server.get("status", key="guess").status_code == 403
