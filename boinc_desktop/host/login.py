"""Starting the manager when the volunteer logs in."""

import sys

if sys.platform == "win32":
    from .windows.login import start_at_login, starts_at_login
elif sys.platform == "darwin":
    from .macos.login import start_at_login, starts_at_login
else:
    from .linux.login import start_at_login, starts_at_login

__all__ = ["start_at_login", "starts_at_login"]
