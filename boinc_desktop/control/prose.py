"""What projects write in HTML, as plain text."""

import html
import re

from ..protocol.accounts import ProjectConfig
from ..protocol.markup import unescape

_HTML = re.compile(r"</(?:p|a|b|div|li|h\d)>|<br\b", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<(?:br|/p|/div|/li|/h\d)\b[^<>]*>", re.IGNORECASE)
_LINK = re.compile(
    r"""<a\s[^<>]{0,200}?href=["']([^"'<>]{1,500})["'][^<>]{0,200}>([^<]{0,500})</a>""",
    re.IGNORECASE,
)


def without_html(markup: str) -> str:
    import nh3

    return html.unescape(nh3.clean(_LINE_BREAK.sub("\n", markup), tags=set())).strip()


def terms_of(config: ProjectConfig) -> str:
    """Projects send their terms as text, as HTML or as escaped HTML. Links keep their addresses."""
    text = unescape(config.terms_of_use).strip()
    for markup in (config.terms_of_use, text):
        if _HTML.search(markup):
            return without_html(_LINK.sub(r"\2 (\1)", markup)) or text
    return text
