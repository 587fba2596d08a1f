"""From what a person typed to a project or an account manager."""

from collections.abc import Sequence

from ..control.client import Client
from ..control.joining import same_project
from ..host.catalogue import Listed, listed_at, named
from ..protocol.gui import ProjectView
from ..protocol.markup import ProtocolError
from ..protocol.urls import canonical_url
from ._output import Failure


def name_of(project: ProjectView) -> str:
    return project.profile.project_name or project.master_url


def attached_project(client: Client, typed: str) -> ProjectView:
    """By its address in any spelling, its name, or a part of its name that no other has."""
    projects, wanted = client.projects(), typed.strip().casefold()
    found = (
        [p for p in projects if same_project(p.master_url, typed)]
        or [p for p in projects if p.profile.project_name.casefold() == wanted]
        or [p for p in projects if wanted and wanted in p.profile.project_name.casefold()]
    )
    if len(found) == 1:
        return found[0]
    choices = ", ".join(f"{name_of(p)} ({p.master_url})" for p in found or projects) or "none"
    if found:
        raise Failure(f"{typed!r} could mean several projects: {choices}.")
    raise Failure(f"This computer has no project {typed!r}. It has: {choices}.")


def address_of(entries: Sequence[Listed], typed: str, listing: str) -> str:
    """A listed address, which is encrypted, wins over another spelling of it."""
    typed = typed.strip()
    exact = next((entry for entry in entries if entry.name.casefold() == typed.casefold()), None)
    if listed := exact or listed_at(entries, typed):
        return listed.url
    if set(typed) & set("./:"):
        try:
            return canonical_url(typed)
        except ProtocolError as error:
            raise Failure(f"That address cannot be used: {error}.") from None
    found = named(entries, typed)
    if len(found) == 1:
        return found[0].url
    if found:
        raise Failure(f"{typed!r} could mean {' or '.join(entry.name for entry in found)}.")
    raise Failure(f"{typed!r} is not in the catalogue. Give its address, or see: {listing}")
