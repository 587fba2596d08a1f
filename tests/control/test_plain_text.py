import html

import pytest

from boinc_desktop.control.plain_text import terms_of
from boinc_desktop.protocol.web_rpc import ProjectConfig

PAGE = '<p>Be kind &amp; patient.</p>See <a href="https://a.example/?b&amp;c">our policy</a>.'
READ = "Be kind & patient.\nSee our policy (https://a.example/?b&c)."


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        (PAGE, READ),
        (html.escape(PAGE), READ),
        ("\nWrite to &lt;us@a.example&gt; if 1 < 2.\n", "Write to <us@a.example> if 1 < 2."),
        ("<p><img src=terms.png></p>", "<p><img src=terms.png></p>"),  # there are still terms
    ],
)
def test_terms_of_use_are_readable_however_they_are_sent(sent, shown):
    assert terms_of(ProjectConfig(terms_of_use=sent)) == shown
