"""What was taken over from the stock client."""

from msgspec import Struct


class Takeover(Struct, frozen=True):
    directory: str  # the stock client's; empty for the core's own, which may move
    fingerprint: str  # of its state files, which change whenever that client runs
    at: float
