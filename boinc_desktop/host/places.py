"""Where this user's files go by default."""

from pathlib import Path

from platformdirs import user_data_path


def default_data_dir() -> Path:
    return user_data_path("boinc-desktop", appauthor=False)
