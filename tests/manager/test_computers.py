"""Several computers at once."""

import socket

import psutil
import pytest

from boinc_desktop.control import secrets
from boinc_desktop.control.local import find_core, find_or_start_core
from boinc_desktop.manager.connection.fleet import Fleet
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.connection.saved import Address, add_computer, restore_computers
from boinc_desktop.manager.connection.status import ConnectionProblem
from boinc_desktop.manager.context import Context
from boinc_desktop.manager.dialogs.base import Question
from boinc_desktop.manager.dialogs.computer import ComputerDialog
from boinc_desktop.manager.launch_options import split_address
from boinc_desktop.manager.shell.window import Window
from boinc_desktop.protocol.codes import Mode
from tests.support.netns import private_network
from tests.support.stand_in import PASSWORD, StandIn


@pytest.fixture(autouse=True)
def no_key_store(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")


def test_computers_are_added_shown_together_and_remembered(stand_in, until):
    here, window = stand_in(10)
    context, fleet, page = window.context, window.context.fleet, window.turn_to("computers")
    with StandIn(20, clock_ahead=86400) as attic, socket.create_server(("127.0.0.1", 0)) as mute:
        add_computer(context, Address("Mute", *mute.getsockname()), "x")
        page.add.click()
        dialog = window.findChild(ComputerDialog)
        dialog.host.setText("no such name")
        dialog.password.setText("guess")
        dialog.save.click()
        assert dialog.error.isVisible() and dialog.password.text() == "guess"
        dialog.host.setText(name := f"127.0.0.1:{attic.port}")
        dialog.save.click()
        fleet.choose(link := fleet.links[2])
        until(
            lambda: link.problem is ConnectionProblem.PASSWORD and secrets.recall(name) == "guess"
        )
        window.banners.outage.button.click()
        dialog = window.findChildren(ComputerDialog)[-1]
        dialog.password.setText(PASSWORD)
        dialog.save.click()
        until(lambda: link.connected and secrets.recall(name) == PASSWORD)

        assert link.clock_offset == pytest.approx(86400, abs=60)
        fleet.choose()
        tasks = window.turn_to("tasks")
        until(lambda: len(tasks.table.listed()) == 30)
        twins = [
            r.last_start for r in tasks.table.listed() if r.task.name == next(iter(here.tasks))
        ]
        assert twins[0] == pytest.approx(twins[1], abs=600)
        status = window.turn_to("home").status
        assert status.headline.text() == "Running 16 tasks on 2 of 2 computers"
        status.pause.click()
        until(lambda: here.status.task_mode == attic.status.task_mode == Mode.NEVER)

        assert PASSWORD not in context.settings.get("computers", "")
        later = Context(Fleet(CoreLink(None)), context.settings)
        restore_computers(later)
        until(lambda: later.fleet.links[2].connected)
        later.fleet.close()

        window.turn_to("computers").table.select([link])
        page.remove.trigger()
        window.findChild(Question).yes.click()
        until(lambda: secrets.recall(name) is None)
        assert [each.name for each in fleet.links] == ["This computer", "Mute"]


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
    page, banner = window.turn_to("computers"), window.banners.outage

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
