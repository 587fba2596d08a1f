"""The wizard's welcome and address steps, and what all its steps share."""

from msgspec import Struct
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from ...control.client import Client
from ...control.state import full_state
from ...host.catalogue import Catalogue, CatalogueEntry, ListedProject
from ...model.launch import Grant, Level
from ..dialogs.account_form import Field
from ..graphics.pictures import Thumbnail
from ..text.format import tr
from ..text.science import Area, Science, choices
from ..text.translation import catalogued
from ..widgets.basic import Glyph, Label, Line, column, panel, row
from ..widgets.theme import XL, XS, L, M, S
from ..widgets.tiles import Columns, Sides, Tile

_BESIDE = 50  # line heights of width, from which the welcome has its pictures beside the choices


class ComputerFacts(Struct, frozen=True):
    """What the wizard needs to know of a computer to tell which projects it can run."""

    cores: int = 1
    platforms: tuple[str, ...] = ()
    gpus: frozenset[str] = frozenset()
    attached: tuple[str, ...] = ()
    init_url: str = ""  # of the project that an installer named in project_init.xml
    sandboxed: bool = True  # a stock client has no grants to ask for
    left_open: frozenset[Grant] = frozenset()  # what its sandbox does not withhold anyway

    def needs(self, project: ListedProject) -> frozenset[Grant]:
        return project.needs_on(self.platforms) - self.left_open if self.sandboxed else frozenset()

    def runs(self, project: ListedProject) -> bool:
        return bool(project.resources_on(self.platforms) & {"CPU", *self.gpus})


def read_computer_facts(core: Client) -> ComputerFacts:
    """Read those facts from a core. It blocks."""
    state = full_state(core)
    host = state.host
    gpus = frozenset(host.coprocs.by_type() if host.coprocs else ())
    init = core.call("get_project_init_status").find("get_project_init_status")
    isolation = core.status().bd_isolation
    return ComputerFacts(
        host.p_ncpus,
        state.platforms,
        gpus,
        tuple(p.master_url for p in state.projects),
        init.text_of("url") if init else "",
        left_open=next(
            (each.leaves_open for each in Level if each.value == isolation), frozenset()
        ),
    )


class Step(QWidget):
    """One page of the wizard. The wizard shows its `title` and `text` above it."""

    changed = Signal()
    picked = Signal(CatalogueEntry)  # an account manager

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.title, self.text = title, text
        self.first_field: QWidget | None = None  # which takes the focus

    def set_computer(self, computer: ComputerFacts, joined: set[int]) -> None:
        """Take what the computer can run, and the ids of the listed projects that it has."""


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
            tr("Choose by science"), tr("Name the sciences, and get their projects."), "flask"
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
        ways = column(self.existing, self.science, self.projects, self.account, gap=M)
        self._names = [Line(name, "caption") for name in choices().values()]
        self._gallery = Columns(1, list(map(_exhibit, choices(), self._names)), S, "rows")
        parts = (ways, _how_it_works()) if first_run else (ways,)
        words = column(None, *parts, None, gap=M)
        self.setLayout(column(Sides(column(self._gallery), words, _BESIDE, (5, 4), XL)))
        self.existing.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The pictures are two rows beside the choices, or a strip without names above them."""
        line = self.fontMetrics().height()
        beside = self.width() >= _BESIDE * line
        self._gallery.set_lines(self.width() / line / 7 if beside else 1)
        self._gallery.setMaximumHeight(self.width() // (2 if beside else 7))
        tall = self.window().height() >= 28 * line  # or they would push the choices out of view
        self._gallery.setVisible(beside or (tall and self.width() >= 30 * line))
        for name in self._names:
            name.setVisible(beside)


def _exhibit(area: Area, name: Line) -> QWidget:
    picture = Thumbnail(3.3, Science(area))
    name.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return panel(column(picture, name, gap=XS, grow=picture))


def _how_it_works() -> QBoxLayout:
    points = (
        ("preferences", tr("You decide how hard it works, and when.")),
        ("pause", tr("Tasks give way to your own programs.")),
        ("statistics", tr("Results go back to the scientists, and you see what you have given.")),
    )
    lines = [(Glyph(icon, "accent"), Label(text, "muted")) for icon, text in points]
    layout = column(*(row(glyph, label, gap=M, grow=label) for glyph, label in lines))
    layout.setContentsMargins(XL, XS, 0, 0)
    return layout


class Address(Step):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(tr("Where is your account?"), "")
        self.field = Field(tr("Web address of a project or an account manager"))
        self.first_field = self.field.edit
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
