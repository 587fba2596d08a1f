import pytest
from msgspec.structs import replace

from server_reference.account_manager.store import open_store
from server_reference.db import schema
from server_reference.errors import ProjectError
from server_reference.project import create_project, open_project


def rename(db):
    db.exec_driver_sql("ALTER TABLE jobs ADD COLUMN remark TEXT")
    db.exec_driver_sql("UPDATE about SET name = name || ' II'")


def name_in(directory):
    with open_project(directory) as project:
        return project.name


def add_steps(monkeypatch, *steps):
    later = replace(schema.SCHEMA, migrations=(*schema.SCHEMA.migrations, *steps))
    monkeypatch.setattr(schema, "SCHEMA", later)


def test_an_older_database_takes_each_missing_step_once(tmp_path, monkeypatch):
    create_project(tmp_path, "Old", "")
    add_steps(monkeypatch, rename)
    assert [name_in(tmp_path), name_in(tmp_path)] == ["Old II", "Old II"]


def test_a_failed_migration_changes_nothing(tmp_path, monkeypatch):
    create_project(tmp_path, "Old", "")
    add_steps(monkeypatch, rename, lambda db: db.exec_driver_sql("DROP TABLE absent"))
    with pytest.raises(ProjectError, match="no such table"):
        name_in(tmp_path)
    monkeypatch.undo()
    add_steps(monkeypatch, rename)
    assert name_in(tmp_path) == "Old II"


def test_a_newer_database_is_refused_untouched(tmp_path, monkeypatch):
    add_steps(monkeypatch, rename)
    create_project(tmp_path, "New", "")
    monkeypatch.undo()
    before = (tmp_path / "project.sqlite").read_bytes()
    with pytest.raises(ProjectError, match="newer release"):
        name_in(tmp_path)
    assert (tmp_path / "project.sqlite").read_bytes() == before


def test_secrets_are_for_the_owner_alone(tmp_path):
    create_project(tmp_path, "Test", "")
    secrets = [tmp_path / "project.sqlite", *(tmp_path / "keys").iterdir()]
    with open_store(tmp_path / "manager"):  # the key, the database and its two WAL files
        secrets += (tmp_path / "manager").iterdir()
        assert [path.stat().st_mode & 0o777 for path in secrets] == [0o600] * 8
