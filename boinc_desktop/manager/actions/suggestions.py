"""The cards that Home suggests until they are used or dismissed.

They are never saved, since they hold account keys and passwords.
"""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from ..context import Context
from ..launch_options import Invitation
from ..text.format import tr
from .desktop import open_web_page


class Suggestion(Struct, frozen=True):
    title: str
    text: str
    actions: tuple[tuple[str, Callable[[], object]], ...]
    stays: bool = False  # even after one of its actions is used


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
        """Suggest the web page on which a new account is completed.

        Its address holds the account key, so the project's HTTPS address is used if there is one.
        """
        base = rpc_url if rpc_url.startswith("https://") else url
        page = f"{base.rstrip('/')}/account_finish.php?{urlencode({'auth': key})}"
        self._add(
            Suggestion(
                tr("Your account at {project} is ready").format(project=name),
                tr("If you like, add your country or join a team on its web site."),
                ((tr("Finish setting up"), partial(open_web_page, page)),),
            )
        )

    def invite(self, invitation: Invitation) -> None:
        """Suggest the demo's second project and its account manager."""
        self.invitation, add = invitation, self._context.add_project
        text = tr(
            "It has a second project and an account manager. "
            "Sign in to either as {email}, with the password “{password}”."
        )
        self._add(
            Suggestion(
                tr("This is a demo, all on this computer"),
                text.format(email=invitation.email, password=invitation.password),
                (
                    (tr("Add the project"), partial(add, invitation.project)),
                    (tr("Use the account manager"), partial(add, invitation.manager)),
                ),
                stays=True,
            )
        )

    def _add(self, suggestion: Suggestion) -> None:
        self.all.append(suggestion)
        self.changed.emit()


def suggestions(context: Context) -> Suggestions:
    """The context's one `Suggestions`, which is made on first use."""
    return context.findChild(Suggestions) or Suggestions(context)
