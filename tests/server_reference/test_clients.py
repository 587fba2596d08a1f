import json
import sys

import pytest

from server_reference import open_project, progress
from tests.server_reference import test_own_apps
from tests.server_reference.support import energy_of, serving

# At idle priority, apps would get no time on a machine that is busy with other tests.
CONFIG = {"ncpus": 1, "no_priority_change": 1}

command = test_own_apps.command


def credit(client):
    return client.rpc("get_project_status").one("projects/project").number("user_total_credit")


def earn_credit(directory, ada, bob, least):
    with serving(directory) as server:
        for client, name in [(ada, "Ada"), (bob, "Bob")]:
            login = [server.url, f"{name}@example.org", "secret"]
            key = client.boinccmd("--create_account", *login, name).split()[-1]
            client.boinccmd("--project_attach", server.url, key)
        ada.wait(lambda: credit(ada) >= least and credit(bob) >= least, "credit to be shown", 400)
        results, status = server.ask("results"), server.ask("status")

    assert 10 * len(results["jobs"]) >= least
    for job in results["jobs"]:
        fold = json.loads(job["outputs"]["fold.json"]["text"])
        assert sorted(job["users"]) == ["Ada", "Bob"]
        assert energy_of(fold["sequence"], fold["fold"]) == fold["energy"] == fold["best_known"]
    assert [user["total_credit"] for user in results["users"]] == [10 * len(results["jobs"])] * 2
    assert status["instances"]["failed"] == status["instances"]["invalid"] == 0


@pytest.mark.timeout(600)
def test_stock_clients_run_the_sample_app_and_earn_credit(stock_lab, tmp_path):
    clients = [stock_lab.client(config=CONFIG) for _ in range(2)]
    earn_credit(tmp_path / "project", *clients, least=10)


@pytest.mark.timeout(600)
def test_our_cores_run_the_sample_app_and_come_back_for_more(lab, tmp_path):
    clients = [lab.client(config=CONFIG) for _ in range(2)]
    earn_credit(tmp_path / "project", *clients, least=30)  # each holds two tasks at a time


def correct_a_typo(lab, command, folder):
    """Nobody presses Update, and a client's own back-off would last five minutes or more."""
    sooner = "from server_reference.scheduler import handler\nhandler.IDLE_CALL_SECONDS = 2.0\n"
    (folder / "lab/hooks.py").write_text(sooner)
    (folder / "count").write_text('#!/bin/sh\nseq "$@"\n')
    command("add-app count count --kind plain --stdout out")
    quick = "--min-quorum 1 --max-errors 0 --report-immediately --fpops-estimate 1e10"
    command(f"submit count typo --count 3 --command-line=--typo {quick}")
    with serving(folder / "lab", sample=False) as server, open_project(server.dir) as project:
        flags = ("--sched_retry_delay_min", "1", "--sched_retry_delay_max", "2")
        client = lab.client(config=CONFIG | {"ncpus": 3}, flags=flags)
        client.boinccmd("--project_attach", server.url, server.account("ada@example.org"))
        client.wait(lambda: progress(project, "typo").failed == 3, "the typo to fail", 200)
        command(f"submit count right --count 1 --command-line=3 {quick}")
        client.wait(server.validated, "the corrected batch", 200)


@pytest.mark.skipif(sys.platform != "linux", reason="it runs a shell script")
@pytest.mark.timeout(600)
def test_our_core_takes_a_corrected_batch_by_itself(lab, command, tmp_path):
    correct_a_typo(lab, command, tmp_path)


@pytest.mark.timeout(600)
def test_the_stock_client_takes_a_corrected_batch_by_itself(stock_lab, command, tmp_path):
    correct_a_typo(stock_lab, command, tmp_path)
