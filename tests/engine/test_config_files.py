"""Configuration files and web preferences, and what of them is in force."""

import json

import pytest
from msgspec.structs import replace

from boinc_desktop.engine.handlers.prefs import in_force, web_prefs
from boinc_desktop.engine.messages.host import (
    ConfigFileRead,
    FlagsGiven,
    WebPrefsReceived,
    WriteWebPrefs,
)
from boinc_desktop.engine.messages.projects import Detach
from boinc_desktop.model.config import APP_CONFIG, CC_CONFIG, LOCAL_PREFS, WEB_PREFS
from boinc_desktop.policy.app_config import configured
from boinc_desktop.policy.prefs_merge import spelled_out
from boinc_desktop.protocol.prefs import DayPrefs
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.work import AppVersion, CoprocUse
from tests.support.folders import FIELD_CASES
from tests.support.world import PROJECT, URL

MANAGER = "https://manager.example/"
WITH_VENUE = """<mod_time>100</mod_time>
<disk_interval>111</disk_interval>
<max_ncpus_pct>50</max_ncpus_pct>
<venue name="work"><disk_interval>222</disk_interval></venue>"""


def tags(**values):
    return "".join(f"<{tag}>{value}</{tag}>\n" for tag, value in values.items())


def override(**values):
    return ConfigFileRead(LOCAL_PREFS, tags(global_preferences="\n" + tags(**values)).encode())


def notepad(copy):
    data = (FIELD_CASES / "notepad-app-config" / copy / APP_CONFIG).read_bytes()
    return ConfigFileRead(APP_CONFIG, data, PROJECT)


def notices(world):
    return [notice.text for notice in world.state.notices]


def cap(world):
    return world.state.app_configs[PROJECT].config.of_app("sieve").max_concurrent


@pytest.mark.parametrize("copy", ["utf8-bom", "utf16le", "utf16be"])
def test_an_app_config_saved_by_notepad_applies(world, copy):
    world.given_project()
    world.feed(notepad(copy))

    assert (cap(world), notices(world)) == (2, [])


def test_a_mistyped_app_config_gives_one_notice_and_keeps_the_limits_across_a_restart(world):
    world.given_project(reply=SchedulerReply(project_name="Alpha"))
    world.feed(notepad("utf8-bom"), notepad("missing-slash"))
    [notice] = world.state.notices
    world.crash_and_restart()
    world.feed(notepad("missing-slash"))

    assert "app_config.xml of Alpha, line 4" in notice.text
    assert list(world.state.notices) == [notice]
    assert cap(world) == 2

    world.feed(notepad("utf16le"))
    assert notices(world) == []


@pytest.mark.parametrize(
    "removal",
    [ConfigFileRead(APP_CONFIG, data, PROJECT) for data in (None, b"")] + [Detach(PROJECT)],
)
def test_an_app_config_that_is_gone_stops_applying(world, removal):
    world.given_project()
    world.feed(notepad("utf8-bom"), removal)

    assert (list(world.state.app_configs), notices(world)) == ([], [])


def test_an_app_name_that_the_project_does_not_use_is_pointed_out(world):
    world.given_project()
    world.feed(notepad("utf8-bom"))
    world.given_tasks("a", app="sieve2")

    assert notices(world) == [
        "app_config.xml has limits for sieve, which the project has not sent. "
        "The apps that it has sent are: sieve2."
    ]


@pytest.mark.parametrize(("folder", "warned"), [("", False), ("hand-edited", True)])
def test_decimal_commas_are_read_with_a_warning(world, folder, warned):
    case = FIELD_CASES / "decimal-comma"
    world.feed(ConfigFileRead(LOCAL_PREFS, (case / folder / LOCAL_PREFS).read_bytes()))

    for name, value in json.loads((case / "expected.json").read_text())["values"].items():
        assert getattr(world.state.prefs.value, name) == value
    assert ["line 2" in text and "comma" in text for text in notices(world)] == [True] * warned


@pytest.mark.parametrize(
    "bad",
    [
        ConfigFileRead(LOCAL_PREFS, b"<global_preferences><max_ncpus_p"),
        ConfigFileRead(LOCAL_PREFS, bytes(100)),
        ConfigFileRead(LOCAL_PREFS, None, error="Permission denied"),
    ],
)
def test_the_last_good_preferences_outlast_a_damaged_file_and_a_restart(world, bad):
    world.feed(override(max_ncpus_pct=50), bad)
    world.crash_and_restart()
    world.feed(bad)

    assert (world.state.prefs.value.max_ncpus_pct, len(notices(world))) == (50, 1)

    world.feed(ConfigFileRead(LOCAL_PREFS, None))
    assert (world.state.prefs.value.max_ncpus_pct, notices(world)) == (0, [])


def test_a_file_that_is_mistyped_at_first_sight_still_gives_its_other_limits(world):
    world.feed(override(max_ncpus_pct=50, cpu_usage_limit="half"))

    assert world.state.prefs.value.max_ncpus_pct == 50
    assert "line 3: <cpu_usage_limit>" in notices(world)[0]


@pytest.mark.parametrize("bad", ["", "150", "-1", "half"])
def test_a_bad_value_falls_back_layer_by_layer_and_blocks_no_other_change(world, bad):
    def send(mod_time, general, venue):
        block = f'<venue name="work">{tags(max_ncpus_pct=venue)}</venue>'
        sent = tags(mod_time=mod_time, max_ncpus_pct=general) + block
        world.answer(SchedulerReply(global_preferences=sent, host_venue="work"))
        return world.state.prefs.value.max_ncpus_pct

    world.given_project()
    world.feed(override(max_ncpus_pct=10), override(max_ncpus_pct=bad, disk_interval=5))

    assert [send(1, 30, 20), send(2, 30, bad), send(3, bad, bad)] == [20, 30, 0]
    assert world.state.prefs.value.disk_interval == 5
    assert ["<max_ncpus_pct>" in text for text in notices(world)] == [True, True]


def test_a_venue_inherits_no_yes(world):
    sent = "<run_on_batteries/><run_if_user_active/>" + WITH_VENUE
    world.given_project(reply=SchedulerReply(global_preferences=sent, host_venue="work"))

    prefs = world.state.prefs.value
    assert (prefs.run_on_batteries, prefs.run_if_user_active) == (False, False)


def test_half_a_days_window_takes_the_rest_from_the_general_hours(world):
    day = tags(day_of_week=6, start_hour=12, end_hour="")
    world.feed(override(start_hour=20, end_hour=7, day_prefs=day))

    assert world.state.prefs.value.day_prefs == (DayPrefs(6, 12, 7),)


def app_config(*apps):
    content = "".join(tags(app=app) for app in apps)
    return ConfigFileRead(APP_CONFIG, tags(app_config=content).encode(), PROJECT)


def test_a_damaged_file_gives_what_it_can_and_keeps_the_rest(world):
    world.given_project()
    world.feed(app_config(tags(name="sieve", max_concurrent=2), tags(name="b", max_concurrent=3)))
    slip = tags(name="sieve") + "<max_concurrent>9<max_concurrent>"
    world.feed(app_config(slip, tags(name="b", max_concurrent=4)))

    limits = world.state.app_configs[PROJECT].config
    assert (cap(world), limits.of_app("b").max_concurrent) == (2, 4)


def test_a_second_entry_for_an_app_adds_to_the_first(world):
    world.given_project()
    share = tags(name="sieve", gpu_versions=tags(gpu_usage=0.5, cpu_usage=""))
    world.feed(app_config(share, tags(name="sieve", max_concurrent=2)))

    spec = AppVersion("sieve", avg_ncpus=0.2, coproc=CoprocUse("NVIDIA"))
    spec = configured(spec, world.state.app_configs[PROJECT].config)
    assert (cap(world), spec.coproc.count, spec.avg_ncpus) == (2, 0.5, 0.2)


def test_a_stale_plan_class_is_pointed_out(world):
    world.given_project()
    change = tags(app_config=tags(app_version=tags(app_name="sieve", plan_class="sse2")))
    world.feed(ConfigFileRead(APP_CONFIG, change.encode(), PROJECT))
    world.given_tasks("a")
    assert ['plan class "sse2"' in text for text in notices(world)] == [True]

    world.given_tasks("b", plan_class="sse2")
    assert notices(world) == []


def test_a_gpu_exclusion_is_pointed_out_while_its_project_is_not_attached(world):
    options = tags(exclude_gpu=tags(url="https://WWW.alpha.example"))
    world.feed(ConfigFileRead(CC_CONFIG, tags(cc_config=tags(options=options)).encode()))
    assert ["<exclude_gpu>" in text for text in notices(world)] == [True]

    world.given_project()
    assert notices(world) == []


def test_flags_win_over_the_file_each_time_it_is_read(world):
    file = tags(cc_config=tags(options=tags(ncpus=3, start_delay=5))).encode()
    world.feed(FlagsGiven((("start_delay", 9.0),)), ConfigFileRead(CC_CONFIG, file))
    assert (world.state.options.value.ncpus, world.state.options.value.start_delay) == (3, 9)

    world.feed(ConfigFileRead(CC_CONFIG, None))
    assert (world.state.options.value.ncpus, world.state.options.value.start_delay) == (-1, 9)


def test_a_venue_covers_the_general_preferences_and_the_override_covers_both(world):
    world.given_project(reply=SchedulerReply(global_preferences=WITH_VENUE, email_hash="e1"))
    assert (world.state.prefs.value.disk_interval, world.state.allowance.value.cpus) == (111, 1)

    world.answer(SchedulerReply(host_venue="work"))
    world.feed(override(work_buf_min_days=2))
    world.crash_and_restart()

    prefs, sources = world.state.prefs.value, in_force(world.state).sources
    assert (prefs.disk_interval, prefs.max_ncpus_pct, prefs.work_buf_min_days) == (222, 50, 2)
    assert (prefs.source_project, prefs.mod_time) == (URL, 100)
    assert (sources["disk_interval"], sources["work_buf_min_days"]) == ("venue", "local")
    text, email_hash = web_prefs(world.state)
    assert ('<venue name="work">' in text, email_hash) == (True, "e1")


def test_the_override_can_choose_the_venue(world):
    world.given_project(reply=SchedulerReply(global_preferences=WITH_VENUE))
    world.feed(override(host_venue="work", work_buf_min_days=2))

    prefs = world.state.prefs.value
    assert (prefs.disk_interval, prefs.work_buf_min_days) == (222, 2)


def test_only_the_source_projects_venue_counts(world):
    world.given_project(reply=SchedulerReply(global_preferences=WITH_VENUE))
    world.given_project("http://beta.example/", SchedulerReply(host_venue="work"))

    assert world.state.prefs.value.disk_interval == 111


@pytest.mark.parametrize(("first", "second", "kept"), [(9, 8, 1), (9, 10, 2), (4e9, 10, 2)])
def test_newer_preferences_win_unless_they_date_from_the_future(world, first, second, kept):
    world.given_project()
    for mod_time, mark in ((first, 1), (second, 2)):
        world.answer(SchedulerReply(global_preferences=tags(mod_time=mod_time, disk_interval=mark)))

    assert world.state.prefs.value.disk_interval == kept


def test_an_account_managers_preferences_hold_until_the_volunteer_leaves_it(world):
    newer = SchedulerReply(global_preferences=tags(mod_time=500, disk_interval=5))
    world.feed(WebPrefsReceived(WITH_VENUE, MANAGER, "work"))
    world.given_project(reply=newer)
    assert world.state.prefs.value.disk_interval == 222

    world.feed(WebPrefsReceived(tags(mod_time=1, disk_interval=7), MANAGER, always=True))
    assert world.state.prefs.value.disk_interval == 7

    world.feed(WebPrefsReceived("", ""))
    world.answer(newer)
    assert world.state.prefs.value.disk_interval == 5


def test_a_servers_bad_value_is_left_out_and_never_blamed_on_the_volunteer(world):
    sent = tags(mod_time=1, max_ncpus_pct=900, disk_interval=5, disk_intervals=1, novelty="&")
    world.given_project(reply=SchedulerReply(global_preferences=sent))
    before = world.state.prefs.value
    [write] = world.effects(WriteWebPrefs)
    world.crash_and_restart()
    assert (before.max_ncpus_pct, before.disk_interval) == (0, 5)

    world.feed(ConfigFileRead(WEB_PREFS, write.document.encode()))
    [notice] = notices(world)
    assert world.state.prefs.value == before
    assert notice.startswith(f"In the preferences from {URL}, <max_ncpus_pct> should be at most")

    world.feed(ConfigFileRead(WEB_PREFS, None))
    assert world.state.prefs.value.disk_interval == 60
    assert notices(world) == []


def test_web_preferences_say_no_by_silence_but_a_pause_still_keeps_tasks_in_memory(world):
    world.feed(ConfigFileRead(WEB_PREFS, tags(global_preferences=tags(mod_time=1)).encode()))

    prefs = world.state.prefs.value
    assert (prefs.run_if_user_active, prefs.leave_apps_in_memory) == (False, True)


def test_a_limit_set_without_its_not_in_use_value_holds_at_all_times(world):
    web = tags(niu_max_ncpus_pct=100, niu_cpu_usage_limit=80)
    world.feed(WebPrefsReceived(web, MANAGER), override(max_ncpus_pct=25))

    prefs = spelled_out(world.state.prefs.value)
    assert (prefs.niu_max_ncpus_pct, prefs.niu_cpu_usage_limit) == (25, 80)


def test_a_days_windows_are_overridden_pair_by_pair(world):
    both = DayPrefs(1, 1, 2, 3, 4)
    web = tags(day_of_week=1, start_hour=1, end_hour=2, net_start_hour=3, net_end_hour=4)
    world.feed(WebPrefsReceived(tags(day_prefs=web), MANAGER))
    world.feed(override(day_prefs=tags(day_of_week=1, start_hour=8, end_hour="9:30")))

    assert world.state.prefs.value.day_prefs == (replace(both, start_hour=8, end_hour=9.5),)
