"""Ordinary input, and large submissions."""

import codecs
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from boinc_desktop.protocol.host import HostInfo
from server_reference import Job, Progress, ProjectError, progress, submit
from server_reference.cli.job_names import job_names
from server_reference.db import database
from server_reference.jobs import staging
from server_reference.scheduler.hosts import Host
from server_reference.scheduler.plan_classes import read_plan_classes
from tests.server_reference.support import PLATFORM, serving
from tests.server_reference.test_dispatch import SPECS
from tests.server_reference.test_mending import files_below

WINDOWS = {"platform_name": "windows_x86_64"}
EXE = b"MZ".ljust(60, b"\0") + b"\x40\0\0\0PE\0\0\x64\x86"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it runs a shell script")


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(
    ("files", "labels"),
    [
        ("low.txt x/high.txt", "low high"),
        ("样本一.fa 样本二.fa नमूना.fa", "样本一 样本二 नमूना"),
        ("run/a/in.fa run/b/in.fa c.fa", "a_in b_in c"),
        ("s.fa s.fq", "s_fa s_fq"),
        ("a+b.fa a&b.fa A_B.fa", "a_b_fa_1 a_b_fa_2 A_B_fa_3"),
    ],
)
def test_each_file_gets_a_name_of_its_own(files, labels):
    assert job_names("b", [*map(Path, files.split())]) == [f"b_{one}" for one in labels.split()]


def test_files_in_any_script_or_folder_come_back_under_their_names(bench, tmp_path):
    names = ["样本一.fa", "样本二.fa", "a/in.fa", "b/in.fa", "长" * 70 + ".fa", ".hidden"]
    paths = [written(tmp_path / "data" / name, name.encode()) for name in names]
    assert "given twice" in bench.command("submit", "sum", "批", *paths[:1] * 2, status=1)
    bench.command("submit", "sum", "批", tmp_path / "data", "--min-quorum", "1")
    ada = bench.volunteer("ada")
    reply = ada.call(cpu_req_secs=1e6)
    for job, task in zip(reply.workunits, reply.results, strict=True):
        assert (task.name + task.file_refs[0].file_name).isascii()
        ada.finish(task.name, (bench.project.downloads / job.file_refs[0].file_name).read_bytes())
    bench.command("collect", "批", tmp_path / "got")
    labels = ["样本一", "样本二", "a_in", "b_in", "长" * 46]
    assert files_below(tmp_path / "got") == {
        f"批_{label}/out": name.encode() for label, name in zip(labels, names, strict=False)
    }


@on_linux
def test_no_file_below_a_folder_is_left_out_without_a_word(bench, tmp_path):
    (data := tmp_path / "data").mkdir()
    assert "holds no files" in bench.command("submit", "sum", "b", data, status=1)
    written(data / "near.fa", b"1")
    (data / "linked").symlink_to(tmp_path / "disk")
    assert "linked cannot be read" in bench.command("submit", "sum", "b", data, status=1)
    written(tmp_path / "disk/far.fa", b"2")
    assert "2 jobs" in bench.command("submit", "sum", "b", data)


def test_the_disk_bound_fits_the_inputs_or_the_job_is_refused(bench, monkeypatch):
    monkeypatch.setattr("server_reference.jobs.submission.LEAST_DISK_BOUND", 1000.0)
    with pytest.raises(ProjectError, match="5,000 bytes, more than its disk_bound of 4,000"):
        bench.submit("job", inputs={"in": bytes(5000)}, disk_bound=4000)
    bench.submit("job", inputs={"in": bytes(5000)})
    assert bench.volunteer("ada").call(cpu_req_secs=1).workunits[0].rsc_disk_bound == 10_100


@pytest.mark.parametrize(
    ("platform", "cause"),
    [
        ("linux64", "such as x86_64-pc-linux-gnu"),
        ("x86_64-linux-gnu", "such as x86_64-pc-linux-gnu,"),
        (PLATFORM, "another system"),
    ],
)
def test_a_platform_that_could_never_run_is_refused(bench, tmp_path, platform, cause):
    options = ("--kind", "plain", "--platform", platform)
    assert cause in bench.command(
        "add-app", "new", written(tmp_path / "a.exe", EXE), *options, status=1
    )


def test_keywords_go_by_name_or_number(bench):
    keywords = ("--keyword", "Proteins", "--keyword", "21")
    bench.command("submit", "sum", "b", "--count", "1", *keywords)
    assert bench.volunteer("ada").call(cpu_req_secs=1).workunits[0].job_keyword_ids == "9 11 21"
    assert "'alchemy' is not a keyword" in bench.command(
        "submit", "sum", "c", "--count=1", "--keyword=alchemy", status=1
    )


def test_a_plan_class_added_while_serving_takes_effect(bench):
    bench.submit("job")
    with serving(bench.project.directory, sample=False) as server:
        bench.configure("plan_class_spec.xml", SPECS)
        bench.version("mt")
        [task] = server.computer("ada@example.org").call(cpu_req_secs=1).results
    assert task.plan_class == "mt"


@on_linux
@pytest.mark.parametrize(
    ("line", "added_by_volunteer", "got"),
    [
        ("-r", "", "-r"),
        ("--cpu $NTHREADS", "", "--cpu 2"),
        ("--nthreads 7", "--nthreads 1 -v", "--nthreads 7 -v"),
    ],
)
def test_a_plain_program_gets_nthreads_only_if_it_asks(
    bench, tmp_path, line, added_by_volunteer, got
):
    bench.configure("plan_class_spec.xml", SPECS)
    program = written(tmp_path / "say", b'#!/bin/sh\necho "$*" > out\n')
    bench.command("add-app", "say", program, "--kind", "plain", "--plan-class", "mt")
    bench.submit("job", app="say", command_line=line)
    reply = bench.volunteer("ada").call(cpu_req_secs=1)
    [version], [job] = reply.app_versions, reply.workunits
    (slot := tmp_path / "slot").mkdir()
    for ref in version.file_refs:
        Path(shutil.copy(bench.project.downloads / ref.file_name, slot / ref.open_name)).chmod(
            0o755
        )
    words = f"{job.command_line} {version.cmdline} {added_by_volunteer}".split()
    subprocess.run([sys.executable, "wrapper.pyz", *words], cwd=slot, check=True)
    assert (slot / "out").read_text() == f"{got}\n"


@pytest.mark.parametrize(
    ("kind", "name", "content"),
    [
        ("plain", "a.exe", EXE),
        ("plain", "a.py", b"#!/usr/bin/env python3\n"),
        ("python", "a/app.py", b""),
    ],
)
def test_plain_and_python_apps_go_to_windows_under_boinc_desktop_only(
    bench, tmp_path, kind, name, content
):
    written(tmp_path / name, content)
    bench.command("add-app", "new", tmp_path / name.split("/")[0], "--kind", kind)
    bench.submit("job", app="new")
    stock = bench.volunteer("stock").call(cpu_req_secs=1, **WINDOWS)
    assert "only under BOINC Desktop" in stock.messages[-1].text and not stock.results
    ours = bench.volunteer("ours").call(
        cpu_req_secs=1, client_brand="BOINC Desktop 0.1.0", **WINDOWS
    )
    assert [task.platform for task in ours.results] == ["windows_x86_64"]


HOST = Host((PLATFORM,), HostInfo(p_features="avx2"), {}, 8, 1e9, 8e9, 1e12, 80000)
TYPED = """<plan_classes>
<plan_class><name>mt</name><max_threads>4</max_threads><nthreads_cmdline>Yes</nthreads_cmdline>
<projected_flops_scale>1,5</projected_flops_scale><cpu_feature>AVX2</cpu_feature>
<disabled>false</disabled></plan_class>
</plan_classes>"""


@pytest.mark.parametrize(
    "data", [TYPED.encode("utf-16"), codecs.BOM_UTF8 + TYPED.replace("\n", "\xa0\r\n").encode()]
)
def test_plan_classes_are_read_as_the_clients_settings_files_are(data):
    usage = read_plan_classes(data)["mt"](HOST)
    assert (usage.peak_flops, usage.command_line) == (6e9, "--nthreads 4")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (">4<", ">four<", "line 2: <max_threads> should be a plain number"),
        (
            "cpu_feature>",
            "cpu_featur>",
            "line 3: <cpu_featur> is no setting: did you mean <cpu_feature>?",
        ),
        ("</disabled>", "", "line 4: <disabled> has no closing tag"),
        ("<disabled>", "<os_regex>(</os_regex><disabled>", "line 2: a regular expression is wrong"),
    ],
)
def test_a_mistake_in_a_plan_class_is_named_and_costs_no_other_class(right, wrong, message):
    other = "<plan_class><name>other</name></plan_class></plan_classes>"
    classes = read_plan_classes(
        TYPED.replace(right, wrong).replace("</plan_classes>", other).encode()
    )
    assert message in classes["mt"].reason
    assert (classes["mt"](HOST), classes["other"](HOST).cpus) == (None, 1)


def many(count=1100):
    return [Job(name=f"job{n}", app="sum", inputs={"in": b"%d" % (n % 3)}) for n in range(count)]


def test_requests_are_answered_during_a_submission_and_see_none_until_it_is_whole(bench):
    ada, seen = bench.volunteer("ada"), []

    def report(stage, done, _total):
        if stage == "Storing":
            bench.wait(1)
            seen.append((done, ada.fetch(), bench.count("jobs")))

    submit(bench.project, "big", many(), report=report)

    assert seen == [(500, [], {}), (1000, [], {}), (1100, [], {})]
    assert (progress(bench.project, "big"), ada.fetch(1)) == (Progress(active=1100), ["job0_0"])
    assert bench.count("instances") == {"unsent": 2199, "in_progress": 1}


@pytest.mark.parametrize("killed", [False, True])
def test_an_interrupted_submission_leaves_nothing_and_can_be_repeated(bench, monkeypatch, killed):
    def report(stage, done, _total):
        if (stage, done) == ("Storing", 1000):
            if killed:
                patch.setattr(staging, "settle", lambda *_: None)
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        submit(bench.project, "big", many(), report=report)
    assert bench.volunteer("ada").fetch() == []
    bench.wait(1)
    with bench.project.database.reading() as db:
        assert database.value(db, "SELECT count(*) FROM jobs") == 0
    assert not list(bench.project.downloads.glob("in*"))
    assert submit(bench.project, "big", many(2)) == 2


def test_a_submission_that_is_killed_once_whole_is_finished_by_the_server(bench, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(staging, "settle", lambda *_: None)
        submit(bench.project, "big", many())
    assert progress(bench.project, "big") == Progress(active=1100)
    bench.wait(1)
    assert bench.count("instances") == {"unsent": 2200}


def test_a_large_submission_shows_its_progress(bench):
    said = bench.command("submit", "sum", "big", "--count", "1000")
    assert "Checking: 500 of 1,000\n" in said and "Storing: 500 of 1,000\n" in said


@pytest.mark.long
@pytest.mark.timeout(3600)
def test_no_request_fails_or_waits_a_second_while_100_000_files_are_submitted(tmp_path):
    from tools.benchmarks.server import during_submission

    figures = during_submission(tmp_path, 100_000)  # it fails if a request does
    assert figures["requests_during_submission"] > 100
    assert figures["longest_wait_ms_during_submission"] < 1000
