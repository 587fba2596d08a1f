"""Answers a client's call to `rpc.php`: which projects to work for, how much and when.

BOINC's side of the call is `client/acct_mgr.cpp`. A project that the volunteer no longer wants is
told to finish its tasks and detach. One that was attached by hand is left alone.
"""

from html import escape

from boinc_desktop.protocol.account_manager import ManagedAccount, ManagerReply, ManagerRequest
from boinc_desktop.protocol.codes import Error
from boinc_desktop.protocol.scheduler import Keywords
from boinc_desktop.protocol.urls import project_id
from boinc_desktop.protocol.xml_reader import ProtocolError

from ..keywords import KEYWORDS
from . import projects
from .logins import Logins, TokenKind, TooManyTries, User
from .preferences import UserError, UserPreferences, choose
from .store import ManagerStore

REPEAT_SECONDS = 3600.0
SOON_SECONDS = 60.0  # the stock client takes a new project's share only at its next call


class AccountManager:
    def __init__(self, store: ManagerStore, name: str, url: str) -> None:
        self.store = store
        self.name = name
        self.url = url
        self.logins = Logins(store)
        self.offers = projects.offers(store)

    def answer(self, request: ManagerRequest, address: str, now: float) -> ManagerReply:
        token = request.authenticator
        try:
            if not token:
                user = self.logins.check(request.name, request.password_hash, address, now)
                return self._reply(user, self.logins.issue(user, TokenKind.COMPUTER, now), request)
            if owner := self.logins.user_with_token(token, TokenKind.COMPUTER, now):
                return self._reply(owner, token, request)
            raise UserError("This computer is not signed in. Sign in again.")
        except UserError as error:
            number = Error.RETRY if isinstance(error, TooManyTries) else Error.BAD_PASSWORD
            return ManagerReply(error_num=number, error_msg=str(error))

    def _reply(self, user: User, token: str, request: ManagerRequest) -> ManagerReply:
        preferences = user.preferences
        platforms = {request.platform_name, *(each.name for each in request.alt_platforms)}
        usable = [o for o in self.offers if not o.platforms or platforms.intersection(o.platforms)]
        chosen = choose(preferences, usable if preferences.automatic else self.offers)
        projects.enrol(self.store, user, chosen)
        held = projects.accounts(self.store, user)
        managed = {_project_id(p.url) for p in request.projects if p.attached_via_acct_mgr}
        accounts, messages, repeat = [], [], REPEAT_SECONDS
        if not chosen:
            messages.append(f"No project is chosen for this computer. Choose at {self.url}")
        for offer in self.offers:
            account = held.get(offer.id, projects.Account())
            wanted, attached = offer in chosen, _project_id(offer.url) in managed
            if wanted and not account.authenticator:
                messages.append(f"{offer.name}: {account.problem} See {self.url}")
            elif wanted or attached:
                accounts.append(
                    ManagedAccount(
                        offer.url,
                        offer.signature,
                        account.authenticator,
                        resource_share=chosen.get(offer),
                        dont_request_more_work=not wanted,
                        detach_when_done=not wanted,
                    )
                )
                repeat = repeat if attached else SOON_SECONDS
        return ManagerReply(
            name=self.name,
            user_name=user.name,
            messages=tuple(messages),
            authenticator=token,
            signing_key=self.store.public_key,
            repeat_sec=repeat,
            global_preferences=self._global_preferences(preferences),
            user_keywords=Keywords(
                _keyword_numbers(preferences, True), _keyword_numbers(preferences, False)
            ),
            accounts=tuple(accounts),
        )

    def _global_preferences(self, preferences: UserPreferences) -> str:
        """The hours, as global preferences. None go out until set, as they replace a project's."""
        values = {
            "source_project": escape(self.url),
            "mod_time": preferences.hours_set_at,
            "start_hour": preferences.start_hour,
            "end_hour": preferences.end_hour,
        }
        lines = "".join(f"<{tag}>{value}</{tag}>\n" for tag, value in values.items())
        return lines if preferences.hours_set_at else ""


def _keyword_numbers(preferences: UserPreferences, answer: bool) -> tuple[int, ...]:
    answers = preferences.answers if preferences.automatic else {}
    return tuple(KEYWORDS[name].number for name in answers if answers[name] == answer)


def _project_id(url: str) -> str:
    try:
        return project_id(url)
    except ProtocolError:
        return url
