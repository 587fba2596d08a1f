"""This operating system's calls on files. `posix/` says what each one promises."""

import sys

if sys.platform == "win32":
    from .windows import files as disk
    from .windows import users
else:
    from .posix import files as disk
    from .posix import users

__all__ = ["disk", "users"]
