"""Tells the volunteer of trouble with the data directory, for as long as it lasts."""

from ...policy.backoff import DAY
from ..messages.life import NoticeCleared, NoticeRaised, Started
from ..messages.storage import DiskFailed, DiskMended, StoreFailed, StoreMended, StoreWritten
from ..state import State
from ..transaction import Tx, handler

NEWS_LASTS = 7 * DAY

_STORE, _DISK, _MENDED = "store", "unwritable", "store-mended"


def in_trouble(state: State) -> bool:
    return ("", _STORE) in state.notices or ("", _DISK) in state.notices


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
def on_disk_mended(tx: Tx, event: DiskMended) -> None:
    tx.announce(NoticeCleared(_DISK))
    tx.log("The data directory can be written to again")


@handler
def on_store_mended(tx: Tx, event: StoreMended) -> None:
    tx.log(f"The database could not be used: {event.cause}")
    if event.lost:
        text = (
            "The saved state was damaged, and so was its spare copy. Your projects stay attached, "
            "but their tasks must be fetched again. Check any pause or limit that you had set."
        )
    else:
        text = "The saved state was damaged or missing, and has been restored."
    if event.kept_as:
        text += f" The damaged file is kept in the data directory as {event.kept_as}."
    tx.announce(NoticeCleared(_MENDED))  # a second time is news, even in the same words
    tx.announce(NoticeRaised(_MENDED, f"{text} If this happens again, check the disk."))


@handler
def on_started(tx: Tx, event: Started) -> None:
    tx.announce(NoticeCleared(_STORE))
    tx.announce(NoticeCleared(_DISK))
    notice = tx.state.notices.get(("", _MENDED))
    if notice and abs(tx.now - notice.created_at) > NEWS_LASTS:
        tx.announce(NoticeCleared(_MENDED))
