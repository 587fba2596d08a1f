"""Real scheduler traffic. The expected values were read off the bytes, not from our parser."""

import gzip

import pytest
from msgspec.structs import replace

from boinc_desktop.protocol.codec import emit, parse
from boinc_desktop.protocol.scheduler import (
    DiskUsage,
    GuiUrl,
    Message,
    OtherResult,
    RssFeed,
    SchedulerReply,
    SchedulerRequest,
)
from boinc_desktop.protocol.signing import PublicKey, md5_hex
from boinc_desktop.protocol.uploads import UploadCertificate
from boinc_desktop.protocol.work import (
    App,
    AppVersion,
    FileInfo,
    FileRef,
    Result,
    ResultReport,
    Workunit,
)
from boinc_desktop.protocol.xml_reader import read

SITE = "http://project.example/test/"
UPLOADS = "http://project.example/test_cgi/file_upload_handler"
LINUX = "x86_64-pc-linux-gnu"
PROGRAM = f"upper_1.00_{LINUX}"
NO_WORK = "Project has no tasks available"
NEW_KEY = "The project has changed its security key.  Please remove and add this project."


@pytest.fixture
def reply(recorded):
    return lambda number: parse(SchedulerReply, recorded(f"sched_{number:02}_*.reply.xml"))


@pytest.fixture
def asked(recorded):
    return lambda number: parse(SchedulerRequest, recorded(f"sched_{number:02}_*.request.xml"))


def names(records):
    return [record.name for record in records]


@pytest.mark.parametrize(
    ("number", "hostid", "seqno", "seconds", "idle", "free", "held", "reported"),
    [
        (1, 0, 0, 1, 0, 79744294912, [], []),
        (2, 1, 0, 103680, 2, 79744159744, ["job_small_0"], []),
        (3, 1, 1, 103680, 2, 79743975424, [], ["job_small_0"]),
        (4, 1, 2, 103680, 2, 79743037440, [], []),
        (5, 1, 3, 172800, 2, 79741673472, [], []),
        (6, 1, 4, 172800, 2, 79743729664, [], ["job_big_0", "job_long_0", "job_fail_0"]),
        (7, 1, 8, 172792.708634, 1, 79743381504, ["job_cancelled_0"], []),
        (8, 1, 9, 172800, 2, 79743393792, [], ["job_cancelled_0"]),
        (9, 1, 12, 172800, 2, 79723085824, [], ["job_retry_0"]),
        (10, 1, 13, 172800, 2, 79438360576, [], []),
        (11, 1, 14, 172800, 2, 78653673472, [], []),
        (12, 1, 15, 172800, 2, 78652964864, [], []),
        (13, 0, 0, 1, 0, 78652166144, [], []),
    ],
)
def test_every_request_is_read(asked, number, hostid, seqno, seconds, idle, free, held, reported):
    request = asked(number)
    key = "0123456789abcdef" * 2 if number == 13 else "bb07e67bc1686537f8a2ab4ef1b9be21"
    assert (request.authenticator, request.hostid, request.rpc_seqno) == (key, hostid, seqno)
    assert request.work_req_seconds == request.cpu_req_secs == seconds
    assert (request.cpu_req_instances, request.host_info.d_free) == (idle, free)
    assert (names(request.other_results), names(request.results)) == (held, reported)
    assert parse(SchedulerRequest, emit(request)) == request


@pytest.mark.parametrize(
    ("number", "credit", "venue", "team", "messages", "tasks", "acks"),
    [
        (1, 0, "", "", [], ["job_small_0"], []),
        (2, 0, "", "", [NO_WORK], [], []),
        (3, 0, "", "", [NO_WORK], [], ["job_small_0"]),
        (4, 0.01004, "work", "R&D Café", [NO_WORK], [], []),
        (5, 0.01004, "work", "R&D Café", [], ["job_big_0", "job_fail_0", "job_long_0"], []),
        (6, 0.01004, "work", "R&D Café", [NO_WORK], [], ["job_big_0", "job_long_0", "job_fail_0"]),
        (
            7,
            0.040135,
            "work",
            "R&D Café",
            ["Result job_cancelled_0 is no longer usable", NO_WORK],
            [],
            [],
        ),
        (8, 0.040135, "work", "R&D Café", [NO_WORK], [], ["job_cancelled_0"]),
        (9, 0.040135, "work", "R&D Café", [NO_WORK], [], ["job_retry_0"]),
        (11, 0.050144, "work", "R&D Café", [NO_WORK], [], []),
        (12, 0.050144, "work", "R&D Café", [NEW_KEY, NO_WORK], [], []),
    ],
)
def test_every_full_reply_is_read(reply, number, credit, venue, team, messages, tasks, acks):
    got = reply(number)
    assert (got.scheduler_version, got.master_url, got.project_name) == (803, SITE, "Test@home")
    assert (got.userid, got.user_name, got.team_name) == (1, "Zoë Müller", team)
    assert (got.request_delay, got.dont_use_dcf, got.host_venue) == (7, True, venue)
    assert got.hostid == (1 if number == 1 else None)
    assert got.user_total_credit == got.host_total_credit == credit
    assert [message.plain for message in got.messages] == messages
    assert (names(got.results), names(got.result_acks)) == (tasks, acks)
    assert names(got.result_aborts) == (["job_cancelled_0"] if number == 7 else [])
    feed = f"{SITE}notices.php?userid=1&auth=1_05b54bcd414a76c9ee92b9acfa40a66e"
    assert got.rss_feeds == (RssFeed(feed, 86400),)
    assert parse(SchedulerReply, emit(got)) == got


def test_refusals_say_nothing_about_the_account(reply):
    assert reply(10) == SchedulerReply(
        messages=(Message("Project is temporarily shut down for maintenance"),),
        request_delay=3600,
        project_is_down=True,
    )
    assert reply(13) == SchedulerReply(
        scheduler_version=803,
        dont_use_dcf=True,
        master_url=SITE,
        request_delay=3600,
        messages=(
            Message("Invalid or missing account key.  To fix, remove and add this project ."),
        ),
        project_name="Test@home",
    )


def test_a_first_request_describes_the_client_and_its_host(asked):
    request = asked(1)
    host, times = request.host_info, request.time_stats
    assert (request.core_client_major_version, request.core_client_minor_version) == (7, 20)
    assert (request.core_client_release, request.platform_name) == (5, LINUX)
    assert (request.allow_multiple_clients, request.sandbox) == (True, False)
    assert (host.domain_name, host.ip_addr, host.p_ncpus) == ("host-a", "192.0.2.10", 2)
    assert host.host_cpid == "b88edce18a0d9a6f3909937ed22b6d86"
    assert host.p_model == "AMD EPYC [Family 25 Model 1 Stepping 1]"
    assert host.os_version == "Debian GNU/Linux 12 (bookworm) [6.1.0-18-amd64|libc 2.36]"
    assert (host.p_fpops, host.m_nbytes, host.d_total) == (1e9, 25273536512, 270553174016)
    assert (times.connected_frac, times.now) == (-1, 1798197864.930843)
    assert request.net_stats.bwdown == 12147662.695225
    assert request.disk_usage == DiskUsage(69632, 0, 87600689397.76001)
    assert (request.code_sign_key, request.app_versions) == ("", ())


def test_a_job_arrives_with_its_app_and_files(reply):
    got = reply(1)
    output = "job_small_0_r1047799112_0"
    assert got.apps == (App("upper", "Upper case"),)
    parts = FileRef(PROGRAM, main_program=True), FileRef("model_1.00.txt", "model", copy_file=True)
    version = AppVersion("upper", 100, LINUX, api_version="7.20.5", flops=1e9, file_refs=parts)
    assert got.app_versions == (version,)
    assert got.workunits == (
        Workunit(
            "job_small",
            "upper",
            rsc_fpops_est=1e10,
            rsc_fpops_bound=1e14,
            rsc_memory_bound=1e8,
            rsc_disk_bound=1e7,
            command_line="--small",
            file_refs=(FileRef("input_1.txt", "in"),),
        ),
    )
    made = (FileRef(output, "out"),)
    assert got.results == (
        Result("job_small_0", "job_small", 1798802665, LINUX, 100, file_refs=made),
    )
    assert [
        (f.name, f.download_urls, f.upload_urls, f.nbytes, f.executable) for f in got.file_infos
    ] == [
        (PROGRAM, (f"{SITE}download/{PROGRAM}",), (), 14672, True),
        ("model_1.00.txt", (f"{SITE}download/model_1.00.txt.gz",), (), 15, False),
        ("input_1.txt", (f"{SITE}download/b4/input_1.txt",), (), 26, False),
        (output, (), (UPLOADS,), 0, False),
    ]


def test_three_jobs_share_an_input(reply):
    got = reply(5)
    assert [workunit.command_line for workunit in got.workunits] == ["--big", "--fail", "--long"]
    assert names(got.file_infos).count("input_1.txt") == 3
    assert [result.report_deadline for result in got.results] == [1798802719] * 3


def test_held_tasks_point_into_the_list_of_app_versions(asked):
    assert asked(7).other_results == (OtherResult("job_cancelled_0", app_version=0),)
    assert asked(7).app_versions == (AppVersion("upper", 101, LINUX, "", "7.20.5", flops=1e9),)


def test_reports_carry_their_outcome_and_files(asked):
    [success], [aborted], failed = asked(3).results, asked(8).results, asked(6).results[2]
    output = FileInfo(
        "job_small_0_r1047799112_0",
        upload_url=(UPLOADS,),
        nbytes=32,
        max_nbytes=100000,
        md5_cksum="12d5c08f6ecd56bc3ddf0d67081a3e72",
    )
    expected = ResultReport("job_small_0", 0.006024, 1.008695, 0, 5, LINUX, 100)
    assert replace(success, stderr_out="") == replace(
        expected, final_peak_disk_usage=14367, app_version_num=100, file_infos=(output,)
    )
    outcomes = [(r.state, r.exit_status, r.succeeded) for r in (success, failed, aborted)]
    assert outcomes == [(5, 0, True), (3, 3, False), (6, 202, False)]
    assert (aborted.final_peak_working_set_size, aborted.final_peak_swap_size) == (3985408, 6877184)


def test_awkward_stderr_is_kept_as_it_was_sent(asked):
    assert asked(6).results[2].stderr_out.splitlines() == [
        "<core_client_version>7.20.5</core_client_version>",
        "<![CDATA[",
        "<message>",
        "process exited with code 3 (0x3, -253)</message>",
        "<stderr_txt>",
        "bad input: x < 3 && y > 4, caf&#195;&#169;, byte &#233;, end ]]> more",
        "11:25:26 (18204): called boinc_finish(3)",
        "",
        "</stderr_txt>",
        "]]>",
    ]


def test_preferences_keep_their_venues_both_ways(reply, asked):
    def values(raw, tag):
        document = read(raw)
        venues = {v.attribute("name"): v.text_of(tag) for v in document.find_all("venue")}
        return document.text_of(tag), venues

    assert values(reply(4).project_preferences, "resource_share") == ("150", {"work": "50"})
    for raw in (reply(4).global_preferences, asked(5).global_preferences):
        assert values(raw, "work_buf_min_days") == ("0.25", {"work": "0.5"})
    working = asked(5).working_global_preferences.global_preferences
    assert (working.source_project, working.mod_time) == (SITE, 1798197903)
    assert (working.work_buf_min_days, working.disk_max_used_gb) == (0.5, 20)


def test_a_team_link_is_found_inside_its_wrapper_with_raw_text(reply):
    links = reply(4).gui_urls
    assert names(links) == ["Message boards", "Your account", "Your tasks", "Your team"]
    description = "View information about your team: R&D Café"
    assert links[3] == GuiUrl("Your team", description, f"{SITE}team_display.php?teamid=1")


def test_a_real_file_signature_and_checksum_verify(reply, recorded):
    key = PublicKey.from_text(reply(1).code_sign_key)
    program, model, data, _ = reply(1).file_infos
    content = gzip.decompress(recorded("files/model_1.00.txt.gz"))
    assert (content, model.gzipped_nbytes) == (b"alpha=1\nbeta=2\n", 50)
    assert key.signed(content, model.file_signature)
    assert not key.signed(content + b"\n", model.file_signature)
    assert not key.signed(content, program.file_signature)
    assert md5_hex(recorded("files/input_1.txt")) == data.md5_cksum


def test_real_upload_certificates_verify(reply, recorded):
    key = PublicKey.from_text(recorded("files/upload_public_key.txt").decode())
    outputs = [file for n in (1, 5) for file in reply(n).file_infos if file.upload_urls]
    assert len(outputs) == 4
    for file in outputs:
        permit = UploadCertificate(file.name, file.xml_signature, int(file.max_nbytes))
        assert key.signed(permit.signed_text, permit.xml_signature)
        assert not key.signed(replace(permit, max_nbytes=100001).signed_text, permit.xml_signature)


def test_a_real_key_rotation_verifies(reply, asked):
    old, new = (PublicKey.from_text(reply(number).code_sign_key) for number in (1, 11))
    endorsement = reply(11).code_sign_key_signature
    assert old.signed(reply(11).code_sign_key.encode(), endorsement)
    assert not new.signed(reply(11).code_sign_key.encode(), endorsement)
    assert asked(11).code_sign_key == old.text != new.text
    assert [message.priority for message in reply(12).messages] == ["notice", "low"]
