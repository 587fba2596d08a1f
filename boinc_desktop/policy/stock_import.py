"""Converts the stock client's task records to ours, and decides which of its files to trust."""

from ..model.files import Content, File
from ..model.tasks import Progress, TaskOutcome
from ..protocol import templates
from ..protocol.app_api import printed_in
from ..protocol.client_state import SavedActiveTask, SavedResult
from ..protocol.codes import TaskState
from ..protocol.signing import PublicKey
from ..protocol.wording import wording_of
from ..protocol.xml_reader import ProtocolError, read


def trusted(file: File, found: Content, signing_key: str) -> bool:
    """Whether a file that the stock client holds as complete may be used as it is.

    A program must pass its signature if it has one, if its project has a key, or if it can be
    downloaded. With none of the three no server delivered it: the volunteer put it there.
    """
    info = file.info
    if not file.signed:
        fits = info.md5_cksum in ("", found.md5) and info.nbytes in (0, found.size)
        return fits or not info.download_urls
    if not (info.file_signature or signing_key or info.download_urls):
        return info.nbytes in (0, found.size) and info.md5_cksum in ("", found.md5)
    try:
        return PublicKey.from_text(signing_key).signed_md5(found.md5, info.file_signature)
    except ProtocolError:
        return False


def checkpoint_of(task: SavedActiveTask) -> Progress:
    cpu_time = max(0.0, task.checkpoint_cpu_time)
    return Progress(
        elapsed=max(0.0, task.checkpoint_elapsed_time),
        cpu_time=cpu_time,
        fraction_done=min(1.0, max(0.0, task.checkpoint_fraction_done, task.fraction_done)),
        checkpoint_cpu_time=cpu_time,
        working_set=task.working_set_size_smoothed,
        peak_working_set=task.peak_working_set_size,
        peak_swap=task.peak_swap_size,
        peak_disk=task.peak_disk_usage,
    )


def totals_of(saved: SavedResult) -> Progress:
    return Progress(
        elapsed=saved.final_elapsed_time,
        cpu_time=saved.final_cpu_time,
        fraction_done=1.0 if _succeeded(saved) else 0.0,
        checkpoint_cpu_time=saved.final_cpu_time,
        peak_working_set=saved.final_peak_working_set_size,
        peak_swap=saved.final_peak_swap_size,
        peak_disk=saved.final_peak_disk_usage,
    )


def _succeeded(saved: SavedResult) -> bool:
    return saved.state in (TaskState.UPLOADING, TaskState.UPLOADED) and not saved.exit_status


def outcome_and_stderr(saved: SavedResult) -> tuple[TaskOutcome, bytes]:
    """A finished result's outcome, and what its app printed."""
    text = read(saved.stderr_out.replace("<![CDATA[", "", 1))
    printed = printed_in(text)
    if _succeeded(saved):
        return TaskOutcome(TaskState.UPLOADED), printed
    kept = saved.state in (TaskState.ABORTED, TaskState.UPLOAD_FAILED)
    why = text.text_of("message") or templates.ENDED_UNDER_STOCK()
    state = saved.state if kept else TaskState.COMPUTE_ERROR
    return TaskOutcome(state, saved.exit_status, str(why), wording=wording_of(why)), printed
