"""Why a task waits or hardware stands idle, in the volunteer's words. The codes never change."""

from ..model.scheduling import VersionUsage, WaitReason
from ..protocol.codes import CPU
from ..protocol.gui_rpc import Reason

PAUSED = Reason("paused", "Computing is paused.")
PAUSING = Reason("pausing", "You asked tasks to pause at their next checkpoint.")
FINISHING = Reason("finishing", "You asked to finish the current tasks and then stop.")
NO_CONSENT = Reason("no_sandbox", "There is no sandbox here, so tasks wait for your consent.")
NO_NETWORK = Reason("needs_network", "It needs the network, which is paused.")
PROJECT_SUSPENDED = Reason("project_suspended", "You paused this project.")
TASK_SUSPENDED = Reason("task_suspended", "You paused this task.")
DOWNLOADING = Reason("downloading", "Its files are still downloading.")
RESTARTING = Reason("restarting", "It waits for an app to stop.")
WILL_MISS_DEADLINE = Reason("too_late", "It cannot meet its deadline, so other tasks go first.")
OVERDUE = Reason("too_late", "It is past its deadline, unless the clock is wrong.")
AWAITS_FILE = Reason("awaits_file", "It needs a new file under a name that other tasks still use.")
AWAITS_TRIAL = Reason("tasks_failing", "Its app's last tasks failed, so one is tried at a time.")
NEEDS_MEMORY = Reason("memory", "It needs more memory than your settings allow.")
NEEDS_DISK = Reason("disk_full", "It needs more disk space than your settings allow.")

NO_PROJECTS = Reason("no_projects", "No project has been added yet.")
ASKING = Reason("asking", "Asking for work.")
TASKS_DOWNLOADING = Reason("downloading", "New tasks are downloading.")
TASKS_SUSPENDED = Reason("task_suspended", "You paused the tasks that could run.")
CPU_LIMIT = Reason("cpu_limit", "Your settings keep these cores free.")

NO_NEW_TASKS = Reason("no_new_tasks", "You asked for no new tasks.")
ENDED = Reason("ended", "The project has ended.")
NO_DISK = Reason("disk_full", "The disk space that you allow is used up.")
UPLOADS_STUCK = Reason("uploads_stuck", "Too many of its results wait to be uploaded.")
TOO_MANY_TASKS = Reason("too_many_tasks", "It has very many tasks waiting already.")
FETCHED_ONCE = Reason("fetch_minimal_work", "cc_config.xml asks for one round of work only.")
HAS_NON_CPU_INTENSIVE_TASK = Reason("buffer_full", "It needs only one task at a time.")


def resource_name(resource: str) -> str:
    makers = {"ATI": "AMD", "intel_gpu": "Intel", "apple_gpu": "Apple"}
    return CPU if resource == CPU else f"{makers.get(resource, resource)} GPU"


def resources(usage: VersionUsage) -> str:
    """Such as "0.5 CPUs + 1 NVIDIA GPU"; empty for one CPU."""
    cpus = _counted(usage.cpus, CPU)
    if usage.resource == CPU:
        return "" if usage.cpus == 1 else cpus
    return f"{cpus} + {_counted(usage.instances, resource_name(usage.resource))}"


def _counted(count: float, noun: str) -> str:
    return f"{count:.3g} {noun}{'s' * (count != 1)}"


def waiting_for(wait_reason: WaitReason, usage: VersionUsage) -> Reason:
    """Why a task of this app version did not get into the run list."""
    match wait_reason:
        case WaitReason.APP_LIMIT:
            tasks = _counted(usage.app_limit, "task")
            text = f"app_config.xml allows {tasks} of {usage.key.app} at once."
        case WaitReason.PROJECT_LIMIT:
            tasks = _counted(usage.project_limit, "task")
            text = f"app_config.xml allows the project {tasks} at once."
        case WaitReason.CPUS:
            text = (
                f"It waits for {_counted(usage.cpus, 'free core') if usage.cpus > 1 else 'a core'}."
            )
        case WaitReason.GPUS:
            text = f"It waits for its turn on the {resource_name(usage.resource)}."
        case WaitReason.GPU_MEMORY:
            text = "It needs more video memory than is free."
        case WaitReason.MEMORY:
            text = "It needs more memory than your settings leave for it now."
    return Reason(wait_reason.value, text)


def of_next_task(reason: Reason) -> Reason:
    """A task's reason, reworded to explain the hardware that it leaves idle."""
    text = reason.text
    return Reason(
        reason.code, f"The next task{text[2:]}" if text[:3] == "It " else text, reason.until
    )


def postponed(why: str, until: float) -> Reason:
    return Reason("postponed", f"It is postponed: {why}" if why else "It is postponed.", until)


def gpu_missing(usage: VersionUsage, present: int) -> Reason:
    gpus = _counted(max(1.0, usage.instances), resource_name(usage.resource))
    if present < usage.instances:
        return Reason("gpu_missing", f"It needs {gpus}, which this computer lacks.")
    return Reason("gpu_excluded", f"It needs {gpus}; those here are excluded or lack OpenCL.")


def no_apps(resource: str) -> Reason:
    return Reason("no_apps", f"It has no apps for the {resource_name(resource)}.")


def not_allowed(resource: str) -> Reason:
    return Reason("not_allowed", f"Your settings keep it off the {resource_name(resource)}.")


def no_work(resource: str, until: float) -> Reason:
    return Reason("no_work", f"It had no {resource_name(resource)} work when last asked.", until)


def tasks_failing(resource: str, until: float) -> Reason:
    return Reason("tasks_failing", f"Its {resource_name(resource)} tasks keep failing.", until)


def uploading(until: float) -> Reason:
    return Reason("uploading", "It will be asked once a result is uploaded.", until)


def backed_off(failed: bool, until: float) -> Reason:
    if failed:
        return Reason("unreachable", "It could not be reached.", until)
    return Reason("asked_to_wait", "It asked not to be contacted for a while.", until)
