"""Attaches to the project that an installer names, by either of two files in the data directory.

project_init.xml names a project and perhaps an account key (`lib/project_init.cpp`).
login_token.txt holds the installer's own file name, into which a project's download page has put a
login token.
"""

import asyncio
import contextlib
from urllib.parse import urlencode

from msgspec import Struct

from ...engine.messages import Refusal
from ...engine.messages.account_manager import ManagerImported
from ...engine.messages.lifecycle import Logged, NoticeCleared, NoticeRaised
from ...engine.messages.projects import Attach
from ...host.catalogue import CatalogueEntry, ListedProject, catalogue
from ...model.projects import AccountManager
from ...protocol import templates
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
from ...protocol.wording import error_text
from ...protocol.xml_reader import ProtocolError
from ...runtime.files import open_regular
from ..context import Context, Driver
from ..net.client import fetch
from ..net.errors import NetError

PROJECT_INIT_FILE = "project_init.xml"
LOGIN_TOKEN_FILE = "login_token.txt"
_RETRY_DELAYS = (5, 30, 120, 600, *[3600] * 23)  # a token is good for a day


@record("project_init")
class ProjectInit(Struct, frozen=True):
    url: str = ""
    name: str = ""
    account_key: str = ""
    embedded: bool = False


class ProjectInitDriver(Driver):
    """Acts on both files at start. If project_init.xml has no key, a manager asks for the login."""

    async def start(self) -> None:
        self.spawn(self._attach())
        self.spawn(_use_login_token(self.context))

    async def _attach(self) -> None:
        try:
            init = pending(self.context)
            if init.account_key:
                await self.loop.ask(Attach(init.url, init.account_key, init.name))
                pending(self.context)
        except Refusal as refusal:
            self.loop.post(NoticeRaised(PROJECT_INIT_FILE, error_text(refusal)))
        else:
            self.loop.post(NoticeCleared(PROJECT_INIT_FILE))


def pending(context: Context) -> ProjectInit:
    """What project_init.xml asks for; blank if nothing. Deletes the file once that is attached."""
    path = context.layout.root / PROJECT_INIT_FILE
    try:
        with path.open("rb") as file:
            init = parse(ProjectInit, decode_file(file.read(MAX_FILE_BYTES)), [])
        if project_id(init.url) not in context.state.projects:
            return init
    except FileNotFoundError:
        return ProjectInit()
    except (OSError, ProtocolError) as error:
        raise Refusal(
            templates.FILE_UNUSABLE(file=PROJECT_INIT_FILE, cause=error_text(error))
        ) from None
    with contextlib.suppress(OSError):
        path.unlink()
    return ProjectInit()


async def _use_login_token(context: Context) -> None:
    """Sign in with the token.

    Its file stays until there is an answer, so being offline loses nothing.
    """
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
        text = templates.LOGIN_TOKEN_UNUSABLE(cause=error_text(error))
        context.loop.post(NoticeRaised(LOGIN_TOKEN_FILE, text))
    with contextlib.suppress(OSError):
        path.unlink()


async def _join(context: Context, token: LoginToken) -> None:
    known, state = catalogue(), context.state
    site = next((e for e in (*known.projects, *known.managers) if e.id == token.listed_id), None)
    if site is None:
        raise Refusal(templates.NOT_IN_CATALOGUE())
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
        raise Refusal(templates.OTHER_MANAGER_IN_USE())


async def _look_up(context: Context, site: CatalogueEntry, token: LoginToken) -> TokenAccount:
    query = urlencode({"user_id": token.user_id, "token": token.secret})
    address = f"{canonical_url(site.url)}login_token_lookup.php?{query}"
    context.loop.post(Logged(f"Signing in to {site.name} with the installer's login"))
    for wait in _RETRY_DELAYS:
        try:
            return await fetch(context, address, parse_token_reply)
        except NetError as error:
            if error.permanent:
                raise
            context.loop.post(Logged(f"Could not sign in: {error}. Next try in {wait} s"))
        await asyncio.sleep(wait)
    return await fetch(context, address, parse_token_reply)
