"""What can be done to the selected projects."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from ....control.client import Client, ProjectAction
from ....protocol.gui import ProjectView
from ...dialogs.question import Question
from ...task_facts import loss
from ...words import counted, tr
from .standing import Standing


class _Command(Struct, frozen=True):
    title: str
    suits: Callable[[ProjectView], bool]


def _commands() -> dict[ProjectAction, _Command]:
    return {
        "update": _Command(tr("Update"), lambda p: True),
        "suspend": _Command(tr("Suspend"), lambda p: not p.suspended_via_gui),
        "resume": _Command(tr("Resume"), lambda p: p.suspended_via_gui),
        "nomorework": _Command(tr("No new tasks"), lambda p: not p.dont_request_more_work),
        "allowmorework": _Command(
            tr("Allow new tasks"), lambda p: p.dont_request_more_work and not p.detach_when_done
        ),
        "reset": _Command(tr("Reset…"), lambda p: True),
        "detach_when_done": _Command(
            tr("Finish tasks, then remove…"),
            lambda p: not (p.detach_when_done or p.attached_via_acct_mgr),
        ),
        "dont_detach_when_done": _Command(
            tr("Keep the project"), lambda p: p.detach_when_done and not p.attached_via_acct_mgr
        ),
        "detach": _Command(tr("Remove…"), lambda p: not p.attached_via_acct_mgr),
    }


class Commands:
    """Each acts on those of the selected projects that it suits."""

    def __init__(self, owner: QWidget, selected: Callable[[], Sequence[Standing]]) -> None:
        self._owner, self._selected, self._commands = owner, selected, _commands()
        self.actions = {name: QAction(each.title, owner) for name, each in self._commands.items()}
        for name, action in self.actions.items():
            action.triggered.connect(partial(self._begin, name))

    def update(self) -> None:
        selected = self._selected()
        for name, command in self._commands.items():
            self.actions[name].setEnabled(any(command.suits(each.view) for each in selected))
        keep = self.actions["dont_detach_when_done"]
        keep.setVisible(any(each.view.detach_when_done for each in selected))
        managed = any(each.view.attached_via_acct_mgr for each in selected)
        for name in ("detach", "detach_when_done"):
            reason = tr("A project of your account manager is removed there.")
            self.actions[name].setToolTip(reason if managed else "")

    def _begin(self, name: ProjectAction) -> None:
        chosen = [each for each in self._selected() if self._commands[name].suits(each.view)]
        if not chosen:
            return
        count, lost = len(chosen), loss([task for each in chosen for task in each.tasks])
        removal = tr("Remove {project}?"), tr("Remove {count} projects?")
        match name:
            case "detach":
                titles, yes = removal, tr("Remove")
                text = tr("{loss} Your account keeps the credit that it has.")
            case "detach_when_done":
                titles, yes = removal, tr("Finish, then remove")
                text = tr(
                    "No new tasks are taken, and those in hand are finished and reported first."
                )
            case "reset":
                titles, yes = (tr("Reset {project}?"), tr("Reset {count} projects?")), tr("Reset")
                text = tr("{loss} Programs and data are downloaded again.")
            case _:
                _send(name, chosen)
                return
        title = counted(count, titles[0].format(project=chosen[0].name), titles[1])
        destructive = name != "detach_when_done"
        question = Question(self._owner.window(), title, text.format(loss=lost), yes, destructive)
        question.then(lambda: _send(name, chosen))


def _send(name: ProjectAction, chosen: Sequence[Standing]) -> None:
    def work(url: str, core: Client) -> None:
        core.act_on_project(name, url)

    for each in chosen:
        each.link.send(partial(work, each.url))
