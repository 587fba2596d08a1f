"""Choosing from the real catalogue, on a stand-in core that answers for the projects' servers."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLabel, QLineEdit

from boinc_desktop.host.catalogue import catalogue, named
from boinc_desktop.manager.attach import wizard
from boinc_desktop.manager.attach.choosing import Fit
from boinc_desktop.manager.text.science import Area
from boinc_desktop.model.launch import Grant
from boinc_desktop.protocol.codes import Error
from tests.support.stand_in import PASSWORD
from tests.support.volunteer import Volunteer, url_of


@pytest.fixture
def first_run(open_window, until):
    with Volunteer(0, names=()) as core:
        window, link = open_window(SimpleNamespace(port=core.port, password=PASSWORD))
        window.resize(800, 600)
        until(lambda: link.connected)
        wizard.offer_first_run(window.context, window)
        flow = until(lambda: window.findChild(wizard.AttachWizard))
        until(lambda: flow.account.effort.value)
        yield core, window, flow


def card_of(step, name):
    return step.cards.get(named(catalogue().projects, name)[0].id)


def choose(flow, until, *areas):
    flow.welcome.science.click()
    for area in areas:
        flow.sciences.tiles[area].click()
    flow.next.click()
    until(flow.next.isEnabled)


def shown_text(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def test_the_first_run_fills_the_window_until_it_ends(first_run, until):
    _, window, flow = first_run
    until(flow.size, equals=window.size())
    assert not flow.isWindow() and not window.page("home").isVisible()
    window.context.go("projects")  # as the tray does
    assert window.sidebar.isVisible() and window.page("projects").isVisible()
    until(lambda: not window.findChild(wizard.AttachWizard))


def test_a_low_window_gives_its_room_to_the_choices(first_run, until):
    _, window, flow = first_run
    window.resize(660, 330)  # 1366x768 at 200%
    until(lambda: not flow.welcome.projects.visibleRegion().isEmpty(), timeout=10)


def test_the_catalogue_leads_with_what_suits_and_needs_no_grant(first_run, until, monkeypatch):
    step, browsed = first_run[2].projects, []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: browsed.append(url.toString()))
    first_run[2].welcome.projects.click()
    until(lambda: len(step.cards) == len(catalogue().projects))
    leaders = {Fit.READY: "Einstein", Fit.NEEDS_GRANTS: "LHC", Fit.UNSUITED: "RakeSearch"}
    cards = [card_of(step, name) for name in leaders.values()]
    assert all(card in step.groups[fit][1].parts for fit, card in zip(leaders, cards, strict=True))
    tops = lambda: [card.mapTo(step, card.rect().topLeft()).y() for card in cards]  # noqa: E731
    until(lambda: tops() == sorted(set(tops())))
    assert "VirtualBox" in cards[1].note.text()
    cards[0].site.click()
    assert browsed == ["https://einsteinathome.org/"] and not step.chosen


def test_a_science_shows_what_each_project_does_and_any_can_be_left_out(first_run, until):
    core, _, flow = first_run
    flow.welcome.science.click()
    flow.sciences.tiles[Area.ASTRONOMY].click()
    until(lambda: "neutron stars" in shown_text(flow) and "our galaxy" in shown_text(flow))
    card_of(flow.sciences, "Asteroids").click()
    assert [each.name for each in flow.sciences.chosen] == ["Einstein@home", "Milkyway@home"]
    assert "get_project_config" not in core.requests


def test_a_new_password_can_be_shown_and_must_be_confirmed(first_run, until):
    core, _, flow = first_run
    choose(flow, until, Area.ASTRONOMY)
    form = flow.account.form
    form.login.edit.setText("ada@example.org")
    form.password.edit.setText("long enough")
    form.repeated.edit.setText("long enogh")
    flow.next.click()
    assert "passwords differ" in flow.error.text() and "create_account" not in core.requests
    assert form.password.edit.displayText() != "long enough"
    form.show_password.click()
    assert {f.edit.echoMode() for f in (form.password, form.repeated)} == {
        QLineEdit.EchoMode.Normal
    }


def test_a_need_that_was_never_in_view_is_not_taken_as_declined(first_run, until):
    core, window, flow = first_run
    window.resize(800, 340)
    choose(flow, until, Area.PHYSICS)
    for field in (flow.account.form.login, flow.account.form.password, flow.account.form.repeated):
        field.edit.setText("ada@example.org")
    first, *_ = flow.account.targets[0].needs.boxes.values()
    until(lambda: first.mapTo(flow, QPoint()).y() > flow.next.y())
    flow.next.click()
    assert "LHC@home needs your permission" in flow.error.text()
    assert "create_account" not in core.requests
    flow.next.click()
    assert flow.busy
    until(lambda: not flow.busy)


def test_what_the_sandbox_leaves_open_is_not_asked_for(first_run):
    core, window, _ = first_run
    (lhc,) = named(catalogue().projects, "LHC")
    for isolation, asks_for_network in (("namespaces", True), ("token", False)):
        core.status = replace(core.status, bd_isolation=isolation)
        with window.context.fleet.first.find() as client:
            needs = wizard.read_computer_facts(client).needs(lhc)
        assert Grant.VIRTUALBOX in needs and (Grant.NETWORK in needs) == asks_for_network


def test_being_offline_is_said_once_and_no_listed_address_is_questioned(first_run, until):
    core, _, flow = first_run
    core.look_up_errors = {each.url: Error.HOST_NAME for each in catalogue().projects}
    choose(flow, until, Area.BIOLOGY)
    assert len(flow.account.targets) > 3
    text = shown_text(flow)
    assert text.count("offline") == 1 and "spelling" not in text and "server" not in text

    core.look_up_errors = {url_of("Rosetta"): Error.HOST_NAME, url_of("DENIS"): Error.CONNECT}
    flow.next.click()
    until(flow.next.isEnabled)
    text = shown_text(flow)
    assert text.count("Its server could not be reached") == 2
    assert "offline" not in text and "spelling" not in text


@pytest.mark.parametrize(("no_network", "words"), [(True, "is offline"), (False, "spelling")])
def test_a_typed_address_is_questioned_only_if_there_is_a_network(
    first_run, until, monkeypatch, no_network, words
):
    core, _, flow = first_run
    monkeypatch.setattr(wizard, "has_no_network", lambda link: no_network)
    core.look_up_errors = {"https://typed.example/": Error.HOST_NAME}
    flow.start_at("https://typed.example/")
    flow.next.click()
    assert words in until(flow.error.text)
