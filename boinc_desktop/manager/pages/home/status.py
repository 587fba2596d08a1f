"""The top of Home: the headline with the core meter, Pause, the effort, and why not more runs."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu, QSizePolicy, QWidget

from ....control.extensions import live_readings
from ....protocol.gui_rpc import Reason
from ....protocol.gui_rpc_extensions import LiveReadings
from ...actions.fixes import Fix, fix_for
from ...actions.run_modes import activities
from ...connection.link import CoreLink
from ...connection.poll import Poll
from ...context import Context
from ...text.format import number, sentence
from ...text.status import STATUS_ICONS, combined
from ...text.translation import joined
from ...widgets.basic import Button, Glyph, Label, column, plain_tooltip, row
from ...widgets.effort import EffortChooser
from ...widgets.theme import XL, XS, L, M, color
from ...widgets.tiles import Sides
from .notes import Notes, Remark, about, permissions_fix, sandbox_remarks

_MOST_NOTES = 12
_NARROW = 34  # in a card less wide than this many line heights, the buttons go under the headline
_ICON_LINES = 3


class StatusCard(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fleet = context, context.fleet
        self.setProperty("role", "card")
        self._glyph = Glyph("clock", lines=_ICON_LINES)
        self.meter = CoreMeter()
        self.headline = Label(role="display")
        self.detail = Label(role="muted")
        self.notes = Notes()
        self.activities = computing, *_ = activities(lambda: self._fleet.live, self)
        usual, *others = computing.choices
        self.pause = Button(usual.text(), icon="pause")
        self.pause.clicked.connect(usual.trigger)
        self.resume = Button(computing.resume.text(), "primary", "play")
        self.resume.clicked.connect(computing.resume.trigger)
        menu = QMenu(self)
        menu.addActions([computing.resume, *others, *computing.graceful])
        menu.aboutToShow.connect(computing.name_tasks)
        menu.addSeparator()
        for activity in self.activities:
            activity.add_menu(menu)
        more = Button.icon_only(self.tr("More ways to pause"), "down")
        more.setMenu(menu)
        more.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

        self.effort = EffortChooser(context)
        self._vitals: Poll[LiveReadings] = Poll(
            self, context.fleet, lambda core, _: live_readings(core), 15, ours_only=True
        )
        self._vitals.arrived.connect(self.refresh)

        words = column(None, self.headline, self.detail, None, gap=0)
        lead = row(self._glyph, self.meter, words, gap=L, grow=words)
        buttons = row(self.pause, self.resume, more, gap=XS)
        buttons.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._top = top = row(lead, buttons, gap=M, grow=lead)
        lower = Sides(column(self.effort, None), column(self.notes, None), 48, (2, 3), XL)
        self.setLayout(column(top, lower, gap=M, margin=L))

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow, direction = (
            self.width() < _NARROW * self.fontMetrics().height(),
            QBoxLayout.Direction,
        )
        self._top.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)

    def refresh(self) -> None:
        if not (links := self._fleet.live):
            return
        summary = combined([link.summary for link in links])
        cores = sum(link.replica.status.bd_cpus for link in links)
        working = bool(summary.busy_cores and cores)
        self._glyph.set_icon(*STATUS_ICONS[summary.kind])
        self._glyph.setVisible(not working)
        self.meter.show_cores(summary.busy_cores, cores)
        self.meter.setVisible(working)
        self.headline.set_text(summary.headline)
        detail, heat = summary.detail, " · ".join(self._temperatures())
        if detail and heat:
            detail = (
                joined(detail, sentence(heat))
                if sentence(detail) == detail
                else f"{detail} · {heat}"
            )
        self.detail.set_text(detail or heat)
        for activity in self.activities:
            activity.refresh()
        paused = self.activities[0].paused
        if self.resume.isHidden() == paused or self.pause.isHidden() != paused:
            had_focus = self.pause.hasFocus() or self.resume.hasFocus()
            self.pause.setVisible(not paused)
            self.resume.setVisible(paused)
            if had_focus:
                (self.resume if paused else self.pause).setFocus()
        remarks = [remark for link in links for remark in self._remarks(link)]
        unconfined = [link for link in links if link.replica.status.bd_isolation == "none"]
        self.notes.show_remarks([*remarks[:_MOST_NOTES], *sandbox_remarks(self._fleet, unconfined)])

    def _temperatures(self) -> Iterator[str]:
        readings = self._vitals.results.values()
        for text, degrees in (
            (self.tr("Processor at {number} °C"), [each.cpu_temperature for each in readings]),
            (self.tr("GPU at {number} °C"), [each.gpu_temperature for each in readings]),
        ):
            if any(degrees):
                hottest = number(max(filter(None, degrees)))
                yield text.format(number=hottest).replace(" °", "\N{NO-BREAK SPACE}°")

    def _remarks(self, link: CoreLink) -> Iterator[Remark]:
        for idle in link.summary.idle_reasons:
            reason = idle.reason
            fix = fix_for(self._context, link, reason, idle.resource)
            if reason.offers and (url := _project_waiting(link, reason)):
                fix = permissions_fix(self, link, url, reason.offers)
            yield Remark(about(self._fleet, [link], idle.text), fix)
        for url, project in link.replica.projects.all.items():
            if project.bd_last_message and not link.rows:
                text = self.tr("{project} says: {message}").format(
                    project=link.replica.project_name(url), message=project.bd_last_message
                )
                show = Fix(self.tr("Show"), partial(self._context.go, "projects", url))
                yield Remark(about(self._fleet, [link], text), show)


def _project_waiting(link: CoreLink, reason: Reason) -> str:
    """The URL of the project that waits for grants: the one that the reason names, or a task's."""
    tasks = link.replica.tasks.all.values()
    urls = (t.project_url for t in tasks if t.bd_reason and t.bd_reason.offers == reason.offers)
    return reason.project_url or next(urls, "")


class CoreMeter(QWidget):
    """A processor with a cell for each core, which is filled while that core works."""

    _MOST_CELLS = 64

    def __init__(self) -> None:
        super().__init__()
        self._reading = (0, 0)
        self.setAccessibleName(self.tr("Processor cores"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_cores(self, busy: int, total: int) -> None:
        if (busy, total) != self._reading:
            self._reading = busy, total
            text = self.tr("Working: {busy} of %n core(s)", "", total).format(busy=number(busy))
            self.setAccessibleDescription(text)
            self.setToolTip(plain_tooltip(text))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * (_ICON_LINES * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        (busy, total), side = self._reading, self.width()
        cells = max(1, min(total, self._MOST_CELLS))
        filled = math.ceil(busy * cells / max(total, 1))
        least = max(2, math.ceil(math.sqrt(cells)))
        columns = next((n for n in range(least, least + 3) if cells % n == 0), least)
        across, down, step = min(columns, cells), math.ceil(cells / columns), 0.66 / columns
        rise = min(0.66 / down, 1.5 * step) if down > 1 else step
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(side / 2, side / 2)
            painter.scale(side, side)
            painter.setPen(QPen(color("faint"), 0.035, c=Qt.PenCapStyle.RoundCap))
            for _ in range(4):
                painter.drawLines([QLineF(x, 0.41, x, 0.475) for x in (-0.24, -0.08, 0.08, 0.24)])
                painter.rotate(90)
            painter.setBrush(color("accent_soft"))
            painter.drawRoundedRect(QRectF(-0.4, -0.4, 0.8, 0.8), 0.1, 0.1)
            for index in range(cells):
                y, x = divmod(index, columns)
                corner = (x - across / 2 + 0.14) * step, (y - down / 2 + 0.14) * rise
                tone, fill = ("accent", "accent") if index < filled else ("faint", "surface")
                painter.setPen(QPen(color(tone), 1 / side))
                painter.setBrush(color(fill))
                cell = QRectF(*corner, 0.72 * step, 0.72 * rise)
                painter.drawRoundedRect(cell, step / 8, step / 8)
