"""A project's news, as RSS 2.0."""

from email.utils import mktime_tz, parsedate_tz
from typing import Annotated

from .codec import Tag, build, locate, record
from .markup import read


@record("item")
class FeedItem:
    title: str = ""
    link: str = ""
    guid: str = ""
    description: str = ""  # HTML, and untrusted
    date: Annotated[str, Tag("pubDate")] = ""

    @property
    def published_at(self) -> float | None:
        try:
            parts = parsedate_tz(self.date)
            return None if parts is None else mktime_tz((*parts[:9], parts[9] or 0))
        except (ValueError, OverflowError):
            return None


def parse_feed(body: bytes) -> tuple[FeedItem, ...]:
    return tuple(build(FeedItem, item, []) for item in locate("rss", read(body)).descend("item"))
