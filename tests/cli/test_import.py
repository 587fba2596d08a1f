"""Autostart is only ever tried against stand-ins for the system's tools, in a pretend root."""

import functools
import json
import os

import pytest
from click.testing import CliRunner

from boinc_desktop.cli.main import main
from boinc_desktop.control.local import find_core, find_or_start_core
from boinc_desktop.host import lock, stock_client
from tests.support.netns import needs_root, private_network
from tests.support.stock import StockDirectory, job
from tests.support.waiting import wait_until

TOOL = """#!/bin/sh
case "$*" in
show*) printf 'WorkingDirectory=/var/lib/boinc\\nUnitFileState=%s\\n' "$UNIT_STATE" ;;
*) [ -z "$DENIED" ] || { echo "$DENIED" >&2; exit 1; }; echo "${0##*/} $*" >> "$CALLS" ;;
esac
"""


@pytest.fixture
def system(tmp_path, monkeypatch):
    root = tmp_path / "root"
    StockDirectory(root / "var/lib/boinc").save()
    (root / "run/systemd/system").mkdir(parents=True)
    (root / "bin").mkdir()
    for name in ("systemctl", "update-rc.d"):
        (root / "bin" / name).write_text(TOOL)
        (root / "bin" / name).chmod(0o755)
    (root / "calls").touch()
    monkeypatch.setenv("PATH", str(root / "bin"))
    monkeypatch.setenv("CALLS", str(root / "calls"))
    monkeypatch.setenv("UNIT_STATE", "enabled")
    monkeypatch.setenv("HOME", str(root))
    for name in ("autostart", "find_data_dir"):
        monkeypatch.setattr(
            stock_client, name, functools.partial(getattr(stock_client, name), root=root)
        )
    return root


def run(system, *words):
    result = CliRunner().invoke(main, ["--dir", str(system.parent / "ours"), "import", *words])
    return result, (system / "calls").read_text()


def test_autostart_advice_stays_out_of_json(system):
    result, _ = run(system, "--json")

    assert json.loads(result.stdout).keys() == {"projects", "remarks"}
    assert "To turn it off" in result.stderr


def test_autostart_stays_without_consent(system):
    result, calls = run(system)
    assert (result.exit_code, calls) == (0, "")
    assert "Alpha: host id 7, 0 tasks" in result.stdout
    assert "run as an administrator: systemctl disable boinc-client" in result.stdout


def test_autostart_can_be_turned_off_after_the_import_too(system):
    run(system)
    result, calls = run(system, "--disable-autostart")
    assert calls == "systemctl disable boinc-client\n" and "is now off" in result.stdout


def test_an_init_script_is_turned_off_where_there_is_no_systemd(system):
    (system / "run/systemd/system").rmdir()
    (system / "etc/rc2.d").mkdir(parents=True)
    (system / "etc/rc2.d/S01boinc-client").touch()
    assert run(system, "--disable-autostart")[1] == "update-rc.d boinc-client disable\n"


def test_a_service_that_is_off_or_uses_another_directory_is_left_alone(system, monkeypatch):
    other = StockDirectory(system / "other", "http://beta.example/", "beta.example").save()
    assert run(system, str(other), "--disable-autostart")[1] == ""
    monkeypatch.setenv("UNIT_STATE", "disabled")
    assert run(system, "--disable-autostart")[1] == ""


def test_a_refusal_by_the_system_is_passed_on(system, monkeypatch):
    monkeypatch.setenv("DENIED", "Access denied")
    result, _ = run(system, "--disable-autostart")
    assert result.exit_code == 1 and "autostart is on: Access denied" in result.stderr


def test_with_no_stock_client_it_asks_for_a_directory(system):
    (system / "var/lib/boinc/client_state.xml").unlink()
    result, _ = run(system)
    assert result.exit_code == 1 and "No stock data directory was found" in result.stderr


@needs_root
def test_root_does_not_restart_another_users_core(system):
    (ours := system.parent / "ours").mkdir()
    os.chown(ours, 4321, 4321)
    with lock.acquire(ours):
        result, _ = run(system)
    assert result.exit_code == 1 and "Another user's client is running" in result.stderr


@private_network
def test_a_running_core_is_stopped_and_restarted_with_the_tasks(open_dir):
    source, ours = (
        StockDirectory(open_dir / "stock", "http://127.0.0.1:9/", "127.0.0.1_9"),
        open_dir / "ours",
    )
    source.items.append(job("a", suspended_via_gui=True))
    with find_or_start_core(ours, ["--skip_cpu_benchmarks", "--no_gpus"]):
        pass
    result = CliRunner().invoke(main, ["--dir", str(ours), "import", str(source.save())])
    assert result.exit_code == 0, result.output
    with find_core(ours) as core:
        assert [task.name for task in core.tasks()] == ["a"]
        core.quit()
    wait_until(lambda: lock.holder(ours) is None, "the core to end")
