"""Whatever the preferences and the moment, no limit is exceeded and no change is slept through."""

from datetime import datetime
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from boinc_desktop.model.host import DayTraffic, DiskUse, Readings
from boinc_desktop.model.limits import Debounced, Thermostat, ThrottleState
from boinc_desktop.policy.limits import GB, allowance, disk_shares, next_change, next_throttle_state
from boinc_desktop.policy.suspend import MB, Situation
from boinc_desktop.protocol.host import HostInfo
from boinc_desktop.protocol.prefs import DayPrefs, Effort, Prefs
from boinc_desktop.protocol.settings import offered

quick = settings(derandomize=True, deadline=None, max_examples=200)
hours = st.integers(0, 96).map(lambda quarters: quarters / 4)
percents = st.integers(1, 100)
CLOCK_CHANGES = (1806195600, 1824944400)  # in Berlin


def values(field, setting):
    if field.kind is bool:
        return st.booleans()
    chosen = hours if "hour" in field.name else st.integers(0, int(min(setting.high, 100)))
    return st.just(field.default) | chosen


preferences = st.builds(
    Prefs,
    day_prefs=st.lists(st.builds(DayPrefs, st.integers(0, 6), hours, hours), max_size=1).map(tuple),
    bd_effort=st.lists(st.builds(Effort, hours, hours, percents, percents), max_size=2).map(tuple),
    **{field.name: values(field, setting) for field, setting in offered(Prefs)},
)


@st.composite
def situations(draw):
    now = draw(st.sampled_from(CLOCK_CHANGES)) + draw(st.integers(-100_000, 100_000))
    readings = Readings(
        last_input_at=now - draw(st.integers(0, 7000)),
        on_batteries=draw(st.booleans()),
        battery_percent=draw(percents),
        metered=draw(st.booleans()),
        disk=DiskUse(200 * GB, draw(st.floats(0, 150)) * GB, draw(st.floats(0, 50)) * GB),
    )
    return Situation(
        now,
        draw(preferences),
        host=HostInfo(p_ncpus=draw(st.integers(1, 64)), m_nbytes=1e10, m_swap=1e9),
        readings=readings,
        throttle=ThrottleState(cores=Debounced(draw(st.integers(0, 8)))),
        traffic=(DayTraffic(now // 86400 - 2, draw(percents) * MB),),
        zone=ZoneInfo(draw(st.sampled_from(["Europe/Berlin", "Asia/Kathmandu"]))),
    )


def inside(start, end, local):
    hour = local.hour + local.minute / 60
    return start <= hour < end if start < end else not end <= hour < start


@quick
@given(situations(), st.floats(20, 120), st.floats(0.02, 1))
def test_no_limit_is_ever_exceeded(s, temperature, duty):
    heat = Thermostat(duty, temperature, duty, s.now - 5)
    s = replace(
        s,
        readings=replace(s.readings, cpu_temperature=temperature, gpu_temperature=temperature),
        throttle=ThrottleState(cpu_heat=heat, gpu_heat=heat),
    )
    allowed, prefs, disk = (
        allowance(replace(s, throttle=next_throttle_state(s))),
        s.prefs,
        s.readings.disk,
    )
    local = datetime.fromtimestamp(s.now, s.zone)
    in_use = s.now - s.readings.last_input_at < prefs.idle_time_to_run * 60
    efforts = [e for e in prefs.bd_effort if inside(e.bd_start_hour, e.bd_end_hour, local)]

    def percent(name):
        idle = getattr(prefs, f"niu_{name}")
        return (getattr(prefs, name) if in_use or idle is None else idle) or 100

    for limit in (percent("max_ncpus_pct"), *(effort.bd_cpus_pct for effort in efforts)):
        assert 1 <= allowed.cpus <= max(1, s.host.p_ncpus * limit / 100)
    for limit in (percent("cpu_usage_limit"), *(effort.bd_usage_pct for effort in efforts)):
        assert 0 < allowed.cpu_duty <= limit / 100
    assert 0 < allowed.gpu_duty <= (prefs.bd_gpu_usage_limit or 100) / 100
    memory = prefs.ram_max_used_busy_pct if in_use else prefs.ram_max_used_idle_pct
    assert allowed.memory <= min(allowed.most_memory, 1e8 * (memory or 100) + 1)
    assert allowed.swap <= 1e7 * prefs.vm_max_used_pct
    assert allowed.disk <= (prefs.disk_max_used_gb or 200) * GB
    assert allowed.disk <= disk.total * (prefs.disk_max_used_pct or 100) / 100
    assert allowed.disk <= max(0, disk.own + disk.free - prefs.disk_min_free_gb * GB)
    if not allowed.computing.blocked_by:
        day = next((d for d in prefs.day_prefs if d.day_of_week == local.isoweekday() % 7), prefs)
        assert inside(day.start_hour, day.end_hour, local)
        assert prefs.run_if_user_active or not in_use
        if s.readings.on_batteries:
            assert prefs.run_on_batteries
            assert s.readings.battery_percent >= prefs.bd_battery_min_pct
    if not allowed.gpu.blocked_by:
        assert not allowed.computing.blocked_by
        assert prefs.run_gpu_if_user_active or not in_use
    if not allowed.transfers.blocked_by:
        assert inside(prefs.net_start_hour, prefs.net_end_hour, local)
        assert prefs.bd_use_metered_network or not s.readings.metered
        if prefs.daily_xfer_limit_mb and prefs.daily_xfer_period_days > 3:
            assert s.traffic[0].up < prefs.daily_xfer_limit_mb * MB


@quick
@given(situations(), st.floats(0, 0.999))
def test_the_allowance_stands_until_the_time_given_for_its_next_change(s, part):
    allowed = allowance(s)
    expiry = next_change(s, allowed) or s.now + 7 * 86400

    assert expiry > s.now
    for moment in (s.now + part * (expiry - s.now), expiry - 0.5):
        assert allowance(replace(s, now=moment)) == allowed


@quick
@given(st.lists(st.tuples(st.integers(0, 1000), st.integers(0, 80)), min_size=1, max_size=6))
def test_disk_shares_add_up_to_the_allowance_unless_room_is_left_unused(projects):
    shares, used = (dict(enumerate(column)) for column in zip(*projects, strict=True))
    parts = disk_shares(100, shares, used)

    assert all(0 < part <= 100.001 for part in parts.values())
    assert sum(min(parts[project], used[project]) for project in parts) <= 100.001
