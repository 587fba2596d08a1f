"""Servers that are down, slow, odd or sloppy."""

import gzip
import random
import re

from tests.conformance.kit import File, Output, codes, faults
from tests.conformance.kit.client import QUICK_RETRIES
from tests.conformance.kit.project import DOWNLOAD, SCHEDULER, UPLOAD
from tests.support.waiting import stays

BULK = random.Random(1).randbytes(600_000)


def test_work_is_delivered_once_the_server_is_back(lab):
    """Work finished while the server refuses connections is delivered once it is back."""
    project = lab.project()
    job = project.add_job("hold write out kept", outputs=["out"])
    client = lab.client(project, flags=QUICK_RETRIES)
    client.wait_working(job)
    project.stop()
    client.release(job)
    retries = "file_transfers/file_transfer/persistent_file_xfer/num_retries"
    client.wait(lambda: client.rpc("get_file_transfers").number(retries), "an upload to fail")
    project.start()
    client.finish(job)
    assert job.output() == b"kept", "output"


def test_request_delay_is_honoured(lab):
    """With a result to report, a client still stays away for the <request_delay> it was given."""
    project = lab.project()
    project.fields["request_delay"] = 35
    job = project.add_job("say quick", deadline=3600)
    client = lab.client(project)
    client.wait(lambda: job.reports, "the report", 140)
    first, second = project.contacts[:2]
    assert 34 <= second.time - first.time <= 140, "seconds between requests"


def test_a_scheduler_error_is_retried(lab):
    """After HTTP 500 from the scheduler a client retries by itself and gets its work."""
    project = lab.project()
    project.inject(SCHEDULER, faults.status(500), times=2)
    job = project.add_job("say hello")
    lab.client(project, flags=QUICK_RETRIES).finish(job, 140)


def test_a_failing_scheduler_is_not_hammered(lab):
    """With default settings a failing scheduler is not hammered."""
    project = lab.project()
    project.inject(SCHEDULER, faults.status(503), times=1000)
    client = lab.client(project)
    client.wait(lambda: project.seen(SCHEDULER), "a scheduler request")
    stays(lambda: len(project.seen(SCHEDULER)) == 1, "a retry within 25 s", 25)
    assert client.shown(project).number("min_rpc_time") > 0, "no back-off is shown"


def test_redirects_are_followed(lab):
    """Redirects of the master page and of a download are followed."""
    project, mirror = lab.project(), lab.project("Mirror")
    project.pages["/home"] = f"<scheduler>{project.address(SCHEDULER)}</scheduler>\n".encode()
    project.inject("/", faults.redirect(project.address("/home"), 301))
    file = File(b"from the mirror", name="moved.dat")
    project.inject(DOWNLOAD + file.name, faults.redirect(mirror.publish(file)), times=1000)
    job = project.add_job("copy in out", {"in": file}, ["out"])
    lab.client(project).finish(job)
    assert job.output() == file.data, "output"
    assert project.seen("/home"), "the master page redirect was not followed"


def test_a_truncated_reply_is_discarded_whole(lab):
    """A scheduler reply that lacks its end tag is discarded whole, and the request is repeated."""
    project = lab.project()
    project.inject(
        SCHEDULER, faults.rewrite(lambda reply: reply.replace(b"</scheduler_reply>", b""))
    )
    project.inject(SCHEDULER, faults.cut(after=700))
    job = project.add_job("say hello")
    lab.client(project, flags=QUICK_RETRIES).finish(job, 160)
    assert (job.times_sent, len(job.reports)) == (3, 1), "times sent and times reported"


def test_the_next_url_is_used_when_one_fails(lab):
    """When a file's first URL fails, the next one is used, for downloads and for uploads."""
    project = lab.project()
    file = File(b"second source", name="mirrored.dat")
    file.urls = [project.address("/gone/mirrored.dat"), project.publish(file)]
    output = Output(urls=[project.address("/broken/file_upload_handler"), project.address(UPLOAD)])
    project.inject("/broken/", faults.status(500), times=1000)
    job = project.add_job("copy in out", {"in": file}, {"out": output})
    lab.client(project).finish(job)
    assert job.output() == file.data, "output"


def test_a_missing_download_fails_and_a_busy_one_is_retried(lab):
    """HTTP 404 for an input fails the job, while HTTP 503 is only retried."""
    project = lab.project()
    gone = project.add_job("say hello", {"in": File(b"x", urls=[project.address("/gone")])})
    delayed = project.add_job("copy in out", {"in": File(b"late", name="busy.dat")}, ["out"])
    project.inject(DOWNLOAD + "busy.dat", faults.status(503), times=2)
    client = lab.client(project, flags=QUICK_RETRIES)
    assert client.report(gone).exit_status == codes.ERR_DOWNLOAD, "exit status"
    client.finish(delayed)
    assert delayed.output() == b"late", "output"


def test_a_broken_download_resumes(lab):
    """A download that breaks off continues with a Range request."""
    project = lab.project()
    file = File(BULK, name="bulk.dat")
    project.inject(DOWNLOAD + file.name, faults.cut(after=400_000))
    job = project.add_job("copy in out", {"in": file}, ["out"])
    lab.client(project, flags=QUICK_RETRIES).finish(job)
    assert job.output() == BULK, "the file arrived damaged"
    wanted = re.match(r"bytes=(\d+)-", project.downloads(file)[-1].headers.get("range", ""))
    assert 200_000 <= (int(wanted[1]) if wanted else 0) <= 400_000, "offset of the second request"


def test_a_broken_upload_resumes(lab):
    """An upload that breaks off continues from the size that the server says it has."""
    project = lab.project()
    project.uploads.break_after = 250_000
    job = project.add_job("copy in out", {"in": BULK}, ["out"])
    lab.client(project, flags=QUICK_RETRIES).finish(job)
    assert job.output() == BULK, "the file arrived damaged"
    last = project.uploads.transfers[-1]
    assert (last.offset, last.length) == (250_000, 350_000), (
        "offset and length of the second upload"
    )


def test_gzipped_files_are_unpacked_and_packed(lab):
    """<gzipped_url> inputs are unpacked and <gzip_when_done> outputs are packed."""
    project = lab.project()
    project.inject(SCHEDULER, faults.gzip_encoding(), times=1000)
    text = b"a line that repeats\n" * 5000
    job = project.add_job(
        "copy in plain copy in packed",
        {"in": File(text, gzipped=True)},
        {"plain": Output(), "packed": Output(gzip=True)},
    )
    lab.client(project).finish(job)
    assert job.output("plain") == text, "the app did not see the unpacked input"
    assert job.output("packed").startswith(b"\x1f\x8b"), "the output is not in gzip format"
    assert gzip.decompress(job.output("packed")) == text, "the packed output is damaged"


def test_only_transient_upload_errors_are_retried(lab):
    """A transient upload error is retried; a permanent one ends the upload and is reported."""
    patient, strict = lab.project("Patient"), lab.project("Strict")
    patient.inject(UPLOAD, faults.upload_error(), times=2)
    strict.inject(UPLOAD, faults.upload_error(permanent=True), times=1000)
    retried = patient.add_job("write out x", outputs=["out"])
    refused = strict.add_job("write out x", outputs=["out"])
    client = lab.client(patient, strict, flags=QUICK_RETRIES)
    client.finish(retried)
    assert retried.output() == b"x", "output"
    client.report(refused)  # the stock client may call it a success
    assert len(strict.seen(UPLOAD)) == 1, "attempts after a permanent error"


def test_sloppy_replies_still_work(lab):
    """Replies with stray text, bare ampersands, Latin-1 and unknown or unclosed tags still work."""
    project = lab.project()

    def spoil(reply: bytes) -> bytes:
        extras = (
            b"<!-- a comment -->\n<future_option level=3>on</future_option>\n<br>\n"
            b'<message priority="low">Tom & Jerry say gr\xfc\xdf dich</message>\n'
        )
        reply = reply.replace(b"<scheduler_reply>\n", b"<scheduler_reply>\n" + extras)
        reply = reply.replace(b"Night Shift", b"R&D").replace(b">Ada<", b">Ada &amp; Co<")
        reply = reply.replace(b"<workunit>\n", b"<workunit>\n\t<novelty><a>1</a></novelty>\n\n")
        reply = re.sub(rb"<nbytes>(\d+)<", rb"<nbytes> \1.000000 <", reply)
        return (
            b'<?xml version="1.0" encoding="ISO-8859-1" ?>\nWarning: low memory\n' + reply + b"bye"
        )

    project.inject(SCHEDULER, faults.rewrite(spoil), times=1000)
    file = File(b"data", name="query.dat")
    file.urls = [project.publish(file) + "?a=1&b=2"]
    job = project.add_job("copy in out", {"in": file}, ["out"])
    client = lab.client(project)
    client.finish(job)
    assert project.downloads(file)[0].query == {"a": "1", "b": "2"}, "query of the download"
    shown = client.shown(project)
    assert (shown.text("user_name"), shown.text("team_name")) == ("Ada & Co", "R&D"), "names"
