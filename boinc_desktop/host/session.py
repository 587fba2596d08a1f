"""News that the computer is about to sleep or shut down."""

import sys

if sys.platform == "win32":
    from .windows.session import watching
else:
    import contextlib
    from collections.abc import Callable, Iterator

    @contextlib.contextmanager
    def watching(on_end: Callable[[], None], on_sleep: Callable[[bool], None]) -> Iterator[None]:
        """Here shutdown comes as a signal, and sleep freezes everything at once."""
        yield


__all__ = ["watching"]
