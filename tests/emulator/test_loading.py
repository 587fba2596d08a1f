import os

import pytest
from pytest import approx

from boinc_desktop.emulator.emulation import emulate
from boinc_desktop.emulator.loading import load
from boinc_desktop.emulator.scenario import ScenarioError
from tests.support.stock import StockDirectory, job, scenario, snapshot, supplier, tag

DAY = 86_400
THEN = 1_700_000_000


def test_jobs_are_modelled_on_the_tasks_that_a_stock_directory_holds(tmp_path):
    stock = StockDirectory(tmp_path)
    for name, fpops in (("a", 2000e9), ("b", 4000e9)):
        stock.items.append(job(name, fpops=fpops, received_time=THEN, report_deadline=THEN + DAY))
    stock.slot(3, "a", checkpoint_fraction_done=0.5, checkpoint_elapsed_time=1000)
    stock.globals += [tag("time_stats", on_frac=0.75), "<user_run_request>3</user_run_request>"]
    before = snapshot(stock.save())

    loaded = load(tmp_path)

    [offer] = loaded.offers
    assert (offer.fpops, offer.fpops_deviation, offer.latency_bound) == (3000e9, 1000e9, DAY)
    assert (loaded.start, loaded.on_fraction) == (THEN, 0.75)
    assert [task.saved.fraction_done for task in loaded.saved.tasks] == [0.5, 0]
    assert "taken to be resumed" in loaded.notes[0]
    assert emulate(loaded, 2).accounts[stock.id].on_time > 2
    assert snapshot(tmp_path) == before


def test_our_own_directory_is_emulated_while_its_core_has_it_open(world, tmp_path):
    world.given_tasks("a", "b", "c", seconds=7200, deadline=world.now + 3 * DAY, outputs=["{}_out"])
    world.start_apps()
    before = snapshot(tmp_path)

    loaded = load(tmp_path)

    [offer] = loaded.offers
    assert (offer.fpops, offer.latency_bound) == (7200e9, 3 * DAY)
    assert loaded.host == world.host
    assert emulate(loaded, 1).accounts[offer.project].flops == approx(2 * DAY * 1e9, rel=0.01)
    assert snapshot(tmp_path) == before


def test_a_guess_at_job_sizes_is_owned_up_to(tmp_path):
    assert "Alpha holds no task" in load(StockDirectory(tmp_path).save()).notes[0]


def test_a_mistyped_preference_is_pointed_out(tmp_path):
    [note] = load(scenario(tmp_path, supplier("a"), work_buf_min_days="lots")).notes
    assert "global_prefs_override.xml, line 2" in note and "lots" in note


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</client_state>", "", "cut short"),
        ("<flops>1000000000.0", "<flops>fast", r"line \d+: <flops> should be a number"),
        ("<p_ncpus>1", "<p_ncpus>0", "<p_ncpus> and <p_fpops> must be above 0"),
        ("<latency_bound>", "<latency_bound>-", "the app a has a negative"),
        ("http://", "ftp://", "starts with http"),
        ("</project>", "", "<project> has no end tag"),
    ],
)
def test_a_bad_scenario_names_its_file_and_the_cause(tmp_path, old, new, cause):
    path = scenario(tmp_path, supplier("a")) / "client_state.xml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ScenarioError, match=f"client_state.xml cannot be used: .*{cause}"):
        load(tmp_path)


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (lambda path: None, "holds neither client_state.xml nor state.sqlite"),
        (scenario, "no project with an app version"),
        (lambda path: os.mkfifo(path / "client_state.xml"), "not a plain file"),
        (
            lambda path: (path / "state.sqlite").write_text("?" * 999),
            "state.sqlite cannot be opened",
        ),
    ],
)
def test_a_directory_with_nothing_to_emulate_is_refused(tmp_path, prepare, cause):
    prepare(tmp_path)
    with pytest.raises(ScenarioError, match=cause) as refusal:
        load(tmp_path)
    assert str(tmp_path) in str(refusal.value)


def test_apps_that_need_a_grant_are_taken_to_have_it(tmp_path):
    project = supplier("alpha").replace("</app_version>", "<needs_network/>\n</app_version>")
    loaded = load(scenario(tmp_path, project))
    assert not loaded.notes and emulate(loaded, 0.2).accounts["alpha.example"].flops > 0
