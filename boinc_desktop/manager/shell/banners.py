"""What stands above every page when something is wrong, and the toast that floats over it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ..connection.link import CoreLink
from ..connection.saved import RemoteLink
from ..connection.status import ConnectionProblem
from ..context import Context
from ..text.translation import listed
from ..widgets.basic import Callout, Label, column
from ..widgets.theme import XL

_TOAST_SECONDS = 3


class Banners(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._fleet = context, context.fleet
        self.outage = Callout("", self.tr("Reconnect"))
        self.outage.button.clicked.connect(self._mend)
        self.refusal = Callout(self.tr("That did not work"), self.tr("Dismiss"))
        self.refusal.button.clicked.connect(lambda: self._show_refusal(""))
        self.setLayout(column(self.outage, self.refusal))
        self.setContentsMargins(XL, XL, XL, 0)
        self._fleet.changed.connect(self._show_state)
        self._fleet.refused.connect(self._refused)
        self.hide()
        QTimer.singleShot(0, self, self._show_state)  # the trouble may be older than we are

    def _troubled(self) -> list[CoreLink]:
        return [link for link in self._fleet.shown if link.trouble]

    def _show_state(self) -> None:
        troubled = self._troubled()
        if troubled and self._fleet.several:
            title = self.tr("%n computer(s) not connected", "", len(troubled))
            text, action = listed(link.name for link in troubled), self.tr("Show")
        elif troubled:
            (link,) = troubled
            title, text, action = link.summary.headline, link.problem, self.tr("Reconnect")
            if link.trouble is ConnectionProblem.PASSWORD and isinstance(link, RemoteLink):
                action = self.tr("Enter the password…")
            elif link.can_start and link.trouble not in (
                ConnectionProblem.HUNG,
                ConnectionProblem.NOT_ADMITTED,
            ):
                action = self.tr("Start computing")
        if troubled:
            self.outage.title.say(title)
            self.outage.text.say(text)
            self.outage.button.rename(action)
        self.outage.setVisible(bool(troubled))
        self._show_refusal("")

    def _mend(self) -> None:
        link = self._fleet.chosen
        if link is None:
            self._context.go("computers")
        elif link.trouble is ConnectionProblem.PASSWORD and isinstance(link, RemoteLink):
            from ..dialogs.computer import ComputerDialog

            ComputerDialog(self._context, self.window(), link).open()
        else:
            link.reconnect()

    def _refused(self, link: CoreLink, text: str) -> None:
        named = self.tr("{computer}: {text}").format(computer=link.name, text=text)
        self._show_refusal(named if len(self._fleet.links) > 1 else text)

    def _show_refusal(self, text: str) -> None:
        self.refusal.text.say(text)
        self.refusal.setVisible(bool(text))
        self.setVisible(bool(text or self._troubled()))


class Toast(Label):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(wrap=False)
        self._over = parent
        self.setParent(parent)
        self.setObjectName("toast")
        self._timer = QTimer(self, singleShot=True, interval=_TOAST_SECONDS * 1000)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def pop(self, text: str) -> None:
        self.say(text)
        self.adjustSize()
        over = self._over
        self.move(max((over.width() - self.width()) // 2, 0), over.height() - self.height() - XL)
        self.raise_()
        self._timer.start()
