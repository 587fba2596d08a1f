"""The answer to a client's call: which projects to work for, how much and when."""

from html import escape

from boinc_desktop.protocol.account_manager import ManagedAccount, ManagerReply, ManagerRequest
from boinc_desktop.protocol.codes import Error
from boinc_desktop.protocol.scheduler import Keywords
from boinc_desktop.protocol.urls import project_id
from boinc_desktop.protocol.xml_reader import ProtocolError

from . import projects
from .logins import Logins, Token, TooManyTries, User
from .preferences import KEYWORDS, Mistake, UserPreferences, choose
from .store import ManagerStore

REPEAT_SECONDS = 3600.0
SOON_SECONDS = 60.0  # the stock client takes a new project's share only at its next call


class Manager:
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
                return self._orders(user, self.logins.issue(user, Token.COMPUTER, now), request)
            if holder := self.logins.holder(token, Token.COMPUTER, now):
                return self._orders(holder, token, request)
            raise Mistake("This computer is not signed in. Sign in again.")
        except Mistake as mistake:
            number = Error.RETRY if isinstance(mistake, TooManyTries) else Error.BAD_PASSWORD
            return ManagerReply(error_num=number, error_msg=str(mistake))

    def _orders(self, user: User, token: str, request: ManagerRequest) -> ManagerReply:
        wishes = user.wishes
        platforms = {request.platform_name, *request.alt_platform}
        usable = [o for o in self.offers if not o.platforms or platforms.intersection(o.platforms)]
        chosen = choose(wishes, usable if wishes.automatic else self.offers)
        projects.enrol(self.store, user, chosen)
        held = projects.accounts(self.store, user)
        managed = {_identity(p.url) for p in request.projects if p.attached_via_acct_mgr}
        orders, messages, repeat = [], [], REPEAT_SECONDS
        if not chosen:
            messages.append(f"No project is chosen for this computer. Choose at {self.url}")
        for offer in self.offers:
            account = held.get(offer.id, projects.Account())
            wanted, attached = offer in chosen, _identity(offer.url) in managed
            if wanted and not account.authenticator:
                messages.append(f"{offer.name}: {account.problem} See {self.url}")
            elif wanted or attached:
                orders.append(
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
            global_preferences=self._preferences(wishes),
            user_keywords=Keywords(_answered(wishes, True), _answered(wishes, False)),
            accounts=tuple(orders),
        )

    def _preferences(self, wishes: UserPreferences) -> str:
        """These replace the ones from a project's web site, so none go out until hours are set."""
        values = {
            "source_project": escape(self.url),
            "mod_time": wishes.hours_set_at,
            "start_hour": wishes.start_hour,
            "end_hour": wishes.end_hour,
        }
        lines = "".join(f"<{tag}>{value}</{tag}>\n" for tag, value in values.items())
        return lines if wishes.hours_set_at else ""


def _answered(wishes: UserPreferences, answer: bool) -> tuple[int, ...]:
    said = wishes.answers if wishes.automatic else {}
    return tuple(KEYWORDS[name].number for name in said if said[name] == answer)


def _identity(url: str) -> str:
    try:
        return project_id(url)
    except ProtocolError:
        return url
