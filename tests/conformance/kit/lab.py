"""Everything one case owns: a directory, mock servers and clients."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tests.conformance.kit.account_manager import AccountManager
from tests.conformance.kit.client import Client, Settings
from tests.conformance.kit.project import Project
from tests.conformance.kit.web import Site
from tests.support import processes


class Lab:
    """On leaving, ends every descendant of this process: use one lab per process at a time."""

    def __init__(self, command: Sequence[str], directory: Path) -> None:
        self.command = command
        self.dir = directory
        self.clients: list[Client] = []
        self.sites: list[Site] = []

    def __enter__(self) -> Lab:
        processes.adopt_orphans()
        return self

    def __exit__(self, *exception: object) -> None:
        processes.kill_descendants()
        for client in self.clients:
            client.disconnect()
            if client.process:
                client.process.wait()
        for site in self.sites:
            site.stop()

    def project(self, name: str = "Alpha") -> Project:
        project = Project(name)
        self.sites.append(project)
        return project

    def account_manager(self) -> AccountManager:
        manager = AccountManager()
        self.sites.append(manager)
        return manager

    def client(
        self,
        *projects: Project,
        config: Settings | None = None,
        prefs: Settings | None = None,
        flags: Sequence[str] = (),
        start: bool = True,
    ) -> Client:
        """Make a client; unless `start` is false, start it and attach it to `projects`."""
        home = self.dir / f"client{len(self.clients) + 1}"
        client = Client(self.command, home, config, prefs, flags, self.sites)
        self.clients.append(client)
        if start:
            client.start()
            for project in projects:
                client.attach(project)
        return client

    def keep_evidence(self, folder: Path) -> None:
        """Save the clients' logs and what the servers received, and print the end of each log."""
        for client in self.clients:
            if client.log.exists():
                kept = folder / f"{client.log.parent.name}.log"
                kept.write_bytes(client.log.read_bytes())
                print(f"--- {kept}", *kept.read_text(errors="replace").splitlines()[-40:], sep="\n")
        received = [(request, site) for site in self.sites for request in list(site.requests)]
        received.sort(key=lambda pair: pair[0].time)
        with (folder / "requests.log").open("w") as log:
            for request, site in received:
                offset = request.time - received[0][0].time
                print(f"=== {offset:.1f} s {request.method} :{site.port}{request.path}", file=log)
                print(request.query, request.headers, file=log)
                print(request.body.partition(b"<data>\n")[0].decode(errors="replace"), file=log)
