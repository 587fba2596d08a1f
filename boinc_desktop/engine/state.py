"""All that the engine knows. Anyone reads a table; only the subject that owns it writes.

Tables about the account manager, and about what has been done.

The table about the stock client.

Tables about this computer and the volunteer's settings.

Tables about what runs and what is asked for.

Tables about projects, their files, and what the volunteer is told.

Tables about apps and tasks.
"""

from ..model.config import ConfigFile, ProjectAppConfig, Setup, WebPrefs
from ..model.files import ActiveTransfer, File, Transfer, TransferBackoff, TransferProgress
from ..model.host import (
    ClockDoubt,
    DayTraffic,
    Host,
    Identity,
    Lifecycle,
    Readings,
    TransferRates,
    Uptime,
)
from ..model.keys import Key, VersionKey
from ..model.launch import Isolation, Level
from ..model.limits import Allowance, Modes, ThrottleState
from ..model.projects import (
    AccountManager,
    AnonymousPlatform,
    DailyStats,
    GraphicsUrls,
    HistoryRow,
    ManagerCall,
    Notice,
    Project,
    ProjectFiles,
    ProjectTotals,
    RpcInFlight,
    SchedulerRpcState,
    Starvation,
    Subscription,
    Takeover,
    Trickle,
)
from ..model.scheduling import (
    AppSettings,
    FetchPlan,
    Forecast,
    Plan,
    ResourceBackoff,
    RuntimeHistory,
    ShareBalance,
    TypicalTask,
    VersionUsage,
)
from ..model.tasks import (
    ActiveTask,
    Application,
    EarlyExits,
    FailureStreak,
    LiveProgress,
    ProcessPhase,
    Task,
    Trial,
    Version,
)
from ..protocol.codes import TaskState
from ..protocol.config import LogFlags, Options, ProxyInfo
from ..protocol.gui_rpc import LogLine
from ..protocol.prefs import Prefs
from ..protocol.scheduler import Keywords
from .table import Tables


class AccountTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.manager = self._cell("manager", AccountManager(), stored=True)
        self.manager_call = self._cell("manager_call", ManagerCall(), stored=False)
        self.starvation = self._cell("starvation", Starvation(), stored=False)
        self.keywords = self._cell("keywords", Keywords(), stored=True)

        self.history = self._table("history", HistoryRow, lambda row: row.key, stored=True)
        self.project_totals = self._table(
            "tallies", ProjectTotals, lambda row: row.project, stored=True
        )
        self.daily_stats = self._table(
            "days", DailyStats, lambda r: (r.project, r.figures.day), stored=True
        )
        self.daily_stats_of = self.daily_stats.index(lambda day: [day.project])


class ImportTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.takeovers = self._table("takeovers", Takeover, lambda row: row.directory, stored=True)


class ComputerTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.lifecycle = self._cell("lifecycle", Lifecycle(), stored=False)
        self.identity = self._cell("identity", Identity(), stored=True)
        self.clock_doubt = self._cell("clock_doubt", ClockDoubt(), stored=True)
        self.host = self._cell("machine", Host(), stored=True)
        self.readings = self._cell("readings", Readings(), stored=False)
        self.isolation = self._cell("isolation", Isolation(Level.NONE), stored=False)
        self.options = self._cell("options", Options(), stored=False)
        self.log_flags = self._cell("log_flags", LogFlags(), stored=False)
        self.prefs = self._cell("prefs", Prefs(), stored=False)
        self.modes = self._cell("modes", Modes(), stored=True)
        self.throttle = self._cell("throttle", ThrottleState(), stored=False)
        self.allowance = self._cell("allowance", Allowance(), stored=False)

        self.setup = self._cell("setup", Setup(), stored=False)
        self.config_files = self._table(
            "config_files", ConfigFile, lambda row: (row.project, row.name), stored=True
        )
        self.app_configs = self._table(
            "app_configs", ProjectAppConfig, lambda row: row.project, stored=True
        )
        self.web_prefs = self._cell("web_prefs", WebPrefs(), stored=True)

        self.uptime = self._cell("uptime", Uptime(), stored=True)
        self.traffic = self._table("traffic", DayTraffic, lambda row: row.day, stored=True)
        self.transfer_rates = self._cell("speeds", TransferRates(), stored=True)


def _seating(run: ActiveTask) -> object:
    """A task whose fate is decided stands in nobody's way, unless it still holds a GPU."""
    if run.phase is ProcessPhase.COLLECTING or (
        run.phase is ProcessPhase.ABORTING and not run.devices
    ):
        return None
    return run.phase, run.devices, run.slice_ends, run.filler


class PlanTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.active_tasks = self._table(
            "active_tasks", ActiveTask, lambda row: row.key, stored=False
        )
        self.active_task_states = self.active_tasks.projection(_seating)
        self.active_task_sizes = self.active_tasks.projection(lambda run: (run.memory, run.swap))
        self.live_progress = self._table(
            "live_progress", LiveProgress, lambda row: row.key, stored=False
        )
        self.early_exits = self._table("early_exits", EarlyExits, lambda r: r.key, stored=False)

        self.failure_streaks = self._table(
            "failure_streaks", FailureStreak, lambda row: row.version, stored=True
        )
        self.trials = self._table("trials", Trial, lambda row: row.version, stored=False)
        self.foreign_slots = self._cell("foreign_slots", frozenset[int](), stored=False)
        # Counts of changes to the tasks, so that a checkpoint, which is neither, starts no plan.
        self.queue_steps = self._cell("queue_steps", 0, stored=False)  # that bear on what runs
        self.queue_exits = self._cell("queue_exits", 0, stored=False)  # after a task has run
        self.forecast_invalidations = self._cell(
            "forecast_invalidations", 0, stored=False
        )  # that no forecast foresaw

        self.runtime_history = self._table(
            "paces", RuntimeHistory, lambda row: row.version, stored=True
        )
        self.version_usage = self._table(
            "version_usage", VersionUsage, lambda row: row.key, stored=False
        )
        self.version_usage_for = self.version_usage.index(
            lambda kind: [(kind.key.project, kind.resource)]
        )
        self.share_balances = self._table(
            "standings", ShareBalance, lambda row: (row.project, row.resource), stored=True
        )
        self.forecast = self._cell("forecast", Forecast(), stored=False)
        self.plan = self._cell("plan", Plan(), stored=False)
        self.app_settings = self._cell("app_settings", AppSettings(), stored=False)
        self.memory_short = self._cell("memory_short", False, stored=False)
        self.memory_planned = self._cell("memory_planned", 0.0, stored=False)  # by the last plan
        self.memory_invalidations = self._cell("memory_invalidations", 0, stored=False)

        self.disk_full = self._cell("disk_full", False, stored=False)
        self.fetch_plans = self._table(
            "fetch_plans", FetchPlan, lambda row: row.project, stored=False
        )
        self.resource_backoffs = self._table(
            "droughts", ResourceBackoff, lambda row: (row.project, row.resource), stored=True
        )
        self.typical_tasks = self._table(
            "supplies", TypicalTask, lambda row: (row.project, row.resource), stored=True
        )


class ProjectTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.projects = self._table("projects", Project, lambda row: row.id, stored=True)
        self.project_claims = self.projects.projection(lambda row: (row.share, row.suspended))
        self.scheduler_rpcs = self._table(
            "contacts", SchedulerRpcState, lambda row: row.project, stored=True
        )
        self.rpcs_in_flight = self._table(
            "rpcs_in_flight", RpcInFlight, lambda row: row.project, stored=False
        )
        self.trickles = self._table(
            "trickles", Trickle, lambda t: (t.project, t.serial), stored=True
        )
        self.trickles_of = self.trickles.index(lambda trickle: [trickle.project])
        self.anonymous_platforms = self._table(
            "own_apps", AnonymousPlatform, lambda row: row.project, stored=True
        )
        self.graphics_urls = self._table(
            "graphics_urls", GraphicsUrls, lambda row: row.key, stored=False
        )

        self.project_files = self._table(
            "project_files", ProjectFiles, lambda row: row.project, stored=True
        )
        self.project_files_using = self.project_files.index(
            lambda row: [Key(row.project, ref.file_name) for ref in row.refs]
        )
        self.files = self._table("files", File, lambda row: row.key, stored=True)
        self.files_of = self.files.index(lambda file: [file.project])
        self.sticky_files_of = self.files.index(
            lambda file: [file.project] if file.info.sticky and not file.output else []
        )
        self.downloaded_files = self.files.index(
            lambda f: [(f.project, f.signed)] if f.content and f.info.download_urls else []
        )
        self.file_expiries = self.files.projection(lambda file: file.sticky_until or None)
        self.expiring_files_of = self.files.index(lambda f: [f.project] if f.sticky_until else [])
        self.transfers = self._table("transfers", Transfer, lambda row: row.key, stored=True)
        self.transfers_in = self.transfers.index(lambda transfer: [transfer.lane])
        # By lane, and by whether a transfer waits for its next try.
        self.transfer_queues = self.transfers.queues(
            lambda t: (t.lane, bool(t.retry_at)), lambda t: t.retry_at or t.urgency
        )
        self.transfer_backoffs = self._table(
            "transfer_backoffs", TransferBackoff, lambda row: row.lane, stored=False
        )
        self.active_transfers = self._table(
            "active_transfers", ActiveTransfer, lambda row: row.key, stored=False
        )
        self.transfer_progress = self._table(
            "transfer_progress", TransferProgress, lambda row: row.key, stored=False
        )

        self.proxy = self._cell("proxy", ProxyInfo(), stored=True)

        self.log = self._table("log", LogLine, lambda row: row.seqno, stored=False)
        self.notices = self._table("notices", Notice, lambda n: (n.project, n.topic), stored=True)
        self.subscriptions = self._table(
            "subscriptions", Subscription, lambda row: (row.project, row.url), stored=True
        )


def _uses_inputs(task: Task) -> bool:
    return (task.unfinished and not task.awaited_file) or task.slot is not None


def _files_in_use(task: Task) -> list[Key]:
    """Inputs are needed until the app has left the slot, outputs until the task is forgotten."""
    inputs = task.workunit.file_refs if _uses_inputs(task) else ()
    return [Key(task.project, ref.file_name) for ref in (*inputs, *task.result.file_refs)]


def _version_if_ready(task: Task) -> list[VersionKey]:
    ready = task.state is TaskState.DOWNLOADED and task.verdict is None and not task.suspended
    return [task.version] if ready else []


class WorkTables(Tables):
    def __init__(self) -> None:
        super().__init__()
        self.apps = self._table("apps", Application, lambda row: row.key, stored=True)
        self.apps_of = self.apps.index(lambda app: [app.project])
        self.versions = self._table("versions", Version, lambda row: row.key, stored=True)
        self.versions_of = self.versions.index(lambda version: [version.project])
        self.versions_using = self.versions.index(
            lambda version: [Key(version.project, ref.file_name) for ref in version.spec.file_refs]
        )

        self.tasks = self._table("tasks", Task, lambda row: row.key, stored=True)
        self.tasks_of = self.tasks.index(lambda task: [task.project])
        self.tasks_using = self.tasks.index(_files_in_use)
        self.tasks_by_version = self.tasks.index(lambda task: [task.version])
        self.users_of = self.tasks.index(lambda task: [task.version] if _uses_inputs(task) else [])
        self.tasks_awaiting = self.tasks.index(
            lambda t: [Key(t.project, t.awaited_file)] if t.awaited_file and t.unfinished else []
        )
        self.short_of_memory = self.tasks.index(
            lambda task: [task.version] if task.memory_needed and task.unfinished else []
        )
        self.reserving_room = self.tasks.index(
            lambda task: [task.version] if task.room_reserved and task.unfinished else []
        )
        self.short_of_disk = self.tasks.index(
            lambda task: [task.project] if task.room_needed and task.unfinished else []
        )
        self.ready_for = self.tasks.index(_version_if_ready)
        self.unfinished_of = self.tasks.index(lambda t: [t.project] if t.unfinished else [])
        self.reportable_of = self.tasks.index(lambda t: [t.project] if t.ready_to_report else [])
        self.tasks_by_slot = self.tasks.index(lambda task: [] if task.slot is None else [task.slot])


class State(ProjectTables, WorkTables, ComputerTables, PlanTables, AccountTables, ImportTables):
    pass
