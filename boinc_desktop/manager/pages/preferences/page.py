"""The Preferences page: topics, search and the save bar around the editors.

It polls each computer shown for its settings, and keeps one `Draft` for the computer on show. It
also words what the limits amount to there, and what that computer's probes can measure.
"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from ....control import preferences
from ....host.programs import running_programs
from ....protocol.host import Probe
from ...actions.presets import percent_as_cores
from ...connection.link import CoreLink
from ...context import Context
from ...dialogs.base import Question
from ...text.format import duration, sentence, size, tr
from ...text.translation import translated
from ...widgets.basic import Button, EmptyState, Label, column, panel, row
from ...widgets.inputs import Chips, ComboBox, Search, scrolling
from ...widgets.theme import XS, L, M, S
from ..base import Page
from .draft import Draft, Edits, SavedSettings, read_settings
from .layout import EditorCards, topics


def describe_limits(draft: Draft, away: bool) -> str:
    """The cores and memory that the draft allows, while the computer is in use or not."""
    host = draft.layers.host
    if not away and not draft.prefs.run_if_user_active:
        return tr("paused")
    share = draft.value("niu_max_ncpus_pct" if away else "max_ncpus_pct")
    memory = draft.value("ram_max_used_idle_pct" if away else "ram_max_used_busy_pct") or 100
    cores = percent_as_cores(share, host.p_ncpus)
    text = QCoreApplication.translate("Preview", "%n core(s), {memory}", None, cores)
    return text.format(memory=size(host.m_nbytes * memory / 100))


def idle_seconds(probe: Probe | None) -> float | None:
    """The time since the last input, if the idle probe can tell."""
    return probe.bd_idle_seconds if probe else None


def is_away(draft: Draft, idle: Probe) -> bool:
    """Whether the computer counts as not in use. As in the core, it does if the probe fails."""
    seconds = idle_seconds(idle)
    return seconds is None or seconds >= draft.prefs.idle_time_to_run * 60


def idle_note(idle: Probe) -> str:
    seconds = idle_seconds(idle)
    if seconds is None:
        text = tr("This computer cannot tell when it is in use, so you count as away ({cause}).")
        return text.format(cause=translated(idle.detail, idle.bd_wording))
    text = tr("The last input was {time} ago, according to {source}.")
    return text.format(time=duration(seconds), source=idle.source)


def probe_note(name: str, probes: Sequence[Probe]) -> str:
    """The note for a preference that needs this probe: a temperature, or why it has no effect."""
    names = (name, "nvidia_temperature") if name == "gpu_temperature" else (name,)
    found = [probe for probe in probes if probe.name in names]
    if working := next((probe for probe in found if probe.works), None):
        shown = name in ("cpu_temperature", "gpu_temperature")
        return tr("Now: {reading}.").format(reading=working.detail) if shown else ""
    return (
        tr("It has no effect here: {cause}.").format(
            cause=translated(found[0].detail, found[0].bd_wording)
        )
        if found
        else ""
    )


class PreferencesPage(Page):
    """The Preferences page. With several computers, it shows one's values and saves to all."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = Draft()
        self._link: CoreLink | None = None  # the computer that the draft is of
        self._picked: CoreLink | None = None  # the one chosen under "Values from"
        self._hidden_edits: dict[CoreLink, Edits] = {}  # unsaved, of computers not on show
        self._saving: dict[CoreLink, str | None] = {}  # None until it answers, then an error or ""
        self._probes_shown: list[Probe] | None = None
        self._to_reveal = ""
        self._settings = self.poll(lambda core, _: read_settings(core), every=5)
        self._probes = self.poll(lambda core, _: core.probes(), every=10, ours_only=True)
        self._programs = self.poll(lambda _, __: running_programs(), every=30)

        self.search = Search(self.tr("Search the preferences"))
        self.search.textChanged.connect(self._filter)
        self.topics = Chips(self.tr("Topic"), topics())
        self.topics.changed.connect(self.search.clear)
        self.topics.changed.connect(self._filter)
        self.source = ComboBox(self.tr("Values from"))
        self.source.activated.connect(self._switch_source)
        self.reach = Label(role="muted")
        lead = Label(self.source.accessibleName(), "muted", wrap=False)
        self._several = panel(column(row(lead, self.source, None, gap=M), self.reach, gap=XS))
        self.sheets = EditorCards(self.draft)
        self._inherited_from = Label(role="caption")
        self.use_web = Button(self.tr("Go back to web preferences"), "quiet")
        self.use_web.clicked.connect(self._confirm_use_web)
        footer = row(self._inherited_from, self.use_web, grow=self._inherited_from)
        content = column(self.sheets, footer, None)
        content.setContentsMargins(0, 0, S, 0)
        self._scroll = scrolling(content)
        self._waiting = EmptyState("clock")
        self._unsaved, self.error = Label(self.tr("Not saved yet"), "strong"), Label(role="error")
        self.discard = Button(self.tr("Discard"), "quiet")
        self.discard.clicked.connect(self._discard)
        self.save = Button(self.tr("Save"), "primary")
        self.save.setShortcut(QKeySequence.StandardKey.Save)
        self.save.clicked.connect(self._save)
        words = column(self._unsaved, self.error, gap=2)
        self.bar = panel(row(words, self.discard, self.save, margin=M, grow=words), "card")
        parts = (self._several, self.topics, self._scroll, self._waiting, self.bar)
        body = column(*parts, gap=L, grow=self._scroll)
        self.compose(self.tr("Preferences"), panel(body), self.search)
        self.draft.changed.connect(self._edited)
        self.sheets.finished.connect(self._editors_finished)
        self.bar.hide()
        self._scroll.hide()

    @property
    def loaded(self) -> bool:
        return not self._scroll.isHidden()

    def reveal(self, target: str) -> None:
        self._to_reveal = target
        self.invalidate()

    def _editors_finished(self) -> None:
        # Tab follows the order of creation, which would put the editors after the Save button.
        last: QWidget = [*self.topics.buttons.values()][-1]
        for widget in (*self.sheets.findChildren(QWidget), self.use_web, self.discard, self.save):
            tabbed = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            if tabbed and widget.window() is self.window():
                self.setTabOrder(last, widget)
                last = widget
        self._filter()
        self.invalidate()

    def refresh(self) -> None:
        live = self.fleet.live
        self.source.set_options([(each, each.name) for each in live])
        self._several.setVisible(len(live) > 1)
        link = self._picked if self._picked in live else live[0]
        self.source.set_value(link)
        saved = self._settings.results.get(link) if self.sheets.complete else None
        self._scroll.setVisible(saved is not None)
        self._waiting.setVisible(saved is None)
        if saved is None:
            error = self._settings.errors.get(link, "")
            failed = self.tr("The preferences cannot be read")
            self._waiting.title.set_text(failed if error else self.tr("Loading…"))
            self._waiting.text.set_text(sentence(error))
            self.bar.hide()
            return
        if link is not self._link:
            if self._link:
                self._hidden_edits[self._link] = self.draft.edits
            self._link = link
            self.draft.restart(saved, self._hidden_edits.pop(link, None))
        else:
            self.draft.update_saved(saved)
        others = self._settings.results.items()
        self.draft.compare_with(
            [(each.name, theirs) for each, theirs in others if each is not link]
        )
        for gone in [k for k, v in self._saving.items() if v is None and k not in self.fleet.links]:
            self._save_finished(gone, self.tr("The computer was removed."))
        self._show_probes(self._probes.results.get(link, []))
        running = self._programs.results.get(link, []) if link.data_dir else []
        self.sheets.programs.set_running(running)
        self._draw()
        if self._to_reveal:
            self._show_editor(self._to_reveal)
            self._to_reveal = ""

    def _switch_source(self) -> None:
        """Show another computer's values. The edits stay, since they go to every computer shown."""
        link, edits = self.source.value, self.draft.edits
        if isinstance(link, CoreLink) and (saved := self._settings.results.get(link)):
            self._picked = self._link = link
            self.draft.restart(saved, edits)
            if edits.preset:
                self.draft.choose_preset(edits.preset)
        self.invalidate()

    def _show_editor(self, tag: str) -> None:
        if place := self.sheets.locate(tag):
            topic, editor = place
            self.search.clear()
            self.topics.set_value(topic)
            self._filter()
            editor.setFocus()
            QTimer.singleShot(0, self, lambda: self._scroll.ensureWidgetVisible(editor))

    def _filter(self) -> None:
        self.sheets.show_matching(self.topics.value, self.search.words)
        self._scroll.verticalScrollBar().setValue(0)

    def _idle_probe(self) -> Probe | None:
        return next((probe for probe in self._probes_shown or () if probe.name == "idle"), None)

    def _show_probes(self, probes: list[Probe]) -> None:
        if probes is self._probes_shown:
            return
        self._probes_shown = probes
        for each in self.sheets.rows.values():
            if each.setting.probe:
                each.set_note(probe_note(each.setting.probe, probes))
        idle = self._idle_probe()
        self.sheets.rows["idle_time_to_run"].set_note(idle_note(idle) if idle else "")

    def _edited(self) -> None:
        self.error.set_text("")
        self._draw()

    def _draw(self) -> None:
        draft, layers, idle = self.draft, self.draft.layers, self._idle_probe()
        for away, label in self.sheets.previews.items():
            now = idle is not None and is_away(draft, idle) == away
            text = self.tr("Now: {limits}") if now else self.tr("Allows {limits}")
            label.setText(
                (text if idle else "{limits}").format(limits=describe_limits(draft, away))
            )
        count = len(self.fleet.live)
        self.reach.setText(self.tr("Changes go to %n computer(s).", "", count))
        web = self.tr("Values that are not set here come from {site}.")
        site = layers.inherited.source_project
        plain = self.tr("Values that are not set here are the defaults.")
        self._inherited_from.set_text(web.format(site=site) if site else plain)
        back = self.tr("Go back to web preferences") if site else self.tr("Go back to the defaults")
        self.use_web.setText(back)
        self.use_web.setAccessibleName(back)
        self.use_web.setEnabled(bool(layers.overridden))
        self.bar.setVisible(draft.dirty)
        for control in (self.save, self.discard, self.sheets):
            control.setEnabled(not self._saving)

    def _discard(self) -> None:
        self.draft.restart(self.draft.saved)

    def _save(self) -> None:
        if problem := self.draft.why_not_saveable():
            self._show_editor(next(iter(self.draft.errors), ""))
            self.error.set_text(problem)
            return
        self._saving = dict.fromkeys(self.fleet.live)
        for link in self._saving:
            work = partial(self.draft.edits.save, elsewhere=link is not self._link)
            link.ask(work, partial(self._saved, link), partial(self._save_finished, link))
        self._draw()

    def _saved(self, link: CoreLink, saved: SavedSettings) -> None:
        if link is self._link:
            self.draft.update_saved(saved)
        self._save_finished(link, "")

    def _save_finished(self, link: CoreLink, error: str) -> None:
        """Note one computer's answer, and show the outcome once all have answered."""
        named = error and len(self._saving) > 1
        self._saving[link] = f"{link.name}: {error}" if named else error
        if None in self._saving.values():
            return
        errors, self._saving = " ".join(filter(None, self._saving.values())), {}
        if not errors:
            self._discard()
            self.context.toast(self.tr("Saved"))
        self._settings.now()
        self._draw()
        self.error.set_text(sentence(errors))

    def _confirm_use_web(self) -> None:
        count = len(self.fleet.live)
        text = self.tr(
            "Every preference that was set on %n computer(s) is dropped, the schedule included.",
            "",
            count,
        )
        title, action = self.use_web.accessibleName(), self.tr("Drop them")
        Question(self, title, text, action, destructive=True).then(self._use_web)

    def _use_web(self) -> None:
        self._discard()
        for link in self.fleet.live:
            link.send(preferences.use_web, lambda _: self._settings.now())
