"""Settings, accounts and records, with the same promises from our core and the stock client."""

import pytest
from msgspec.structs import replace

from boinc_desktop.control import config, joining, preferences
from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.errors import AccountError, Refused, Unsupported
from boinc_desktop.control.state import full_state
from boinc_desktop.protocol.config import AppConfig, AppLimits, ProxyInfo
from boinc_desktop.protocol.prefs import Break, DayPrefs, Effort
from boinc_desktop.protocol.scheduler import Keywords


def test_our_core_offers_the_whole_api(lab):
    client, project = start(lab)
    with connect(client) as core:
        use_what_both_offer(lab, client, core, project)
        assert "<novel>1<" in (client.project_dir(project) / "app_config.xml").read_text()
        core.set_keywords(Keywords(yes=(1,), no=(15,)))
        assert core.keywords() == core.keywords(local=True) == Keywords((1,), (15,))
        core.set_grants(project.url, ["network"])
        assert core.projects()[0].bd_grants == ("network",)
        assert core.probes()
        assert core.forecast().resources[0].instances == 2
        evening = (Effort(18, 23, bd_cpus_pct=50),)
        preferences.change(core, {"bd_effort": evening, "bd_yield_cores": False})
        assert preferences.working(core).bd_effort == evening
        with pytest.raises(Refused, match="left for transfers"):
            preferences.change(core, {"bd_net_break": (Break(6, 18), Break(18, 6))})
        preferences.change(core, {"bd_net_break": (Break(6, 18), Break(19, 6))})
        assert len(preferences.working(core).bd_net_break) == 2
        core.finish_tasks()
        assert core.status().bd_finishing
        core.resume()
        assert not core.status().bd_finishing


def test_the_stock_client_offers_all_but_our_extensions(stock_lab):
    client, project = start(stock_lab)
    with connect(client) as core:
        use_what_both_offer(stock_lab, client, core, project)
        for ours in (
            core.keywords,
            core.probes,
            core.forecast,
            core.finish_tasks,
            core.pause_at_checkpoint,
            lambda: core.set_grants(project.url, ["network"]),
            lambda: preferences.change(core, {"bd_yield_cores": False}),
            lambda: preferences.change(core, {"bd_effort": (Effort(),)}),
        ):
            with pytest.raises(Unsupported, match="not supported by this client"):
                ours()


def start(lab):
    options = {"from_the_future": 7, "no_priority_change": 1}
    return lab.client(config=options, prefs={"from_the_future": 7}), lab.project()


def connect(client):
    return Client(Endpoint(port=client.port, password=client.password))


def use_what_both_offer(lab, client, core, project):
    done = project.add_job("upper in out", inputs={"in": b"a"}, outputs=["out"])
    running = project.add_job("hold")
    use_a_manager(lab, core, project)
    client.wait(core.history, "a task in the history")
    assert [row.result_name for row in core.history()] == [done.name]
    client.wait(lambda: client.slot(running), "the other task to start")
    state = full_state(core)
    task = next(task for task in state.tasks if task.name == running.name)
    assert state.app_of(task).name == state.version_of(task).app_name == "tester"
    assert state.host.p_model == core.host_info().p_model
    assert task.platform in state.platforms
    assert [each.master_url for each in core.statistics()] == [project.url]
    assert core.disk_usage().projects[0].disk_usage > 0
    assert all(day.when > 19_000 for day in core.daily_transfers())
    edit_config(client, core, project)
    edit_preferences(client, core)
    proxy = ProxyInfo(http_server_name="127.0.0.1", http_server_port=3128, no_proxy="a&b")
    core.set_proxy(proxy)
    assert (core.proxy().http_server_port, core.proxy().no_proxy) == (3128, "a&b")


def use_a_manager(lab, core, project):
    manager = lab.account_manager()
    manager.assign(project)
    with pytest.raises(Refused, match="No account manager"):
        joining.sync_manager(core)
    with pytest.raises(AccountError, match="password is wrong"):
        joining.join_manager(core, manager.url, manager.login, "guess")
    joining.join_manager(core, manager.url, manager.login, manager.password)
    assert core.account_manager().acct_mgr_name == manager.name
    assert joining.attached(core, project.url.upper().rstrip("/")).attached_via_acct_mgr
    contacts = len(manager.contacts)
    joining.sync_manager(core)
    assert len(manager.contacts) > contacts
    joining.leave_manager(core)
    assert core.account_manager() is None
    assert not joining.attached(core, project.url).attached_via_acct_mgr


def edit_config(client, core, project):
    saved = config.cc_config(core)
    wanted = replace(
        saved,
        options=replace(
            saved.options, exclusive_app=("a<b", "c"), report_results_immediately=False
        ),
        log_flags=replace(saved.log_flags, task=False),
    )
    config.set_cc_config(core, wanted)
    assert config.cc_config(core) == wanted
    assert "<from_the_future>7<" in (client.dir / "cc_config.xml").read_text()
    with pytest.raises(Refused, match="max_file_xfers"):
        config.set_cc_config(
            core, replace(saved, options=replace(saved.options, max_file_xfers=-4))
        )

    assert config.app_config(core, project.url) == AppConfig()
    path = client.project_dir(project) / "app_config.xml"
    text = "<app_config>\n<app>\n<name>tester</name>\n<novel>1</novel>\n</app>\n</app_config>\n"
    client.write(path, text)
    limits = AppConfig(3, apps=(AppLimits("tester", max_concurrent=1),))
    config.set_app_config(core, project.url, limits)
    assert config.app_config(core, project.url) == limits


def edit_preferences(client, core):
    def shown(name):
        return next((p.value, p.source) for p in preferences.listed(core) if p.name == name)

    path = client.dir / "global_prefs_override.xml"
    assert shown("disk_interval") == (60, "default")
    sunday = (DayPrefs(0, 1, 23),)
    preferences.change(
        core, {"disk_interval": "90,5", "run_on_batteries": False, "day_prefs": sunday}
    )
    assert shown("disk_interval") == (90.5, "local")
    assert shown("run_on_batteries") == (False, "local")
    assert preferences.working(core).day_prefs[0].end_hour == 23
    preferences.change(core, {"disk_interval": None, "day_prefs": None})
    assert shown("disk_interval") == (60, "default")
    assert shown("disk_max_used_gb") == (100, "local")
    saved = path.read_text()
    assert "<from_the_future>7<" in saved
    for values, complaint in [
        ({"disk_interval": 5, "max_ncpus_pct": 101}, "at most 100"),
        ({"cpu_usage_limit": float("nan")}, "plain number"),
        ({"max_ncpu_pct": 50}, "Did you mean max_ncpus_pct"),
        ({"day_prefs": (DayPrefs(9),)}, "at most 6"),
        ({"start_hour": 24, "end_hour": 0}, "no hour of the week"),
        ({"day_prefs": tuple(DayPrefs(day, 24, 0) for day in range(7))}, "no hour of the week"),
        ({"run_if_user_active": False, "suspend_if_no_recent_input": 2}, "lack of input"),
        ({"disk_min_free_gb": 1e9}, "more than the disk"),
    ]:
        with pytest.raises(Refused, match=complaint):
            preferences.change(core, values)
    assert path.read_text() == saved
    preferences.use_web(core)
    assert not path.exists()
    assert {preference.source for preference in preferences.listed(core)} == {"default"}
