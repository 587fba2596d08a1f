"""The names of the computers and tasks that an action or a confirmation is about."""

from collections.abc import Sequence

from ..connection.fleet import Fleet
from ..connection.link import CoreLink
from ..connection.saved import RemoteLink
from .format import number, tr
from .translation import joined, listed, translated

_MOST_NAMES, _LONGEST_NAME = 3, 40


def needs_naming(fleet: Fleet) -> bool:
    """Whether an action could be about any computer but the one that the manager is on."""
    return len(fleet.links) > 1 or isinstance(fleet.first, RemoteLink)


def computer_names(links: Sequence[CoreLink]) -> str:
    """Short enough for a menu, as in "Attic, Laptop, Office and 4 more"."""
    return _first_few([link.name for link in links])


def link_headline(link: CoreLink) -> str:
    """A computer's gravest trouble, or else what it is doing."""
    troubles = link.overview.troubles
    return translated(troubles[0].headline) if troubles else link.summary.headline


def stop_question(link: CoreLink, named: bool) -> tuple[str, str]:
    """The title and text of the question before a client is stopped and the manager quits."""
    title = tr("Stop computing on “{computer}” and quit?").format(computer=link.name)
    if link.data_dir:
        text = tr("Tasks go on from their last checkpoint when you open the manager again.")
    else:
        text = tr("It cannot be started again from here.")
    if running := link.summary.running:
        one, many = tr("This stops the task {tasks}."), tr("This stops the tasks {tasks}.")
        names = _first_few([task.name for task in running])
        text = joined((one if len(running) == 1 else many).format(tasks=names), text)
    return title if named else tr("Stop computing and quit?"), text


def _first_few(names: Sequence[str]) -> str:
    first = listed(name[:_LONGEST_NAME] for name in names[:_MOST_NAMES])
    if len(names) <= _MOST_NAMES:
        return first
    return tr("{names} and {count} more").format(
        names=first, count=number(len(names) - _MOST_NAMES)
    )
