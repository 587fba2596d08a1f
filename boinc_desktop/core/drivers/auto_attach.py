"""project_init.xml, in which an installer names a project for this computer to join.

login_token.txt, in which an installer leaves its own name, and with it a way into an account.
"""

import asyncio
import contextlib
from urllib.parse import urlencode

from msgspec import Struct

from ...engine.messages import Refusal
from ...engine.messages.account_manager import ManagerImported
from ...engine.messages.lifecycle import Logged, NoticeCleared, NoticeRaised
from ...engine.messages.projects import Attach
from ...host.catalogue import Listed, ListedProject, catalogue
from ...model.projects import AccountManager
from ...protocol.codec import parse, record
from ...protocol.config_reader import MAX_FILE_BYTES
from ...protocol.text_files import decode_file
from ...protocol.urls import canonical_url, project_id
from ...protocol.web_rpc import (
    LoginToken,
    ProjectRefusal,
    TokenAccount,
    parse_token_reply,
    token_in,
)
from ...protocol.xml_reader import ProtocolError
from ...runtime.files import open_regular
from ..context import Context, Driver
from ..net.client import fetch
from ..net.errors import NetError

LOGIN_TOKEN_FILE = "login_token.txt"
_WAITS = (5, 30, 120, 600, *[3600] * 23)  # a token is good for a day


async def redeem(context: Context) -> None:
    """The file goes once there is an answer, so a restart while offline loses nothing."""
    path = context.layout.root / LOGIN_TOKEN_FILE
    try:
        with open_regular(path) as file:
            token = token_in(decode_file(file.read(MAX_FILE_BYTES)).partition("\n")[0])
    except OSError:
        context.loop.post(NoticeCleared(LOGIN_TOKEN_FILE))
        return
    try:
        if token:
            await _join(context, token)
    except (Refusal, ProjectRefusal, NetError) as error:
        text = f"The installer's login could not be used: {error}. Add the project yourself."
        context.loop.post(NoticeRaised(LOGIN_TOKEN_FILE, text))
    with contextlib.suppress(OSError):
        path.unlink()


async def _join(context: Context, token: LoginToken) -> None:
    known, state = catalogue(), context.state
    site = next((e for e in (*known.projects, *known.managers) if e.id == token.listed_id), None)
    if site is None:
        raise Refusal("its project is not in the catalogue")
    if isinstance(site, ListedProject):
        if project_id(site.url) not in state.projects:
            account = await _look_up(context, site, token)
            if project_id(site.url) not in state.projects:  # nor added by hand meanwhile
                await context.loop.ask(Attach(site.url, account.authenticator, site.name))
    elif not state.manager.value.url:
        account = await _look_up(context, site, token)
        manager = AccountManager(
            canonical_url(site.url),
            site.name,
            authenticator=account.authenticator,
            user_name=account.user_name,
        )
        await context.loop.ask(ManagerImported(manager))
    elif project_id(state.manager.value.url) != project_id(site.url):
        raise Refusal("another account manager is in use")


async def _look_up(context: Context, site: Listed, token: LoginToken) -> TokenAccount:
    query = urlencode({"user_id": token.user_id, "token": token.secret})
    address = f"{canonical_url(site.url)}login_token_lookup.php?{query}"
    context.loop.post(Logged(f"Signing in to {site.name} with the installer's login"))
    for wait in _WAITS:
        try:
            return await fetch(context, address, parse_token_reply)
        except NetError as error:
            if error.permanent:
                raise
            context.loop.post(Logged(f"Could not sign in: {error}. Next try in {wait} s"))
        await asyncio.sleep(wait)
    return await fetch(context, address, parse_token_reply)


PROJECT_INIT_FILE = "project_init.xml"


@record("project_init")
class ProjectInit(Struct, frozen=True):
    url: str = ""
    name: str = ""
    account_key: str = ""
    embedded: bool = False


def pending(context: Context) -> ProjectInit:
    """What the file asks for; blank if nothing. It is removed once its project is attached."""
    path = context.layout.root / PROJECT_INIT_FILE
    try:
        with path.open("rb") as file:
            wish = parse(ProjectInit, decode_file(file.read(MAX_FILE_BYTES)), [])
        if project_id(wish.url) not in context.state.projects:
            return wish
    except FileNotFoundError:
        return ProjectInit()
    except (OSError, ProtocolError) as error:
        raise Refusal(f"{PROJECT_INIT_FILE} cannot be used: {error}") from None
    with contextlib.suppress(OSError):
        path.unlink()
    return ProjectInit()


class ProjectInitDriver(Driver):
    """Attaches at start if the file has a key. Without one, a manager asks for the login.

    It also redeems the other thing that an installer may leave, a login token.
    """

    async def start(self) -> None:
        self.spawn(self._attach())
        self.spawn(redeem(self.context))

    async def _attach(self) -> None:
        try:
            wish = pending(self.context)
            if wish.account_key:
                await self.loop.ask(Attach(wish.url, wish.account_key, wish.name))
                pending(self.context)
        except Refusal as refusal:
            self.loop.post(NoticeRaised(PROJECT_INIT_FILE, str(refusal)))
        else:
            self.loop.post(NoticeCleared(PROJECT_INIT_FILE))
