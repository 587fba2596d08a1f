"""Seeing what went wrong, trying again, and keeping outputs until somebody has them."""

import re

import pytest

from boinc_desktop.protocol.app_api import stderr_out
from boinc_desktop.protocol.scheduler import Named
from server_reference.jobs.apps import add_app, add_version
from tests.server_reference.support import PLATFORM
from tests.server_reference.test_dispatch import AVX, SPECS, gpu
from tests.server_reference.test_stalls import disagreeing, lab_of
from tests.server_reference.test_validation import outputs_agree


def files_below(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def failed_job(bench, **fields):
    """Ada's result is good, and Bob's computer fails."""
    bench.submit("job", inputs={"in": b"data"}, max_errors=0, **fields)
    ada, bob = lab_of(bench, "ada", "bob")
    ada.finish(*ada.fetch())
    bob.fail(*bob.fetch())
    bench.wait(1)
    assert bench.count("jobs") == {"failed": 1}
    return ada, bob


def test_one_command_shows_a_jobs_instances_hosts_causes_and_whole_stderr(bench):
    bench.submit("job", command_line="--fast")
    ada, bob = lab_of(bench, "ada", "bob")
    bob.info["domain_name"] = "bobs-pc"
    ada.finish(*ada.fetch())
    printed = [f"line {number} <b> größe" for number in range(1000)]
    text = "\n".join([*printed, "\x1b[2Jlast"]).encode()
    bob.fail(*bob.fetch(), 196, stderr_out=stderr_out("Too much disk", text))

    shown = bench.command("job", "job")

    assert shown == bench.command("job", "job_1")
    assert "Command line: --fast" in shown and "job_0: it succeeded, and awaits" in shown
    assert "job_1: it passed its --disk-bound (status 196)" in shown
    assert f"bobs-pc, {PLATFORM}, of bob <bob@example.org>" in shown
    assert re.findall(r"  \| (.*)", shown) == ["Too much disk", *printed, " [2Jlast"]
    assert "no job named" in bench.command("job", "other", status=1)


def test_outputs_that_disagreed_are_kept_until_the_owner_deletes_them(bench, tmp_path):
    disagreeing(bench)
    [cy] = lab_of(bench, "cy")
    cy.finish(*cy.fetch(), b"1.0000")
    bench.wait(1)

    shown = bench.command("job", "job")
    assert "job_1: its outputs differ from those of job_0" in shown
    kept = sorted(map(str, bench.project.uploads.iterdir()))
    assert re.findall("Output out: (.*)", shown) == kept
    bench.command("collect", "jobs", tmp_path / "got", "--unvalidated", "--delete")
    assert files_below(tmp_path / "got") == {
        "job/out": b"1.0000",
        "job_1.unvalidated/out": b"1.0001",
    }
    assert files_below(bench.project.uploads) == {}


def test_a_failed_job_is_retried_with_its_inputs_and_its_good_result(bench):
    ada, bob = failed_job(bench)
    assert bench.command("retry", "jobs") == "Retried 1 job.\n"
    bench.wait(1)
    assert ada.fetch() == []
    reply = bob.call(cpu_req_secs=1)
    [name] = [ref.file_name for ref in reply.workunits[0].file_refs]
    assert (bench.project.downloads / name).read_bytes() == b"data"
    bob.finish("job_2")
    bench.wait(1)
    assert bench.credit() == {"ada": 5, "bob": 5}
    assert not (bench.project.downloads / name).exists()
    assert bench.command("retry", "job") == "Retried 0 jobs.\n"


def test_a_retried_job_has_its_limits_anew_and_is_assimilated_anew(bench):
    hook = """
def assimilate(job, folder, db):
    (folder / "state").write_text(job.state)
    return True
"""
    bench.configure("hooks.py", hook)
    _, bob = failed_job(bench, max_instances=2)
    bench.command("retry", "job")
    bob.finish(*bob.fetch())
    bench.wait(1)
    assert files_below(bench.project.results) == {
        "job.failed-2/state": b"failed",
        "job/state": b"validated",
    }


def test_a_job_whose_inputs_are_gone_is_not_retried(bench, tmp_path):
    failed_job(bench)
    bench.command("collect", "jobs", tmp_path / "got", "--unvalidated", "--delete")
    assert not list(bench.project.downloads.glob("in*"))
    assert "have been deleted" in bench.command("retry", "jobs", status=1)
    assert bench.count("jobs") == {"failed": 1}


@pytest.mark.parametrize("quorum", [(), ("--min-quorum", "1")])
def test_results_that_disagree_are_computed_again_and_neither_is_picked(bench, quorum):
    hosts = disagreeing(bench)
    bench.command("retry", "jobs", *quorum)
    assert bench.count("jobs") == {"active": 1}
    for host in hosts:
        for name in host.fetch():
            host.finish(name, b"fixed")
    assert bench.results()["jobs"][0]["outputs"]["out"]["text"] == "fixed"


def test_batches_are_listed_with_their_progress(bench):
    bench.submit("a", "b", "c", "d", batch="first", min_quorum=1)
    bench.submit("e", batch="second")
    [ada] = lab_of(bench, "ada")
    ada.finish(*ada.fetch(1))
    bench.command("cancel", "second")
    assert [re.split("  +", line) for line in bench.command("batches").splitlines()[1:]] == [
        ["first", "4", "25%", "3 active, 1 validated"],
        ["second", "1", "100%", "1 cancelled"],
    ]


def test_early_uploads_can_be_collected_and_a_short_collect_fails(bench, tmp_path):
    bench.submit("done", "running", min_quorum=1)
    [ada] = lab_of(bench, "ada")
    ada.fetch()
    ada.finish("done_0")
    early = bench.project.uploads / ada.tasks["running_0"].file_refs[0].file_name
    early.write_bytes(b"half")

    said = bench.command("collect", "jobs", tmp_path / "got", status=1)
    assert "Collected 1 of 2 jobs" in said and "1 active" in said
    bench.command("collect", "jobs", tmp_path / "got", "--unvalidated", "--delete")

    assert files_below(tmp_path / "got") == {
        "done/out": b"42",
        "running_0.unvalidated/out": b"half",
    }
    assert list(bench.project.uploads.iterdir()) == [early]
    ada.finish("running_0")
    assert "Collected 2 of 2" in bench.command("collect", "jobs", tmp_path / "got")
    assert "no longer on the server" in bench.command("collect", "jobs", tmp_path / "new", status=1)


@pytest.mark.parametrize(
    ("answer", "status"), [("None", 0), ("job.app == 'other'", 0), ("True", 1)]
)
def test_outputs_stay_until_the_hook_says_that_it_has_them(bench, tmp_path, answer, status):
    bench.configure("hooks.py", f"def assimilate(job, folder, db):\n    return {answer}")
    outputs_agree(bench, b"42", b"42")
    bench.wait(1)
    said = bench.command("collect", "jobs", tmp_path / "got", status=status)
    assert f"Collected {1 - status} of 1 job" in said


@pytest.mark.parametrize(
    ("output", "cause"), [(b"", "rejected"), (b"\xff", "raised UnicodeDecodeError")]
)
def test_a_hook_can_check_a_single_result(bench, output, cause):
    bench.configure(
        "hooks.py", "def check(app, outputs):\n    return outputs['out'].read_text('utf-8') != ''"
    )
    bench.submit("job", min_quorum=1)
    [ada] = lab_of(bench, "ada")
    ada.finish(*ada.fetch(), output)
    assert f"job_0: the check hook {cause}" in bench.command("job", "job")
    ada.finish(*ada.fetch())
    assert bench.results()["jobs"][0]["outputs"]["out"]["text"] == "42"


@pytest.mark.parametrize(
    ("then", "jobs"),
    [("mend the hook", {"validated": 1}), ("remove it", {"active": 1}), ("ban", {"active": 1})],
)
def test_a_retry_takes_the_results_that_only_a_faulty_check_rejected(bench, then, jobs):
    bench.configure("hooks.py", "def check(app, outputs):\n    return typo")
    bench.submit("job", min_quorum=1, max_errors=0)
    [ada] = lab_of(bench, "ada")
    ada.finish(*ada.fetch())
    bench.wait(1)
    bench.configure("hooks.py", "check = lambda *_: True" * (then != "remove it"))
    if then == "ban":
        bench.command("ban", "ada@example.org")
    bench.command("retry", "jobs")
    assert bench.count("jobs") == jobs


def test_a_first_version_of_its_plan_class_names_those_that_may_outrank_it(bench, tmp_path):
    bench.configure("plan_class_spec.xml", SPECS)
    (program := tmp_path / "main").write_bytes(b"fast")
    add = ("add-app", "new", program, "--kind", "native", "--platform", PLATFORM)
    bench.command(*add, "--plan-class", "avx")
    program.write_bytes(b"fixed")
    assert re.search("avx is still sent .*`withdraw 2`", bench.command(*add))


def test_no_older_version_outranks_a_fixed_program(bench, tmp_path):
    def add(content, *options):
        (tmp_path / "main").write_bytes(content)
        options += ("--kind", "native", "--platform", PLATFORM)
        return bench.command("add-app", "sum", tmp_path / "main", *options)

    def sent(**request):
        [version] = ada.call(**request or {"cpu_req_secs": 1}).app_versions
        return version.plan_class, version.version_num

    bench.configure("plan_class_spec.xml", SPECS)
    bench.submit(*"abcdefgh", min_quorum=1)
    [ada] = lab_of(bench, "ada")
    ada.info |= AVX
    add(b"fast", "--plan-class", "avx"), add(b"card", "--plan-class", "cuda12")
    assert sent() == ("avx", 100)

    said = add(b"fixed")

    assert "avx is older" in said and "`withdraw 2`" in said and "`withdraw 3`" in said
    assert (sent(), sent(coprocs=gpu())) == (("", 101), ("cuda12", 100))
    states = [re.split("  +", line)[2] for line in bench.command("versions").splitlines()[1:]]
    assert states == ["replaced", *["sent only where id 4 cannot take its place"] * 2, "sent"]
    add(b"fast", "--plan-class", "avx")
    assert sent() == ("avx", 101)


def test_a_withdrawn_version_is_called_back_and_its_jobs_go_to_another(bench):
    bench.rules(same_version=True)
    bench.version(program=b"faulty")
    bench.submit("returned", "running")
    [ada] = lab_of(bench, "ada")
    ada.fetch()
    ada.finish("returned_0", b"wrong")

    assert re.search(r"2 +sum 1.01 \S+ \S+ +withdrawn", bench.command("withdraw", 2))

    reply = ada.call(cpu_req_secs=1e6)
    assert reply.result_aborts == (Named("running_0"),)
    assert [(one.name, one.version_num) for one in reply.results] == [
        ("returned_1", 100),
        ("running_1", 100),
    ]
    assert "no version has the id 9" in bench.command("withdraw", 9, status=1)
    with bench.project.database.writing() as db:
        add_app(db, "sum", "Sums")
        assert add_version(db, bench.project, "sum", PLATFORM, "main", {"main": b"fixed"}) == 102
