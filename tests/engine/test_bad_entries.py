"""A bad or missing entry in a server's reply costs only itself."""

import pytest
from msgspec.structs import replace

from boinc_desktop.engine.messages.account_manager import CallManager, JoinManager, ManagerReplied
from boinc_desktop.engine.messages.host import HostProbed
from boinc_desktop.engine.messages.scheduler_rpc import SchedulerReplied
from boinc_desktop.engine.messages.transfers import StartDownload
from boinc_desktop.protocol import codec
from boinc_desktop.protocol.account_manager import ManagedAccount, ManagerReply
from boinc_desktop.protocol.scheduler import RssFeed, SchedulerReply
from boinc_desktop.protocol.signing import PrivateKey
from boinc_desktop.protocol.work import FileRef
from tests.support.world import PLATFORM, PROJECT, URL, work

KEY = PrivateKey.generate()


def notices(world):
    return " ".join(notice.text for notice in world.state.notices)


def parsed(reply, old, new):
    text, problems = codec.emit(reply), []
    assert old in text
    return codec.parse(type(reply), text.replace(old, new), problems), codec.named(problems)


def answer(world, reply, old, new):
    world.feed(SchedulerReplied(PROJECT, world.call().attempt, *parsed(reply, old, new)))


def manage(world, old="", new="", url=URL, **fields):
    entry = ManagedAccount(url, KEY.sign(url.encode()), "key", resource_share=7, suspend=True)
    reply = replace(ManagerReply(signing_key=KEY.public.text, accounts=(entry,)), **fields)
    world.feed(JoinManager("https://manager.example/", "ada", "hash"))
    [call] = world.effects(CallManager)
    world.feed(ManagerReplied(call.attempt, *parsed(reply, old, new)))
    return world.state.projects[PROJECT]


@pytest.mark.parametrize("share", ["-1", "", "lots"])
def test_a_managers_senseless_share_gives_way_to_the_projects(world, share):
    preferences = "<resource_share>40</resource_share>"
    world.given_project(reply=SchedulerReply(project_preferences=preferences))

    project = manage(world, ">7.0<", f">{share}<")
    assert (project.share, project.suspended) == (40, True)
    assert "<resource_share>" in notices(world) and URL in notices(world)

    assert (manage(world).share, notices(world)) == (7, "")


def test_a_blank_order_to_detach_is_no_order(world):
    manage(world)
    manage(world, "</account>", "<detach></detach></account>")

    assert PROJECT in world.state.projects


def test_a_negative_period_gives_way_to_a_day(world):
    manage(world, repeat_sec=-1)

    assert world.state.manager.value.next_at == world.now + 86400


def test_a_manager_need_not_repeat_its_signing_key(world):
    manage(world)

    assert manage(world, ">7.0<", ">9<", signing_key="").share == 9
    assert world.state.manager.value.signing_key == KEY.public.text


def test_a_managers_spelling_of_an_address_attaches_no_second_project(world):
    world.given_project()

    assert manage(world, url="https://www.alpha.example/").share == 7
    assert len(world.state.projects) == 1


@pytest.mark.parametrize("share", ["", "<resource_share/>", "<resource_share>-1</resource_share>"])
def test_a_projects_venue_inherits_the_general_share_and_settings(world, share):
    general = "<resource_share>40</resource_share><no_cpu/><project_specific>x</project_specific>"
    sent = f'{general}<venue name="work">{share}<no_ati></no_ati></venue>'
    world.given_project(reply=SchedulerReply(project_preferences=sent, host_venue="work"))

    project = world.state.projects[PROJECT]
    assert (project.share, project.preferences.project_specific) == (40, "x")
    assert not project.refused_resources
    assert "<no_ati> is blank" in notices(world)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("<scheduler_reply>", "<scheduler_reply><project_is_down></project_is_down>", "is_down"),
        (
            "<avg_ncpus>1.0<",
            "<avg_ncpus>-1<",
            "<avg_ncpus> should be at least 0, not -1 (in sieve)",
        ),
        ("<rsc_disk_bound>100000000.0<", "<rsc_disk_bound><", "is blank (in job_wu)"),
        ("<name>in</name>", "<name>in</name><nbytes>-1</nbytes><gzipped_url/>", "<nbytes>"),
        (f"<platform>{PLATFORM}</platform>\n<api", "<api", ""),
        ("<url>http://", "<url>", ""),
    ],
)
def test_a_job_runs_despite_a_bad_or_missing_entry(world, old, new, said):
    world.given_project()
    answer(world, work("job", inputs=["in"]), old, new)

    urls = [each.url for each in world.pending if isinstance(each, StartDownload)]
    assert sorted(urls) == [URL + "in", URL + "sieve_100"]
    world.finish_downloads()
    assert len(world.start_apps()) == 1
    assert said in notices(world) and bool(said) == bool(notices(world))


def test_a_job_never_runs_without_an_input_whose_entry_is_bad(world):
    world.given_project()
    answer(world, work("bad", "good", inputs=["{}.in"]), "<file_name>bad.in<", "<file_name><")
    world.finish_downloads()

    assert [launch.key.name for launch in world.start_apps()] == ["good"]
    assert "bad_wu" in notices(world)


def test_a_second_task_may_share_a_workunit_that_is_not_sent_again(world):
    world.given_tasks("first")
    again = work("first")
    world.answer(SchedulerReply(results=(replace(again.results[0], name="second"),)))

    assert [task.outcome for task in world.state.tasks] == [None, None]


@pytest.mark.parametrize(("platform", "refused"), [(PLATFORM, False), ("windows_x86_64", True)])
def test_a_drive_letter_is_refused_only_on_windows(world, platform, refused):
    world.feed(HostProbed(replace(world.state.host.value, platforms=(platform,))))
    [key] = world.given_tasks("job", inputs=["C:x"])

    assert (world.state.tasks[key].outcome is not None) is refused


def test_a_prefix_may_end_in_a_slash(world):
    world.given_tasks("job", inputs=["in"], file_prefix="shared/")

    assert world.start_apps()[0].files[1].slot_name == "shared/in"


def test_a_bad_feed_or_picture_is_named_and_the_good_feed_is_kept(world):
    feeds, pictures = (RssFeed("no address"), RssFeed(URL + "rss")), (FileRef("icon"),)
    world.given_project(reply=SchedulerReply(rss_feeds=feeds, project_files=pictures))

    assert [each.url for each in world.state.subscriptions] == [URL + "rss"]
    assert "<rss_feed>" in notices(world) and "the file icon" in notices(world)


def test_an_address_that_differs_only_in_letter_case_is_the_same(world):
    project = world.given_project(
        URL + "Sky/", SchedulerReply(master_url="https://alpha.example/sky/")
    )

    assert (world.state.projects[project].url, notices(world)) == ("https://alpha.example/Sky/", "")
