"""Several computers at once."""

import json
import socket

import psutil
import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog

from boinc_desktop.control import adding, computers, discovery, remote_access, secrets
from boinc_desktop.control.addresses import split_address
from boinc_desktop.control.computers import Computer
from boinc_desktop.control.local import find_core, find_or_start_core
from boinc_desktop.manager.connection.fleet import Fleet
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.connection.saved import RemoteLink, add_computer, restore_computers
from boinc_desktop.manager.connection.status import ConnectionProblem
from boinc_desktop.manager.context import Context, Settings
from boinc_desktop.manager.dialogs.base import Question
from boinc_desktop.manager.dialogs.computer import ComputerDialog
from boinc_desktop.manager.dialogs.host_list import HostListDialog
from boinc_desktop.manager.shell.window import Window
from boinc_desktop.protocol.codes import Mode
from tests.support.netns import private_network
from tests.support.stand_in import PASSWORD, StandIn


@pytest.fixture(autouse=True)
def no_key_store(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")
    monkeypatch.setattr(discovery, "discover", list)  # which would search the real network


@pytest.fixture
def settings(tmp_path):
    return Settings(QSettings(str(tmp_path / "manager.ini"), QSettings.Format.IniFormat))


def test_the_computers_of_release_0_1_carry_over_and_the_list_is_followed(settings, until):
    def started():
        restore_computers(context := Context(Fleet(CoreLink(None)), settings))
        return context.fleet

    with StandIn(1) as attic, socket.create_server(("127.0.0.1", 0)) as mute:
        ports = attic.port, mute.getsockname()[1]
        earlier = [{"name": "Attic", "host": "127.0.0.1", "port": port} for port in ports]
        settings.set("computers", json.dumps([*earlier, {"name": "damaged"}]))
        secrets.remember(f"127.0.0.1:{attic.port}", PASSWORD)

        fleet = started()
        until(lambda: fleet.links[1].connected)
        first, second = computers.saved()
        assert (first.name, second.name) == ("Attic", "Attic (2)")
        computers.connect(first).close()

        computers.remove(second)
        until(lambda: len(fleet.links) == 2)
        computers.change(first, Computer("Loft", first.host, first.port))
        until(lambda: fleet.links[1].name == "Loft")
        later = started()
        assert [link.name for link in later.links[1:]] == ["Loft"]
        fleet.close()
        later.close()


def test_computers_are_added_shown_together_and_remembered(stand_in, until, settings):
    here, window = stand_in(10)
    window.context.settings = settings
    context, fleet, page = window.context, window.context.fleet, window.show_page("computers")
    with StandIn(20, clock_ahead=86400) as attic, socket.create_server(("127.0.0.1", 0)) as mute:
        add_computer(context, Computer("Mute", *mute.getsockname()), "x")
        page.add.click()
        dialog = window.findChild(ComputerDialog)
        dialog.way.buttons["password"].click()
        dialog.host.setText("no such name")
        dialog.password.setText("guess")
        dialog.save.click()
        assert dialog.error.isVisible() and dialog.password.text() == "guess"
        dialog.host.setText(name := f"127.0.0.1:{attic.port}")
        dialog.save.click()
        until(lambda: "refused the password" in dialog.error.text())
        until(computers.saved)
        assert len(fleet.links) == 2 and len(computers.saved()) == 1 and not secrets.recall(name)
        dialog.password.setText(PASSWORD)
        dialog.save.click()
        until(lambda: len(fleet.links) == 3)
        assert secrets.recall(name) == PASSWORD
        fleet.choose(link := fleet.links[2])
        link.password = "since changed"
        until(lambda: link.connected or link.problem)
        link.reconnect()
        until(lambda: link.problem is ConnectionProblem.PASSWORD)
        window.banners.outage.button.click()
        dialog = window.findChildren(ComputerDialog)[-1]
        dialog.password.setText(PASSWORD)
        dialog.save.click()
        until(lambda: link.connected and secrets.recall(name) == PASSWORD)

        assert link.clock_offset == pytest.approx(86400, abs=60)
        fleet.choose()
        tasks = window.show_page("tasks")
        until(lambda: len(tasks.table.listed()) == 30)
        twins = [
            r.last_start for r in tasks.table.listed() if r.task.name == next(iter(here.tasks))
        ]
        assert twins[0] == pytest.approx(twins[1], abs=600)
        status = window.show_page("home").status
        assert status.headline.text() == "Running 16 tasks on 2 of 2 computers"
        status.pause.click()
        until(lambda: here.status.task_mode == attic.status.task_mode == Mode.NEVER)

        assert PASSWORD not in computers.file().read_text()
        later = Context(Fleet(CoreLink(None)), context.settings)
        restore_computers(later)
        until(lambda: later.fleet.links[2].connected)
        later.fleet.close()

        window.show_page("computers").table.select([link])
        page.pane.remove.trigger()
        window.findChild(Question).yes.click()
        until(lambda: secrets.recall(name) is None and len(fleet.links) == 2)
        assert [each.name for each in fleet.links] == ["This computer", "Mute"]
        assert [each.name for each in computers.saved()] == ["Mute"]


def test_a_computer_that_the_command_line_names_is_not_doubled(lab, settings, until, qapp):
    with find_core(lab.client().dir) as core:
        port = remote_access.enable(core).port
        added = adding.add_by_code("127.0.0.1", port, remote_access.new_code(core).code, "Attic")
        fleet = Fleet(link := RemoteLink(added.computer, saved=False))  # as --host opens it
        link.open()
        restore_computers(Context(fleet, settings))
        link.send(lambda attic: attic.pause())
        until(lambda: link.replica.status.task_mode is Mode.NEVER)
        assert fleet.links == [link] and link.saved and link.ours
        fleet.close()


def test_a_computer_is_found_paired_revoked_and_paired_again(
    lab, stand_in, open_window, settings, until, monkeypatch
):
    attic = lab.client()
    there, _ = open_window(attic)
    access = there.show_page("access")
    until(access.switch.isEnabled)
    access.switch.click()
    code = until(lambda: access.code.digits.isVisible() and access.code.digits.text())
    assert "expires in " in access.code.note.text() and access.switch.isChecked()
    with find_core(attic.dir) as core:
        status = remote_access.status(core)
    assert not status.unencrypted and str(status.port) in access.code.address.text()

    found = discovery.Found("<b>attic</b>", status.key, ("127.0.0.1",), status.port)
    monkeypatch.setattr(discovery, "discover", lambda: [found])
    _, window = stand_in(1)
    context, fleet = window.context, window.context.fleet
    context.settings = settings
    restore_computers(context)

    def pair(code):
        dialog = until(lambda: [d for d in window.findChildren(ComputerDialog) if d.isVisible()])[0]
        dialog.code.setText(code)
        dialog.save.click()
        return dialog

    def new_code():
        before = access.code.digits.text()
        access.code.new.click()
        return until(lambda: access.code.digits.text() != before and access.code.digits.text())

    window.show_page("computers").add.click()
    dialog = window.findChild(ComputerDialog)
    dialog.found.table.select(until(dialog.found.table.listed))
    dialog.name.setText("Attic")
    assert "8 digits" in pair("12").error.text()
    pair(f"{(int(code.replace('-', '')) + 1) % 10**8:08}")
    until(lambda: "not the code" in dialog.error.text())
    assert computers.saved() == []
    pair(code)
    link = until(lambda: [k for k in fleet.links[1:] if k.connected])[0]
    until(lambda: "is paired" in access.code.note.text() and access.code.digits.isHidden())

    fleet.choose(link)
    access.devices.items[0].revoke.click()
    there.findChild(Question).yes.click()
    banner = window.banners.outage
    until(banner.title.text, equals="No longer paired")
    assert banner.button.text() == "Pair again…"
    until(lambda: not access.devices.items)
    banner.button.click()
    pair(new_code())
    until(lambda: link.connected)

    # As if the computer had been installed anew.
    computers.change(link.computer, Computer("Attic", "127.0.0.1", status.port, "0" * 64))
    fleet.choose(until(lambda: [k for k in fleet.links[1:] if k is not link])[0])
    until(banner.title.text, equals="Its key has changed")
    banner.button.click()
    pair(new_code())
    until(lambda: fleet.chosen.connected and fleet.chosen.name == "Attic")
    assert [each.key for each in computers.saved()] == [status.key] and len(fleet.links) == 2


def test_an_import_tells_each_hosts_outcome_without_waiting_for_a_silent_one(
    stand_in, settings, until, tmp_path
):
    _, window = stand_in(1)
    window.context.settings = settings
    restore_computers(window.context)
    with StandIn(1) as one, StandIn(1) as two, socket.create_server(("127.0.0.1", 0)) as mute:
        lines = ["name,host,port,password", f"mute,127.0.0.1,{mute.getsockname()[1]},x"]
        lines += [
            f"<i>one,127.0.0.1,{one.port},{PASSWORD}",
            f"two,127.0.0.1,{two.port},",
            "x,a b,,",
        ]
        (path := tmp_path / "hosts.csv").write_text("\n".join(lines))
        window.show_page("computers").add.click()
        window.findChild(ComputerDialog).import_list.click()
        window.findChild(QFileDialog).fileSelected.emit(str(path))
        dialog = until(lambda: window.findChild(HostListDialog))
        until(dialog.save.text, equals="Add 3 computers")
        dialog.save.click()
        until(dialog.summary.text, equals="Added: 1. Failed: 2. Still connecting: 1.")
        outcomes = {row.entry.name: row.outcome for row in dialog.table.listed()}
        assert "gives no password" in outcomes["two"] and "no host name" in outcomes["x"]
        dialog.password.setText(PASSWORD)
        dialog.save.click()
        links = window.context.fleet.links
        until(lambda: [link.name for link in links[1:] if link.connected], equals=["<i>one", "two"])


def test_the_view_and_when_each_was_last_seen_survive_a_restart(settings, until, qapp):
    def started():
        restore_computers(context := Context(Fleet(CoreLink(None)), settings))
        return context.fleet

    with StandIn(1) as attic:
        computers.adopt([Computer("Attic", "127.0.0.1", attic.port)])
        secrets.remember(f"127.0.0.1:{attic.port}", PASSWORD)
        fleet = started()
        until(lambda: fleet.links[1].connected)
        fleet.choose(fleet.links[1])
        fleet.close()
    later = started()
    link = later.chosen
    until(lambda: link.problem)
    assert link.name == "Attic" and link.overview.description.cores == 8
    assert link.last_seen == pytest.approx(fleet.links[1].last_seen, abs=60)
    later.choose()
    later.close()
    last = started()
    assert last.shown == last.links
    last.close()


@private_network
def test_a_local_core_is_opened_to_others_restarted_after_crashes_and_left_stopped(
    open_dir, qtbot, until, monkeypatch
):
    monkeypatch.setattr("boinc_desktop.manager.connection.link._HUNG_AFTER", 300)
    folder = open_dir / "data"
    flags = ["--skip_cpu_benchmarks", "--no_gpus", "--no_info_fetch"]
    link = CoreLink(
        lambda: find_core(folder), lambda: find_or_start_core(folder, flags), data_dir=folder
    )
    qtbot.addWidget(window := Window(Context(Fleet(link))))
    window.show()
    link.open()
    access, banner = window.show_page("access").unencrypted, window.banners.outage

    def listener(after=None):
        """Waits until the link follows a core other than `after`, and gives its socket."""
        session = link.session if after else 0
        until(lambda: link.session > session and link.connected)
        return next(c for c in psutil.net_connections() if c.status == psutil.CONN_LISTEN)

    core = listener()
    assert core.laddr.ip == "127.0.0.1"
    until(access.switch.isEnabled)
    access.switch.click()
    question = window.findChild(Question)
    assert "can read the traffic" in question.text.text() and not access.switch.isChecked()
    question.yes.click()
    core = listener(after=core)
    assert core.laddr.ip == "0.0.0.0"
    until(access.switch.isChecked)

    for _ in range(2):
        psutil.Process(core.pid).kill()
        core = listener(after=core)
    psutil.Process(core.pid).kill()
    until(lambda: link.problem is ConnectionProblem.CRASHING)
    banner.button.click()
    until(lambda: link.connected)

    page = window.show_page("computers")
    page.table.select([link])
    until(page.pane.shut_down.isEnabled)
    page.pane.shut_down.trigger()
    window.findChild(Question).yes.click()
    until(lambda: link.problem is ConnectionProblem.STOPPED)
    assert banner.button.text() == "Start computing"
    link.close()


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("attic", ("attic", 1)),
        ("attic:2", ("attic", 2)),
        ("::1", ("::1", 1)),
        ("[::1]:2", ("::1", 2)),
    ],
)
def test_an_address_may_carry_its_port(text, found):
    assert split_address(text, 1) == found


@pytest.mark.parametrize("text", ["", "a b", "http://attic", "attic:0", "attic:99999", "attic:x"])
def test_what_is_no_address_is_refused(text):
    with pytest.raises(ValueError):
        split_address(text, None)
