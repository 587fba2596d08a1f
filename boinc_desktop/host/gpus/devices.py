"""What the vendors' libraries say of each device."""

from msgspec import Struct

from ...protocol.host import CudaInfo, OpenClInfo, PciInfo


class CudaDevice(Struct, frozen=True):
    number: int
    name: str
    info: CudaInfo
    pci: PciInfo
    free_memory: float | None = None


class OpenClDevice(Struct, frozen=True):
    index: int  # among its platform's GPUs and accelerators, which is how apps count
    info: OpenClInfo
    platform_vendor: str = ""
    is_cpu: bool = False
    pci: PciInfo | None = None
