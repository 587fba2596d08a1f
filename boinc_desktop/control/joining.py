"""Joining a project or an account manager through a core, which talks to their servers.

Each of these operations is two GUI RPCs: one starts it, and its `_poll` twin answers "in progress"
until it ends. The functions here block until then, and turn BOINC's error numbers into
`AccountError`s with a sentence to show. The stock client's side is in `client/acct_setup.cpp` and
`client/acct_mgr.cpp`.
"""

import time

from ..protocol import templates
from ..protocol.account_manager import ManagerOutcome
from ..protocol.codec import build
from ..protocol.codes import Error
from ..protocol.gui_rpc import ProjectView
from ..protocol.templates import Template
from ..protocol.urls import canonical_url, project_id
from ..protocol.web_rpc import AccountOut, ProjectConfig, WebError, password_hash
from ..protocol.wording import error_text, mentions, respelt, with_wording
from ..protocol.xml_reader import Element, ProtocolError
from .client import Client, one
from .connection import elements
from .errors import AccountError, Refused

_TIMEOUT = 120.0
_POLL_INTERVAL = 0.1
_NOT_A_PROJECT = templates.NOT_A_PROJECT()
_EXISTS = templates.ACCOUNT_EXISTS()
_PROJECT_ERRORS: dict[int, str] = {
    Error.CONNECT: templates.ADDRESS_SILENT(),
    Error.HOST_NAME: templates.ADDRESS_UNKNOWN(),
    Error.PARSE: _NOT_A_PROJECT,
    Error.HTTP_PERMANENT: _NOT_A_PROJECT,
    Error.HTTP_TRANSIENT: templates.PROJECT_UNREACHABLE(),
    Error.PROJECT_DOWN: templates.PROJECT_DOWN(),
    Error.RETRY: templates.PROJECT_BUSY(),
    Error.NO_SUCH_ACCOUNT: templates.NO_SUCH_ACCOUNT(),
    Error.ACCOUNT_EXISTS: _EXISTS,
    Error.EMAIL_IN_USE: _EXISTS,
    Error.BAD_EMAIL: templates.BAD_EMAIL(),
    Error.BAD_PASSWORD: templates.BAD_PASSWORD(),
    Error.BAD_USER_NAME: templates.BAD_USER_NAME(),
    Error.CREATION_DISABLED: templates.CREATION_DISABLED(),
    Error.CONSENT_REQUIRED: templates.CONSENT_REQUIRED(),
    Error.ALREADY_ATTACHED: templates.ALREADY_ATTACHED(),
}
_MANAGER_ERRORS: dict[int, str] = {
    **{
        error: _PROJECT_ERRORS[error]
        for error in (Error.CONNECT, Error.HOST_NAME, Error.BAD_PASSWORD)
    },
    Error.PARSE: templates.NOT_A_MANAGER(),
    Error.HTTP_PERMANENT: templates.NOT_A_MANAGER(),
    Error.HTTP_TRANSIENT: templates.MANAGER_UNREACHABLE(),
    Error.NO_SUCH_ACCOUNT: templates.NO_SUCH_MANAGER_ACCOUNT(),
}


def look_up_project(client: Client, address: str) -> tuple[str, ProjectConfig]:
    """The master URL of the project at a typed address, and what the project says of itself.

    An account manager answers too, with `account_manager` set.
    """
    url = _canonical(address)
    config = one(ProjectConfig, _call_and_poll(client, "get_project_config", elements(url=url)))
    if not (config.name or config.master_url):
        raise AccountError(Error.PARSE, _NOT_A_PROJECT)
    return _no_downgrade(config.master_url, url), config


def sign_in(
    client: Client, url: str, config: ProjectConfig, login: str, password: str, ldap: bool = False
) -> str:
    """The key of an existing account. With `ldap` the password travels as it is, unhashed."""
    request = _credentials(url, config, login, password)
    if ldap:
        url = _no_downgrade(config.web_rpc_url_base, url)
        if not url.startswith("https:"):
            raise AccountError(Error.OTHER, templates.LDAP_NEEDS_HTTPS())
        request = elements(url=url, email_addr=login, passwd_hash=password, ldap_auth=1)
    return _account_key(_call_and_poll(client, "lookup_account", request))


def create_account(
    client: Client,
    url: str,
    config: ProjectConfig,
    login: str,
    password: str,
    *,
    public_name: str,
    terms_accepted: bool,
    invite_code: str = "",
) -> str:
    """The key of a new account."""
    request = _credentials(url, config, login, password)
    request += elements(user_name=public_name, consented_to_terms=terms_accepted)
    request += elements(invite_code=invite_code or False)
    return _account_key(_call_and_poll(client, "create_account", request))


def attach(client: Client, url: str, account_key: str, name: str = "") -> None:
    """Start working for a project. A wrong key shows only once the core has contacted it."""
    url = _canonical(url)
    if attached(client, url):  # a stock client would take some spellings for another project
        raise AccountError(Error.ALREADY_ATTACHED, _PROJECT_ERRORS[Error.ALREADY_ATTACHED])
    request = elements(project_url=url, authenticator=account_key, project_name=name)
    try:
        _call_and_poll(client, "project_attach", request)
    except Refused as error:
        if str(error).startswith("Already attached"):
            raise AccountError(
                Error.ALREADY_ATTACHED, _PROJECT_ERRORS[Error.ALREADY_ATTACHED]
            ) from None
        raise


def attached(client: Client, address: str) -> ProjectView | None:
    """The attached project at an address, however the address is spelt."""
    return next((p for p in client.projects() if same_project(p.master_url, address)), None)


def same_project(address: str, other: str) -> bool:
    """Whether two addresses are spellings of one project's. False if either is invalid."""
    try:
        return project_id(address) == project_id(other)
    except ProtocolError:
        return False


def join_manager(client: Client, address: str, login: str, password: str) -> tuple[str, ...]:
    """Put this computer under an account manager, and return its messages to the volunteer."""
    # Hashed here, so that the password never crosses the unencrypted connection to the core.
    hashed = f"hash:{password_hash(password, login)}"
    return _call_manager(client, elements(url=_canonical(address), name=login, password=hashed))


def sync_manager(client: Client) -> tuple[str, ...]:
    """Contact the account manager now, and return its messages."""
    if client.account_manager() is None:
        raise Refused(templates.NO_MANAGER())
    return _call_manager(client, elements(use_config_file=True))


def leave_manager(client: Client) -> None:
    """Stop using the account manager. Its projects stay, and the volunteer may detach them."""
    _call_manager(client, elements(url="", name="", password=""))


def _call_manager(client: Client, request: str) -> tuple[str, ...]:
    client.call("acct_mgr_rpc", request)
    deadline = time.monotonic() + _TIMEOUT
    while time.monotonic() < deadline:
        outcome = one(ManagerOutcome, client.call("acct_mgr_rpc_poll"))
        if not (number := outcome.error_num):
            return outcome.messages
        if number != Error.IN_PROGRESS:
            cause = with_wording(" ".join(outcome.messages), outcome.bd_wording)
            fallback = templates.MANAGER_UNUSABLE(cause=_without_stop(cause) or number)
            message = _MANAGER_ERRORS.get(number, fallback)
            raise _failure(number, message, cause, templates.MANAGER_UNREACHABLE_BECAUSE)
        time.sleep(_POLL_INTERVAL)
    raise AccountError(Error.HTTP_TRANSIENT, templates.MANAGER_TIMED_OUT())


def _failure(number: int, message: str, cause: str, unreachable: Template) -> AccountError:
    """The error to raise, with the core's `cause` where the number alone says too little.

    HTTP_TRANSIENT covers a bad certificate, a proxy and a time-out. Our core says which it was,
    and that goes into the template `unreachable`.
    """
    if cause and number == Error.HTTP_TRANSIENT:
        message = unreachable(cause=_without_stop(cause))
    elif number == Error.CONNECT and mentions(cause, templates.ENETUNREACH):
        message = templates.OFFLINE()
    elif cause and number in (Error.BAD_USER_NAME, Error.BAD_EMAIL):  # only it knows its rules
        message = templates.PROJECT_GIVES_REASON(refusal=message, cause=_without_stop(cause))
    return AccountError(number, message)


def _without_stop(text: str) -> str:
    return respelt(text, text.rstrip("."))


def _canonical(address: str) -> str:
    try:
        return canonical_url(address)
    except ProtocolError as error:
        raise AccountError(
            Error.INVALID_URL, templates.ADDRESS_UNUSABLE(cause=error_text(error))
        ) from None


def _no_downgrade(offered: str, known: str) -> str:
    """The address that a project gives for itself, unless using it would drop encryption."""
    url = _canonical(offered) if offered else known
    return known if known.startswith("https:") and not url.startswith("https:") else url


def _credentials(url: str, config: ProjectConfig, login: str, password: str) -> str:
    return elements(
        url=_no_downgrade(config.web_rpc_url_base, url),
        email_addr=login,
        passwd_hash=password_hash(password, login),
    )


def _account_key(reply: Element) -> str:
    if key := one(AccountOut, reply).authenticator:
        return key
    raise AccountError(Error.PARSE, templates.NO_ACCOUNT_KEY())


def _call_and_poll(client: Client, operation: str, request: str) -> Element:
    """Start an operation, and poll until it gives its reply or fails."""
    client.call(operation, request)
    deadline = time.monotonic() + _TIMEOUT
    while time.monotonic() < deadline:
        reply = client.call(f"{operation}_poll")
        errors = (build(WebError, child, []) for child in (reply, *reply.children))
        error = next((error for error in errors if error.error_num), None)
        if error is None:
            return reply
        if error.error_num != Error.IN_PROGRESS:
            number, cause = error.error_num, with_wording(error.error_msg, error.bd_wording)
            message = _PROJECT_ERRORS.get(number, cause or templates.PROJECT_ERROR(code=number))
            raise _failure(number, message, cause, templates.PROJECT_UNREACHABLE_BECAUSE)
        time.sleep(_POLL_INTERVAL)
    raise AccountError(Error.HTTP_TRANSIENT, templates.PROJECT_TIMED_OUT())
