"""The overview of many computers: its rows, its trouble, its notifications, and copying."""

import socket
from contextlib import ExitStack
from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from boinc_desktop.control import preferences
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.errors import Refused
from boinc_desktop.manager.actions.unread_notices import get_inbox
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.dialogs.copying import CopyDialog, SignInDialog
from boinc_desktop.manager.shell.notifier import Notifier
from boinc_desktop.manager.shell.tray import Tray
from boinc_desktop.protocol.codes import Mode
from boinc_desktop.protocol.health import Failures, Health
from tests.control.test_overview import fail_three
from tests.control.test_settings import connect
from tests.support.stand_in import PASSWORD
from tools.busy_farm import FAILING, IDLE, LATE, FarmCore


def link_to(port, name, password=PASSWORD):
    return CoreLink(partial(Client, Endpoint(port=port, password=password)), name=name)


@pytest.fixture
def farm(stand_in, until, monkeypatch):
    """A window on more computers than are each followed closely. `dead` refuses connections."""
    monkeypatch.setattr("tools.busy_core.ENDED", 3)
    monkeypatch.setattr("tools.busy_core.LOG_LINES", 3)
    monkeypatch.setattr("tools.busy_core.DAYS", 2)
    monkeypatch.setattr("boinc_desktop.manager.connection.fleet._SECONDS_EACH", 0.05)
    _, window = stand_in(2)
    with ExitStack() as ends, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        numbers = (2, 3, 10, FAILING, IDLE, LATE)
        cores = {n: ends.enter_context(FarmCore(n, 12, stock=n == 10)) for n in numbers}
        links = [link_to(core.port, f"node{n}") for n, core in cores.items()]
        links.append(link_to(dead.getsockname()[1], "<b>dead"))
        window.context.fleet.add(*links)
        for link in links:
            link.open()
        until(lambda: all(link.connected or link.problem for link in links))
        yield window, cores
        window.context.fleet.close()


def test_trouble_comes_first_however_the_table_is_sorted(farm, until):
    window, cores = farm
    page, fleet = window.show_page("computers"), window.context.fleet
    columns = {column.key: column for column in page.table.rows.columns}

    def cells(key):
        return {link.name: columns[key].text(link) for link in page.table.listed()}

    until(lambda: cells("heat")["node3"], equals="69 °C")
    assert list(cells("state").items())[:6] == [
        ("<b>dead", "Not connected"),
        ("node4", "Tasks keep failing"),
        ("node18", "Nothing is running"),
        ("node31", "Deadline at risk"),
        ("node2", "Running"),
        ("node3", "Running"),
    ]
    assert (cells("errors")["node4"], cells("version")["node10"]) == ("3", "8.0.2")
    assert (cells("gpus")["node3"], cells("memory")["node3"]) == ("2\xd7 RTX 3060", "16 GB")
    until(lambda: window.context.badges.get("computers"), equals=4)
    page.table.header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
    assert list(cells("name"))[:5] == ["node31", "node18", "node4", "<b>dead", "This computer"]
    page.search.setText("rtx 3060 debian")
    until(lambda: list(cells("name")), equals=["node3"])

    page.search.clear()
    until(lambda: len(cells("name")) > 1)
    page.table.selectAll()
    page.pane.pausing.choices[0].trigger()
    until(lambda: all(core.status.task_mode is Mode.NEVER for core in cores.values()))
    until(lambda: cells("state")["node18"], equals="Paused until you resume")
    page.table.select([failing := fleet.links[4]])
    page.pane.remedy.click()
    history = window.page("history")
    until(lambda: [e.task.result_name for e in history.table.selected()], [cores[FAILING].failed])
    assert fleet.chosen is failing


def test_trouble_is_announced_once_as_text_and_not_again_after_a_restart(farm, until):
    window, cores = farm
    context, said, now = window.context, [], [0.0]

    def pass_time(minutes, notifier):
        for _ in range(minutes):
            now[0] += 60
            notifier.review()

    def started():
        notifier = Notifier(context, lambda: False, window, lambda: now[0])
        notifier.notified.connect(said.append)
        return notifier

    page = window.show_page("computers")
    page.table.select([link for link in context.fleet.links if link.name == f"node{LATE}"])
    page.pane.notify.trigger()
    pass_time(120, first := started())
    assert said == [
        "node4: Tasks keep failing",
        "\uff1cb\uff1edead: Not connected",
        "node18: Nothing is running",
    ]
    first.notified.disconnect()
    pass_time(120, second := started())
    assert len(said) == 3

    cores[2].health = Health("1.0", Failures(3, streak=3))
    cores[2].projects = tuple(replace(p, njobs_error=1) for p in cores[2].projects)
    until(lambda: context.fleet.links[1].overview.failures.today == 3)
    pass_time(1, second)
    assert said[3:] == ["node2: Tasks keep failing"]


def test_the_log_says_when_it_lists_only_each_computers_last_lines(farm, until, monkeypatch):
    monkeypatch.setattr("boinc_desktop.manager.pages.log._MOST_OF_MANY", 1)
    monkeypatch.setattr("boinc_desktop.manager.pages.log._LEAST_LINES", 2)
    window, _ = farm
    page, fleet = window.show_page("log"), window.context.fleet
    fleet.choose(None)

    def listed():
        return sum(link is fleet.links[1] for link, _ in page.table.listed())

    until(listed, equals=2)
    assert page.note.isVisible()
    assert page.note.text().startswith("These are each computer's last 2 lines.")
    fleet.choose(fleet.links[1])
    until(listed, equals=3)
    assert not page.note.isVisible()


def test_the_banners_the_tray_and_the_notices_stay_short(farm, until, monkeypatch):
    def refuse(core):
        raise Refused("No such project")

    monkeypatch.setattr("boinc_desktop.manager.shell.tray._MOST_LISTED", 3)
    window, _ = farm
    fleet, banners = window.context.fleet, window.banners
    fleet.choose()
    assert banners.outage.title.text() == "1 computer not connected: <b>dead"
    banners.dismiss.click()
    fleet.send(refuse)
    until(lambda: banners.refusal.text.text().endswith("and 4 more: No such project"))
    fleet.changed.emit()
    assert banners.refusal.isVisible() and not banners.outage.isVisible()
    entries = [action.text() for action in Tray(window).computers.actions()]
    assert entries[2:] == ["node4: Tasks keep failing", "node18: Nothing is running", entries[-1]]
    assert entries[-1] == "Other computers…"
    inbox = get_inbox(window.context)
    until(lambda: len(inbox.notices) == 7 and window.context.badges.get("notices"))
    inbox.mark(items := inbox.items(fleet.links))
    assert len(items) == 6 and not any(item.unread for item in inbox.items(fleet.links[2:3]))


def test_a_stock_clients_failures_and_projects_reach_the_history_and_another_computer(
    lab, stock_lab, open_window, until
):
    (stock, jobs), ours = fail_three(stock_lab), lab.client()
    (project,) = stock_lab.sites
    window, _ = open_window(ours)
    window.context.fleet.add(link := link_to(stock.port, "Attic", stock.password))
    link.open()
    until(lambda: link.overview.failures.today == 3)
    stock.restart()  # which empties its own history
    link.reconnect()
    until(lambda: link.session > 1 and link.connected)
    window.context.fleet.choose(link)
    history = window.show_page("history")
    until(lambda: {e.task.result_name for e in history.table.listed()}, {j.name for j in jobs})
    assert link.overview.failures.today == 3 and history.alert.isVisible()

    with connect(stock) as core:
        preferences.change(core, {"work_buf_min_days": 2.5})
    page = window.show_page("computers")
    page.table.select([link])
    page.pane.copy.trigger()
    dialog = window.findChild(CopyDialog)
    dialog.projects.click()
    dialog.all.click()
    dialog.save.click()
    until(dialog.sign_in.isVisible)
    dialog.sign_in.click()
    form = dialog.findChild(SignInDialog)
    form.login.setText(project.email)
    form.password.setText(project.password)
    form.save.click()
    shown = lambda: [tuple(row[0]) for row in dialog.table.listed()]  # noqa: E731
    until(lambda: ("Alpha", "not added", "added", "") in shown() and dialog.save.isEnabled())
    assert [row[2] for row in shown() if "Keep work" in row[0]] == ["2.5 days"]
    assert ours.project(project) is None
    dialog.save.click()
    until(lambda: window.toast.text(), equals="Copied to 1 computer")
    with connect(ours) as core:
        assert preferences.working(core).work_buf_min_days == 2.5
    assert project.account_key in ours.account_file(project).read_text()
