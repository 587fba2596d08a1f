"""Tables about projects, their files, and what the volunteer is told."""

from ...model.files import File, Flow, Meter, Outage, Transfer
from ...model.keys import Key
from ...model.notices import Notice, Subscription
from ...model.projects import (
    Contact,
    Exchange,
    OwnApps,
    Project,
    ProjectFiles,
    Screens,
    Trickle,
)
from ...protocol.config import ProxyInfo
from ...protocol.gui import LogLine
from ..table import Tables


class ProjectTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.projects = self._table("projects", Project, lambda row: row.id, stored=True)
        self.project_claims = self.projects.aspect(lambda row: (row.share, row.suspended))
        self.contacts = self._table("contacts", Contact, lambda row: row.project, stored=True)
        self.exchanges = self._table("exchanges", Exchange, lambda row: row.project, stored=False)
        self.trickles = self._table(
            "trickles", Trickle, lambda t: (t.project, t.serial), stored=True
        )
        self.trickles_of = self.trickles.index(lambda trickle: [trickle.project])
        self.own_apps = self._table("own_apps", OwnApps, lambda row: row.project, stored=True)
        self.screens = self._table("screens", Screens, lambda row: row.key, stored=False)

        self.project_files = self._table(
            "project_files", ProjectFiles, lambda row: row.project, stored=True
        )
        self.project_files_using = self.project_files.index(
            lambda row: [Key(row.project, ref.file_name) for ref in row.refs]
        )
        self.files = self._table("files", File, lambda row: row.key, stored=True)
        self.files_of = self.files.index(lambda file: [file.project])
        self.sticky_files_of = self.files.index(
            lambda file: [file.project] if file.info.sticky and not file.output else []
        )
        self.downloaded_files = self.files.index(
            lambda f: [(f.project, f.signed)] if f.content and f.info.download_urls else []
        )
        self.file_expiries = self.files.aspect(lambda file: file.sticky_until or None)
        self.expiring_files_of = self.files.index(lambda f: [f.project] if f.sticky_until else [])
        self.transfers = self._table("transfers", Transfer, lambda row: row.key, stored=True)
        self.transfers_in = self.transfers.index(lambda transfer: [transfer.lane])
        # By lane, and by whether a transfer waits for its next try.
        self.transfer_queues = self.transfers.queues(
            lambda t: (t.lane, bool(t.retry_at)), lambda t: t.retry_at or t.urgency
        )
        self.outages = self._table("outages", Outage, lambda row: row.lane, stored=False)
        self.flows = self._table("flows", Flow, lambda row: row.key, stored=False)
        self.meters = self._table("meters", Meter, lambda row: row.key, stored=False)

        self.proxy = self._cell("proxy", ProxyInfo(), stored=True)

        self.log = self._table("log", LogLine, lambda row: row.seqno, stored=False)
        self.notices = self._table("notices", Notice, lambda n: (n.project, n.topic), stored=True)
        self.subscriptions = self._table(
            "subscriptions", Subscription, lambda row: (row.project, row.url), stored=True
        )
