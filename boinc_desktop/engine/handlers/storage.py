"""Notices about faults of the data directory and of the store."""

from ...model.keys import Key, ProjectId
from ...model.projects import Notice
from ...policy.backoff import DAY
from ...protocol import templates
from ...protocol.wording import sentences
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
    text = templates.FILES_LOST()
    tx.announce(NoticeRaised(_FILES, text, project))


@handler
def on_store_failed(tx: Tx, event: StoreFailed) -> None:
    text = templates.STORE_FAILED(cause=event.error)
    tx.announce(NoticeRaised(_STORE, text))


@handler
def on_store_written(tx: Tx, event: StoreWritten) -> None:
    tx.announce(NoticeCleared(_STORE))


@handler
def on_disk_failed(tx: Tx, event: DiskFailed) -> None:
    tx.announce(NoticeRaised(_DISK, templates.DISK_FAILED(place=event.place, cause=event.error)))


@handler
def on_disk_recovered(tx: Tx, event: DiskRecovered) -> None:
    tx.announce(NoticeCleared(_DISK))
    tx.log("The data directory can be written to again")


@handler
def on_store_repaired(tx: Tx, event: StoreRepaired) -> None:
    tx.log(f"The database could not be used: {event.cause}")
    text = sentences(
        templates.STORE_LOST() if event.source == "nothing" else templates.STORE_RESTORED(),
        templates.STORE_FROM_SPARE() if event.source == "spare" else "",
        templates.STORE_KEPT_AS(file=event.kept_as) if event.kept_as else "",
        templates.CHECK_THE_DISK(),
    )
    tx.announce(NoticeCleared(_REPAIRED))  # so that a repeat shows as a new notice
    tx.announce(NoticeRaised(_REPAIRED, text))


@handler
def on_results_waiting(tx: Tx, event: ResultsWaiting) -> None:
    key = event.key
    if key in tx.state.tasks:
        text = templates.RESULTS_WAIT(task=key.name, cause=event.error)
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
