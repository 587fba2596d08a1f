"""The project's tables. Every change needs a migration in `SCHEMA`.

`jobs` is BOINC's `workunit`, and `instances` its `result`, except that an instance has a row only
once it is sent. `host_versions` is `host_app_version`, `trickles` is `msg_from_host` and `letters`
is `msg_to_host`. `lanes` lists the job classes of `scheduler/job_queue.py`.
"""

from enum import StrEnum

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

from . import migrations
from .database import Schema


class JobState(StrEnum):
    ACTIVE = "active"
    VALIDATED = "validated"
    FAILED = "failed"
    CANCELLED = "cancelled"


# The `jobs.state` of a submission that is being stored. See `jobs/staging.py`.
STAGED = "staged"


class InstanceState(StrEnum):
    """An instance's state. BOINC spreads it over `server_state`, `outcome` and `validate_state`."""

    IN_PROGRESS = "in_progress"
    TIMED_OUT = "timed_out"  # a late report still counts
    ABORTED = "aborted"  # by the volunteer, the client or the project; not an error
    FAILED = "failed"
    RETURNED = "returned"  # a success that awaits a quorum
    HELD = "held"  # unreplicated, until a later result of its host is confirmed
    VALID = "valid"
    INVALID = "invalid"
    NOT_NEEDED = "not_needed"


UNREPORTED = (InstanceState.IN_PROGRESS, InstanceState.TIMED_OUT)

# `jobs.turn` orders the waiting jobs of one class and priority, lowest first. It has three ranges:
# - a time, for a started job: since when it has waited for another host;
# - FRESH_TURN or more, for a job that nobody has started;
# - RESERVED_TURN plus a time, for a started job that until then is kept for a host which holds its
#   sticky input.
FRESH_TURN = 1e12
RESERVED_TURN = 2e12

metadata = MetaData()

_Id = BigInteger().with_variant(Integer, "sqlite")


def _partial(name: str, *columns: str, where: str) -> Index:
    """An index of the rows that match `where`. Only a query that repeats it literally uses it."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def _credit_columns() -> list[Column[float]]:
    names = ("total_credit", "average_credit", "credited_at")
    return [Column(name, Double, nullable=False) for name in names]


def _zero(name: str) -> Column[int]:
    """A count, or a flag of 0 or 1, that starts at 0."""
    return Column(name, Integer, nullable=False, server_default="0")


def _blank(name: str) -> Column[str]:
    return Column(name, Text, nullable=False, server_default="")


about = Table(
    "about",  # one row
    metadata,
    Column("format", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("catalogue", Text, nullable=False),  # a stamp; see `apps.catalogue_of`
    _blank("staged_batch"),  # see `jobs/staging.py`
    _zero("staged_whole"),
)

users = Table(
    "users",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("email", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("password", Text, nullable=False),
    Column("authenticator", Text, nullable=False, unique=True),
    Column("cross_project_id", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("guessed_until", Double, nullable=False),  # see `accounts._is_password`
    _zero("banned"),
    *_credit_columns(),
)

hosts = Table(
    "hosts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id"), nullable=False),
    Column("cpid", Text, nullable=False),
    Column("rpc_seqno", BigInteger, nullable=False),
    Column("platform", Text, nullable=False),
    Column("cpus", Integer, nullable=False),
    Column("flops", Double, nullable=False),  # of one CPU
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    _blank("name"),
    Column("computer", Text),  # see `hosts.computer_of`
    *_credit_columns(),
    Index("hosts_of_user", "user_id"),  # with `cpid`, each request would rewrite a page of it
)

files = Table(
    "files",  # those in the download directory; a name never changes its content
    metadata,
    Column("name", Text, primary_key=True),
    Column("nbytes", BigInteger, nullable=False),
    Column("md5", Text, nullable=False),
    Column("uses", BigInteger, nullable=False),
    _partial("files_unused", "name", where="uses = 0"),
)

apps = Table(
    "apps",
    metadata,
    Column("name", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("rules", Text, nullable=False),  # an `apps.Rules`, as JSON
)

app_versions = Table(
    "app_versions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("app", ForeignKey("apps.name"), nullable=False),
    Column("platform", Text, nullable=False),
    Column("plan_class", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("wrapped", Boolean, nullable=False),
    Column("parts", Text, nullable=False),  # its `apps.VersionFile`s, as JSON
    _zero("marks_arguments"),  # see `apps.VersionRow`
    _zero("withdrawn"),
    UniqueConstraint("app", "platform", "plan_class", "number"),
)

host_versions = Table(
    "host_versions",  # see `unit_of_work.HostAppVersion`
    metadata,
    Column("host_id", Integer, primary_key=True),
    Column("version_id", Integer, primary_key=True),
    Column("samples", Integer, nullable=False),
    Column("pace", Double, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("faults", Integer, nullable=False),
)

error_runs = Table(
    "error_runs",  # a host's errors since its last success; see `backend/quotas.py`
    metadata,
    Column("host_id", Integer, primary_key=True),
    Column("version_id", Integer, primary_key=True),
    Column("batch", Text, primary_key=True),
    Column("errors", Integer, nullable=False),
    Column("day", Integer, nullable=False),  # since the epoch; the one that `errors_today` counts
    Column("errors_today", Integer, nullable=False),
    Column("instance_id", BigInteger, nullable=False),  # the last of them
)

refusals = Table(
    "refusals",  # see `job_queue.record_refusals`
    metadata,
    Column("host_id", Integer, primary_key=True),
    Column("lane", BigInteger, primary_key=True),
    Column("refused_at", Double, nullable=False),
    Column("reason", Text, nullable=False),
)

lanes = Table(
    "lanes",  # see `job_queue.JobClass`
    metadata,
    Column("id", _Id, primary_key=True, autoincrement=False),
    Column("traits", Text, nullable=False),
)

jobs = Table(
    "jobs",  # see `unit_of_work.JobRow`
    metadata,
    Column("id", _Id, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("batch", Text, nullable=False),
    Column("app", Text, nullable=False),
    Column("spec", Text, nullable=False),  # a `JobSpec`, as JSON
    Column("urgency", Integer, nullable=False),  # minus the priority, so that one index sorts all
    Column("local_file", Text),
    Column("created_at", Double, nullable=False),
    Column("lane", BigInteger, nullable=False),
    Column("turn", Double, nullable=False),
    Column("unsent", Integer, nullable=False),
    _zero("sent"),
    Column("quorum", Integer, nullable=False),
    _blank("hr_class"),
    _zero("version_id"),
    Column("state", Text, nullable=False, server_default=JobState.ACTIVE.value),
    Column("failure", Text),
    Column("canonical_id", BigInteger),
    Column("credit", Double, nullable=False, server_default="0"),
    Column("ended_at", Double),
    _zero("stage"),
    _zero("untidy"),
    _zero("retried_after"),
    _zero("collected"),
    Index("jobs_of_batch", "batch", "state"),
    _partial("jobs_waiting", "lane", "urgency", "turn", "id", where="unsent > 0"),
    _partial("jobs_by_file", "local_file", "sent", where="unsent > 0 AND local_file IS NOT NULL"),
    _partial("jobs_reserved", "turn", where=f"turn >= {RESERVED_TURN:.0f}"),
    _partial("jobs_ended", "ended_at", where="ended_at IS NOT NULL"),
    _partial("jobs_untidy", "untidy", where="untidy > 0"),
)

instances = Table(
    "instances",  # a row is made when the instance is sent; see `unit_of_work.Instance`
    metadata,
    Column("id", _Id, primary_key=True),
    Column("job_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False, unique=True),
    Column("token", Text, nullable=False),  # makes the names of its outputs unguessable
    Column("user_id", Integer, nullable=False),
    Column("host_id", Integer, nullable=False),
    Column("computer", Text),
    Column("version_id", Integer, nullable=False),
    Column("sent_at", Double, nullable=False),
    Column("state", Text, nullable=False),
    Column("deadline", Double, nullable=False),
    Column("reported_at", Double),
    Column("exit_status", BigInteger),
    Column("elapsed", Double),
    Column("cpu_time", Double),
    Column("claim", Double),
    Column("credit", Double, nullable=False, server_default="0"),
    Column("fault", Text),
    Column("stderr", Text),  # see `stderr.storable`
    Index("instances_of_job", "job_id"),
    _partial("instances_out", "host_id", where="state = 'in_progress'"),
    _partial("instances_due", "deadline", where="state = 'in_progress'"),
    _partial("instances_held", "host_id", "version_id", where="state = 'held'"),
    _partial("instances_returned", "host_id", "version_id", where="state = 'returned'"),
    _partial("instances_bad", "id", where="state IN ('failed', 'invalid', 'timed_out')"),
)

trickles = Table(
    "trickles",  # from apps
    metadata,
    Column("id", _Id, primary_key=True),
    Column("instance", Text, nullable=False),
    Column("digest", Text, nullable=False),  # clients repeat a message until it is acknowledged
    Column("variety", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("received_at", Double, nullable=False),
    Column("data", LargeBinary),  # the app's own bytes, of which `body` is the text
    UniqueConstraint("instance", "digest"),
)

letters = Table(
    "letters",  # trickles to apps, until they are sent
    metadata,
    Column("id", _Id, primary_key=True),
    Column("host_id", Integer, nullable=False, index=True),
    Column("instance", Text, nullable=False),
    Column("body", Text, nullable=False),
)

SCHEMA = Schema(
    metadata,
    migrations=(migrations.keep_trickles_as_bytes, migrations.add_retries_and_bans),
    read_format="SELECT format FROM about",
    write_format="UPDATE about SET format = {}",
)
