"""Keeping the computer from sleeping."""

from .linux.awake import SOURCE, inhibit_sleep

__all__ = ["SOURCE", "inhibit_sleep"]
