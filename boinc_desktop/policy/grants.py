"""Works out which grants an app needs, from its app version or its stderr, and words the offer."""

import re
import shlex
from collections.abc import Collection

from ..model.launch import Grant, host_needs
from ..protocol import templates
from ..protocol.wording import joined_by
from ..protocol.work import AppVersion

_WORDS = {
    Grant.NETWORK: templates.GRANT_NETWORK(),
    Grant.ACCOUNT_KEY: templates.GRANT_ACCOUNT_KEY(),
    Grant.VIRTUALBOX: "VirtualBox",
    Grant.CONTAINERS: templates.GRANT_CONTAINERS(),
}
_ABSENT = rb".{0,60}(not found|not installed|not present|no such file|permission denied)"
# Complaints, as the C library, curl, Git, Java, Python and Go word them. A bare word would not do:
# science apps speak of networks, resolutions and connected components.
_SYMPTOMS = {
    Grant.VIRTUALBOX: rb"(vboxmanage|virtualbox)" + _ABSENT,
    Grant.CONTAINERS: rb"(docker|podman)" + _ABSENT + rb"|connect to the docker daemon",
    Grant.ACCOUNT_KEY: (
        rb"\b(no|missing|empty|invalid|bad) (authenticator|account key)"
        rb"|(authenticator|account key) (is )?(missing|empty|invalid|not set|not found)"
    ),
    Grant.NETWORK: (
        rb"network (is )?unreachable|failure in name resolution|name or service not known"
        rb"|(could not|couldn't|cannot|can't|unable to|failed to) resolve (host|proxy)"
        rb"|(could not|couldn't) connect to server|getaddrinfo.{0,20}(failed|error)|no such host"
        rb"|unknownhostexception|address family not supported|dial (tcp|udp)"
    ),
}


def declared_needs(spec: AppVersion) -> frozenset[Grant]:
    return host_needs(spec.plan_class) | ({Grant.NETWORK} if spec.needs_network else set())


def symptoms(stderr: bytes) -> frozenset[Grant]:
    """The grants whose lack an app's stderr complains of."""
    return frozenset(grant for grant, words in _SYMPTOMS.items() if re.search(words, stderr, re.I))


def in_words(grants: Collection[Grant]) -> str:
    return joined_by(templates.AND, (_WORDS[grant] for grant in Grant if grant in grants))


def names_of(grants: Collection[Grant]) -> tuple[str, ...]:
    return tuple(sorted(grant.value for grant in grants))


def offer(problem: str, url: str, missing: Collection[Grant]) -> str:
    """`problem`, which says what apps need, followed by the command that grants it."""
    names = " ".join(grant.value for grant in Grant if grant in missing)
    command = f"boinc-desktop grant {shlex.quote(url)} {names}"
    return templates.OFFER_GRANT_COMMAND(problem=problem, command=command)
