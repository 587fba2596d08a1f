import pytest

from tests.server_reference.account_manager.support import PASSWORD, Visitor, managing
from tests.server_reference.support import serving

CONFIG = {"ncpus": 1, "no_priority_change": 1}


def work_through_the_manager(client, directory):
    def shown():
        return client.rpc("get_project_status").all("projects/project")

    def synchronise():
        client.synchronize()
        return shown()

    with serving(directory / "project") as server, managing(directory / "am", server.url) as url:
        ada = Visitor(url, "ada@example.org").register()
        ada.submit("save", project__1="on", share__1="40")
        client.boinccmd("--acct_mgr", "attach", url, ada.email, PASSWORD)
        client.wait(
            lambda: server.ask("status")["instances"]["returned"] if worked(shown()) else 0,
            "a result to be returned",
            400,
            interval=1,
        )
        client.wait(lambda: synchronise()[0].number("resource_share") == 40, "the share")
        assert shown()[0].text("user_name") == "Ada"

        ada.submit("save", start_hour="22", end_hour="6")
        [project] = synchronise()
        assert project.all("detach_when_done") and project.all("dont_request_more_work")
        prefs = client.rpc("get_global_prefs_working").one("global_preferences")
        assert (prefs.number("start_hour"), prefs.number("end_hour")) == (22, 6)


def worked(projects):
    return any(project.number("njobs_success") for project in projects)


@pytest.mark.timeout(600)
def test_the_stock_client_completes_work_and_takes_shares_and_hours(stock_lab, tmp_path):
    work_through_the_manager(stock_lab.client(config=CONFIG), tmp_path)


@pytest.mark.timeout(600)
def test_our_core_completes_work_and_takes_shares_and_hours(lab, tmp_path):
    work_through_the_manager(lab.client(config=CONFIG), tmp_path)
