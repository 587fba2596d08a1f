"""The catalogue, as stock managers read it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from ....host.catalogue import ListedProject, catalogue
from ....protocol.codec import Tag, Within, record
from ..call import Call, listing, operation

# Stock managers tell what an app needs by looking for these words in its plan class.
_PLAN_CLASSES = {
    "NVIDIA": "cuda",
    "ATI": "opencl_ati",
    "intel_gpu": "opencl_intel_gpu",
    "apple_gpu": "apple_gpu",
    "virtualbox": "vbox64",
    "containers": "docker",
}


@record("project")
class _Project(Struct, frozen=True):
    name: str
    id: int
    url: str
    web_url: str
    general_area: str
    specific_area: str
    description: str
    home: str
    keywords: str
    platforms: Annotated[tuple[str, ...], Tag("name"), Within("platforms")]


@record("account_manager")
class _Manager(Struct, frozen=True):
    name: str
    id: int
    url: str
    description: str


@operation(public=True)
async def get_all_projects_list(call: Call) -> str:
    managers = (_Manager(m.name, m.id, m.url, m.blurb) for m in catalogue().managers)
    return listing("projects", (*map(_shown, catalogue().projects), *managers))


def _shown(project: ListedProject) -> _Project:
    return _Project(
        name=project.name,
        id=project.id,
        url=project.url,
        web_url=project.site,
        general_area=project.area,
        specific_area=project.subject,
        description=project.blurb,
        home=project.institution,
        keywords=" ".join(map(str, project.keywords)),
        platforms=tuple(_platforms(project)),
    )


def _platforms(project: ListedProject) -> Iterator[str]:
    for platform, means in project.platforms.items():
        for each in means:
            yield platform if each == "CPU" else f"{platform}[{_PLAN_CLASSES[each]}]"
