"""What science a project or a task is for, and so which picture stands for it."""

import functools
import zlib
from collections.abc import Collection
from enum import Enum

from msgspec import Struct

from ...host.catalogue import ListedProject, catalogue, listed_at
from ...protocol.gui_rpc import TaskView
from .format import tr
from .translation import catalogued, listed


class Area(Enum):
    """An area of science that has a picture of its own, in the order in which they are listed."""

    PROTEINS = "proteins"
    BIOLOGY = "biology"
    PULSARS = "pulsars"
    ASTRONOMY = "astronomy"
    PHYSICS = "physics"
    CLIMATE = "climate"
    SEVERAL = "several"  # also for a project whose science is not known
    COMPUTING = "computing"
    NUMBER_THEORY = "number_theory"
    MATHEMATICS = "mathematics"


# By BOINC's keyword ids: the roots of its tree, and the keywords that say more than their root.
_BROAD = {
    1: Area.ASTRONOMY,
    6: Area.PHYSICS,
    9: Area.BIOLOGY,
    15: Area.MATHEMATICS,
    16: Area.COMPUTING,
    29: Area.CLIMATE,
    62: Area.PROTEINS,  # chemistry
}
_NARROW = {
    3: Area.PULSARS,
    4: Area.PULSARS,  # gravitational waves
    10: Area.PROTEINS,  # drug discovery
    11: Area.PROTEINS,
    32: Area.NUMBER_THEORY,
    33: Area.COMPUTING,  # cryptography
}
# By a word in a project's subject, where its keywords say less.
_SUBJECTS = {
    "multiple": Area.SEVERAL,
    "protein": Area.PROTEINS,
    "comput": Area.COMPUTING,
    "cryptograph": Area.COMPUTING,
}


class Science(Struct, frozen=True):
    """The texts are translated, and empty where they are not known."""

    area: Area = Area.SEVERAL
    seed: int = 0  # which makes each project's picture its own
    subject: str = ""
    blurb: str = ""
    institution: str = ""
    site: str = ""


def choices() -> dict[Area, str]:
    """The sciences that a volunteer chooses between, with their names."""
    return {
        Area.BIOLOGY: tr("Biology and medicine"),
        Area.ASTRONOMY: tr("Astronomy"),
        Area.PHYSICS: tr("Physics"),
        Area.CLIMATE: tr("Earth and climate"),
        Area.MATHEMATICS: tr("Mathematics"),
        Area.COMPUTING: tr("Computer science"),
    }


def serves(project: ListedProject, choice: Area) -> bool:
    """Whether a project belongs under one of the `choices`. It may belong under several."""
    if _area_of(project) is Area.COMPUTING:
        return choice is Area.COMPUTING
    return choice in _broad_areas(project.keywords)


def science_of_listed(project: ListedProject) -> Science:
    texts = map(catalogued, (project.subject, project.blurb, project.institution))
    subject, blurb, institution = texts
    return Science(_area_of(project), project.id, subject, blurb, institution, project.site)


def science_of_task(task: TaskView) -> Science:
    return science_of(task.project_url, task.active_task.bd_keywords if task.active_task else "")


def science_of(project_url: str, keyword_ids: str = "") -> Science:
    """A project's science, made narrower by a job's keywords if they say more."""
    project, ids = _listed(project_url), keyword_ids.replace(",", " ").split()
    unlisted = Science(seed=zlib.crc32(project_url.encode(errors="replace")), site=project_url)
    whole = science_of_listed(project) if project else unlisted
    known = catalogue().keywords if ids else ()
    sciences = [each for each in known if each.kind == "science" and str(each.id) in ids]
    if not sciences:
        return whole
    broader = {each.parent for each in sciences}
    subject = listed(catalogued(each.name) for each in sciences if each.id not in broader)
    keywords = [each.id for each in sciences]
    says_more = whole.area is Area.SEVERAL or _NARROW.keys() & keywords
    area = _area_by(keywords) if says_more else whole.area
    return Science(area, whole.seed, subject, whole.blurb, whole.institution, whole.site)


@functools.lru_cache(maxsize=100)
def _listed(project_url: str) -> ListedProject | None:
    return listed_at(catalogue().projects, project_url)


def _area_of(project: ListedProject) -> Area:
    subject = project.subject.casefold()
    named = (area for word, area in _SUBJECTS.items() if word in subject)
    return next(named, None) or _area_by(project.keywords)


def _area_by(keywords: Collection[int]) -> Area:
    broad = _broad_areas(keywords)
    if len(broad) != 1:
        return Area.SEVERAL
    return next((_NARROW[each] for each in keywords if each in _NARROW), broad.pop())


def _broad_areas(keywords: Collection[int]) -> set[Area]:
    parents, roots = {each.id: each.parent for each in catalogue().keywords}, set()
    for keyword in keywords:
        while parent := parents.get(keyword):
            keyword = parent
        roots.add(keyword)
    return {_BROAD[root] for root in roots if root in _BROAD}
