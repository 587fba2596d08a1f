"""A volunteer's preferences at the account manager, and the projects that follow from them."""

import re
from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from ..keywords import KEYWORDS

DEFAULT_SHARE = 100
MAX_SHARE = 10_000


class UserError(Exception):
    """Something that the volunteer can put right. The message says what."""


class OfferedProject(Struct, frozen=True):
    """A project that the manager offers, or once offered."""

    id: int
    url: str
    signature: str
    name: str
    rpc_url: str  # where its account RPCs are
    platforms: tuple[str, ...]  # empty if the project does not say
    keywords: tuple[str, ...]
    offered: bool  # false once the operator has dropped it


class UserPreferences(Struct, frozen=True):
    """What a volunteer has chosen on the manager's page. It is stored as JSON."""

    automatic: bool = False  # choose projects by `answers`, not by `shares`
    shares: dict[str, int] = msgspec.field(default_factory=dict)  # of the ticked projects, by URL
    answers: dict[str, bool] = msgspec.field(default_factory=dict)  # by keyword
    start_hour: int = 0
    end_hour: int = 0  # the same as start_hour means all day
    hours_set_at: float = 0.0

    @classmethod
    def from_json(cls, text: str) -> "UserPreferences":
        return msgspec.json.decode(text, type=cls)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()


def choose(
    preferences: UserPreferences, offers: Sequence[OfferedProject]
) -> dict[OfferedProject, int]:
    """The projects to work for, with their shares.

    One "no" rules a project out, and each "yes" adds a share. If nothing that is left has a
    "yes", all of it is taken.
    """
    offers = [offer for offer in offers if offer.offered]
    if not preferences.automatic:
        return {
            offer: preferences.shares[offer.url]
            for offer in offers
            if offer.url in preferences.shares
        }
    said = {
        o: [preferences.answers[k] for k in o.keywords if k in preferences.answers] for o in offers
    }
    allowed = {offer: len(answers) for offer, answers in said.items() if all(answers)}
    liked = {offer: DEFAULT_SHARE * yeses for offer, yeses in allowed.items() if yeses}
    return liked or dict.fromkeys(allowed, DEFAULT_SHARE)


def from_form(
    form: Mapping[str, str], offers: Sequence[OfferedProject], old: UserPreferences, now: float
) -> UserPreferences:
    """Read the page's form. A bad number raises `UserError`."""
    start, end = (
        _number(form.get(f"{edge}_hour", "0"), 23, "An hour") for edge in ("start", "end")
    )
    unchanged = (start, end) == (old.start_hour, old.end_hour)
    return UserPreferences(
        automatic=form.get("mode") == "automatic",
        shares={
            offer.url: _number(form.get(f"share-{offer.id}", ""), MAX_SHARE, "A share")
            for offer in offers
            if f"project-{offer.id}" in form
        },
        answers={
            name: answer == "yes"
            for name in KEYWORDS
            if (answer := form.get(f"keyword-{name}")) in ("yes", "no")
        },
        start_hour=start,
        end_hour=end,
        hours_set_at=old.hours_set_at if unchanged else now,
    )


def _number(text: str, maximum: int, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) > maximum:
        raise UserError(f"{what} is a whole number from 0 to {maximum:,}. Nothing was changed.")
    return int(text)
