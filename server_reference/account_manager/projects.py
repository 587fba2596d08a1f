"""The projects on offer, and the accounts that the manager holds at them."""

import hmac
import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import requests
from msgspec import Struct

from boinc_desktop.protocol.codes import Error
from boinc_desktop.protocol.urls import canonical_url
from boinc_desktop.protocol.web_rpc import (
    ProjectRefusal,
    parse_account_out,
    parse_project_config,
    password_hash,
)
from boinc_desktop.protocol.xml_reader import ProtocolError

from ..db import database
from ..errors import ProjectError
from .logins import User
from .preferences import OfferedProject
from .store import ManagerStore

_TIMEOUT = 10.0
_MAX_ANSWER_BYTES = 1 << 20
_TRANSIENT = (Error.PROJECT_DOWN, Error.RETRY)
_TAKEN = (Error.ACCOUNT_EXISTS, Error.EMAIL_IN_USE, Error.BAD_PASSWORD)


class Account(Struct, frozen=True):
    """A user's account at one project: its key, or why there is none yet."""

    authenticator: str = ""
    problem: str = ""
    refused: bool = False  # asking again is pointless until the volunteer acts


class Secrets(NamedTuple):
    """What a volunteer has typed for one project. Neither is stored."""

    password: str = ""
    invite_code: str = ""


def set_offers(store: ManagerStore, keywords_by_url: Mapping[str, list[str]]) -> None:
    """Offer these projects and no others. One that is known already may be down just now."""
    known = {offer.url: offer for offer in offers(store)}
    described = {}
    for url in keywords_by_url:
        try:
            config = parse_project_config(_get(url + "get_project_config.php"))
            rpc_url = canonical_url(config.web_rpc_url_base or url)
        except (ProtocolError, ProjectRefusal) as error:
            if url not in known:
                raise ProjectError(f"{url} cannot be offered: {error}") from error
            continue
        if config.account_manager:
            raise ProjectError(f"{url} is an account manager, not a project.")
        described[url] = (
            known[url].signature if url in known else store.sign(url),
            config.name or url,
            url if url.startswith("https:") and rpc_url.startswith("http:") else rpc_url,
            " ".join(platform.platform_name for platform in config.platforms),
        )
    with store.database.writing() as db:
        database.each(
            db,
            "INSERT INTO projects (url, signature, name, rpc_url, platforms)"
            " VALUES (?, ?, ?, ?, ?) ON CONFLICT (url) DO UPDATE SET name = excluded.name,"
            " rpc_url = excluded.rpc_url, platforms = excluded.platforms",
            [(url, *columns) for url, columns in described.items()],
        )
        database.run(db, "UPDATE projects SET offered = 0")
        database.each(
            db,
            "UPDATE projects SET offered = 1, keywords = ? WHERE url = ?",
            [(" ".join(keywords), url) for url, keywords in keywords_by_url.items()],
        )


def offers(store: ManagerStore) -> list[OfferedProject]:
    """Every project that is or was offered, in order of name."""
    query = (
        "SELECT id, url, signature, name, rpc_url, platforms, keywords, offered FROM projects"
        " ORDER BY name, id"
    )
    with store.database.reading() as db:
        rows = database.rows(db, query)
    return [
        OfferedProject(
            key, url, signature, name, rpc_url, _words(platforms), _words(keywords), bool(offered)
        )
        for key, url, signature, name, rpc_url, platforms, keywords, offered in rows
    ]


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def accounts(store: ManagerStore, user: User) -> dict[int, Account]:
    """A user's accounts, by the project's id."""
    query = "SELECT project_id, authenticator, problem, refused FROM accounts WHERE user_id = ?"
    with store.database.reading() as db:
        rows = database.rows(db, query, user.id)
    return {
        project: Account(key, problem, bool(refused)) for project, key, problem, refused in rows
    }


def enrol(
    store: ManagerStore,
    user: User,
    wanted: Iterable[OfferedProject],
    typed: Mapping[int, Secrets] | None = None,
) -> None:
    """Get the accounts that are missing. Refusals are tried again only when `typed` is given.

    With a password, the volunteer's own account at that project is looked up. Otherwise one is
    made, with a password of its own, so that no project learns what opens the manager or another.
    An invitation code comes from the volunteer, since anyone may register with the manager.
    """
    held = accounts(store, user)
    for offer in wanted:
        account = held.get(offer.id, Account())
        if account.authenticator or (account.refused and typed is None):
            continue
        account = _request_account(user, offer, *(typed or {}).get(offer.id, Secrets()))
        with store.database.writing() as db:
            database.run(
                db,
                "INSERT INTO accounts (user_id, project_id, authenticator, problem, refused)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (user_id, project_id) DO UPDATE SET"
                " authenticator = excluded.authenticator, problem = excluded.problem,"
                " refused = excluded.refused WHERE accounts.authenticator = ''",
                *(user.id, offer.id, account.authenticator, account.problem, account.refused),
            )


def _request_account(user: User, offer: OfferedProject, password: str, code: str) -> Account:
    """Look up the user's account with `password`, or create one if that is empty."""
    derived = hmac.new(user.secret.encode(), offer.url.encode(), "sha256").hexdigest()
    try:
        answer = _get(
            offer.rpc_url + ("lookup_account.php" if password else "create_account.php"),
            email_addr=user.email,
            passwd_hash=password_hash(password or derived, user.email),
            user_name=user.name,
            **({"invite_code": code.strip()} if code else {}),
        )
        if not (key := parse_account_out(answer).authenticator):
            raise ProtocolError("its answer has no account key")
    except ProtocolError as error:
        return Account(problem=f"No account yet: {error}. It will be asked again.")
    except ProjectRefusal as refusal:
        taken = refusal.number in _TAKEN and not password
        words = "You already have an account there." if taken else f"It says: {str(refusal)[:200]}"
        return Account(problem=words, refused=refusal.number not in _TRANSIENT)
    return Account(key)


def _get(url: str, **arguments: str) -> bytes:
    """Call a project. Redirects are not followed: the operator chose where password hashes go."""
    body, deadline = b"", time.monotonic() + _TIMEOUT
    try:
        with requests.Session() as session:
            session.trust_env = False
            answer = session.get(
                url, params=arguments, timeout=_TIMEOUT, stream=True, allow_redirects=False
            )
            with answer:
                if answer.status_code != 200:
                    raise ProtocolError(f"it answers with HTTP status {answer.status_code}")
                for chunk in answer.iter_content(4096):
                    body += chunk
                    if len(body) > _MAX_ANSWER_BYTES or time.monotonic() > deadline:
                        raise ProtocolError("its answer is too long")
    except requests.RequestException:  # its text would hold the password hash
        raise ProtocolError("it cannot be reached") from None
    return body
