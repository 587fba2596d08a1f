"""The status page and the account manager's page, in a real browser."""

import pytest

from server_reference.web import status_page
from tests.server_reference.account_manager.support import PASSWORD, Visitor, managing
from tests.server_reference.support import serving
from tests.support.browser import browsing, needs_browser
from tests.support.netns import private_network

MARKUP = '<img src=x>"&amp;'


@needs_browser
@private_network
@pytest.mark.timeout(600)
def test_both_pages_work_in_a_browser(tmp_path):
    """One test, because the browser is slow to start. It leaves pictures in `tmp_path`."""
    with (
        serving(tmp_path / "project") as server,
        managing(tmp_path / "manager", f"{server.url},proteins,europe") as url,
        browsing(tmp_path / "profile") as browser,
    ):
        check_status_page(browser, server)
        check_looks(browser, tmp_path / "status")
        check_manager_page(browser, url, server)
        check_looks(browser, tmp_path / "manager")
        assert all(asked.startswith((server.url, url)) for asked in browser.requested)


def check_status_page(browser, server):
    ada, bob = server.computer("a@example.org", MARKUP), server.computer("b@example.org", "Bob")
    first, second = ada.fetch(), bob.fetch()
    for ours, theirs in zip(first[:3], second, strict=False):
        ada.finish(ours)
        bob.finish(theirs)
    ada.finish(first[3], output=None)
    bob.fail(second[3], status=139)

    browser.open(server.url)
    browser.fill("#sign-up", name="Bob", email="b@example.org", password="secret")
    browser.follow("#sign-up button")
    assert browser.each("#key") == [bob.key]
    browser.follow("a[href=status]")
    assert browser.each(".figure") == ["3", "0", "2", "2"]
    assert browser.each("#hosts, #errors") == []
    browser.open(f"{server.url}status?key={server.status_key}")
    assert any(MARKUP in row for row in browser.each("#hosts tr"))
    assert browser.each("img") == []
    errors = " ".join(browser.each("#errors tr"))
    assert "The app failed (status 139)" in errors and "did not arrive" in errors
    browser.follow("nav a[href$=day]")
    assert "3 validated" in browser.each("#legend")[0] and browser.each("#hosts")
    [chart] = browser.each("svg", "e.getBoundingClientRect().height")
    top = int(browser.each("svg text", "e.textContent")[0])
    bars = browser.each("rect.validated", "e.getBoundingClientRect().height")
    assert sum(bars) == pytest.approx(chart * 3 / top, abs=1)


def check_manager_page(browser, url, server):
    browser.open(url)
    browser.fill("#register", name=MARKUP, email="c@example.org", password=PASSWORD)
    browser.follow("#register button")
    assert (browser.each("#who"), browser.each("img")) == ([MARKUP], [])
    browser.act("[name=project-1]")
    browser.fill("#preferences", **{"share-1": "70", "start_hour": "22", "end_hour": "6"})
    browser.follow("#preferences button")
    reply = Visitor(url, "c@example.org").call()
    assert [(one.url, one.resource_share) for one in reply.accounts] == [(server.url, 70)]
    assert (reply.user_name, "<start_hour>22<" in reply.global_preferences) == (MARKUP, True)

    browser.follow("#sign-out button")
    browser.fill("#sign-in", email="c@example.org", password=PASSWORD)
    browser.follow("#sign-in button")
    assert browser.each("#ticks, #keywords", "e.checkVisibility()") == [True, False]
    browser.act("[value=automatic]")
    assert browser.each("#ticks, #keywords", "e.checkVisibility()") == [False, True]
    browser.act("[name=keyword-europe][value=no]")
    browser.follow("#preferences button")
    assert browser.each("#chosen tr") == []


def check_looks(browser, stem):
    brightness = {}
    for scheme in ("light", "dark"):
        browser.look(scheme)
        red = "+getComputedStyle(e).{}.match(/\\d+/)[0]".format
        [brightness[scheme]] = browser.each("body", f"{red('backgroundColor')} - {red('color')}")
        browser.save_picture(stem.with_name(f"{stem.name}-{scheme}.png"))
    assert brightness["light"] > 150 and brightness["dark"] < -150
    browser.look(width=360)
    assert browser.fits()
    browser.look()


def test_jobs_are_charted_when_they_ended(bench):
    ada = bench.volunteer("Ada")
    for names in (["a"], ["b", "c", "d"]):
        bench.submit(*names, min_quorum=1, max_errors=0)
        *good, last = ada.fetch()
        for name in good:
            ada.finish(name)
        ada.fail(last)
        bench.wait(600)
    values = status_page.template_values(bench.project, bench.now, "hour", False)
    busy = {n: (b.validated, b.failed) for n, b in enumerate(values["bars"]) if b.failed}
    assert (busy, values["top"]) == ({39: (0, 1), 49: (2, 1)}, 4)


def test_an_idle_project_has_a_page_and_an_unknown_span_is_refused(server):
    page = server.get("status", span="month", key=server.status_key)
    assert "No computer has called yet" in page.text
    assert server.get("status", span="year").status_code == 400
