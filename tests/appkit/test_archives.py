import os
import stat
import zipfile

import pytest

from boinc_desktop.appkit.wrapper import archives
from boinc_desktop.appkit.wrapper.errors import JobError

FILE, PROGRAM, LINK = stat.S_IFREG | 0o644, stat.S_IFREG | 0o4755, stat.S_IFLNK | 0o777


@pytest.fixture
def slot(tmp_path):
    (tmp_path / "slot").mkdir()
    return tmp_path / "slot"


def zipped(slot, *members):
    with zipfile.ZipFile(slot.parent / "in.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, mode, content in members:
            member = zipfile.ZipInfo(name)
            member.external_attr = mode << 16
            archive.writestr(member, content)
    return slot.parent / "in.zip"


def unpack(slot, *members):
    return archives.unpack(zipped(slot, *members), slot, 1000, lambda: None)


def test_programs_links_and_windows_paths_are_unpacked(slot):
    members = [("bin/run", PROGRAM, "#!"), ("run", LINK, "bin/run"), ("data\\a.txt", 0, "a")]
    for _ in range(2):  # as after an interruption
        unpack(slot, ("./", 0, ""), ("empty/", 0, ""), *members)
    assert stat.S_IMODE((slot / "run").stat().st_mode) == 0o755
    assert (slot / "data" / "a.txt").read_text() == "a"
    assert (slot / "empty").is_dir()


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ([("../escaped", FILE, "")], "leads outside"),
        ([("a\\..\\..\\escaped", FILE, "")], "leads outside"),
        ([("C:\\escaped", FILE, "")], "leads outside"),
        ([("up", LINK, ".."), ("up/escaped", FILE, "")], "leads outside"),
        ([("a", LINK, "b/.."), ("b", LINK, "."), ("a/escaped", FILE, "")], "leads outside"),
        ([("./init_data.xml", FILE, "")], "BOINC's own"),
        ([("here", LINK, "."), ("here/init_data.xml", FILE, "")], "BOINC's own"),
        ([("a", FILE, "0" * 600), ("b", FILE, "0" * 600)], "1,200 bytes.*leaves 1,000"),
        ([(name, FILE, "") for name in "abcd"], "more than 3 files"),
    ],
)
def test_an_archive_that_oversteps_is_refused(slot, members, cause, monkeypatch):
    monkeypatch.setattr(archives, "MAX_MEMBERS", 3)
    with pytest.raises(JobError, match=f"in.zip cannot be unpacked: .*{cause}"):
        unpack(slot, *members)
    assert sorted(os.listdir(slot.parent)) == ["in.zip", "slot"]
    assert not any(path.is_file() for path in slot.iterdir())


def test_absolute_names_and_links_already_in_the_slot_lead_nowhere(slot):
    outside = slot.parent / "outside"
    outside.write_text("kept")
    with pytest.raises(JobError, match="leads outside"):
        unpack(slot, (str(outside), FILE, "changed"))
    (slot / "linked").symlink_to(outside)
    unpack(slot, ("linked", FILE, "changed"))
    assert outside.read_text() == "kept"


def test_a_damaged_archive_is_named(slot):
    archive = zipped(slot, ("a", FILE, "content"))
    archive.write_bytes(archive.read_bytes()[:-30])
    with pytest.raises(JobError, match=r"in\.zip cannot be unpacked"):
        archives.unpack(archive, slot, 1000, lambda: None)


def test_equal_results_give_equal_archives_with_nothing_from_outside(slot):
    (slot / "more").mkdir()
    (slot / "more" / "b").write_text("b")
    (slot / "a").write_text("a")
    (slot.parent / "private").write_text("private")
    (slot / "more" / "leak").symlink_to(slot.parent / "private")
    one, other = slot.parent / "one.zip", slot.parent / "other.zip"
    archives.pack(["more", "a"], slot, one, 1000, lambda: None)
    os.utime(slot / "a", (0, 0))
    archives.pack(["a", "more"], slot, other, 1000, lambda: None)

    assert one.read_bytes() == other.read_bytes()
    with zipfile.ZipFile(one) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            "a": b"a",
            "more/b": b"b",
        }
    with pytest.raises(JobError, match="disk bound"):
        archives.pack(["a", "more"], slot, one, 1, lambda: None)
