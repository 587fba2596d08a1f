"""The banners above every page, for a lost connection or a failed command, and the toast."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ..connection.link import CoreLink
from ..connection.saved import RemoteLink
from ..connection.status import ConnectionProblem
from ..context import Context
from ..text.translation import listed
from ..widgets.basic import Callout, Label, column
from ..widgets.theme import XL, M

_TOAST_SECONDS = 3


class Banners(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fleet = context, context.fleet
        self.outage = Callout("", self.tr("Reconnect"))
        self.outage.button.clicked.connect(self._on_outage_button)
        self.refusal = Callout(self.tr("That did not work"), self.tr("Dismiss"))
        self.refusal.button.clicked.connect(lambda: self._show_refusal(""))
        self.setLayout(column(self.outage, self.refusal))
        self.setContentsMargins(XL, M, XL, M)
        self._fleet.changed.connect(self._show_state)
        self._fleet.refused.connect(self._refused)
        self.hide()
        QTimer.singleShot(0, self, self._show_state)  # a link may have failed before this existed

    def _failing_links(self) -> list[CoreLink]:
        return [link for link in self._fleet.shown if link.problem]

    def _show_state(self) -> None:
        failing = self._failing_links()
        if failing and self._fleet.several:
            title = self.tr("%n computer(s) not connected", "", len(failing))
            text, action = listed(link.name for link in failing), self.tr("Show")
        elif failing:
            (link,) = failing
            title, text, action = link.summary.headline, link.problem_text, self.tr("Reconnect")
            if link.problem is ConnectionProblem.PASSWORD and isinstance(link, RemoteLink):
                action = self.tr("Enter the password…")
            elif link.can_start and link.problem not in (
                ConnectionProblem.HUNG,
                ConnectionProblem.NOT_ADMITTED,
            ):
                action = self.tr("Start computing")
        if failing:
            self.outage.title.set_text(title)
            self.outage.text.set_text(text)
            self.outage.button.set_text(action)
        self.outage.setVisible(bool(failing))
        self._show_refusal("")

    def _on_outage_button(self) -> None:
        """Act on the outage's button: list the computers, ask for a password, or reconnect."""
        link = self._fleet.chosen
        if link is None:
            self._context.go("computers")
        elif link.problem is ConnectionProblem.PASSWORD and isinstance(link, RemoteLink):
            from ..dialogs.computer import ComputerDialog

            ComputerDialog(self._context, self.window(), link).open()
        else:
            link.reconnect()

    def _refused(self, link: CoreLink, text: str) -> None:
        named = self.tr("{computer}: {text}").format(computer=link.name, text=text)
        self._show_refusal(named if len(self._fleet.links) > 1 else text)

    def _show_refusal(self, text: str) -> None:
        self.refusal.text.set_text(text)
        self.refusal.setVisible(bool(text))
        self.setVisible(bool(text or self._failing_links()))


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
