"""The dialog for a project's grants: what its apps may do beyond the sandbox."""

from collections.abc import Collection

from PySide6.QtWidgets import QWidget

from ..connection.link import CoreLink
from ..text.format import tr
from ..widgets.basic import Label
from ..widgets.inputs import FormRow, Switch
from .base import Dialog


def grant_texts() -> dict[str, tuple[str, str]]:
    """By grant, its title and the risk of giving it."""
    return {
        "network": (
            tr("Network"),
            tr(
                "Its apps can reach the internet, other devices on your network "
                "and services on this computer."
            ),
        ),
        "account_key": (
            tr("Account key"),
            tr("Its apps get your key, which gives full control of your account at this project."),
        ),
        "virtualbox": (
            tr("VirtualBox"),
            tr(
                "Its VirtualBox tasks run with no sandbox. They can use the network and every file "
                "open to the user they run as, which may be you."
            ),
        ),
        "containers": (
            tr("Docker or Podman"),
            tr(
                "Its container tasks run with no sandbox, with the same reach. "
                "Whoever may use Docker can usually take over the whole computer."
            ),
        ),
    }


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
        for name, (title, risk) in grant_texts().items():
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
