"""Several computers at once."""

import json
import socket

import psutil
import pytest
from PySide6.QtCore import QSettings

from boinc_desktop.control import adding, computers, remote_access, secrets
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
from boinc_desktop.manager.shell.window import Window
from boinc_desktop.protocol.codes import Mode
from tests.support.netns import private_network
from tests.support.stand_in import PASSWORD, StandIn


@pytest.fixture(autouse=True)
def no_key_store(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")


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
        dialog.host.setText("no such name")
        dialog.password.setText("guess")
        dialog.save.click()
        assert dialog.error.isVisible() and dialog.password.text() == "guess"
        dialog.host.setText(name := f"127.0.0.1:{attic.port}")
        dialog.save.click()
        until(lambda: "refused the password" in dialog.error.text())
        assert len(fleet.links) == 2 and len(computers.saved()) == 1 and not secrets.recall(name)
        dialog.password.setText(PASSWORD)
        dialog.save.click()
        until(lambda: secrets.recall(name) == PASSWORD)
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
        page.remove.trigger()
        window.findChild(Question).yes.click()
        until(lambda: secrets.recall(name) is None)
        assert [each.name for each in fleet.links] == ["This computer", "Mute"]
        assert [each.name for each in computers.saved()] == ["Mute"]


def test_a_paired_computer_is_followed_until_it_revokes_this_one(lab, settings, until, qapp):
    with find_core(lab.client().dir) as core:
        port = remote_access.enable(core).port
        added = adding.add_by_code("127.0.0.1", port, remote_access.new_code(core).code, "Attic")
        fleet = Fleet(link := RemoteLink(added.computer, saved=False))  # as --host opens it
        link.open()
        restore_computers(Context(fleet, settings))
        link.send(lambda attic: attic.pause())
        until(lambda: link.replica.status.task_mode is Mode.NEVER)
        assert fleet.links == [link] and link.saved and link.ours

        remote_access.revoke(core, remote_access.status(core).devices[0].key)
        until(lambda: "it was revoked there" in link.problem_text)
        fleet.close()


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
    page, banner = window.show_page("computers"), window.banners.outage

    def listener(after=None):
        """Waits until the link follows a core other than `after`, and gives its socket."""
        session = link.session if after else 0
        until(lambda: link.session > session and link.connected)
        return next(c for c in psutil.net_connections() if c.status == psutil.CONN_LISTEN)

    core = listener()
    assert core.laddr.ip == "127.0.0.1"
    until(page.access.switch.isEnabled)
    page.access.switch.click()
    question = window.findChild(Question)
    assert "can read the traffic" in question.text.text() and not page.access.switch.isChecked()
    question.yes.click()
    core = listener(after=core)
    assert core.laddr.ip == "0.0.0.0"
    until(page.access.switch.isChecked)

    for _ in range(2):
        psutil.Process(core.pid).kill()
        core = listener(after=core)
    psutil.Process(core.pid).kill()
    until(lambda: link.problem is ConnectionProblem.CRASHING)
    banner.button.click()
    until(lambda: link.connected)

    page.table.select([link])
    until(page.shut_down.isEnabled)
    page.shut_down.trigger()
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
