"""Groups notices that say the same, and marks them as read or dismissed.

The core does not know what was read. A front end saves a mark for each notice, under a hash of the
text, since sequence numbers change when a core restarts.
"""

import hashlib
import re
import time
from collections.abc import Container, Iterable
from typing import Any

from ..protocol.gui_rpc import NoticeView
from ._user_files import changing, path_of, read_json, write_json

Marks = dict[str, list[int]]  # by a notice's key, its state and the day on which it was last seen

READ, DISMISSED = 1, 2
_FILE = "notices.json"  # the marks of the command line
_REMEMBERED_DAYS = 90  # after a notice was last seen


def needs_action(notice: NoticeView) -> bool:
    """Whether it asks for something to be done, and is not a project's news."""
    return notice.category in ("client", "scheduler", "server")


def grouped(notices: Iterable[NoticeView]) -> dict[str, tuple[NoticeView, int]]:
    """By their key, the newest of the notices that say the same, and how many do."""
    groups: dict[str, list[NoticeView]] = {}
    for notice in notices:
        groups.setdefault(_key(notice), []).append(notice)
    return {key: (max(same, key=lambda n: n.seqno), len(same)) for key, same in groups.items()}


def _key(notice: NoticeView) -> str:
    """The hash under which a notice is grouped and marked."""
    text = notice.description
    if notice.category in ("scheduler", "server"):
        text = re.sub(r"[\d.]+", "", text)  # servers repeat themselves with fresh figures
    whole = "\n".join((notice.project_name, notice.title, text))
    digest = hashlib.sha256(whole.encode(errors="replace")).hexdigest()[:16]
    return f"{'client' if notice.category == 'client' else 'other'}:{digest}"


def today() -> int:
    return int(time.time() // 86400)


def marks_in(saved: Any) -> Marks:
    """The marks in parsed JSON. Damaged ones are dropped."""
    try:
        return {key: [int(state), int(day)] for key, (state, day) in saved.items()}
    except (ValueError, TypeError, AttributeError, OverflowError):
        return {}


def renewed(marks: Marks, present: Container[str], ours: bool) -> Marks:
    """The marks to keep, now that a computer has the notices with the `present` keys."""
    kept, now = {}, today()
    for key, (state, day) in marks.items():
        # Our core withdraws the notice of a solved problem. Should it return, it is unread.
        solved = ours and key.startswith("client:")
        if key in present or not (solved or now - day > _REMEMBERED_DAYS):
            kept[key] = [state, now if key in present else day]
    return kept


def saved_marks(computer: str) -> Marks:
    return marks_in(read_json(path_of(_FILE), dict).get(computer, {}))


def save_marks(computer: str, marks: Marks) -> None:
    with changing(path := path_of(_FILE)):
        write_json(path, read_json(path, dict) | {computer: marks})
