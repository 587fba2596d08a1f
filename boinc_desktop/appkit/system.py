"""Picks the system calls for this operating system."""

import sys

if sys.platform == "win32":
    from .windows import attach_segment, main_thread_interrupter, process_exists, try_lock
else:
    from .posix import attach_segment, main_thread_interrupter, process_exists, try_lock

__all__ = ["attach_segment", "main_thread_interrupter", "process_exists", "try_lock"]
