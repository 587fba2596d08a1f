"""The wizard's two ways to choose projects: by science, and from the whole catalogue.

BOINC's counterpart is `clientgui/ProjectInfoPage.cpp`.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...host.catalogue import Catalogue, CatalogueEntry, ListedProject, named
from ...model.launch import Grant
from ..actions.desktop import open_web_page
from ..dialogs.grants import grant_titles
from ..graphics.pictures import Thumbnail
from ..text.format import tr
from ..text.science import Area, Science, choices, science_of_listed, serves
from ..text.translation import catalogued, listed
from ..widgets.basic import Button, Label, Line, column, plain_tooltip
from ..widgets.inputs import Chips, Search
from ..widgets.theme import L, M, S
from ..widgets.tiles import Columns, Tile
from .steps import ComputerFacts, Step

_CARD_LINES = 20


class Fit(IntEnum):
    """How well a project suits the computer. The catalogue lists them in this order."""

    READY = 0
    NEEDS_GRANTS = 1
    UNSUITED = 2
    ADDED = 3


def fit_of(project: ListedProject, computer: ComputerFacts, joined: set[int]) -> Fit:
    if project.id in joined:
        return Fit.ADDED
    hosted = project.resources_on(computer.platforms) & {"virtualbox", "containers"}
    if not (computer.runs(project) or hosted):
        return Fit.UNSUITED
    return Fit.NEEDS_GRANTS if computer.needs(project) else Fit.READY


def _in_order(projects: Sequence[ListedProject]) -> list[ListedProject]:
    areas = list(Area)
    return sorted(
        projects, key=lambda p: (areas.index(science_of_listed(p).area), p.name.casefold())
    )


class ProjectCard(Tile):
    """A project to tick, with its area's picture, what it does and a link to its site."""

    def __init__(self, project: ListedProject) -> None:
        self._project, self.science = project, science_of_listed(project)
        picture = Thumbnail(6, self.science)
        super().__init__(project.name, self.science.blurb, checkable=True, picture=picture)
        self.site = Button(tr("Web site"), "link")
        self.site.setAccessibleName(tr("Web site of {project}").format(project=project.name))
        self.site.setAccessibleDescription(project.site)
        self.site.setToolTip(plain_tooltip(project.site))
        self.site.clicked.connect(partial(open_web_page, project.site))
        institution = Line(role="caption")
        institution.set_text(self.science.institution)
        institution.setAccessibleDescription(self.science.subject)
        self.foot.addWidget(institution, 1)
        self.foot.addWidget(self.site)

    def set_computer(self, computer: ComputerFacts) -> None:
        self.note.set_text(" · ".join(_remarks(self._project, computer)))
        self.setAccessibleDescription(f"{self.science.blurb} {self.note.text()}".strip())


def _remarks(project: ListedProject, computer: ComputerFacts) -> list[str]:
    """Short remarks on whether and how a project runs on the computer."""
    means, needs = project.resources_on(computer.platforms), project.needs_on(computer.platforms)
    needs -= computer.left_open
    if not computer.sandboxed:
        needs &= {Grant.VIRTUALBOX, Grant.CONTAINERS}
    grants = listed(grant_titles([grant.value for grant in needs]))
    remarks = {
        tr("Uses your GPU"): means & computer.gpus,
        tr("No app for this computer"): not means,
        tr("Needs another GPU"): means and fit_of(project, computer, set()) is Fit.UNSUITED,
        tr("May need: {grants}").format(grants=grants): means and needs,
    }
    return [text for text, applies in remarks.items() if applies]


class _Cards(dict[int, ProjectCard]):
    """Cards by project id. They are made one at a time, so that the window never stalls."""

    def __init__(self, step: Step, made: Callable[[ProjectCard], object], more: Callable[[], None]):
        super().__init__()
        self._step, self._made = step, made
        self._timer = QTimer(step, singleShot=True, interval=1)
        self._timer.timeout.connect(more)

    def of(self, projects: Sequence[ListedProject]) -> list[ProjectCard]:
        """The cards that these projects have so far. If any is lacking, `more` is called soon."""
        lacking = [project for project in projects if project.id not in self]
        if lacking:
            card = self[lacking[0].id] = ProjectCard(lacking[0])
            self._made(card)
            card.toggled.connect(self._step.changed)
        if lacking[1:]:
            self._timer.start()
        return [self[project.id] for project in projects if project.id in self]


def _chain_tabs(first: QWidget, cards: Sequence[ProjectCard]) -> None:
    for before, after in pairwise([first, *(part for card in cards for part in (card, card.site))]):
        QWidget.setTabOrder(before, after)


class Sciences(Step):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(tr("What do you want to help with?"), tr("Choose one or several."))
        self._catalogue, self._computer = catalogue, ComputerFacts()
        self._suited: dict[Area, list[ListedProject]] = {}
        self.tiles = {
            area: Tile(name, checkable=True, banner=Thumbnail(3, Science(area)))
            for area, name in choices().items()
        }
        for tile in self.tiles.values():
            tile.toggled.connect(self._show_projects)
        self.cards = _Cards(self, self._set_up, self._show_projects)
        self._heading = Label(
            tr("These are their projects. Untick any that you do not want."), "strong"
        )
        self._list = Columns(_CARD_LINES, fit="width")
        areas = Columns(9, list(self.tiles.values()), S, "rows")
        layout = column(areas, column(self._heading, self._list), gap=L)
        for manager in named(catalogue.managers, "Science United"):
            text = tr("An account manager that chooses projects for the sciences that you name.")
            tile = Tile(tr("Let Science United choose"), text, "account")
            tile.clicked.connect(lambda _=False, manager=manager: self.picked.emit(manager))
            layout.addWidget(tile)
        layout.addStretch(1)
        self.setLayout(layout)
        self._heading.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the pictures low in a small window, so that the projects stay in view."""
        for picture in (tile.findChild(Thumbnail) for tile in self.tiles.values()):
            if picture:
                picture.setMinimumHeight(min(self.width() // 11, self.window().height() // 5))

    def set_computer(self, computer: ComputerFacts, joined: set[int]) -> None:
        """Count each science's projects that the computer can run and has not joined."""
        self._computer = computer
        able = [p for p in self._catalogue.projects if computer.runs(p) and p.id not in joined]
        able = sorted(_in_order(able), key=lambda project: fit_of(project, computer, joined))
        for area, tile in self.tiles.items():
            self._suited[area] = suited = [project for project in able if serves(project, area)]
            tile.setEnabled(bool(suited))
            count = self.tr("%n project(s)", "", len(suited))
            tile.set_description(count if suited else tr("Nothing new for this computer"))
        self._show_projects()

    @property
    def chosen(self) -> list[CatalogueEntry]:
        cards = self.cards
        return [p for p in self._offered() if p.id not in cards or cards[p.id].isChecked()]

    def _offered(self) -> list[ListedProject]:
        ticked = (area for area in self._suited if self.tiles[area].isChecked())
        return list({p.id: p for area in ticked for p in self._suited[area]}.values())

    def _set_up(self, card: ProjectCard) -> None:
        card.set_computer(self._computer)
        card.setChecked(True)

    def _show_projects(self) -> None:
        cards = self.cards.of(self._offered())
        self._list.set_widgets(cards)
        self._heading.setVisible(bool(cards))
        _chain_tabs(list(self.tiles.values())[-1], cards)
        self.changed.emit()


class Projects(Step):
    """The whole catalogue. The wizard shows its `search` beside the title."""

    def __init__(self, catalogue: Catalogue, search: Search) -> None:
        super().__init__(tr("Choose projects"), "")
        self._catalogue, self._computer = catalogue, ComputerFacts()
        self._fits: dict[int, Fit] = {}
        self._order: list[ListedProject] = []  # empty until the computer is known
        self.search = self.first_field = search
        self.search.textChanged.connect(self._filter)
        names = {area.value: name for area, name in choices().items()}
        self.areas = Chips(tr("Science"), {"": tr("All"), **names})
        self.areas.changed.connect(self._filter)
        self.cards = _Cards(self, lambda card: card.set_computer(self._computer), self._filter)
        headings = {
            Fit.READY: tr("Ready to run on this computer"),
            Fit.NEEDS_GRANTS: tr("Some or all of their tasks need your permission"),
            Fit.UNSUITED: tr("Not for this computer"),
            Fit.ADDED: tr("Already added"),
        }
        self.groups = {
            fit: (Label(text, "strong"), Columns(_CARD_LINES, fit="width"))
            for fit, text in headings.items()
        }
        self._none = Label(tr("No project matches. Go back to enter an address."), "muted")
        parts = (part for group in self.groups.values() for part in group)
        self.setLayout(column(self.areas, *parts, self._none, None, gap=M))

    def set_computer(self, computer: ComputerFacts, joined: set[int]) -> None:
        projects, self._computer = self._catalogue.projects, computer
        self._fits = {project.id: fit_of(project, computer, joined) for project in projects}
        self._order = sorted(_in_order(projects), key=lambda project: self._fits[project.id])
        self._filter()

    @property
    def chosen(self) -> list[CatalogueEntry]:
        return [p for p in self._order if p.id in self.cards and self.cards[p.id].isChecked()]

    def showEvent(self, event: QShowEvent) -> None:
        self._filter()

    def _matches(self, project: ListedProject) -> bool:
        if self.areas.value and not serves(project, Area(self.areas.value)):
            return False
        if not (words := self.search.words):
            return True
        keywords = (each.name for each in self._catalogue.keywords if each.id in project.keywords)
        about = (project.blurb, project.subject, project.institution, *keywords)
        text = " ".join((project.name, project.url, *about, *map(catalogued, about))).casefold()
        return all(word in text for word in words)

    def _filter(self) -> None:
        if not self.isVisible():
            return
        matching = list(filter(self._matches, self._order))
        shown = self.cards.of(matching)
        for fit, (heading, grid) in self.groups.items():
            ids = [p.id for p in matching if self._fits[p.id] is fit and p.id in self.cards]
            if (cards := [self.cards[each] for each in ids]) != grid.parts:
                grid.set_widgets(cards)
            for part in (heading, grid):
                part.setVisible(bool(cards))
        for card in self.groups[Fit.ADDED][1].parts:
            card.setEnabled(False)
        _chain_tabs(list(self.areas.buttons.values())[-1], shown)
        self._none.setVisible(bool(self._order) and not matching)
