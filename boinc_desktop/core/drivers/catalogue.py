"""Tells the engine what a listed project's apps are known to need, when it is added."""

from ...engine.machine import Changes
from ...engine.messages.projects import NeedsKnown
from ...host.catalogue import catalogue, listed_at
from ..context import Context, Driver


class CatalogueDriver(Driver):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._known = {project.id for project in context.state.projects}
        self.loop.listen(self._on_change)

    def _on_change(self, changes: Changes) -> None:
        state = self.context.state
        if state.projects not in changes:
            return
        before, self._known = self._known, {project.id for project in state.projects}
        for added in self._known - before:
            listed = listed_at(catalogue().projects, state.projects[added].url)
            if listed and (needs := listed.needs_on(state.machine.value.platforms)):
                self.loop.post(NeedsKnown(added, needs))
