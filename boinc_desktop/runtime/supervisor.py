"""Looks after one running app: control messages, throttle, heartbeats and measurements.

A supervisor runs apart from the core's event loop, so a busy core delays none of these.

It reads the app's status at every beat, but measuring and waking the core cost far more. While
nobody looks and nothing happens, reports therefore grow rarer. A checkpoint is reported at once.

When a task that may use only a share of the time runs, and when it rests.
"""

import math
from typing import NamedTuple, Protocol

from . import runner_protocol
from .shmem import ABORT, QUIT, RESUME, SUSPEND, Channel, Channels

SIGNAL_PERIOD = 0.1
MESSAGE_PERIOD = 10.0  # at least

_RESUME_AHEAD = 0.3
_GOLDEN = (math.sqrt(5) - 1) / 2


def phase(duty: float, by_signal: bool, slot: int, now: float) -> tuple[bool, float]:
    """Whether the task is to run at `now`, and until when that holds.

    Slots start their periods at evenly scattered times, so the total load stays level.
    """
    if duty >= 1 or duty <= 0:
        return duty >= 1, math.inf
    period, share = (SIGNAL_PERIOD, duty) if by_signal else _cycle_of_messages(duty)
    into = (now / period + slot * _GOLDEN) % 1
    running = into < share
    return running, now + ((share if running else 1) - into) * period


def _cycle_of_messages(duty: float) -> tuple[float, float]:
    """A suspended app looks up once a second, so rest whole seconds and resume it just before."""
    period = math.ceil(MESSAGE_PERIOD * (1 - duty)) / (1 - duty)
    return period, duty + _RESUME_AHEAD / period


BEAT = 1.0
LONGEST_SILENCE = 10.0  # between reports; the stock client measures memory as often
GRACE_TO_END = 15.0  # from quit or abort to the kill
GRACE_TO_SUSPEND = 3.0  # from suspend to the freeze that also catches deaf apps and children
_NOTABLE_GROWTH = 1.1  # of memory and hidden files, from one report to the next
_ANNOUNCING = (Channel.GRAPHICS, Channel.TRICKLE_UP)
_RETRY_A_MESSAGE = 0.05
_LONGEST_GAP = 10.0  # a longer one means that the computer slept


class ProcessUsage(NamedTuple):
    cpu_time: float
    resident: int
    swap: int
    hidden_disk: int = 0
    hidden_temporary: int = 0


class Processes(Protocol):
    """An app and everything that it started."""

    def freeze(self) -> None: ...

    def thaw(self) -> None: ...

    def kill(self) -> None: ...

    def usage(self) -> ProcessUsage: ...


class Supervisor:
    """Call `advance` after every `obey`, and again by the time that it returns."""

    def __init__(
        self, job: runner_protocol.StartApp, app: Processes, channels: Channels, now: float
    ) -> None:
        self._job, self._app, self._channels = job, app, channels
        self._duty = job.duty
        self._heartbeat = job.heartbeat
        self._paused = False
        self._told_to_suspend = False
        self._frozen = False
        self._freeze_at = self._kill_at = math.inf
        self._hurry_until = 0.0
        self._beat_at = self._counted_to = now
        self._elapsed = 0.0
        self._status = self._checkpoint = ""
        self._usage = ProcessUsage(0.0, 0, 0)
        self._report_at = self._watched_until = now
        self._silence = BEAT

    def obey(self, order: runner_protocol.Message, now: float) -> None:
        self._count(now)
        match order:
            case runner_protocol.SetDuty(duty):
                self._duty = duty
            case runner_protocol.SetReportRate(seconds):
                if now > self._watched_until:
                    self._beat_at = now
                self._watched_until = now + seconds
            case runner_protocol.ToApp(Channel.HEARTBEAT, text):
                self._heartbeat = text
            case runner_protocol.ToApp(channel, text):
                self._channels.send(Channel(channel), text)
            case runner_protocol.ControlApp(control) if math.isinf(self._kill_at):
                self._steer(control, now)

    def _steer(self, control: str, now: float) -> None:
        self._report_at, self._silence = now, BEAT
        self._paused = control in ("SUSPEND", "FREEZE")
        if not self._paused:
            self._freeze_at = math.inf
        elif self._job.freezable:
            wait = GRACE_TO_SUSPEND if control == "SUSPEND" else 0
            self._freeze_at = min(self._freeze_at, now + wait)
        if control in ("QUIT", "ABORT"):
            self._kill_at = now + GRACE_TO_END
            self._tell_to_suspend(False, now)  # a suspended app would hang on the next message
            self._channels.send(Channel.CONTROL, QUIT if control == "QUIT" else ABORT)
            self._hurry_until = self._kill_at

    def advance(
        self, now: float, listening: bool = True
    ) -> tuple[list[runner_protocol.Message], float]:
        """Do what is due. Returns the news for the core, and the time of the next call."""
        self._count(now)
        if now >= self._kill_at:
            self._app.kill()
        change_at = self._pace(now)
        self._channels.flush()
        news: list[runner_protocol.Message] = []
        if now >= self._beat_at:
            self._beat_at = _next_multiple(BEAT, now)
            if listening:
                news = self._listen(now)
            beat = f"<heartbeat/><wss>{self._usage.resident:e}</wss>{self._heartbeat}"
            self._channels.offer(Channel.HEARTBEAT, beat)
        elif now >= self._freeze_at and now >= self._report_at and listening:
            news = self._listen(now)  # there will be no beat before the thaw
        if now >= self._freeze_at:
            return news, math.inf
        hurry = self._channels.control_waits and now < self._hurry_until
        retry_at = now + _RETRY_A_MESSAGE if hurry else math.inf
        return news, min(self._beat_at, change_at, retry_at, self._freeze_at)

    def news(self, usage: ProcessUsage) -> list[runner_protocol.Message]:
        return [*self._heard(), self._report(usage)]

    def _listen(self, now: float) -> list[runner_protocol.Message]:
        news = self._heard()
        checkpoint = self._status.partition("<checkpoint_cpu_time>")[2].partition("<")[0]
        due = now >= min(self._report_at, self._freeze_at) or now <= self._watched_until
        if news or due or checkpoint not in ("", self._checkpoint):
            before, self._usage = self._usage, self._app.usage()
            growing = sum(self._usage[1:]) > _NOTABLE_GROWTH * sum(before[1:])
            self._silence = BEAT if growing else min(2 * self._silence, LONGEST_SILENCE)
            self._report_at = _next_multiple(self._silence, now)
            self._checkpoint = checkpoint or self._checkpoint
            news.append(self._report(self._usage))
        return news

    def _heard(self) -> list[runner_protocol.Message]:
        self._status = self._channels.receive(Channel.STATUS) or self._status
        return [
            runner_protocol.FromApp(channel, text)
            for channel in _ANNOUNCING
            if (text := self._channels.receive(channel))
        ]

    def _report(self, usage: ProcessUsage) -> runner_protocol.AppReport:
        status, self._status = self._status, ""
        cpu_time, resident, swap, *hidden = usage
        return runner_protocol.AppReport(self._elapsed, cpu_time, resident, swap, status, *hidden)

    def _pace(self, now: float) -> float:
        by_signal = self._job.freezable
        unthrottled = self._paused or not math.isinf(self._kill_at)
        duty = 1 if unthrottled else self._duty
        running, change_at = phase(duty, by_signal, self._job.slot, now)
        frozen = now >= self._freeze_at or (by_signal and not running)
        if frozen != self._frozen:
            self._frozen = frozen
            self._app.freeze() if frozen else self._app.thaw()
        if not frozen:  # a frozen app would only act on it after the thaw, and so resume late
            self._tell_to_suspend(self._paused or not running, now)
        return change_at

    def _tell_to_suspend(self, suspend: bool, now: float) -> None:
        if suspend != self._told_to_suspend:
            self._told_to_suspend = suspend
            self._channels.send(Channel.CONTROL, SUSPEND if suspend else RESUME)
            self._hurry_until = now + GRACE_TO_SUSPEND

    def _count(self, now: float) -> None:
        gap, self._counted_to = now - self._counted_to, now
        if not self._paused and gap <= _LONGEST_GAP:
            self._elapsed += gap * min(self._duty, 1)


def _next_multiple(period: float, now: float) -> float:
    """All supervisors so wake together, and the core hears from them in one go."""
    return (now // period + 1) * period
