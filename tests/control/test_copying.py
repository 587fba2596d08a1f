"""Copying settings and projects between real clients."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from boinc_desktop.control import config, copying, preferences
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.copy_text import describe
from boinc_desktop.control.copying import Part
from boinc_desktop.core.rpc.ops.accounts import bd_get_account_key
from boinc_desktop.engine.messages import Refusal
from boinc_desktop.protocol.config import AppConfig, AppLimits
from boinc_desktop.protocol.prefs import Break, DayPrefs
from boinc_desktop.protocol.scheduler import Keywords
from tests.control.test_settings import connect

LIMITS = AppConfig(apps=(AppLimits("tester", max_concurrent=1),))


def set_up(core, project):
    days = (DayPrefs(0, 8, 20),)
    preferences.change(core, {"max_ncpus_pct": 50, "work_buf_min_days": 1.5, "day_prefs": days})
    saved = config.cc_config(core)
    config.set_cc_config(core, replace(saved, options=replace(saved.options, exclusive_app=("a",))))
    config.set_app_config(core, project.url, LIMITS)
    core.act_on_project("nomorework", project.url)


def check_copied(source, target, project):
    assert copying.plan(source, target).changes == ()
    working = preferences.working(target)
    assert (working.max_ncpus_pct, working.work_buf_min_days) == (50, 1.5)
    assert [preferences.hours_of(working, day, "") for day in (0, 1)] == [(8, 20), (0, 0)]
    assert config.cc_config(target).options.exclusive_app == ("a",)
    assert config.app_config(target, project.url) == LIMITS
    assert next(p for p in target.projects() if p.master_url == project.url).dont_request_more_work


def test_a_plan_changes_nothing_and_applying_it_makes_the_computers_alike(lab):
    project, other = lab.project(), lab.project("Beta")
    first, second = lab.client(project), lab.client(other)
    with connect(first) as core, connect(second) as target:
        set_up(core, project)
        preferences.change(core, {"bd_break": (Break(12, 13.5),)})
        core.set_share(project.url, 25)
        core.set_keywords(Keywords(yes=(1,)))
        preferences.change(target, {"day_prefs": (DayPrefs(1, 1, 2),), "niu_max_ncpus_pct": 10})
        source = copying.read_source(core)
        assert project.account_key not in repr(source)

        planned = copying.plan(source, target)
        assert len(target.projects()) == 1 and not planned.left_out
        assert {
            ("Alpha", "not added", "added"),
            ("Alpha: Share", "as on its web site", "25"),
            ("Alpha: Limits of its apps", "none", "tester: 1 at once"),
            ("Breaks in computing", "none", "12:00\N{EN DASH}13:30"),
            ("While I am away: Cores", "10%", "50%"),
        } < set(map(describe, planned.changes))

        endpoint, target.endpoint = target.endpoint, Endpoint("attic.example")
        guarded = copying.plan(source, target)
        assert guarded.needs_unencrypted and not any(change.url for change in guarded.changes)
        assert copying.plan(source, target, unencrypted=True) == planned
        target.endpoint = endpoint

        assert copying.apply(source, target, planned) == []
        check_copied(source, target, project)
        assert len(target.projects()) == 2 and target.keywords().yes == (1,)
        assert project.account_key in second.account_file(project).read_text()

        preferences.change(core, {"disk_min_free_gb": 7})
        core.act_on_project("suspend", project.url)
        planned = copying.plan(source := copying.read_source(core), target)
        impossible = replace(planned.changes[0], after=1e9)
        planned = replace(planned, changes=(impossible, *planned.changes[1:]))
        (refused,) = copying.apply(source, target, planned)
        assert "more than the disk" in refused.obstacle
        assert any(each.suspended_via_gui for each in target.projects())


def test_stock_clients_are_copied_once_the_key_is_given(stock_lab):
    project = stock_lab.project()
    first, second = stock_lab.client(project), stock_lab.client()
    with connect(first) as core, connect(second) as target:
        set_up(core, project)
        source = copying.read_source(core)
        assert copying.plan(source, target).lacks_keys == [project.url]
        source = source.with_key(project.url, project.account_key)
        # As from our core, which has settings that a stock client lacks.
        layers = source.layers.after({"bd_keep_awake": True})
        layers = replace(layers, sources={**layers.sources, "bd_keep_awake": "local"})
        source = replace(source, layers=layers, keywords=Keywords(no=(1,)))
        planned = copying.plan(source, target)
        assert [change.part for change in planned.left_out] == [Part.PREFERENCE, Part.KEYWORDS]
        assert copying.apply(source, target, planned) == []
        check_copied(source, target, project)


def test_an_account_key_is_not_given_where_the_network_could_read_it():
    with pytest.raises(Refusal, match="unencrypted"):
        bd_get_account_key.answer(SimpleNamespace(confidential=False)).send(None)
