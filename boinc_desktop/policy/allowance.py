"""How much of the computer may be used right now, and when that changes by itself."""

import math

from ..model.host import Allowance, Restraint, Steady
from ..protocol.codes import Mode
from ..protocol.gui import Reason
from ..protocol.prefs import Effort
from . import hours, thermostat
from .disk import disk_allowed
from .gates import OPEN, Situation, computing_gate, gpu_gate, transfer_gate
from .yielding import steady


def allowance(s: Situation) -> Allowance:
    prefs, host, restraint = s.prefs, s.host, s.restraint
    computing, transfers = computing_gate(s), transfer_gate(s)
    busy, idle = _part(prefs.ram_max_used_busy_pct), _part(prefs.ram_max_used_idle_pct)
    cpus, cpus_reason = _cpus(s)
    return Allowance(
        computing=computing,
        gpu=gpu_gate(s, computing),
        network=OPEN if s.now < s.modes.network_allowed_until else transfers,
        transfers=transfers,
        cpus=cpus,
        cpus_reason=cpus_reason,
        memory=host.m_nbytes * s.limit(busy, idle),
        most_memory=host.m_nbytes * max(busy, idle),
        swap=host.m_swap * prefs.vm_max_used_pct / 100 if host.m_swap else None,
        disk=disk_allowed(prefs, s.readings.disk) if s.readings.disk else None,
        cpu_duty=min(_cpu_duty(s), restraint.cpu_heat.duty),
        gpu_duty=min(_part(prefs.bd_gpu_usage_limit), restraint.gpu_heat.duty),
        most_cpus=cpus if cpus < host.p_ncpus else math.inf,
        start_new_tasks=not s.modes.finishing,
        pause_at_checkpoint=s.modes.pausing,
    )


def restrain(s: Situation) -> Restraint:
    """Take the latest load and temperatures into account."""
    prefs, readings, held = s.prefs, s.readings, s.restraint
    overload = cores = Steady()
    if readings.other_load is not None and s.load_limit:
        grace = prefs.bd_load_grace_seconds
        overload = steady(
            held.overload, int(readings.other_load * 100 > s.load_limit), grace, s.now
        )
        if prefs.bd_yield_cores:
            cores = steady(held.cores, round(readings.other_load * s.host.p_ncpus), grace, s.now)
    cpu = (readings.cpu_temperature, prefs.bd_cpu_max_temperature, _cpu_duty(s))
    gpu = (readings.gpu_temperature, prefs.bd_gpu_max_temperature, _part(prefs.bd_gpu_usage_limit))
    return Restraint(
        overload,
        cores,
        thermostat.regulate(held.cpu_heat, *cpu, s.now),
        thermostat.regulate(held.gpu_heat, *gpu, s.now),
    )


def next_change(s: Situation, allowed: Allowance) -> float | None:
    """The first moment at which the allowance may differ without any news."""
    prefs, modes, restraint = s.prefs, s.modes, s.restraint
    weeks = [hours.computing_week(prefs, s.zone), hours.network_week(prefs, s.zone)]
    weeks += [_hours_of(effort, s) for effort in prefs.bd_effort]
    heat = (restraint.cpu_heat, restraint.gpu_heat)
    times = [
        *(switch.until for switch in (modes.computing, modes.gpu, modes.network)),
        modes.network_allowed_until,
        allowed.computing.recheck_at,
        allowed.transfers.recheck_at,
        s.after_input(prefs.idle_time_to_run),
        s.after_input(prefs.suspend_if_no_recent_input),
        *(week.next_change(s.now) for week in weeks),
        restraint.overload.due,
        restraint.cores.due,
        *(each.at + thermostat.PERIOD for each in heat if each.smoothed is not None),
    ]
    return min((time for time in times if time is not None and time > s.now), default=None)


def _part(percent: float) -> float:
    return percent / 100 if 0 < percent < 100 else 1.0


def _hours_of(effort: Effort, s: Situation) -> hours.Week:
    if effort.bd_day is not None:
        return hours.one_day(effort.bd_day, effort.bd_start_hour, effort.bd_end_hour, s.zone)
    return hours.every_day(effort.bd_start_hour, effort.bd_end_hour, s.zone)


def _efforts(s: Situation) -> list[Effort]:
    return [effort for effort in s.prefs.bd_effort if _hours_of(effort, s).is_open(s.now)]


def _cpu_duty(s: Situation) -> float:
    usual = s.limit(s.prefs.cpu_usage_limit, s.prefs.niu_cpu_usage_limit)
    return min(map(_part, (usual, *(effort.bd_usage_pct for effort in _efforts(s)))))


def _cpus(s: Situation) -> tuple[int, Reason | None]:
    present = s.host.p_ncpus

    def count(percent: float) -> int:
        return max(1, int(present * _part(percent) + 1e-6))

    usual = s.limit(s.prefs.max_ncpus_pct, s.prefs.niu_max_ncpus_pct)
    limits: list[tuple[int, Reason | None]] = [(max(1, present), None)]
    limits.append((count(usual), Reason("cpu_limit", f"You allow {usual:g}% of the cores")))
    for effort in _efforts(s):
        text = f"You allow {effort.bd_cpus_pct:g}% of the cores at this hour"
        until = _hours_of(effort, s).next_change(s.now)
        limits.append((count(effort.bd_cpus_pct), Reason("effort", text, until)))
    if s.modes.computing.at(s.now) is not Mode.ALWAYS:
        spare = max(1, present - s.restraint.cores.level)
        limits.append((spare, Reason("other_load", "Other programs need the cores")))
    return min(limits, key=lambda limit: limit[0])
