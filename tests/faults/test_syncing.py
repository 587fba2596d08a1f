"""What a power cut could lose is synced first. Killing a core never shows a missing sync."""

import contextlib
import os

from boinc_desktop.core.store import Store
from boinc_desktop.protocol.work import FileInfo
from boinc_desktop.runtime.layout import Layout
from tests.faults.servers import OK, Server
from tests.faults.test_bad_servers import DEFAULT, KEY, download

FULL = 2  # with less, SQLite does not sync its log at a commit


def test_the_store_syncs_every_commit_also_after_a_repair(tmp_path):
    for _ in range(2):
        with contextlib.closing(Store(path := tmp_path / "state.sqlite")) as store:
            assert store._db._db.execute("PRAGMA synchronous").fetchone() == (FULL,)
        path.write_bytes(b"no database")
    assert store.news


def test_a_download_is_synced_before_it_has_its_name(tmp_path, monkeypatch):
    layout, synced, sync = Layout(tmp_path), [], os.fsync

    def note(descriptor):
        sync(descriptor)
        if not layout.file(KEY).exists():
            synced.append(((found := os.fstat(descriptor)).st_ino, found.st_size))

    monkeypatch.setattr(os, "fsync", note)
    with Server(lambda: [OK + b"\r\ndata"]) as server:
        download(server.url, DEFAULT, layout, FileInfo("file", nbytes=4))

    assert (layout.file(KEY).stat().st_ino, 4) in synced
