"""Configuration files and run modes, through a running core."""

import os
import shutil
import socket

import pytest
from msgspec.structs import replace

from boinc_desktop.protocol.codec import emit, parse
from boinc_desktop.protocol.config import ProxyInfo
from boinc_desktop.protocol.config_reader import read_handwritten
from boinc_desktop.protocol.prefs import Prefs
from tests.conformance.kit import codes, tags
from tests.support.folders import FIELD_CASES

NOTEPAD = FIELD_CASES / "notepad-app-config"
OVERRIDE = "global_prefs_override.xml"


def working(client):
    return parse(Prefs, client.rpc("get_global_prefs_working").raw)


def notices_about(client, name):
    texts = (each.text("description") for each in client.rpc("get_notices").all("notices/notice"))
    return [text for text in texts if name in text]


def test_notepads_app_config_caps_tasks_and_a_later_typo_lifts_nothing(lab):
    project = lab.project()
    app = project.add_app("sieve")
    jobs = [project.add_job("hold", app=app) for _ in range(3)]
    client = lab.client(config={"ncpus": 4}, start=False)
    client.write_account(project)
    file = client.project_dir(project) / "app_config.xml"
    client.write(file, (NOTEPAD / "utf16le/app_config.xml").read_bytes())
    client.start()
    client.expect_concurrency(jobs, 2)

    mistyped = (NOTEPAD / "missing-slash/app_config.xml").read_bytes()
    client.write(file, mistyped)
    client.rpc("read_cc_config")
    client.restart()
    client.expect_concurrency(jobs, 2)
    [notice] = notices_about(client, "app_config.xml")
    assert "line 4" in notice
    assert project.name in notice
    assert file.read_bytes() == mistyped

    file.unlink()
    client.rpc("read_cc_config")
    client.expect_concurrency(jobs, 3)


def test_decimal_commas_go_out_as_dots_and_each_value_names_its_source(lab):
    client = lab.client(start=False)
    shutil.copy(FIELD_CASES / "decimal-comma/hand-edited" / OVERRIDE, client.dir)
    client.start()

    assert working(client).cpu_usage_limit == 62.5
    assert "<work_buf_min_days>0.25<" in client.rpc("get_global_prefs_override").raw
    origins = {
        each.text("bd_name"): (each.text("bd_value"), each.text("bd_source"))
        for each in client.rpc("bd_get_prefs").all("bd_prefs/bd_pref")
    }
    assert origins["cpu_usage_limit"] == ("62.5", "local")
    assert origins["run_if_user_active"] == ("1", "default")


def test_saving_keeps_a_packages_link_and_leaves_out_a_bad_value(lab, tmp_path):
    client = lab.client(start=False)
    target = tmp_path / OVERRIDE
    (client.dir / OVERRIDE).rename(target)
    (client.dir / OVERRIDE).symlink_to(target)
    client.start()

    sent = tags(disk_interval=7, max_ncpus_pct=101)
    client.rpc("set_global_prefs_override", global_preferences=sent)
    client.rpc("read_global_prefs_override")
    assert "at most 100" in notices_about(client, OVERRIDE)[0]
    assert (working(client).disk_interval, ">7<" in target.read_text()) == (7, True)

    client.rpc("set_global_prefs_override")
    client.rpc("read_global_prefs_override")
    assert (working(client).disk_interval, (client.dir / OVERRIDE).is_symlink()) == (60, True)


@pytest.mark.parametrize("planted", ["link", "pipe"])
def test_only_a_plain_app_config_is_read_and_saving_replaces_anything_else(lab, tmp_path, planted):
    project = lab.project()
    client = lab.client(project)
    client.settle(project)
    file, other = client.project_dir(project) / "app_config.xml", tmp_path / "other"
    other.write_text("private")
    file.symlink_to(other) if planted == "link" else os.mkfifo(file)

    client.rpc("read_cc_config")
    assert "cannot be read" in notices_about(client, "app_config.xml")[0]

    client.rpc("set_app_config", url=project.url, app_config=tags(project_max_concurrent=3))
    saved = client.rpc("get_app_config", url=project.url)
    assert saved.number("app_config/project_max_concurrent") == 3
    assert other.read_text() == "private"


def test_a_bad_proxy_setting_is_left_out(lab):
    client = lab.client()
    sent = tags(use_http_proxy="", http_server_name="proxy.example", http_server_port=99999)
    client.rpc("set_proxy_settings", proxy_info=sent)

    held = parse(ProxyInfo, client.rpc("get_proxy_settings").raw)
    assert held == ProxyInfo(http_server_name="proxy.example")
    assert "at most 65535" in notices_about(client, "proxy settings")[0]


def test_bad_access_and_account_entries_are_named_and_cost_nothing_else(lab):
    project = lab.project()
    client = lab.client(start=False)
    client.write("remote_hosts.cfg", "my laptop\n")
    client.write("account_old.xml", "")
    client.write("client_state.xml", "<client_state>\n</client_state>\n")
    client.write_account(project)
    file = client.account_file(project)
    extra = "<resource_share>40</resource_share><gui_urls><gui_url></gui_urls></account>"
    file.write_bytes(file.read_text().replace("</account>", extra).encode("utf-16"))
    client.start()

    assert client.shown(project).number("resource_share") == 40
    for name in ("'my laptop'", "account_old.xml", "gui_url"):
        client.wait(lambda name=name: notices_about(client, name), f"a notice of {name}")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", client.port)).close()


def test_what_the_stock_client_writes_is_read_without_a_remark(stock_lab):
    client = stock_lab.client(prefs={"start_hour": 22.5, "ram_max_used_busy_pct": 0})
    written = client.rpc("get_global_prefs_working").one("global_preferences").raw
    reading = read_handwritten(Prefs, tags(global_preferences=written).encode())

    assert (reading.mistakes, reading.warnings) == ((), ())
    assert "<start_hour>22.5" in reading.text


def test_the_preferences_in_force_can_be_saved_back_unchanged(lab):
    client = lab.client()
    before = working(client)
    client.write(OVERRIDE, emit(replace(before, disk_interval=5)))
    client.rpc("read_global_prefs_override")

    assert working(client) == replace(before, disk_interval=5)
    assert notices_about(client, OVERRIDE) == []


def test_finishing_lets_the_running_task_end_and_starts_no_other(lab):
    project = lab.project()
    jobs = [project.add_job("hold") for _ in range(2)]
    client = lab.client(project, config={"ncpus": 1})
    [running] = client.expect_concurrency(jobs, 1)
    client.rpc("bd_finish_tasks")
    client.release(running)
    client.finish(running)

    assert client.status().number("task_mode") == codes.MODE_NEVER
    assert not any(client.slot(job) for job in jobs)


def test_traffic_is_counted_by_day(lab):
    project = lab.project()
    job = project.add_job("upper in out", {"in": b"x" * 50_000}, ["out"])
    client = lab.client(project)
    client.finish(job)

    days = client.rpc("get_daily_xfer_history").all("daily_xfers/dx")
    assert sum(day.number("up") for day in days) >= 50_000
    assert sum(day.number("down") for day in days) >= 50_000
