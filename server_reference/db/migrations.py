"""The steps that bring an older project's database up to date. Never edit a released one."""

from sqlalchemy import Connection

from .database import run


def keep_trickles_as_bytes(db: Connection) -> None:
    if db.dialect.name == "sqlite":
        kind, value = "BLOB", "CAST(body AS BLOB)"
    else:
        kind, value = "BYTEA", "convert_to(body, 'UTF8')"
    run(db, f"ALTER TABLE trickles ADD COLUMN data {kind}")
    run(db, f"UPDATE trickles SET data = {value}")


def add_retries_and_bans(db: Connection) -> None:
    """Also staged submissions, withdrawn versions, refusals, and daily quotas for each batch."""
    sqlite = db.dialect.name == "sqlite"
    text, flag = "TEXT NOT NULL DEFAULT ''", "INTEGER NOT NULL DEFAULT 0"
    for table, columns in {
        "about": {"staged_batch": text, "staged_whole": flag},
        "users": {"banned": flag},
        "hosts": {"name": text, "computer": "TEXT"},
        "app_versions": {"marks_arguments": flag, "withdrawn": flag},
        "jobs": {"retried_after": flag, "collected": flag},
    }.items():
        for name, kind in columns.items():
            run(db, f"ALTER TABLE {table} ADD COLUMN {name} {kind}")
    for name in ("penalty", "day", "sent_today"):
        run(db, f"ALTER TABLE host_versions DROP COLUMN {name}")
    run(
        db,
        "CREATE TABLE error_runs (host_id INTEGER NOT NULL, version_id INTEGER NOT NULL,"
        " batch TEXT NOT NULL, errors INTEGER NOT NULL, day INTEGER NOT NULL,"
        " errors_today INTEGER NOT NULL, instance_id BIGINT NOT NULL,"
        " PRIMARY KEY (host_id, version_id, batch))",
    )
    run(
        db,
        "CREATE TABLE refusals (host_id INTEGER NOT NULL, lane BIGINT NOT NULL,"
        f" refused_at {'DOUBLE' if sqlite else 'DOUBLE PRECISION'} NOT NULL, reason TEXT NOT NULL,"
        " PRIMARY KEY (host_id, lane))",
    )
    if sqlite:
        _rebuild_instances(db)
    else:
        run(
            db,
            "ALTER TABLE instances DROP CONSTRAINT instances_job_id_user_id_key,"
            " ADD COLUMN computer TEXT, ADD COLUMN fault TEXT",
        )
    run(db, "CREATE INDEX instances_of_job ON instances (job_id)")
    run(db, "DROP INDEX hosts_of_user")
    run(db, "CREATE INDEX hosts_of_user ON hosts (user_id)")


def _rebuild_instances(db: Connection) -> None:
    """Let a user have several instances of a job. SQLite cannot drop a constraint in place."""
    indexes = "SELECT sql FROM sqlite_master WHERE tbl_name = 'instances' AND type = 'index'"
    kept = [statement for [statement] in run(db, indexes).fetchall() if statement]
    names = ", ".join(row[1] for row in run(db, "PRAGMA table_info(instances)").fetchall())
    for statement in (
        "CREATE TABLE new_instances (id INTEGER NOT NULL PRIMARY KEY, job_id BIGINT NOT NULL,"
        " name TEXT NOT NULL UNIQUE, token TEXT NOT NULL, user_id INTEGER NOT NULL,"
        " host_id INTEGER NOT NULL, computer TEXT, version_id INTEGER NOT NULL,"
        " sent_at DOUBLE NOT NULL, state TEXT NOT NULL, deadline DOUBLE NOT NULL,"
        " reported_at DOUBLE, exit_status BIGINT, elapsed DOUBLE, cpu_time DOUBLE, claim DOUBLE,"
        " credit DOUBLE NOT NULL DEFAULT 0, fault TEXT, stderr TEXT)",
        f"INSERT INTO new_instances ({names}) SELECT {names} FROM instances",
        "DROP TABLE instances",
        "ALTER TABLE new_instances RENAME TO instances",
        *kept,
    ):
        run(db, statement)
