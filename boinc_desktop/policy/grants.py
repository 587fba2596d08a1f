"""Guessing what an app needs beyond the sandbox, and saying so."""

import re
import shlex
from collections.abc import Collection

from ..model.keys import Key, VersionKey
from ..model.launch import Grant, host_needs
from ..model.tasks import Task
from ..protocol.codes import Exit, TaskState
from ..protocol.work import AppVersion
from .backoff import DAY

STRIKES = 3  # early failures in the sandbox
MOST_FAILURES = 6  # of any kind
EARLY_SECONDS = 300.0
HOLD_SECONDS = DAY

_WORDS = {
    Grant.NETWORK: "the network",
    Grant.ACCOUNT_KEY: "your account key",
    Grant.VIRTUALBOX: "VirtualBox",
    Grant.CONTAINERS: "Docker or Podman",
}
_SYMPTOMS = {
    Grant.VIRTUALBOX: r"vbox|virtualbox",
    Grant.CONTAINERS: r"docker|podman",
    Grant.ACCOUNT_KEY: r"authenticator|account key",
    Grant.NETWORK: r"network|resol(ve|ution)|connect|socket|getaddrinfo|curl|wget",
}


def declared_needs(spec: AppVersion) -> frozenset[Grant]:
    return host_needs(spec.plan_class) | ({Grant.NETWORK} if spec.needs_network else set())


def struck_as(version: VersionKey) -> Key:
    """Versions are judged apart, so that a sound one neither excuses nor shares a fault."""
    return Key(version.project, "/".join(map(str, version[1:])))


def failed(task: Task) -> bool:
    """Whether the app is to blame for the task's end."""
    if task.verdict is None or task.verdict.exit_status in (Exit.DOWNLOAD_FAILED, Exit.MISSING_GPU):
        return False
    return task.verdict.state is TaskState.COMPUTE_ERROR or task.verdict.overran


def failed_early(task: Task) -> bool:
    crashed = task.verdict is not None and task.verdict.state is TaskState.COMPUTE_ERROR
    return crashed and failed(task) and task.saved.elapsed < EARLY_SECONDS


def likely_need(spec: AppVersion | None, stderr: str, held: Collection[Grant]) -> frozenset[Grant]:
    """What the version declares, else what its complaints suggest, else the commonest need."""
    named = {grant for grant, words in _SYMPTOMS.items() if re.search(words, stderr, re.IGNORECASE)}
    guesses = (declared_needs(spec) if spec else frozenset(), named, {Grant.NETWORK})
    return next((missing for g in guesses if (missing := frozenset(g) - set(held))), frozenset())


def offer(url: str, missing: Collection[Grant]) -> str:
    """Ends a sentence that says what apps need."""
    ordered = [grant for grant in Grant if grant in missing]
    names = " ".join(grant.value for grant in ordered)
    return (
        f"{' and '.join(_WORDS[grant] for grant in ordered)}, which the sandbox withholds. "
        f"If you trust the project, allow it: boinc-desktop grant {shlex.quote(url)} {names}"
    )
