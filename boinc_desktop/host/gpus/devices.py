"""What the vendors' libraries say of each device."""

from dataclasses import dataclass

from ...protocol.host import CudaInfo, OpenClInfo, PciInfo


@dataclass(frozen=True, slots=True)
class CudaDevice:
    number: int
    name: str
    info: CudaInfo
    pci: PciInfo
    free_memory: float | None = None


@dataclass(frozen=True, slots=True)
class OpenClDevice:
    index: int  # among its platform's GPUs and accelerators, which is how apps count
    info: OpenClInfo
    platform_vendor: str = ""
    is_cpu: bool = False
    pci: PciInfo | None = None
