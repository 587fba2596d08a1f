"""The supervisor's timing, on a virtual clock."""

import math

import pytest

from boinc_desktop.model.tasks import Progress
from boinc_desktop.runtime import app_messages, runner_protocol
from boinc_desktop.runtime.progress import ProgressTracker
from boinc_desktop.runtime.shmem import SEGMENT_BYTES, Channel, Channels
from boinc_desktop.runtime.supervisor import (
    GRACE_TO_END,
    GRACE_TO_SUSPEND,
    ProcessUsage,
    Supervisor,
)


class Bench:
    """Plays the app, its processes and its shared memory."""

    def __init__(self, listens=True, **job):
        self.memory = bytearray(SEGMENT_BYTES)
        self.listens, self.frozen, self.killed_at = listens, False, None
        self.now = self.wake_at = 1000.0
        self.worked = 0.0
        self.heard, self.reports = [], []
        job = runner_protocol.StartApp("none", "project", 3, ["app"], **job)
        self.supervisor = Supervisor(job, self, Channels(self), self.now)

    def read(self, offset, size):
        return bytes(self.memory[offset : offset + size])

    def write(self, offset, data):
        self.memory[offset : offset + len(data)] = data

    def freeze(self):
        self.frozen = True

    def thaw(self):
        self.frozen = False

    def kill(self):
        self.killed_at = self.killed_at or self.now

    def usage(self):
        return ProcessUsage(0, 0, 0)

    def steer(self, *controls):
        for control in controls:
            self.supervisor.obey(runner_protocol.ControlApp(control), self.now)
            self.run(0)

    def run(self, seconds):
        end = self.now + seconds
        while True:
            news, self.wake_at = self.supervisor.advance(self.now)
            self.reports += news
            if self.listens and not self.frozen:
                self.heard += filter(None, [Channels(self).receive(Channel.CONTROL)])
            if self.now >= end:
                return
            step = min(self.wake_at + 1e-6, end) - self.now
            if not self.frozen and self.heard[-1:] != ["<suspend/>"]:
                self.worked += step
            self.now += step


@pytest.mark.parametrize("freezable", [True, False])
@pytest.mark.parametrize("duty", [0.0, 0.1, 0.5, 0.9, 1.0])
def test_a_throttled_task_works_and_is_charged_its_share(duty, freezable):
    bench = Bench(duty=duty, freezable=freezable)
    bench.supervisor.obey(runner_protocol.SetReportRate(100), bench.now)
    bench.run(100)
    assert bench.worked == pytest.approx(100 * duty, abs=0.1 if freezable else 3.1)
    assert bench.reports[-1].elapsed == pytest.approx(100 * duty, abs=1)
    assert not (bench.heard if freezable else bench.frozen)


def test_an_app_that_ignores_quit_is_killed_after_the_grace():
    bench = Bench(listens=False)
    bench.steer("QUIT", "RESUME", "FREEZE")
    bench.run(60)
    assert bench.killed_at == pytest.approx(1000 + GRACE_TO_END, abs=1)
    assert not bench.frozen


def test_an_app_that_ignores_suspend_is_frozen_and_then_costs_no_wake_ups():
    bench = Bench(listens=False)
    bench.steer("SUSPEND")
    assert not bench.frozen
    bench.run(GRACE_TO_SUSPEND + 0.1)
    assert bench.frozen
    assert bench.wake_at == math.inf


def test_paused_time_is_not_elapsed_time():
    bench = Bench()
    bench.run(5)
    bench.steer("FREEZE")
    bench.run(7)
    bench.steer("RESUME")
    bench.run(0.5)
    assert bench.reports[-1].elapsed == pytest.approx(5)


def test_a_burst_of_orders_leaves_the_app_in_the_last_state():
    bench = Bench(listens=False, freezable=False)
    bench.steer(*["SUSPEND", "RESUME"] * 50, "SUSPEND", "ABORT")
    bench.listens = True
    bench.run(1)
    assert bench.heard == ["<suspend/>", "<resume/>", "<abort/>"]


def reported_within(bench, seconds):
    before = len(bench.reports)
    bench.run(seconds)
    return bench.reports[before:]


def test_a_quiet_task_is_reported_rarely_until_somebody_looks():
    bench = Bench()
    bench.run(30.5)
    assert len(reported_within(bench, 60)) == 6
    bench.supervisor.obey(runner_protocol.SetReportRate(5), bench.now)
    assert len(reported_within(bench, 4)) == 5  # at once, and then at every beat


def test_tasks_that_began_apart_wake_and_report_together():
    early, late = Bench(), Bench()
    late.supervisor = Supervisor(late.supervisor._job, late, Channels(late), late.now + 3.3)
    late.now += 3.3
    early.run(30.5)
    late.run(27.2)
    assert early.wake_at == late.wake_at
    counts = [[len(reported_within(bench, 1)) for _ in range(10)] for bench in (early, late)]
    assert counts[0] == counts[1] and sum(counts[0]) == 1


def test_a_checkpoint_is_reported_within_a_beat_and_mere_progress_waits():
    bench = Bench()
    bench.run(30)
    while not reported_within(bench, 1):
        pass
    counts = []
    for done, checkpoint in ((0.1, 5), (0.2, 5), (0.3, 7), (0.4, 7)):
        text = f"<checkpoint_cpu_time>{checkpoint}</checkpoint_cpu_time>{done}"
        assert Channels(bench).offer(Channel.STATUS, text)
        counts.append(len(reported_within(bench, 1)))
    assert counts == [1, 0, 1, 0]
    assert reported_within(bench, 0) == []
    bench.steer("FREEZE")
    assert bench.reports[-1].status == text


def test_a_task_that_grows_is_reported_at_every_beat():
    bench = Bench()
    bench.usage = lambda: ProcessUsage(0, int(1.2 ** (bench.now - 1000) * 1e6), 0)
    assert len(reported_within(bench, 19.5)) == 20


def status(checkpoint, more=""):
    return runner_protocol.AppReport(
        1, 1, 0, 0, f"<checkpoint_cpu_time>{checkpoint}</checkpoint_cpu_time>{more}"
    )


def test_a_rounded_echo_of_the_last_checkpoint_is_no_new_checkpoint():
    tally = ProgressTracker(Progress(checkpoint_cpu_time=0.01234567))
    for _ in range(2):
        tally.note(status("1.234600e-02"))
        assert tally.progress.checkpoint_cpu_time == 0.01234567
    tally.note(status("1.234700e-02"))
    assert tally.progress.checkpoint_cpu_time == 0.012347


@pytest.mark.parametrize("junk", ["nan", "inf", "-4", "<", "x"])
def test_nonsense_in_a_status_changes_nothing(junk):
    tally = ProgressTracker(Progress(fraction_done=0.5, checkpoint_cpu_time=2))
    tally.note(status(junk, f"<fraction_done>{junk}</fraction_done><wss>{junk}</wss>"))
    assert tally.progress == Progress(1, 1, 0.5, 2)


@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        ("<web_graphics_url>http://localhost:81/</web_graphics_url>", ("http://localhost:81/", "")),
        ("<remote_desktop_addr>localhost:3389</remote_desktop_addr>", ("", "localhost:3389")),
        ("<web_graphics_url>file:///etc/passwd</web_graphics_url>", ("", "")),
        ("<remote_desktop_addr>--exec=evil:1</remote_desktop_addr>", ("", "")),
    ],
)
def test_only_harmless_graphics_addresses_are_passed_on(text, addresses):
    assert app_messages.graphics_addresses(text) == addresses
