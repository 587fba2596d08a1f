"""The file upload handler of a served project."""

import pytest
from msgspec.structs import replace

from boinc_desktop.protocol.codec import parse
from boinc_desktop.protocol.signing import md5_hex
from boinc_desktop.protocol.uploads import (
    UploadHeader,
    UploadPermit,
    UploadReply,
    emit_size_query,
    emit_upload_header,
)

CONTENT = b"first line\n<data>\n" + bytes(range(256))
EARLIER = pytest.mark.parametrize(
    "earlier", [b"x" * 10, b"x" * len(CONTENT), b"x" * 1000], ids=["shorter", "same", "longer"]
)


class Upload:
    def __init__(self, server, computer):
        self.server, self.computer = server, computer
        reply = computer.call(cpu_req_secs=1)
        [file] = [file for file in reply.file_infos if file.upload_url]
        self.permit = UploadPermit(file.name, file.xml_signature, int(file.max_nbytes))
        self.stored = server.dir / "upload" / file.name

    def post(self, body):
        return parse(UploadReply, self.server.post("file_upload_handler", body).content)

    def send(self, data=CONTENT, **fields):
        header = UploadHeader(self.permit, len(CONTENT), md5_hex(CONTENT))
        return self.post(emit_upload_header(replace(header, **fields)) + data)

    def send_whole(self, data):
        return self.send(data, nbytes=len(data), md5_cksum=md5_hex(data))

    def size(self):
        return self.post(emit_size_query(self.permit.name)).file_size


@pytest.fixture
def upload(server, request):
    return Upload(server, server.computer(f"{md5_hex(request.node.name.encode())}@example.org"))


def test_an_interrupted_upload_resumes(upload):
    assert upload.size() == 0
    assert upload.send(CONTENT[:100]).status == 1
    assert not upload.stored.exists()
    held = upload.size()
    assert 0 < held <= 100
    assert upload.send(CONTENT[200:], offset=200).status == 1
    assert upload.send(CONTENT[held:], offset=held).status == 0
    assert (upload.stored.read_bytes(), upload.size()) == (CONTENT, len(CONTENT))


def test_an_empty_output_is_stored(upload):
    assert upload.send(b"", nbytes=0, md5_cksum=md5_hex(b"")).status == 0
    assert upload.stored.read_bytes() == b""


def test_a_damaged_upload_is_asked_for_again(upload):
    assert upload.send(CONTENT[::-1]).status == 1
    assert upload.size() == 0


@EARLIER
def test_an_upload_from_the_start_replaces_an_earlier_attempts_output(upload, earlier):
    upload.send_whole(earlier)
    assert upload.send().status == 0
    assert (upload.stored.read_bytes(), upload.size()) == (CONTENT, len(CONTENT))


def test_a_replacement_resumes_and_takes_effect_only_when_it_is_whole(upload):
    upload.send_whole(b"x" * 1000)
    assert upload.send(CONTENT[::-1]).status == 1
    assert upload.size() == 0
    assert upload.send(CONTENT[:100]).status == 1
    assert upload.stored.read_bytes() == b"x" * 1000
    held = upload.size()
    assert 0 < held <= 100
    assert upload.send(CONTENT[held:], offset=held).status == 0
    assert upload.stored.read_bytes() == CONTENT


def test_a_client_that_continues_an_earlier_attempts_output_is_sent_back_to_the_start(upload):
    upload.send_whole(b"x" * 10)
    held = upload.size()
    assert upload.send(CONTENT[held:], offset=held).status == 1
    assert upload.size() == 0


@pytest.mark.parametrize("sent", [500, 1000], ids=["partly", "wholly"])
def test_a_lost_task_that_is_sent_again_uploads_from_the_start(upload, sent):
    """The stock client sends nothing if it hears a size as large as its own file's."""
    upload.send(b"x" * sent, nbytes=1000, md5_cksum="")
    upload.computer.tasks.clear()
    assert upload.computer.fetch(1)
    assert upload.size() == 0


def test_an_output_is_kept_for_a_client_that_only_failed_to_list_its_task(upload):
    upload.send()
    assert upload.computer.fetch(1, other_results=()) == list(upload.computer.tasks)
    assert upload.stored.read_bytes() == CONTENT


def test_an_output_never_changes_once_its_task_is_reported(upload):
    upload.send()
    upload.computer.finish(*upload.computer.tasks, None)
    assert upload.send_whole(b"other").status == 0
    assert upload.stored.read_bytes() == CONTENT


def test_nothing_is_stored_for_a_task_that_was_reported(upload):
    upload.computer.fail(*upload.computer.tasks)
    assert upload.send().status == 0
    assert not upload.stored.exists()


def test_bad_uploads_are_refused_with_their_cause(upload):
    permit = upload.permit
    for reply, cause in [
        (upload.send(file_info=replace(permit, xml_signature="")), "certificate"),
        (upload.send(file_info=replace(permit, max_nbytes=10**9)), "certificate"),
        (upload.send(file_info=replace(permit, name="../escaped")), "certificate"),
        (upload.send(nbytes=4097), "the limit is 4096"),
        (upload.send(CONTENT + b"more"), "longer than"),
        (upload.send(offset=-1), "offset"),
        (upload.post(emit_size_query("../project.sqlite")), "contains '/'"),
        (upload.post(b"<data_server_request>" + b" " * 9000), "header is longer"),
        (upload.post(b"hello"), "has no <data_server_request>"),
    ]:
        assert reply.status == -1
        assert cause in reply.message
    assert not upload.stored.exists()
