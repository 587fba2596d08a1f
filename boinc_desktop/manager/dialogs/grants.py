"""The dialog for a project's grants: what its apps may do beyond the sandbox."""

from collections.abc import Collection

from PySide6.QtWidgets import QWidget

from ...model.launch import Grant
from ..connection.link import CoreLink
from ..text.format import tr
from ..text.translation import translated
from ..widgets.basic import Label
from ..widgets.inputs import FormRow, Switch
from .base import Dialog


def grant_title(grant: Grant) -> str:
    return {
        Grant.NETWORK: tr("Network"),
        Grant.ACCOUNT_KEY: tr("Account key"),
        Grant.VIRTUALBOX: tr("VirtualBox"),
        Grant.CONTAINERS: tr("Docker or Podman"),
    }[grant]


def grant_titles(names: Collection[str]) -> list[str]:
    """The titles of these grants. One that only a newer client has keeps its name."""
    known = {grant.value: grant_title(grant) for grant in Grant}
    return [known[name] for name in known if name in names] + sorted(set(names) - known.keys())


class GrantsDialog(Dialog):
    """The grants in `offered` start switched on. Nothing is granted until it is saved."""

    def __init__(
        self, parent: QWidget, link: CoreLink, url: str, offered: Collection[str] = ()
    ) -> None:
        title = tr("Permissions of {project}").format(project=link.replica.project_name(url))
        super().__init__(parent, link, title, lines=30)
        project = link.replica.projects.all.get(url)
        granted = set(project.bd_grants if project else ())
        self.intro = Label(_sandbox_text(link.replica.status.bd_isolation), "muted")
        self.body.addWidget(self.intro)
        self.switches: dict[str, Switch] = {}
        for grant in Grant:
            name, title, risk = grant.value, grant_title(grant), translated(grant.opens)
            self.switches[name] = switch = Switch(title)
            switch.setChecked(name in granted or name in offered)
            switch.setAccessibleDescription(risk)
            self.body.addWidget(FormRow(title, switch, help=risk))
        self.body.addWidget(Label(tr("A change applies from each task's next start."), "muted"))
        self.save.clicked.connect(lambda: self._save(url, granted - self.switches.keys()))

    def _save(self, url: str, unknown: set[str]) -> None:
        chosen = unknown | {name for name, switch in self.switches.items() if switch.isChecked()}
        self.submit(lambda core: core.set_grants(url, chosen))


def _sandbox_text(isolation: str) -> str:
    """What this computer's kind of sandbox keeps from apps."""
    if isolation == "none":
        return tr(
            "This computer has no sandbox, so apps can use the network and your files "
            "whatever you choose here."
        )
    if isolation == "token":
        return tr(
            "Apps run in a sandbox, away from your files. On this computer they can use the "
            "network whatever you choose here."
        )
    return tr(
        "Apps run in a sandbox, away from your files and the network. "
        "Allow more only to a project that you trust and that needs it."
    )
