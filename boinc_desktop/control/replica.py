"""A copy of a core's state, which also says which rows each update changed."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct, field

from ..protocol.gui_rpc import Changes, ProjectView, StatusView, TaskView, TransferView

K = TypeVar("K")
V = TypeVar("V")

Key = tuple[str, str]  # identifies a task or a transfer: its project's URL and its name


class ReplicaTable(Struct, Generic[K, V], frozen=True):
    """All rows of one kind, and the keys at which they differ from the previous replica's."""

    all: Mapping[K, V] = field(default_factory=dict)
    added: tuple[K, ...] = ()
    changed: tuple[K, ...] = ()
    removed: tuple[K, ...] = ()

    def after(
        self, received: Mapping[K, V], gone: Iterable[K], snapshot: bool
    ) -> "ReplicaTable[K, V]":
        """The table after an update. In a `snapshot`, each row that was not received is gone."""
        old = self.all
        removed = dict.fromkeys(
            k for k in (old if snapshot else gone) if k in old and k not in received
        )
        added = tuple(key for key in received if key not in old)
        changed = tuple(key for key, row in received.items() if key in old and old[key] != row)
        if not (added or changed or removed):
            return ReplicaTable(old)
        rows = {**old, **received}
        for key in removed:
            del rows[key]
        return ReplicaTable(rows, added, changed, tuple(removed))


class Replica(Struct, frozen=True):
    """A core's state at one moment. It is immutable, so threads can share it."""

    status: StatusView = StatusView()
    projects: ReplicaTable[str, ProjectView] = ReplicaTable()
    tasks: ReplicaTable[Key, TaskView] = ReplicaTable()
    transfers: ReplicaTable[Key, TransferView] = ReplicaTable()
    message_seqno: int = 0
    notices_revision: int = 0

    def after(self, changes: Changes) -> "Replica":
        """A new replica, with the changes applied."""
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
                {(transfer.project_url, transfer.name): transfer for transfer in changes.transfers},
                ((gone.project_url, gone.name) for gone in changes.gone_transfers),
                changes.snapshot,
            ),
            changes.message_seqno,
            changes.notices_revision,
        )

    def project_name(self, url: str) -> str:
        project = self.projects.all.get(url)
        return (project.profile.project_name if project else "") or url
