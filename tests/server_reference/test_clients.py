import json

import pytest

from tests.server_reference.support import energy_of, serving

# At idle priority, apps would get no time on a machine that is busy with other tests.
CONFIG = {"ncpus": 1, "no_priority_change": 1}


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
