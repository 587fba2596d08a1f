"""Things that the volunteer should see."""

from dataclasses import dataclass

from .keys import ProjectId


@dataclass(frozen=True, slots=True)
class Notice:
    topic: str  # a later notice on the same topic replaces this one
    project: ProjectId
    text: str  # plain text
    seqno: int
    created_at: float
    category: str = "client"
