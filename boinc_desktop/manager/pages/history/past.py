"""A task that has ended, and how to say what became of it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from ....protocol.codes import Exit
from ....protocol.history import PastTask, outcome_of
from ...export import Cell, Stamp
from ...words import sentence, tr


class Past(Struct, frozen=True):
    computer: str
    project: str
    task: PastTask

    @property
    def app(self) -> str:
        return self.task.bd_app or self.task.app_name

    @property
    def outcome(self) -> str:
        return outcome_of(self.task)

    @property
    def outcome_name(self) -> str:
        names = {"finished": tr("Finished"), "failed": tr("Failed"), "aborted": tr("Aborted")}
        return names[self.outcome]

    @property
    def error(self) -> str:
        if self.outcome == "finished":
            return ""
        return sentence(self.task.bd_error) or _meaning(self.task.exit_status)


def _meaning(status: int) -> str:
    known: dict[int, str] = {
        Exit.ABORTED_BY_CLIENT: tr("The client stopped it."),
        Exit.CHILD_FAILED: tr("A program that it started failed."),
        Exit.DISK_LIMIT: tr("It used more disk space than its project allows."),
        Exit.TIME_LIMIT: tr("It ran for longer than its project allows."),
        Exit.MEMORY_LIMIT: tr("It needed more memory than is allowed."),
        Exit.CLIENT_EXITING: tr("It was given up when the client quit."),
        Exit.UNSTARTED_LATE: tr("Its deadline passed before it started."),
        Exit.MISSING_GPU: tr("The GPU that it needs is missing."),
        Exit.ABORTED_BY_PROJECT: tr("Its project no longer needed it."),
        Exit.ABORTED_BY_USER: tr("You aborted it."),
        Exit.OVERDUE: tr("It was too far past its deadline."),
        Exit.COULD_NOT_START: tr("Its program could not be started."),
        Exit.DOWNLOAD_FAILED: tr("Its files could not be downloaded."),
        Exit.UPLOAD_FAILED: tr("Its results could not be uploaded."),
        Exit.TOO_MANY_EXITS: tr("Its program kept quitting without finishing."),
    }
    return known.get(status) or tr("Its program ended with error {status}.").format(status=status)


def longest_streak(newest_first: Iterable[Past]) -> list[Past]:
    """The longest run of one app's failures that no success has ended yet."""
    streaks: dict[object, list[Past]] = {}
    ended = set()
    for past in newest_first:
        app = (past.computer, past.task.project_url, past.task.app_name)
        if past.outcome == "finished":
            ended.add(app)
        elif past.outcome == "failed" and app not in ended:
            streaks.setdefault(app, []).append(past)
    return max(streaks.values(), key=len, default=[])


def spreadsheet(rows: Iterable[Past]) -> Iterator[list[Cell]]:
    yield [
        *("computer", "project", "application", "task", "outcome", "exit_status", "error"),
        *("elapsed_s", "cpu_s", "received_utc", "ended_utc", "reported_utc", "deadline_utc"),
        "stderr",
    ]
    for past in rows:
        task = past.task
        times = (task.bd_received_time, task.completed_time, task.create_time, task.bd_deadline)
        yield [
            *(past.computer, past.project, past.app, task.result_name, past.outcome),
            *(task.exit_status, past.error, round(task.elapsed_time, 2), round(task.cpu_time, 2)),
            *map(Stamp, times),
            task.bd_stderr,
        ]
