"""Keeps running apps informed of the settings that concern them."""

from ...model.plans import Briefing
from ...model.tasks import Phase
from ..launch import init_data_of
from ..messages.app_messages import InformApps, RewriteInitData
from ..transaction import Stage, Tx, planner


@planner(Stage.LIMITS, lambda s: (s.allowance, s.prefs, s.projects))
def brief_apps(tx: Tx) -> None:
    state, allowed = tx.state, tx.state.allowance.value
    old = state.briefing.value
    new = state.briefing.put(
        Briefing(
            allowed.memory,
            allowed.network.blocked_by is not None,
            state.prefs.value,
            {project.id: project.preferences.project_specific for project in state.projects},
        )
    )
    if (old.memory, old.offline) != (new.memory, new.offline):
        tx.perform(InformApps(new.memory, new.offline))
    changed = {p for p, text in new.project_prefs.items() if text != old.project_prefs.get(p)}
    if changed or old.prefs != new.prefs:
        for run in state.runs:
            concerned = old.prefs != new.prefs or run.key.project in changed
            if concerned and run.phase in (Phase.RUNNING, Phase.PAUSED):
                init_data = init_data_of(state, state.tasks[run.key], run.devices)
                tx.perform(RewriteInitData(run.slot, init_data))
