"""File transfers, worked out alike for our core and the stock client, and the network's quota."""

from collections.abc import Iterable

from msgspec import Struct

from ..protocol.gui_rpc import TransferView
from .client import Client, TransferAction
from .errors import Refused
from .preferences import working
from .replica import Replica
from .statistics import DAY

_MB = 1 << 20
_DAYS_WITHOUT_QUOTA = 30


class Transfer(Struct, frozen=True):
    """One file transfer at the time `now`, which is by its computer's clock."""

    view: TransferView
    task: str
    now: float

    @property
    def upload(self) -> bool:
        return self.view.persistent_file_xfer.is_upload

    @property
    def done(self) -> float:
        xfer = self.view.file_xfer
        return xfer.bytes_xferred if xfer else self.view.persistent_file_xfer.last_bytes_xferred

    @property
    def fraction(self) -> float:
        return min(max(self.done / self.view.nbytes, 0), 1) if self.view.nbytes > 0 else 0.0

    @property
    def left(self) -> float:
        return max(0.0, self.view.nbytes - self.done)

    @property
    def speed(self) -> float:
        return self.view.file_xfer.xfer_speed if self.view.file_xfer else 0.0

    @property
    def next_try(self) -> float | None:
        backoff = self.now + (self.view.project_backoff or 0.0)
        when = max(self.view.persistent_file_xfer.next_request_time, backoff)
        return when if when > self.now and not self.view.file_xfer else None

    @property
    def time_left(self) -> float:
        return self.left / self.speed if self.speed > 0 else 0.0


def task_of(view: TransferView, replica: Replica) -> str:
    """A file's task, or "". For a stock client it is guessed: servers name an output after it."""
    if view.bd_task:
        return view.bd_task
    name = view.name if view.persistent_file_xfer.is_upload else ""
    while name and (view.project_url, name) not in replica.tasks.all:
        name = name.rpartition("_")[0]
    return name


def act_on_transfers(client: Client, action: TransferAction, views: Iterable[TransferView]) -> None:
    """Retry or abort transfers. A refusal is ignored if the transfer has gone meanwhile."""
    for view in views:
        try:
            client.act_on_transfer(action, view.project_url, view.name)
        except Refused:
            # It may have finished meanwhile, or have gone with its task.
            if any(each.name == view.name for each in client.transfers()):
                raise


class NetworkUsage(Struct, frozen=True):
    """The bytes that a computer has moved in the quota's period. A `quota` of 0 is none."""

    up: float
    down: float
    days: int
    quota: float


def usage_of(client: Client, now: float) -> NetworkUsage:
    prefs = working(client)
    limited = prefs.daily_xfer_limit_mb > 0 and prefs.daily_xfer_period_days > 0
    period = prefs.daily_xfer_period_days if limited else _DAYS_WITHOUT_QUOTA
    today = (now + client.host_info().timezone) // DAY
    days = [day for day in client.daily_transfers() if today - period < day.when <= today + 1]
    quota = prefs.daily_xfer_limit_mb * _MB if limited else 0.0
    return NetworkUsage(sum(d.up for d in days), sum(d.down for d in days), period, quota)
