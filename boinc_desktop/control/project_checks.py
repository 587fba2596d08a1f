"""The checks of `doctor` for each joined project: what it needs, and whether this computer has it.

The needs come from the catalogue, and from the app versions and tasks that the project has sent.
One that only some of its apps have is a note. It is a problem if tasks wait for it or none can run.
"""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from ..host.catalogue import ListedProject, catalogue, listed_at
from ..host.host_info import platforms
from ..model.launch import Grant, Level, host_needs
from ..model.needs import if_allowed, in_words, unsupported_on, virtualizers_of
from ..protocol.codec import parse
from ..protocol.codes import CPU, resource_name
from ..protocol.config_reader import MAX_FILE_BYTES
from ..protocol.gui_rpc import ProjectView, Reason, TaskView
from ..protocol.web_rpc import AccountFile
from ..protocol.xml_reader import ProtocolError
from .state import FullState

CVMFS = "/cvmfs"
_VIRTUALIZERS = {"virtualbox": Grant.VIRTUALBOX, "containers": Grant.CONTAINERS}
# The runtime postpones a task whose virtualizer is broken.
_WAITS_FOR_VIRTUALIZER = ("needs_virtualizer", "postponed")

Verdict = Literal["ok", "note", "problem"]
Check = tuple[Verdict, str, str]  # with its text and its fix


def check_project(
    state: FullState, project: ProjectView, level: str, local: bool
) -> Iterator[Check]:
    """`level` is the client's sandbox level, and `local` whether it runs on this computer."""
    name = project.profile.project_name or project.master_url
    listed = listed_at(catalogue().projects, project.master_url)
    tasks = [task for task in state.tasks if task.project_url == project.master_url]
    waits = list(filter(None, (project.bd_reason, *(task.bd_reason for task in tasks))))
    checks = [
        *_hardware(state, listed, bool(tasks) or project.anonymous_platform),
        *_missing_gpus(waits),
        *_grants(project, {offer for why in waits for offer in why.offers}),
    ]
    if level:  # a stock client has its own ways to containers, such as WSL
        checks += _virtualizers(state, project, listed, tasks)
    checks += _native_apps(state, listed, level, local)
    if not listed:
        text = "It is not in the catalogue, so only the needs of the tasks it has sent are known."
        checks.append(("ok", text, ""))
    for verdict, text, fix in checks:
        yield verdict, f"{name}: {text}", fix


def check_accounts(data_dir: Path) -> Iterator[Check]:
    """What the catalogue says of the joined projects, while no client runs to say more."""
    for path in sorted(filter(os.path.isfile, data_dir.glob("account_*.xml"))):
        try:
            with path.open("rb") as file:
                account = parse(AccountFile, file.read(MAX_FILE_BYTES), [])
        except (OSError, ProtocolError):
            continue  # the client writes it anew at its start
        listed = listed_at(catalogue().projects, account.master_url)
        needs = listed.needs_on(platforms()) if listed else ()
        text = f"It has tasks that need {in_words(needs)}." if needs else "No need is listed."
        name = account.project_name or account.master_url
        fix = "To check it, start the client: boinc-desktop resume"
        yield "note", f"{name}: {text}", fix


def _missing_gpus(waits: list[Reason]) -> Iterator[Check]:
    for text in {why.text for why in waits if why.code in ("gpu_missing", "gpu_excluded")}:
        yield "problem", f"A task waits. {text}", "Check the GPU's driver, and cc_config.xml."


def _hardware(state: FullState, listed: ListedProject | None, has_work: bool) -> Iterator[Check]:
    """Compare platforms and GPUs with the catalogue's, which a project's work shows to be old."""
    if listed is None:
        return
    unfit: Verdict = "note" if has_work else "problem"
    if not (means := listed.resources_on(state.platforms)):
        text = f"It lists no app for {' or '.join(state.platforms)}."
        yield unfit, text, "Choose another project: boinc-desktop attach"
        return
    served = next(platform for platform in state.platforms if platform in listed.platforms)
    yield "ok", f"It has apps for {served}.", ""
    gpus = means - {CPU, *_VIRTUALIZERS}
    if found := gpus & set(state.host.coprocs.by_type() if state.host.coprocs else ()):
        yield (
            "ok",
            f"It can use the {' and the '.join(map(resource_name, sorted(found)))} here.",
            "",
        )
    elif gpus:
        kinds = " or ".join(map(resource_name, sorted(gpus)))
        if means == gpus:
            yield unfit, f"All its apps need an {kinds}, and none was found.", ""
        else:
            yield "ok", f"Its apps for an {kinds} are not used, since none was found.", ""


def _grants(project: ProjectView, awaited: set[str]) -> Iterator[Check]:
    for grant in (each for each in Grant if each.value in project.bd_needs):
        text = f"It has tasks that need permission to use {in_words([grant])}"
        command = f"boinc-desktop grant {shlex.quote(project.master_url)} {grant.value}"
        if grant.value in project.bd_grants:
            yield "ok", f"{text}, which you gave.", ""
        elif grant.value in project.bd_asks:
            verdict: Verdict = "problem" if grant.value in awaited else "note"
            fix = f"If you trust the project: {command} (to decline, add --revoke)"
            yield verdict, f"{text}, and you have not answered. {if_allowed(grant)}", fix
        else:
            yield "note", f"{text}, which you declined.", f"To allow it after all: {command}"


def _virtualizers(
    state: FullState, project: ProjectView, listed: ListedProject | None, tasks: list[TaskView]
) -> Iterator[Check]:
    means = listed.resources_on(state.platforms) if listed else set()
    needed = {virtualizer for name, virtualizer in _VIRTUALIZERS.items() if name in means}
    for (url, _), versions in state.versions.items():
        if url == project.master_url:
            needed.update(*(host_needs(version.plan_class) for version in versions))
    waiting = (t for t in tasks if t.bd_reason and t.bd_reason.code in _WAITS_FOR_VIRTUALIZER)
    awaited = {each for task in waiting for each in host_needs(task.plan_class)}
    faults = {each: _fault_of(state, each) for each in Grant if each in needed}
    no_app_runs = bool(means) and means <= _VIRTUALIZERS.keys() and all(faults.values())
    for virtualizer, fault in faults.items():
        text = f"It has tasks that run in {in_words([virtualizer])}"
        if fault:
            verdict: Verdict = "problem" if no_app_runs or virtualizer in awaited else "note"
            yield verdict, f"{text}, {fault[0]}.", fault[1]
        else:
            version = virtualizers_of(state.host, state.platforms[0])[virtualizer]
            yield "ok", f"{text}, and version {version} is here.", ""


def _fault_of(state: FullState, virtualizer: Grant) -> tuple[str, str] | None:
    """Why tasks cannot use a virtualizer, and the fix."""
    platform, in_vm = state.platforms[0], virtualizer is Grant.VIRTUALBOX
    version = virtualizers_of(state.host, platform).get(virtualizer)
    if virtualizer in unsupported_on(platform):
        return "which this client can use only on Linux", ""
    if version is None:
        return "which was not found, or is turned off in cc_config.xml", (
            f"To run those, install {'VirtualBox' if in_vm else 'Podman'}. "
            "It is found within an hour, or at a restart."
        )
    if in_vm and "unusable" in version:
        return "whose kernel module is not loaded", "As an administrator: modprobe vboxdrv"
    if in_vm and state.host.p_vm_extensions_disabled:
        return "but the processor's virtualization is off", "Turn on VT-x or AMD-V in the firmware."
    return None


def _native_apps(
    state: FullState, listed: ListedProject | None, level: str, local: bool
) -> Iterator[Check]:
    """Check for the apps that read /cvmfs, or start containers inside the sandbox."""
    needs = listed.task_needs_on(state.platforms) if listed else []
    if level == Level.LANDLOCK.value and any(Grant.CONTAINERS in need.grants for need in needs):
        text = "Its native apps start containers, so without the full sandbox they run in none."
        yield "note", text, "Install bubblewrap and allow user namespaces."
    if any(need.cvmfs for need in needs):
        text = f"Its native apps read {CVMFS}"
        if not local:
            yield "note", f"{text}, which can be checked only on that computer.", ""
        elif os.path.isdir(CVMFS):
            yield "ok", f"{text}, which is here.", ""
        else:
            fix = "Install CernVM-FS, or leave native tasks turned off at the project's site."
            yield "note", f"{text}, which this computer lacks.", fix
