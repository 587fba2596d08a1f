"""The wizard's steps before the account: the welcome, the sciences, the catalogue and an address.

BOINC's counterpart is `clientgui/ProjectInfoPage.cpp`.
"""

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from ...control.client import Client
from ...control.state import full_state
from ...host.catalogue import Catalogue, Listed, ListedProject, named
from ...model.launch import Grant
from ..dialogs.account_form import Field
from ..text.format import tr
from ..text.translation import catalogued
from ..widgets.basic import Glyph, Label, column, plain_tooltip, row
from ..widgets.inputs import Chips, Search
from ..widgets.theme import L, M
from ..widgets.tiles import Columns, Tile


class ComputerFacts(Struct, frozen=True):
    """What the wizard needs to know of a computer to tell which projects it can run."""

    cores: int = 1
    platforms: tuple[str, ...] = ()
    gpus: frozenset[str] = frozenset()
    attached: tuple[str, ...] = ()
    init_url: str = ""  # of the project that an installer named in project_init.xml

    def runs(self, project: ListedProject) -> bool:
        return bool(project.means_on(self.platforms) & {"CPU", *self.gpus})


def read_computer_facts(core: Client) -> ComputerFacts:
    """Read those facts from a core. It blocks."""
    state = full_state(core)
    host = state.host
    gpus = frozenset(host.coprocs.by_type() if host.coprocs else ())
    init = core.call("get_project_init_status").find("get_project_init_status")
    return ComputerFacts(
        host.p_ncpus,
        state.platforms,
        gpus,
        tuple(p.master_url for p in state.projects),
        init.text_of("url") if init else "",
    )


def _areas() -> dict[int, tuple[str, str]]:
    """The sciences on offer: by BOINC keyword id, a name and an icon."""
    return {
        9: (tr("Biology and medicine"), "area-life"),
        1: (tr("Astronomy"), "area-space"),
        6: (tr("Physics"), "area-physics"),
        29: (tr("Earth and climate"), "area-earth"),
        15: (tr("Mathematics"), "area-maths"),
    }


class Step(QWidget):
    """One page of the wizard. The wizard shows its `title` and `text` above it."""

    changed = Signal()
    picked = Signal(Listed)  # an account manager

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.title, self.text = title, text


class Welcome(Step):
    def __init__(self, first_run: bool) -> None:
        about = tr(
            "Scientists need more computing than they can buy, and BOINC lets you give them "
            "yours. This computer works on their tasks when it has power to spare, and you can "
            "pause it at any time."
        )
        if first_run:
            super().__init__(tr("Put this computer to work for science"), about)
        else:
            super().__init__(tr("Add a project"), tr("Projects share the computer between them."))
        self.science = Tile(
            tr("Choose by science"), tr("Say what you care about, and get its projects."), "flask"
        )
        self.projects = Tile(
            tr("Choose projects"), tr("Browse the catalogue and tick those you like."), "search"
        )
        self.account = Tile(
            tr("I have an account or account manager"),
            tr("Sign in, or enter any project's address."),
            "account",
        )
        self.existing = Tile(tr("BOINC is already on this computer"), icon="computers")
        ways = (self.existing, self.science, self.projects, self.account)
        self.setLayout(column(*ways, _how_it_works() if first_run else None, gap=M))
        self.existing.hide()


def _how_it_works() -> QBoxLayout:
    points = (
        ("preferences", tr("You decide how hard it works, and when.")),
        ("pause", tr("Tasks give way to your own programs.")),
        ("statistics", tr("Results go back to the scientists, and you see what you have given.")),
    )
    lines = [(Glyph(icon, "accent"), Label(text, "muted")) for icon, text in points]
    rows = (row(glyph, label, gap=M, grow=label) for glyph, label in lines)
    return column(*rows, None, gap=M, margin=M)


class Sciences(Step):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(tr("What do you want to help with?"), tr("Choose one or several."))
        self._catalogue = catalogue
        self._suited: dict[int, list[ListedProject]] = {}
        self.tiles = {key: Tile(name, "", icon, True) for key, (name, icon) in _areas().items()}
        for tile in self.tiles.values():
            tile.toggled.connect(self.changed)
        layout = column(Columns(18, list(self.tiles.values())), gap=L)
        for manager in named(catalogue.managers, "Science United"):
            text = tr("An account manager that picks projects for the sciences that you name.")
            tile = Tile(tr("Let Science United choose"), text, "account")
            tile.clicked.connect(lambda _=False, manager=manager: self.picked.emit(manager))
            layout.addWidget(tile)
        layout.addStretch(1)
        self.setLayout(layout)

    def set_computer(self, computer: ComputerFacts, joined: set[int]) -> None:
        """Count each science's projects that the computer can run and has not joined."""
        for key, tile in self.tiles.items():
            self._suited[key] = suited = [
                project
                for project in self._catalogue.projects_under(key)
                if computer.runs(project) and project.id not in joined
            ]
            tile.setEnabled(bool(suited))
            count = self.tr("%n project(s) for this computer", "", len(suited))
            tile.set_description(count if suited else tr("Nothing new for this computer"))

    @property
    def chosen(self) -> list[Listed]:
        ticked = (key for key in self._suited if self.tiles[key].isChecked())
        return list({p.id: p for key in ticked for p in self._suited[key]}.values())


class Projects(Step):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(tr("Choose projects"), "")
        self._catalogue = catalogue
        self._order = list(catalogue.projects)
        self.search = Search(tr("Search the projects"))
        self.search.textChanged.connect(self._filter)
        names = {str(key): name for key, (name, _) in _areas().items()}
        self.areas = Chips(tr("Science"), {"": tr("All"), **names})
        self.areas.changed.connect(self._filter)
        self.tiles = {
            p.id: Tile(p.name, catalogued(p.blurb), checkable=True) for p in catalogue.projects
        }
        for tile in self.tiles.values():
            tile.toggled.connect(self.changed)
        self._cards = Columns(16)
        self._none = Label(tr("No project matches. Go back to enter an address."), "muted")
        self.setLayout(column(self.areas, self._cards, self._none, None, gap=M))
        self._filter()

    def set_computer(self, computer: ComputerFacts, joined: set[int]) -> None:
        """Label each project for the computer, and put those that it can run first."""
        for project in self._catalogue.projects:
            tile, remarks = self.tiles[project.id], _remarks(project, computer)
            tile.setEnabled(project.id not in joined)
            remarks = [tr("Already added")] if project.id in joined else remarks
            tile.note.set_text(f"{catalogued(project.institution)}\n{' · '.join(remarks)}")
            tile.setToolTip(plain_tooltip(project.site))
            tile.setAccessibleDescription(f"{catalogued(project.blurb)} {tile.note.text()}")
        self._order.sort(key=lambda p: (p.id in joined, not computer.runs(p), p.name.casefold()))
        self._filter()

    @property
    def chosen(self) -> list[Listed]:
        return [project for project in self._order if self.tiles[project.id].isChecked()]

    def _filter(self) -> None:
        area = self.areas.value
        within = self._catalogue.projects_under(int(area)) if area else self._order
        names = {keyword.id: keyword.name for keyword in self._catalogue.keywords}

        def matches(p: ListedProject) -> bool:
            keywords = (names.get(keyword, "") for keyword in p.keywords)
            about = (p.blurb, p.subject, p.institution, *keywords)
            text = " ".join((p.name, p.url, *about, *map(catalogued, about)))
            return p in within and all(word in text.casefold() for word in self.search.words)

        shown = [self.tiles[project.id] for project in self._order if matches(project)]
        self._cards.set_widgets(shown)
        for before, tile in zip([self.areas, *shown], shown, strict=False):
            self.setTabOrder(before, tile)
        self._none.setVisible(not shown)


def _remarks(project: ListedProject, computer: ComputerFacts) -> list[str]:
    """Short remarks on whether and how a project runs on the computer."""
    means, needs = project.means_on(computer.platforms), project.needs_on(computer.platforms)
    runs = computer.runs(project)
    remarks = {
        tr("Runs on this computer"): runs,
        tr("Uses your GPU"): means & computer.gpus,
        tr("No app for this computer"): not means,
        tr("Needs another GPU"): means and not runs and not needs,
        tr("Some tasks need VirtualBox") if runs else tr("Needs VirtualBox"): (
            Grant.VIRTUALBOX in needs
        ),
        tr("Some tasks need containers") if runs else tr("Needs containers"): (
            Grant.CONTAINERS in needs
        ),
    }
    return [text for text, applies in remarks.items() if applies]


class Address(Step):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(tr("Where is your account?"), "")
        self.field = Field(tr("Web address of a project or an account manager"))
        self.field.edit.setPlaceholderText("example.org/project")
        self.field.edit.textChanged.connect(self.changed)
        self.tiles = {
            each.name: Tile(each.name, catalogued(each.blurb)) for each in catalogue.managers
        }
        for each in catalogue.managers:
            self.tiles[each.name].clicked.connect(lambda _=False, m=each: self.picked.emit(m))
        self.projects = Tile(tr("At a project in the catalogue"), icon="search")
        managers = column(
            Label(tr("Account managers"), "caption"), Columns(10, list(self.tiles.values()))
        )
        self.setLayout(column(self.field, managers, self.projects, None, gap=L))
