"""The top of Home: the one true sentence, Pause, the effort, and why not more."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QSizePolicy

from .. import presets
from ..context import Context
from ..controls import Chips
from ..fixes import Fix, fix_for
from ..link import CoreLink
from ..pausing import activities
from ..phrases import listed, named
from ..poll import Poll
from ..presets import Preset
from ..summary import MARKS, combined
from ..theme import XS, L, M
from ..widgets import Button, Glyph, Label, Line, Pool, column, row
from ..words import sentence
from .cards import CoreMeter, Note

_MOST_NOTES = 12
_NARROW = 30  # lines of text across, below which the buttons go under the sentence

Remark = tuple[str, tuple[str, str], Fix | None]


class StatusCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fleet = context, context.fleet
        self.setProperty("role", "card")
        self._glyph = Glyph("clock", lines=3)
        self.headline = Label(role="display")
        self.detail = Label(role="muted")
        self._meter = CoreMeter()
        self.notes = Pool(Note, gap=XS)
        self.activities = computing, *_ = activities(lambda: self._fleet.live, self)
        usual, *others = computing.choices
        self.pause = Button(usual.text(), icon="pause")
        self.pause.clicked.connect(usual.trigger)
        self.resume = Button(computing.resume.text(), "primary", "play")
        self.resume.clicked.connect(computing.resume.trigger)
        menu = QMenu(self)
        menu.addActions([computing.resume, *others, *computing.gentle])
        menu.addSeparator()
        for activity in self.activities:
            activity.add_menu(menu)
        more = Button.wordless(self.tr("More ways to pause"), "down")
        more.setMenu(menu)
        more.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

        self.effort = Chips(self.tr("Effort"), {p.value: presets.name(p) for p in Preset})
        self.effort.set_value("")
        self.effort.changed.connect(self._choose_effort)
        self.meaning = Line(role="caption")
        self._presets: Poll[tuple[Preset | None, int]] = Poll(
            self, self._fleet, lambda core, _: presets.in_force(core), 60, _allowed
        )
        self._presets.arrived.connect(self._show_effort)

        words = column(None, self.headline, self.detail, None, gap=2)
        lead = row(self._glyph, words, gap=L, grow=words)
        self._top = top = row(lead, row(self.pause, self.resume, more, gap=XS), gap=L, grow=lead)
        effort = row(
            Label(self.tr("Effort"), "muted", wrap=False),
            self.effort,
            self.meaning,
            gap=M,
            grow=self.meaning,
        )
        self.setLayout(column(top, self._meter, effort, self.notes, gap=L, margin=L + XS))

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, way = self.width() < _NARROW * self.fontMetrics().height(), QBoxLayout.Direction
        self._top.setDirection(way.TopToBottom if narrow else way.LeftToRight)
        self.meaning.setMaximumHeight(0 if narrow else self.height())  # no room for even a word

    def refresh(self) -> None:
        links = self._fleet.live
        summary = combined([link.summary for link in links])
        self._glyph.become(*MARKS[summary.mood])
        self.headline.say(summary.headline)
        self.detail.say(summary.detail)
        self._meter.show_cores(summary.busy_cores, sum(k.replica.status.bd_cpus for k in links))
        for activity in self.activities:
            activity.refresh()
        paused = self.activities[0].paused
        if self.resume.isHidden() == paused or self.pause.isHidden() != paused:
            had_focus = self.pause.hasFocus() or self.resume.hasFocus()
            self.pause.setVisible(not paused)
            self.resume.setVisible(paused)
            if had_focus:
                (self.resume if paused else self.pause).setFocus()
        remarks = [
            (self._about([link], text), mark, fix)
            for link in links
            for text, mark, fix in self._remarks(link)
        ]
        remarks = [*remarks[:_MOST_NOTES], *self._confinement(links)]
        for note, remark in zip(self.notes.take(len(remarks)), remarks, strict=True):
            note.show_note(*remark)

    def _about(self, links: list[CoreLink], text: str) -> str:
        return named(listed(link.name for link in links), text) if self._fleet.several else text

    def _confinement(self, links: list[CoreLink]) -> Iterator[Remark]:
        """A line for each kind of sandbox. Other remarks never crowd these out."""
        kinds: dict[tuple[str, tuple[str, str]], list[CoreLink]] = {}
        for link in links:
            status = link.replica.status
            detail = sentence(status.bd_isolation_detail)
            if not link.ours:
                text = self.tr("The standard BOINC client does not say how its tasks are confined.")
                kind = text, ("shield", "muted")
            elif status.bd_isolation == "none":
                kind = detail or self.tr("Tasks have no sandbox."), ("alert", "warning")
            elif status.bd_isolation:
                kind = detail or self.tr("Tasks run in a sandbox."), ("shield", "accent")
            else:
                continue
            kinds.setdefault(kind, []).append(link)
        for (text, mark), those in kinds.items():
            yield self._about(those, text), mark, None

    def _remarks(self, link: CoreLink) -> Iterator[Remark]:
        for hold in link.summary.holds:
            fix = fix_for(self._context, link, hold.reason, hold.resource)
            yield hold.text, ("info", "muted"), fix
        for url, project in link.replica.projects.all.items():
            if project.bd_last_message and not link.rows:
                text = self.tr("{project} says: {message}").format(
                    project=link.replica.project_name(url), message=project.bd_last_message
                )
                show = Fix(self.tr("Show"), partial(self._context.go, "projects", url))
                yield text, ("info", "muted"), show
            if project.bd_grants:
                text = self.tr("You let {project} reach beyond the sandbox: {grants}.").format(
                    project=link.replica.project_name(url),
                    grants=listed(map(self._grant_name, project.bd_grants)),
                )
                review = Fix(self.tr("Review"), partial(self._context.go, "projects", url))
                yield text, ("shield", "warning"), review

    def _grant_name(self, grant: str) -> str:
        return {
            "network": self.tr("the network"),
            "account_key": self.tr("your account key"),
            "virtualbox": self.tr("VirtualBox"),
            "containers": self.tr("containers"),
        }.get(grant, grant)

    def _choose_effort(self, value: str) -> None:
        for link in self._fleet.live:
            link.send(partial(presets.apply, preset=Preset(value)), lambda _: self._presets.now())

    def _show_effort(self) -> None:
        found = list(self._presets.results.values())
        in_force = {preset for preset, _ in found}
        preset = next(iter(in_force)) if len(in_force) == 1 else None
        self.effort.set_value(preset.value if preset else "")
        if len(in_force) > 1:
            self.meaning.say(self.tr("The computers differ"))
        elif preset is None:
            self.meaning.say(self.tr("Your own preferences") if found else "")
        else:
            self.meaning.say(presets.describe(preset, found[0][1]) if len(found) == 1 else "")


def _allowed(link: CoreLink) -> int:
    return link.replica.status.bd_cpus_allowed
