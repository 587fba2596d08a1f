"""Things that the volunteer should see."""

from msgspec import Struct

from .keys import ProjectId


class Notice(Struct, frozen=True):
    topic: str  # a later notice on the same topic replaces this one
    project: ProjectId
    text: str
    seqno: int
    created_at: float
    category: str = "client"
    title: str = ""
    link: str = ""
    html: bool = False  # `text` is sanitised HTML from a feed
    private: bool = False
    offers: tuple[str, ...] = ()  # grants that would solve it
    preference: str = ""  # the one to raise, if that would solve it


class Subscription(Struct, frozen=True):
    project: ProjectId  # empty for the account manager's
    url: str  # may hold a secret
    interval: float
    polled_at: float = 0.0
