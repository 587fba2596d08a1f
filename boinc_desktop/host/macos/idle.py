"""When somebody last used this computer. A daemon may ask too."""

import re

from ..answers import Answer, CannotTell
from .tools import output


class DesktopIdle:
    def read(self) -> Answer[float]:
        """Seconds since the last input, or `CannotTell`."""
        listing = output("/usr/sbin/ioreg", "-r", "-c", "IOHIDSystem", "-d", "1")
        return Answer(parse_idle(listing), "IOKit")

    def full_screen(self) -> Answer[bool]:
        raise CannotTell("it is not looked for on this system")

    def close(self) -> None:
        pass


def parse_idle(listing: str) -> float:
    if not (found := re.findall(r'"HIDIdleTime" = (\d{1,20})', listing)):
        raise CannotTell("IOKit states no idle time")
    return min(map(int, found)) / 1e9
