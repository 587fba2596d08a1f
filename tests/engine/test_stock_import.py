"""A stock directory is imported into the store that `world` then starts from."""

import hashlib
import time

import msgspec
import pytest

from boinc_desktop.core.stock.importing import import_directory
from boinc_desktop.engine.engine import Engine
from boinc_desktop.engine.messages.account_manager import CallManager
from boinc_desktop.engine.messages.lifecycle import ClockJumped
from boinc_desktop.engine.messages.scheduler_rpc import CallScheduler, Update
from boinc_desktop.engine.messages.stock_import import StockSeen
from boinc_desktop.engine.messages.tasks import CollectTask, StartTask
from boinc_desktop.engine.messages.transfers import StartDownload, StartUpload
from boinc_desktop.model.keys import Key
from boinc_desktop.protocol.codes import Mode, TaskState
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.signing import PrivateKey
from boinc_desktop.runtime.layout import Layout
from tests.support.engine_checks import check_writes
from tests.support.stock import URL, StockDirectory, copy_field_case, job, tag
from tests.support.world import PROJECT, StoryWorld

DAY = 86_400
DEMO = "127.0.0.1_8099_demo"
KEY = PrivateKey.generate()
UPLOAD = {"upload_url": URL + "upload", "max_nbytes": 1e6, "xml_signature": "abc\n."}


@pytest.fixture
def stock(tmp_path):
    return StockDirectory(tmp_path / "stock")


@pytest.fixture
def take_over(tmp_path, monkeypatch):
    worlds, init = [], Engine.__init__

    def checked_init(engine, state, rng):
        check_writes(state)  # the import runs an engine of its own, outside any `World`
        init(engine, state, rng)

    monkeypatch.setattr(Engine, "__init__", checked_init)

    def take_over(source):
        import_directory(source, tmp_path / "ours")
        worlds.append(StoryWorld(tmp_path / "ours" / "state.sqlite", now=time.time()))
        return worlds[-1]

    yield take_over
    for world in worlds:
        world.assert_stored()
        world.close()


def started(world):
    return {start.launch.key.name: start.launch for start in world.effects(StartTask)}


def test_the_project_sees_the_same_computer_and_account(stock, take_over):
    stock.project |= {"cross_project_id": "c" * 32, "code_sign_key": KEY.public.text}
    stock.globals.append(tag("host_info", host_cpid="f" * 32))
    request = take_over(stock.save()).call().request
    assert (request.authenticator, request.hostid, request.rpc_seqno) == ("key", 7, 41)
    assert (request.host_info.host_cpid, request.cross_project_id) == ("f" * 32, "c" * 32)
    assert request.code_sign_key == KEY.public.text


def test_the_volunteers_choices_carry_over(stock, take_over):
    venue = '<venue name="work"><resource_share>25</resource_share></venue>'
    stock.account["project_preferences"] = f"<resource_share>50</resource_share>{venue}"
    stock.project |= {"host_venue": "work", "dont_request_more_work": True}
    stock.globals.append("<user_gpu_request>3</user_gpu_request>")
    stock.items.append(job("a", suspended_via_gui=True))
    state = take_over(stock.save()).state
    assert (state.projects[PROJECT].share, state.projects[PROJECT].no_new_tasks) == (25, True)
    assert state.modes.value.gpu.permanent is Mode.NEVER
    assert state.tasks[Key(PROJECT, "a")].suspended


def test_a_task_resumes_in_its_slot_from_the_later_of_its_two_records(stock, take_over):
    stock.items += [job("a"), job("b")]
    stock.slot(3, "a", checkpoint_cpu_time=50, checkpoint_elapsed_time=55)
    later = {"checkpoint_cpu_time": 80, "checkpoint_elapsed_time": 88, "fraction_done": 0.4}
    for name, slot in (("a", stock.path / "slots/3"), ("b", stock.slot(5, "b", listed=False))):
        record = tag("active_task", project_master_url=URL, result_name=name, **later)
        (slot / "boinc_task_state.xml").write_text(record)
    launches = started(take_over(stock.save()))
    assert {name: (each.slot, each.fresh) for name, each in launches.items()} == {
        "a": (3, False),
        "b": (5, False),
    }
    progress = launches["a"].resume_from
    assert (progress.cpu_time, progress.elapsed, progress.fraction_done) == (80, 88, 0.4)


def test_a_task_whose_slot_is_gone_starts_afresh(stock, take_over):
    stock.items.append(job("a"))
    stock.active.append(
        tag("active_task", project_master_url=URL, result_name="a", slot=2, checkpoint_cpu_time=9)
    )
    launch = started(take_over(stock.save()))["a"]
    assert launch.fresh and launch.resume_from.cpu_time == 0


def test_a_task_that_had_just_finished_is_collected_not_run_again(stock, take_over):
    stock.items.append(job("a"))
    (stock.slot(0, "a") / "boinc_finish_called").write_text("0\n")
    world = take_over(stock.save())
    assert [each.key.name for each in world.effects(CollectTask)] == ["a"] and not started(world)


def test_finished_work_is_uploaded_under_its_permit_and_reported(stock, take_over, tmp_path):
    said = "<![CDATA[\n<stderr_txt>\nall <good> &#206;&#248;\n</stderr_txt>\n]]>"
    stock.items += [
        stock.file("sent", uploaded=True, status=0, nbytes=4, md5_cksum="5" * 32, **UPLOAD),
        stock.file("unsent", b"precious", **UPLOAD),
        job("a", 4, outputs=["sent", "unsent"], final_cpu_time=12, stderr_out=said),
    ]
    world = take_over(stock.save())
    [upload] = [each for each in world.pending if isinstance(each, StartUpload)]
    assert (upload.info.xml_signature, upload.info.max_nbytes) == ("abc\n.", 1e6)
    assert Layout(tmp_path / "ours").outgoing(upload.key).read_bytes() == b"precious"
    world.answer(SchedulerReply())
    world.finish_uploads()
    [report] = world.call().request.results
    assert report.succeeded and report.final_cpu_time == 12
    assert "all <good> &#206;&#248;" in report.stderr_out
    sums = [info.md5_cksum for info in report.file_infos]
    assert sums == ["5" * 32, hashlib.md5(b"precious").hexdigest()]


def test_every_other_outcome_is_reported_as_it_was(stock, take_over):
    stock.items += [
        stock.file("lost", **UPLOAD),
        job("done", 5, ready_to_report=True),
        job("failed", 3, exit_status=11, ready_to_report=True),
        job("aborted", 6, exit_status=203, ready_to_report=True),
        job("robbed", 4, outputs=["lost"]),
        job("acknowledged", 5, ready_to_report=True, got_server_ack=True),
    ]
    reports = take_over(stock.save()).call().request.results
    assert {report.name: (report.state, report.exit_status) for report in reports} == {
        "done": (TaskState.UPLOADED, 0),
        "failed": (TaskState.COMPUTE_ERROR, 11),
        "aborted": (TaskState.ABORTED, 203),
        "robbed": (TaskState.UPLOAD_FAILED, -187),
    }


def test_only_inputs_that_are_absent_partial_or_altered_are_fetched(stock, take_over, tmp_path):
    stock.items += [
        stock.file("good", b"data", download_url=URL),
        stock.file("sticky", b"data", download_url=URL, sticky=True),
        stock.file("absent", download_url=URL),
        stock.file("partial", b"da", status=0, nbytes=4, download_url=URL),
        stock.file("altered", b"data", md5_cksum="0" * 32, download_url=URL),
        job("a", inputs=["good", "absent", "partial", "altered"]),
    ]
    world = take_over(stock.save())
    assert {each.key.name for each in world.state.transfers} == {"absent", "partial", "altered"}
    assert world.state.files[Key(PROJECT, "sticky")].content and not started(world)
    assert Layout(tmp_path / "ours").incoming(Key(PROJECT, "partial")).read_bytes() == b"da"


@pytest.mark.parametrize(
    ("key", "program", "runs"),
    [
        (KEY, {"file_signature": KEY.sign(b"#!/bin/sh\n"), "download_url": URL}, True),
        (KEY, {"file_signature": KEY.sign(b"another program")}, False),
        (KEY, {}, False),
        (None, {"file_signature": KEY.sign(b"#!/bin/sh\n")}, False),
        (None, {"download_url": URL}, False),
        (None, {}, True),
        (None, {"nbytes": 999}, False),
    ],
    ids=["signed", "altered", "unsigned", "no key", "downloaded", "local", "local but cut"],
)
def test_a_program_runs_only_if_it_is_signed_or_no_server_gave_it(
    stock, take_over, key, program, runs
):
    stock.project["code_sign_key"] = key and key.public.text
    stock.program |= program
    stock.items.append(job("a"))
    world = take_over(stock.save())
    assert (bool(started(world)), bool(world.effects(StartDownload))) == (runs, not runs)


def test_a_file_name_that_leaves_the_project_fails_only_its_task(stock, take_over):
    stock.items += [stock.file("../../x"), job("bad", inputs=["../../x"]), job("good")]
    world = take_over(stock.save())
    assert list(started(world)) == ["good"]
    assert "contains '/'" in world.state.tasks[Key(PROJECT, "bad")].outcome.message


def test_the_account_manager_goes_on_managing(stock, take_over):
    address = tag("acct_mgr", name="Hub", url="http://hub.example/", signing_key=KEY.public.text)
    login = tag("acct_mgr_login", tag("user_keywords", yes=5), authenticator="token", opaque="<a/>")
    (stock.path / "acct_mgr_url.xml").write_text(address)
    (stock.path / "acct_mgr_login.xml").write_text(login)
    stock.project |= {"attached_via_acct_mgr": True, "ams_resource_share_new": 30}
    stock.project |= {"no_rsc_ams": "NVIDIA", "njobs_success": 40, "cpu_ec": 1234.5}
    stock.items.append(job("counted", 5, ready_to_report=True, final_elapsed_time=100))
    world = take_over(stock.save())
    [call] = world.effects(CallManager)
    assert (call.url, call.request.authenticator) == ("http://hub.example/rpc.php", "token")
    [told] = call.request.projects
    assert (told.attached_via_acct_mgr, told.resource_share) == (True, 30)
    assert (told.njobs_success, told.cpu_ec, call.request.opaque) == (40, 1234.5, "<a/>")
    assert world.state.projects[PROJECT].refused_resources == {"NVIDIA"}
    assert world.call().request.user_keywords.yes == (5,)


def test_without_its_manager_a_project_is_the_volunteers_own(stock, take_over):
    stock.project["attached_via_acct_mgr"] = True
    (stock.path / "acct_mgr_url.xml").write_text("<acct_mgr>")
    state = take_over(stock.save()).state
    assert state.projects[PROJECT].assignment is None
    assert "acct_mgr_url.xml was left out: it is cut" in state.notices["", "stock-damaged"].text


def test_the_proxy_the_quota_and_unsent_trickles_carry_over(stock, take_over):
    today = int(time.time() // DAY)
    stock.globals.append(tag("proxy_info", use_http_proxy=True, http_server_name="proxy.example"))
    history = tag("daily_xfers", tag("dx", when=today, up=5.0, down=7.0))
    (stock.path / "daily_xfer_history.xml").write_text(history)
    (stock.files / "trickle_up_a_0_1700000000.xml.sent").write_bytes(
        b"<variety>v</variety>\nhalf\n"
    )
    world = take_over(stock.save())
    assert world.state.proxy.value.http_server_name == "proxy.example"
    assert (world.state.traffic[today].up, world.state.traffic[today].down) == (5, 7)
    [call] = world.effects(CallScheduler)
    assert call.request.msg_from_host == (
        b"<result_name>a_0</result_name>\n<time>1700000000</time>\n<variety>v</variety>\nhalf",
    )


def test_a_task_of_the_volunteers_own_app_carries_on(stock, take_over):
    program = tag("file_ref", file_name="sieve_100", main_program=True)
    version = tag("app_version", program, app_name="sieve", version_num=100)
    own = tag("app_info", tag("app", name="sieve"), tag("file_info", name="sieve_100"), version)
    (stock.files / "app_info.xml").write_text(own)
    stock.project["code_sign_key"] = KEY.public.text
    stock.items.append(job("a"))
    stock.slot(1, "a")
    world = take_over(stock.save())
    assert started(world)["a"].slot == 1 and world.state.files[Key(PROJECT, "sieve_100")].local


def test_a_project_without_an_account_file_is_not_attached(stock, take_over):
    (stock.save() / f"account_{stock.id}.xml").unlink()
    assert not take_over(stock.path).state.projects


def test_a_state_saved_in_2099_holds_nothing_up(tmp_path, take_over):
    world = take_over(copy_field_case("clock-set-back", tmp_path / "stock"))
    assert list(started(world)) == ["a_0"]
    assert [day.figures.user_total_credit for day in world.state.daily_stats] == [100, 110]
    rpc_state = world.state.scheduler_rpcs[DEMO]
    waits = (rpc_state.not_before - world.now, rpc_state.next_at - world.now)
    assert waits == pytest.approx((60, DAY), abs=30)
    world.feed(Update(DEMO))
    assert [call.request.hostid for call in world.effects(CallScheduler)] == [7]
    assert not times_in_2099(world.state)


def test_a_clock_set_back_during_a_run_holds_nothing_up(world):
    true_time = world.now
    world.now = 4_070_908_800.0
    world.feed(ClockJumped(world.now - true_time))
    running = world.given_running_task(deadline=4_102_444_800.0)
    world.answer(SchedulerReply(request_delay=60, next_rpc_delay=3600))
    world.advance(10)

    jump, world.now = true_time - world.now, true_time
    world.feed(ClockJumped(jump))

    assert times_in_2099(world.state) <= {"tasks.received_at"}, "which is no wait"
    assert running in world.state.active_tasks
    world.advance(3600)
    assert world.effects(CallScheduler)


def times_in_2099(state):
    """Deadlines keep their date, and the log and notices say when by the clock of the day."""

    def numbers(value, path):
        if isinstance(value, msgspec.Struct):
            for field in msgspec.structs.fields(value):
                yield from numbers(getattr(value, field.name), f"{path}.{field.name}")
        elif isinstance(value, float) and 4.05e9 < value < 4.1e9:
            yield path

    tables = (table for table in state.tables.values() if table.name not in ("log", "notices"))
    return {path for table in tables for row in table for path in numbers(row, table.name)}


@pytest.mark.parametrize("case", ["cut-short", "edited-badly", "zero-filled"])
def test_a_damaged_state_gives_way_to_the_one_before_it(case, tmp_path, take_over):
    source = copy_field_case(f"damaged-state/{case}", tmp_path / "stock")
    state = take_over(source).state
    assert state.projects[DEMO].profile.hostid == 7
    assert [task.key.name for task in state.tasks if task.unfinished] == ["a_0", "b_0", "c_0"]
    assert "client_state.xml is damaged" in state.notices["", "stock-damaged"].text
    kept = tmp_path / "ours" / "client_state.xml.damaged"
    assert kept.read_bytes() == (source / "client_state.xml").read_bytes()


def test_with_no_good_copy_what_is_whole_is_kept(stock, take_over, tmp_path):
    stock.items += [job("a"), stock.file("unmentioned", b"data"), job("b")]
    path = stock.save() / "client_state.xml"
    path.write_text(path.read_text().partition("<name>unmentioned")[0])
    world = take_over(stock.path)
    assert (world.state.projects[PROJECT].profile.hostid, list(started(world))) == (7, ["a"])
    assert "still whole" in world.state.notices["", "stock-damaged"].text
    assert (tmp_path / "ours" / "projects" / PROJECT / "unmentioned").exists()


def test_the_volunteer_hears_if_the_stock_client_runs_again_or_will(stock, take_over):
    world = take_over(stock.save())
    [takeover] = world.state.takeovers
    world.feed(StockSeen(takeover.directory, takeover.fingerprint, "systemctl disable it"))
    assert ["systemctl disable it" in notice.text for notice in world.state.notices] == [True]
    world.feed(StockSeen(takeover.directory, ""))
    assert not world.state.notices, "a directory that is gone is no cause for alarm"
    world.feed(StockSeen(takeover.directory, "changed"))
    assert [f"run again in {stock.path}" in notice.text for notice in world.state.notices] == [True]


def test_a_jobs_own_resources_carry_over_and_its_need_is_asked_for(stock, take_over):
    usage = ["<avg_ncpus>2</avg_ncpus><flops>2e9</flops>", "<plan_class>docker</plan_class>"]
    stock.items.append(job("boxed", usage=usage))
    stock.slot(0, "boxed", checkpoint_elapsed_time=50)

    world = take_over(stock.save())

    [task], [notice] = world.state.tasks, world.state.notices
    assert world.state.version_usage[task.version].cpus == 2 and task.saved.elapsed == 50
    assert notice.offers == ("containers",) and not started(world)
