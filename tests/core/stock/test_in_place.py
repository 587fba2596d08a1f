"""A real core, started on what the stock client left."""

import os
import subprocess
import sys

import pytest

from tests.support.netns import needs_root
from tests.support.stock import StockDirectory, copy_field_case, job, tag

DEMO = "127.0.0.1_8099_demo"


def tasks(client):
    return {each.text("name"): each for each in client.rpc("get_results").all("results/result")}


def notices(client):
    found = client.rpc("get_notices", seqno=0).all("notices/notice")
    return " ".join(notice.text("description") for notice in found)


def executing(client, name):
    return tasks(client)[name].number("active_task/pid")


def test_a_state_saved_in_2099_holds_nothing_up(lab):
    project, client = lab.project(), lab.client(start=False)
    project.host_id = 7
    copy_field_case("clock-set-back", client.dir)
    (client.dir / "projects" / DEMO).rename(client.project_dir(project))
    for path in [*client.dir.glob(f"*{DEMO}.xml"), client.dir / "client_state.xml"]:
        text = path.read_text().replace("demo/cgi", "demo/cgi-bin/cgi")
        text = text.replace("http://127.0.0.1:8099/demo/", project.url)
        path.unlink()
        client.write(
            path.name.replace(DEMO, project.dir_name), text.replace("0" * 32, project.account_key)
        )

    client.start()

    client.wait(lambda: executing(client, "a_0"), "the task to start", 30)
    client.rpc("project_update", project_url=project.url)
    [contact, *_] = client.wait(lambda: project.contacts, "a request", 30)
    assert (contact.xml.number("hostid"), contact.xml.number("rpc_seqno")) == (7, 41)
    assert 0 < contact.xml.number("time_stats/on_frac") <= 1


@pytest.mark.parametrize("case", ["cut-short", "edited-badly", "zero-filled"])
def test_a_damaged_state_loses_nothing_through_a_restart(lab, case):
    client = lab.client(start=False, flags=["--start_delay", "600"])  # its app cannot hear a quit
    copy_field_case(f"damaged-state/{case}", client.dir)
    originals = {path: path.read_bytes() for path in client.dir.glob("client_state*")}
    unmentioned = client.write(f"projects/{DEMO}/unmentioned", "data")
    client.write("slots/4/checkpoint", "data")

    client.start()
    client.restart()

    [shown] = client.rpc("get_project_status").all("projects/project")
    assert (shown.number("hostid"), sorted(tasks(client))) == (7, ["a_0", "b_0", "c_0"])
    assert "client_state.xml is damaged" in notices(client)
    kept = client.dir / "client_state.xml.damaged"
    assert kept.read_bytes() == originals[client.dir / "client_state.xml"]
    assert all(path.read_bytes() == data for path, data in originals.items())
    assert unmentioned.exists() and (client.dir / "stock_slots/4.1/checkpoint").exists()


def test_an_account_file_attaches_once_whatever_its_name(lab):
    project, client = lab.project(), lab.client(start=False)
    client.write_account(project)
    client.account_file(project).rename(client.dir / "account_mine.xml")
    client.write("account_broken.xml", "<account>")
    client.start()
    client.settle(project)
    assert "account_broken.xml cannot be used: it is cut short" in notices(client)
    client.rpc("project_detach", project_url=project.url)
    client.restart()
    assert client.project(project) is None


def test_a_broken_account_file_stops_a_takeover_that_would_lose_its_tasks(tmp_path):
    stock = StockDirectory(tmp_path)
    stock.account["authenticator"] = None
    command = [sys.executable, "-m", "boinc_desktop.core", "--dir", stock.save(), "--no_gui_rpc"]
    done = subprocess.run(
        [*command, "--no_gpus", "--skip_cpu_benchmarks"],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 1
    assert (
        "account_alpha.example.xml cannot be used: <account> has no <authenticator>" in done.stderr
    )


def stock_beside(client, project):
    stock = StockDirectory(client.dir, project.url, project.dir_name)
    stock.account["authenticator"] = project.account_key
    stock.project |= {"hostid": project.host_id, "scheduler_url": project.address("/cgi-bin/cgi")}
    return stock


def test_after_the_stock_client_has_been_back_no_task_resumes_from_anothers_slot(lab):
    project, client = lab.project(), lab.client(start=False)
    stock = stock_beside(client, project)
    stock.globals.append("<user_run_request>3</user_run_request>")
    stock.items.append(job("old", received_time=1))
    slot = stock.slot(0, "old", checkpoint_fraction_done=0.5)
    stock.save()
    client.start()
    assert tasks(client)["old"].number("active_task/fraction_done") == 0.5
    client.stop()

    stock.items.append(job("new", received_time=4e9))
    names = {"project_master_url": project.url, "result_name": "new"}
    stock.active = [tag("active_task", **names, slot=0, checkpoint_fraction_done=0.25)]
    stock.project["rpc_seqno"] = 99
    stock.save()
    client.start()

    shown = {name: task.number("active_task/fraction_done") for name, task in tasks(client).items()}
    assert shown == {"old": 0, "new": 0.25} and slot.exists()
    assert client.shown(project).number("rpc_seqno") >= 99
    assert "has run again here" in notices(client)


@needs_root
def test_an_app_can_carry_on_with_files_that_the_stock_clients_user_owned(lab):
    project, client = lab.project(), lab.client(start=False)
    stock = stock_beside(client, project)
    output = f"../../projects/{project.dir_name}/half_out"
    stock.program["data"] = (
        f"#!/bin/sh\necho more >>checkpoint\necho more >>{output}\nsleep 60\n".encode()
    )
    stock.items += [
        stock.file("half_out", b"half\n", status=0, upload_url=project.url, max_nbytes=99),
        job("a", outputs=["half_out"]),
    ]
    slot = stock.slot(0, "a")
    for path in (stock.save(), *client.dir.rglob("*")):
        os.chown(path, 4321, 4321)
    client.start()
    client.wait(lambda: (stock.files / "half_out").read_text() == "half\nmore\n", "more output", 30)
    assert (slot / "checkpoint").read_text() == "amore\n"
    assert (stock.files / "sieve_100").stat().st_uid == 0
