"""login_token.txt, in which an installer leaves its own name, and with it a way into an account."""

import asyncio
import contextlib
from urllib.parse import urlencode

from ...engine.messages import Refusal
from ...engine.messages.account_manager import ManagerAdopted
from ...engine.messages.life import Logged, NoticeCleared, NoticeRaised
from ...engine.messages.projects import Attach
from ...host.catalogue import Listed, ListedProject, catalogue
from ...model.account_manager import AccountManager
from ...protocol.accounts import ProjectRefusal
from ...protocol.login_token import LoginToken, TokenAccount, parse_token_reply, token_in
from ...protocol.urls import canonical_url, project_id
from ...runtime.files import open_regular
from ..context import Context
from ..net.client import fetch
from ..net.errors import NetError

FILE = "login_token.txt"
_WAITS = (5, 30, 120, 600, *[3600] * 23)  # a token is good for a day


async def redeem(context: Context) -> None:
    """The file goes once there is an answer, so a restart while offline loses nothing."""
    path = context.layout.root / FILE
    try:
        with open_regular(path) as file:
            token = token_in(file.readline(1000).decode(errors="replace"))
    except OSError:
        context.loop.post(NoticeCleared(FILE))
        return
    try:
        if token:
            await _join(context, token)
    except (Refusal, ProjectRefusal, NetError) as error:
        text = f"The installer's login could not be used: {error}. Add the project yourself."
        context.loop.post(NoticeRaised(FILE, text))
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
        await context.loop.ask(ManagerAdopted(manager))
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
