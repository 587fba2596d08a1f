"""Test machines have a sandbox, so here a stand-in plays a core that has none."""

import contextlib

from boinc_desktop.manager.context import Context
from boinc_desktop.manager.dialogs.question import Question
from boinc_desktop.manager.fleet import Fleet
from boinc_desktop.manager.link import CoreLink
from boinc_desktop.manager.window import Window
from boinc_desktop.protocol.gui import Changes, ProjectView, StatusView


class Unconfined:
    consent = False

    def changes(self, *_):
        status = StatusView(bd_isolation="none", bd_needs_consent=not self.consent)
        return Changes(cc_status=status, projects=(ProjectView("https://example.org/"),))

    def set_consent(self, given):
        self.consent = given


def test_running_without_a_sandbox_takes_an_explicit_yes_and_stays_visible(qtbot, until):
    core = Unconfined()
    with contextlib.closing(CoreLink(lambda: contextlib.nullcontext(core))) as link:
        core.interrupt = lambda: None
        qtbot.addWidget(window := Window(Context(Fleet(link))))
        window.show()
        link.open()
        until(window.page("home").consent.isVisible)

        window.page("home").consent.button.click()
        question = window.findChild(Question)
        assert question.no.isDefault()
        assert not core.consent
        question.yes.click()

        until(window.page("home").consent.isHidden)
        assert core.consent
        assert window.page("home").isolation.text.text() == "Tasks have no sandbox."
