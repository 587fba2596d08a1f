"""Noise in readings, and the reports that desktop programs relay, on any system."""

from msgspec.structs import replace

from boinc_desktop.host.sampler import RELAY_LIFETIME, DesktopReports, without_noise
from boinc_desktop.model.host import Readings
from boinc_desktop.protocol.host import DeviceStatus


def test_noise_is_dropped_but_a_drift_is_not():
    old = Readings(last_input_at=100, cpu_temperature=60, other_load=0.2, memory_available=8e9)
    noisy = Readings(
        last_input_at=102, cpu_temperature=60.3, other_load=0.205, memory_available=7.9e9
    )
    assert without_noise(old, noisy, input_step=5) == old
    for change in ({"cpu_temperature": 60.6}, {"other_load": None}, {"last_input_at": 40}):
        assert without_noise(old, replace(noisy, **change), input_step=5) == replace(old, **change)


def test_the_desktop_last_used_counts_until_its_reports_stop():
    relayed = DesktopReports()
    relayed.note_idle(2, "X11", now=100)
    relayed.note_idle(900, "GNOME", now=110)

    assert (relayed.idle(110).value, relayed.idle(110).source) == (12, "X11")
    assert relayed.idle(100 + RELAY_LIFETIME).source == "GNOME"
    assert relayed.idle(110 + RELAY_LIFETIME) is None


def test_a_device_status_expires():
    relayed = DesktopReports()
    relayed.note_device(DeviceStatus(battery_charge_pct=40), now=0)
    assert relayed.over(Readings(), 1) == Readings(
        on_batteries=True, battery_percent=40, metered=True
    )
    assert relayed.over(Readings(), RELAY_LIFETIME) == Readings()
