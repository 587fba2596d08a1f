"""What a person types into the manager or a command, and the markup of notices."""

import contextlib
import re
from types import SimpleNamespace

import click

from boinc_desktop.cli import _session, pause
from boinc_desktop.control import prose
from boinc_desktop.manager import launch, phrases, saved_computers
from boinc_desktop.manager.graphics import scr
from boinc_desktop.manager.pages.notices import text as notices
from boinc_desktop.manager.pages.preferences import typed
from boinc_desktop.protocol.accounts import ProjectConfig

from .harness import target, text_of


@target("2,5", "22:30", "1h 30m", "[::1]:31417", "/p 1234")
def typed_text(data, place):
    text = text_of(data)
    with contextlib.suppress(ValueError):
        assert 0 <= typed.read_number(text, 0, 100) <= 100
    with contextlib.suppress(ValueError):
        assert 0 <= typed.read_time(text) <= 24 * 60
    with contextlib.suppress(ValueError):
        assert 0 < launch.split_address(text, 1)[1] < 1 << 16
    with contextlib.suppress(ValueError):
        assert scr.parse(text.split())[0] in "scp"
    with contextlib.suppress(click.UsageError):
        assert pause._seconds(text) >= 1
    with contextlib.suppress(click.UsageError):
        assert 0 < _session._endpoint(text).port < 1 << 16


@target('_("News"): <b>1</b> <a href="https://a.example/">b</a><img src=http://a.example/2.png>')
def notice_markup(data, place):
    shown = re.sub('"[^"<]*"', "", notices.sanitised(text := text_of(data)))
    assert not re.search(r"<(img|script|style|object)\b", re.sub(r"<a [^>]*>", "", shown))
    notices.plain(text)
    assert prose.terms_of(ProjectConfig(terms_of_use=f"{text}.")), "the terms vanished"


@target("Alpha: Could not reach the project: alpha.example did not answer in time. Next try in 5 s")
def core_sentences(data, place):
    assert phrases.translated(text := text_of(data)) == text  # no language is loaded


@target('[{"name": "Attic", "host": "attic", "port": 31416}]')
def computer_list(data, place):
    context = SimpleNamespace(settings=SimpleNamespace(get=lambda *_: text_of(data)))
    assert all(0 < address.port < 1 << 16 for address in saved_computers._listed(context))
