"""How long a task still needs."""

from ..model.tasks import Progress
from ..protocol.work import AppVersion, Workunit


def remaining(workunit: Workunit, version: AppVersion, progress: Progress) -> float:
    """The project's estimate gives way to the task's own pace as it advances."""
    static = workunit.rsc_fpops_est / (version.flops if version.flops > 0 else 1e9)
    done = progress.fraction_done
    if done <= 0:
        return max(static - progress.elapsed, static / 10)
    return max(0.0, (1 - done) * (progress.elapsed + (1 - done) * static))
