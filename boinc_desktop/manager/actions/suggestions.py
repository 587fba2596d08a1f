"""What Home suggests until it is taken up or dismissed. None is saved: they hold secrets."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from ..context import Context
from ..launch_options import Invitation
from ..text.format import tr
from .desktop import visit


class Suggestion(Struct, frozen=True):
    title: str
    text: str
    actions: tuple[tuple[str, Callable[[], object]], ...]
    lasting: bool = False  # it stays after an action


class Suggestions(QObject):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.all: list[Suggestion] = []
        self.invitation: Invitation | None = None

    def drop(self, suggestion: Suggestion) -> None:
        self.all = [each for each in self.all if each is not suggestion]
        self.changed.emit()

    def finish_setup(self, name: str, url: str, rpc_url: str, key: str) -> None:
        """The page takes the account's key, so the project's encrypted address is preferred."""
        base = rpc_url if rpc_url.startswith("https://") else url
        page = f"{base.rstrip('/')}/account_finish.php?{urlencode({'auth': key})}"
        self._add(
            Suggestion(
                tr("Your account at {project} is ready").format(project=name),
                tr("If you like, add your country or join a team on its web site."),
                ((tr("Finish setting up"), partial(visit, page)),),
            )
        )

    def invite(self, invitation: Invitation) -> None:
        self.invitation, add = invitation, self._context.add_project
        text = tr(
            "It has a second project and an account manager. "
            "Sign in to either as {email}, with the password {password}"
        )
        self._add(
            Suggestion(
                tr("This is a demo, all on this computer"),
                text.format(email=invitation.email, password=invitation.password),
                (
                    (tr("Add the project"), partial(add, invitation.project)),
                    (tr("Use the account manager"), partial(add, invitation.manager)),
                ),
                lasting=True,
            )
        )

    def _add(self, suggestion: Suggestion) -> None:
        self.all.append(suggestion)
        self.changed.emit()


def suggestions(context: Context) -> Suggestions:
    return context.findChild(Suggestions) or Suggestions(context)
