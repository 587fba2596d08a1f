"""The core's saved state: a SQLite database, and a backup log to rebuild it from."""

from .database import StoreError
from .store import STORE_FILE, Store, peek

__all__ = ["STORE_FILE", "Store", "StoreError", "peek"]
