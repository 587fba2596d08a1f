"""Operations on the account manager and on keyword preferences."""

from msgspec import Struct

from ....engine.messages import Refusal
from ....engine.messages.account_manager import JoinManager, LeaveManager, SetKeywords, SyncManager
from ....engine.messages.computer import NetworkWanted
from ....engine.request import keywords_in_force
from ....protocol.account_manager import ManagerInfo, ManagerOutcome
from ....protocol.accounts import password_hash
from ....protocol.codec import build, emit, record
from ....protocol.codes import Error
from ....protocol.scheduler import Keywords
from ..call import Call, operation


@record("acct_mgr_rpc")
class _Source(Struct, frozen=True):
    use_config_file: bool = False


@operation()
async def acct_mgr_info(call: Call) -> str:
    held = call.context.state.manager.value
    credentials = bool(held.authenticator or held.password_hash)
    info = ManagerInfo(held.url, held.name, credentials, held.dynamic, held.user_name, held.next_at)
    return emit(info)


@operation()
async def acct_mgr_rpc(call: Call) -> str:
    url, name, password = map(call.request.text_of, ("url", "name", "password"))
    if build(_Source, call.request).use_config_file:
        return await call.ask(SyncManager())
    if call.context.state.options.value.disallow_attach:
        raise Refusal("Changing the account manager is turned off here (disallow_attach)")
    if not url:
        return await call.ask(LeaveManager())
    hashed = password[5:] if password.startswith("hash:") else password_hash(password, name)
    return await call.ask(JoinManager(url, name, hashed), NetworkWanted())


@operation()
async def acct_mgr_rpc_poll(call: Call) -> str:
    last = call.context.state.manager_call.value
    return emit(ManagerOutcome(last.messages, Error.IN_PROGRESS if last.attempt else last.error))


@operation()
async def bd_get_keywords(call: Call) -> str:
    state = call.context.state
    return emit(keywords_in_force(state)) + emit(state.keywords.value, "local_keywords")


@operation()
async def bd_set_keywords(call: Call) -> str:
    return await call.ask(SetKeywords(call.settings(Keywords, call.request, "the keywords")))
