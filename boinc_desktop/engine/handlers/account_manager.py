"""The account manager: logging in, calling it on time, and applying its reply.

A reply attaches, configures and detaches projects. A project that is not yet managed is accepted
only with the manager's signature on its URL. See client/acct_mgr.cpp.
"""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from ...model.keys import ProjectId
from ...model.projects import AccountManager, Assignment, ManagerCall, Project, Starvation
from ...model.tasks import Cause
from ...policy.backoff import DAY, backoff
from ...protocol import templates
from ...protocol.account_manager import ManagedAccount, ManagerReply
from ...protocol.codes import CPU, Error, RpcReason
from ...protocol.scheduler import Keywords
from ...protocol.signing import PublicKey
from ...protocol.urls import canonical_url, find_project
from ...protocol.wording import error_text, shortened
from ...protocol.xml_reader import ProtocolError
from ..acct_mgr_request import manager_request
from ..messages import Refusal
from ..messages.account_manager import (
    CallManager,
    JoinManager,
    LeaveManager,
    ManagerFailed,
    ManagerImported,
    ManagerReplied,
    SetKeywords,
    SyncManager,
)
from ..messages.host import WebPrefsReceived
from ..messages.lifecycle import ClockJumped, EventFailed, NoticeCleared, NoticeRaised, Started
from ..messages.projects import ControlProject, Detach, FeedsOffered
from ..messages.scheduler_rpc import Update
from ..transaction import PlannerStage, Tx, handler, planner
from . import projects, statistics, tasks
from .config import left_out

MOST_PROJECTS = 500

SHORTEST_PERIOD = 60.0
LONGEST_PERIOD = 30 * DAY
FIRST_WAIT = 600.0  # after a failure, and while idle
MOST_MESSAGES = 20

_TOPIC = "account-manager"
_ENTRIES_TOPIC = "account-manager-entries"


@handler
def on_join(tx: Tx, event: JoinManager) -> None:
    try:
        url = canonical_url(event.url)
    except ProtocolError as error:
        raise Refusal(templates.INVALID_URL(cause=error_text(error))) from None
    if not event.login:
        raise Refusal("The account manager needs a name or email address")
    current = tx.state.manager.value
    manager = current if current.url == url else AccountManager(url)
    _call(
        tx, replace(manager, login=event.login, password_hash=event.password_hash, authenticator="")
    )


@handler
def on_sync(tx: Tx, event: SyncManager) -> None:
    if not tx.state.manager.value.url:
        raise Refusal(templates.NO_MANAGER_TO_SYNC())
    _call(tx, tx.state.manager.value)


@handler
def on_imported(tx: Tx, event: ManagerImported) -> None:
    if not tx.state.manager.value.url:
        tx.state.manager.put(
            replace(event.manager, next_at=min(event.manager.next_at, tx.now + DAY))
        )


@handler
def on_leave(tx: Tx, event: LeaveManager) -> None:
    tx.state.manager_call.put(ManagerCall())
    _forget(tx)


def _forget(tx: Tx) -> None:
    if tx.state.manager.value.url:
        tx.log(f"No longer using {_title(tx.state.manager.value)}; its projects stay")
        tx.state.manager.put(AccountManager())
        _release_projects(tx)
        tx.announce(WebPrefsReceived("", ""))
        tx.announce(FeedsOffered("", ()))
        tx.announce(NoticeCleared(_TOPIC))
        tx.announce(NoticeCleared(_ENTRIES_TOPIC))


@handler
def on_keywords(tx: Tx, event: SetKeywords) -> None:
    if both := set(event.keywords.yes) & set(event.keywords.no):
        raise Refusal(f"Keyword {min(both)} cannot be both wanted and unwanted")
    tx.state.keywords.put(event.keywords)


@planner(
    PlannerStage.NETWORK,
    lambda s: (s.manager, s.manager_call, s.allowance, s.tasks, s.versions, s.host),
)
def call_manager(tx: Tx) -> float | None:
    state, manager = tx.state, tx.state.manager.value
    if not manager.url or state.manager_call.value.attempt:
        return None
    due = min(manager.next_at, _early_call_at(tx, manager))
    if state.allowance.value.network.blocked_by:
        return None
    if due > tx.now:
        return due
    if state.starvation.value.since:
        state.starvation.put(Starvation(tx.now, state.starvation.value.calls + 1))
    _call(tx, manager)
    return None


def _early_call_at(tx: Tx, manager: AccountManager) -> float:
    """When to call a dynamic manager because a CPU or GPU is idle. The wait doubles each time."""
    state, allowed = tx.state, tx.state.allowance.value
    specs = [state.versions[task.version].spec for task in state.tasks_by_slot if task.unfinished]
    gpus_used = sum(spec.coproc.count for spec in specs if spec.coproc)
    idle = allowed.cpus - sum(spec.avg_ncpus for spec in specs) >= 1 or (
        not allowed.gpu.blocked_by and len(state.host.value.gpus) - gpus_used >= 1
    )
    if manager.failures or allowed.computing.blocked_by or not (manager.dynamic and idle):
        state.starvation.put(Starvation())
        return manager.next_at
    starvation = (
        state.starvation.value
        if state.starvation.value.since
        else state.starvation.put(Starvation(tx.now))
    )
    return starvation.since + min(FIRST_WAIT * 2.0 ** min(starvation.calls, 10), DAY)


def _call(tx: Tx, manager: AccountManager) -> None:
    state, attempt = tx.state, tx.new_attempt()
    emptied = frozenset(p.id for p in state.projects if p.id not in state.tasks_of)
    state.manager_call.put(ManagerCall(attempt, manager, emptied))
    request = manager_request(state, manager, tx.now)
    tx.perform(CallManager(attempt, manager.url + "rpc.php", request))
    tx.log(f"Contacting {_title(manager)}")


def _title(manager: AccountManager) -> str:
    return manager.name or manager.url


@handler
def on_failed(tx: Tx, event: ManagerFailed) -> None:
    call, current = tx.state.manager_call.value, tx.state.manager.value
    if call.attempt != event.attempt:
        return
    tx.state.manager_call.put(ManagerCall(error=event.code, messages=(event.error,)))
    text = templates.MANAGER_SYNC_FAILED(manager=_title(call.to), cause=event.error)
    if call.to != current:
        tx.log(text)  # a failed login leaves the manager in use as it was
        return
    wait = backoff(current.failures + 1, FIRST_WAIT, DAY, tx.rng)
    refused = event.code in (Error.BAD_PASSWORD, Error.AUTHENTICATOR)
    tx.state.manager.update(
        failures=current.failures + 1,
        last_at=tx.now,
        next_at=tx.now + wait,
        password_refused=refused,
    )
    if refused or event.code == Error.SIGNATURE:
        tx.announce(NoticeRaised(_TOPIC, text))
    else:
        tx.log(text)


@handler
def on_internal_error(tx: Tx, event: EventFailed) -> None:
    if isinstance(cause := event.event, ManagerReplied):
        tx.announce(ManagerFailed(cause.attempt, Error.OTHER, "its reply could not be applied"))


@handler
def on_reply(tx: Tx, event: ManagerReplied) -> None:
    call, reply = tx.state.manager_call.value, event.reply
    if call.attempt != event.attempt:
        return
    reply = replace(reply, signing_key=reply.signing_key or call.to.signing_key)
    if fault := _fault(call.to, reply):
        tx.announce(ManagerFailed(call.attempt, *fault))
        return
    if tx.state.manager.value.url != call.to.url:
        _forget(tx)
    manager = tx.state.manager.put(_updated(tx, call.to, reply))
    messages = reply.messages[:MOST_MESSAGES]
    tx.state.manager_call.put(ManagerCall(messages=messages))
    for text in messages:
        tx.log(f"{_title(manager)}: {text}")
    tx.announce(NoticeCleared(_TOPIC))
    key = PublicKey.from_text(manager.signing_key)
    remarks = (*event.problems, *_apply_accounts(tx, key, reply.accounts, call.emptied))
    tx.announce(left_out(_ENTRIES_TOPIC, f"the reply of {_title(manager)}", remarks))
    if reply.global_preferences or reply.host_venue:
        prefs = (reply.global_preferences, manager.url, reply.host_venue)
        tx.announce(WebPrefsReceived(*prefs, always=reply.dynamic))
    if reply.rss_feeds is not None:
        tx.announce(FeedsOffered("", reply.rss_feeds))


def _fault(manager: AccountManager, reply: ManagerReply) -> tuple[int, str] | None:
    """The error number and message, if the reply is an error or its signing key is not trusted."""
    if reply.error_num or reply.error or reply.error_msg:
        usual = (
            templates.MANAGER_PASSWORD_WRONG()
            if reply.error_num == Error.BAD_PASSWORD
            else "it refused"
        )
        return reply.error_num or Error.OTHER, shortened(
            reply.error_msg or reply.error or usual, 500
        )
    if not reply.signing_key:
        return Error.SIGNATURE, "its reply has no signing key"
    try:
        key = PublicKey.from_text(reply.signing_key)
        if manager.signing_key and key != PublicKey.from_text(manager.signing_key):
            raise ProtocolError("its signing key has changed. To accept that, leave and join again")
    except ProtocolError as error:
        return Error.SIGNATURE, str(error)
    return None


def _updated(tx: Tx, manager: AccountManager, reply: ManagerReply) -> AccountManager:
    token = reply.authenticator or manager.authenticator
    period = (
        min(max(reply.repeat_sec, SHORTEST_PERIOD), LONGEST_PERIOD) if reply.repeat_sec else DAY
    )
    return AccountManager(
        url=manager.url,
        name=reply.name or manager.name,
        login=manager.login,
        password_hash="" if token else manager.password_hash,
        authenticator=token,
        signing_key=reply.signing_key,
        user_name=reply.user_name or manager.user_name,
        opaque=reply.opaque or manager.opaque,
        previous_host_cpid=tx.state.identity.value.host_cpid,
        dynamic=reply.dynamic,
        keywords=reply.user_keywords or Keywords(),
        no_project_notices=reply.no_project_notices,
        send_tasks_all=reply.send_tasks_all,
        send_tasks_active=reply.send_tasks_active,
        last_at=tx.now,
        next_at=tx.now + period,
    )


@handler
def on_clock_jumped(tx: Tx, event: ClockJumped) -> None:
    _shift(tx, event.seconds)
    tx.state.starvation.put(Starvation())


@handler
def on_started(tx: Tx, event: Started) -> None:
    _shift(tx, min(0.0, tx.now - tx.state.manager.value.last_at))


def _shift(tx: Tx, seconds: float) -> None:
    current = tx.state.manager.value
    if current.url:
        tx.state.manager.update(
            last_at=current.last_at + seconds, next_at=current.next_at + seconds
        )


def _apply_accounts(
    tx: Tx, key: PublicKey, accounts: Iterable[ManagedAccount], emptied: Collection[ProjectId]
) -> list[str]:
    """Apply a reply's <account> entries, and return why each bad one was skipped.

    Projects that are not listed are left alone.
    """
    leaving, skipped = set(), []
    for account in accounts:
        try:
            project = _apply_account(tx, key, account)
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


def _apply_account(tx: Tx, key: PublicKey, account: ManagedAccount) -> Project | None:
    project = tx.state.projects.get(find_project(account.url, tx.state.projects.keys()) or "")
    managed = project is not None and project.assignment is not None
    if not managed and (account.detach or (project is None and account.detach_when_done)):
        return None
    if not managed and not key.signed(account.url.encode(), account.url_signature):
        raise Refusal("the address does not bear the manager's signature")
    if project is None:
        if len(tx.state.projects) >= MOST_PROJECTS:
            raise Refusal(f"{MOST_PROJECTS} projects have been added already")
        project = projects.attach(tx, account.url, account.authenticator)
        statistics.seed_totals(tx, project.id, account)
    elif "_" in project.authenticator and "_" in account.authenticator:
        projects.change_key(tx, project.id, account.authenticator)  # weak keys follow the password
    flags = {CPU: account.no_cpu, "NVIDIA": account.no_cuda, "ATI": account.no_ati}
    refused = (*account.no_rsc, *(resource for resource in flags if flags[resource]))
    figures = (account.user_total_ec, account.user_avg_ec)
    projects.assign(tx, project.id, Assignment(account.resource_share, refused, *figures))
    no_new_tasks = account.dont_request_more_work or account.detach_when_done
    tx.announce(ControlProject(project.id, account.suspend, no_new_tasks, account.detach_when_done))
    if account.update and managed:
        tx.announce(Update(project.id, RpcReason.ACCOUNT_MANAGER))
    if account.abort_not_started:
        for task in tx.state.unfinished_of[project.id]:
            if task.slot is None:
                tasks.abort(tx, task.key, Cause.ABORTED_BY_MANAGER)
    return project


def _release_projects(tx: Tx) -> None:
    for project in tx.state.projects:
        projects.assign(tx, project.id, None)
