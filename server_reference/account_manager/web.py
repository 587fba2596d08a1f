"""The account manager's web application: the clients' calls and the volunteer's page.

Each form carries a token that is tied to the browser's cookie (HttpOnly, SameSite=Lax), and posts
from other origins are refused. Pages run no script and cannot be framed.
"""

import hmac
import secrets
import time
from collections.abc import Callable
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from boinc_desktop.protocol.account_manager import ManagerReply, ManagerRequest
from boinc_desktop.protocol.codec import emit, parse
from boinc_desktop.protocol.codes import Error
from boinc_desktop.protocol.web_rpc import ProjectConfig, password_hash
from boinc_desktop.protocol.xml_reader import ProtocolError

from ..db import database
from ..keywords import KEYWORDS
from ..web.login import normalize_email
from ..web.sites import HEADERS, PAGES, address_of, read_body, read_form
from . import preferences, projects
from .logins import MIN_PASSWORD_LENGTH, TokenKind, TooManyTries, User, digest
from .preferences import UserError
from .reply import AccountManager

MAX_CALL_BYTES = 1 << 20

Form = dict[str, str]

_POLICY = "Content-Security-Policy"
_UNFRAMED = HEADERS | {_POLICY: f"{HEADERS[_POLICY]}; frame-ancestors 'none'"}


def application(manager: AccountManager) -> Starlette:
    site = _Site(manager)
    return Starlette(
        routes=[
            Route("/", site.home),
            Route("/", site.submit, methods=["POST"]),
            Route("/get_project_config.php", site.config),
            Route("/rpc.php", site.call, methods=["POST"]),
        ]
    )


class _Site:
    def __init__(self, manager: AccountManager) -> None:
        self._manager = manager
        self._logins = manager.logins
        self._cookie = f"session-{digest(manager.url)[:8]}"  # cookies do not tell ports apart
        self._actions: dict[str, Callable[[Request, Form], Response]] = {
            "register": self._register,
            "sign-in": self._sign_in,
            "sign-out": self._sign_out,
            "save": self._save,
        }

    def config(self, _request: Request) -> Response:
        config = ProjectConfig(
            name=self._manager.name,
            master_url=self._manager.url,
            min_passwd_length=MIN_PASSWORD_LENGTH,
            account_manager=True,
            client_account_creation_disabled=True,
        )
        return Response(emit(config), media_type="text/xml", headers=HEADERS)

    async def call(self, request: Request) -> Response:
        body = await read_body(request, MAX_CALL_BYTES)
        reply = await run_in_threadpool(self._reply_to, body, address_of(request))
        return Response(emit(reply), media_type="text/xml", headers=HEADERS)

    def _reply_to(self, body: bytes, address: str) -> ManagerReply:
        try:
            call = parse(ManagerRequest, body, [])
        except ProtocolError as error:
            return ManagerReply(error_num=Error.PARSE, error_msg=f"Unreadable request: {error}")
        return self._manager.answer(call, address, time.time())

    def home(self, request: Request) -> Response:
        return self._page(request, 200, form={}, saved="saved" in request.query_params)

    async def submit(self, request: Request) -> Response:
        return await run_in_threadpool(self._act, request, await read_form(request))

    def _act(self, request: Request, form: Form) -> Response:
        session = request.cookies.get(self._cookie)
        if (
            not session
            or request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
            or not hmac.compare_digest(
                form.get("proof", "").encode(), _csrf_token(session).encode()
            )
        ):
            problem = "That form was out of date or from another site. Nothing was changed."
            return self._page(request, 403, form={}, problem=problem)
        try:
            if not (action := self._actions.get(form.get("action", ""))):
                raise UserError("That form is unknown.")
            return action(request, form)
        except UserError as error:
            status = 429 if isinstance(error, TooManyTries) else 400
            return self._page(request, status, form=form, problem=str(error))

    def _register(self, request: Request, form: Form) -> Response:
        if len(form.get("password", "")) < MIN_PASSWORD_LENGTH:
            raise UserError(f"A password has at least {MIN_PASSWORD_LENGTH} characters.")
        email, hashed = _login(form)
        name = form.get("name", "")
        return self._start_session(
            self._logins.register(email, name, hashed, address_of(request), time.time())
        )

    def _sign_in(self, request: Request, form: Form) -> Response:
        return self._start_session(
            self._logins.check(*_login(form), address_of(request), time.time())
        )

    def _start_session(self, user: User) -> Response:
        session = self._logins.issue(user, TokenKind.BROWSER, time.time())
        return self._with_cookie(RedirectResponse("./", 303), session)

    def _sign_out(self, request: Request, _form: Form) -> Response:
        self._logins.revoke(request.cookies[self._cookie])
        return RedirectResponse("./", 303)

    def _save(self, request: Request, form: Form) -> Response:
        if not (user := self._user(request)):
            raise UserError("You were signed out, so nothing was changed. Sign in again.")
        store, offers, now = self._manager.store, self._manager.offers, time.time()
        new = preferences.from_form(form, offers, user.preferences, now)
        typed = {
            o.id: projects.Secrets(form.get(f"password-{o.id}", ""), form.get(f"code-{o.id}", ""))
            for o in offers
        }
        # These count as tries, or we would be a way round the projects' own limits on guessing.
        if any(map(any, typed.values())):
            self._logins.count_try(user.email, address_of(request), now)
        with store.database.writing() as db:
            database.run(db, "UPDATE users SET wishes = ? WHERE id = ?", new.to_json(), user.id)
        projects.enrol(store, user, preferences.choose(new, offers), typed)
        return RedirectResponse("./?saved", 303)

    def _user(self, request: Request) -> User | None:
        session = request.cookies.get(self._cookie, "")
        return self._logins.user_with_token(session, TokenKind.BROWSER, time.time())

    def _page(self, request: Request, status: int, **values: Any) -> Response:
        session = request.cookies.get(self._cookie)
        fresh = secrets.token_hex(16)
        offers = [offer for offer in self._manager.offers if offer.offered]
        if user := self._user(request):
            in_use = {name for offer in offers for name in offer.keywords}
            values |= {
                "chosen": preferences.choose(user.preferences, offers),
                "accounts": projects.accounts(self._manager.store, user),
                "keywords": {name: k for name, k in KEYWORDS.items() if name in in_use},
            }
        page = PAGES.get_template("account_manager.html").render(
            manager=self._manager,
            offers=offers,
            user=user,
            proof=_csrf_token(session or fresh),
            min_password=MIN_PASSWORD_LENGTH,
            default_share=preferences.DEFAULT_SHARE,
            max_share=preferences.MAX_SHARE,
            **values,
        )
        response = HTMLResponse(page, status, _UNFRAMED)
        # A post from another site comes without the cookie, and must not replace it.
        keep = session or request.method == "POST"
        return response if keep else self._with_cookie(response, fresh)

    def _with_cookie(self, response: Response, session: str) -> Response:
        secure = self._manager.url.startswith("https:")
        response.set_cookie(self._cookie, session, httponly=True, samesite="lax", secure=secure)
        return response


def _csrf_token(session: str) -> str:
    """What a form carries to show that it came from a page which was sent to this browser."""
    return digest(f"form {session}")


def _login(form: Form) -> tuple[str, str]:
    """A form's email address and password hash, as a client would send them."""
    email = normalize_email(form.get("email", ""))
    return email, password_hash(form.get("password", ""), email)
