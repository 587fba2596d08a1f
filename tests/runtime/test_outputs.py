"""Sealing outputs, with and without room for a copy. Only the disk's free space is made up."""

import gzip
import os
import random
import shutil
from types import SimpleNamespace

import pytest

from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import OutputFile
from boinc_desktop.runtime import files, outputs
from boinc_desktop.runtime.layout import Layout
from boinc_desktop.runtime.slots import Slot

KEY = Key("project", "result")
DATA = random.Random(1).randbytes(3 * files.BLOCK)


class Disk:
    """A data directory whose free space is `size` less its files."""

    def __init__(self, root):
        self.layout, self.size, self.most_used = Layout(root), 1 << 40, 0
        self.slot = Slot(self.layout, 0)
        self.slot.create()
        self.layout.project(KEY.project).mkdir(parents=True)

    def used(self):
        return sum(path.stat().st_size for path in self.layout.root.rglob("*") if path.is_file())

    def usage(self, path):
        self.most_used = max(self.most_used, self.used())
        return SimpleNamespace(free=self.size - self.used())

    def leave_room(self, size):
        self.size = self.used() + files.LEAST_FREE_BYTES + size

    def write(self, in_slot, data=DATA):
        path = self.slot.path / "out" if in_slot else self.layout.file(KEY)
        path.write_bytes(data)
        return path

    def seal(self, in_slot, final=True, **options):
        wanted = OutputFile(KEY.name, "out", copy=in_slot, **options)
        return outputs.seal(self.layout, KEY.project, self.slot, wanted, final)

    def sealed(self, packed=False):
        return b"".join(outputs.read_sealed(self.layout, KEY, packed))


@pytest.fixture
def disk(tmp_path, monkeypatch):
    disk = Disk(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", disk.usage)
    return disk


anywhere = pytest.mark.parametrize("in_slot", [False, True], ids=["project", "slot"])
packed_or_not = pytest.mark.parametrize("packed", [False, True], ids=["plain", "gzip"])


@anywhere
def test_a_finished_output_is_moved_out_of_its_apps_reach(disk, in_slot):
    inode = (path := disk.write(in_slot)).stat().st_ino
    assert disk.seal(in_slot).content == files.digest_blocks([DATA])
    assert disk.layout.outgoing(KEY).stat().st_ino == inode and not path.exists()


@anywhere
@packed_or_not
@pytest.mark.parametrize("sticky", [False, True])
@pytest.mark.parametrize("room", [0, len(DATA)])
def test_without_room_an_output_is_sealed_with_no_copy_however_often(
    disk, in_slot, packed, sticky, room
):
    disk.write(in_slot)
    disk.leave_room(room)
    [sealed] = {disk.seal(in_slot, gzip=packed, sticky=sticky) for _ in range(3)}
    disk.slot.clear()

    data = disk.sealed(packed)
    assert sealed.content == files.digest_blocks([data])
    assert (gzip.decompress(data) if packed else data) == DATA
    assert max(disk.most_used, disk.used()) == len(DATA)


@anywhere
@pytest.mark.parametrize("room", [0, 10 * len(DATA)])
def test_a_sticky_output_stays_with_its_project_after_the_upload(disk, in_slot, room):
    disk.write(in_slot)
    disk.leave_room(room)
    disk.seal(in_slot, sticky=True)
    outputs.delete_sealed(disk.layout, KEY)
    assert disk.layout.file(KEY).read_bytes() == DATA and disk.used() == len(DATA)


def test_an_output_is_packed_if_there_is_room_for_its_packed_size(disk):
    disk.write(False, bytes(len(DATA)))
    disk.leave_room(len(DATA) // 10)
    disk.seal(False, gzip=True)
    assert gzip.decompress(disk.layout.outgoing(KEY).read_bytes()) == bytes(len(DATA))
    assert not disk.layout.file(KEY).exists()


def test_a_copy_is_given_up_and_deleted_when_others_use_up_the_room(disk, monkeypatch):
    def usage(path):
        return SimpleNamespace(free=1 << 40 if disk.used() == len(DATA) else 0)

    disk.write(False)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    assert disk.seal(False, gzip=True).content == files.digest_blocks([disk.sealed(packed=True)])
    assert disk.used() == len(DATA) and not disk.layout.outgoing(KEY).exists()


def test_an_output_with_a_second_name_is_copied(disk):
    os.link(disk.write(True), other := disk.slot.path / "other")
    disk.seal(True)
    other.write_bytes(b"changed")
    assert disk.sealed() == DATA


@anywhere
def test_a_running_app_keeps_its_output_and_cannot_change_the_sealed_copy(disk, in_slot):
    path = disk.write(in_slot)
    early = disk.seal(in_slot, final=False)
    assert path.read_bytes() == DATA
    path.write_bytes(b"changed")
    assert disk.seal(in_slot) == early and disk.sealed() == DATA


@anywhere
@packed_or_not
def test_without_room_a_running_apps_output_is_read_in_place(disk, in_slot, packed):
    path = disk.write(in_slot)
    disk.leave_room(10_000)
    early = disk.seal(in_slot, final=False, gzip=packed)
    assert path.exists() and early.content == files.digest_blocks([disk.sealed(packed)])

    assert disk.seal(in_slot, gzip=packed) == early
    disk.slot.clear()
    assert early.content == files.digest_blocks([disk.sealed(packed)])
    assert disk.used() == len(DATA)


def test_an_app_may_delete_an_output_that_went_up_in_place(disk):
    path = disk.write(True)
    disk.leave_room(10_000)
    early = disk.seal(True, final=False)
    path.unlink()
    assert early.content and disk.seal(True) == early


@pytest.mark.parametrize("path", ["projects/project/result", "slots/0/.outputs/result"])
@pytest.mark.parametrize("room", [10_000, 10 * len(DATA)])
def test_an_uploaded_part_takes_no_room_and_what_its_app_writes_next_stays(disk, path, room):
    (written := disk.layout.root / path).parent.mkdir(exist_ok=True)
    written.write_bytes(DATA)
    disk.leave_room(room)
    assert disk.seal(False, final=False).content
    outputs.delete_uploaded(disk.layout, KEY, disk.slot)
    assert disk.used() == 0

    written.write_bytes(b"more")
    outputs.delete_uploaded(disk.layout, KEY, disk.slot)
    assert written.read_bytes() == b"more"


@pytest.mark.parametrize("room", [10_000, 10 * len(DATA)])
def test_an_uploaded_part_in_the_slot_stays_there_and_is_sealed_as_its_app_left_it(disk, room):
    path = disk.write(True)
    disk.leave_room(room)
    disk.seal(True, final=False)
    outputs.delete_uploaded(disk.layout, KEY, disk.slot)
    assert path.read_bytes() == DATA and disk.used() == len(DATA)

    path.write_bytes(b"changed")
    assert disk.seal(True).content == files.digest_blocks([b"changed"])


@anywhere
@pytest.mark.parametrize("final", [False, True])
@pytest.mark.parametrize("room", [10_000, 10 * len(DATA)])
def test_a_new_attempt_finds_nothing_that_an_earlier_one_sealed(disk, in_slot, final, room):
    disk.write(in_slot)
    disk.leave_room(room)
    disk.seal(in_slot, final, gzip=True)
    disk.slot.clear()
    outputs.discard(disk.layout, KEY)
    assert disk.used() == 0 and disk.seal(in_slot, gzip=True).fault
