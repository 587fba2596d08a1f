"""Fills in what a scheduler's reply may leave out because the client knows it."""

from msgspec.structs import replace

from ..model.keys import ProjectId
from ..protocol.scheduler import SchedulerReply
from .state import State


def completed(state: State, project: ProjectId, reply: SchedulerReply) -> SchedulerReply:
    """With a platform and a plain prefix for each app version, and the workunits in hand."""
    platform = state.host.value.platforms[0]
    versions = (
        replace(spec, platform=spec.platform or platform, file_prefix=spec.file_prefix.strip("/"))
        for spec in reply.app_versions
    )
    unsent = {result.wu_name for result in reply.results} - {each.name for each in reply.workunits}
    tasks = state.tasks_of[project] if unsent else ()
    held = {task.workunit for task in tasks if task.workunit.name in unsent and task.unfinished}
    return replace(reply, app_versions=tuple(versions), workunits=(*reply.workunits, *held))
