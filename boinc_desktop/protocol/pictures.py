"""The pictures of a notice, which travel as links until the volunteer asks for them."""

import html
import re

from .urls import is_web_url

MOST_PICTURES = 6  # of one notice
MAX_PICTURE_BYTES = 2 << 20
PICTURE_SECONDS = 30.0

_LINK = re.compile(r'<a href="([^"<>]*)"[^<>]*>\[[^<>]*\]</a>')  # as `pictures_as_links` writes it


def pictures_in(sanitised: str) -> list[str]:
    found = dict.fromkeys(map(html.unescape, _LINK.findall(sanitised)))
    return list(filter(is_web_url, found))[:MOST_PICTURES]
