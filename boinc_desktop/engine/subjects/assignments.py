"""Carries out what an account manager says about each project."""

from collections.abc import Collection, Iterable

from ...model.keys import ProjectId
from ...model.projects import Assignment, Project
from ...model.tasks import Cause
from ...protocol.account_manager import ManagedAccount
from ...protocol.codes import CPU, RpcReason
from ...protocol.markup import ProtocolError
from ...protocol.signing import PublicKey
from ...protocol.urls import find_project
from ..messages import Refusal
from ..messages.contact import Update
from ..messages.projects import Detach, SteerProject
from ..transaction import Tx
from . import history, projects, tasks

MOST_PROJECTS = 500


def take(
    tx: Tx, key: PublicKey, accounts: Iterable[ManagedAccount], emptied: Collection[ProjectId]
) -> list[str]:
    """Returns why each bad entry was skipped. Projects that are not listed are left alone."""
    leaving, skipped = set(), []
    for account in accounts:
        try:
            project = _take_account(tx, key, account)
        except (ProtocolError, Refusal) as error:
            skipped.append(f"the entry for {account.url[:100]} cannot be used: {error}")
            continue
        if project and account.detach:
            leaving.add(project.id)
    # An emptied project stays until the manager has heard its last totals, which it now has.
    for project in tx.state.projects:
        done = project.detach_when_done and project.id not in tx.state.tasks_of
        if project.assignment and done and project.id in emptied:
            leaving.add(project.id)
    for each in sorted(leaving):
        tx.announce(Detach(each, by_volunteer=False))
    return skipped


def _take_account(tx: Tx, key: PublicKey, account: ManagedAccount) -> Project | None:
    project = tx.state.projects.get(find_project(account.url, tx.state.projects.keys()) or "")
    managed = project is not None and project.assignment is not None
    if not managed and (account.detach or (project is None and account.detach_when_done)):
        return None
    if not managed and not key.signed(account.url.encode(), account.url_signature):
        raise Refusal("the address does not bear the manager's signature")
    if project is None:
        if len(tx.state.projects) >= MOST_PROJECTS:
            raise Refusal(f"{MOST_PROJECTS} projects are attached already")
        project = projects.attach(tx, account.url, account.authenticator)
        history.seed_tally(tx, project.id, account)
    elif "_" in project.authenticator and "_" in account.authenticator:
        projects.change_key(tx, project.id, account.authenticator)  # weak keys follow the password
    flags = {CPU: account.no_cpu, "NVIDIA": account.no_cuda, "ATI": account.no_ati}
    refused = (*account.no_rsc, *(resource for resource in flags if flags[resource]))
    figures = (account.user_total_ec, account.user_avg_ec)
    projects.assign(tx, project.id, Assignment(account.resource_share, refused, *figures))
    no_new_tasks = account.dont_request_more_work or account.detach_when_done
    tx.announce(SteerProject(project.id, account.suspend, no_new_tasks, account.detach_when_done))
    if account.update and managed:
        tx.announce(Update(project.id, RpcReason.ACCOUNT_MANAGER))
    if account.abort_not_started:
        for task in tx.state.unfinished_of[project.id]:
            if task.slot is None:
                tasks.abort(tx, task.key, Cause.ABORTED_BY_MANAGER)
    return project


def release_all(tx: Tx) -> None:
    for project in tx.state.projects:
        projects.assign(tx, project.id, None)
