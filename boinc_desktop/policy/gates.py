"""Whether computing and the network are allowed, and how much of the computer may be used."""

from ..model.host import Allowance, Gate, Modes, Switch
from ..protocol.codes import Mode, SuspendReason
from ..protocol.host import HostInfo
from ..protocol.prefs import Prefs


def allowance(prefs: Prefs, modes: Modes, host: HostInfo, now: float) -> Allowance:
    network = _mode_gate(modes.network, now)
    if network.blocked_by and now < modes.network_allowed_until:
        network = Gate(None, modes.network_allowed_until)
    return Allowance(
        computing=_mode_gate(modes.computing, now),
        gpu=_mode_gate(modes.gpu, now),
        network=network,
        cpus=max(1, int(host.p_ncpus * (prefs.max_ncpus_pct or 100) / 100)),
        memory=host.m_nbytes * (prefs.ram_max_used_idle_pct or 100) / 100,
    )


def _mode_gate(switch: Switch, now: float) -> Gate:
    reason = SuspendReason.USER_REQUEST if switch.at(now) is Mode.NEVER else None
    return Gate(reason, switch.until if now < switch.until else None)
