"""Our core takes over from the real stock client."""

import subprocess
import sys

import pytest

from boinc_desktop.emulator.emulation import emulate
from boinc_desktop.emulator.loading import load
from tests.conformance.kit import codes
from tests.conformance.kit.markup import tags
from tests.conformance.plugin import OUR_CORE
from tests.support.stock import snapshot


def run_import(source, target):
    words = ["--dir", target, "import", source, "--keep-autostart"]
    command = [sys.executable, "-m", "boinc_desktop.cli", *words]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)


def our_core(lab):
    client = lab.client(start=False)
    client.command = OUR_CORE
    return client


def notices(client):
    found = client.rpc("get_notices", seqno=0).all("notices/notice")
    return " ".join(notice.text("description") for notice in found)


@pytest.mark.parametrize("way", ["import", "in place"])
def test_a_task_is_finished_from_its_checkpoint_under_the_same_host_id(stock_lab, way):
    project = stock_lab.project()
    job = project.add_job("count 12 out", inputs={"in": b"data"}, outputs=["out"])
    stock = stock_lab.client(project, prefs={"disk_interval": 1})
    stock.wait(lambda: stock.ticks(job) >= 40, "four seconds of work")
    stock.stop()
    before, earlier = snapshot(stock.dir), list(project.contacts)
    records = {path: path.read_bytes() for path in stock.dir.glob("client_state*.xml")}

    if way == "import":
        assert emulate(load(stock.dir), days=0.01).accounts[project.dir_name].flops
        ours = our_core(stock_lab)
        done = run_import(stock.dir, ours.dir)
        assert f"Alpha: host id {project.host_id}, 1 task, 1 in progress" in done.stdout, (
            done.stderr
        )
    else:
        ours, stock.command = stock, OUR_CORE
    ours.start()
    report = ours.finish(job)

    assert job.output().split() == [b"%d" % n for n in range(12)]
    first, second = map(int, report.said("first_second"))
    assert first == 0 and second >= 3
    assert (job.times_sent, len(job.reports)) == (1, 1)
    assert len(project.downloads(project.app.program)) == 1
    last = earlier[-1].xml
    for request in (contact.xml for contact in project.contacts[len(earlier) :]):
        assert request.number("hostid") == project.host_id
        assert request.number("rpc_seqno") >= last.number("rpc_seqno")
        assert request.text("host_info/host_cpid") == last.text("host_info/host_cpid")
    assert all(path.read_bytes() == data for path, data in records.items())
    assert way == "in place" or snapshot(stock.dir) == before


def test_a_part_that_the_stock_client_uploaded_and_deleted_is_not_missed(stock_lab):
    project = stock_lab.project()
    steps = "append first early upload first await-upload first hold write last late"
    job = project.add_job(steps, outputs=["first", "last"])
    client = stock_lab.client(project, prefs={"disk_interval": 1})
    part = client.project_dir(project) / job.outputs["first"].name
    client.wait(lambda: job.uploaded("first") and not part.exists(), "the part to go", 90)
    client.wait_ticks(job, 30)
    client.stop()

    client.command = OUR_CORE
    client.start()
    client.wait_working(job)
    assert not part.exists()
    client.release(job)
    client.finish(job)
    assert (job.output("first"), len(project.uploads.transfers)) == (b"early", 2)


def test_work_not_yet_uploaded_and_the_account_manager_carry_over(stock_lab):
    project, manager = stock_lab.project(), stock_lab.account_manager()
    job = project.add_job("hold write out precious", outputs=["out"])
    manager.assign(project, resource_share=30)
    manager.fields["opaque"] = tags(ticket=42)
    stock = stock_lab.client()
    assert stock.join(manager) == 0
    stock.wait_working(job)
    stock.synchronize()  # it ignores the share in the reply that attaches a project
    assert stock.shown(project).number("resource_share") == 30
    stock.boinccmd("--set_network_mode", "never")
    stock.release(job)
    stock.wait(lambda: stock.wait_ready(job).number("state") == codes.UPLOADING, "the app to end")
    stock.stop()

    ours = our_core(stock_lab)
    assert run_import(stock.dir, ours.dir).returncode == 0
    ours.start()
    assert ours.status().number("network_mode") == 3, "the run mode carries over"
    ours.boinccmd("--set_network_mode", "always")

    assert "called boinc_finish(0)" in ours.finish(job).stderr
    assert job.output() == b"precious"
    shown = ours.shown(project)
    assert shown.flag("attached_via_acct_mgr") and shown.number("resource_share") == 30
    ours.synchronize()
    assert manager.contacts[-1].number("opaque/ticket") == 42
    assert manager.contacts[-1].text("client_version").startswith("8."), "it is our request"
    assert ours.rpc("get_statistics").all("statistics/project_statistics/daily_statistics")
    assert "left out" not in notices(ours)


def test_the_stock_client_is_never_taken_over_alive_and_its_return_is_noticed(stock_lab):
    project = stock_lab.project()
    stock, ours = stock_lab.client(project), our_core(stock_lab)
    stock.settle(project)

    refused = run_import(stock.dir, ours.dir)
    assert refused.returncode == 1 and "in use by the stock client" in refused.stderr
    beside = subprocess.run([*OUR_CORE, "--dir", stock.dir, "--no_gui_rpc"], capture_output=True)
    assert beside.returncode == 1 and b"in use by the stock client" in beside.stderr

    stock.stop()
    assert run_import(stock.dir, ours.dir).returncode == 0
    ours.start()
    ours.settle(project)
    assert "has run again" not in notices(ours)
    ours.stop()
    stock.start()
    stock.update(project)
    stock.stop()
    ours.start()
    ours.wait(lambda: f"has run again in {stock.dir}" in notices(ours), "a notice")
