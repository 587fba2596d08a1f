"""A computer as servers, apps and GUIs are told of it."""

from typing import Annotated

from .codec import Digit, Tag, Text, record


@record("coproc")
class Coproc:
    """One kind of GPU. The request figures appear only in scheduler requests."""

    type: str = ""
    count: int = 0
    name: str = ""
    available_ram: float = 0.0
    peak_flops: float = 0.0
    have_opencl: Digit = False
    req_secs: float | None = None
    req_instances: float | None = None
    estimated_delay: float | None = None


@record("coprocs")
class Coprocs:
    cuda: Annotated[Coproc | None, Tag("coproc_cuda")] = None
    ati: Annotated[Coproc | None, Tag("coproc_ati")] = None
    intel_gpu: Annotated[Coproc | None, Tag("coproc_intel_gpu")] = None
    apple_gpu: Annotated[Coproc | None, Tag("coproc_apple_gpu")] = None
    others: Annotated[tuple[Coproc, ...], Tag("coproc")] = ()

    def by_type(self) -> dict[str, Coproc]:
        """The GPUs present, under the names that app versions use for them."""
        named = {
            "NVIDIA": self.cuda,
            "ATI": self.ati,
            "intel_gpu": self.intel_gpu,
            "apple_gpu": self.apple_gpu,
        } | {other.type: other for other in self.others}
        return {name: coproc for name, coproc in named.items() if coproc and coproc.count > 0}


@record("host_info")
class HostInfo:
    timezone: int = 0
    domain_name: str = ""
    ip_addr: str = ""
    host_cpid: str = ""
    p_ncpus: int = 1
    p_vendor: Text = ""
    p_model: Text = ""
    p_features: Text = ""
    p_fpops: float = 1e9
    p_iops: float = 1e9
    p_membw: float = 1e9
    p_calculated: float = 0.0
    p_vm_extensions_disabled: Digit = False
    m_nbytes: float = 0.0
    m_cache: float = 0.0
    m_swap: float = 0.0
    d_total: float = 0.0
    d_free: float = 0.0
    os_name: Text = ""
    os_version: Text = ""
    product_name: str = ""
    virtualbox_version: str = ""
    docker_version: str = ""
    docker_type: int | None = None
    n_usable_coprocs: int = 0
    coprocs: Coprocs | None = None


@record("time_stats")
class TimeStats:
    on_frac: float = 1.0
    connected_frac: float = -1.0
    cpu_and_network_available_frac: float = 1.0
    active_frac: float = 1.0
    gpu_active_frac: float = 1.0
    client_start_time: float = 0.0
    total_start_time: float = 0.0
    total_duration: float = 0.0
    total_active_duration: float = 0.0
    total_gpu_active_duration: float = 0.0
    now: float = 0.0
    previous_uptime: float = 0.0
    session_active_duration: float = 0.0
    session_gpu_active_duration: float = 0.0


@record("net_stats")
class NetStats:
    bwup: float = 0.0
    avg_up: float = 0.0
    avg_time_up: float = 0.0
    bwdown: float = 0.0
    avg_down: float = 0.0
    avg_time_down: float = 0.0
