"""The Settings page's search, what it builds, and what becomes of unsaved changes."""

import re

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QWidget

from boinc_desktop.control.client import Client
from boinc_desktop.control.connection import Endpoint
from boinc_desktop.control.prefs_layers import PrefsLayers
from boinc_desktop.control.presets import OWN, Preset
from boinc_desktop.manager.connection.link import CoreLink
from boinc_desktop.manager.dialogs.base import Question
from boinc_desktop.manager.pages.settings import contents, search
from boinc_desktop.manager.pages.settings.draft import Draft, SavedSettings
from boinc_desktop.manager.pages.settings.effort import EffortTiles
from boinc_desktop.manager.pages.settings.rows import PreferenceRow
from boinc_desktop.manager.pages.settings.saving import UnsavedQuestion
from boinc_desktop.manager.shell.tray import Tray
from boinc_desktop.manager.text import translation
from boinc_desktop.protocol.host import HostInfo
from boinc_desktop.protocol.prefs import Prefs
from boinc_desktop.protocol.settings import offered
from tests.support.stand_in import PASSWORD, StandIn
from tools.pictures.flaws import flaws

BUFFER = {"work_buf_min_days", "work_buf_additional_days"}
RATES = {"max_bytes_sec_down", "max_bytes_sec_up"}
HEAT = {"bd_cpu_max_temperature", "bd_gpu_max_temperature", "bd_gpu_usage_limit"}
SEARCHES = {
    "cache": BUFFER,
    "Buffers": BUFFER,
    "throttle": {"cpu_usage_limit", *RATES, *HEAT},
    "bandwidth": {*RATES, "daily_xfer_limit_mb", "daily_xfer_period_days"},
    "proxy": {"proxy_info"},
    "RAM": {"ram_max_used_busy_pct", "leave_apps_in_memory"},
    "exclusive applications": {"exclusive_app"},
    "Suspend when non-BOINC CPU usage is above": {"suspend_cpu_usage"},
    "work_buf_min_days": {"work_buf_min_days"},
    "astronomy": {"keywords"},
    "dark": {"theme"},
    "resource share": {"projects"},
    "zebra <b>": set(),
    "(": set(),
}


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_words_that_volunteers_know_find_their_settings_in_any_language(qapp, language):
    locale = QLocale()
    translation.install(qapp, language)
    try:
        places = [(c, entry) for c in contents.cards(None, Draft()) for entry in c.entries]
        index = [search.searchable(card, entry) for card, entry in places]
    finally:
        translation.install(qapp, "en")
        QLocale.setDefault(locale)
    searches = SEARCHES | {"热点": {"bd_use_metered_network"} if language == "zh_CN" else set()}

    for query, tags in searches.items():
        assert {places[at][1].tags[0] for at in search.best_matches(query, index)} == tags, query


def drafted(inherited=Prefs(), source="default"):
    sources = {field.name: source for field, _ in offered(Prefs)}
    layers = PrefsLayers(
        inherited, inherited, sources=sources, inherited_source=source, host=HostInfo(p_ncpus=8)
    )
    draft = Draft()
    draft.restart(SavedSettings(layers))
    return draft


def test_tuning_a_preset_shows_the_way_back_to_the_earlier_settings(qapp, qtbot):
    translation.install(qapp, "en")
    draft = drafted(Prefs(max_ncpus_pct=37.5), "web")
    qtbot.addWidget(tiles := EffortTiles(draft))
    tiles.show()
    tiles.tiles[Preset.QUIET].click()
    assert "are kept as earlier ones" in tiles.earlier.text() and tiles.go_back.isHidden()

    draft.put({"cpu_usage_limit": 70})
    assert tiles.earlier.text() == "Your earlier settings are kept: 3 of 8 cores."
    tiles.go_back.click()
    tiles.tiles[OWN].click()

    assert draft.layers.value("max_ncpus_pct") == 37.5 and tiles.tiles[OWN].isChecked()
    assert "max_ncpus_pct" not in draft.layers.overridden, "it follows the web again"
    assert "2 of 8 cores, 70% of the time" in tiles.earlier.text()


def test_a_source_is_named_only_where_the_default_is_departed_from():
    draft = drafted(Prefs(disk_interval=90, max_ncpus_pct=100), "web")
    tags = ("disk_interval", "max_ncpus_pct", "work_buf_min_days")
    assert [draft.source(tag) for tag in tags] == ["web", "", ""]

    draft.put({"disk_interval": 60, "max_ncpus_pct": 50, "work_buf_min_days": 0.1})
    assert [draft.source(tag) for tag in tags] == ["local", "local", ""]


def test_a_change_that_is_put_back_is_no_change():
    draft = drafted()
    draft.put({"disk_interval": 90})
    draft.put({"cpu_usage_limit": 50})
    assert draft.unsaved == {"disk_interval", "cpu_usage_limit"}

    draft.put({"cpu_usage_limit": 100})
    assert draft.edits.values_for(draft.saved.layers) == {"disk_interval": 90}
    draft.put({"disk_interval": 60})
    assert not draft.dirty


def test_a_preset_does_not_erase_limits_that_were_not_saved_yet():
    draft = drafted()
    draft.put({"cpu_usage_limit": 85})
    draft.choose(Preset.QUIET)
    assert draft.layers.value("cpu_usage_limit") == 60

    draft.choose(OWN)
    assert draft.layers.value("cpu_usage_limit") == 85


@pytest.fixture
def opened(stand_in, until):
    core, window = stand_in(2)
    page = window.show_page("settings")
    until(lambda: page.loaded)
    return core, window, page


def test_only_what_is_seen_is_built(opened, until):
    _, _, page = opened

    def built():
        return {row.tag: row.isVisible() for row in page.findChildren(PreferenceRow)}

    effort = built()
    assert len(effort) == 8 and all(effort.values())
    page.search.setText("cache")
    until(lambda: page.loaded)
    assert built() == dict.fromkeys(effort, False) | dict.fromkeys(BUFFER, True)
    page.search.setText("zebra")
    until(page.no_match.isVisible)
    page.search.clear()
    until(lambda: built() == effort | dict.fromkeys(BUFFER, False))


def test_every_topic_fits_large_type_and_speaks_plainly(each_font, qapp, stand_in, until):
    large = qapp.font()
    large.setPointSizeF(20)
    qapp.setFont(large)
    _, window = stand_in(1)
    window.resize(800, 600)
    page = window.show_page("settings")
    until(lambda: page.loaded)
    page.draft.put({"max_bytes_sec_down": 2048.0, "cpu_usage_limit": 50.0})
    for key in page.topics.buttons:
        page.reveal(key)
        until(lambda: page.loaded)
        until(lambda key=key: {key: list(flaws(window))}, equals={key: []}, timeout=10)
    page.discard.click()

    for widget in page.findChildren(QWidget):
        spoken = QAccessible.queryAccessibleInterface(widget)
        assert "<" not in spoken.text(QAccessible.Text.Description)
    for label in page.findChildren(QLabel):
        assert not re.search(r"\.xml|[Tt]he core\b|according to", label.text())


def test_the_topics_follow_the_arrow_keys(opened, until, qtbot):
    _, window, page = opened
    window.resize(1280, 720)
    window.activateWindow()
    page.topics.buttons["effort"].setFocus()
    until(page.topics.buttons["effort"].hasFocus)
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Down)
    row = until(lambda: page.loaded and page.cards.editor("run_if_user_active"))
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    assert row.switch.hasFocus()


def question(window):
    return next((each for each in window.findChildren(UnsavedQuestion) if each.isVisible()), None)


def edit(page):
    row = page.cards.editor("max_ncpus_pct")
    row.slider.setValue(3)
    assert row.mark.label.text() == "Not saved"
    assert page.bar.isVisible() and page.topics.buttons["effort"].unsaved


def test_leaving_the_page_or_the_computer_asks_about_unsaved_changes(opened, until):
    core, window, page = opened
    fleet = window.context.fleet
    edit(page)
    window.show_page("home")
    until(lambda: question(window)).stay.click()
    assert page.isVisible() and page.draft.dirty

    with StandIn(1) as other:
        fleet.add(attic := CoreLink(lambda: Client(Endpoint(port=other.port, password=PASSWORD))))
        attic.open()
        fleet.choose(attic)
        until(lambda: question(window)).stay.click()
        assert fleet.shown == [fleet.first] and page.draft.dirty

        fleet.choose(attic)
        until(lambda: question(window)).save.click()
        until(lambda: not page.draft.dirty)
        saved = ["set_global_prefs_override" in each.requests for each in (core, other)]
        assert (saved, fleet.shown) == ([True, False], [attic])
        attic.close()


@pytest.mark.parametrize("way", ["close", "leave", "stop"])
def test_closing_or_quitting_asks_about_unsaved_changes(opened, way):
    core, window, page = opened
    leave = {"close": window.close, "leave": window.leave.trigger, "stop": window.stop.trigger}[way]
    finished = []
    window.finished.connect(lambda: finished.append(True))
    edit(page)
    leave()
    question(window).stay.click()
    assert page.isVisible() and page.draft.dirty and not finished

    leave()
    question(window).discard.click()
    assert window.findChild(Question) if way == "stop" else finished
    assert "set_global_prefs_override" not in core.requests


def test_a_value_that_cannot_be_saved_keeps_the_window_open(opened, qtbot):
    _, window, page = opened
    qtbot.keyClicks(page.cards.editor("cpu_usage_limit").edit, "x")
    window.close()
    question(window).save.click()
    assert window.isVisible() and "cannot be used" in page.bar.error.text()
    page.discard.click()


def test_the_tray_and_its_question_name_the_task(stand_in):
    core, window = stand_in(1)
    ((name, task),) = core.tasks.items()
    tray = Tray(window)
    tray.contextMenu().aboutToShow.emit()
    assert f"Finish “{task.bd_app}”, then pause" in [each.text() for each in tray.pauses.actions()]

    tray.stop.trigger()
    assert name in window.findChild(Question).text.text()
