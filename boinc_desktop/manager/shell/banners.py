"""The banners above every page, for a lost connection or a failed command, and the toast."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ..connection.link import CoreLink
from ..connection.saved import RemoteLink
from ..connection.status import ConnectionProblem
from ..context import Context
from ..text.format import tr
from ..text.subjects import computer_names
from ..text.translation import named
from ..widgets.basic import Button, Callout, Label, column
from ..widgets.theme import XL, M

_TOAST_SECONDS = 3
_MOST_REFUSALS = 3  # with different texts


def remedy_for(link: CoreLink) -> str:
    """The text of the button that `apply_remedy` stands behind."""
    problem = link.problem
    if problem is ConnectionProblem.PASSWORD and isinstance(link, RemoteLink):
        return tr("Enter the password…")
    if problem and problem.needs_pairing and isinstance(link, RemoteLink):
        return tr("Pair again…")
    if link.can_start and problem not in (ConnectionProblem.HUNG, ConnectionProblem.NOT_ADMITTED):
        return tr("Start computing")
    return tr("Reconnect")


def apply_remedy(context: Context, parent: QWidget, link: CoreLink) -> None:
    """Ask for a password or a code if the computer wants one, and otherwise try again."""
    pairing = bool(link.problem and link.problem.needs_pairing)
    if isinstance(link, RemoteLink) and (pairing or link.problem is ConnectionProblem.PASSWORD):
        from ..dialogs.computer import ComputerDialog

        ComputerDialog(context, parent, link, pair_again=pairing).open()
    else:
        link.reconnect()


class Banners(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fleet = context, context.fleet
        self._dismissed: set[CoreLink] = set()  # of several, until each is connected again
        self._refusals: dict[str, list[CoreLink]] = {}  # by their text
        self._shown = self._fleet.choice, self._fleet.live
        self.outage = Callout("", self.tr("Reconnect"))
        self.outage.button.clicked.connect(self._on_outage_button)
        self.dismiss: Button | None = None  # made when first needed
        self.refusal = Callout(self.tr("That did not work"), self.tr("Dismiss"))
        self.refusal.button.clicked.connect(self._clear_refusals)
        self.setLayout(column(self.outage, self.refusal))
        self.setContentsMargins(XL, M, XL, M)
        self._fleet.changed.connect(self._fleet_changed)
        self._fleet.overview_toggled.connect(self._show)
        self._fleet.refused.connect(self._refused)
        self.hide()
        QTimer.singleShot(0, self, self._show)  # a link may have failed before this existed

    def _fleet_changed(self) -> None:
        fleet, before = self._fleet, self._shown
        self._shown = fleet.choice, fleet.live
        # Among many computers some connection is always changing, which must hide no refusal.
        if fleet.choice != before[0] or (fleet.live != before[1] and not fleet.several):
            self._refusals = {}
        self._dismissed = {link for link in self._dismissed if not link.connected}
        self._show()

    def _show(self) -> None:
        failing = [link for link in self._fleet.shown if link.problem]
        several = self._fleet.several
        if several and (self._fleet.overview_shown or self._dismissed.issuperset(failing)):
            failing = []
        if failing and several:
            title = self.tr("%n computer(s) not connected", "", len(failing))
            self._show_outage(named(title, computer_names(failing)), "", self.tr("Show"))
        elif failing:
            (link,) = failing
            self._show_outage(link.summary.headline, link.problem_text, remedy_for(link))
        self.outage.setVisible(bool(failing))
        lines = [
            named(computer_names(links), text) if len(self._fleet.links) > 1 else text
            for text, links in list(self._refusals.items())[-_MOST_REFUSALS:]
        ]
        self.refusal.text.set_text("\n".join(lines))
        self.refusal.setVisible(bool(lines))
        self.setVisible(bool(lines or failing))

    def _show_outage(self, title: str, text: str, action: str) -> None:
        self.outage.title.set_text(title)
        self.outage.text.set_text(text)
        self.outage.button.set_text(action)
        if self._fleet.several and not self.dismiss and (layout := self.outage.layout()):
            self.dismiss = Button.icon_only(self.tr("Dismiss"), "cross", "quiet")
            self.dismiss.clicked.connect(self._dismiss_outage)
            layout.addWidget(self.dismiss)
        if self.dismiss:
            self.dismiss.setVisible(self._fleet.several)

    def _dismiss_outage(self) -> None:
        self._dismissed = {link for link in self._fleet.links if link.problem}
        self._show()

    def _on_outage_button(self) -> None:
        if link := self._fleet.chosen:
            apply_remedy(self._context, self.window(), link)
        else:
            self._context.go("computers")

    def _refused(self, link: CoreLink, text: str) -> None:
        links = self._refusals.pop(text, [])
        if not self._fleet.several:
            self._refusals = {}
        self._refusals[text] = links if link in links else [*links, link]
        self._show()

    def _clear_refusals(self) -> None:
        self._refusals = {}
        self._show()


class Toast(Label):
    """A short confirmation that floats over the foot of the window for a moment."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(wrap=False)
        self._over = parent
        self.setParent(parent)
        self.setObjectName("toast")
        self._timer = QTimer(self, singleShot=True, interval=_TOAST_SECONDS * 1000)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def show_text(self, text: str) -> None:
        self.set_text(text)
        self.adjustSize()
        over = self._over
        self.move(max((over.width() - self.width()) // 2, 0), over.height() - self.height() - XL)
        self.raise_()
        self._timer.start()
