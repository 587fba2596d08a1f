"""Peak FLOPS from vendors' figures. Credit rests on these, so they are the stock client's."""

from ...protocol.host import CudaInfo, OpenClInfo

UNKNOWN = 1e11


def plausible(flops: float) -> float:
    return flops if 0 < flops <= 1e15 else UNKNOWN


def of_cuda(info: CudaInfo) -> float:
    per_clock = _nvidia_flops_per_clock(info.major, info.minor)
    return plausible(info.clockRate * 1e3 * info.multiProcessorCount * per_clock)


def of_opencl(kind: str, info: OpenClInfo) -> float:
    megahertz = info.max_clock_frequency
    if kind == "NVIDIA":
        capability = info.nv_compute_capability_major, info.nv_compute_capability_minor
        per_clock = _nvidia_flops_per_clock(*capability)
    elif kind == "ATI":
        lanes = info.amd_simd_per_compute_unit * info.amd_simd_width
        per_clock = 2 * lanes * info.amd_simd_instruction_width or 80
    else:
        per_clock = 128 if "qualcomm" in info.vendor.lower() else 8
        megahertz = 1000 if megahertz == 1 else megahertz  # some drivers say 1 for "unknown"
    return plausible(megahertz * 1e6 * info.max_compute_units * per_clock)


def _nvidia_flops_per_clock(major: int, minor: int) -> int:
    """Of one multiprocessor."""
    match major, minor:
        case 1, _:
            return 8 * 3
        case 2, 0:
            cores = 32
        case ((0 | 2), _):
            cores = 48
        case 3, _:
            cores = 192
        case (6, 0) | (7, _) | (8, 0):
            cores = 64
        case _:
            cores = 128
    return cores * 2
