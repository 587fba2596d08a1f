"""Lays the editors out in cards, by topic, and shows those that a topic or a search picks.

What the editor says of each preference, and which belong together.
"""

from collections.abc import Iterator

from msgspec import Struct
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from ...actions import presets
from ...text.format import tr
from ...widgets.basic import EmptyState, Label, column
from ...widgets.inputs import Section
from ...widgets.theme import L, M
from ...widgets.tiles import Columns, PresetTiles
from .draft import Draft
from .lists import KeywordTree, Programs
from .rows import Difference, Part, Row, Spec, make_row
from .schedule import Hours


def presence(away: bool) -> list[Spec]:
    """The limits that differ while the volunteer is away."""
    niu = "niu_" if away else ""
    memory = "ram_max_used_idle_pct" if away else "ram_max_used_busy_pct"
    load = tr("Pause when other programs use over")
    return [
        Spec(f"{niu}max_ncpus_pct", tr("Cores")),
        Spec(
            f"{niu}cpu_usage_limit", tr("Let them work"), tr("% of the time"), low=1, suggested=100
        ),
        Spec(memory, tr("Use at most"), tr("% of the memory"), low=1, suggested=100),
        Spec(f"{niu}suspend_cpu_usage", load, tr("% CPU"), low=1, off=tr("Never"), suggested=25),
    ]


def in_use() -> list[Spec]:
    return [
        Spec("run_if_user_active", tr("Compute while I use the computer")),
        Spec("run_gpu_if_user_active", tr("Use the GPU while I use the computer")),
        Spec("idle_time_to_run", tr("I am away after no input for"), tr("minutes")),
    ]


def making_way() -> list[Spec]:
    return [
        Spec(
            "bd_pause_for_full_screen",
            tr("Pause while a program fills the screen"),
            help=tr("Such as a game or a film."),
            probe="full_screen",
        ),
        Spec(
            "bd_yield_cores",
            tr("Give up cores that other programs need"),
            help=tr("One at a time, before everything pauses."),
        ),
    ]


def heat() -> list[Spec]:
    slowed, none = tr("Tasks are slowed to hold it."), tr("No limit")
    return [
        *(
            Spec(
                f"bd_{chip}_max_temperature",
                title,
                "°C",
                slowed,
                40,
                1,
                none,
                80,
                f"{chip}_temperature",
            )
            for chip, title in (
                ("cpu", tr("Keep the processor below")),
                ("gpu", tr("Keep the GPU below")),
            )
        ),
        Spec(
            "bd_gpu_usage_limit",
            tr("Share of the time that the GPU works"),
            "%",
            low=1,
            suggested=100,
        ),
    ]


def power() -> list[Spec]:
    return [
        Spec("run_on_batteries", tr("Compute on battery power")),
        Spec(
            "bd_battery_min_pct",
            tr("On battery, pause below a charge of"),
            "%",
            low=1,
            off=tr("Never"),
            suggested=20,
            probe="battery",
        ),
        Spec(
            "bd_keep_awake",
            tr("Keep the computer awake while tasks run"),
            help=tr("The display may still sleep. Never on battery."),
            probe="keep_awake",
        ),
        Spec(
            "suspend_if_no_recent_input",
            tr("Pause after no input for"),
            tr("minutes"),
            tr("Lets the computer go to sleep."),
            low=1,
            off=tr("Never"),
            suggested=60,
            probe="idle",
        ),
    ]


def disk() -> list[Spec]:
    none, tightest = tr("No limit"), tr("The tightest of these three limits applies.")
    return [
        Spec("disk_min_free_gb", tr("Leave free at least"), tr("GB"), tightest),
        Spec("disk_max_used_gb", tr("Use at most"), tr("GB"), low=0.1, off=none, suggested=50),
        Spec(
            "disk_max_used_pct", tr("Use at most this share of the disk"), "%", "", 1, 1, none, 90
        ),
    ]


def network() -> list[Spec]:
    none, rate = tr("No limit"), tr("KB/s")
    both = tr("Uploads and downloads together.")
    return [
        Spec("max_bytes_sec_down", tr("Download no faster than"), rate, "", 1, 1024, none, 1000),
        Spec("max_bytes_sec_up", tr("Upload no faster than"), rate, "", 1, 1024, none, 200),
        Spec("daily_xfer_limit_mb", tr("Transfer quota"), tr("MB"), both, 1, 1, none, 10_000),
        Spec(
            "daily_xfer_period_days",
            tr("The quota covers the last"),
            tr("days"),
            low=1,
            suggested=30,
        ),
        Spec(
            "bd_use_metered_network",
            tr("Use metered networks"),
            help=tr("Such as a phone's hotspot."),
            probe="metered",
        ),
    ]


def work_in_hand() -> list[Spec]:
    return [
        Spec(
            "work_buf_min_days",
            tr("Keep work for at least"),
            tr("days"),
            tr("Raise it if the computer is often offline."),
        ),
        Spec("work_buf_additional_days", tr("When fetching, take up to another"), tr("days")),
    ]


def tasks() -> list[Spec]:
    minutes, seconds = tr("minutes"), tr("seconds")
    switch = tr("Switch between tasks every")
    return [
        Spec("cpu_scheduling_period_minutes", switch, minutes, low=1, suggested=60),
        Spec("disk_interval", tr("Let tasks save their work at most every"), seconds),
        Spec(
            "leave_apps_in_memory",
            tr("Keep paused tasks in memory"),
            help=tr("Otherwise a pause loses the work done since the last checkpoint."),
        ),
        Spec("vm_max_used_pct", tr("Use at most this share of the swap space"), "%", low=1),
        Spec(
            "dont_verify_images",
            tr("Accept pictures that were altered on the way"),
            help=tr(
                "Only if your provider shrinks JPEG and PNG files. Programs are still checked."
            ),
        ),
        Spec("bd_load_grace_seconds", tr("Ignore other programs' load for its first"), seconds),
    ]


def topics() -> dict[str, str]:
    return {
        "effort": tr("Effort"),
        "schedule": tr("Schedule"),
        "power": tr("Power"),
        "limits": tr("Disk and network"),
        "science": tr("Science"),
        "expert": tr("Expert"),
    }


class _Card(Struct, frozen=True):
    topic: str
    section: Section
    parts: tuple[Part, ...]


class _Presets(Part):
    def __init__(self, draft: Draft) -> None:
        super().__init__(["preset"], " ".join((tr("Presets"), *map(presets.name, presets.Preset))))
        self.tiles = PresetTiles()
        self.tiles.chosen.connect(draft.choose)
        self.setLayout(column(self.tiles))
        draft.changed.connect(
            lambda: self.tiles.present(
                presets.recognise(draft.prefs, draft.layers), draft.layers.host.p_ncpus
            )
        )


class Sheets(QWidget):
    """Its hundreds of widgets are made a card at a time, so that the window stays responsive."""

    finished = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._cards: list[_Card] = []
        self.rows: dict[str, Row] = {}
        self.previews = {away: Label(role="strong") for away in (False, True)}
        self.nothing = EmptyState("search", tr("No preference matches"))
        self._layout = column(self.nothing, None, gap=L)
        self._layout.setContentsMargins(0, 0, 0, M)
        self.setLayout(self._layout)
        self.complete = False
        self._to_add = self._parts()
        QTimer.singleShot(0, self, self._add_next)

    def _add_next(self) -> None:
        if part := next(self._to_add, None):
            self._layout.insertWidget(self._layout.indexOf(self.nothing), part)
            QTimer.singleShot(0, self, self._add_next)
        else:
            self.complete = True
            self.finished.emit()

    def _parts(self) -> Iterator[QWidget]:
        draft, card, rows = self._draft, self._card, self._rows
        effort = _Presets(draft)
        self.presets = effort.tiles
        yield card("effort", tr("How hard to work"), effort)
        sides = []
        for away, title in ((False, tr("While I use it")), (True, tr("While I am away"))):
            sides.append(card("effort", title, *rows(presence(away), stacked=True)))
            sides[-1].body.insertWidget(1, self.previews[away])
            sides[-1].body.addStretch(1)
        self._sides = Columns(14, sides, gap=L)
        yield self._sides
        yield card("effort", tr("In use or away"), *rows(in_use()))
        yield card("effort", tr("Other programs"), *rows(making_way()))
        self.programs = Programs(draft)
        yield card("effort", tr("Pause while one of these runs"), self.programs)
        self.computing, self.network = Hours(draft, False), Hours(draft, True)
        yield card("schedule", tr("Hours for computing"), self.computing)
        yield card("schedule", tr("Hours for the network"), self.network)
        yield card("power", tr("Heat"), *rows(heat()))
        yield card("power", tr("Battery and sleep"), *rows(power()))
        yield card("limits", tr("Disk"), *rows(disk()))
        yield card("limits", tr("Network"), *rows(network()))
        self.keywords = KeywordTree(draft)
        yield card("science", tr("Science that you want, or do not"), self.keywords)
        yield card("expert", tr("Work in hand"), *rows(work_in_hand()))
        yield card("expert", tr("Tasks"), *rows(tasks()))

    def _rows(self, specs: list[Spec], stacked: bool = False) -> list[Row]:
        self.rows |= {spec.tag: make_row(spec, self._draft, stacked) for spec in specs}
        return [self.rows[spec.tag] for spec in specs]

    def _card(self, topic: str, title: str, *parts: Part) -> Section:
        section = Section(title, *parts)
        if not isinstance(parts[0], Row | _Presets):
            section.body.insertWidget(1, Difference(self._draft, parts[0].tags))
        self._cards.append(_Card(topic, section, parts))
        return section

    def locate(self, tag: str) -> tuple[str, Part] | None:
        places = ((card.topic, part) for card in self._cards for part in card.parts)
        return next((place for place in places if tag in place[1].tags), None)

    def pick(self, topic: str, words: list[str]) -> None:
        """A search looks through every topic."""
        if not self.complete:
            return
        shown = []
        for card in self._cards:
            title = card.section.title.text().casefold()
            found = [p for p in card.parts if all(w in p.words or w in title for w in words)]
            for part in card.parts:
                part.setVisible(part in found)
            shown.append(bool(found) and (bool(words) or card.topic == topic))
            card.section.setVisible(shown[-1])
        self._sides.setVisible(any(not side.isHidden() for side in self._sides.parts))
        self.nothing.setVisible(not any(shown))
