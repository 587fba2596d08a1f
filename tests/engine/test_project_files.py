"""Trickles, news, pictures, history, statistics and the volunteer's own apps."""

from datetime import timedelta, timezone
from email.utils import formatdate

import pytest
from msgspec.structs import replace

from boinc_desktop.core.drivers.project_files import read_feed
from boinc_desktop.engine.handlers import statistics
from boinc_desktop.engine.messages.app_messages import TrickleSent
from boinc_desktop.engine.messages.host import OptionsRead, TimeZoneRead
from boinc_desktop.engine.messages.lifecycle import ClockJumped
from boinc_desktop.engine.messages.projects import (
    AppInfoRead,
    ControlProject,
    Detach,
    FeedRead,
    FetchFeed,
    LinkProjectFile,
    Reset,
)
from boinc_desktop.engine.messages.scheduler_rpc import CallScheduler, SchedulerReplied
from boinc_desktop.engine.messages.transfers import DeleteFile, StartDownload
from boinc_desktop.engine.views import notice_view
from boinc_desktop.model.launch import ProcessExit
from boinc_desktop.protocol.scheduler import Named, RssFeed, SchedulerReply
from boinc_desktop.protocol.work import FileInfo, FileRef
from tests.support.world import PROJECT, URL, work

DAY = 86_400
NEWS = SchedulerReply(rss_feeds=(RssFeed(URL + "notices.php?auth=secret", DAY),))
APP_INFO = b"""<app_info>
<app><name>sieve</name></app>
<file_info><name>mine</name><executable/></file_info>
<app_version>
<app_name>sieve</app_name>
<version_num>100</version_num>
<file_ref><file_name>mine</file_name><main_program/></file_ref>
</app_version>
</app_info>"""


def read_news(world, *items):
    [fetch] = world.effects(FetchFeed)
    body = "".join(
        f"<item><guid>{guid}</guid><title>{guid}</title><link>javascript:x()</link>"
        f"<description><![CDATA[{text}]]></description>"
        f"<pubDate>{formatdate(world.now - age)}</pubDate></item>"
        for guid, age, text in items
    )
    world.feed(FeedRead(PROJECT, fetch.url, read_feed(f"<rss>{body}</rss>".encode())))
    return {notice.title: notice_view(world.state, notice) for notice in world.state.notices}


def test_a_trickle_survives_a_crash_and_an_ack_covers_only_what_was_sent(world):
    task = world.given_running_task()
    world.feed(TrickleSent(task, 0, b"<variety>v</variety>\nfirst"))
    world.crash_and_restart()
    call = world.call()
    world.feed(TrickleSent(task, 0, b"<variety>v</variety>\nsecond"))

    world.feed(SchedulerReplied(PROJECT, call.attempt, SchedulerReply(message_ack=True)))

    assert [text.split()[-1] for text in call.request.msg_from_host] == [b"first"]
    assert [text.split()[-1] for text in world.call().request.msg_from_host] == [b"second"]


def test_news_is_sanitised_private_and_follows_its_feed(world):
    world.given_project(reply=NEWS)
    hostile = '<b>Hi</b><script>x()</script><img src="http://t.example/"><a href="file:/x">y</a>'

    shown = read_news(world, ("new", 60, hostile), ("gone", 60, "x"), ("stale", 31 * DAY, "x"))

    assert set(shown) == {"new", "gone"}
    assert shown["new"].description == (
        '<b>Hi</b><a href="http://t.example/" rel="noopener noreferrer">[t.example]</a>'
        '<a rel="noopener noreferrer">y</a>'
    )
    assert shown["new"].is_private and not shown["new"].link
    assert "secret" not in repr(shown) + world.log_text()
    world.advance(DAY + 1)
    assert read_news(world, ("new", DAY, hostile)) == {"new": shown["new"]}


def test_no_news_is_fetched_under_no_info_fetch(world):
    world.feed(OptionsRead(replace(world.options, no_info_fetch=True)))
    world.given_project(reply=NEWS)
    assert not world.effects(FetchFeed)


def test_a_projects_pictures_are_fetched_linked_and_dropped_with_the_list(world):
    refs = (FileRef("icon_2.png", "stat_icon"), FileRef("icon_2.png", "app_info.xml"))
    reply = SchedulerReply(project_files=refs, file_infos=(FileInfo("icon_2.png", url=(URL,)),))
    world.given_project(reply=reply)
    world.finish_downloads()
    assert world.effects(LinkProjectFile) == [LinkProjectFile(PROJECT, refs[0])]

    world.answer(SchedulerReply(userid=1))

    assert {each.key.name for each in world.effects(DeleteFile)} == {"icon_2.png", "stat_icon"}


def test_the_last_days_failures_stay_in_a_full_history(world, monkeypatch):
    monkeypatch.setattr(statistics, "MOST_TASKS", 2)
    for status in (3, 0, 0, 0):
        task = world.given_running_task()
        world.end_app(task, ProcessExit(finish_status=status))
        world.collect()
    assert [row.task.bd_outcome for row in world.state.history] == ["failed", "finished"]
    assert task in world.state.history


def test_history_keeps_outcomes_in_plain_words_and_is_bounded(world, monkeypatch):
    monkeypatch.setattr(statistics, "MOST_TASKS", 2)
    for process_exit in (
        ProcessExit(finish_status=0),
        ProcessExit(finish_status=0),
        ProcessExit(signal=11),
    ):
        task = world.given_running_task()
        world.end_app(task, process_exit)
        world.collect(b"core dumped")
        world.answer(SchedulerReply(result_acks=(Named(task.name),)))
    world.feed(Detach(PROJECT))
    world.crash_and_restart()

    good, bad = (past.task for past in world.state.history)

    assert (good.bd_outcome, good.elapsed_time, good.cpu_time, good.bd_app) == (
        "finished",
        10,
        9,
        "Sieve",
    )
    assert (bad.bd_outcome, bad.bd_stderr) == ("failed", "core dumped")
    assert bad.bd_error == "the app crashed with signal 11 (bad memory access)"


def test_statistics_keep_one_point_a_day_and_hide_days_from_a_wrong_clock(world):
    world.given_project()
    for jump, credit in ((0, 1), (0, 2), (900 * DAY, 3), (-899 * DAY, 4)):
        world.now += jump
        world.feed(ClockJumped(jump))
        world.answer(SchedulerReply(user_total_credit=credit))

    days = statistics.days_so_far(world.state, PROJECT, world.now)

    assert [day.user_total_credit for day in days] == [2, 4]


@pytest.mark.parametrize("hours_ahead", [-8, 13])
def test_a_day_of_statistics_ends_at_local_midnight(world, hours_ahead):
    world.feed(TimeZoneRead(timezone(timedelta(hours=hours_ahead))))
    world.given_project()
    world.advance(DAY - (world.now + hours_ahead * 3600) % DAY + DAY - 60)
    for credit in (1.0, 2.0):
        world.answer(SchedulerReply(user_total_credit=credit))
        world.advance(120)

    *_, yesterday, today = statistics.days_so_far(world.state, PROJECT, world.now)

    assert (yesterday.user_total_credit, today.user_total_credit) == (1, 2)
    assert today.day == (world.now + hours_ahead * 3600) // DAY * DAY


def test_own_programs_are_never_fetched_or_deleted_and_outlast_a_reset(world):
    world.given_project()
    world.feed(AppInfoRead(PROJECT, APP_INFO, frozenset({"mine"})))
    world.feed(Reset(PROJECT))

    request = world.answer(work("job"))

    assert request.platform_name == "anonymous" and len(request.app_versions) == 1
    assert [launch.program for launch in world.start_apps()] == ["mine"]
    assert not world.effects(StartDownload) and not world.effects(DeleteFile)


def test_a_mistake_in_app_info_names_its_line(world):
    world.given_project()
    world.feed(AppInfoRead(PROJECT, APP_INFO, frozenset({"mine"})))

    world.feed(AppInfoRead(PROJECT, APP_INFO.replace(b">100<", b">one<"), frozenset({"mine"})))

    [notice] = world.state.notices
    assert "app_info.xml" in notice.text and "line 6" in notice.text
    assert world.call().request.platform_name == "anonymous"


def own_versions(world):
    return [(each.app_name, each.version_num) for each in world.call().request.app_versions]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b">mine</file_name>", b">gone</file_name>", "gone is not in the project's directory"),
        (b">mine</file_name>", b"></file_name>", "needs a <file_name>"),
        (b"<main_program/>", b"<main_program></main_program>", "<main_program> is blank"),
    ],
)
def test_a_bad_version_in_app_info_costs_only_itself(world, old, new, said):
    version = APP_INFO[APP_INFO.index(b"<app_version>") :].replace(b"sieve", b"other")
    both = APP_INFO.replace(b"</app_info>", version.replace(old, new))
    world.given_project()

    world.feed(AppInfoRead(PROJECT, both, frozenset({"mine"})))

    assert own_versions(world) == [("sieve", 100)]
    assert said in next(iter(world.state.notices)).text


def test_an_app_info_with_no_usable_version_still_keeps_the_projects_programs_out(world):
    world.given_project()
    world.feed(AppInfoRead(PROJECT, APP_INFO, frozenset()))

    assert world.answer(work("job")).platform_name == "anonymous"
    assert not world.effects(StartDownload)


@pytest.mark.parametrize("slip", [APP_INFO.replace(b">100<", b"><"), APP_INFO[:-60]])
def test_a_slip_in_app_info_ends_no_task(world, slip):
    world.given_project()
    world.feed(AppInfoRead(PROJECT, APP_INFO, frozenset({"mine"})))
    world.answer(work("job"))

    world.feed(AppInfoRead(PROJECT, slip, frozenset({"mine"})))

    assert [task.outcome for task in world.state.tasks] == [None]


def test_removing_app_info_returns_to_the_projects_own_apps(world):
    world.given_project()
    world.feed(AppInfoRead(PROJECT, APP_INFO, frozenset({"mine"})))
    world.answer(work("orphan"))
    world.pending.clear()
    world.crash_and_restart()

    world.feed(AppInfoRead(PROJECT, None))

    assert "app_info.xml" in next(iter(world.state.tasks)).outcome.message
    world.answer(SchedulerReply())
    assert world.answer(work("signed")).platform_name != "anonymous"
    assert [each.key.name for each in world.effects(StartDownload)] == ["sieve_100"]
    assert not world.effects(DeleteFile)


def test_a_trickle_that_was_on_its_way_is_sent_again_after_a_crash(world):
    task = world.given_running_task()
    world.feed(ControlProject(PROJECT, no_new_tasks=True), TrickleSent(task, 0, b"lost"))
    assert world.call().request.msg_from_host

    world.crash_and_restart()
    world.advance(10)

    assert world.effects(CallScheduler)[0].request.msg_from_host


def test_news_goes_on_after_the_clock_is_set_back(world):
    world.given_project(reply=NEWS)
    world.effects(FetchFeed)

    world.now -= 1e8
    world.feed(ClockJumped(-1e8))
    world.advance(DAY + 1)

    assert world.effects(FetchFeed)


def test_an_own_app_cannot_take_the_name_of_an_output(world):
    world.given_running_task(outputs=["out"])
    program = "<file_ref><file_name>out</file_name><main_program/></file_ref>"
    text = f"<app_info><app_version><app_name>a</app_name>{program}</app_version></app_info>"

    world.feed(AppInfoRead(PROJECT, text.encode(), frozenset({"out"})))

    assert "out is the output of a task" in next(iter(world.state.notices)).text
