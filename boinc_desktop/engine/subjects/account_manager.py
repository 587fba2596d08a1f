"""The account manager: logging in, calling it on time, and what its reply says of itself."""

from msgspec.structs import replace

from ...model.account_manager import AccountManager, Hunger, ManagerCall
from ...policy.backoff import DAY, backoff
from ...protocol.account_manager import ManagerReply
from ...protocol.codes import Error
from ...protocol.markup import ProtocolError
from ...protocol.scheduler import Keywords
from ...protocol.signing import PublicKey
from ...protocol.urls import canonical_url
from ..manager_request import manager_request
from ..messages import Refusal
from ..messages.account_manager import (
    CallManager,
    JoinManager,
    LeaveManager,
    ManagerAdopted,
    ManagerFailed,
    ManagerReplied,
    SetKeywords,
    SyncManager,
)
from ..messages.computer import WebPrefsReceived
from ..messages.extras import FeedsOffered
from ..messages.life import ClockJumped, EventFailed, NoticeCleared, NoticeRaised, Started
from ..transaction import Stage, Tx, handler, planner
from . import assignments
from .config import left_out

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
        raise Refusal(f"Invalid URL: {error}") from None
    if not event.login:
        raise Refusal("The account manager needs a name or email address")
    held = tx.state.manager.value
    manager = held if held.url == url else AccountManager(url)
    _call(
        tx, replace(manager, login=event.login, password_hash=event.password_hash, authenticator="")
    )


@handler
def on_sync(tx: Tx, event: SyncManager) -> None:
    if not tx.state.manager.value.url:
        raise Refusal("No account manager is in use")
    _call(tx, tx.state.manager.value)


@handler
def on_adopted(tx: Tx, event: ManagerAdopted) -> None:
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
        assignments.release_all(tx)
        tx.announce(WebPrefsReceived("", ""))
        tx.announce(FeedsOffered("", ()))
        tx.announce(NoticeCleared(_TOPIC))
        tx.announce(NoticeCleared(_ENTRIES_TOPIC))


@handler
def on_keywords(tx: Tx, event: SetKeywords) -> None:
    if both := set(event.keywords.yes) & set(event.keywords.no):
        raise Refusal(f"Keyword {min(both)} cannot be both wanted and unwanted")
    tx.state.keywords.put(event.keywords)


@planner(Stage.NETWORK, lambda s: (s.manager, s.manager_call, s.allowance, s.tasks))
def call_manager(tx: Tx) -> float | None:
    state, manager = tx.state, tx.state.manager.value
    if not manager.url or state.manager_call.value.attempt:
        return None
    due = min(manager.next_at, _early_call_at(tx, manager))
    if state.allowance.value.network.blocked_by:
        return None
    if due > tx.now:
        return due
    if state.hunger.value.since:
        state.hunger.put(Hunger(tx.now, state.hunger.value.calls + 1))
    _call(tx, manager)
    return None


def _early_call_at(tx: Tx, manager: AccountManager) -> float:
    state, allowed = tx.state, tx.state.allowance.value
    specs = [state.versions[task.version].spec for task in state.tasks_in if task.unfinished]
    gpus_used = sum(spec.coproc.count for spec in specs if spec.coproc)
    idle = allowed.cpus - sum(spec.avg_ncpus for spec in specs) >= 1 or (
        not allowed.gpu.blocked_by and len(state.machine.value.gpus) - gpus_used >= 1
    )
    if manager.failures or allowed.computing.blocked_by or not (manager.dynamic and idle):
        state.hunger.put(Hunger())
        return manager.next_at
    hunger = state.hunger.value if state.hunger.value.since else state.hunger.put(Hunger(tx.now))
    return hunger.since + min(FIRST_WAIT * 2.0 ** min(hunger.calls, 10), DAY)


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
    call, held = tx.state.manager_call.value, tx.state.manager.value
    if call.attempt != event.attempt:
        return
    tx.state.manager_call.put(ManagerCall(error=event.code, messages=(event.error,)))
    text = f"Could not synchronise with {_title(call.to)}: {event.error}"
    if call.to != held:
        tx.log(text)  # a failed login leaves the manager in use as it was
        return
    wait = backoff(held.failures + 1, FIRST_WAIT, DAY, tx.rng)
    refused = event.code in (Error.BAD_PASSWORD, Error.AUTHENTICATOR)
    tx.state.manager.amend(
        failures=held.failures + 1, last_at=tx.now, next_at=tx.now + wait, password_refused=refused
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
    remarks = (*event.problems, *assignments.take(tx, key, reply.accounts, call.emptied))
    tx.announce(left_out(_ENTRIES_TOPIC, f"the reply of {_title(manager)}", remarks))
    if reply.global_preferences or reply.host_venue:
        prefs = (reply.global_preferences, manager.url, reply.host_venue)
        tx.announce(WebPrefsReceived(*prefs, always=reply.dynamic))
    if reply.rss_feeds is not None:
        tx.announce(FeedsOffered("", reply.rss_feeds))


def _fault(manager: AccountManager, reply: ManagerReply) -> tuple[int, str] | None:
    if reply.error_num or reply.error or reply.error_msg:
        usual = "the password is wrong" if reply.error_num == Error.BAD_PASSWORD else "it refused"
        return reply.error_num or Error.OTHER, (reply.error_msg or reply.error or usual)[:500]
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
    tx.state.hunger.put(Hunger())


@handler
def on_started(tx: Tx, event: Started) -> None:
    _shift(tx, min(0.0, tx.now - tx.state.manager.value.last_at))


def _shift(tx: Tx, seconds: float) -> None:
    held = tx.state.manager.value
    if held.url:
        tx.state.manager.amend(last_at=held.last_at + seconds, next_at=held.next_at + seconds)
