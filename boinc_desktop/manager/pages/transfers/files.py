"""A file on its way, in words."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QCoreApplication

from ....control.client import Client, TransferAction
from ....control.errors import Refused
from ....protocol.codes import SuspendReason
from ....protocol.gui import TransferView
from ...link import CoreLink
from ...words import duration, relative, sentence, size, tr


class File(Struct, frozen=True):
    link: CoreLink
    view: TransferView
    task: str
    now: float

    @property
    def upload(self) -> bool:
        return self.view.persistent_file_xfer.is_upload

    @property
    def done(self) -> float:
        flow = self.view.file_xfer
        return flow.bytes_xferred if flow else self.view.persistent_file_xfer.last_bytes_xferred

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
    def state(self) -> str:
        if self.view.file_xfer:
            return tr("Uploading") if self.upload else tr("Downloading")
        if self.link.replica.status.network_suspend_reason != SuspendReason.NONE:
            return tr("Network paused")
        if self.next_try:
            return tr("Next try {when}").format(when=relative(self.next_try, self.now))
        return tr("Waiting to upload") if self.upload else tr("Waiting to download")

    @property
    def cause(self) -> str:
        """Why it is stalled, or how fast it moves."""
        if self.view.file_xfer:
            return _pace(self.speed, self.left)
        if self.view.bd_error:
            return sentence(self.view.bd_error)
        if not (tries := self.view.persistent_file_xfer.num_retries):
            return tr("Other files of this project failed.") if self.next_try else ""
        return QCoreApplication.translate("Transfers", "It has failed %n time(s).", None, tries)


def _pace(speed: float, left: float) -> str:
    if speed <= 0:
        return ""
    return tr("{size}/s, {time} left").format(size=size(speed), time=duration(left / speed))


def overview(files: Sequence[File]) -> str:
    left = sum(file.left for file in files)
    count = QCoreApplication.translate("Transfers", "%n file(s)", None, len(files))
    to_go = tr("{size} to go").format(size=size(left))
    return " · ".join(filter(None, (count, to_go, _pace(sum(f.speed for f in files), left))))


def files_of(link: CoreLink) -> Iterator[File]:
    now = link.now()
    for view in link.replica.transfers.all.values():
        yield File(link, view, view.bd_task or _task_by_name(link, view), now)


def _task_by_name(link: CoreLink, view: TransferView) -> str:
    """A stock client does not say, but servers name an output after its task."""
    name = view.name if view.persistent_file_xfer.is_upload else ""
    while name and (view.project_url, name) not in link.replica.tasks.all:
        name = name.rpartition("_")[0]
    return name


def act(action: TransferAction, files: Sequence[File]) -> None:
    def work(link: CoreLink, core: Client) -> None:
        for file in files:
            if file.link is link:
                try:
                    core.act_on_transfer(action, file.view.project_url, file.view.name)
                except Refused:
                    # It may have finished meanwhile, or have gone with its task.
                    if any(each.name == file.view.name for each in core.transfers()):
                        raise

    for link in {file.link for file in files}:
        link.send(partial(work, link))
