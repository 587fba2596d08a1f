"""A task's cached XML is always what would be written afresh."""

import asyncio

import pytest
from msgspec.structs import replace

from boinc_desktop.core.rpc import result_cache
from boinc_desktop.core.rpc.stock_compat import for_stock_readers
from boinc_desktop.engine import views
from boinc_desktop.engine.messages.host import SetMode, WindDown
from boinc_desktop.engine.messages.tasks import AbortTask, SuspendTask
from boinc_desktop.model.keys import Key
from boinc_desktop.protocol.codec import emit
from boinc_desktop.protocol.codes import Mode
from boinc_desktop.protocol.work import App
from tests.support.world import PROJECT, work


class Lister:
    def __init__(self, world, extended, monkeypatch):
        self.state, self.now = world.state, world.now
        self.for_reader = str if extended else for_stock_readers
        self.cache = result_cache.ResultCache(world.state, extended)
        self.rows = {}
        monkeypatch.setattr(result_cache, "_BATCH_SIZE", 3)
        monkeypatch.setattr(result_cache, "time", self)

    def time(self):
        return self.now

    def check(self):
        state, before = self.state, self.rows
        self.rows = {task.key: task for task in state.tasks}
        changed = {key: row for key, row in before.items() if self.rows.get(key) is not row}
        self.cache.invalidate({state.tasks: changed})
        asyncio.run(self.cache.prepare(workunits=True))
        listed = list(self.cache.results(state.tasks.keys()))
        assert listed == [
            self.for_reader(emit(views.task_view(state, t, self.now))) for t in state.tasks
        ]
        return "".join(listed)


@pytest.mark.parametrize("extended", [False, True])
def test_a_listing_follows_every_change_and_the_clock(world, extended, monkeypatch):
    names = [*(f"job{n}" for n in range(20)), "100%s & <é>", "long" * 1100]
    keys = world.given_tasks(*names, deadline=world.now + 30 * 86_400)
    world.given_tasks("other1", "other2", app="fold", seconds=50)
    lister = Lister(world, extended, monkeypatch)
    renamed = replace(work("fetching", inputs=["in"]), apps=(App("sieve", "50% <name>off"),))
    steps = [
        world.start_apps,
        lambda: world.feed(SuspendTask(keys[-4], True)),
        lambda: world.feed(AbortTask(keys[-5])),
        lambda: world.answer(renamed),
        lambda: world.feed(WindDown("tasks")),
        lambda: world.feed(SetMode("computing", Mode.NEVER)),
        lambda: world.feed(SetMode("computing", Mode.AUTO)),
        lambda: world.end_app(next(iter(world.state.active_tasks)).key),
        lambda: setattr(lister, "now", world.now + 30 * 86_400),
        lambda: setattr(lister, "now", world.now),
    ]
    seen = {lister.check()}
    for step in steps:
        step()
        seen.add(lister.check())
    assert len(seen) >= 7


def test_a_workunit_that_two_tasks_share_is_listed_once(world):
    world.given_project()
    reply = work("first")
    world.answer(replace(reply, results=(*reply.results, replace(reply.results[0], name="second"))))
    cache = result_cache.ResultCache(world.state, extended=True)
    [text] = cache.workunits([Key(PROJECT, "first"), Key(PROJECT, "second")])
    assert "<name>first_wu</name>" in text


def test_a_field_that_is_added_to_the_view_is_not_copied_between_tasks(world, monkeypatch):
    task_view = views.task_view

    def with_a_new_field(state, task, now):
        return replace(task_view(state, task, now), bd_error=f"only of {task.key.name}")

    monkeypatch.setattr(views, "task_view", with_a_new_field)
    keys = world.given_tasks(*(f"job{n}" for n in range(6)))

    listing = Lister(world, True, monkeypatch).check()

    assert [listing.count(f">only of {key.name}<") for key in keys] == [1] * 6
