"""Works out which grants an app needs, from its app version or its stderr, and words the offer."""

import re
import shlex
from collections.abc import Collection, Iterable

from ..model.launch import Grant, Level, host_needs
from ..model.needs import TaskNeed, if_allowed
from ..model.tasks import Version
from ..protocol import templates
from ..protocol.wording import sentences

_ABSENT = rb".{0,60}(not found|not installed|not present|no such file|permission denied)"
# Complaints, as programs word them. A bare word would not do: science apps speak of networks,
# resolutions and connected components.
_SYMPTOMS = {
    Grant.VIRTUALBOX: rb"(vboxmanage|virtualbox)" + _ABSENT,
    # From BOINC's wrapper, Docker and Podman. Then a refused user namespace, from unshare, runc,
    # Apptainer, bubblewrap and Podman.
    Grant.CONTAINERS: (
        rb"(docker|podman)" + _ABSENT + rb"|connect to the docker daemon|docker type missing"
        rb"|unshare(\(\w+\))?( failed)?: (operation not permitted|no space|permission denied)"
        rb"|failed to unshare|failed to create (a )?(user|mount|new) namespace"
        rb"|no permissions? to creat(e|ing) (a )?new namespace|creating new namespace failed"
        rb"|setting up [ug]id map: |cannot clone: operation not permitted"
        rb"|user namespaces? (is |are )?(not|aren't) (enabled|supported|allowed)"
    ),
    Grant.ACCOUNT_KEY: (
        rb"\b(no|missing|empty|invalid|bad) (authenticator|account key)"
        rb"|(authenticator|account key) (is )?(missing|empty|invalid|not set|not found)"
    ),
    # From the C library, curl, Git, Java, Python, Go, Rust and Windows. A sandbox has a loopback
    # of its own, so a connection to a proxy or a service on this computer is refused.
    Grant.NETWORK: (
        rb"network (is )?unreachable|failure in name resolution|name or service not known"
        rb"|(could not|couldn't|cannot|can't|unable to|failed to) resolve (host|proxy)"
        rb"|(could not|couldn't) connect to server|getaddrinfo.{0,20}(failed|error)|no such host"
        rb"|unknownhostexception|address family not supported|dial (tcp|udp)|connection refused"
        rb"|failed to connect to \S+ port|failed to establish a new connection"
        rb"|failed to lookup address|nodename nor servname|http 000 connection failed"
        rb"|socket: (permission denied|operation not permitted)|socket in a way forbidden"
    ),
}
# What BOINC's scheduler says when a request names no virtualizer that an app version needs.
# See `PLAN_CLASS_SPEC::check` in sched/plan_class_spec.cpp.
_SCHEDULER_COMPLAINTS = {
    "VirtualBox is not installed": Grant.VIRTUALBOX,
    "Docker not present": Grant.CONTAINERS,
}


def declared_needs(version: Version, listed: Iterable[TaskNeed]) -> frozenset[Grant]:
    """What an app version needs, by its plan class, its own word and the catalogue's."""
    own = {Grant.NETWORK} if version.spec.needs_network else set()
    by_catalogue = (need.grants for need in listed if need.covers(version))
    return host_needs(version.plan_class).union(own, *by_catalogue)


def withheld(plan_class: str, level: Level) -> frozenset[Grant]:
    """The grants that change something for a task of this plan class, at this sandbox level.

    A VM or container task runs unconfined, so it has the network. Any other has no use for a
    virtualizer, but on Linux the containers grant lets it make namespaces itself.
    """
    nested = {Grant.CONTAINERS} if level in (Level.NAMESPACES, Level.LANDLOCK) else set()
    opened = host_needs(plan_class) or frozenset({Grant.NETWORK, *nested})
    return (opened | {Grant.ACCOUNT_KEY}) - level.leaves_open


def symptoms(stderr: bytes) -> frozenset[Grant]:
    """The grants whose lack an app's stderr complains of."""
    return frozenset(grant for grant, words in _SYMPTOMS.items() if re.search(words, stderr, re.I))


def missed_by_scheduler(message: str) -> Grant | None:
    """The virtualizer for lack of which a scheduler says that it sends no work."""
    return _SCHEDULER_COMPLAINTS.get(message.strip().removesuffix("."))


def offer(problem: str, url: str, missing: Collection[Grant]) -> str:
    """`problem`, which says what apps need, then what that opens and the command that grants it."""
    grants = [grant for grant in Grant if grant in missing]
    problem = sentences(problem, *map(if_allowed, grants))
    names = " ".join(grant.value for grant in grants)
    command = f"boinc-desktop grant {shlex.quote(url)} {names}"
    return templates.OFFER_GRANT_COMMAND(problem=problem, command=command)
