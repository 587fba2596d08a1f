"""Notices about faults of the data directory and of the store."""

from ...model.keys import Key, ProjectId
from ...model.projects import Notice
from ...policy.backoff import DAY
from ..messages.lifecycle import (
    DiskFailed,
    DiskRecovered,
    NoticeCleared,
    NoticeRaised,
    ResultsWaiting,
    Started,
    StoreFailed,
    StoreRepaired,
    StoreWritten,
)
from ..messages.tasks import TaskEnded, TaskRemoved
from ..state import State
from ..transaction import PlannerStage, Tx, earliest, handler, planner

NOTICE_LIFETIME = 7 * DAY

_STORE, _DISK, _RESULTS = "store", "unwritable", "unsealed"  # gone with their cause
_REPAIRED, _FILES = "store-mended", "files-lost"  # these tell of something that is over


def in_trouble(state: State) -> bool:
    """Whether the store or the disk is failing now."""
    return any(
        notice.topic.partition(" ")[0] in (_STORE, _DISK, _RESULTS)
        for notice in _client_notices(state)
    )


def _client_notices(state: State) -> list[Notice]:
    return [notice for notice in state.notices if notice.category == "client"]


def note_lost_file(tx: Tx, project: ProjectId) -> None:
    text = (
        "Some of the project's files were deleted or altered on this computer. "
        "Those that tasks need are downloaded again."
    )
    tx.announce(NoticeRaised(_FILES, text, project))


@handler
def on_store_failed(tx: Tx, event: StoreFailed) -> None:
    text = f"New work waits, because {event.error}. Nothing saved before is lost."
    tx.announce(NoticeRaised(_STORE, text))


@handler
def on_store_written(tx: Tx, event: StoreWritten) -> None:
    tx.announce(NoticeCleared(_STORE))


@handler
def on_disk_failed(tx: Tx, event: DiskFailed) -> None:
    text = f"Nothing can be saved in {event.place}: {event.error}."
    tx.announce(NoticeRaised(_DISK, f"{text} Work goes on by itself once that is put right."))


@handler
def on_disk_recovered(tx: Tx, event: DiskRecovered) -> None:
    tx.announce(NoticeCleared(_DISK))
    tx.log("The data directory can be written to again")


@handler
def on_store_repaired(tx: Tx, event: StoreRepaired) -> None:
    tx.log(f"The database could not be used: {event.cause}")
    if event.source == "nothing":
        text = (
            "The saved state was damaged, and so was its spare copy. Your projects stay attached, "
            "but their tasks must be fetched again. Check any pause or limit that you had set."
        )
    else:
        text = "The saved state was damaged or missing, and has been restored."
    if event.source == "spare":
        text += (
            " It comes from the spare copy, which may lack the latest changes. "
            "Check any pause or limit that you had set."
        )
    if event.kept_as:
        text += f" The damaged file is kept in the data directory as {event.kept_as}."
    tx.announce(NoticeCleared(_REPAIRED))  # so that a repeat shows as a new notice
    tx.announce(NoticeRaised(_REPAIRED, f"{text} If this happens again, check the disk."))


@handler
def on_results_waiting(tx: Tx, event: ResultsWaiting) -> None:
    key = event.key
    if key in tx.state.tasks:
        text = f"The results of task {key.name} wait to be saved: {event.error}."
        tx.announce(NoticeRaised(f"{_RESULTS} {key.name}", text, key.project))


@handler
def on_task_ended(tx: Tx, event: TaskEnded) -> None:
    _results_saved(tx, event.task.key)


@handler
def on_task_removed(tx: Tx, event: TaskRemoved) -> None:
    _results_saved(tx, event.task.key)


def _results_saved(tx: Tx, key: Key) -> None:
    if (key.project, topic := f"{_RESULTS} {key.name}") in tx.state.notices:
        tx.announce(NoticeCleared(topic, key.project))


@handler
def on_started(tx: Tx, event: Started) -> None:
    tx.announce(NoticeCleared(_STORE))
    tx.announce(NoticeCleared(_DISK))


@planner(PlannerStage.LAST, lambda s: (s.notices,))
def expire_notices(tx: Tx) -> float | None:
    ends = []
    for notice in _client_notices(tx.state):
        if notice.topic in (_REPAIRED, _FILES):
            if abs(tx.now - notice.created_at) >= NOTICE_LIFETIME:
                tx.announce(NoticeCleared(notice.topic, notice.project))
            else:
                ends.append(notice.created_at + NOTICE_LIFETIME + 1)
    return earliest(*ends)
