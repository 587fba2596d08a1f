"""A notice's markup, made safe to show. It may come from a stock client, which cleans nothing."""

import html
import re

import nh3

from ....protocol.feeds import pictures_as_links

_LONGEST = 16_000
_TAGS = {"a", "b", "blockquote", "br", "code", "em", "i", "li", "ol", "p", "strong", "ul"}
_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    attributes={"a": {"href"}},
    url_schemes={"http", "https"},
    url_relative="deny",
    link_rel=None,
)
_FOR_TRANSLATION = re.compile(r'_\("([^"]*)"\)')  # how BOINC marks its own sentences


def sanitised(markup: str) -> str:
    """Only text, emphasis and web links remain."""
    text = _FOR_TRANSLATION.sub(r"\1", markup[:_LONGEST])
    return _CLEANER.clean(pictures_as_links(text)).strip()


def plain(markup: str) -> str:
    text = _FOR_TRANSLATION.sub(r"\1", markup[:_LONGEST])
    return html.unescape(nh3.clean(text, tags=set())).strip()
