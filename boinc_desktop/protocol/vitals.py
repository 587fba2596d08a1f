"""The answer to `bd_get_vitals`: readings that change too often for the change feed."""

from typing import Annotated

from msgspec import Struct

from .codec import Tag, record


@record("bd_vitals")
class Vitals(Struct, frozen=True):
    now: Annotated[float, Tag("bd_now")] = 0.0
    cpu_temperature: Annotated[float | None, Tag("bd_cpu_temperature")] = None  # Celsius
    gpu_temperature: Annotated[float | None, Tag("bd_gpu_temperature")] = None
