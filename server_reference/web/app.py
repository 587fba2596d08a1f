"""The project's web application: its routes and size limits, and the parsing of requests."""

import asyncio
import random
import re
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from boinc_desktop.protocol.codec import emit, encode, parse
from boinc_desktop.protocol.codes import PROTOCOL_VERSION_TEXT, Error
from boinc_desktop.protocol.scheduler import Message, SchedulerReply, SchedulerRequest
from boinc_desktop.protocol.web_rpc import (
    AccountOut,
    Platform,
    ProjectConfig,
    ProjectRefusal,
    WebError,
    password_hash,
)
from boinc_desktop.protocol.xml_reader import ProtocolError

from ..addresses import DOWNLOADS, SCHEDULER, UPLOAD_HANDLER
from ..jobs.apps import supported_platforms
from ..project import Project
from ..scheduler import handler
from . import accounts, status_page
from .login import LoginLimiter, normalize_email
from .sites import HEADERS, PAGES, address_of, is_loopback, read_body, read_form
from .upload_handler import UploadHandler

MAX_REQUEST_BYTES = 16 << 20
MAX_BYTES_UNKEYED = 256 << 10  # a larger request is parsed only if it has a valid key
REQUEST_SECONDS = 1800.0  # for a scheduler request to arrive
STALL_SECONDS = 60.0  # of an upload
STATUS_TIME_FRACTION = 0.05  # a status page is cached so that making it takes at most this

_KEY = re.compile(rb"<authenticator>\s*(\w{1,64})\s*</authenticator>")


class Access(NamedTuple):
    """How a project is reached, and who may join it."""

    url: str  # the master URL
    local: bool  # only from this computer, so accounts on one computer must do for a quorum
    needs_invitation: bool


def application(project: Project, access: Access) -> Starlette:
    """A project's ASGI application."""
    site = _Site(project, access)
    return Starlette(
        routes=[  # tried in order, so the busiest come first
            Route(f"/{SCHEDULER}", site.schedule, methods=["POST"]),
            Route(f"/{UPLOAD_HANDLER}", site.upload, methods=["POST"]),
            Mount(f"/{DOWNLOADS}", StaticFiles(directory=project.downloads)),
            Route("/", site.master_page),
            Route("/", site.sign_up, methods=["POST"]),
            Route("/status", site.status_page),
            Route("/get_project_config.php", site.project_config),
            Route("/create_account.php", site.create_account),
            Route("/lookup_account.php", site.look_up_account),
            # Managers send a new volunteer here. This project has nothing more to ask.
            Route("/account_finish.php", RedirectResponse("./", 303), methods=["GET"]),
        ],
        exception_handlers={ClientDisconnect: _unfinished},
    )


class _Site:
    def __init__(self, project: Project, access: Access) -> None:
        self._project = project
        self._database = project.database
        self._access = access
        self._url = access.url
        self._random = random.SystemRandom()  # so that spot checks cannot be predicted
        self._uploads = UploadHandler(project)
        self._status_lock = threading.Lock()
        self._status_pages: dict[tuple[str, str], tuple[float, str]] = {}
        self._login_limiter = LoginLimiter()
        self._scheduler_thread = ThreadPoolExecutor(1)  # the database allows only one writer

    def master_page(self, _request: Request) -> Response:
        return self._master_page(200, form={})

    def _master_page(self, status: int, **values: object) -> Response:
        page = PAGES.get_template("master.html").render(
            project=self._project,
            url=self._url,
            scheduler=self._url + SCHEDULER,
            needs_invitation=self._access.needs_invitation,
            min_password=accounts.MIN_PASSWORD_LENGTH,
            **values,
        )
        return HTMLResponse(page, status, HEADERS)

    async def sign_up(self, request: Request) -> Response:
        """The front page's form. It is the stock client's way in, since that sends no code."""
        form = await read_form(request)
        email, password = normalize_email(form.get("email", "")), form.get("password", "")
        details = email, password_hash(password, email), form.get("name", "")
        try:
            if len(password) < accounts.MIN_PASSWORD_LENGTH:
                text = f"A password has at least {accounts.MIN_PASSWORD_LENGTH} characters."
                raise ProjectRefusal(Error.BAD_PASSWORD, text)
            key = await run_in_threadpool(
                self._create, request, *details, form.get("invite_code", "")
            )
        except ProjectRefusal as refusal:
            return self._master_page(400, form=form, problem=str(refusal))
        return self._master_page(200, key=key)

    def status_page(self, request: Request) -> Response:
        if (span := request.query_params.get("span", "hour")) not in status_page.SPANS:
            raise HTTPException(400, f"The span is one of {', '.join(status_page.SPANS)}.")
        key = request.query_params.get("key", "").strip()
        if key and not accounts.is_secret(key, self._project.status_key):
            raise HTTPException(403, "That is not the owner's key. `serve` prints the address.")
        with self._status_lock:  # counting reads whole tables, so visitors share one count
            until, page = self._status_pages.get((span, key), (0.0, ""))
            if (began := time.monotonic()) >= until:
                values = status_page.template_values(self._project, time.time(), span, bool(key))
                page = PAGES.get_template("status.html").render(values, key=key)
                until = began + (time.monotonic() - began) / STATUS_TIME_FRACTION
                self._status_pages[span, key] = until, page
        return HTMLResponse(page, headers=HEADERS)

    def project_config(self, _request: Request) -> Response:
        with self._database.reading() as db:
            platforms = tuple(Platform(name, name) for name in supported_platforms(db))
        config = ProjectConfig(
            name=self._project.name,
            master_url=self._url,
            web_rpc_url_base=self._url,
            server_version=PROTOCOL_VERSION_TEXT,
            min_passwd_length=accounts.MIN_PASSWORD_LENGTH,
            # The stock Manager knows only the second, and then sends newcomers to the web page.
            invite_code_required=self._access.needs_invitation,
            client_account_creation_disabled=self._access.needs_invitation,
            platforms=platforms,
        )
        return _xml(emit(config))

    def create_account(self, request: Request) -> Response:
        details = _arguments(request, "email_addr", "passwd_hash", "user_name", "invite_code")
        return _account_reply(lambda: self._create(request, *details))

    def _create(self, request: Request, email: str, password: str, name: str, code: str) -> str:
        now, address = time.time(), address_of(request)
        # A local server sees another address if a proxy or tunnel was put before it without --url.
        needed = not is_loopback(address) if self._access.local else self._access.needs_invitation
        with self._login_limiter.attempt(address, now):
            invited = not needed or accounts.is_secret(code, self._project.invite_code)
            return accounts.create_account(self._database, email, password, name, now, invited)

    def look_up_account(self, request: Request) -> Response:
        def find_key() -> str:
            email, password = _arguments(request, "email_addr", "passwd_hash")
            with self._login_limiter.attempt(address_of(request), time.time()):
                return accounts.look_up_account(self._database, email, password)

        return _account_reply(find_key)

    async def schedule(self, request: Request) -> Response:
        body = await read_body(request, MAX_REQUEST_BYTES, REQUEST_SECONDS)
        threads = self._scheduler_thread if len(body) <= MAX_BYTES_UNKEYED else None
        loop = asyncio.get_running_loop()
        address = None if self._access.local else address_of(request)
        return _xml(
            await loop.run_in_executor(threads, lambda: emit(self._reply_to(body, address)))
        )

    def _reply_to(self, body: bytes, address: str | None) -> SchedulerReply:
        if len(body) > MAX_BYTES_UNKEYED:
            key = _KEY.search(body, 0, MAX_BYTES_UNKEYED)
            with self._database.reading() as db:
                if not key or accounts.user_with_key(db, key[1].decode()) is None:
                    return handler.BAD_KEY
        try:
            request = parse(SchedulerRequest, body, [])
        except ProtocolError as error:
            message = Message(f"The server cannot read this request: {error}", "high")
            return SchedulerReply(request_delay=60.0, messages=(message,))
        return handler.answer(self._project, self._url, request, time.time(), self._random, address)

    async def upload(self, request: Request) -> Response:
        return _xml(emit(await self._uploads.answer(_chunks(request))))


async def _chunks(request: Request) -> AsyncIterator[bytes]:
    """A request's body. It raises TimeoutError if the sender stalls."""
    stream = request.stream()
    while True:
        async with asyncio.timeout(STALL_SECONDS):
            if not (chunk := await anext(stream, b"")):
                return
        yield chunk


def _unfinished(_request: Request, _error: Exception) -> Response:
    return Response("The request did not arrive whole.", 408)


def _account_reply(find_key: Callable[[], str]) -> Response:
    try:
        key = find_key()
    except ProjectRefusal as refusal:
        return _xml(emit(WebError(refusal.number, str(refusal))))
    return _xml(emit(AccountOut(key)) if key else "<account_out>\n<success/>\n</account_out>\n")


def _arguments(request: Request, *names: str) -> list[str]:
    return [request.query_params.get(name, "") for name in names]


def _xml(document: str) -> Response:
    return Response(encode(document), media_type="text/xml", headers={"Cache-Control": "no-store"})
