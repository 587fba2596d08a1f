"""Uploads, reports, commands and periodic tasks in awkward orders."""

import asyncio

import pytest

from boinc_desktop.protocol.codes import TaskState
from boinc_desktop.protocol.uploads import UploadHeader, UploadPermit, emit_upload_header
from boinc_desktop.protocol.work import ResultReport
from server_reference import collect, outcomes
from server_reference.web.upload_handler import UploadHandler
from tests.server_reference.test_validation import ASSIMILATE, WEEK, Pair, outputs_agree


def test_an_upload_that_ends_after_its_report_does_not_join_the_result(bench):
    bench.submit("job", optional=["out"])
    ada, bob = bench.volunteer("ada"), bench.volunteer("bob")
    [file] = [file for file in ada.call(cpu_req_secs=1).file_infos if file.upload_url]
    permit = UploadPermit(file.name, file.xml_signature, int(file.max_nbytes))

    async def slowly():
        yield emit_upload_header(UploadHeader(permit, 5, ""))
        ada.finish("job_0", None)
        bob.finish(*bob.fetch(), None)
        yield b"wrong"

    asyncio.run(UploadHandler(bench.project).answer(slowly()))
    [outcome] = outcomes(bench.project, "jobs")
    assert (outcome.state, outcome.outputs) == ("validated", {})
    assert list(bench.project.uploads.iterdir()) == []


def test_a_replacement_that_ends_after_its_report_changes_nothing(bench):
    bench.submit("job", min_quorum=1)
    ada = bench.volunteer("ada")
    [file] = [file for file in ada.call(cpu_req_secs=1).file_infos if file.upload_url]
    permit = UploadPermit(file.name, file.xml_signature, int(file.max_nbytes))
    (bench.project.uploads / file.name).write_bytes(b"right")

    async def slowly():
        yield emit_upload_header(UploadHeader(permit, 5, ""))
        ada.finish("job_0", None)
        yield b"wrong"

    asyncio.run(UploadHandler(bench.project).answer(slowly()))
    assert [path.read_bytes() for path in bench.project.uploads.iterdir()] == [b"right"]


def test_an_unfinished_replacement_is_deleted_when_its_job_ends(bench):
    bench.submit("job", min_quorum=1)
    ada = bench.volunteer("ada")
    [ref] = ada.call(cpu_req_secs=1).results[0].file_refs
    (bench.project.uploads / f"{ref.file_name}.part").write_bytes(b"4")
    ada.finish("job_0")
    bench.wait(1)
    assert [path.name for path in bench.project.uploads.iterdir()] == [ref.file_name]


def test_collecting_leaves_outputs_for_the_hook(bench, tmp_path):
    bench.configure("hooks.py", ASSIMILATE)
    outputs_agree(bench, b"42", b"42")
    assert collect(bench.project, "jobs", tmp_path / "got", delete=True) == 1
    bench.wait(1)
    assert (bench.project.results / "job" / "sum").read_bytes() == b"42"
    assert list(bench.project.uploads.iterdir()) == []


def test_a_late_host_is_not_blamed_for_an_output_that_the_server_deleted(bench):
    bench.submit("job", min_quorum=1)
    slow, ada = bench.volunteer("slow"), bench.volunteer("ada")
    [ref] = slow.call(cpu_req_secs=1).results[0].file_refs
    (bench.project.uploads / ref.file_name).write_bytes(b"42")
    bench.wait(WEEK + 1)
    ada.finish(*ada.fetch())
    bench.wait(1)
    slow.finish("job_0", None)
    assert bench.count("instances") == {"valid": 1, "not_needed": 1}


def test_one_check_settles_results_that_were_reported_together(bench):
    pair = Pair(bench)
    pair.work(10)
    bench.submit(*"abcdef")
    names = pair.ada.fetch()
    for name in names:
        [ref] = pair.ada.tasks.pop(name).file_refs
        (bench.project.uploads / ref.file_name).write_bytes(b"42")
    pair.ada.call(results=tuple(ResultReport(name, state=TaskState.UPLOADED) for name in names))
    assert bench.count("instances") == {"valid": 20, "held": 6}
    for _ in names:
        bench.wait(1)
        pair.bob.fetch()
    [check] = pair.bob.tasks
    pair.bob.finish(check)
    assert bench.count("jobs") == {"validated": 16}


@pytest.mark.parametrize(
    ("before", "after"), [("coarse", "none"), ("coarse", "fine"), ("fine", "coarse")]
)
def test_a_started_job_is_still_sent_after_its_homogeneity_changes(bench, before, after):
    bench.rules(homogeneous=before)
    bench.submit("job")
    ada, bob = bench.volunteer("ada"), bench.volunteer("bob")
    ada.info["p_vendor"] = bob.info["p_vendor"] = "GenuineIntel"
    ada.fetch()
    bench.rules(homogeneous=after)
    assert bob.fetch() == ["job_1"]
