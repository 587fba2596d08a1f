"""Picks this operating system's calls on files (`disk`) and on their owners (`users`).

The modules in `posix/` say what each call promises.
"""

import sys

if sys.platform == "win32":
    from .windows import files as disk
    from .windows import users
else:
    from .posix import files as disk
    from .posix import users

__all__ = ["disk", "users"]
