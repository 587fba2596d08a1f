"""What running apps ask for in their status messages: the network, or leave to compute.

A sporadic app runs all the time, and computes only when it has asked to and been told that it may.
It then goes before every other task. See client/cs_sporadic.cpp, and `get_app_status_msg` in
client/app_control.cpp.
"""

from ...model.launch import Control, Grant
from ...model.tasks import AppWishes, ProcessPhase, SporadicTask
from ...policy.cpu_sched import sporadic_states
from ...protocol import templates
from ...protocol.codes import CPU, SporadicState
from .. import needs, sched_inputs
from ..messages.lifecycle import NoticeCleared, NoticeRaised
from ..messages.tasks import TellSporadicState, WishesChanged
from ..transaction import PlannerStage, Tx, handler, planner
from . import active_tasks, grants

_TOPIC = "wants-network"


@handler
def on_wishes_changed(tx: Tx, event: WishesChanged) -> None:
    active = tx.state.active_tasks.get(event.key)
    if active and active.attempt == event.attempt:
        tx.state.app_wishes.put(AppWishes(event.key, event.attempt, event.network, event.compute))
        if event.network:
            grants.note_shown(tx, tx.state.tasks[event.key], frozenset({Grant.NETWORK}))


@planner(PlannerStage.LIMITS, lambda s: (s.active_tasks,))
def forget_ended_runs(tx: Tx) -> None:
    for table in (tx.state.app_wishes, tx.state.sporadic_tasks):
        for row in table:
            active = tx.state.active_tasks.get(row.key)
            if active is None or active.attempt != row.attempt:
                table.discard(row.key)


@planner(
    PlannerStage.FORECAST,
    lambda s: (s.active_tasks, s.app_wishes, s.version_usage, s.allowance, s.host, s.settled_tasks),
)
def steer_sporadic_tasks(tx: Tx) -> None:
    """Tell each sporadic app whether it may compute. One that computes already keeps its turn."""
    state, allowed = tx.state, tx.state.allowance.value
    if not any(usage.sporadic for usage in state.version_usage) and not state.sporadic_tasks:
        return
    params, running, able = sched_inputs.sim_params(state, tx.now), [], []
    for active in state.active_tasks:
        task = state.tasks[active.key]
        usage = state.version_usage[task.version]
        if usage.sporadic or active.key in state.sporadic_tasks:
            running.append(active)
            paused = allowed.computing.blocked_by or (
                usage.resource != CPU and allowed.gpu.blocked_by
            )
            if usage.sporadic and active.phase is ProcessPhase.RUNNING and not paused:
                able.append(sched_inputs.sched_task_of(state, task, usage, params))
    computing = sched_inputs.computing_sporadic_tasks(state)
    able.sort(key=lambda task: task.key not in computing)
    states = sporadic_states(able, params.limits, {w.key for w in state.app_wishes if w.compute})
    for active in running:
        told = states.get(active.key, SporadicState.DONT_COMPUTE)
        row = SporadicTask(active.key, active.attempt, told)
        if row != state.sporadic_tasks.get(active.key):
            state.sporadic_tasks.put(row)
            tx.perform(TellSporadicState(active.slot, told))


@planner(PlannerStage.LAST, lambda s: (s.app_wishes, s.allowance, s.project_needs, s.projects))
def answer_wishes_for_the_network(tx: Tx) -> None:
    """Say why apps wait for the network, and restart those granted it since their start."""
    state, texts = tx.state, {}
    wanting = (w.key for w in state.app_wishes if w.network and w.key in state.active_tasks)
    for task in (state.tasks[key] for key in wanting):
        if Grant.NETWORK not in needs.withheld_from_run(state, task):
            paused = state.allowance.value.network.blocked_by
            wants = templates.WANTS_PAUSED_NETWORK if paused else templates.WANTS_CONNECTION
            texts[task.project] = wants()
        elif Grant.NETWORK in needs.declined(state, task.project):
            texts[task.project] = templates.WANTS_DECLINED_NETWORK()
        elif Grant.NETWORK in state.projects[task.project].grants:
            active_tasks.send_control(tx, state.active_tasks[task.key], Control.QUIT)
    for project in state.projects.keys():
        if project in texts:
            tx.announce(NoticeRaised(_TOPIC, texts[project], project))
        elif (project, _TOPIC) in state.notices:
            tx.announce(NoticeCleared(_TOPIC, project))
