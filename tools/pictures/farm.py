"""Screenshots of fifty computers, and of adding and pairing them. Nothing leaves loopback."""

import os
import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace
from PySide6.QtCore import QSettings

from boinc_desktop.control import discovery
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.connection.saved import RemoteLink
from boinc_desktop.manager.context import Settings
from boinc_desktop.manager.dialogs.host_list import HostListDialog
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.prefs import Prefs
from boinc_desktop.protocol.remote_access import DeviceView, PairingCode, RemoteStatus
from tests.support.stand_in import DAY, PASSWORD
from tools.busy_farm import FAILING, REFUSING, SILENT, FarmCore, running_farm
from tools.pictures.scenes import SceneGroup

_TASKS = 40
_FOUND = [
    discovery.Found(name, str(n) * 64, (f"192.0.2.{n}0",), 31430)
    for n, name in enumerate(("garage", "office-pc", "raspberrypi"), 1)
]


def one_computer(shooter):
    ends = shooter.cleanup_at_end
    shooter.folder = folder = Path(ends.enter_context(tempfile.TemporaryDirectory()))
    no_key_store = {"PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring"}
    ends.enter_context(patch.dict(os.environ, no_key_store, XDG_CONFIG_HOME=str(folder)))
    ends.enter_context(patch.object(discovery, "discover", lambda: _FOUND))
    shooter.core = core = ends.enter_context(FarmCore(1, _TASKS))
    devices = (
        DeviceView("ada@laptop", "3f9a01c2", "192.0.2.7", core.now() - 9 * DAY, 0, True),
        DeviceView(
            "ada@office-pc", "b77e5d10", "192.0.2.20", core.now() - 40 * DAY, core.now() - DAY
        ),
    )
    status = RemoteStatus(True, port=31430, addresses=("192.0.2.5",), code_seconds=600)
    core.answers["bd_get_remote"] = emit(replace(status, devices=devices))
    core.answers["bd_new_code"] = emit(PairingCode("4821-7730", 600))
    prefs = Prefs(max_ncpus_pct=75, work_buf_min_days=0.5, bd_cpu_max_temperature=80, end_hour=7)
    core.answers["get_global_prefs_working"] = emit(prefs)
    connect = partial(Client, Endpoint(port=core.port, password=PASSWORD))
    shooter.open(CoreLink(connect, data_dir=folder))
    shooter.context.settings = Settings(QSettings(str(folder / "manager"), QSettings.IniFormat))
    shooter.farm = ends.enter_context(running_farm(folder, tasks=_TASKS))


def add_computers(shooter, numbers):
    links = []
    for number, computer in enumerate(shooter.farm, 2):
        if number in numbers and number not in SILENT:
            key = "0" * 64 if number == 6 else computer.key
            links.append(RemoteLink(replace(computer, key=key), PASSWORD, saved=False))
    shooter.context.fleet.add(*links)
    for link in links:
        link.open()
    shooter.until(lambda: all(link.connected or link.problem for link in links), "the computers")
    shooter.context.fleet.choose()
    shooter.run(0.6)


def overview(shooter, select=""):
    page = shooter.page("computers")
    page.table.select([link for link in shooter.context.fleet.links if link.name == select])
    shooter.core.tick()  # which ends the wait for a change
    shooter.until(lambda: shooter.link.overview.cpu_temperature, "the temperatures")
    shooter.run(0.6)
    return page


def table(shooter, select=""):
    overview(shooter, select)


def access(shooter):
    shooter.page("access").code.new.click()


def add(shooter, way="code"):
    overview(shooter).add.click()
    shooter.dialog().way.buttons[way].click()


def host_list(shooter):
    stock = [c for c, core in shooter.farm.items() if core and core.stock]
    lines = [
        f"{c.name},{c.address},{'mistyped' if n == 3 else PASSWORD}" for n, c in enumerate(stock)
    ]
    lines.append(f"cellar,{list(shooter.farm)[REFUSING[0] - 2].address},")
    (path := shooter.folder / "hosts.csv").write_text("\n".join(["name,host,password", *lines]))
    overview(shooter)
    (dialog := HostListDialog(shooter.context, shooter.window, path)).open()
    shooter.until(dialog.save.isEnabled, "the list")
    dialog.save.click()
    shooter.until(dialog.save.isEnabled, "the hosts")


def pair_again(shooter):
    overview(shooter, "node6").pane.remedy.click()


def copy(shooter, preview=False):
    overview(shooter, shooter.link.name).pane.copy.trigger()
    dialog = shooter.dialog()
    dialog.all.click()
    if preview:
        dialog.save.click()
        shooter.until(lambda: dialog.table.listed() and dialog.save.isEnabled(), "the preview")


def chooser(shooter):
    shooter.page("tasks")
    (choice := shooter.window.sidebar.computer).showPopup()
    shooter.cleanup_after_picture.callback(choice.hidePopup)
    return choice.view().window()


def page(key, shooter):
    shooter.page(key)


GROUPS = [
    SceneGroup(
        one_computer,
        {
            "farm-alone": table,
            "farm-access": access,
            "farm-add": add,
            "farm-add-stock": partial(add, way="password"),
            "farm-import": host_list,
        },
    ),
    SceneGroup(
        partial(add_computers, numbers=range(7)),
        {"farm-few": partial(table, select="node6"), "farm-pair-again": pair_again},
    ),
    SceneGroup(
        partial(add_computers, numbers=range(7, 51)),
        {
            "farm-overview": table,
            "farm-failing": partial(table, select=f"node{FAILING}"),
            "farm-copy": copy,
            "farm-copy-preview": partial(copy, preview=True),
            "farm-chooser": chooser,
            **{
                f"farm-{key}": partial(page, key) for key in ("home", "tasks", "history", "notices")
            },
        },
    ),
]
