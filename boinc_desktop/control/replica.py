"""A copy of a core's state that says what each update changed."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct, field

from ..protocol.gui_rpc import Changes, ProjectView, StatusView, TaskView, TransferView

K = TypeVar("K")
V = TypeVar("V")

Key = tuple[str, str]  # of a task or a transfer: its project's URL and its name


class ReplicaTable(Struct, Generic[K, V], frozen=True):
    """All rows of one kind, and the keys at which they differ from the replica before."""

    all: Mapping[K, V] = field(default_factory=dict)
    added: tuple[K, ...] = ()
    changed: tuple[K, ...] = ()
    removed: tuple[K, ...] = ()

    def after(self, sent: Mapping[K, V], gone: Iterable[K], complete: bool) -> "ReplicaTable[K, V]":
        old = self.all
        removed = dict.fromkeys(
            k for k in (old if complete else gone) if k in old and k not in sent
        )
        added = tuple(key for key in sent if key not in old)
        changed = tuple(key for key, row in sent.items() if key in old and old[key] != row)
        if not (added or changed or removed):
            return ReplicaTable(old)
        rows = {**old, **sent}
        for key in removed:
            del rows[key]
        return ReplicaTable(rows, added, changed, tuple(removed))


class Replica(Struct, frozen=True):
    """Never modified, so one thread can follow a core while another reads."""

    status: StatusView = StatusView()
    projects: ReplicaTable[str, ProjectView] = ReplicaTable()
    tasks: ReplicaTable[Key, TaskView] = ReplicaTable()
    transfers: ReplicaTable[Key, TransferView] = ReplicaTable()
    message_seqno: int = 0
    notices_revision: int = 0

    def after(self, changes: Changes) -> "Replica":
        return Replica(
            changes.cc_status,
            self.projects.after(
                {project.master_url: project for project in changes.projects},
                (gone.project_url for gone in changes.gone_projects),
                changes.snapshot,
            ),
            self.tasks.after(
                {(task.project_url, task.name): task for task in changes.tasks},
                ((gone.project_url, gone.name) for gone in changes.gone_tasks),
                changes.snapshot,
            ),
            self.transfers.after(
                {(one.project_url, one.name): one for one in changes.transfers},
                ((gone.project_url, gone.name) for gone in changes.gone_transfers),
                changes.snapshot,
            ),
            changes.message_seqno,
            changes.notices_revision,
        )

    def project_name(self, url: str) -> str:
        project = self.projects.all.get(url)
        return (project.profile.project_name if project else "") or url
