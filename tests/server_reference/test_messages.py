"""What an app writes, in any encoding, reaches the project as those bytes."""

import re

from boinc_desktop.protocol.app_api import stderr_out
from server_reference.db import database
from server_reference.web import status_page
from tests.server_reference.support import serving

HEADING = b"<result_name>job_0</result_name>\n<time>5</time>\n<variety>step</variety>\n"
ECHO = "def trickle(message):\n    return f'{message.text}|{message.data.hex()}'"


def stored(project, column, table):
    with project.database.reading() as db:
        return database.column(db, f"SELECT {column} FROM {table} ORDER BY id")


def bytes_of(stderr):
    return re.sub(rb"&#(\d+);", lambda found: bytes([int(found[1])]), stderr.encode("ascii"))


def at_work(bench):
    bench.submit("job")
    ada = bench.volunteer("ada")
    ada.fetch()
    return ada


def test_trickles_are_kept_as_the_bytes_that_were_written(bench):
    bench.configure("hooks.py", ECHO)
    written = [
        b"\xce\xf8",
        "Îø".encode(),
        b" a\0\x1b\r\n\xa0 ",
        bytes(range(256)),
        b"\xff" * 60_000,
    ]

    reply = at_work(bench).call(msg_from_host=tuple(HEADING + data for data in written))

    assert stored(bench.project, "data", "trickles") == written
    answers = [answer.decode().split("\n")[2] for answer in reply.trickle_down[:2]]
    assert answers == ["Îø|cef8", "Îø|c38ec3b8"]


def test_stderr_is_kept_whole_and_shown_as_text(bench):
    """The stock client sends control characters as they are, and more than 64 KB."""
    ada = at_work(bench)
    send, first = ada.send, b"&#206;&#248;" * 10_000
    ada.send = lambda request: send(request.replace(b"FIRST", first + b"\x1b[1m\0"))
    last = "\nGröße\x07".encode()

    ada.finish("job_0", exit_status=1, stderr_out=stderr_out("", b"FIRST" + last))

    [kept] = stored(bench.project, "stderr", "instances")
    assert b"\xce\xf8" * 10_000 + b"\x1b[1m\0" + last in bytes_of(kept)
    [error] = status_page.template_values(bench.project, bench.now, "day", True)["errors"]
    assert error.ending.endswith(" | Größe")


def test_an_answer_that_is_not_ascii_is_served(bench):
    bench.configure("hooks.py", ECHO)
    bench.submit("job")
    with serving(bench.project.directory, sample=False) as server:
        ada = server.computer("ada@example.org")
        ada.fetch()
        [answer] = ada.call(msg_from_host=(HEADING + b"\xce\xf8",)).trickle_down
    assert answer.endswith("\nÎø|cef8".encode())
