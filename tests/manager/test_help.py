"""An installer's login, news pictures, Help, the version check, the tray and a second window."""

import json
import sys

import pytest
from PySide6.QtCore import QBuffer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from boinc_desktop import __version__
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.errors import ControlError, Refused
from boinc_desktop.control.extensions import picture
from boinc_desktop.host import distribution
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.dialogs import about, manual
from boinc_desktop.manager.dialogs.about import Updates
from boinc_desktop.manager.pages.notices import decoded
from boinc_desktop.manager.shell.tray import Tray
from boinc_desktop.manager.shell.window import Window
from boinc_desktop.protocol.gui_rpc_extensions import MAX_PICTURE_BYTES
from tests.conformance.kit.jobs import File
from tests.support.stand_in import PASSWORD, StandIn

# Our core as a distributor would ship it, but with a catalogue and addresses that are mock servers.
DISTRIBUTED = """
import msgspec, json, runpy, sys
from boinc_desktop.host import catalogue, distribution
given, real = json.loads(sys.argv.pop(1)), catalogue.catalogue()
ours = msgspec.structs.replace(
    real,
    projects=(msgspec.structs.replace(real.projects[0], id=7, url=given.pop("project")),),
    managers=(msgspec.structs.replace(real.managers[0], id=8, url=given.pop("manager")),),
)
catalogue.catalogue = lambda: ours
distribution.addresses = lambda: distribution.Addresses(**given)
sys.argv = [word for word in sys.argv if word != "--no_info_fetch"]
runpy.run_module("boinc_desktop.core", run_name="__main__")
"""
TOKEN = "/login_token_lookup.php"


def distributed(lab, project, manager, installer, prefs=None, **addresses):
    client = lab.client(prefs=prefs, start=False)
    given = {"project": project.url, "manager": manager.url, **addresses}
    client.command = [sys.executable, "-c", DISTRIBUTED, json.dumps(given)]
    client.write("login_token.txt", installer)
    client.write("cc_config.xml", "<cc_config><log_flags><http_debug/></log_flags></cc_config>")
    client.start()
    return client


def token_reply(key):
    account = f"<authenticator>{key}</authenticator>\n<user_name>Ada</user_name>"
    return f"<login_token_reply>\n{account}\n</login_token_reply>\n".encode()


def png(width, height):
    image, file = QImage(width, height, QImage.Format.Format_Mono), QBuffer()
    image.fill(0)
    image.save(file, "png")
    return bytes(file.data().data())


@pytest.fixture
def browsed(monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    return opened


def check_version(window, until):
    window.help.check.trigger()
    (dialog,) = (each for each in window.findChildren(Updates) if each.isVisible())
    (answer,) = dialog.answers
    until(lambda: answer.text.text() != "Asking…")
    text = answer.text.text()
    if answer.download.isVisible():
        answer.download.click()
    dialog.reject()
    return text


def test_an_installers_login_joins_and_nothing_else_is_fetched_unasked(
    lab, open_window, until, browsed
):
    project, publisher = lab.project(), lab.project("Publisher")
    pictures = "".join(f'<img src="{publisher.address(name)}?a=1&amp;b">' for name in ("ok", "big"))
    item = f"<item><title>News</title><description><![CDATA[{pictures}]]></description></item>"
    project.pages |= {
        TOKEN: token_reply(project.account_key),
        "/news": f"<rss>{item}</rss>".encode(),
    }
    project.fields["rss_feeds"] = f"<rss_feed><url>{project.address('news')}</url></rss_feed>"
    publisher.pages |= {"/ok": png(1920, 100), "/big": bytes(MAX_PICTURE_BYTES + 1)}
    altered, other = (File(b"shrunk", name, md5="0" * 32) for name in ("sky.JPG", "sky.dat"))
    for file in (altered, other):
        project.add_job("hold", inputs={"in": file})
    client = distributed(
        lab,
        project,
        lab.account_manager(),
        "setup__7_42_c0ffee (1).exe\n",
        prefs={"dont_verify_images": 1},
        latest_version=publisher.address("latest"),
        download=publisher.address("get"),
    )
    window, _ = open_window(client)
    client.wait(lambda: not (client.dir / "login_token.txt").exists(), "the token to be used")
    assert project.seen(TOKEN)[0].query == {"user_id": "42", "token": "c0ffee"}

    page = window.show_page("notices")
    shown = until(lambda: page.news.items)[0].pictures
    assert client.rpc("get_newer_version").text("newer_version") == ""
    assert not publisher.requests
    shown.load.click()
    until(lambda: shown.shown.items and shown.error.text())
    assert shown.shown.items[0].image.size().toTuple() == (960, 50)
    assert "over 2 MB" in shown.error.text()
    with Client(Endpoint(port=client.port, password=client.password)) as core:
        with pytest.raises(Refused, match="No notice has"):
            picture(core, publisher.address("latest"))
        log = "".join(line.body for line in core.messages())
    assert f"GET {TOKEN} " in log and "c0ffee" not in log

    for published, said in (
        (__version__, "up to date"),
        ("<html>", "does not begin with a version"),
        ("10.0\nNotes", "Version 10.0 is out"),
    ):
        publisher.pages["/latest"] = published.encode()
        assert said in check_version(window, until)
    assert browsed == [publisher.address("get")]

    client.wait(lambda: (client.project_dir(project) / "sky.JPG").exists(), "the picture")
    client.wait(lambda: "checksum" in str(client.rpc("get_messages")), "the other's refusal")
    assert not (client.project_dir(project) / "sky.dat").exists()


def test_an_installers_login_may_be_an_account_managers(lab, open_window, until):
    project, manager, site = lab.project(), lab.account_manager(), lab.project("Its web site")
    manager.fields["authenticator"] = "a-key"
    manager.assign(project)
    site.pages[TOKEN], rpc = token_reply("a-key"), manager.respond
    manager.respond = lambda request: (site.respond if request.path == TOKEN else rpc)(request)
    client = distributed(lab, project, manager, "setup__8_1_abc.exe")
    window, link = open_window(client)
    until(lambda: project.url in link.replica.projects.all)
    assert "cannot check" in check_version(window, until)


def test_a_stock_client_makes_its_own_check(stock_lab, open_window, until, browsed):
    site, client = stock_lab.project(), stock_lab.client(start=False)
    addresses = {"client_version_check_url": "versions", "client_download_url": "get"}
    settings = "".join(f"<{tag}>{site.address(path)}</{tag}>\n" for tag, path in addresses.items())
    client.write("nvc_config.xml", f"<nvc_config>\n{settings}</nvc_config>\n")
    client.start()
    platform = client.rpc("get_state").text("client_state/platform_name")
    version = f"<dbplatform>{platform}</dbplatform>\n<version_num>99.1.0</version_num>"
    site.pages["/versions"] = (
        f"<versions>\n<version>\n{version}\n</version>\n</versions>\n".encode()
    )
    window, link = open_window(client)
    until(lambda: link.connected)
    assert "Version 99.1.0 is out" in check_version(window, until)
    assert browsed == [site.address("get")]


def test_help_is_the_installed_manual_unless_a_distributor_names_addresses(
    stand_in, until, browsed, monkeypatch
):
    _, window = stand_in(1)
    window.help.guide.trigger()
    pages = window.findChild(manual.Manual).pages
    assert pages.toPlainText().startswith("User guide")
    for link in ("security.md", "../README.md", "dev/architecture.md", "file:///etc/passwd"):
        pages.follow(QUrl(link))
        assert pages.source().fileName() == "security.md"

    def send_report():
        window.help.report.trigger()
        (dialog,) = (
            each for each in window.findChildren(about.ProblemReportDialog) if each.isVisible()
        )
        dialog.save.click()
        dialog.reject()
        assert __version__ in QGuiApplication.clipboard().text()

    for module in (manual, about, distribution):
        monkeypatch.setattr(module, "addresses", distribution.Addresses)
    send_report()
    assert browsed == []

    named = distribution.Addresses(*(f"http://127.0.0.1/{n}" for n in ("site", "help", "issues")))
    for module in (manual, about, distribution):
        monkeypatch.setattr(module, "addresses", lambda: named)
    window.help.sites.aboutToShow.emit()
    window.help.sites.actions()[0].trigger()
    window.help.guide.trigger()
    send_report()
    assert browsed == [named.web_site, named.help, named.issues]


def test_the_tray_speaks_for_the_computers_shown(stand_in, until):
    _, window = stand_in(1)
    fleet, tray = window.context.fleet, Tray(window)
    assert not tray.computers.menuAction().isVisible()
    with StandIn(2) as core:
        attic = CoreLink(lambda: Client(Endpoint(port=core.port, password=PASSWORD)), name="A&B")
        fleet.add(attic)
        attic.open()
        until(lambda: attic.connected)
        everyone, _, other = tray.computers.actions()
        assert other.text() == f"A&&B: {attic.summary.headline}"
        everyone.trigger()
        assert tray.toolTip().endswith("on 2 of 2 computers")
        notes = window.page("home").confinement.notes
        until(lambda: any(n.text.text().startswith("This computer, A&B: ") for n in notes.items))
        other.trigger()
        assert (fleet.shown, tray.toolTip()) == ([attic], attic.summary.headline)
        attic.close()


def test_a_second_window_closes_without_the_first(stand_in, until):
    _, window = stand_in(1)
    page = window.show_page("computers")
    page.table.selectAll()
    others = set(QApplication.topLevelWidgets())
    page.pane.new_window.trigger()
    (second,) = (w for w in set(QApplication.topLevelWidgets()) - others if isinstance(w, Window))
    own_link = second.context.fleet.first
    until(lambda: own_link.connected)
    assert own_link.replica.tasks.all.keys() == window.context.fleet.first.replica.tasks.all.keys()
    second.close()
    until(lambda: not isValid(second))
    assert window.isVisible() and window.context.fleet.first.connected


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (lambda: b"<svg/>", "not a PNG"),
        (lambda: png(5000, 4000), "too large"),
        (lambda: png(50, 50)[:60], "damaged"),
    ],
)
def test_a_bad_picture_is_refused_with_the_cause(qapp, data, why):
    with pytest.raises(ControlError, match=why):
        decoded(data())
