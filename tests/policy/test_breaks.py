"""Hours that differ by day, and days with more than one window."""

from datetime import UTC, datetime

from boinc_desktop.policy.limits import allowance, next_change
from boinc_desktop.policy.suspend import Situation
from boinc_desktop.protocol.host import HostInfo
from boinc_desktop.protocol.prefs import Break, Effort, Prefs

MONDAY = 1


def test_breaks_and_efforts_hold_on_their_day_only_and_none_is_slept_through():
    prefs = Prefs(
        bd_break=(Break(9, 12, MONDAY), Break(22.5, 23)),
        bd_net_break=(Break(10, 11, MONDAY),),
        bd_effort=(Effort(14, 24, 50, 100, MONDAY),),
    )
    now, seen = datetime(2027, 1, 4, tzinfo=UTC).timestamp(), []
    for _ in range(11):
        situation = Situation(now, prefs, host=HostInfo(p_ncpus=4))
        allowed = allowance(situation)
        cores = 0 if allowed.computing.blocked_by else allowed.cpus
        clock = datetime.fromtimestamp(now, UTC)
        seen.append((f"{clock.day} {clock:%H:%M}", cores, not allowed.transfers.blocked_by))
        now = next_change(situation, allowed)

    assert seen == [
        ("4 00:00", 4, True),
        ("4 09:00", 0, True),
        ("4 10:00", 0, False),
        ("4 11:00", 0, True),
        ("4 12:00", 4, True),
        ("4 14:00", 2, True),
        ("4 22:30", 0, True),
        ("4 23:00", 2, True),
        ("5 00:00", 4, True),
        ("5 22:30", 0, True),
        ("5 23:00", 4, True),
    ]
