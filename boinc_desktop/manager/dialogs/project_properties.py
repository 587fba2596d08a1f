"""The dialog that lists all that is known of a project (`clientgui/DlgItemProperties.cpp`)."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ...protocol.gui_rpc import ProjectView
from ..actions.desktop import copy
from ..connection.link import CoreLink
from ..context import Context
from ..text.format import credit, date_and_time, duration, moment, number, size, tr
from ..text.status import reason_text
from ..widgets.basic import Button, Label
from ..widgets.theme import L, S
from .base import Dialog


def _facts(project: ProjectView, now: float) -> Iterator[tuple[str, str]]:
    """The properties, each as a name and a value. Empty ones are not shown."""
    profile = project.profile
    flags = {
        tr("Paused"): project.suspended_via_gui,
        tr("No new tasks"): project.dont_request_more_work,
        tr("To be removed when its tasks are finished"): project.detach_when_done,
        tr("Added by the account manager"): project.attached_via_acct_mgr,
        tr("Uses little processor time"): project.non_cpu_intensive,
        tr("Runs your own apps"): project.anonymous_platform,
        tr("Has a message to send"): project.trickle_up_pending,
        tr("Has ended"): project.ended,
    }
    both = tr("{total} in all, {average} a day")
    yield tr("Address"), project.master_url
    yield tr("Account"), profile.user_name
    yield tr("Team"), profile.team_name
    yield tr("Computer ID"), str(profile.hostid or "")
    yield tr("Location"), profile.host_venue or tr("Default")
    yield tr("Folder"), project.project_dir
    yield tr("Flags"), "\n".join(name for name, on in flags.items() if on)
    yield tr("Tasks finished"), number(project.njobs_success)
    yield tr("Tasks failed"), number(project.njobs_error)
    yield tr("Time given"), duration(project.elapsed_time)
    for name, total, average in (
        (tr("Account's credit"), profile.user_total_credit, profile.user_expavg_credit),
        (tr("Computer's credit"), profile.host_total_credit, profile.host_expavg_credit),
    ):
        yield name, both.format(total=credit(total), average=credit(average))
    yield tr("Share"), number(project.resource_share)
    yield tr("Scheduling priority"), number(project.sched_priority + 0.0, 2)
    yield tr("Duration correction"), number(project.duration_correction_factor, 4)
    yield tr("Last contact"), date_and_time(project.last_rpc_time) if project.last_rpc_time else ""
    yield tr("Last message"), project.bd_last_message
    yield (
        tr("Not asking for tasks"),
        reason_text(project.bd_reason, now) if project.bd_reason else "",
    )
    reasons = [
        *((name, tr("Turned off on the project's web site")) for name in project.no_rsc_pref),
        *((name, tr("The project has no app for it")) for name in project.no_rsc_apps),
        *(
            (each.name, tr("Not asking until {time}").format(time=moment(each.value, now)))
            for each in project.rsc_backoff_time
            if each.value > now
        ),
    ]
    for resource, reason in reasons:
        yield tr("{resource} tasks").format(resource=resource), reason


class ProjectProperties(Dialog):
    def __init__(self, parent: QWidget, context: Context, link: CoreLink, project: ProjectView):
        url = project.master_url
        super().__init__(parent, link, link.replica.project_name(url))
        self.facts: list[tuple[str, str]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(L)
        self._grid.setVerticalSpacing(S)
        self._grid.setColumnStretch(1, 1)
        self.body.addLayout(self._grid)
        for name, value in _facts(project, link.now()):
            self._add(name, value)
        self.save.hide()
        self.cancel.setText(tr("Close"))
        self.cancel.setAccessibleName(tr("Close"))
        button = Button(tr("Copy"), "quiet")
        button.clicked.connect(lambda: copy(context, "\n".join(map(": ".join, self.facts))))
        self.buttons.insertWidget(0, button)
        self.load(
            lambda core: sum(
                p.disk_usage for p in core.disk_usage().projects if p.master_url == url
            ),
            lambda used: self._add(tr("Disk space"), size(used)),
        )

    def _add(self, name: str, value: str) -> None:
        if value:
            label, line = Label(), len(self.facts)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self._grid.addWidget(Label(name, "muted", False), line, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(label, line, 1)
            label.set_text(value)
            self.facts.append((name, value))
