"""The project's tables as they are now. Every change here needs a step in `database.MIGRATIONS`."""

from enum import StrEnum

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)


class JobState(StrEnum):
    ACTIVE = "active"
    VALIDATED = "validated"
    FAILED = "failed"


class InstanceState(StrEnum):
    """What BOINC spreads over `server_state`, `outcome` and `validate_state`."""

    UNSENT = "unsent"
    IN_PROGRESS = "in_progress"
    TIMED_OUT = "timed_out"  # a late report still counts
    ABORTED = "aborted"  # which says nothing against the job
    FAILED = "failed"
    RETURNED = "returned"  # a success that awaits a quorum
    VALID = "valid"
    INVALID = "invalid"
    NOT_NEEDED = "not_needed"


AWAITED = (InstanceState.IN_PROGRESS, InstanceState.TIMED_OUT)

metadata = MetaData()


def _credit_columns() -> list[Column[float]]:
    names = ("total_credit", "average_credit", "credited_at")
    return [Column(name, Double, nullable=False, default=0.0) for name in names]


about = Table(
    "about",  # one row
    metadata,
    Column("format", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("description", Text, nullable=False),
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
    *_credit_columns(),
    Index("hosts_of_user", "user_id", "cpid"),
)

files = Table(
    "files",  # those in the download directory; a name never changes its content
    metadata,
    Column("name", Text, primary_key=True),
    Column("nbytes", BigInteger, nullable=False),
    Column("md5", Text, nullable=False),
)

apps = Table(
    "apps",
    metadata,
    Column("name", Text, primary_key=True),
    Column("title", Text, nullable=False),
)

app_versions = Table(
    "app_versions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("app", ForeignKey("apps.name"), nullable=False),
    Column("platform", Text, nullable=False),
    Column("plan_class", Text, nullable=False, default=""),
    Column("number", Integer, nullable=False),
    UniqueConstraint("app", "platform", "plan_class", "number"),
)

version_files = Table(
    "version_files",
    metadata,
    Column("version_id", ForeignKey("app_versions.id"), primary_key=True),
    Column("open_name", Text, primary_key=True),
    Column("file", ForeignKey("files.name"), nullable=False),
    Column("main_program", Boolean, nullable=False),
    Column("signature", Text, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("app", ForeignKey("apps.name"), nullable=False),
    Column("command_line", Text, nullable=False),
    Column("outputs", JSON, nullable=False),  # [open name, most bytes] for each
    Column("fpops_estimate", Double, nullable=False),
    Column("fpops_bound", Double, nullable=False),
    Column("memory_bound", Double, nullable=False),
    Column("disk_bound", Double, nullable=False),
    Column("delay_bound", Double, nullable=False),
    Column("quorum", Integer, nullable=False),
    Column("max_errors", Integer, nullable=False),
    Column("max_successes", Integer, nullable=False),
    Column("max_instances", Integer, nullable=False),
    Column("report_immediately", Boolean, nullable=False),
    Column("credit", Double, nullable=False),
    Column("state", Text, nullable=False),
    Column("failure", Text),
    Column("canonical_id", Integer),
    Column("created_at", Double, nullable=False),
    Column("ended_at", Double),
    Index("jobs_by_state", "state", "ended_at"),
)

job_inputs = Table(
    "job_inputs",
    metadata,
    Column("job_id", ForeignKey("jobs.id"), primary_key=True),
    Column("open_name", Text, primary_key=True),
    Column("file", ForeignKey("files.name"), nullable=False),
)

instances = Table(
    "instances",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("job_id", ForeignKey("jobs.id"), nullable=False),
    Column("name", Text, nullable=False, unique=True),
    Column("token", Text, nullable=False),  # makes the names of its outputs unguessable
    Column("state", Text, nullable=False),
    Column("fresh", Boolean, nullable=False),  # no instance of its job has been sent
    Column("user_id", ForeignKey("users.id")),
    Column("host_id", ForeignKey("hosts.id")),
    Column("version_id", ForeignKey("app_versions.id")),
    Column("sent_at", Double),
    Column("deadline", Double),
    Column("reported_at", Double),
    Column("exit_status", BigInteger),
    Column("elapsed", Double),
    Column("cpu_time", Double),
    Column("stderr", Text),
    Column("credit", Double, nullable=False, default=0.0),
    UniqueConstraint("job_id", "user_id"),  # nobody confirms their own result
    Index("instances_to_send", "state", "fresh", "id"),
    Index("instances_by_deadline", "state", "deadline"),
    Index("instances_of_host", "host_id", "state"),
)
