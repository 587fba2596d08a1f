"""Operations on accounts: the project list, signing in, attaching, account managers and keywords.

As in stock BOINC, one operation starts a slow step and another polls for its outcome.
"""

import asyncio
import contextlib
from collections.abc import Coroutine, Iterator
from typing import Annotated, Any

from msgspec import Struct

from ....engine.messages import Refusal
from ....engine.messages.account_manager import JoinManager, LeaveManager, SetKeywords, SyncManager
from ....engine.messages.host import NetworkWanted
from ....engine.messages.projects import Attach
from ....engine.scheduler_request import keywords_in_force
from ....host.catalogue import ListedProject, catalogue
from ....protocol import templates
from ....protocol.account_manager import ManagerInfo, ManagerOutcome
from ....protocol.codec import Tag, Within, build, emit, record
from ....protocol.codes import Error
from ....protocol.gui_rpc import ProjectInitStatus
from ....protocol.scheduler import Keywords
from ....protocol.web_rpc import AccountOut, ProjectRefusal, WebError, password_hash
from ....protocol.wording import error_text, sentences, wording_of
from ....protocol.xml_reader import ProtocolError
from ...drivers import auto_attach
from ...net import client
from ...net.errors import NetError
from ..call import SUCCESS, Call, listing, operation

# Stock managers tell what an app needs by looking for these words in its plan class.
_PLAN_CLASSES = {
    "NVIDIA": "cuda",
    "ATI": "opencl_ati",
    "intel_gpu": "opencl_intel_gpu",
    "apple_gpu": "apple_gpu",
    "virtualbox": "vbox64",
    "containers": "docker",
}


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
    """Whether `project_attach` or `acct_mgr_rpc` is to use the details that the core has."""

    use_config_file: bool = False


def _start_for_poll(call: Call, work: Coroutine[Any, Any, object]) -> str:
    """Start `work` for `poll` to collect.

    It replaces this connection's earlier request of its kind.
    """

    def failed(number: int, error: Exception) -> WebError:
        # `poll` answers verbatim, so nothing would remove the wording for a stock reader.
        wording = wording_of(error_text(error)) if call.extended else ""
        return WebError(number, str(error), wording)

    async def outcome() -> object:
        try:
            return await work
        except ProjectRefusal as refusal:
            return failed(refusal.number, refusal)
        except NetError as error:
            return failed(error.code, error)
        except ProtocolError as error:
            return failed(Error.INVALID_URL, error)

    if earlier := call.memory.get(call.request.tag):
        earlier.cancel()
    call.memory[call.request.tag] = call.server.spawn(outcome())
    return SUCCESS


@operation()
async def get_project_config(call: Call) -> str:
    return _start_for_poll(call, client.project_config(call.context, call.request.text_of("url")))


@operation()
async def lookup_account(call: Call) -> str:
    login = build(_Login, call.request)
    # The stock Manager sets the flag for all who sign in to a project that has LDAP.
    ldap = login.ldap_auth and "@" not in login.email_addr
    details = (login.url, login.email_addr, login.passwd_hash, ldap)
    return _start_for_poll(call, client.look_up(call.context, *details))


@operation()
async def create_account(call: Call) -> str:
    login = build(_Login, call.request)
    # A server says what is wrong with a blank value, but calls an absent one a "bad parameter".
    details = {name: getattr(login, name) for name in ("email_addr", "passwd_hash", "user_name")}
    details |= {
        name: text for name in ("team_name", "invite_code") if (text := getattr(login, name))
    }
    if login.consented_to_terms:
        details |= {"consent_flag": "1", "source": call.memory.get("name") or "BOINC Desktop"}
    return _start_for_poll(call, client.create(call.context, login.url, details))


@operation("get_project_config_poll", "lookup_account_poll", "create_account_poll", verbatim=True)
async def poll(call: Call) -> str:
    started = call.request.tag.removesuffix("_poll")
    task: asyncio.Task[object] | None = call.memory.get(started)
    if task is None:
        raise Refusal(f"{started} has not been started on this connection")
    await asyncio.wait([task], timeout=0.5)  # often saves the caller another poll
    outcome = task.result() if task.done() else WebError(Error.IN_PROGRESS)
    return emit(outcome, "project_config" if started == "get_project_config" else "account_out")


@operation()
async def project_attach(call: Call) -> str:
    if call.context.state.options.value.disallow_attach:
        raise Refusal(templates.ATTACH_DISALLOWED())
    text = call.request.text_of
    attach = Attach(text("project_url"), text("authenticator"), text("project_name"))
    if build(_Source, call.request).use_config_file:
        init = auto_attach.pending(call.context)
        attach = Attach(init.url, init.account_key, init.name)
    await call.ask(attach, NetworkWanted())
    with contextlib.suppress(Refusal):
        auto_attach.pending(call.context)  # or a detach would be undone at the next start
    return SUCCESS


@operation()
async def bd_get_account_key(call: Call) -> str:
    """A project's account key, so that another computer can be attached with it."""
    if not call.confidential:
        raise Refusal(templates.KEY_NEEDS_ENCRYPTION())
    return emit(AccountOut(authenticator=call.context.state.projects[call.project()].authenticator))


@operation()
async def get_project_init_status(call: Call) -> str:
    try:
        init = auto_attach.pending(call.context)
    except Refusal:  # a notice tells of it
        init = auto_attach.ProjectInit()
    return emit(ProjectInitStatus(init.url, init.name, bool(init.account_key), init.embedded))


@operation()
async def project_attach_poll(call: Call) -> str:
    """Always a success: `project_attach` contacts nobody, so it has already answered any error."""
    return emit(WebError(), "project_attach_reply")


@operation()
async def acct_mgr_info(call: Call) -> str:
    manager = call.context.state.manager.value
    credentials = bool(manager.authenticator or manager.password_hash)
    info = ManagerInfo(
        manager.url, manager.name, credentials, manager.dynamic, manager.user_name, manager.next_at
    )
    return emit(info)


@operation()
async def acct_mgr_rpc(call: Call) -> str:
    url, name, password = map(call.request.text_of, ("url", "name", "password"))
    if build(_Source, call.request).use_config_file:
        return await call.ask(SyncManager())
    if call.context.state.options.value.disallow_attach:
        raise Refusal(templates.MANAGER_CHANGE_DISALLOWED())
    if not url:
        return await call.ask(LeaveManager())
    hashed = password[5:] if password.startswith("hash:") else password_hash(password, name)
    return await call.ask(JoinManager(url, name, hashed), NetworkWanted())


@operation()
async def acct_mgr_rpc_poll(call: Call) -> str:
    last = call.context.state.manager_call.value
    number = Error.IN_PROGRESS if last.attempt else last.error
    return emit(ManagerOutcome(last.messages, number, wording_of(sentences(*last.messages))))


@operation()
async def bd_get_keywords(call: Call) -> str:
    state = call.context.state
    return emit(keywords_in_force(state)) + emit(state.keywords.value, "local_keywords")


@operation()
async def bd_set_keywords(call: Call) -> str:
    return await call.ask(SetKeywords(call.settings(Keywords, call.request, "the keywords")))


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
    return listing("projects", (*map(_as_stock_entry, catalogue().projects), *managers))


def _as_stock_entry(project: ListedProject) -> _Project:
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
