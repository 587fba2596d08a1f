"""Describes a task to the runtime."""

from collections.abc import Iterable

from ..model.keys import Key
from ..model.launch import Launch, OutputFile, Role, SlotFile
from ..model.tasks import Task
from ..policy.backoff import DAY
from ..protocol.apps import InitData, split_command_line
from ..protocol.codes import PROTOCOL_VERSION
from ..protocol.work import FileRef
from .state import State
from .subjects.computer import host_info


def launch_of(state: State, task: Task, attempt: int) -> Launch:
    assert task.slot is not None
    spec = state.versions[task.version].spec
    light = spec.coproc is not None or spec.avg_ncpus < 1 or spec.is_wrapper
    contained = "vbox" in spec.plan_class or "docker" in spec.plan_class
    return Launch(
        key=task.key,
        attempt=attempt,
        slot=task.slot,
        fresh=not task.started,
        program=next(ref.file_name for ref in spec.file_refs if ref.main_program),
        arguments=split_command_line(task.workunit.command_line) + split_command_line(spec.cmdline),
        files=(
            *_slot_files(state, task, spec.file_refs, Role.PROGRAM),
            *_slot_files(state, task, task.workunit.file_refs, Role.INPUT),
            *_slot_files(state, task, task.result.file_refs, Role.OUTPUT),
        ),
        init_data=_init_data(state, task),
        resume_from=task.saved,
        api_version=spec.api_version,
        nice=None if state.options.value.no_priority_change else 10 if light else 19,
        plain_cpu=spec.coproc is None and not contained,
        memory_allowed=state.allowance.value.memory,
    )


def outputs_of(state: State, task: Task) -> tuple[OutputFile, ...]:
    refs = task.result.file_refs
    outputs = []
    for ref, placed in zip(refs, _slot_files(state, task, refs, Role.OUTPUT), strict=True):
        info = state.files[Key(task.project, ref.file_name)].info
        outputs.append(
            OutputFile(
                name=ref.file_name,
                slot_name=placed.slot_name,
                copy=placed.copy,
                optional=ref.optional,
                gzip=info.gzip_when_done,
                sticky=info.sticky,
                max_bytes=info.max_nbytes,
            )
        )
    return tuple(outputs)


def _slot_files(state: State, task: Task, refs: Iterable[FileRef], role: Role) -> list[SlotFile]:
    prefix = "" if role is Role.PROGRAM else state.versions[task.version].spec.file_prefix
    placed = []
    for ref in refs:
        file = state.files[Key(task.project, ref.file_name)]
        name = f"{prefix}/{ref.slot_name}" if prefix else ref.slot_name
        copy = ref.copy_file or bool(prefix)
        content = None if role is Role.OUTPUT else file.content
        placed.append(SlotFile(ref.file_name, name, role, copy, file.signed, content))
    return placed


def _init_data(state: State, task: Task) -> InitData:
    """The account key stays out: an app has no business with it."""
    project, prefs = state.projects[task.project], state.prefs.value
    profile, workunit, spec = project.profile, task.workunit, state.versions[task.version].spec
    return InitData(
        *PROTOCOL_VERSION,
        app_version=spec.version_num,
        app_name=spec.app_name,
        plan_class=spec.plan_class,
        userid=profile.userid,
        teamid=profile.teamid,
        hostid=profile.hostid,
        user_name=profile.user_name,
        team_name=profile.team_name,
        project_preferences=project.preferences.project_specific,
        wu_name=workunit.name,
        result_name=task.result.name,
        slot=task.slot or 0,
        wu_cpu_time=task.saved.checkpoint_cpu_time,
        starting_elapsed_time=task.saved.elapsed,
        user_total_credit=profile.user_total_credit,
        user_expavg_credit=profile.user_expavg_credit,
        host_total_credit=profile.host_total_credit,
        host_expavg_credit=profile.host_expavg_credit,
        resource_share_fraction=project.share / (sum(p.share for p in state.projects) or 1),
        checkpoint_period=prefs.disk_interval,
        ncpus=spec.avg_ncpus,
        rsc_fpops_est=workunit.rsc_fpops_est,
        rsc_fpops_bound=workunit.rsc_fpops_bound,
        rsc_memory_bound=workunit.rsc_memory_bound,
        rsc_disk_bound=workunit.rsc_disk_bound,
        computation_deadline=task.result.report_deadline - prefs.work_buf_min_days * DAY,
        no_priority_change=state.options.value.no_priority_change,
        host_info=host_info(state),
        global_preferences=prefs,
        app_files=tuple(ref.file_name for ref in spec.file_refs),
    )
