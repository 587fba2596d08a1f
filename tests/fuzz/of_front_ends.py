"""What a person types into the manager or a command, and the markup of notices."""

import contextlib
import re
from types import SimpleNamespace

import click

from boinc_desktop.cli import run_modes
from boinc_desktop.control import addresses, plain_text
from boinc_desktop.manager.connection import saved
from boinc_desktop.manager.graphics import screensaver_main
from boinc_desktop.manager.pages import notices
from boinc_desktop.manager.pages.settings import rows
from boinc_desktop.manager.text import translation
from boinc_desktop.protocol.web_rpc import ProjectConfig
from tests.fuzz.harness import target, text_of


@target("2,5", "22:30", "1h 30m", "[::1]:31417", "/p 1234")
def typed_text(data, place):
    text = text_of(data)
    with contextlib.suppress(ValueError):
        assert 0 <= rows.read_number(text, 0, 100) <= 100
    with contextlib.suppress(ValueError):
        assert 0 <= rows.read_time(text) <= 24 * 60
    with contextlib.suppress(ValueError):
        assert 0 < addresses.split_address(text, 1)[1] < 1 << 16
    with contextlib.suppress(ValueError):
        assert screensaver_main.parse(text.split())[0] in "scp"
    with contextlib.suppress(click.UsageError):
        assert run_modes._seconds(text) >= 1


@target('_("News"): <b>1</b> <a href="https://a.example/">b</a><img src=http://a.example/2.png>')
def notice_markup(data, place):
    shown = re.sub('"[^"<]*"', "", notices.sanitised(text := text_of(data)))
    assert not re.search(r"<(img|script|style|object)\b", re.sub(r"<a [^>]*>", "", shown))
    notices.plain(text)
    assert plain_text.terms_of(ProjectConfig(terms_of_use=f"{text}.")), "the terms vanished"


@target('{"id":"named","name":"Alpha","text":{"id":"battery_low","percent":20.5}}')
def message_wording(data, place):
    assert translation.translated("As it came", text_of(data)) == "As it came"  # in English


@target('[{"name": "Attic", "host": "attic", "port": 31416}]')
def computer_list(data, place):
    context = SimpleNamespace(settings=SimpleNamespace(get=lambda *_: text_of(data)))
    assert all(0 < each.port < 1 << 16 for each in saved._earlier_computers(context))
