"""Finds the account managers that have given a computer no project, so that Home can say so."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ....control.client import Client
from ....protocol.account_manager import ManagerInfo
from ...actions.desktop import open_web_page
from ...actions.fixes import Fix
from ...connection.link import CoreLink
from ...connection.poll import Poll
from ...context import Context
from ...text.format import tr
from .notes import Prompt, about


class IdleManagers(QObject):
    changed = Signal()

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page)
        self._context = context
        self._dismissed: set[CoreLink] = set()
        self._poll: Poll[ManagerInfo | None] = Poll(
            page, context.fleet, lambda core, _: core.account_manager(), when=_version
        )
        self._poll.arrived.connect(self.changed)

    def prompts(self) -> list[Prompt]:
        return [
            self._prompt(link, info)
            for link, info in self._poll.results.items()
            if info and not _has_managed_project(link) and link not in self._dismissed
        ]

    def _prompt(self, link: CoreLink, info: ManagerInfo) -> Prompt:
        name = info.acct_mgr_name or info.acct_mgr_url
        title = tr("{manager} has no project for this computer").format(manager=name)
        text = tr("You are signed in. Choose projects on its web site, then synchronise.")
        if link.replica.status.ams_password_error:
            text = tr("It refused your login. Enter it again in Settings.")
        sync = Fix(tr("Synchronise"), partial(self._synchronise, link))
        site = Fix(tr("Open its web site"), partial(open_web_page, info.acct_mgr_url), sync)
        dismiss = partial(self._dismiss, link)
        return Prompt(about(self._context.fleet, [link], title), text, site, dismiss)

    def _dismiss(self, link: CoreLink) -> None:
        self._dismissed.add(link)
        self.changed.emit()

    def _synchronise(self, link: CoreLink) -> None:
        from ....control import joining

        def work(core: Client) -> bool:
            joining.sync_manager(core)
            return any(project.attached_via_acct_mgr for project in core.projects())

        def done(has_project: bool) -> None:
            none = tr("Synchronised. It still has no project for this computer.")
            self._context.toast(tr("Synchronised") if has_project else none)

        self._context.toast(tr("Synchronising…"))
        link.ask(work, done, link.refused.emit)


def _has_managed_project(link: CoreLink) -> bool:
    return any(project.attached_via_acct_mgr for project in link.replica.projects.all.values())


def _version(link: CoreLink) -> int:
    """A value that changes when an account manager is joined or left, since both are logged."""
    return 0 if _has_managed_project(link) else link.replica.message_seqno
