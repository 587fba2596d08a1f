"""Starting the manager when the volunteer logs in."""

from .linux.login import start_at_login, starts_at_login

__all__ = ["start_at_login", "starts_at_login"]
