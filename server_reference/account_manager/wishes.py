"""What a volunteer asks for, and the projects that follow from it."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field

from .keywords import KEYWORDS

USUAL_SHARE = 100
MAX_SHARE = 10_000


class Mistake(Exception):
    """Something that the volunteer can put right. The message says what."""


@dataclass(frozen=True, slots=True)
class Offer:
    id: int
    url: str
    signature: str
    name: str
    rpc_url: str
    platforms: tuple[str, ...]  # empty if the project does not say
    keywords: tuple[str, ...]
    offered: bool  # false once the operator has dropped it


@dataclass(frozen=True, slots=True)
class Wishes:
    automatic: bool = False
    shares: dict[str, int] = field(default_factory=dict)  # of the ticked projects, by URL
    answers: dict[str, bool] = field(default_factory=dict)  # by keyword
    start_hour: int = 0
    end_hour: int = 0  # the same as start_hour means all day
    hours_set_at: float = 0.0

    @classmethod
    def from_json(cls, text: str) -> "Wishes":
        return cls(**json.loads(text))

    def to_json(self) -> str:
        return json.dumps(asdict(self))


def choose(wishes: Wishes, offers: Sequence[Offer]) -> dict[Offer, int]:
    """The projects to work for, with their shares.

    One "no" rules a project out, and each "yes" adds a share. If nothing that is left has a
    "yes", all of it is taken.
    """
    offers = [offer for offer in offers if offer.offered]
    if not wishes.automatic:
        return {offer: wishes.shares[offer.url] for offer in offers if offer.url in wishes.shares}
    said = {o: [wishes.answers[k] for k in o.keywords if k in wishes.answers] for o in offers}
    allowed = {offer: len(answers) for offer, answers in said.items() if all(answers)}
    liked = {offer: USUAL_SHARE * yeses for offer, yeses in allowed.items() if yeses}
    return liked or dict.fromkeys(allowed, USUAL_SHARE)


def from_form(form: Mapping[str, str], offers: Sequence[Offer], old: Wishes, now: float) -> Wishes:
    start, end = (
        _number(form.get(f"{edge}_hour", "0"), 23, "An hour") for edge in ("start", "end")
    )
    unchanged = (start, end) == (old.start_hour, old.end_hour)
    return Wishes(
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


def _number(text: str, most: int, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) > most:
        raise Mistake(f"{what} is a whole number from 0 to {most:,}. Nothing was changed.")
    return int(text)
