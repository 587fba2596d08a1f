"""Downloads and uploads over real sockets, queued and retried by the engine on a virtual clock."""

import dataclasses
import gzip
import os
import random
import sys
import threading

import pytest
from msgspec.structs import replace

from boinc_desktop.core.drivers.transfers import failure, try_once
from boinc_desktop.core.net.errors import NetError
from boinc_desktop.core.net.proxy import HttpSettings
from boinc_desktop.core.net.upload import Upload
from boinc_desktop.core.net.worker import Cancellation, RateLimiter
from boinc_desktop.engine.messages.host import OptionsRead
from boinc_desktop.engine.messages.lifecycle import ClockJumped
from boinc_desktop.engine.messages.tasks import CollectTask, TaskCollected
from boinc_desktop.engine.messages.transfers import (
    StartDownload,
    StartUpload,
    TransferDone,
    UploadSizeFound,
)
from boinc_desktop.model.keys import Key
from boinc_desktop.model.launch import Sealed
from boinc_desktop.policy.backoff import DAY
from boinc_desktop.protocol.config import Options, ProxyInfo
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.work import FileInfo
from boinc_desktop.runtime.files import digest_blocks
from boinc_desktop.runtime.layout import Layout
from tests.conformance.kit import PROJECT_KEY, File, Project, faults
from tests.conformance.kit.project import DOWNLOAD, UPLOAD
from tests.conformance.kit.signing import md5
from tests.conformance.kit.web import Response, Site
from tests.support.world import work

ALWAYS = float("inf")
HOUR = 3600
FIRST_RETRY = Options().pers_retry_delay_min
DATA = random.Random(1).randbytes(40_000)
PROGRAM = random.Random(2).randbytes(3000)
PAGE = b"<!DOCTYPE html>\n<html><body><form>Accept the terms to use this Wi-Fi</form></body></html>"


def answer(body, status=200, **headers):
    return lambda request, normal: Response(body, status, headers)


def unframed(fault):
    """The reply ends only by the connection's end."""
    return lambda *both: dataclasses.replace(fault(*both), headers={"Content-Length": "unknown"})


def only_for_ranges(fault):
    return lambda request, normal: (
        fault(request, normal) if "range" in request.headers else normal(request)
    )


def redirect_to_login(request, normal):
    return (
        Response(PAGE) if request.path == "/login" else Response(b"", 302, {"Location": "/login"})
    )


PORTALS = {
    "page": answer(PAGE),
    "page of the file's size": answer(PAGE.ljust(len(DATA))),
    "page larger than the file": answer(PAGE.ljust(3 * len(DATA))),
    "page without a length": unframed(answer(PAGE)),
    "compressed page": answer(gzip.compress(PAGE), **{"Content-Encoding": "gzip"}),
    "text": answer(b"Please log in"),
    "text of the file's size": answer(b"Please log in".ljust(len(DATA))),
    "nothing": answer(b"", 204),
    "redirect": redirect_to_login,
    "redirect to an app": faults.redirect("portal:login"),
    **{str(status): faults.status(status) for status in (400, 401, 403, 404, 511)},
}
each_portal = pytest.mark.parametrize("portal", PORTALS.values(), ids=PORTALS)


class Rig:
    """Plays the transfer driver for a `World`, against a mock project."""

    def __init__(self, world, server, folder):
        self.world, self.server, self.layout, self.settings = (
            world,
            server,
            Layout(folder),
            HttpSettings(),
        )
        self.id = world.given_project(
            server.url, SchedulerReply(code_sign_key=PROJECT_KEY.public_text)
        )

    def send(self, name, *infos):
        """A job with these inputs and outputs."""
        inputs = [info.name for info in infos if not info.upload_url]
        reply = work(name, inputs=inputs, outputs=[info.name for info in infos if info.upload_url])
        program = reply.file_infos[0]
        url = self.server.publish(File(PROGRAM, program.name))
        program = replace(program, url=(url,), file_signature=PROJECT_KEY.sign(PROGRAM))
        self.world.answer(replace(reply, file_infos=(program, *infos)), self.id)
        return Key(self.id, name)

    def input(self, name="in", data=DATA, packed=False, **fields):
        url = self.server.publish(File(data, name, gzipped=packed))
        where = {"gzipped_url" if packed else "url": (url,)}
        return replace(FileInfo(name, nbytes=len(data), md5_cksum=md5(data), **where), **fields)

    def warm_up(self):
        """Download the program, so that a file of this server is known."""
        self.send("first")
        self.run(0)

    def finish_with_output(self, data):
        """A task whose output "out" waits for upload."""
        url, signature = self.server.address(UPLOAD), self.server.uploads.certificate("out", 10**6)
        info = FileInfo("out", upload_url=(url,), max_nbytes=1e6, xml_signature=signature)
        task = self.send("job", info)
        self.run(0)
        self.world.start_apps()
        self.world.end_app(task)
        (sealed := self.layout.outgoing(Key(self.id, "out"))).parent.mkdir(parents=True)
        sealed.write_bytes(data)
        [effect] = self.world.effects(CollectTask)
        outputs = (Sealed("out", digest_blocks([data])),)
        self.world.feed(TaskCollected(task, effect.attempt, b"", outputs))
        return task

    def run(self, seconds):
        """Carry out transfers until none is left, or for this long."""
        world, end = self.world, self.world.now + seconds
        while world.state.transfers:
            if effects := world.effects(StartDownload) + world.effects(StartUpload):
                for effect in effects:
                    world.feed(self._outcome(effect))
            elif world.now < end:
                world.advance(min(world.wake_at, end) - world.now)
            else:
                return

    def _outcome(self, effect):
        def found(size):
            self.world.feed(UploadSizeFound(effect.key, effect.attempt, size))

        try:
            limiter, advanced = RateLimiter(lambda: 0), lambda *_: None
            content = try_once(
                effect, self.layout, self.settings, limiter, advanced, found, Cancellation()
            )
        except NetError as error:
            return failure(effect, error)
        return TransferDone(effect.key, effect.attempt, content)

    def failed(self, task):
        outcome = self.world.state.tasks[task].outcome
        return outcome is not None and not outcome.succeeded

    def file(self, name="in"):
        path = self.layout.file(Key(self.id, name))
        return path.read_bytes() if path.exists() else None

    def put_part(self, data):
        (part := self.layout.incoming(Key(self.id, "in"))).parent.mkdir(parents=True, exist_ok=True)
        part.write_bytes(data)

    def ranges(self):
        return [request.headers.get("range") for request in self.server.seen(DOWNLOAD + "in")]


def serve(site):
    yield site
    threading.Thread(target=site.stop).start()  # it takes half a second


@pytest.fixture
def server():
    yield from serve(Project())


@pytest.fixture
def rig(world, server, tmp_path):
    return Rig(world, server, tmp_path)


# A wrong answer that may pass


@each_portal
def test_a_first_download_outlasts_two_days_of_a_portal(rig, portal):
    injection = rig.server.inject("/", portal, ALWAYS)
    task = rig.send("job", rig.input())
    rig.run(2 * DAY)
    assert not rig.failed(task) and rig.file() is None

    injection.lift()
    rig.run(DAY)
    assert not rig.failed(task) and rig.file() == DATA


@each_portal
@pytest.mark.parametrize("kind", [{}, {"packed": True}], ids=["plain", "gzip"])
def test_downloads_outlast_a_portal_that_lets_the_master_page_through(rig, portal, kind):
    rig.warm_up()
    injection = rig.server.inject(DOWNLOAD, portal, ALWAYS)
    rig.server.pages["/login"] = PAGE
    task = rig.send("job", rig.input(**kind))
    rig.run(HOUR / 2)
    injection.lift()
    rig.run(DAY)
    assert not rig.failed(task) and rig.file() == DATA


@pytest.mark.parametrize("status", [403, 404, 511])
def test_a_proxys_error_fails_no_download(rig, status):
    for proxy in serve(Site()):
        proxy.inject("/", faults.status(status), ALWAYS)
        info = ProxyInfo(
            use_http_proxy=True, http_server_name="127.0.0.1", http_server_port=proxy.port
        )
        rig.settings = HttpSettings(proxy=info)
        task = rig.send("job", rig.input())
        rig.run(DAY)
        assert proxy.requests and not rig.server.requests

    rig.settings = HttpSettings()
    rig.run(DAY)
    assert not rig.failed(task) and rig.file() == DATA


@pytest.mark.parametrize(
    ("portal", "nbytes"), [("page of the file's size", len(DATA)), ("page", 0), ("text", 0)]
)
def test_a_portal_is_not_taken_for_a_file_without_a_checksum(rig, portal, nbytes):
    rig.warm_up()
    injection = rig.server.inject("/", PORTALS[portal], ALWAYS)
    rig.send("job", rig.input(md5_cksum="", nbytes=nbytes))
    rig.run(HOUR)
    injection.lift()
    rig.run(DAY)
    assert rig.file() == DATA


@pytest.mark.parametrize(("checksum", "seconds"), [(md5(PAGE), 0), ("", FIRST_RETRY)])
def test_an_input_may_be_a_web_page(rig, checksum, seconds):
    rig.warm_up()
    rig.send("job", rig.input(data=PAGE, md5_cksum=checksum))
    rig.run(seconds)
    assert rig.file() == PAGE


def test_a_file_that_was_damaged_once_is_fetched_again_at_once(rig):
    rig.server.inject(DOWNLOAD + "in", faults.rewrite(lambda data: data[::-1]))
    rig.send("job", rig.input())
    rig.run(0)
    assert rig.file() == DATA


# Partial files


@pytest.mark.parametrize("portal", ["page", "page of the file's size", "redirect", "400", "404"])
def test_a_portal_in_the_middle_of_a_download_costs_none_of_its_bytes(rig, portal):
    rig.warm_up()
    rig.server.inject(DOWNLOAD + "in", faults.cut(after=25_000))
    injection = rig.server.inject("/", PORTALS[portal], ALWAYS)
    rig.send("job", rig.input())
    rig.run(HOUR)
    injection.lift()
    rig.run(DAY)
    assert rig.file() == DATA and rig.ranges()[-1] == "bytes=25000-"


@pytest.mark.parametrize("times", [1, 2, 3])
def test_a_busy_server_costs_none_of_a_downloads_bytes(rig, times):
    rig.put_part(DATA[:25_000])
    rig.server.inject(DOWNLOAD + "in", faults.status(503), times)
    rig.send("job", rig.input())
    rig.run(HOUR)
    assert rig.file() == DATA and rig.ranges()[-1] == "bytes=25000-"


NO_RANGES = {
    "ignores them": faults.ignore_range(),
    "sends a later part": answer(DATA[-5:], 206, **{"Content-Range": "bytes 39995-39999/40000"}),
    "names no part": answer(DATA, 206),
    "sends a page": answer(PAGE),
    "hangs up": faults.cut(after=0),
    **{str(status): faults.status(status) for status in (400, 403, 404, 416, 500, 501)},
}


@pytest.mark.parametrize("fault", NO_RANGES.values(), ids=NO_RANGES)
def test_a_download_starts_over_at_once_if_the_server_cannot_send_ranges(rig, fault):
    rig.put_part(DATA[:25_000])
    rig.server.inject(DOWNLOAD + "in", only_for_ranges(fault), ALWAYS)
    rig.send("job", rig.input())
    rig.run(0)
    assert rig.file() == DATA


@pytest.mark.parametrize(
    "kind", [{}, {"packed": True}, {"md5_cksum": ""}, {"nbytes": 0}], ids=lambda kind: str(kind)
)
@pytest.mark.parametrize("size", [100, len(DATA), 2 * len(DATA)])
def test_a_damaged_part_is_started_over_at_once(rig, size, kind):
    rig.put_part(bytes(size))
    rig.send("job", rig.input(**kind))
    rig.run(0)
    assert rig.file() == DATA


@pytest.mark.parametrize("packed", [False, True])
def test_a_body_that_is_cut_short_again_and_again_is_resumed(rig, packed):
    rig.server.inject(DOWNLOAD + "in", faults.cut(after=15_000), ALWAYS)
    rig.send("job", rig.input(packed=packed))
    rig.run(HOUR)
    assert rig.file() == DATA and rig.ranges() == [None, "bytes=15000-", "bytes=30000-"]


@pytest.mark.parametrize("kind", [{}, {"packed": True}, {"nbytes": 0}], ids=lambda kind: str(kind))
def test_a_body_that_is_cut_short_without_a_sign_is_tried_again(rig, kind):
    rig.warm_up()
    rig.server.inject(DOWNLOAD + "in", unframed(faults.cut(after=15_000)), 2)
    rig.send("job", rig.input(**kind))
    rig.run(HOUR)
    assert rig.file() == DATA


# Files that are really wrong

WRONG = {
    "other bytes": (answer(DATA[::-1]), 0),
    "shorter": (answer(DATA[:-1]), 0),
    "longer": (answer(DATA + b"."), 0),
    "empty": (answer(b""), 0),
    "missing": (faults.status(404), 0),
    "a page": (answer(PAGE), FIRST_RETRY),
}


@pytest.mark.parametrize(("fault", "seconds"), WRONG.values(), ids=WRONG)
@pytest.mark.parametrize("packed", [False, True])
def test_a_wrong_file_promptly_fails_its_own_task_and_no_other(rig, fault, seconds, packed):
    rig.server.inject(DOWNLOAD + "bad", fault, ALWAYS)
    bad, good = rig.send("bad", rig.input("bad", packed=packed)), rig.send("good", rig.input())
    rig.run(seconds)
    assert rig.failed(bad) and rig.file("bad") is None
    assert not rig.failed(good) and rig.file() == DATA


def test_a_file_that_is_too_short_fails_also_if_the_server_gives_no_length(rig):
    task = rig.send("job", rig.input(data=DATA[:-1], nbytes=len(DATA)))
    rig.server.inject(DOWNLOAD + "in", unframed(lambda request, normal: normal(request)), ALWAYS)
    rig.run(FIRST_RETRY)
    assert rig.failed(task)


def test_a_wrong_file_fails_in_hours_if_the_server_has_dropped_the_known_ones(rig):
    rig.warm_up()
    task = rig.send("job", rig.input())
    rig.server.pages.clear()
    rig.run(4 * HOUR)
    assert rig.failed(task)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no executable bit")
@pytest.mark.parametrize("executable", [False, True])
def test_an_unsigned_input_is_executable_if_it_is_marked_so(rig, executable):
    rig.send("job", rig.input(executable=executable))
    rig.run(0)
    assert os.access(rig.layout.file(Key(rig.id, "in")), os.X_OK) is executable


# Uploads


@each_portal
def test_an_upload_outlasts_two_days_of_a_portal(rig, portal):
    task = rig.finish_with_output(DATA)
    injection = rig.server.inject("/", portal, ALWAYS)
    rig.run(2 * DAY)
    assert not rig.world.state.files[Key(rig.id, "out")].uploaded

    injection.lift()
    rig.run(DAY)
    assert not rig.failed(task) and rig.server.uploads.complete == {"out": DATA}


def test_a_redirect_that_drops_the_body_is_not_taken_for_a_refusal(rig):
    task = rig.finish_with_output(DATA)
    rig.server.inject(UPLOAD, faults.redirect(UPLOAD, 303))
    rig.run(HOUR)
    assert not rig.failed(task) and rig.server.uploads.complete == {"out": DATA}


class OverwritingHandler:
    """Stores one file as BOINC's handler does: no checksum is checked, and nothing is cut off."""

    def __init__(self, held, breaks=()):
        self.held, self.breaks, self.offsets = bytearray(held), list(breaks), []

    def __call__(self, request, normal):
        head, mark, data = request.body.partition(b"<data>\n")
        if mark:
            offset = int(head.partition(b"<offset>")[2].partition(b"<")[0] or 0)
            self.offsets.append(offset)
            data = data[: self.breaks[0]] if self.breaks else data
            self.held[offset : offset + len(data)] = data
            if self.breaks:
                return Response(b"%d" % self.breaks.pop(0), cut_after=0)
        reply = b"<status>0</status><file_size>%d</file_size>" % len(self.held)
        return Response(b"<data_server_reply>%s</data_server_reply>" % reply)


@pytest.mark.parametrize(
    ("earlier", "breaks", "offsets"),
    [
        (0, [9000], [0, 9000]),
        (20_000, [], [0]),
        (20_000, [9000], [0, 0]),
        (20_000, [9000, 30_000], [0, 0, 30_000]),
        (len(DATA), [], [0]),
        (len(DATA), [9000], [0, 0]),
    ],
)
def test_an_upload_is_resumed_only_from_its_own_bytes(rig, earlier, breaks, offsets):
    task = rig.finish_with_output(DATA)
    rig.server.inject(UPLOAD, handler := OverwritingHandler(bytes(earlier), breaks), ALWAYS)
    rig.run(0)
    rig.world.crash_and_restart()
    rig.run(HOUR)
    assert not rig.failed(task) and handler.held == DATA and handler.offsets == offsets


@pytest.mark.parametrize("size", [0, 10, len(DATA)])
def test_a_result_that_would_end_in_an_earlier_attempts_bytes_is_no_success(rig, size):
    task = rig.finish_with_output(DATA[:size])
    rig.server.inject(UPLOAD, OverwritingHandler(bytes(size + 1)), ALWAYS)
    rig.run(0)
    assert rig.failed(task) and "earlier attempt" in rig.world.log_text()


@pytest.mark.parametrize("size", [10, len(DATA)])
def test_an_upload_replaces_a_longer_file_where_the_server_allows(rig, size):
    task = rig.finish_with_output(DATA[:size])
    rig.server.uploads.partial["out"] = bytes(size + 1)
    rig.run(0)
    assert not rig.failed(task) and rig.server.uploads.complete == {"out": DATA[:size]}


@pytest.mark.parametrize(("size", "offset"), [(3 << 30, 5 << 29), (len(DATA), 0)])
def test_an_upload_is_resumed_past_2_gib_though_the_servers_figure_has_wrapped(
    rig, monkeypatch, size, offset
):
    reply = b"<status>0</status><file_size>%d</file_size>" % ((5 << 29) - (1 << 32))
    rig.server.inject(UPLOAD, answer(b"<data_server_reply>%s</data_server_reply>" % reply))
    rig.finish_with_output(DATA)
    [effect], offsets = rig.world.effects(StartUpload), []
    monkeypatch.setattr(Upload, "_send", lambda _, offset, __: offsets.append(offset))
    rig._outcome(replace(effect, content=replace(effect.content, size=size), size_found=0))
    assert offsets == [offset]


def test_a_size_limit_with_a_fraction_is_sent_as_the_project_signed_it(rig):
    rig.finish_with_output(DATA)
    [effect] = rig.world.effects(StartUpload)
    rig._outcome(replace(effect, info=replace(effect.info, max_nbytes=999_999.6)))
    assert rig.server.uploads.complete == {"out": DATA}


def test_an_output_that_changed_after_sealing_never_arrives_whole(rig):
    task = rig.finish_with_output(DATA)
    rig.layout.outgoing(Key(rig.id, "out")).write_bytes(DATA[::-1])
    rig.server.inject(UPLOAD, handler := OverwritingHandler(b""), ALWAYS)
    rig.run(0)
    assert rig.failed(task) and len(handler.held) < len(DATA)


# pers_giveup


@pytest.mark.parametrize("portal", ["page", "401", "403"])
def test_an_overdue_upload_is_given_up_only_while_the_project_can_be_reached(rig, portal):
    rig.world.feed(OptionsRead(Options(pers_giveup=2 * DAY)))
    task = rig.finish_with_output(DATA)
    everything = rig.server.inject("/", PORTALS[portal], ALWAYS)
    rig.run(5 * DAY)
    everything.lift()
    rig.server.inject(UPLOAD, PORTALS[portal], ALWAYS)
    rig.run(DAY - 1)
    assert not rig.failed(task)

    rig.run(DAY)
    assert rig.failed(task)


@pytest.mark.parametrize("restart", [False, True])
def test_a_clock_that_is_briefly_a_year_ahead_gives_up_no_transfer(rig, restart):
    task, world = rig.finish_with_output(DATA), rig.world
    busy = rig.server.inject(UPLOAD, faults.status(503), ALWAYS)
    rig.run(2 * DAY)
    world.now += 365 * DAY
    world.crash_and_restart() if restart else world.feed(ClockJumped(365 * DAY))
    rig.run(5 * HOUR)
    world.now -= 365 * DAY
    world.feed(ClockJumped(-365 * DAY))
    rig.run(2 * DAY)

    busy.lift()
    rig.run(5 * HOUR)
    assert not rig.failed(task) and rig.server.uploads.complete == {"out": DATA}
