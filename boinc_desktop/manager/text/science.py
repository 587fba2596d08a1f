"""What science a task is for. It reads the catalogue, so Home imports it after its first paint."""

from ...host.catalogue import catalogue, listed_at
from .translation import catalogued, listed, named


def science_of(project_url: str, keyword_ids: str) -> str:
    """The narrowest sciences among a job's keywords, or else the project's, with its blurb."""
    known, ids = catalogue(), keyword_ids.replace(",", " ").split()
    sciences = [each for each in known.keywords if each.kind == "science" and str(each.id) in ids]
    broader = {each.parent for each in sciences}
    subject = listed(catalogued(each.name) for each in sciences if each.id not in broader)
    if project := listed_at(known.projects, project_url):
        return named(subject or catalogued(project.subject), catalogued(project.blurb))
    return subject
