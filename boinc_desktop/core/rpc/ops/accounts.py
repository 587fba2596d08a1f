"""Finding a project, signing in and attaching. The slow steps are started, then polled."""

import asyncio
import contextlib
from collections.abc import Coroutine
from typing import Any

from msgspec import Struct

from ....engine.messages import Refusal
from ....engine.messages.computer import NetworkWanted
from ....engine.messages.projects import Attach
from ....protocol.accounts import ProjectRefusal, WebError
from ....protocol.codec import build, emit, record
from ....protocol.codes import Error
from ....protocol.gui import ProjectInitStatus
from ....protocol.markup import ProtocolError
from ...drivers import project_init
from ...net import accounts
from ...net.errors import NetError
from ..call import SUCCESS, Call, operation
from ..server import RpcServer


@record("account")
class _Login(Struct, frozen=True):
    url: str
    email_addr: str = ""
    passwd_hash: str = ""
    ldap_auth: bool = False
    user_name: str = ""
    team_name: str = ""
    invite_code: str = ""
    consented_to_terms: bool = False


@record("project_attach")
class _Source(Struct, frozen=True):
    use_config_file: bool = False


def _begin(call: Call, work: Coroutine[Any, Any, object]) -> str:
    async def outcome() -> object:
        try:
            return await work
        except ProjectRefusal as refusal:
            return WebError(refusal.number, str(refusal))
        except NetError as error:
            return WebError(error.code, str(error))
        except ProtocolError as error:
            return WebError(Error.INVALID_URL, str(error))

    if earlier := call.memory.get(call.request.tag):
        earlier.cancel()
    call.memory[call.request.tag] = call.context.driver(RpcServer).spawn(outcome())
    return SUCCESS


@operation()
async def get_project_config(call: Call) -> str:
    return _begin(call, accounts.project_config(call.context, call.request.text_of("url")))


@operation()
async def lookup_account(call: Call) -> str:
    login = build(_Login, call.request)
    details = (login.url, login.email_addr, login.passwd_hash, login.ldap_auth)
    return _begin(call, accounts.look_up(call.context, *details))


@operation()
async def create_account(call: Call) -> str:
    login = build(_Login, call.request)
    names = ("email_addr", "passwd_hash", "user_name", "team_name", "invite_code")
    details = {name: value for name in names if (value := getattr(login, name))}
    if login.consented_to_terms:
        details |= {"consent_flag": "1", "source": call.memory.get("name") or "BOINC Desktop"}
    return _begin(call, accounts.create(call.context, login.url, details))


@operation("get_project_config_poll", "lookup_account_poll", "create_account_poll", verbatim=True)
async def poll(call: Call) -> str:
    started = call.request.tag.removesuffix("_poll")
    job: asyncio.Task[object] | None = call.memory.get(started)
    if job is None:
        raise Refusal(f"{started} has not been started on this connection")
    await asyncio.wait([job], timeout=0.5)  # spares the caller a round of waiting
    outcome = job.result() if job.done() else WebError(Error.IN_PROGRESS)
    return emit(outcome, "project_config" if started == "get_project_config" else "account_out")


@operation()
async def project_attach(call: Call) -> str:
    if call.context.state.options.value.disallow_attach:
        raise Refusal("Adding projects is turned off on this computer (disallow_attach)")
    text = call.request.text_of
    attach = Attach(text("project_url"), text("authenticator"), text("project_name"))
    if build(_Source, call.request).use_config_file:
        wish = project_init.pending(call.context)
        attach = Attach(wish.url, wish.account_key, wish.name)
    await call.ask(attach, NetworkWanted())
    with contextlib.suppress(Refusal):
        project_init.pending(call.context)  # or a detach would be undone at the next start
    return SUCCESS


@operation()
async def get_project_init_status(call: Call) -> str:
    try:
        wish = project_init.pending(call.context)
    except Refusal:  # a notice tells of it
        wish = project_init.ProjectInit()
    return emit(ProjectInitStatus(wish.url, wish.name, bool(wish.account_key), wish.embedded))


@operation()
async def project_attach_poll(call: Call) -> str:
    """Attaching needs no contact, so it was done, or refused, when it was asked for."""
    return emit(WebError(), "project_attach_reply")
