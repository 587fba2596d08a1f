"""The clock and the temperatures, read only when someone looks."""

import asyncio
import time

from ....host.heat import temperatures
from ....protocol.codec import emit
from ....protocol.vitals import Vitals
from ..call import Call, operation


@operation()
async def bd_get_vitals(call: Call) -> str:
    cpu, gpu = await asyncio.to_thread(temperatures)
    known = call.context.state.readings.value
    return emit(Vitals(time.time(), known.cpu_temperature or cpu, known.gpu_temperature or gpu))
