import pytest
from msgspec.structs import replace

from boinc_desktop.engine.messages.host import HostProbed
from boinc_desktop.engine.messages.projects import SetGrants
from boinc_desktop.model.launch import Grant, ProcessExit
from boinc_desktop.model.tasks import Cause, Progress
from boinc_desktop.protocol.scheduler import SchedulerReply
from tests.support.world import PROJECT


def fail_tasks(world, count, stderr):
    for _ in range(count):
        world.start_apps()
        world.end_app(next(iter(world.state.active_tasks)).key, ProcessExit(6), Progress(2))
        world.collect(stderr)


@pytest.mark.parametrize(
    ("stderr", "grant"),
    [
        (b"curl: (6) Could not resolve host: example.org", Grant.NETWORK),
        (b"OSError: [Errno 101] Network is unreachable", Grant.NETWORK),
        (b"sh: 1: VBoxManage: not found", Grant.VIRTUALBOX),
        (b"error: missing authenticator", Grant.ACCOUNT_KEY),
    ],
)
def test_failures_that_show_a_need_offer_its_grant(world, stderr, grant):
    first, *_ = world.given_tasks(*"abcdefgh")

    fail_tasks(world, 5, stderr)

    [notice] = world.state.notices
    assert notice.offers == (grant.value,) and "boinc-desktop grant" in notice.text
    assert world.state.tasks[first].outcome.cause is Cause.WITHHELD

    world.feed(SetGrants(PROJECT, frozenset({grant})))

    assert len(world.state.active_tasks) == 2 and world.start_apps()[-1].grants == {grant}
    assert not world.state.notices


@pytest.mark.parametrize(
    "stderr",
    [b"", b"bad input on line 3", b"the neural network did not converge", b"cannot resolve peak 4"],
)
def test_no_grant_is_suggested_without_a_symptom(world, stderr):
    world.given_tasks(*"abcdefgh")

    fail_tasks(world, 6, stderr)

    [notice] = world.state.notices
    assert not notice.offers and "sandbox" not in notice.text


def test_a_grant_that_was_given_is_not_suggested(world):
    world.given_tasks(*"abcd")
    world.feed(SetGrants(PROJECT, frozenset({Grant.NETWORK})))

    fail_tasks(world, 4, b"Could not resolve host")

    assert not any(notice.offers for notice in world.state.notices)


def test_a_declared_need_is_offered_before_anything_fails(world):
    world.given_tasks("job", needs_network=True)
    assert [notice.offers for notice in world.state.notices] == [("network",)]


def test_the_key_and_virtualbox_reach_a_project_only_by_grant(world):
    info = replace(world.host.info, virtualbox_version="7.0", docker_version="24")
    world.feed(HostProbed(replace(world.host, info=info)))
    world.given_tasks("before")
    [before] = world.start_apps()
    assert world.answer(SchedulerReply()).host_info.virtualbox_version == ""
    assert (before.init_data.authenticator, before.init_data.host_info.virtualbox_version) == (
        "",
        "",
    )

    world.feed(SetGrants(PROJECT, frozenset({Grant.ACCOUNT_KEY, Grant.VIRTUALBOX})))

    host = world.answer(SchedulerReply()).host_info
    assert (host.virtualbox_version, host.docker_version) == ("7.0", "")
    world.given_tasks("after")
    assert world.start_apps()[0].init_data.authenticator == "key"
