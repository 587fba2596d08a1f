"""What the core expects to do."""

import time

from ....engine.forecast_view import forecast_view
from ....protocol.codec import emit
from ..call import Call, operation


@operation()
async def bd_get_forecast(call: Call) -> str:
    return emit(forecast_view(call.context.state, time.time()))
