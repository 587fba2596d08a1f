"""A clock to tell a jump of the wall clock from the passing of time."""

from .linux.clock import since_boot

__all__ = ["since_boot"]
