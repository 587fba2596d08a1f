"""Operations on what has been done."""

import time

from msgspec.structs import replace

from ....engine.subjects.history import days_so_far
from ....policy.hours import utc_offset
from ....protocol.history import ProjectStatistics
from ..call import Call, listing, operation

RECENT = 3600.0


@operation(public=True)
async def get_old_results(call: Call) -> str:
    since = time.time() - RECENT
    recent = (past.task for past in call.context.state.history if past.task.create_time > since)
    return listing("old_results", (replace(task, bd_stderr="") for task in recent))


@operation()
async def bd_get_history(call: Call) -> str:
    return listing("old_results", (past.task for past in call.context.state.history))


@operation(public=True)
async def get_statistics(call: Call) -> str:
    state, now = call.context.state, time.time()
    ahead = utc_offset(now, state.setup.value.zone)
    each = (ProjectStatistics(p.url, days_so_far(state, p.id, now), ahead) for p in state.projects)
    return listing("statistics", each)
