"""The environment variables by which a volunteer sets up GPU drivers, which GPU tasks inherit."""

from collections.abc import Mapping

_PREFIXES = (
    "AMD_", "AMDAPPSDKROOT", "CL_", "CUDA_", "DRI_PRIME", "GALLIUM_", "GPU_", "HCC_", "HIP_",
    "HSA_", "IGC_", "LD_LIBRARY_PATH", "LIBGL_", "MESA_", "NEO_", "NVIDIA_", "OCL_", "OPENCL_",
    "Override", "PAL_", "POCL_", "ROC_", "ROCM_", "ROCR_", "RUSTICL_", "SYCL_", "VK_", "ZE_",
    "ZES_", "__GL_", "__NV_",
)  # fmt: skip
_SECRETS = ("KEY", "PASSWORD", "SECRET", "TOKEN")
_NO_SECRET = "NEOReadDebugKeys"  # without it, Intel's driver ignores the variables "Override…"
_CACHES = ("CACHE_DIR", "CACHE_PATH")  # a task could not write there, and has one of its own
_RENUMBERING = ("CUDA_DEVICE_ORDER", "GPU_DEVICE_ORDINAL", "ZE_AFFINITY_MASK")


def renumbers(name: str) -> bool:
    """Whether a variable hides or renumbers devices. An app is told its device by number."""
    return name.endswith("_VISIBLE_DEVICES") or name in _RENUMBERING


def driver_variables(environ: Mapping[str, str]) -> dict[str, str]:
    return {
        name: value
        for name, value in environ.items()
        if name == _NO_SECRET
        or (
            name.startswith(_PREFIXES)
            and not (renumbers(name) or name.endswith(_CACHES))
            and not any(word in name.upper() for word in _SECRETS)
        )
    }


def cache_variables(directory: str) -> dict[str, str]:
    """The variables that make drivers keep their compiled kernels in `directory`."""
    return {"XDG_CACHE_HOME": directory, "CUDA_CACHE_PATH": f"{directory}/cuda"}
