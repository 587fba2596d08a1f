import json

import pytest

from tests.server_reference.support import energy_of, serving


@pytest.mark.timeout(600)
def test_stock_clients_run_the_sample_app_and_earn_credit(stock_lab, tmp_path):
    with serving(tmp_path / "project") as server:
        clients = [stock_lab.client(config={"ncpus": 1}) for _ in range(2)]
        for client, name in zip(clients, ["Ada", "Bob"], strict=True):
            login = [server.url, f"{name}@example.org", "secret"]
            key = client.boinccmd("--create_account", *login, name).split()[-1]
            client.boinccmd("--project_attach", server.url, key)

        def credit(client):
            return (
                client.rpc("get_project_status").one("projects/project").number("user_total_credit")
            )

        for client in clients:
            client.wait(lambda client=client: credit(client) > 0, "credit to be shown", 400)
        results, status = server.ask("results"), server.ask("status")

    assert results["jobs"]
    for job in results["jobs"]:
        fold = json.loads(job["outputs"]["fold.json"]["text"])
        assert sorted(job["users"]) == ["Ada", "Bob"]
        assert energy_of(fold["sequence"], fold["fold"]) == fold["energy"] == fold["best_known"]
    assert [user["total_credit"] for user in results["users"]] == [10 * len(results["jobs"])] * 2
    assert status["instances"]["failed"] == status["instances"]["invalid"] == 0
