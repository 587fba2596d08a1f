"""Plain text from the HTML that projects send in notices and terms of use."""

import html
import re

from ..protocol.web_rpc import ProjectConfig
from ..protocol.xml_reader import unescape

_HTML = re.compile(r"</(?:p|a|b|div|li|h\d)>|<br\b", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<(?:br|/p|/div|/li|/h\d)\b[^<>]*>", re.IGNORECASE)
_LINK = re.compile(
    r"""<a\s[^<>]{0,200}?href=["']([^"'<>]{1,500})["'][^<>]{0,200}>([^<]{0,500})</a>""",
    re.IGNORECASE,
)


def without_html(markup: str) -> str:
    """The text without its tags. Paragraphs and line breaks become new lines."""
    import nh3

    return html.unescape(nh3.clean(_LINE_BREAK.sub("\n", markup), tags=set())).strip()


def with_links(markup: str) -> str:
    """Like `without_html`, but each link's address follows its words."""
    return without_html(_LINK.sub(r"\2 (\1)", markup))


def terms_of(config: ProjectConfig) -> str:
    """A project's terms of use as plain text, with each link's address after its words.

    Projects send them as text, as HTML or as escaped HTML.
    """
    text = unescape(config.terms_of_use).strip()
    for markup in (config.terms_of_use, text):
        if _HTML.search(markup):
            return with_links(markup) or text
    return text
