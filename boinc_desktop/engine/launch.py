"""Builds what the runtime needs to start a task: its files, command line and init_data.xml.

BOINC does this in client/app_start.cpp.
"""

import re
from collections.abc import Iterable

from ..model.host import Gpu
from ..model.keys import Key
from ..model.launch import Grant, Launch, OutputFile, Role, SlotFile, host_needs
from ..model.tasks import Task
from ..policy.backoff import DAY
from ..protocol.app_api import InitData, split_command_line
from ..protocol.codes import PROTOCOL_VERSION
from ..protocol.config import ProxyInfo
from ..protocol.urls import typed_host
from ..protocol.work import AppVersion, FileRef
from . import needs
from .handlers.config import proxy_in_force
from .sched_inputs import cpus_used, spec_of
from .scheduler_request import host_for
from .state import State

_READS_ITS_GPU_FROM_INIT_DATA = (7, 5)
_NICE_LEVELS = (19, 10, 0, -10, -15, -20)  # by cc_config.xml's process priority


def launch_of(state: State, task: Task, attempt: int, devices: tuple[int, ...]) -> Launch:
    assert task.slot is not None
    spec, usage = spec_of(state, task), state.version_usage[task.version]
    hosted = host_needs(spec.plan_class)
    in_vm = Grant.VIRTUALBOX in hosted  # its wrapper keeps to the CPU limit by itself
    parts = [task.workunit.command_line, spec.cmdline]
    if _api_release(spec) < _READS_ITS_GPU_FROM_INIT_DATA:
        parts += [f"--device {number}" for number in devices]
    return Launch(
        key=task.key,
        attempt=attempt,
        slot=task.slot,
        fresh=not task.started,
        program=next(ref.file_name for ref in spec.file_refs if ref.main_program),
        arguments=tuple(word for part in parts for word in split_command_line(part)),
        command_line=" ".join(filter(None, map(str.strip, parts))),
        files=(
            *_slot_files(state, task, spec.file_refs, Role.PROGRAM),
            *_slot_files(state, task, task.workunit.file_refs, Role.INPUT),
            *_slot_files(state, task, task.result.file_refs, Role.OUTPUT),
        ),
        init_data=init_data_of(state, task, devices),
        resume_from=task.saved,
        api_version=spec.api_version,
        nice=_nice(state, special=bool(devices) or spec.avg_ncpus < 1 or spec.is_wrapper),
        plain_cpu=not (devices or hosted),
        throttled=not (in_vm or usage.non_cpu_intensive or (spec.dont_throttle and not devices)),
        cpus=cpus_used(state, usage),
        gpus=_gpus(state, task, devices),
        memory_allowed=state.allowance.value.memory,
        grants=needs.allowed(state, task.project),
        starts_containers=needs.starts_containers(state, state.versions[task.version]),
    )


def _api_release(spec: AppVersion) -> tuple[int, ...]:
    """The BOINC API version of an app. One that cannot be read counts as the oldest."""
    match = re.match(r"(\d{1,4})\.(\d{1,4})", spec.api_version, re.ASCII)
    return tuple(map(int, match.groups())) if match else ()


def _nice(state: State, special: bool) -> int | None:
    """The nice value for a task. `special` tasks use little CPU time but need it promptly."""
    options = state.options.value
    if options.no_priority_change:
        return None
    level = options.process_priority_special if special else options.process_priority
    return _NICE_LEVELS[level if 0 <= level < len(_NICE_LEVELS) else int(special)]


def _gpus(state: State, task: Task, devices: tuple[int, ...]) -> tuple[Gpu, ...]:
    resource = state.version_usage[task.version].resource
    gpus = state.host.value.gpus
    return tuple(gpu for gpu in gpus if gpu.type == resource and gpu.number in devices)


def _gpu_type(gpu: Gpu) -> str:
    """The name by which `boinc_get_opencl_ids` finds a GPU: BOINC's own, or the OpenCL vendor."""
    return gpu.opencl_vendor or gpu.type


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
        content = None if role is Role.OUTPUT or file.local else file.content
        placed.append(SlotFile(ref.file_name, name, role, copy, file.signed, content))
    return placed


def proxy_for_apps(state: State) -> ProxyInfo | None:
    """The proxy in use, and nothing of one that is turned off: BOINC's wrappers use any named."""
    chosen = proxy_in_force(state)
    for proxy in (chosen,) if chosen.no_autodetect else (chosen, state.setup.value.proxy):
        if proxy.use_http_proxy and proxy.http_server_name:
            return ProxyInfo(
                use_http_proxy=True,
                use_http_auth=bool(proxy.http_user_name),
                http_server_name=typed_host(proxy.http_server_name),
                http_server_port=proxy.http_server_port or 80,
                http_user_name=proxy.http_user_name,
                http_user_passwd=proxy.http_user_passwd,
                no_proxy=proxy.no_proxy,
            )
        if proxy.use_socks_proxy and proxy.socks_server_name:
            return ProxyInfo(
                use_socks_proxy=True,
                socks_server_name=typed_host(proxy.socks_server_name),
                socks_server_port=proxy.socks_server_port or 1080,
                socks5_user_name=proxy.socks5_user_name,
                socks5_user_passwd=proxy.socks5_user_passwd,
                socks5_remote_dns=proxy.socks5_remote_dns,
                no_proxy=proxy.no_proxy,
            )
    return None


def init_data_of(state: State, task: Task, devices: tuple[int, ...]) -> InitData:
    """The content of init_data.xml. The account key and the proxy are in it only by grant."""
    project, prefs = state.projects[task.project], state.prefs.value
    profile, workunit, spec = project.profile, task.workunit, spec_of(state, task)
    options, gpus = state.options.value, _gpus(state, task, devices)
    offline = Grant.NETWORK in needs.withheld_from(state, task, project.grants)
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
        authenticator=project.authenticator if Grant.ACCOUNT_KEY in project.grants else "",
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
        gpu_type=_gpu_type(gpus[0]) if gpus else "",
        gpu_device_num=gpus[0].number if gpus else -1,
        gpu_opencl_dev_index=gpus[0].opencl_index if gpus else -1,
        gpu_usage=state.version_usage[task.version].instances if gpus else 0.0,
        ncpus=spec.avg_ncpus,
        rsc_fpops_est=workunit.rsc_fpops_est,
        rsc_fpops_bound=workunit.rsc_fpops_bound,
        rsc_memory_bound=workunit.rsc_memory_bound,
        rsc_disk_bound=workunit.rsc_disk_bound,
        computation_deadline=task.result.report_deadline - prefs.work_buf_min_days * DAY,
        vm_extensions_disabled=state.host.value.info.p_vm_extensions_disabled,
        no_priority_change=options.no_priority_change,
        process_priority=options.process_priority,
        process_priority_special=options.process_priority_special,
        host_info=host_for(state, project),
        proxy_info=None if offline else proxy_for_apps(state),
        global_preferences=prefs,
        app_files=tuple(ref.file_name for ref in spec.file_refs),
    )
